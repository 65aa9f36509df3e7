//! Finds the placeholders in an owner's text that nothing will answer.

use bevy_ecs::world::World;

use super::placeholders::{Placeholder, Placeholders, candidates, position_and_id};
use crate::config::{nearest, unknown};

/// Of the modules that ship, which may be off. Any other name may be a message's own token.
const IDENTIFIERS: [&str; 5] = [
    "survivalcore",
    "exyliaarmorskin",
    "rungstone",
    "vault",
    "luckperms",
];
/// A name that is this much like a placeholder's is a slip for it, whatever it begins with.
const SLIP_LIKENESS: f64 = 0.85;

/// Why `%name%` will be shown as it is written, if that can be told.
pub(crate) fn objection(world: &World, name: &str) -> Option<String> {
    let all = &world.get_resource::<Placeholders>()?.0;
    let objections: Option<Vec<_>> = candidates(world, name)
        .map(|(placeholder, rest)| placeholder.objection_to(world, rest))
        .collect();
    if let Some(cause) = objections?.first() {
        return Some(format!("in `%{name}%`, {cause}"));
    }
    let (identifier, _) = name.split_once('_')?;
    let is_ours = IDENTIFIERS.contains(&identifier)
        || all
            .keys()
            .any(|stem| stem.split('_').next() == Some(identifier));
    let meant = nearest(
        name,
        all.values().map(|placeholder| placeholder.pattern.as_str()),
    );
    let is_slip = meant
        .is_some_and(|meant| strsim::normalized_damerau_levenshtein(name, meant) >= SLIP_LIKENESS);
    let hint = meant
        .map(|meant| format!("; did you mean `%{meant}%`?"))
        .unwrap_or_default();
    (is_ours || is_slip).then(|| format!("no module that is on answers `%{name}%`{hint}"))
}

impl Placeholder {
    fn objection_to(&self, world: &World, rest: &str) -> Option<String> {
        let ids = self.ids.filter(|_| self.pattern.contains('<'))?(world);
        let id = match position_and_id(rest) {
            _ if !self.pattern.contains("<position>") => rest,
            Some((_, id)) => id,
            None => return Some("a position from 1 is missing".to_owned()),
        };
        let what = self.pattern.rsplit('<').next()?.trim_end_matches('>');
        // Without a currency, the default one is meant.
        let is_known = ids.iter().any(|known| known == id) || (id.is_empty() && what == "currency");
        (!is_known).then(|| unknown(what, id, ids))
    }
}
