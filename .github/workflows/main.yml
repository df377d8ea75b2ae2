name: Main

on:
  push:
    branches: [main]

permissions:
  contents: read

# One at a time, so that an older commit cannot be deployed over a newer.
concurrency: main

jobs:
  test:
    uses: ./.github/workflows/make.yml
    with: {target: test, minutes: 60}

  balance:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        game: [xenocide, ash-and-blood, cosmic-grimdark, tempofront, hearts]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go run ./cmd/deckwright balance ${{ matrix.game }} --report balance.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: balance-${{ matrix.game }}
          path: balance.html

  image:
    needs: [test, balance]
    uses: ./.github/workflows/image.yml
    with:
      push: ${{ vars.IMAGE != '' }}
    secrets:
      REGISTRY_USER: ${{ secrets.REGISTRY_USER }}
      REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}

  staging:
    needs: image
    if: vars.IMAGE != '' && vars.STAGING_URL != ''
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment:
      name: staging
      url: ${{ vars.STAGING_URL }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Deploy
        env:
          WEBHOOK: ${{ secrets.STAGING_WEBHOOK }}
          TOKEN: ${{ secrets.STAGING_TOKEN }}
        run: |
          curl --fail --silent --show-error --request POST --header "Authorization: Bearer $TOKEN" "$WEBHOOK"
      - name: Wait for this commit, and try it
        env:
          URL: ${{ vars.STAGING_URL }}
          DECKWRIGHT_GAMES: ${{ vars.STAGING_GAME }}
        run: go run ./cmd/deckwright admin smoke "$URL" --build "$GITHUB_SHA" --wait 10m
