//! The language files. A text is looked up in them exactly as it is written, so one that the owner
//! changes is never shown with its old translation.

use std::collections::BTreeMap;
use std::sync::Mutex;

use bevy_ecs::prelude::*;
use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::flags::with_flags;
use super::proofreading::{self, has_words};
use crate::config::{Config, Configs, Field, Folder, Key, Kind, Loader};
use crate::model::text::{Locale, Styled};

pub const FOLDER: &str = "modules/core/languages";

const FILE: &[Key] = &[Key::new(
    "texts",
    Kind::List(&Kind::Section(PAIR)),
    "The pairs, one for each text.",
)
.guarded()];

const PAIR: &[Key] = &[
    Key::new("en", Kind::Text, "The text, exactly as a file has it.").required(),
    Key::chosen(
        "<code>",
        Kind::Text,
        "The translation, under the language's code, such as `pt`. If it is blank, the English \
         is shown.",
    )
    .required(),
];

/// `language` in `server.yml`.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum LanguageSetting {
    /// Everyone reads this.
    Fixed(Locale),
    /// Each player reads the language of their client, if there is a file for it.
    Auto,
}

impl Default for LanguageSetting {
    fn default() -> Self {
        Self::Fixed(Locale::ENGLISH)
    }
}

/// The languages in use besides English.
#[derive(Default)]
pub(crate) struct Translations {
    setting: LanguageSetting,
    languages: BTreeMap<Locale, Language>,
    /// Each text for players that was met while the files were loaded, in that order.
    in_use: Mutex<IndexSet<String>>,
}

#[derive(Default)]
struct Language {
    path: String,
    /// By the English.
    wordings: FxHashMap<String, String>,
    /// The texts that are the same in this language.
    unchanged: FxHashSet<String>,
    /// The texts whose pair has yet to be filled in.
    blank: FxHashSet<String>,
}

impl Config for Translations {
    fn load(loader: &Loader) -> Self {
        let setting = *loader.world().resource::<LanguageSetting>();
        let languages = match setting {
            LanguageSetting::Fixed(Locale::ENGLISH) => BTreeMap::new(),
            LanguageSetting::Fixed(locale) => {
                BTreeMap::from([(locale, read_chosen(loader, locale))])
            }
            LanguageSetting::Auto => read_all(loader),
        };
        Self {
            setting,
            languages,
            in_use: Mutex::default(),
        }
    }
}

fn read_chosen(loader: &Loader, locale: Locale) -> Language {
    let names = loader.list(FOLDER);
    if let Some(name) = names
        .iter()
        .find(|name| Locale::parse(name) == Some(locale))
    {
        return read_language(loader, name, locale);
    }
    let path = format!("{FOLDER}/{locale}.yml");
    loader.read(&path, FILE, |file| {
        file.error(format!(
            "is missing, but the server's `language` is `{locale}`; `rungstone check --language \
             {locale}` prints one to fill in"
        ));
    });
    Language {
        path,
        ..Language::default()
    }
}

fn read_all(loader: &Loader) -> BTreeMap<Locale, Language> {
    let mut languages = BTreeMap::new();
    for name in loader.list(FOLDER) {
        let path = format!("{FOLDER}/{name}.yml");
        let locale = Locale::parse(&name).filter(|locale| *locale != Locale::ENGLISH);
        let Some(locale) = locale else {
            let cause = "is not used; name it for a language other than English, like `pt_br.yml`";
            loader.leniently(|| loader.read(&path, FILE, |file| file.warn(cause)));
            continue;
        };
        let read = || read_language(loader, &name, locale);
        // An owner's file may have lain here unread, and must not stop their server now.
        let is_shipped = loader.world().resource::<Folder>().shipped(&path).is_some();
        let language = if is_shipped {
            read()
        } else {
            loader.leniently(read)
        };
        languages.insert(locale, language);
    }
    languages
}

fn read_language(loader: &Loader, name: &str, locale: Locale) -> Language {
    let path = format!("{FOLDER}/{name}.yml");
    let mut language = Language {
        path: path.clone(),
        ..Language::default()
    };
    loader.read(&path, FILE, |file| {
        let texts = file.get("texts");
        // The owner's pairs come last, and so win.
        for pair in texts.shipped().list().into_iter().chain(texts.list()) {
            read_pair(&pair, locale, &mut language);
        }
    });
    language
}

fn read_pair(pair: &Field, locale: Locale, language: &mut Language) {
    let english = pair.get("en").required::<String>();
    let field = wording_field(pair, locale);
    let Some(english) = english else { return };
    let Some(wording) = field.text() else {
        language.blank.insert(english);
        return;
    };
    let is_known_good = language
        .wordings
        .get(&english)
        .is_some_and(|known| known == wording);
    if field.is_written()
        && !is_known_good
        && !wording.is_empty()
        && let Some(mistake) = proofreading::mistake(pair.world(), &english, wording)
    {
        field.warn(mistake);
    }
    language.add(english, wording.to_owned(), pair.world());
}

/// The pairs of `pt_br.yml` may be written with `pt_br` or with `pt`.
fn wording_field<'a>(pair: &Field<'a>, locale: Locale) -> Field<'a> {
    let keys = pair.keys();
    let has_key = |code: &str| {
        keys.iter()
            .any(|key| Locale::parse(key) == Locale::parse(code))
    };
    if locale.language() != "en" && has_key(locale.language()) {
        return pair.get(locale.language());
    }
    let field = pair.get(locale.code());
    if !has_key(locale.code()) {
        field.error("is missing");
    }
    field
}

impl Language {
    fn add(&mut self, english: String, wording: String, world: &World) {
        if english == wording {
            self.wordings.remove(&english);
            self.unchanged.insert(english);
            return;
        }
        // A token's text is looked up with its flags already written as placeholders.
        self.wordings
            .insert(with_flags(&english, world), with_flags(&wording, world));
        self.wordings.insert(english, wording);
    }

    fn knows(&self, english: &str) -> bool {
        self.wordings.contains_key(english) || self.unchanged.contains(english)
    }
}

impl Translations {
    pub(super) fn locales(&self) -> Vec<Locale> {
        self.languages.keys().copied().collect()
    }

    /// `english` in the server's language, or in every reader's. `make` is given each wording with
    /// the language that it is in, and `combine` joins several.
    pub(crate) fn translate<T>(
        &self,
        english: &str,
        make: impl Fn(&str, Locale) -> T,
        combine: impl FnOnce(Vec<(Locale, T)>) -> T,
    ) -> T {
        let wording = |locale: Locale| self.languages.get(&locale)?.wordings.get(english);
        let for_reader = |locale: Locale| match wording(locale) {
            Some(wording) => make(wording, locale),
            None => make(english, Locale::ENGLISH),
        };
        let locales = || self.languages.keys().copied();
        match self.setting {
            LanguageSetting::Fixed(locale) => for_reader(locale),
            LanguageSetting::Auto if locales().any(|locale| wording(locale).is_some()) => {
                let readers = [Locale::ENGLISH].into_iter().chain(locales());
                combine(readers.map(|locale| (locale, for_reader(locale))).collect())
            }
            LanguageSetting::Auto => for_reader(Locale::ENGLISH),
        }
    }

    /// Remembers a text that players read, for [`untranslated`].
    pub(crate) fn note_use(&self, english: &str) {
        if !self.languages.is_empty()
            && let Ok(mut in_use) = self.in_use.lock()
        {
            in_use.insert(english.to_owned());
        }
    }
}

/// Translates words that have no markup, such as the `<player>` of a command's usage.
pub fn translate_plain(world: &World, english: &str) -> Styled {
    let translations = world.config::<Translations>();
    translations.translate(english, |wording, _| wording.into(), Styled::from_wordings)
}

/// Says that players read this text, which is translated only when it is shown.
pub fn note_use(world: &World, english: &str) {
    world.config::<Translations>().note_use(english);
}

/// The texts that a language has no translation for.
pub struct Untranslated {
    pub locale: Locale,
    /// Of its file, in the server folder.
    pub path: String,
    pub texts: Vec<String>,
    /// Those of `texts` that have a blank pair.
    pub blank: FxHashSet<String>,
}

/// What each language in use lacks, of the texts in the files and of `others`.
pub fn untranslated(world: &World, others: Vec<String>) -> Vec<Untranslated> {
    let translations = world.config::<Translations>();
    let mut in_use = translations
        .in_use
        .lock()
        .map(|texts| texts.clone())
        .unwrap_or_default();
    in_use.retain(|text| has_words(world, text));
    in_use.extend(others);
    let lacks = |(&locale, language): (_, &Language)| Untranslated {
        locale,
        path: language.path.clone(),
        blank: language.blank.clone(),
        texts: in_use
            .iter()
            .filter(|text| !language.knows(text))
            .cloned()
            .collect(),
    };
    translations.languages.iter().map(lacks).collect()
}
