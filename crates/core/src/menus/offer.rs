//! Something behind a gate that a menu lists, such as a kit, a warp or a shop's entry.

use bevy_ecs::world::World;

use super::card::Card;
use super::entry::{Entry, Viewer};
use crate::commands::Outcome;
use crate::config::{Field, Key, Kind, Lock, Shared};
use crate::goods::money::Price;
use crate::model::duration;
use crate::model::minecraft::ItemKind;
use crate::rules::gate::{Cooldown, Gate, PriceMultiplier};
use crate::text::messages::notice;
use crate::text::{Styled, Tokens};

static OFFER: Shared = Shared::new(
    "offer",
    "gates.md",
    Kind::Section(&[
        Card::NAME_KEY,
        Card::ICON_KEY,
        Card::DESCRIPTION_KEY,
        Key::include(Gate::KEYS, "What it needs and costs."),
    ]),
);

pub struct Offer {
    pub id: String,
    pub card: Card,
    pub gate: Gate,
}

impl Offer {
    /// The keys that [`Self::read`] reads, for [`Key::include`].
    pub const KEYS: &Shared = &OFFER;
    /// The states of its entries in a menu's list.
    pub const STATES: &[&str] = &["ready", "locked"];

    /// `lock` is the one that a mistake anywhere in its section shuts.
    pub fn read(id: String, field: &Field, lock: Lock, usual_icon: ItemKind) -> Self {
        Self {
            card: Card::read(&id, field, usual_icon),
            gate: Gate::read_under(field, lock),
            id,
        }
    }

    /// Its entry has `%details%`, which is its description, `contents`, price and cooldown. A
    /// locked one also has `%reason%`, which words the refusal in `verdict`.
    pub fn entry(
        &self,
        world: &World,
        viewer: &Viewer,
        contents: Styled,
        verdict: Outcome,
    ) -> Entry {
        self.entry_at(world, viewer, contents, verdict, PriceMultiplier::default())
    }

    /// [`Self::entry`], with its price raised.
    pub fn entry_at(
        &self,
        world: &World,
        viewer: &Viewer,
        contents: Styled,
        verdict: Outcome,
        multiplier: PriceMultiplier,
    ) -> Entry {
        let (state, reason) = match verdict {
            Ok(()) => ("ready", Styled::default()),
            Err(refusal) => ("locked", refusal.about(viewer.player).bare(world)),
        };
        let tokens = Tokens::new().with("reason", reason);
        let mut entry = self.card.entry(world, viewer, &self.id, state, tokens);

        let description = entry.tokens.get("description").cloned().unwrap_or_default();
        let mut details = vec![description, contents];
        if let Some(Price::Of(price)) = &self.gate.price
            && let Some(price) = multiplier.raise(price)
        {
            let line = notice("core.contents.price").with("price", price.show());
            details.push(line.bare(world));
        }
        if let Some(Cooldown::Every(time)) = self.gate.cooldown {
            let line = notice("core.contents.cooldown").with("time", duration::show(time));
            details.push(line.bare(world));
        }
        details.retain(|part| !part.is_empty() && part.plain() != self.card.name.plain());
        entry.tokens = entry.tokens.with("details", Styled::join(details, "\n"));
        entry
    }
}
