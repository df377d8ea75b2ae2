name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-full:
    uses: ./.github/workflows/make.yml
    with: {target: test-full, minutes: 350}
