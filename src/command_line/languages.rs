//! What `rungstone check` says of the texts that a language lacks.

use std::path::Path;

use bevy_app::App;
use rungstone_core::commands;
use rungstone_core::config::Folder;
use rungstone_core::text::Locale;
use rungstone_core::text::translations::{self, FOLDER, LanguageSetting, Untranslated};

use super::folder;
use super::output::say;
use super::settings::Settings;
use crate::{Problem, Rungstone};

/// More would push the files' problems out of sight.
const MOST_LISTED: usize = 10;

pub(super) fn parse_code(code: &str) -> Result<Locale, String> {
    Locale::parse(code)
        .ok_or_else(|| format!("`{code}` is not a language's code, like pt or pt_br"))
}

/// The problems in the owner's language files that the server does not use yet, all as warnings.
pub(super) fn problems_in_unused_files(dir: &Path, settings: &Settings) -> Vec<Problem> {
    let LanguageSetting::Fixed(chosen) = settings.language else {
        return Vec::new();
    };
    let mut unused = Folder::new(dir, []).list(FOLDER);
    unused.retain(|name| ![Some(chosen), Some(Locale::SPANISH)].contains(&Locale::parse(name)));
    if unused.is_empty() {
        return Vec::new();
    }
    let mut problems = settings
        .plugins(dir)
        .language_setting(LanguageSetting::Auto)
        .check();
    problems.retain(|problem| {
        unused
            .iter()
            .any(|name| problem.file == format!("{FOLDER}/{name}.yml"))
    });
    problems
}

/// Lists the first few texts that each language in use lacks.
pub(super) fn list_untranslated(dir: &Path, settings: &Settings) {
    if settings.language == LanguageSetting::default() {
        return;
    }
    let plugins = settings.plugins(dir);
    for Untranslated {
        locale,
        path,
        texts,
        ..
    } in untranslated(&plugins, settings)
    {
        if texts.is_empty() {
            continue;
        }
        let noun = if texts.len() == 1 {
            "text, which is"
        } else {
            "texts, which are"
        };
        say(format!(
            "note: {path} lacks {} {noun} shown as written:",
            texts.len()
        ));
        for text in texts.iter().take(MOST_LISTED) {
            say(format!("  {}", quoted(text)));
        }
        say(format!(
            "  `rungstone check --language {locale}` prints a blank pair for each that has none"
        ));
    }
}

/// Prints a blank pair for each text that a language lacks: a whole file if it has none yet, and
/// otherwise lines to add at the end of it.
pub(super) fn print_blank_pairs(
    dir: &Path,
    settings: &Settings,
    locale: Locale,
) -> anyhow::Result<()> {
    anyhow::ensure!(
        locale != Locale::ENGLISH,
        "the files are in English already; name another language"
    );
    let plugins = settings
        .plugins(dir)
        .language_setting(LanguageSetting::Fixed(locale));
    // Until a broken file is fixed, every text would seem to be missing from it.
    let mut problems = plugins.check();
    problems.retain(|problem| {
        problem.is_error() && problem.file.starts_with(FOLDER) && dir.join(&problem.file).exists()
    });
    folder::report(dir, problems)?;

    for Untranslated {
        path, texts, blank, ..
    } in untranslated(&plugins, settings)
    {
        let own = Folder::new(dir, []).read(&path).unwrap_or_default();
        if own.is_none_or(|text| text.trim().is_empty()) {
            say(format!("# {path}\ntexts:"));
        }
        for text in texts.iter().filter(|text| !blank.contains(*text)) {
            say(format!("  - en: {}\n    {locale}:", quoted(text)));
        }
    }
    Ok(())
}

fn untranslated(plugins: &Rungstone, settings: &Settings) -> Vec<Untranslated> {
    let mut app = App::new();
    plugins.load(&mut app);
    for line in settings.motd.lines() {
        translations::note_use(&app.world, line);
    }
    translations::untranslated(&app.world, commands::translatable_texts(&app.world))
}

/// A JSON string is a YAML string too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
