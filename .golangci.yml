version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - predeclared
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    depguard:
      rules:
        engine:
          # Of the Go files in this module, those of the root package.
          files: ["${base-path}/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/deckwright/deckwright/internal/probe]
        games:
          files: ["${base-path}/games/**", "!$test"]
          deny:
            - pkg: github.com/deckwright/deckwright/internal
              desc: a shipped game gets no door that an outside author lacks
        rules:
          files: ["${base-path}/games/*/internal/rules/**", "!$test"]
          deny:
            - { pkg: os, desc: rules do no I/O }
            - { pkg: net, desc: rules do no I/O }
            - { pkg: time, desc: rules read no clock }
            - { pkg: math/rand, desc: rules draw from their piles' Rand }
            - { pkg: crypto/rand, desc: rules draw from their piles' Rand }
            - { pkg: github.com/deckwright/deckwright/table, desc: rules know no screens }
        framework:
          files: ["$all", "!${base-path}/games/**", "!${base-path}/cmd/**", "!${base-path}/bench/**", "!$test"]
          deny:
            - pkg: github.com/deckwright/deckwright/games
              desc: the framework names no game
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    forbidigo:
      forbid:
        - { pattern: "^float(32|64)$", msg: rules use no floats }
    gocognit:
      min-complexity: 30
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [armor, color, center, marshaling]
    modernize:
      # Short loops over a few words read better with +=.
      disable: [stringsbuilder]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        - { name: dot-imports, arguments: [{ allowedPackages: [maragu.dev/gomponents/html] }] }
        - { name: empty-block, disabled: true }
    staticcheck:
      dot-import-whitelist: [maragu.dev/gomponents/html]
  exclusions:
    rules:
      - linters: [forbidigo]
        path-except: ^games/[^/]+/internal/rules/
      - linters: [forbidigo]
        path: _test\.go$
      # A game's methods are documented by the interfaces that they implement.
      - linters: [revive]
        path: ^games/[^/]+/internal/
        text: "exported: exported method"

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
