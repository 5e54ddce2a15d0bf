#!/bin/sh
# Runs the programs in /var/www/ttt/cgi-bin at /cgi-bin/. BusyBox runs them from no other folder.
exec busybox httpd -f -p 127.0.0.1:8080 -h /var/www/ttt
