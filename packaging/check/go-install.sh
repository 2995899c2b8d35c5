#!/usr/bin/env bash
# Installs the latest commit as a stranger would, but with git sent to this checkout, and plays all three games.
source "$(dirname "$0")/steps.sh"
module=$(go list -m)
git clone --quiet --bare . "$work/origin.git"
commit=$(git rev-parse HEAD)

step "go install"
# The module cache is a scratch one, filled from the usual one, so that this commit is not left in it.
GOPROXY=file://$(go env GOMODCACHE)/cache/download,$(go env GOPROXY) GOMODCACHE=$work/modules GOBIN=$work/bin GOPRIVATE=$module \
  GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$work/origin.git.insteadOf" GIT_CONFIG_VALUE_0="https://$module" \
  go install -trimpath "$module/cmd/wordhall@$commit"
"$work/bin/wordhall" version

step "The program plays"
launch env --ignore-environment HOME="$work" "$work/bin/wordhall" --no-browser --addr 127.0.0.1:0
play "$url"
step Passed
