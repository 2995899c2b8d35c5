#!/usr/bin/env bash
# Plays a letters round in the real window, on Linux and by keyboard alone, and leaves a screenshot in dist/window.png.
[ -n "${SCRATCH_DISPLAY:-}" ] || SCRATCH_DISPLAY=yes exec xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24' "$0"
source "$(dirname "$0")/steps.sh"
go build -trimpath -tags production,purego,gtk3 -o "$work/" ./cmd/wordhall ./cmd/wordhall-desktop
export HOME=$work WORDHALL_DATA_DIR=$work/data WEBKIT_DISABLE_COMPOSITING_MODE=1 NO_AT_BRIDGE=1

sql() { sqlite3 -readonly "$WORDHALL_DATA_DIR/wordhall.db" "$1" 2>/dev/null; }
logged() { [ -n "$(sql "SELECT 1 FROM events WHERE event ->> 'type' = '$1'")" ]; }
rack() { sql "SELECT group_concat(event ->> 'text', '') FROM events WHERE event ->> 'type' = 'tile'"; }
picked() { [[ $(rack) == ????????? ]] || { xdotool key space && false; }; }
painted() { [ "$(import -window "$window" -format %k info:)" -gt 1000 ]; }
open() {
  "$work/wordhall-desktop" &
  pid=$!
  window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Wordhall$')
  xdotool windowactivate --sync "$window"
  eventually painted
}
# start presses the first button on Home, which comes after the links at the top.
start() {
  xdotool key --repeat "$(curl --silent "$(jq -r .address "$WORDHALL_DATA_DIR/desktop.json")" | grep -o '<header.*</header>' | grep -o '<a ' | wc -l)" Tab
  xdotool key Tab Return
}
size() { xdotool getwindowgeometry "$window" | grep -q "Geometry: $1"; }
openbox 2>/dev/null &

step "The window plays a round"
open
start
eventually logged round
eventually picked
eventually logged clock
sleep 2
word=$("$work/wordhall" solve letters "$(rack)" --json | jq -r '.words[0]')
xdotool type --delay 100 "$word"
xdotool key Return
eventually logged submit
xdotool key Return
eventually logged reveal
sleep 4 # for the reveal to be drawn
mkdir -p dist
import -window root dist/window.png
sql "SELECT event FROM events WHERE event ->> 'type' = 'verdict'" | grep "\"text\":\"$word\",\"valid\":true"

step "F11 fills the screen, and gives it back"
xdotool key F11
eventually size 1280x800
xdotool key F11
eventually size 1100x660

step "A second launch defers to the first"
"$work/wordhall-desktop"

step "The next launch has the same size, and resumes the same match"
xdotool windowsize --sync "$window" 1000 620
xdotool key alt+F4
wait $pid
open
eventually size 1000x620
start
sleep 3
test "$(sql 'SELECT count(*) FROM matches')" = 1
"$work/wordhall-desktop" --quit
wait $pid
step Passed
