//! A prompt with history and completion, for a console that is a terminal.

use std::io::{IsTerminal, Write, stderr, stdin, stdout};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{SyncSender, sync_channel};

use bevy_app::App;
use bevy_ecs::system::Resource;
use rungstone_core::config::Folder;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor, ExternalPrinter};

use super::Request;

const HISTORY: &str = ".console-history";

/// The editor prints nothing while it asks a question, and the tick must not wait for the answer.
pub(super) const MAX_UNPRINTED: usize = 10_000;

static UNPRINTED: Mutex<Option<SyncSender<String>>> = Mutex::new(None);

/// The terminal as it was found.
#[cfg(unix)]
static MODE: Mutex<Option<rustix::termios::Termios>> = Mutex::new(None);

/// Goes with the app, and then restores the terminal.
#[derive(Resource)]
struct Prompt;

impl Drop for Prompt {
    fn drop(&mut self) {
        restore();
    }
}

/// The prompt's thread cannot be woken to put the terminal back, so this does.
pub(crate) fn restore() {
    if UNPRINTED
        .lock()
        .is_ok_and(|mut printer| printer.take().is_some())
    {
        #[cfg(unix)]
        if let Ok(Some(mode)) = MODE.lock().as_deref() {
            _ = rustix::termios::tcsetattr(stdin(), rustix::termios::OptionalActions::Now, mode);
        }
        _ = stderr().write_all(b"\r");
    }
}

/// False if there is no terminal.
pub(super) fn attach(app: &mut App, requests: SyncSender<Request>) -> bool {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .bracketed_paste(false);
    let is_terminal = stdin().is_terminal() && stdout().is_terminal();
    let editor = is_terminal.then(|| Editor::with_config(config.auto_add_history(true).build()));
    let Some(Ok(mut editor)) = editor else {
        return false;
    };
    let (Ok(mut printer), Ok(mut kept)) = (editor.create_external_printer(), UNPRINTED.lock())
    else {
        return false;
    };
    let (sender, unprinted) = sync_channel(MAX_UNPRINTED);
    *kept = Some(sender);
    std::thread::spawn(move || unprinted.iter().try_for_each(|lines| printer.print(lines)));
    #[cfg(unix)]
    if let Ok(mut mode) = MODE.lock() {
        *mode = rustix::termios::tcgetattr(stdin()).ok();
    }
    app.insert_resource(Prompt);
    editor.set_helper(Some(Commands(requests.clone())));
    let history = app.world.resource::<Folder>().root().join(HISTORY);
    std::thread::spawn(move || prompt(editor, history, requests));
    true
}

fn prompt(
    mut editor: Editor<Commands, FileHistory>,
    history: PathBuf,
    requests: SyncSender<Request>,
) {
    _ = editor.load_history(&history);
    loop {
        let line = match editor.readline("> ") {
            Ok(line) => line,
            Err(ReadlineError::Interrupted) => "stop".to_owned(),
            Err(_) => return,
        };
        _ = editor.append_history(&history);
        if requests.send(Request::Run(line)).is_err() {
            return;
        }
    }
}

/// False if there is no prompt to print above.
pub(super) fn print(lines: &str) -> bool {
    let Ok(unprinted) = UNPRINTED.lock() else {
        return false;
    };
    unprinted
        .as_ref()
        .map(|sender| sender.try_send(lines.to_owned()))
        .is_some()
}

struct Commands(SyncSender<Request>);

impl Completer for Commands {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (line, (answer, answered)) = (&line[..at], sync_channel(1));
        _ = self.0.send(Request::Complete(line.to_owned(), answer));
        let start = line
            .rfind(' ')
            .map_or(line.starts_with('/').into(), |space| space + 1);
        Ok((start, answered.recv().unwrap_or_default()))
    }
}

impl rustyline::Helper for Commands {}
impl rustyline::highlight::Highlighter for Commands {}
impl rustyline::validate::Validator for Commands {}
impl rustyline::hint::Hinter for Commands {
    type Hint = String;
}
