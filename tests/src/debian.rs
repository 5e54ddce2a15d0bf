//! Apache and lighttpd as Debian installs them, on copies of their configurations.

use std::{fs, process::Command};

use crate::{Daemon, Site, output_of, tool};

impl Site {
    /// Copies Debian's configuration, with only its folders and ports changed.
    pub fn install_debians_apache(&self) {
        tool("apache2", "apache2");
        output_of(
            Command::new("cp")
                .args(["-RP", "/etc/apache2"])
                .arg(self.path("apache2")),
        );
        for file in [
            "apache2.conf",
            "ports.conf",
            "conf-available/serve-cgi-bin.conf",
            "sites-available/000-default.conf",
        ] {
            let file = format!("apache2/{file}");
            // Debian's ports become the examples', which `localise` then turns into the site's.
            let text = fs::read_to_string(self.path(&file))
                .unwrap()
                .replace("Listen 80", "Listen 127.0.0.1:8080")
                .replace("Listen 443", "Listen 127.0.0.1:8081")
                .replace("*:80>", "*:8080>")
                .replace("${APACHE_LOG_DIR}/error.log", "${APACHE_LOG_DIR}/log");
            self.write(&file, &self.localise(&text));
        }
        // `apache2ctl` would make this, for the socket of mod_cgid.
        fs::create_dir(self.path("socks")).unwrap();
        // The packages for the tests of mod_evasive and ModSecurity turn themselves on.
        output_of(&mut self.debian_shell("a2dismod -f cgid evasive ssl security2"));
    }

    /// A shell that runs `script`, and in which Debian's tools for Apache work on the copy.
    pub fn debian_shell(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-ec", &format!("PATH=$PATH:/usr/sbin\n{script}")]);
        shell.env("APACHE_CONFDIR", self.path("apache2"));
        for folder in ["APACHE_STATE_DIRECTORY", "APACHE_RUN_DIR", "APACHE_LOG_DIR"] {
            shell.env(folder, self.path(""));
        }
        shell.env("APACHE_PID_FILE", self.path("apache.pid"));
        shell
            .env("APACHE_RUN_USER", "www-data")
            .env("APACHE_RUN_GROUP", "www-data");
        shell
    }

    /// Starts Apache on the copy.
    pub fn debians_apache(&self) -> Daemon {
        let start = r#"exec apache2 -DFOREGROUND -d "$APACHE_CONFDIR" -f apache2.conf -c 'ServerName localhost'"#;
        Daemon::listening(&mut self.debian_shell(start), self.ports[0])
    }

    /// Starts lighttpd on Debian's main file, with some lines in `conf-enabled` and some at its end.
    pub fn debians_lighttpd(&self, enabled: &str, at_end: &str) -> Daemon {
        tool("lighttpd", "lighttpd");
        let main = fs::read_to_string("/etc/lighttpd/lighttpd.conf").unwrap();
        // The site has its own ports and folders, and no PHP, so its `index.php` is sent as text.
        let left_out = [
            "server.port",
            "document-root",
            "errorlog",
            "pid-file",
            "exclude-extensions",
        ];
        let is_kept = |line: &&str| !left_out.iter().any(|words| line.contains(words));
        let main = main.lines().filter(is_kept).collect::<Vec<_>>().join("\n");
        let (above, below) = main
            .split_once(r#"include "/etc/lighttpd/conf-enabled/*.conf""#)
            .unwrap();
        self.lighttpd(self.ports[0], &[above, enabled, below, at_end].join("\n"))
    }
}
