//! `%identifier_params%`, answered from memory.

use std::cell::RefCell;
use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use crate::model::spelling::canonical;
use crate::model::text::Styled;
use crate::state::player::Player;

/// Of placeholders inside the answers of others. Each level can multiply the work.
const MAX_DEPTH: usize = 3;

type Answer = Box<dyn Fn(&World, Option<Player>, &str) -> Option<Styled> + Send + Sync>;

/// A `%name%` that texts may hold. Its answer comes from memory, and `None` leaves it as written.
pub struct Placeholder {
    /// As `papi list` shows it: `survivalcore_farming_count_<category>`.
    pub(super) pattern: String,
    description: &'static str,
    answer: Answer,
    /// What may stand in the last `<…>` of the pattern.
    pub(super) ids: Option<fn(&World) -> Vec<String>>,
}

impl Placeholder {
    /// One that needs a player. `answer` gets whatever stands where the pattern's first `<` is.
    pub fn of_player<T: Into<Styled>>(
        pattern: impl Into<String>,
        description: &'static str,
        answer: impl Fn(&World, Player, &str) -> Option<T> + Send + Sync + 'static,
    ) -> Self {
        let answer: Answer =
            Box::new(move |world, player, rest| answer(world, player?, rest).map(Into::into));
        Self {
            pattern: pattern.into(),
            description,
            answer,
            ids: None,
        }
    }

    /// One that can answer with or without a player.
    pub fn of_anyone(
        pattern: impl Into<String>,
        description: &'static str,
        answer: impl Fn(&World, Option<Player>, &str) -> Option<Styled> + Send + Sync + 'static,
    ) -> Self {
        Self {
            pattern: pattern.into(),
            description,
            answer: Box::new(answer),
            ids: None,
        }
    }

    /// One that needs no player.
    pub fn of_server<T: Into<Styled>>(
        pattern: impl Into<String>,
        description: &'static str,
        answer: impl Fn(&World, &str) -> Option<T> + Send + Sync + 'static,
    ) -> Self {
        let answer: Answer = Box::new(move |world, _, rest| answer(world, rest).map(Into::into));
        Self {
            pattern: pattern.into(),
            description,
            answer,
            ids: None,
        }
    }

    /// Lets `check` warn of a text that names an id which is none of these.
    #[doc(hidden)]
    pub fn with_ids(self, ids: fn(&World) -> Vec<String>) -> Self {
        Self {
            ids: Some(ids),
            ..self
        }
    }
}

/// Keyed by the pattern up to its first `<`.
#[derive(Resource, Default)]
pub(crate) struct Placeholders(pub(super) BTreeMap<String, Placeholder>);

pub(crate) fn add(world: &mut World, placeholders: impl IntoIterator<Item = Placeholder>) {
    let mut all = world.resource_mut::<Placeholders>();
    for placeholder in placeholders {
        let stem = placeholder.pattern.split('<').next().unwrap_or_default();
        all.0.insert(canonical(stem), placeholder);
    }
}

/// Each pattern with its description, in alphabetical order.
pub fn list(world: &World) -> Vec<(&str, &'static str)> {
    let all = world.resource::<Placeholders>().0.values();
    all.map(|placeholder| (placeholder.pattern.as_str(), placeholder.description))
        .collect()
}

/// The placeholders that could answer `name`, longest first, each with what is left of the name.
pub(super) fn candidates<'a>(
    world: &'a World,
    name: &'a str,
) -> impl Iterator<Item = (&'a Placeholder, &'a str)> {
    let all = &world.resource::<Placeholders>().0;
    let stems = name
        .rmatch_indices('_')
        .map(|(at, _)| name.split_at(at + 1));
    [(name, "")]
        .into_iter()
        .chain(stems)
        .filter_map(|(stem, rest)| Some((all.get(stem)?, rest)))
}

thread_local! {
    /// The placeholders that are being answered, outermost first. An answer has only `&World`.
    static ANSWERING: RefCell<Vec<*const Placeholder>> = const { RefCell::new(Vec::new()) };
}

/// An answer may be made from the owner's texts, which may hold placeholders. One that is met
/// inside its own answer has none there.
pub(crate) fn resolve(world: &World, player: Option<Player>, name: &str) -> Option<Styled> {
    candidates(world, name).find_map(|(placeholder, rest)| {
        let identity = std::ptr::from_ref(placeholder);
        if ANSWERING.with_borrow(|outer| outer.contains(&identity) || outer.len() >= MAX_DEPTH) {
            return None;
        }
        ANSWERING.with_borrow_mut(|outer| outer.push(identity));
        let answer = (placeholder.answer)(world, player, rest);
        ANSWERING.with_borrow_mut(Vec::pop);
        answer
    })
}

/// Whether the name fits the pattern of some placeholder.
pub fn is_known(world: &World, name: &str) -> bool {
    candidates(world, name).next().is_some()
}

/// `3_wheat_farming` as the index 2 and the id.
pub fn position_and_id(text: &str) -> Option<(usize, &str)> {
    let (position, id) = text.split_once('_').unwrap_or((text, ""));
    Some((position.parse::<usize>().ok()?.checked_sub(1)?, id))
}
