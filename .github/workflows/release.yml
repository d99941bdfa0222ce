# While there are changesets, keeps a pull request open that applies them. Merging it publishes to npm.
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

  release:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      # Signs the provenance statement.
      id-token: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          # Has npm and pnpm read NODE_AUTH_TOKEN.
          registry-url: https://registry.npmjs.org
      - run: npm run setup
      - uses: changesets/action@v2
        with:
          version-script: npm run release:version
          publish-script: npm run release:publish
          pr-title: Release
          commit-message: Release
          github-token: ${{ secrets.GITHUB_TOKEN }}
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
