//! What the thread that reads the console asks of the tick.

use std::sync::mpsc::SyncSender;

pub(super) enum Request {
    /// Run this line as a command.
    Run(String),
    /// Send back what the last word of this line could become.
    Complete(String, SyncSender<Vec<String>>),
}
