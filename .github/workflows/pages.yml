# Tests every change, and publishes the default branch on GitHub Pages.
# It only tests until Settings > Pages > Source is set to GitHub Actions.
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # The runner has Python, Node.js, Chrome and Firefox; .ci/run adds the rest.
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: .ci/run

  # Owners build on their own machines, which have only Python and Node.js.
  build-elsewhere:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: python build.py

  # A run that has been overtaken stops here. If it joined the queue to deploy, it would cancel a
  # newer run that was waiting there.
  decide:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: read
      pages: read
    outputs:
      publish: ${{ steps.decide.outputs.publish }}
    steps:
      - id: decide
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          newest=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/$GITHUB_REF_NAME" --jq .object.sha)
          if ! source=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type 2>&1); then
            # Not Found means that Pages is off. Anything else is a fault.
            [[ $source == *"HTTP 404"* ]] || { echo "$source"; exit 1; }
          fi
          if [ "$newest" != "$GITHUB_SHA" ]; then
            echo "::notice::Not published: the branch has a newer commit."
          elif [ "$source" != workflow ]; then
            echo "::warning::Not published. In Settings > Pages, set Source to GitHub Actions, then run this workflow again."
          else
            echo "publish=true" >>"$GITHUB_OUTPUT"
          fi

  build:
    if: needs.decide.outputs.publish == 'true'
    needs: decide
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - run: python3 build.py --home "$BASE_URL/"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      # The queue keeps deployments apart but not in order, and this job can be re-run by itself.
      # It fails rather than skips, or GitHub would list the old commit as deployed.
      - name: Refuse to replace a newer commit
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          newest=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/$GITHUB_REF_NAME" --jq .object.sha)
          if [ "$newest" != "$GITHUB_SHA" ]; then
            echo "::error::Not published: the branch has a newer commit."
            exit 1
          fi
      - id: deployment
        uses: actions/deploy-pages@v5
