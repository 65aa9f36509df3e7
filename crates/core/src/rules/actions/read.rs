//! Rewards and action lists as files write them.

use super::list::Actions;
use super::menu_controls::MenuControls;
use super::step::Step;
use super::{key_controls, read_effect};
use crate::commands::CommandLine;
use crate::config::{Field, Lock, Severity, unknown};
use crate::rules::script::Chain;
use crate::stats::variables::{self, Variable};
use crate::text::{Lines, Template};
use crate::view::effect::Effect;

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

const MAX_KEYS: i64 = 1_000_000;
const UNCLAIMABLE: &str = " Until you fix this, nobody can claim the reward that it is in.";

type Names = &'static [&'static str];

impl Actions {
    /// The keys of a reward block, in a section. `tokens` names the values that it is run with.
    pub fn reward(section: &Field, tokens: Names) -> Self {
        Self::prefixed_reward(section, "", tokens)
    }

    /// [`Self::reward`], in which any mistake is only a warning, and locks the reward.
    pub fn isolated_reward(section: &Field, tokens: Names) -> Self {
        Self::read_reward(section, "", tokens, section.isolate())
    }

    /// For a section that spells them `reward-commands` and so on.
    pub fn prefixed_reward(section: &Field, prefix: &str, tokens: Names) -> Self {
        Self::read_reward(section, prefix, tokens, section.lock())
    }

    fn read_reward(section: &Field, prefix: &str, tokens: Names, lock: Lock) -> Self {
        let key = |key: &str| section.get(&format!("{prefix}{key}"));
        let written = |name: &str| Some(key(name)).filter(|field| !field.is_empty());
        let effect = |effect| Step::Effect(Box::new(effect));

        let mut steps = Vec::new();
        steps.extend(key("money").optional().map(Step::Pay));
        for entry in key("variables").entries() {
            steps.extend(read_addition(entry));
        }
        let forgiving = |key: &str| section.forgiving(&format!("{prefix}{key}"), &lock);
        for item in forgiving("items").or_default::<Vec<_>>() {
            steps.push(Step::Give(Box::new(item)));
        }
        steps.extend(
            forgiving("keys")
                .entries()
                .into_iter()
                .filter_map(read_keys),
        );
        for line in key("commands").list() {
            steps.extend(read_line(&line, Some(tokens)));
        }
        if let Some(field) = written("message") {
            steps.extend(field.optional().map(Step::Message));
        }
        if let Some(field) = written("actionbar") {
            steps.extend(read_effect::action_bar(&field).map(effect));
        }
        if let Some(field) = written("sound") {
            steps.extend(field.optional().map(Effect::Sound).map(effect));
        }
        if let Some(field) = written("broadcast") {
            steps.extend(field.optional().map(Step::Broadcast));
        }
        steps.extend(Self::effects(&key("effects")).steps);

        Self { steps, lock }.then(&key("tokens").or_default())
    }

    /// Adds `chain` as the last step.
    pub(crate) fn then(mut self, chain: &Chain) -> Self {
        if !chain.is_empty() {
            self.steps.push(Step::Chain(chain.clone()));
        }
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

    /// A reward block, or a list whose entries are each a command or `{type: ECONOMY, value: 5}`.
    /// Any mistake is only a warning, and locks the reward.
    pub fn reward_or_list(field: &Field, tokens: Names) -> Self {
        if field.is_section() {
            return Self::isolated_reward(field, tokens);
        }
        let lock = field.isolate();
        let steps = field
            .list()
            .into_iter()
            .filter_map(|entry| read_entry(&entry, tokens));
        Self {
            steps: steps.collect(),
            lock,
        }
    }

    /// A list of lines, each a console command unless it starts with a verb such as `[player]`.
    pub fn list(list: &Field) -> Self {
        list.list()
            .iter()
            .filter_map(|line| read_line(line, None))
            .collect::<Vec<_>>()
            .into()
    }
}

fn read_entry(entry: &Field, tokens: Names) -> Option<Step> {
    type Reader = fn(&Field, Names) -> Option<Step>;
    const TYPES: [(&str, Reader); 3] = [
        ("economy", |value, _| value.required().map(Step::Pay)),
        ("command", |value, tokens| read_line(value, Some(tokens))),
        ("message", |value, _| value.required().map(Step::Message)),
    ];
    if !entry.is_section() {
        return read_line(entry, Some(tokens));
    }
    let value = entry.undeclared("value");
    let read = entry.undeclared("type").needed().choice("type", &TYPES)?;
    read(&value, tokens)
}

fn read_addition((name, field): (&str, Field)) -> Option<Step> {
    let name = name.to_lowercase();
    let amount = field.required()?;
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

fn read_keys((id, field): (&str, Field)) -> Option<Step> {
    let id = id.to_lowercase();
    let count = field.needed().within(1..=MAX_KEYS)?;
    let checked = id.clone();
    field.check_later(move |world| {
        let ids: Vec<_> = key_controls::crates(world)
            .into_iter()
            .map(|(id, _)| id)
            .collect();
        if ids.contains(&checked) {
            return Ok(());
        }
        let cause = unknown("crate", &checked, ids);
        Err((Severity::Warning, format!("{cause}.{UNCLAIMABLE}")))
    });
    Some(Step::Keys(id, count))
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
    let is_verb =
        |(verb, _): &(&str, &str)| VERBS.iter().any(|known| known.eq_ignore_ascii_case(verb));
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
            match severity {
                Severity::Warning => (severity, cause + UNCLAIMABLE),
                _ => (severity, cause),
            }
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
