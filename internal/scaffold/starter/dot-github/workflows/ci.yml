name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      # The gates use Tesseract, and the Chrome that the runner has.
      - run: sudo apt-get update && sudo apt-get install -y tesseract-ocr
      - run: go vet ./...
      - run: go test ./...
      - run: go run . check --strict barrow-raid
      - run: go run . export site barrow-raid --out site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site
