#!/usr/bin/env bash
# Builds the packages for each OS/ARCH given, into dist/, and lists their checksums.
# PRESET_SERVER, if set, is the server that the apps use until their owners choose.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
resources=cmd/wordhall-desktop/rsrc
trap 'rm -rf "$work" "$resources"_*.syso' EXIT
export CGO_ENABLED=0
if [[ -n ${PRESET_SERVER:-} && ! $PRESET_SERVER =~ ^https?://[^/@[:space:]]+/?$ ]]; then
  echo "PRESET_SERVER must be an address such as https://wordhall.example.org" >&2
  exit 1
fi
preset="-X $(go list -m)/internal/app.presetServer=${PRESET_SERVER:-}"

# build SYSTEM/ARCH COMMAND FOLDER [LINKER FLAGS]
build() {
  GOOS=${1%/*} GOARCH=${1#*/} go build -trimpath -buildvcs=auto -tags production -ldflags="-s -w $preset ${4:-}" -o "$3/" "./cmd/$2"
}

windows() {
  # Windows takes only numbers for a file's version.
  local numbers=${version%%[-+]*}.0
  for size in 16 20 24 32 40 48 64 256; do
    rsvg-convert --width $size --height $size --output "$work/icon-$size.png" internal/web/assets/static/icon.svg
  done
  icotool --create --output "$work/icon.ico" --raw "$work/icon-256.png" "$work"/icon-??.png
  sed "s/@VERSION@/$version/; s/@NUMBERS@/$numbers/" packaging/windows/winres.json >"$work/winres.json"
  go run github.com/tc-hib/go-winres@v0.3.3 make --in "$work/winres.json" --out $resources --arch amd64
  build "$target" wordhall-desktop "$folder" "-H windowsgui"
  packaging/notices.sh "$target" ./cmd/wordhall ./cmd/wordhall-desktop >"$folder/THIRD-PARTY-NOTICES.txt"
  (cd "$work" && zip -qr9 - "$name") >"dist/$name.zip"
  makensis -V2 -WX -DVERSION="$version" -DNUMBERS="$numbers" -DFILES="$folder" -DICON="$work/icon.ico" \
    -DOUTPUT="$PWD/dist/$name-setup.exe" packaging/windows/installer.nsi
}

unix() {
  packaging/notices.sh "$target" ./cmd/wordhall >"$folder/THIRD-PARTY-NOTICES.txt"
  tar --create --gzip --owner 0 --group 0 --file "dist/$name.tar.gz" --directory "$work" "$name"
}

debian() {
  VERSION=$version ARCH=${target#*/} FILES=$folder go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0 \
    package --config packaging/debian/nfpm.yaml --packager deb --target "dist/$name.deb"
}

mkdir -p dist
for target; do
  build "$target" wordhall "$work/built"
  # The version is the one that Go stamps from git, so a package and its program always agree.
  version=$(go version -m "$work"/built/* | awk '$1 == "mod" { print ($3 ~ /^v/ ? substr($3, 2) : "0.0.0") }')
  name=wordhall-$version-${target/\//-}
  name=${name/darwin/macos}
  folder=$work/$name
  mv "$work/built" "$folder"
  cp LICENSE "$folder/LICENSE.txt"
  cp docs/playing/install.md "$folder/"
  rm -f dist/wordhall-*"${name#wordhall-"$version"}"*
  case $target in
    windows/*) windows ;;
    linux/*) unix; debian ;;
    *) unix ;;
  esac
done
cd dist
sha256sum wordhall-* >SHA256SUMS
du --apparent-size --si wordhall-*
