name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  # It runs beside the release and not after it, so a failed release does not hold the site back.
  site:
    needs: ci
    uses: ./.github/workflows/pages.yml
    permissions:
      contents: read
      pages: write
      id-token: write

  # npm trusts this workflow by its file's name, so there is no token. That needs npm 11.5.1 or later, as Node 24 has.
  release:
    needs: ci
    if: vars.PUBLISH == 'true'
    runs-on: ubuntu-latest
    permissions:
      contents: write # tags, releases and the version branch
      pull-requests: write
      id-token: write # trusted publishing, and provenance
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global "$(jq -r .packageManager package.json)"
      - run: pnpm install --frozen-lockfile
      - name: Name this repository in each package, as provenance requires
        run: |
          for folder in packages/*; do
            (cd "$folder" && npm pkg set repository.type=git "repository.directory=$folder" \
              "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done
      # With changesets waiting, this opens the version pull request. With none, it publishes each new version.
      - uses: changesets/action@v1
        with:
          version: pnpm run changeset version
          publish: pnpm run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
