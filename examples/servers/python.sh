#!/bin/sh
# Runs the programs in /var/www/ttt/cgi-bin at /cgi-bin/. For trying the game, not for the public.
cd /var/www/ttt && exec python3 -m http.server --cgi --bind 127.0.0.1 8080
