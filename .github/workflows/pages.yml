name: Pages

on:
  workflow_call: # Release runs it whenever main passes.
  workflow_dispatch:

concurrency: pages

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm install --global "$(jq -r .packageManager package.json)"
      - run: pnpm install --frozen-lockfile
      # The game has a folder of its own, so that its service worker never answers for the manual.
      - name: Build the manual, with the game under play/
        run: |
          pnpm run build:libraries
          pnpm run site
          SITE_URL="$GAME_URL" pnpm --filter demo run build
          cp -r apps/demo/dist docs/.vitepress/dist/play
        env:
          SITE_BASE: ${{ steps.pages.outputs.base_path }}/
          GAME_URL: ${{ steps.pages.outputs.base_url }}/play/
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}/tree/main
      - uses: actions/upload-pages-artifact@v5
        with:
          path: docs/.vitepress/dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
