#!/usr/bin/env bash
# Tests the Windows build under Wine: the Go tests, and then the installer's whole life.
source "$(dirname "$0")/steps.sh"
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
export USER='Zoë 王 #1' # Wine names the profile's folder after this
unset DISPLAY XDG_DATA_HOME
trap 'wineserver --kill || true; finish' EXIT

profile=$WINEPREFIX/drive_c/users/$USER
programs=$profile/AppData/Local/Programs/Wordhall
data=$profile/AppData/Local/wordhall
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Wordhall.lnk"
listing='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordhall'
installer=$(echo "$PWD"/dist/*-setup.exe)

visit() { curl --silent --show-error --fail --location --cookie '' "$1"; }
uninstall() {
  wine "$programs/uninstall.exe" /S "$@"
  wineserver --wait # the uninstaller hands over to a copy of itself
  test ! -e "$programs"
}

step "A new Windows 10, without WebView2"
wine wineboot --init 2>/dev/null
wine winecfg -v win10
for source in packaging/check/wine/*.c; do
  x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/$(basename "$source" .c).dll" "$source" -ladvapi32
done

step "The Go tests of storage, the server and the app"
echo "{\"Replace\": {\"$(go env GOROOT)/src/testing/wine.go\": \"packaging/check/wine/delete.go.txt\"}}" >"$work/overlay.json"
GOOS=windows go test -trimpath -vet=off -overlay "$work/overlay.json" -exec wine ./internal/{store,arena/live,web,app,crash,desktop}/... </dev/null | cat

step "The installer is under 25 MB, and installs"
test "$(stat --format %s "$installer")" -lt 25000000
wine "$installer" /S
ls "$shortcut" "$programs/THIRD-PARTY-NOTICES.txt"
wine reg query "$listing" /v DisplayVersion

step "The app says that WebView2 is missing, and plays"
launch wine "$programs/wordhall-desktop.exe" --show address
visit "$url" | grep 'Get WebView2' >/dev/null
match=$(play "$url")

step "A second launch defers to the first"
wine "$programs/wordhall-desktop.exe" --show address
eventually awk '/^http:/ { opened++ } END { exit opened != 2 }' "$work/printed"

step "An upgrade closes the app, replaces its files, and keeps its port and its player's match"
echo earlier >"$programs/wordhall.exe"
before=$url
wine "$installer" /S
wait $pid
wine "$programs/wordhall.exe" version </dev/null | cat
launch wine "$programs/wordhall-desktop.exe" --show address
test "$url" = "$before"
visit "$url" | grep "$match" >/dev/null

step "An upgrade fails, and changes nothing, while a server holds the program's file"
echo earlier >"$programs/LICENSE.txt"
launch wine "$programs/wordhall.exe" serve --addr 127.0.0.1:0 --data-dir served </dev/null
if wine "$installer" /S; then exit 1; fi
grep -qx earlier "$programs/LICENSE.txt"

step "It waits for a file that is soon let go"
(sleep 5 && kill $pid) &
wine "$installer" /S
grep -q MIT "$programs/LICENSE.txt"
launch wine "$programs/wordhall-desktop.exe" --show address

step "Uninstalling closes the app, and keeps the data"
uninstall
test ! -e "$shortcut"
if wine reg query "$listing" >/dev/null 2>&1; then exit 1; fi
ls "$data/wordhall.db"

step "With /PURGE it removes the data too"
wine "$installer" /S
uninstall /PURGE
test ! -e "$data"
step Passed
