//! Names as people type them, and hints for those that they mistype.

/// Placeholders and permission nodes ignore case, and `exyliasurvivalcore` is `survivalcore`.
pub fn canonical(name: &str) -> String {
    let name = name.to_lowercase();
    match name.strip_prefix("exyliasurvivalcore") {
        Some(rest) => format!("survivalcore{rest}"),
        None => name,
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

/// [`nearest`], if it is so close that a player very likely meant it.
pub fn closest<S: AsRef<str>>(written: &str, names: impl IntoIterator<Item = S>) -> Option<S> {
    let written: String = written.to_lowercase().chars().take(64).collect();
    let is_close = |name: &S| {
        let name = name.as_ref();
        let shorter = written.len().min(name.len());
        let is_part = shorter > 3 && (name.contains(&written) || written.starts_with(name));
        let slips = 1 + shorter / 6;
        is_part
            || (name.len().abs_diff(written.len()) <= slips
                && strsim::damerau_levenshtein(&written, name) <= slips)
    };
    nearest(&written, names.into_iter().filter(is_close))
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

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn only_a_close_name_is_suggested() {
        let names = ["ban", "balance", "witch", "peony", "wardrobe", "pay"];
        for (written, meant) in [
            ("balnce", "balance"),
            ("wardorbe", "wardrobe"),
            ("pya", "pay"),
        ] {
            assert_eq!(closest(written, names), Some(meant));
        }
        for written in ["/wand", "Notch", "deny", "bank_note"] {
            assert_eq!(closest(written, names), None, "{written}");
        }
    }
}
