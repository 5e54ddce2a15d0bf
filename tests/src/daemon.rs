use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{sync::Mutex, thread};

use crate::build;

/// A process that runs until this is dropped, and is then stopped by its id, with its children.
#[must_use]
pub struct Daemon(Child);

impl Daemon {
    /// Starts a process, and waits until `is_ready`.
    pub fn start(command: &mut Command, is_ready: impl Fn() -> bool) -> Self {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut daemon = Self(command.stdin(Stdio::null()).spawn().unwrap());
        wait_until(&format!("{command:?} is ready"), || {
            assert_eq!(daemon.0.try_wait().unwrap(), None, "{command:?} has ended");
            is_ready()
        });
        daemon
    }

    /// Starts a server, and waits until it listens on this loopback port.
    pub fn listening(command: &mut Command, port: u16) -> Self {
        Self::start(command, || TcpStream::connect(("127.0.0.1", port)).is_ok())
    }

    /// Starts the `serve` example on a free port, and gives the address that it prints.
    pub fn serve() -> (Self, String) {
        let mut command = Command::new(build::example("serve"));
        let mut daemon = Self::start(command.arg("127.0.0.1:0").stdout(Stdio::piped()), || true);
        let line = BufReader::new(daemon.0.stdout.as_mut().unwrap())
            .lines()
            .next();
        let line = line.unwrap().unwrap();
        (daemon, line.strip_prefix("Play at ").unwrap().into())
    }

    /// A free loopback port that no other test in this process has been given.
    pub fn free_port() -> u16 {
        static GIVEN: Mutex<Vec<u16>> = Mutex::new(Vec::new());
        let mut given = GIVEN.lock().unwrap();
        loop {
            let port = TcpListener::bind("127.0.0.1:0")
                .unwrap()
                .local_addr()
                .unwrap()
                .port();
            if !given.contains(&port) {
                given.push(port);
                return port;
            }
        }
    }

    /// The process id.
    pub fn id(&self) -> u32 {
        self.0.id()
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _already_ended = {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.0), Signal::TERM)
        };
        #[cfg(not(unix))]
        let _already_ended = self.0.kill();
        let _status = self.0.wait();
    }
}

/// Waits for something that another process does. The limit only keeps a failure from hanging.
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(
            start.elapsed() < Duration::from_secs(90),
            "gave up waiting until {what}"
        );
        thread::sleep(Duration::from_millis(10));
    }
}
