name: Make

on:
  workflow_call:
    inputs:
      target: {type: string, required: true}
      minutes: {type: number, required: true}

permissions:
  contents: read

jobs:
  make:
    runs-on: ubuntu-latest
    timeout-minutes: ${{ inputs.minutes }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # Without micromamba the linters are compiled, which takes minutes.
      - uses: actions/cache@v4
        with:
          path: .tools
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/setup') }}
      - run: make "$TARGET"
        env:
          TARGET: ${{ inputs.target }}
