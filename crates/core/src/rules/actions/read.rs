//! Rewards and action lists as files write them.

use super::{Actions, MenuControls, Step, read_effect};
use crate::commands::CommandLine;
use crate::config::{Field, Severity, unknown};
use crate::view::effect::{Effect, SoundEffect};

use crate::config::{Key, Kind, Shared};
use crate::goods::money::Price;
use crate::rules::script::Chain;
use crate::stats::variables::{self, Variable};
use crate::text::{Lines, Template};

static REWARD: Shared = Shared::new("reward block", "rewards.md", Kind::Section(KEYS));

const KEYS: &[Key] = &[
    Key::new("money", Price::KIND, "The money to pay.").guarded(),
    Key::new(
        "variables",
        Kind::Entries("name", &Kind::Whole),
        "What to add to the variable of each name.",
    )
    .guarded(),
    Key::new(
        "commands",
        Actions::LIST,
        "The commands to run. A line may also be any menu action.",
    )
    .guarded(),
    Key::new("message", Kind::LINES, "A chat message to the player."),
    Key::new(
        "actionbar",
        read_effect::ACTION_BAR,
        "Text to show above the player's hotbar.",
    ),
    Key::new("sound", SoundEffect::KIND, "A sound to play to the player."),
    Key::new("broadcast", Kind::LINES, "A chat message to everyone."),
    Key::new(
        "effects",
        Actions::EFFECTS,
        "The effects to show to the player.",
    ),
    Key::new("tokens", Chain::KIND, "A chain of script tokens to run.").guarded(),
];

const VERBS: [&str; 9] = [
    "console",
    "player",
    "message",
    "broadcast",
    "sound",
    "open",
    "close",
    "next",
    "previous",
];

const UNCLAIMABLE: &str = " Until this is mended, what it belongs to cannot be claimed.";

type Names = &'static [&'static str];

impl Actions {
    /// The keys that [`Self::reward`] reads, for [`Key::include`].
    pub const REWARD_KEYS: &Shared = &REWARD;

    /// For declaring a key that [`Self::reward`] reads.
    pub const REWARD: Kind = Kind::Shared(&REWARD);

    /// For declaring a key that [`Self::effects`] reads.
    pub const EFFECTS: Kind = Kind::Shared(&read_effect::EFFECTS);

    /// For declaring a key that [`Self::list`] reads. Without quotes, `- console: say hi` is a map.
    pub const LIST: Kind = Kind::List(&Kind::Any);

    /// The reward keys of a section: `money`, `variables`, `commands`, `message`, `actionbar`,
    /// `sound`, `broadcast`, `effects` and `tokens`. The parameter names the values that it will be
    /// run with.
    pub fn reward(section: &Field, tokens: Names) -> Self {
        Self::prefixed_reward(section, "", tokens)
    }

    /// For a section that spells them `reward-commands` and so on.
    pub fn prefixed_reward(section: &Field, prefix: &str, tokens: Names) -> Self {
        let key = |key: &str| section.get(&format!("{prefix}{key}"));
        let written =
            |key: &str| Some(section.get(&format!("{prefix}{key}"))).filter(|it| !it.is_empty());
        let effect = |effect| Step::Effect(Box::new(effect));
        let mut steps: Vec<_> = key("money").optional().map(Step::Pay).into_iter().collect();
        steps.extend(
            key("variables")
                .entries()
                .into_iter()
                .filter_map(read_addition),
        );
        steps.extend(
            key("commands")
                .list()
                .iter()
                .filter_map(|it| read_line(it, Some(tokens))),
        );
        steps.extend(
            written("message")
                .and_then(|it| it.optional())
                .map(Step::Message),
        );
        steps.extend(
            written("actionbar")
                .and_then(|it| read_effect::action_bar(&it))
                .map(effect),
        );
        steps.extend(
            written("sound")
                .and_then(|it| it.optional())
                .map(Effect::Sound)
                .map(effect),
        );
        steps.extend(
            written("broadcast")
                .and_then(|it| it.optional())
                .map(Step::Broadcast),
        );
        steps.extend(Self::effects(&section.get(&format!("{prefix}effects"))).steps);
        Self {
            steps,
            lock: section.lock(),
        }
        .then(&key("tokens").or_default())
    }

    pub(crate) fn then(mut self, chain: &Chain) -> Self {
        self.steps
            .extend((!chain.is_empty()).then(|| Step::Chain(chain.clone())));
        self
    }

    /// An effect block: `title`, `action-bar`, `boss-bar`, `sound`, `particle` and `firework`.
    pub fn effects(block: &Field) -> Self {
        let effects = read_effect::block(&block.whole()).into_iter();
        effects
            .map(|effect| Step::Effect(Box::new(effect)))
            .collect::<Vec<_>>()
            .into()
    }

    /// A list of lines, each a console command unless it starts with a verb such as `[player]`.
    pub fn list(list: &Field) -> Self {
        list.list()
            .iter()
            .filter_map(|it| read_line(it, None))
            .collect::<Vec<_>>()
            .into()
    }
}

fn read_addition((name, field): (&str, Field)) -> Option<Step> {
    let (name, amount) = (name.to_lowercase(), field.required()?);
    let checked = name.clone();
    field.check_later(move |world| {
        let cause = match Variable::declared(world, &checked) {
            Some(variable) if variable.takes_numbers() => return Ok(()),
            Some(_) => "is read-only or has no value".to_owned(),
            None => unknown("variable", &checked, variables::names(world)),
        };
        Err((Severity::Warning, format!("{cause}.{UNCLAIMABLE}")))
    });
    Some(Step::Add(name, amount))
}

fn read_line(field: &Field, tokens: Option<Names>) -> Option<Step> {
    if field.is_section() {
        // Without quotes, `- console: say hi` is a map of one entry.
        let entries = field.entries();
        let [(verb, value)] = entries.as_slice() else {
            field.error("expected one command a line");
            return None;
        };
        if !VERBS.contains(&verb.to_lowercase().as_str()) {
            field.error("put quotes round a command that holds `: `");
            return None;
        }
        return step(field, verb, value.text().unwrap_or_default(), tokens);
    }
    let line = field.needed().text()?.trim();
    let bracketed = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let is_verb = |(verb, _): &(&str, &str)| VERBS.iter().any(|it| it.eq_ignore_ascii_case(verb));
    let (verb, rest) = bracketed
        .or(line.split_once(':').filter(is_verb))
        .unwrap_or(("console", line));
    if line.is_empty() {
        None
    } else {
        step(field, verb, rest.trim(), tokens)
    }
}

fn step(field: &Field, verb: &str, rest: &str, tokens: Option<Names>) -> Option<Step> {
    let lines = || Lines::from(Template::written_in(field, rest));
    Some(match verb.trim().to_lowercase().as_str() {
        "console" => command(field, CommandLine::new(rest, false, tokens)),
        "player" => command(field, CommandLine::new(rest, true, tokens)),
        "message" => Step::Message(lines()),
        "broadcast" => Step::Broadcast(lines()),
        "sound" => Step::Effect(Box::new(Effect::Sound(read_effect::sound_on_one_line(
            field, rest,
        )?))),
        "open" => open(field, rest.to_lowercase()),
        "close" => Step::Close,
        "next" => Step::TurnPage(1),
        "previous" => Step::TurnPage(-1),
        other => {
            field.error(unknown("action", other, VERBS));
            return None;
        }
    })
}

fn command(field: &Field, line: CommandLine) -> Step {
    let checked = line.clone();
    field.check_later(move |world| {
        checked.check(world).map_err(|(severity, cause)| {
            let cause = cause.bare(world).plain().replace('\n', " ");
            (
                severity,
                if severity == Severity::Warning {
                    cause + UNCLAIMABLE
                } else {
                    cause
                },
            )
        })
    });
    Step::Command(line)
}

fn open(field: &Field, menu: String) -> Step {
    let id = menu.clone();
    field.check_later(move |world| {
        let ids = (world.resource::<MenuControls>().ids)(world);
        if ids.contains(&id) {
            Ok(())
        } else {
            Err((Severity::Warning, unknown("menu", &id, ids)))
        }
    });
    Step::Open(menu)
}
