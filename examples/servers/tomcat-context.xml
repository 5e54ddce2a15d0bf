<!-- Shows /var/www/ttt at /ttt/. Save it as ttt.xml. Only a privileged context may run programs. -->
<Context docBase="/var/www/ttt" privileged="true"/>
