name: Pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    uses: ./.github/workflows/make.yml
    with: {target: test, minutes: 60}

  image:
    uses: ./.github/workflows/image.yml
