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

/// The name that `written` is most likely a slip for.
pub fn nearest<S: AsRef<str>>(written: &str, names: impl IntoIterator<Item = S>) -> Option<S> {
    let written: String = written.to_lowercase().chars().take(64).collect();
    let likeness = |name: &str| {
        let is_part = written.len() > 2 && (name.contains(&written) || written.contains(name));
        // Lengths this far apart cannot be half alike, and the distance is slow to work out.
        if !is_part && name.chars().count() > 2 * written.len() {
            return 0.0;
        }
        let edits = strsim::normalized_damerau_levenshtein(&written, name);
        if is_part { 0.5 + edits / 2.0 } else { edits }
    };
    let scored = names
        .into_iter()
        .map(|name| (likeness(name.as_ref()), name));
    let (score, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score >= 0.5).then_some(name)
}

/// "unknown colour `gren`; did you mean `green`?"
pub fn unknown<S: AsRef<str>>(
    what: &str,
    written: &str,
    names: impl IntoIterator<Item = S>,
) -> String {
    let names: Vec<S> = names.into_iter().collect();
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    let hint = match nearest(written, &names) {
        Some(name) => format!("; did you mean `{name}`?"),
        None if (1..=16).contains(&names.len()) => format!("; use one of {}", names.join(", ")),
        None => String::new(),
    };
    format!("unknown {what} `{written}`{hint}")
}
