//! The everyday slips that break a file. The YAML library often notices one only lines later, and
//! in words that mean nothing to an owner.

/// The nearest slip at or above `noticed_at`, with its line. Lines count from 1.
pub(crate) fn find(source: &str, noticed_at: usize) -> Option<(usize, String)> {
    let lines: Vec<_> = source
        .lines()
        .zip(1..)
        .filter(|(line, _)| has_content(line))
        .collect();
    let mut found = None;
    for (index, &(line, number)) in lines.iter().enumerate() {
        if number > noticed_at {
            break;
        }
        let next = lines.get(index + 1).map(|(line, _)| *line);
        if let Some(cause) = slip_in(line, next) {
            found = Some((number, cause));
        }
    }
    found
}

fn has_content(line: &str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

fn slip_in(line: &str, next: Option<&str>) -> Option<String> {
    if line[..indent(line)].contains('\t') {
        return Some("this line is indented with a tab; indent with spaces".to_owned());
    }
    if let Some((key, rest)) = split_key(line)
        && rest.starts_with(|letter: char| !letter.is_whitespace())
        && !rest.contains(": ")
    {
        return Some(format!("put a space after the colon of `{key}:`"));
    }
    // A quote or a bracket may rightly go on in the next line, unless that starts something new.
    let is_last_of_value =
        |is_new: fn(&str, &str) -> bool| next.is_none_or(|next| is_new(line, next));
    match left_open(line)? {
        quote @ ('"' | '\'') if is_last_of_value(|_, next| starts_an_entry(next)) => {
            Some(format!("this line opens a {quote} and never closes it"))
        }
        bracket @ ('{' | '[') if is_last_of_value(is_no_deeper) => {
            Some(format!("this line opens a {bracket} and never closes it"))
        }
        _ => None,
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The key that a line starts with, and what follows its colon.
fn split_key(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.trim_start().split_once(':')?;
    let is_key = !key.is_empty()
        && key
            .chars()
            .all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    is_key.then_some((key, rest))
}

fn starts_an_entry(line: &str) -> bool {
    line.trim_start().starts_with("- ") || split_key(line).is_some()
}

fn is_no_deeper(line: &str, next: &str) -> bool {
    indent(next) <= indent(line) && starts_an_entry(next)
}

/// The quote, or else the bracket, that is still open at the end of a line.
fn left_open(line: &str) -> Option<char> {
    let mut brackets = Vec::new();
    let mut letters = line.chars().peekable();
    // Only at the start of a value does a quote or a bracket open anything.
    let mut is_at_value = true;
    while let Some(letter) = letters.next() {
        let is_before_space = letters.peek().is_none_or(|next| *next == ' ');
        match letter {
            ' ' if letters.peek() == Some(&'#') => break,
            ' ' => {}
            '"' | '\'' if is_at_value => {
                if !skip_quoted(&mut letters, letter) {
                    return Some(letter);
                }
                // Inside single quotes, two of them stand for one.
                is_at_value = letters.peek() == Some(&letter);
            }
            '{' | '[' if is_at_value => brackets.push(letter),
            '}' | ']' => {
                brackets.pop();
            }
            ':' => is_at_value = is_before_space,
            '-' => is_at_value &= is_before_space,
            ',' => is_at_value = !brackets.is_empty(),
            _ => is_at_value = false,
        }
    }
    brackets.pop()
}

/// Reads up to the closing quote, and says whether there was one.
fn skip_quoted(letters: &mut impl Iterator<Item = char>, quote: char) -> bool {
    while let Some(letter) = letters.next() {
        if letter == quote {
            return true;
        }
        if letter == '\\' && quote == '"' {
            letters.next();
        }
    }
    false
}
