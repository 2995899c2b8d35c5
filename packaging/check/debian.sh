#!/usr/bin/env bash
# Unpacks the .deb under a scratch root, and plays all three games on what its service would run.
source "$(dirname "$0")/steps.sh"
root=$work/root
unit=$root/usr/lib/systemd/system/wordhall.service

# The package's scripts are not run, since they would speak to this machine's own systemd.
step "The package unpacks, and its unit is sound"
dpkg-deb --info dist/*-linux-amd64.deb
dpkg-deb --extract dist/*-linux-amd64.deb "$root"
sed --in-place "s|/usr/bin/|$root&|" "$unit"
systemd-analyze verify "$unit"
grep -q SCOWL "$root/usr/share/doc/wordhall/THIRD-PARTY-NOTICES.txt"

step "The unit's command plays"
read -ra command < <(sed -n 's/^ExecStart=//p' "$unit")
launch env --ignore-environment WORDHALL_DATA_DIR="$work/data" WORDHALL_ADDR=127.0.0.1:0 "${command[@]}"
play "$url"
kill $pid && wait $pid

step "The unit lets --lan list the machine's addresses"
grep -q '^RestrictAddressFamilies=.*AF_NETLINK' "$unit"

if ((EUID == 0)); then
  # This is how systemd lays out the state of a unit with DynamicUser.
  step "Root backs up and restores the data of the service's own user"
  chmod a+x "$work"
  install --directory --mode 0700 --owner 61234 --group 61234 "$work/private/wordhall"
  ln --symbolic private/wordhall "$work/wordhall"
  service=(setpriv --reuid 61234 --regid 61234 --clear-groups
    env --ignore-environment WORDHALL_DATA_DIR="$work/wordhall" WORDHALL_ADDR=127.0.0.1:0 "${command[@]}")
  launch "${service[@]}"
  play "$url"
  "${command[0]}" backup --data-dir "$work/wordhall" "$work/backup.db"
  kill $pid && wait $pid
  "${command[0]}" restore --data-dir "$work/wordhall" "$work/backup.db"
  launch "${service[@]}"
  play "$url"
fi
step Passed
