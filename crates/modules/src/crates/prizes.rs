//! A prize: a reward block with a weight.

use std::sync::Arc;

use rungstone_core::config::unknown;
use rungstone_core::crates::{Award, Prize, Reward, Weight, read_weight};
use rungstone_core::goods::inventory::item;
use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::{ItemKind, ItemStack};
use rungstone_core::prelude::*;

use super::tiers::{Rarity, Tiers};

const TOKENS: &[&str] = &["crate", "reward", "tier"];

pub(super) const PRIZE: &[Key] = &[
    Key::new(
        "weight",
        Kind::Number,
        "How likely it is, against the other prizes. It may have up to 6 decimals.",
    )
    .required()
    .between(0.0, 1_000_000.0),
    Key::new("tier", Kind::Text, "Its tier in `tiers.yml`.").otherwise("the lowest"),
    Key::new("limit", Kind::Whole, "How often one player can win it.")
        .otherwise("no limit")
        .at_least(1.0),
    Card::NAME_KEY.otherwise("its item's name, or its money, or else made from the id"),
    Card::ICON_KEY.otherwise("its first item"),
    Card::DESCRIPTION_KEY,
    Key::include(Actions::REWARD_KEYS, "What it gives."),
];

struct PrizeReward {
    reason: String,
    /// The values for what it gives.
    tokens: Tokens,
    icon: ItemStack,
    gives: Actions,
    shows: Actions,
    rarity: Rarity,
    card: Card,
}

pub(super) fn read(crate_id: &str, crate_name: &Styled, id: String, field: &Field) -> Arc<Prize> {
    let world = field.world();
    let mut rarity = read_rarity(&field.get("tier"));
    if field.get("broadcast").is_set() {
        rarity.broadcast = Lines::default();
    }
    let card = Card::read(&id, field, ItemKind::Chest);
    let (gives, shows) = Actions::reward(field, TOKENS).split();
    if gives.is_empty() && shows.is_empty() {
        field.warn("gives nothing");
    }

    let item = gives.items().next();
    let name = match (item, gives.price()) {
        _ if field.get("display-name").is_set() => card.name.clone(),
        (Some(item), _) if item.amount > 1 => {
            Styled::join([item.amount.into(), item.name(world, None)], " × ")
        }
        (Some(item), _) => item.name(world, None),
        (None, Some(money)) => money.show(world),
        (None, None) => card.name.clone(),
    };
    let name = name.coloured(rarity.tier.colour);
    let icon = match item.filter(|_| !field.get("icon").is_set()) {
        Some(item) => item.icon(world, None),
        None => item::one(card.icon),
    };
    let tokens = Tokens::new()
        .with("crate", crate_name)
        .with("reward", &name)
        .with("tier", &rarity.tier.name)
        .and(&gives.payment_tokens());
    Arc::new(Prize {
        tier: rarity.tier.clone(),
        weight: Weight::Own(read_weight(&field.get("weight"))),
        limit: field.get("limit").optional(),
        extra_tokens: tokens.clone(),
        reward: Box::new(PrizeReward {
            reason: format!("crate {crate_id} {id}"),
            tokens,
            icon,
            gives,
            shows,
            rarity,
            card,
        }),
        id,
        name,
    })
}

fn read_rarity(field: &Field) -> Rarity {
    let tiers = field.world().config::<Tiers>();
    let named = field.parse(|id| {
        let found = tiers.0.iter().find(|it| it.tier.id == id.to_lowercase());
        found.ok_or_else(|| unknown("tier", id, tiers.0.iter().map(|it| &it.tier.id)))
    });
    named.or(tiers.0.first()).cloned().unwrap_or_default()
}

impl Reward for PrizeReward {
    fn check(&self, world: &World) -> Outcome {
        self.gives.check(world)
    }

    fn give(&self, world: &mut World, player: Player) -> Award {
        let cause = Cause::new(&self.reason, self.tokens.clone());
        self.gives.run(world, player, cause);
        Award::Won
    }

    fn announce(&self, world: &mut World, player: Player, tokens: Tokens) {
        if let Some(sound) = self.rarity.sound {
            Actions::playing(sound).run(world, player, Cause::new(&self.reason, Tokens::new()));
        }
        Actions::broadcasting(&self.rarity.broadcast).run(
            world,
            player,
            Cause::new(&self.reason, tokens.clone()),
        );
        self.shows
            .run(world, player, Cause::new(&self.reason, tokens));
    }

    fn details(&self, world: &World, player: Player) -> Styled {
        let description = self.card.description(world, player, &self.tokens);
        let mut parts = vec![description, self.gives.describe(world, Some(player))];
        // A prize with no name of its own is called after what it gives.
        let name = self.tokens.get("reward").map(Styled::plain);
        parts.retain(|part| !part.is_empty() && Some(part.plain()) != name);
        Styled::join(parts, "\n")
    }

    fn icon(&self, _tick: u64) -> ItemStack {
        self.icon.clone()
    }
}
