#!/usr/bin/env bash
# Usage: notices.sh OS/ARCH PACKAGE...
# Prints the licence of everything that is linked into those programs. A module with none is an error.
set -euo pipefail
cd "$(dirname "$0")/.."
export CGO_ENABLED=0 GOOS=${1%/*} GOARCH=${1#*/}
shift

notice() {
  printf '\n%s\n%s\n%s\n\n' "$rule" "$1" "$rule"
  cat "$2"
}
rule=$(printf '=%.0s' {1..78})

licences() {
  find "$1" -maxdepth 1 -type f -not -name '*.go' \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort
}

echo "Wordhall includes the following work by other people, under these terms."
notice "SCOWL, a source of the word list" internal/lexicon/data/SCOWL-copyright.txt
notice "The Hunspell en_GB dictionary, a source of the word list" internal/lexicon/data/Hunspell-en_GB-notice.txt
notice "The GNU LGPL, under which that dictionary is used" /usr/share/common-licenses/LGPL-3
notice "The GNU GPL, to which the LGPL refers" /usr/share/common-licenses/GPL-3
notice "The Go standard library, $(go env GOVERSION)" "$(go env GOROOT)/LICENSE"

# A module may carry others' code under their own terms, so each folder from a linked package up to its module is searched.
go list -tags production -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}|{{$.Dir}}{{end}}{{end}}' "$@" |
  while IFS='|' read -r module root folder; do
    if [ -z "$(licences "$root")" ]; then
      echo "$module has no licence file" >&2
      exit 1
    fi
    while [[ $folder == "$root"* ]]; do
      licences "$folder" | while read -r file; do echo "$module: ${file#"$root"/}|$file"; done
      folder=${folder%/*}
    done
  done | sort -u | while IFS='|' read -r title file; do notice "$title" "$file"; done
