<!-- Runs /var/www/ttt/TicTacToe.jsp, and neither runs nor sends any other file in that folder.
     Save it as /var/www/ttt/WEB-INF/web.xml. If your file has another name, replace TicTacToe.jsp
     everywhere below. -->
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" version="5.0">
    <servlet>
        <servlet-name>cgi</servlet-name>
        <servlet-class>org.apache.catalina.servlets.CGIServlet</servlet-class>
        <!-- Unless this is empty, Tomcat hands the file to Perl, and the page is empty. -->
        <init-param><param-name>executable</param-name><param-value></param-value></init-param>
        <!-- Without this, Tomcat does not find a program that is mapped by its name. -->
        <init-param><param-name>cgiPathPrefix</param-name><param-value>/</param-value></init-param>
        <init-param><param-name>cgiMethods</param-name><param-value>GET,HEAD</param-value></init-param>
        <!-- Tomcat passes on no other header. -->
        <init-param>
            <param-name>envHttpHeaders</param-name>
            <param-value>COOKIE|REFERER|SEC-FETCH-SITE|SEC-PURPOSE|PURPOSE|X-MOZ</param-value>
        </init-param>
        <!-- Tomcat never says that a request came over HTTPS. If all do, this makes the cookie Secure:
        <init-param><param-name>environment-variable-HTTPS</param-name><param-value>on</param-value></init-param>
        -->
    </servlet>
    <servlet-mapping><servlet-name>cgi</servlet-name><url-pattern>/TicTacToe.jsp</url-pattern></servlet-mapping>
    <welcome-file-list><welcome-file>TicTacToe.jsp</welcome-file></welcome-file-list>

    <!-- Every application inherits a servlet that sends any file, and one that runs any JSP. This one
         takes over their addresses, and finds nothing. Do not use a security-constraint instead: one
         that names the game outranks the site's own, and so turns off its login and its forced HTTPS. -->
    <servlet>
        <servlet-name>nothing</servlet-name>
        <servlet-class>org.apache.catalina.servlets.CGIServlet</servlet-class>
        <init-param><param-name>cgiPathPrefix</param-name><param-value>WEB-INF/no-such-folder</param-value></init-param>
    </servlet>
    <servlet-mapping>
        <servlet-name>nothing</servlet-name>
        <url-pattern>/</url-pattern><url-pattern>*.jsp</url-pattern><url-pattern>*.jspx</url-pattern>
    </servlet-mapping>

    <!-- Tomcat drops the page of a reply whose Status line is an error. To show the player why a
         request was refused, the rest runs the program once more and leaves that line out. Only a
         refusal is passed on, or a visitor whom the site forbids would get the game. It mentions
         web.xml only because Tomcat wants some file. -->
    <error-page><error-code>400</error-code><location>/WEB-INF/why/web.xml</location></error-page>
    <error-page><error-code>403</error-code><location>/WEB-INF/why/web.xml</location></error-page>
    <servlet>
        <servlet-name>why</servlet-name>
        <servlet-class>org.apache.catalina.servlets.CGIServlet</servlet-class>
        <init-param><param-name>cgiPathPrefix</param-name><param-value>WEB-INF</param-value></init-param>
        <init-param><param-name>executable</param-name><param-value>/bin/sh</param-value></init-param>
        <init-param><param-name>executable-arg-1</param-name><param-value>-c</param-value></init-param>
        <init-param>
            <param-name>executable-arg-2</param-name>
            <param-value>../TicTacToe.jsp | sed -n '/^Status: 40/,$p' | sed 1d</param-value>
        </init-param>
        <init-param><param-name>envHttpHeaders</param-name><param-value>COOKIE|REFERER|SEC-FETCH-SITE</param-value></init-param>
    </servlet>
    <servlet-mapping><servlet-name>why</servlet-name><url-pattern>/WEB-INF/why/*</url-pattern></servlet-mapping>
</web-app>
