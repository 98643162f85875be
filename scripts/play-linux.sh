#!/bin/sh
# Double-click to play on Linux. Arguments are passed on.

# A double-click has no terminal, so use whichever dialog this desktop has.
show() {
    if command -v zenity >/dev/null; then
        zenity --error --no-markup --title "Trek & Trench" --text "$1"
    elif command -v kdialog >/dev/null; then
        kdialog --title "Trek & Trench" --error "$1"
    elif command -v xmessage >/dev/null; then
        xmessage -center "$1"
    elif command -v notify-send >/dev/null; then
        notify-send "Trek & Trench" "$1"
    fi
}

fail() {
    printf '%s\n' "$1" >&2
    [ -t 2 ] || show "$1"
    exit 1
}

python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null ||
    fail "Trek & Trench needs Python 3.10 or later. Install python3 and python3-venv, then try again."

play="$(dirname "$(readlink -f "$0")")/play.py"
if [ -t 2 ]; then
    exec python3 "$play" "$@"
fi

# Nobody is reading, so keep the errors, and show the last one if the game could not start.
{ said=$(python3 "$play" "$@" 2>&1 >&3); status=$?; } 3>&1
[ -z "$said" ] || printf '%s\n' "$said" >&2
last=$(printf '%s\n' "$said" | tail -n 1)
case "$status:$last" in
    *spacegames-crash.log) ;; # The game has shown a box of its own.
    [12]:?*) show "$last" ;;
esac
exit "$status"
