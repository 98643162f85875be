#!/bin/sh
# Double-click to play on Linux. Arguments are passed on.

# A double-click has no terminal, so use whichever dialog this desktop has.
fail() {
    printf '%s\n' "$1" >&2
    if [ -t 2 ]; then
        :
    elif command -v zenity >/dev/null; then
        zenity --error --no-markup --title "Trek & Trench" --text "$1"
    elif command -v kdialog >/dev/null; then
        kdialog --title "Trek & Trench" --error "$1"
    elif command -v xmessage >/dev/null; then
        xmessage -center "$1"
    elif command -v notify-send >/dev/null; then
        notify-send "Trek & Trench" "$1"
    fi
    exit 1
}

python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null ||
    fail "Trek & Trench needs Python 3.10 or later. Install python3 and python3-venv, then try again."

play="$(dirname "$(readlink -f "$0")")/play.py"
if [ ! -t 2 ]; then
    # Do the first-time setup on its own, so that its last words can be shown if it fails.
    said=$(python3 "$play" --version 2>&1) || fail "$(printf '%s\n' "$said" | tail -n 1)"
fi
exec python3 "$play" "$@"
