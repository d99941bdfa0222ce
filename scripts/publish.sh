#!/usr/bin/env bash
# Publishes every package whose version is not on npm yet. For GitHub Actions, which vouches for the provenance.
set -euo pipefail

# npm accepts provenance only from the repository that the manifest names.
url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git
for folder in . packages/* test-vectors; do
  (cd "$folder" && npm pkg set repository.type=git "repository.url=$url" "repository.directory=$folder")
done

npm run pnpm -- publish --recursive --provenance --no-git-checks "$@"
# The Changesets action makes a GitHub release of each tag that this reports.
npm run changeset -- git-tag
