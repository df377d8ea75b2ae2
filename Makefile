GAMES := xenocide ash-and-blood cosmic-grimdark tempofront hearts
CONCURRENT := ./internal/store ./internal/room ./internal/server

.PHONY: test test-full setup lint gates bench bake golden

# Every kind of check. It installs what it needs.
test: lint gates
	go test -timeout 15m ./...
	CGO_ENABLED=1 go test -race -short $(CONCURRENT)

# The same with the largest samples.
test-full: CHECK := --full
test-full: lint gates
	DECKWRIGHT_FULL=1 go test -timeout 2h ./...
	CGO_ENABLED=1 go test -race $(CONCURRENT)
	GORACE=halt_on_error=1 CGO_ENABLED=1 go test -race ./cmd/deckwright -run 'ThreeBrowsers|Kills'

setup:
	@scripts/setup

lint: setup
	go mod tidy -diff
	.tools/golangci/bin/golangci-lint run
	npx eslint .
	npx tsc

gates:
	for game in $(GAMES); do go run ./cmd/deckwright check --strict $(CHECK) $$game || exit 1; done

bench:
	go test ./bench -run '^$$' -bench . -count 5 -cpu 1

bake:
	for game in $(GAMES); do go run ./cmd/deckwright bake $$game || exit 1; done

# Rewrites the golden records. Read the diff: it is the rules change.
golden:
	DECKWRIGHT_UPDATE=1 go test ./games/... -run Golden
