//! Real servers. Each gets the least main configuration that a distribution would give it, around
//! the text of an example.

use std::os::unix::net::UnixStream;
use std::{fs, fs::File, process::Command};

use crate::{Daemon, Site, tool};

impl Site {
    /// Starts Apache. Its log has a line `STATUS ADDRESS` for each request.
    pub fn apache(&self, port: u16, config: &str) -> Daemon {
        let modules =
            "mpm_event authz_core alias cgid dir env headers rewrite proxy proxy_http ssl"
                .split(' ')
                .map(|name| {
                    format!("LoadModule {name}_module /usr/lib/apache2/modules/mod_{name}.so")
                });
        let main = format!(
            r#"{}
            ServerName localhost
            Listen 127.0.0.1:{port}
            User www-data
            Group www-data
            DefaultRuntimeDir .
            PidFile apache-{port}.pid
            ScriptSock cgid-{port}
            ErrorLog log
            CustomLog log "%>s %U%q"
            DocumentRoot www/html
            <Directory />
                Require all denied
            </Directory>
            <Directory {}>
                Require all granted
            </Directory>
            {config}"#,
            modules.collect::<Vec<_>>().join("\n"),
            self.path("www/html").display(),
        );
        let main = self.write(&format!("apache-{port}.conf"), &main);
        let mut apache = self.logged("apache2", "apache2");
        Daemon::listening(
            apache
                .arg("-DFOREGROUND")
                .arg("-d")
                .arg(self.path(""))
                .arg("-f")
                .arg(main),
            port,
        )
    }

    /// Starts Apache on `examples/servers/apache.conf` alone.
    pub fn plain_apache(&self, port: u16) -> Daemon {
        self.apache(port, &self.example("apache.conf"))
    }

    /// Starts lighttpd.
    pub fn lighttpd(&self, port: u16, config: &str) -> Daemon {
        let main = format!(
            r#"server.bind = "127.0.0.1"
            server.port = {port}
            server.document-root = "{}"
            {config}"#,
            self.path("www/html").display(),
        );
        let main = self.write("lighttpd.conf", &main);
        Daemon::listening(
            self.logged("lighttpd", "lighttpd").arg("-Df").arg(main),
            port,
        )
    }

    /// Starts nginx on the first port, with `http` inside its http block.
    pub fn nginx(&self, http: &str) -> Daemon {
        let folders = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"]
            .map(|name| format!("{name}_temp_path {name};"))
            .concat();
        let main = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
            http {{ access_log off; {folders} {http} }}"
        );
        let main = self.write("nginx.conf", &main);
        let mut nginx = self.logged("nginx", "nginx-light");
        nginx
            .args(["-e", "stderr", "-p"])
            .arg(self.path(""))
            .arg("-c")
            .arg(main);
        Daemon::listening(&mut nginx, self.ports[0])
    }

    /// Starts nginx and fcgiwrap, with some lines in the http block and some in its one server.
    pub fn nginx_with_programs(&self, http: &str, server: &str) -> Vec<Daemon> {
        let (port, root) = (self.ports[0], self.path("www/html"));
        let server = format!(
            "server {{ listen 127.0.0.1:{port}; root {}; {server} }}",
            root.display()
        );
        vec![self.fcgiwrap(), self.nginx(&format!("{http} {server}"))]
    }

    /// Starts them on `examples/servers/nginx.conf` alone.
    pub fn plain_nginx(&self) -> Vec<Daemon> {
        self.nginx_with_programs("", &self.example("nginx.conf"))
    }

    /// Starts fcgiwrap.
    fn fcgiwrap(&self) -> Daemon {
        let socket = self.path("fcgiwrap.socket");
        let _none_was_left = fs::remove_file(&socket);
        let mut fcgiwrap = self.logged("fcgiwrap", "fcgiwrap");
        fcgiwrap.arg("-s").arg(format!("unix:{}", socket.display()));
        Daemon::start(&mut fcgiwrap, || UnixStream::connect(&socket).is_ok())
    }

    /// Gives Tomcat a folder under `/var/www` as an application with this `web.xml`.
    pub fn tomcat_application(&self, folder: &str, web_xml: &str) {
        let context = self.example("tomcat-context.xml");
        self.write(
            &format!("conf/Catalina/localhost/{}.xml", folder.replace('/', "#")),
            &context.replace("www/ttt", &format!("www/{folder}")),
        );
        self.write(&format!("www/{folder}/WEB-INF/web.xml"), web_xml);
    }

    /// Starts Tomcat. Every application gets Debian's defaults, and these lines after them.
    pub fn tomcat(&self, more_defaults: &str) -> Daemon {
        let defaults = fs::read_to_string("/usr/share/tomcat10/etc/web.xml")
            .expect("install the package `tomcat10`")
            .replace("</web-app>", &format!("{more_defaults}</web-app>"));
        let server = format!(
            r#"<Server port="-1"><Service name="Catalina">
                <Connector address="127.0.0.1" port="{}" bindOnInit="false"/>
                <Engine name="Catalina" defaultHost="localhost">
                    <Host name="localhost" autoDeploy="false"/>
                </Engine>
            </Service></Server>"#,
            self.ports[0]
        );
        self.write("conf/server.xml", &server);
        self.write("conf/web.xml", &defaults);
        let mut tomcat = self.logged("/usr/share/tomcat10/bin/catalina.sh", "tomcat10");
        Daemon::listening(
            tomcat.arg("run").env("CATALINA_BASE", self.path("")),
            self.ports[0],
        )
    }

    /// Starts the server that an example script runs. Its program and its package share a name.
    pub fn script(&self, example: &str, program: &str) -> Daemon {
        tool(program, program);
        let mut shell = self.logged("sh", "dash");
        Daemon::listening(shell.arg("-c").arg(self.example(example)), self.ports[0])
    }

    /// A system program whose output goes to the site's log.
    pub fn logged(&self, program: &str, package: &str) -> Command {
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.path("log"))
            .unwrap();
        let mut command = Command::new(tool(program, package));
        command.stdout(log.try_clone().unwrap()).stderr(log);
        command
    }
}
