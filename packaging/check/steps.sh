# What the checks share. Sourcing this moves to the checkout, and makes $work, which is removed at the end.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
export CGO_ENABLED=0
work=$(mktemp -d)

finish() {
  jobs -p | xargs -r kill 2>/dev/null || true
  wait
  chmod -R u+w "$work"
  rm -rf "$work"
}
trap finish EXIT

step() { printf '\n== %s\n' "$*"; }

# eventually COMMAND... tries it for up to two minutes.
eventually() {
  for _ in {1..600}; do
    "$@" && return
    sleep 0.2
  done
  echo "gave up waiting for: $*" >&2
  return 1
}

# launch COMMAND... starts a Wordhall away from the checkout, and sets $pid, and $url to the address that it prints.
launch() {
  : >"$work/printed"
  (cd "$work" && exec "$@") >"$work/printed" &
  pid=$!
  eventually grep -q http:// "$work/printed"
  url=$(grep -om1 'http://[[:graph:]]*' "$work/printed")
}

# play URL plays all three games there, and prints the path of the match.
play() { go run -trimpath ./packaging/check/play "$1"; }
