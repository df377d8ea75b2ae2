name: Image

on:
  workflow_call:
    inputs:
      push: {type: boolean, default: false}
    secrets:
      REGISTRY_USER: {required: false}
      REGISTRY_PASSWORD: {required: false}

permissions:
  contents: read

jobs:
  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: docker build --build-arg "BUILD=$GITHUB_SHA" --tag deckwright .
      - name: Start the production compose file, and try it
        working-directory: deploy
        run: |
          printf 'DOMAIN=localhost\nPOSTGRES_PASSWORD=%s\n' "$(openssl rand -hex 24)" > .env
          docker compose up --detach --wait --wait-timeout 180
          docker compose exec -T replica-1 /deckwright admin smoke http://replica-2:8080 --build "$GITHUB_SHA"
          # The proxy signs its own certificate for localhost.
          curl --fail --insecure --retry 10 --retry-all-errors https://localhost/ready
      - if: failure()
        working-directory: deploy
        run: docker compose logs
      - name: Push
        if: inputs.push
        env:
          IMAGE: ${{ vars.IMAGE }}
          REGISTRY_USER: ${{ secrets.REGISTRY_USER }}
          REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
        run: |
          docker login "${IMAGE%%/*}" --username "$REGISTRY_USER" --password-stdin <<< "$REGISTRY_PASSWORD"
          for tag in "$GITHUB_SHA" main; do
            docker tag deckwright "$IMAGE:$tag"
            docker push "$IMAGE:$tag"
          done
