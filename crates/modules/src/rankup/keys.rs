//! The keys of `config.yml` and `ranks.yml` in `modules/rankup`.

use rungstone_core::access::multipliers;
use rungstone_core::goods::money::Price;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;

pub(super) const CONFIG_FILE: &[Key] = &[
    Key::new(
        "settings",
        Kind::Section(SETTINGS),
        "What applies to every rank.",
    ),
    Key::new(
        "prestige",
        Kind::Section(PRESTIGE),
        "How a player at the top rank starts again.",
    )
    .guarded(),
];

const SETTINGS: &[Key] = &[
    Key::new(
        "auto-rankup",
        Kind::Switch,
        "Turns on `auto-rankup` for every rank.",
    ),
    Key::new(
        "notify-on-login",
        Kind::Switch,
        "Tells a player who joins that they can rank up.",
    ),
];

const PRESTIGE: &[Key] = &[
    Key::new("enabled", Kind::Switch, "Lets players prestige.").guarded(),
    Key::new(
        "max-level",
        Kind::Whole,
        "The highest prestige level. 0 means no limit.",
    )
    .at_least(0.0)
    .guarded(),
    Key::new("cost", Price::KIND, "The price of a prestige. 0 is free.").guarded(),
    Key::new(
        "cost-currency",
        Kind::Text,
        "The currency of `cost`. Empty means the default currency. Leave it empty if `cost` is \
         written as a section.",
    )
    .guarded(),
    Key::new(
        "cost-multiplier",
        Kind::Number,
        "Each prestige level multiplies every `money` requirement by this number.",
    )
    .between(1.0, 1_000_000.0)
    .guarded(),
    multipliers::key("What the first prestige level multiplies a player's earnings by. Each further level adds as \
         much again, so 1.25 gives x1.5 at level 2.").otherwise("1"),
    Key::include_with_prefix(
        "reward-",
        Actions::REWARD_KEYS,
        "What a prestige pays, such as `reward-commands`.",
    )
    .otherwise("as shipped"),
];

pub(super) const RANKS_FILE: &[Key] = &[Key::new(
    "ranks",
    Kind::Entries("id", &Kind::Section(RANK)),
    "The ranks, each under an id that you choose. The id `none` is not allowed.",
)
.guarded()];

const RANK: &[Key] = &[
    Key::new("display-name", Kind::Text, "The name that players see.")
        .otherwise("made from the id"),
    Key::new(
        "icon",
        Kind::Text,
        "The item that stands for the rank in the menu.",
    )
    .otherwise("`PAPER`"),
    Key::new(
        "description",
        Kind::LINES,
        "Lines of text about the rank, for the menu.",
    ),
    Key::new(
        "order",
        Kind::Whole,
        "The rank's place on the ladder. Lower numbers come first, and no two ranks may have \
         the same.",
    )
    .required(),
    Key::new(
        "requirements",
        Gate::REQUIREMENTS,
        "What a player must have done, and must pay, to reach the rank.",
    )
    .guarded(),
    multipliers::key(
        "Multiplies the money that a player earns by farming and selling, from this rank on.",
    )
    .otherwise("that of the rank before"),
    Key::new(
        "reward",
        Actions::REWARD,
        "What a player gets each time they reach the rank.",
    )
    .guarded(),
    Key::new(
        "first-reward",
        Actions::REWARD,
        "What a player gets only the first time they reach the rank.",
    )
    .guarded(),
    Key::new(
        "auto-rankup",
        Kind::Switch,
        "Promotes a player to this rank as soon as they qualify. They still pay for it.",
    )
    .default("false"),
];
