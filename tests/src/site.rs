use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{process::Command, thread};

use tempfile::TempDir;

use crate::{Daemon, build, output_of, repository};

/// A scratch folder and free ports, which stand in for a host's own in the example configurations.
pub struct Site {
    root: TempDir,
    /// The stand-ins for 8080, 8081 and 8082. The second is also the one for 443.
    pub ports: [u16; 3],
}

impl Site {
    /// A site with the static program at each of these places under `/var/www`.
    pub fn with(programs: &[&str]) -> Self {
        // Servers that root starts run programs as another user, who must be able to reach them.
        let root = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o755))
            .tempdir();
        let site = Self {
            root: root.unwrap(),
            ports: [(); 3].map(|()| Daemon::free_port()),
        };
        fs::create_dir_all(site.path("www/html")).unwrap();
        for place in programs {
            site.install(build::static_program(), place);
        }
        site
    }

    /// Copies a program to a place under `/var/www`.
    pub fn install(&self, program: &Path, place: &str) {
        // Copied by this process, the file could be open for writing in another thread's fork,
        // and would then refuse to run.
        output_of(
            Command::new("install")
                .arg("-D")
                .arg(program)
                .arg(self.path("www").join(place)),
        );
    }

    /// A path in the scratch folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// Writes a file in the scratch folder.
    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    /// The address of a path on the first port.
    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.ports[0])
    }

    /// A file of `examples/servers`, with only its folders and ports changed.
    pub fn example(&self, name: &str) -> String {
        self.localise(
            &fs::read_to_string(repository().join("examples/servers").join(name)).unwrap(),
        )
    }

    /// Several such files, one after the other.
    pub fn examples(&self, names: &[&str]) -> String {
        names.iter().map(|name| self.example(name)).collect()
    }

    /// Points a host's usual folders and ports at this site's.
    pub fn localise(&self, text: &str) -> String {
        let root = self.root.path().display();
        let [first, second, third] = self.ports;
        let stand_ins = [
            ("/var/www", format!("{root}/www")),
            ("/usr/lib/cgi-bin", format!("{root}/www/cgi-bin")),
            ("/etc/apache2", format!("{root}/apache2")),
            ("/run/", format!("{root}/")),
            ("/etc/ssl/", format!("{root}/")),
            ("http://localhost", self.url("")),
            ("*:443", format!("*:{second}")),
            (" 8080", format!(" {first}")),
            (":8080", format!(":{first}")),
            (":8081", format!(":{second}")),
            (":8082", format!(":{third}")),
        ];
        replace_at_once(text, &stand_ins)
    }

    /// All that the site's servers have logged.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.path("log")).unwrap_or_default()).into()
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("The servers' log:\n{}", self.log());
        }
    }
}

/// Makes each replacement in `text`, but never in what another has put there: a free port may
/// begin with 443, and the scratch folder may lie under `/run/`.
fn replace_at_once(text: &str, replacements: &[(&str, String)]) -> String {
    let Some(((old, new), others)) = replacements.split_first() else {
        return text.into();
    };
    let parts = text.split(old).map(|part| replace_at_once(part, others));
    parts.collect::<Vec<_>>().join(new)
}
