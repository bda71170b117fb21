name: CI

on:
  pull_request:
  workflow_call: # Release runs it on every push to main.

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, for its browsers, JavaScript engines and PostgreSQL.
    container: node:20-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: |
            test-results
            apps/demo/test-results

  workflows:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: docker://rhysd/actionlint:1.7.7
