#!/bin/sh
# Double-click to play on macOS, which opens this in Terminal. Arguments are passed on.

# Apple's own python3 is too old, and may come before a newer one on the path.
for python in python3 /opt/homebrew/bin/python3 /usr/local/bin/python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/play.py" "$@"
    fi
done
echo "Trek & Trench needs Python 3.10 or later. Install it from python.org, then try again." >&2
exit 1
