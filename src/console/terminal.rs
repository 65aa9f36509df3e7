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

use super::request::Request;

const HISTORY: &str = ".console-history";

/// The editor prints nothing while it asks a question, and the tick must not wait for the answer.
pub(super) const MAX_UNPRINTED: usize = 10_000;

/// Takes lines to print above the prompt, for as long as there is one.
static UNPRINTED: Mutex<Option<SyncSender<String>>> = Mutex::new(None);

/// The terminal as it was found.
#[cfg(unix)]
static ORIGINAL_MODE: Mutex<Option<rustix::termios::Termios>> = Mutex::new(None);

/// Restores the terminal when the app is dropped.
#[derive(Resource)]
struct RestoreOnDrop;

impl Drop for RestoreOnDrop {
    fn drop(&mut self) {
        restore();
    }
}

/// The prompt's thread cannot be woken to put the terminal back, so this does.
pub(crate) fn restore() {
    let had_prompt = UNPRINTED
        .lock()
        .is_ok_and(|mut printer| printer.take().is_some());
    if had_prompt {
        #[cfg(unix)]
        if let Ok(Some(mode)) = ORIGINAL_MODE.lock().as_deref() {
            _ = rustix::termios::tcsetattr(stdin(), rustix::termios::OptionalActions::Now, mode);
        }
        _ = stderr().write_all(b"\r");
    }
}

/// Starts the prompt. Gives false if there is no terminal.
pub(super) fn attach(app: &mut App, requests: SyncSender<Request>) -> bool {
    if !stdin().is_terminal() || !stdout().is_terminal() {
        return false;
    }
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .bracketed_paste(false)
        .auto_add_history(true);
    let Ok(mut editor) = Editor::with_config(config.build()) else {
        return false;
    };
    let Ok(mut printer) = editor.create_external_printer() else {
        return false;
    };
    let Ok(mut queue) = UNPRINTED.lock() else {
        return false;
    };

    let (sender, unprinted) = sync_channel(MAX_UNPRINTED);
    *queue = Some(sender);
    std::thread::spawn(move || {
        for lines in unprinted {
            if printer.print(lines).is_err() {
                return;
            }
        }
    });

    #[cfg(unix)]
    if let Ok(mut mode) = ORIGINAL_MODE.lock() {
        *mode = rustix::termios::tcgetattr(stdin()).ok();
    }
    app.insert_resource(RestoreOnDrop);
    editor.set_helper(Some(CommandCompleter(requests.clone())));
    let history = app.world.resource::<Folder>().root().join(HISTORY);
    std::thread::spawn(move || prompt(editor, history, requests));
    true
}

fn prompt(
    mut editor: Editor<CommandCompleter, FileHistory>,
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

/// Prints above the prompt. Gives false if there is none.
pub(super) fn print(lines: &str) -> bool {
    let Ok(unprinted) = UNPRINTED.lock() else {
        return false;
    };
    let Some(sender) = unprinted.as_ref() else {
        return false;
    };
    _ = sender.try_send(lines.to_owned());
    true
}

struct CommandCompleter(SyncSender<Request>);

impl Completer for CommandCompleter {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let line = &line[..at];
        let (answer, answered) = sync_channel(1);
        _ = self.0.send(Request::Complete(line.to_owned(), answer));
        let start = match line.rfind(' ') {
            Some(space) => space + 1,
            None if line.starts_with('/') => 1,
            None => 0,
        };
        Ok((start, answered.recv().unwrap_or_default()))
    }
}

impl rustyline::Helper for CommandCompleter {}
impl rustyline::highlight::Highlighter for CommandCompleter {}
impl rustyline::validate::Validator for CommandCompleter {}
impl rustyline::hint::Hinter for CommandCompleter {
    type Hint = String;
}
