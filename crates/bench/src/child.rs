//! A server in a process of its own, which prints how long each tick took.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::Context;

use crate::layout::Layout;

const TICK_MARK: &str = "tick took ";
const TIMEOUT: Duration = Duration::from_secs(60);

/// Ends the process if the benchmark has gone, so that no server is left behind.
pub(crate) fn report_tick(took: Duration) {
    if writeln!(std::io::stdout(), "{TICK_MARK}{}", took.as_micros()).is_err() {
        std::process::exit(1);
    }
}

pub(crate) fn serve_real(flags: Vec<OsString>) -> anyhow::Result<()> {
    let words = ["rungstone", "run", "--bind", "127.0.0.1:0"].map(Into::into);
    rungstone::command_line::run(words.into_iter().chain(flags), report_tick)
}

pub(crate) struct Server {
    process: Child,
    ticks: Receiver<Duration>,
    lines: Receiver<String>,
}

impl Server {
    /// Starts Rungstone if there are flags for it, and otherwise the bare server. Also gives its
    /// address, and how long it took to listen.
    pub(crate) fn start(
        layout: Layout,
        flags: Option<Vec<OsString>>,
    ) -> anyhow::Result<(Self, SocketAddr, Duration)> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(format!("--players={}", layout.players));
        command.args(layout.is_crowd.then_some("--crowd"));
        command
            .arg(if flags.is_some() { "real" } else { "bare" })
            .args(flags.into_iter().flatten())
            .env("NO_PROXY", "127.0.0.1");
        let began = Instant::now();
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(process.stdout.take().context("no output")?);
        let (tick_sender, ticks) = channel();
        let (line_sender, lines) = channel();
        std::thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                if let Some(micros) = line.strip_prefix(TICK_MARK)
                    && let Ok(micros) = micros.parse()
                {
                    _ = tick_sender.send(Duration::from_micros(micros));
                } else {
                    _ = line_sender.send(line);
                }
            }
        });
        let server = Self {
            process,
            ticks,
            lines,
        };
        let address = server.wait_for("listening on ")?.parse()?;
        Ok((server, address, began.elapsed()))
    }

    /// What follows `mark` in the next line that has it.
    fn wait_for(&self, mark: &str) -> anyhow::Result<String> {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            let line = self
                .lines
                .recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let line = line.with_context(|| format!("the server never said `{mark}`"))?;
            if let Some((_, rest)) = line.split_once(mark) {
                return Ok(rest.to_owned());
            }
            if line.starts_with("error") || line.contains(" ERROR ") || line.contains(" WARN ") {
                eprintln!("{line}");
            }
        }
    }

    /// The lengths of the ticks since this was last asked.
    pub(crate) fn take_ticks(&self) -> Vec<Duration> {
        self.ticks.try_iter().collect()
    }

    /// Types a command on its console.
    pub(crate) fn run(&mut self, command: &str) -> anyhow::Result<()> {
        let console = self.process.stdin.as_mut().context("no console")?;
        Ok(writeln!(console, "{command}")?)
    }

    /// The line of `/rungstone status` that has the cost of each module.
    pub(crate) fn costs(&mut self) -> anyhow::Result<String> {
        self.run("rungstone status")?;
        self.wait_for("ms a tick: ")
    }

    /// Of all its threads, in the kernel too.
    pub(crate) fn cpu_time(&self) -> anyhow::Result<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let (_, fields) = stat.rsplit_once(") ").context("no name")?;
        // The user and the system time, in hundredths of a second.
        let times = fields.split(' ').skip(11).take(2).map(str::parse::<u64>);
        Ok(Duration::from_millis(10 * times.sum::<Result<u64, _>>()?))
    }

    pub(crate) fn rss_mib(&self) -> anyhow::Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        let figure = line.context("no VmRSS")?.trim_end_matches("kB");
        let kib: f64 = figure.trim().parse()?;
        Ok(kib / 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
