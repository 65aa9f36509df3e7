use std::cmp::Reverse;
use std::time::Duration;

use rungstone_core::clock::Timestamp;
use rungstone_core::minecraft::title;
use rungstone_core::permissions;
use rungstone_core::prelude::*;

/// Highest priority first; equals stay in the file's order.
#[derive(Default)]
pub(super) struct Sections(pub(super) Vec<Section>);

pub(super) struct Section {
    pub(super) id: String,
    pub(super) name: Styled,
    permission: String,
    priority: i64,
    pub(super) cooldown: Cooldown,
    pub(super) reward: Actions,
}

#[derive(Clone, Copy)]
pub(super) enum Cooldown {
    Once,
    Every(Duration),
}

#[derive(Debug, PartialEq)]
pub(super) enum Wait {
    Over,
    For(Duration),
    Forever,
}

impl Config for Sections {
    fn load(loader: &Loader) -> Self {
        let section = |(id, field): (String, Field)| Section {
            name: field.get("display-name").or(title(&id).into()),
            permission: field
                .guarded("permission")
                .or(format!("survivalcore.reclaim.{id}"))
                .trim()
                .into(),
            priority: field.guarded("priority").or_default(),
            cooldown: field.guarded("each").or(Cooldown::Once),
            reward: Actions::reward(&field, &["section"]),
            id,
        };
        let mut sections: Vec<_> = loader.read("modules/reclaim/config.yml", |file| {
            file.guarded("sections").definitions().into_iter().map(section).collect()
        });
        sections.sort_by_key(|section| Reverse(section.priority));
        Self(sections)
    }
}

impl Sections {
    /// An empty `permission` is open to everyone.
    pub(super) fn best_for(&self, world: &World, player: Player) -> Option<&Section> {
        let is_held = |node: &str| node.is_empty() || permissions::holds(world, player, node);
        self.0.iter().find(|section| is_held(&section.permission))
    }
}

impl Read for Cooldown {
    fn read(field: &Field) -> Option<Self> {
        if field.text()?.trim() == "-1" {
            Some(Self::Once)
        } else {
            Duration::read(field).map(Self::Every)
        }
    }
}

impl Cooldown {
    pub(super) fn wait(self, last_claim: Option<Timestamp>, now: Timestamp) -> Wait {
        match (self, last_claim) {
            (_, None) => Wait::Over,
            (Self::Once, Some(_)) => Wait::Forever,
            (Self::Every(time), Some(last)) if last.after(time) <= now => Wait::Over,
            (Self::Every(time), Some(last)) => Wait::For(now.until(last.after(time))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cooldown_ends_exactly_on_time_and_once_never_does() {
        let (every, last) = (Cooldown::Every(Duration::from_secs(1)), Some(Timestamp(500)));
        assert_eq!(every.wait(last, Timestamp(1499)), Wait::For(Duration::from_millis(1)));
        assert_eq!(every.wait(last, Timestamp(1500)), Wait::Over);
        assert_eq!(Cooldown::Once.wait(None, Timestamp(0)), Wait::Over);
        assert_eq!(Cooldown::Once.wait(last, Timestamp(i64::MAX)), Wait::Forever);
    }
}
