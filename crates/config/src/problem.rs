//! Something amiss in a file.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The server runs, but probably not as the owner meant.
    Warning,
    /// The configuration is not used.
    Error,
}

/// Something amiss in a file. It prints as `error: <file>:<line>: <key>: <cause>`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    #[doc(hidden)]
    pub severity: Severity,
    /// Its path in the server folder.
    pub file: String,
    /// From 1.
    pub line: Option<usize>,
    /// Empty when the problem is with the file as a whole.
    pub key: String,
    /// What is wrong, and if it can be guessed, what was meant.
    pub cause: String,
}

impl Problem {
    /// One with a file as a whole.
    #[doc(hidden)]
    pub fn with_file(severity: Severity, file: String, cause: String) -> Self {
        Self {
            severity,
            file,
            line: None,
            key: String::new(),
            cause,
        }
    }

    /// An error keeps the files from being used. Anything else is a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}: {}",
            if self.is_error() { "error" } else { "warning" },
            self.file
        )?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        if !self.key.is_empty() {
            write!(f, ": {}", self.key)?;
        }
        write!(f, ": {}", self.cause)
    }
}
