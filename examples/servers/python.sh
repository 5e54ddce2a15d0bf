#!/bin/sh
# Runs the programs in /var/www/ttt/cgi-bin at /cgi-bin/. For trying the game, not for the public.
if ! python3 -m http.server --help | grep -q -e --cgi; then
    echo "This needs Python 3.14 or older: Python 3.15 has no --cgi. Try busybox.sh." >&2
    exit 1
fi
cd /var/www/ttt && exec python3 -m http.server --cgi --bind 127.0.0.1 8080
