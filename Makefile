GAMES := xenocide ash-and-blood cosmic-grimdark tempofront hearts
CONCURRENT := ./internal/store ./internal/room

# The linter's shared cache keeps the paths of whichever clone filled it, and then misapplies its exclusions.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/lint-cache

# With the same flags everywhere, the linter, the tests and the programs that tests build share one compilation.
test test-full lint go-tests race gates: export GOFLAGS += -trimpath -gcflags=all=-dwarf=false
test test-full lint go-tests race gates: export CGO_ENABLED := 0
test test-full lint go-tests race gates: export GOGC := 400

# SQLite, which is C turned into Go, is most of the race detector's work and none of ours.
RACE := CGO_ENABLED=1 go test -vet=off -race '-gcflags=modernc.org/...=-race=false -l -dwarf=false'

.PHONY: test test-full setup lint go-tests race gates bench bake golden manual api dist

# Every kind of check. It installs what it needs.
test: lint
	$(MAKE) -j2 go-tests gates race

# The linter has run go vet.
go-tests:
	go test -vet=off -timeout 30m ./...

race:
	$(RACE) -short $(CONCURRENT)

# The same with the largest samples.
test-full: lint
	for game in $(GAMES); do go run ./cmd/deckwright check --strict --full $$game || exit 1; done
	DECKWRIGHT_FULL=1 go test -timeout 2h ./...
	$(RACE) -timeout 1h $(CONCURRENT) ./internal/server ./internal/arena ./internal/league ./internal/studio
	GORACE=halt_on_error=1 $(RACE) ./cmd/deckwright -run 'ThreeBrowsers|Kills'

setup:
	@scripts/setup

lint: setup
	go mod tidy -diff
	.tools/golangci/bin/golangci-lint run
	npx eslint .
	npx tsc
	scripts/lint-delivery

gates: $(GAMES:%=check-%)

# The games whose matches are long play fewer here. Their own tests play more.
check-ash-and-blood check-cosmic-grimdark check-tempofront: SAMPLE := --games 150
check-%:
	go run ./cmd/deckwright check --strict --views 24 $(SAMPLE) $*

# The tables of docs/performance.md. ONLY (as in hearts,online) is optional.
bench: setup
	npm ci --prefix bench/online/boardgame --ignore-scripts --no-audit --no-fund
	go run ./bench $(ONLY:%=-only %)

# The archives of a release. VERSION and TARGETS (as in linux/amd64,windows/amd64) are optional.
dist:
	go run ./cmd/dist $(VERSION:%=-version %) $(TARGETS:%=-targets %)

bake:
	for game in $(GAMES); do go run ./cmd/deckwright bake $$game || exit 1; done

# Rewrites the golden records. Read the diff: it is the rules change.
golden:
	DECKWRIGHT_UPDATE=1 go test ./games/... -run Golden

# Rewrites the manual's lists of flags and routes.
manual:
	DECKWRIGHT_UPDATE=1 go test ./cli ./internal/manual -run ManualLists

# Records what is new in the public API, the commands and the routes. It refuses a breaking change.
api:
	DECKWRIGHT_UPDATE=1 go test ./api ./cli ./internal/server -run Promised
