//! Other plugins' commands in our words. The server's own reader judges whether each would run.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::world::World;
use rungstone_core::commands::CommandLine;
use rungstone_core::config::Configs;
use rungstone_core::goods::money::{Currencies, Currency};
use rungstone_core::model::minecraft::Named;

use super::files::{self, id_of};
use super::goods::{NodeNames, material};
use super::report::Report;
use super::stage::Stage;

const PLAYER_TOKENS: [&str; 9] = [
    "{{ player }}",
    "{{player}}",
    "{player}",
    "{PLAYER}",
    "{USERNAME}",
    "%Player%",
    "%player_name%",
    "%player_displayname%",
    "%player_display_name%",
];
/// Commands that only show or say something.
const DECORATIVE: &str = "title tellraw playsound stopsound particle say me broadcast bc msg tell \
    actionbar bossbar firework fireworks alert discord";

/// Knows the commands, placeholders and menus of the stage's files, as they were when it was made.
pub(super) struct Judge {
    app: App,
    pub(super) nodes: NodeNames,
    /// For each key of ExcellentCrates, the crate that it opens.
    pub(super) crates_by_key: HashMap<String, String>,
}

/// A command that would not run here.
pub(super) struct Dropped {
    written: String,
    why: String,
    pub(super) is_decorative: bool,
}

impl Dropped {
    /// `owner` is what the command was part of.
    pub(super) fn note(&self, owner: &str, report: &mut Report) {
        let name = self.written.split_whitespace().next().unwrap_or_default();
        let name = name.trim_start_matches('/');
        let what = if self.is_decorative {
            format!("the command /{name}, which only showed or said something")
        } else if self.why.contains(&format!("/{name}.")) {
            format!("a command. {}", self.why)
        } else {
            format!("the command /{name}: {}", self.why)
        };
        report.left_of(owner, what);
    }

    /// Whether it took an amount from the player, as `tokens take Alex 500` does.
    pub(super) fn is_cost(&self) -> bool {
        let line = self.written.to_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        let verbs = ["take", "remove", "withdraw", "subtract", "deduct"];
        let has_amount = words.iter().any(|word| files::amount(word).is_ok());
        has_amount && words.iter().any(|word| verbs.contains(word))
    }

    pub(super) fn cause(&self) -> String {
        format!("`{}`: {}", self.written, self.why)
    }
}

pub(super) fn with_our_tokens(text: &str) -> String {
    let replace = |text: String, token| text.replace(token, "%player%");
    PLAYER_TOKENS.into_iter().fold(text.to_owned(), replace)
}

impl Judge {
    pub(super) fn of(stage: &Stage) -> Self {
        Self {
            app: stage.load(),
            nodes: NodeNames::default(),
            crates_by_key: HashMap::new(),
        }
    }

    /// Takes in what has been written since.
    pub(super) fn reload(&mut self, stage: &Stage) {
        self.app = stage.load();
    }

    pub(super) fn world(&self) -> &World {
        &self.app.world
    }

    /// The currency that the old server's money becomes.
    pub(super) fn currency(&self) -> Option<Arc<Currency>> {
        self.world().config::<Currencies>().get("").cloned()
    }

    pub(super) fn decimals(&self) -> u32 {
        self.currency().map_or(2, |currency| currency.decimals)
    }

    /// `tokens` are the values that the command will be run with.
    pub(super) fn command(
        &self,
        written: &str,
        tokens: &'static [&'static str],
    ) -> Result<String, Dropped> {
        self.command_by(written, false, tokens)
    }

    pub(super) fn command_by(
        &self,
        written: &str,
        is_by_player: bool,
        tokens: &'static [&'static str],
    ) -> Result<String, Dropped> {
        let line = with_our_tokens(written.trim().trim_start_matches('/'));
        let line = self.translate(&line).unwrap_or(line);
        let dropped = |why: String| Dropped {
            written: written.to_owned(),
            why,
            is_decorative: is_decorative(&line),
        };
        if is_games_title(&line) {
            return Err(dropped("/title takes plain text here".to_owned()));
        }
        if has_foreign_token(&line) {
            return Err(dropped("it has a token that nothing here fills".to_owned()));
        }
        match CommandLine::new(&line, is_by_player, Some(tokens)).check(self.world()) {
            Ok(()) => Ok(line),
            Err((_, cause)) => {
                let cause = cause.bare(self.world()).plain();
                let cause = cause.trim_end_matches(" Try /help.");
                Err(dropped(format!("{cause:.160}")))
            }
        }
    }

    /// `None` if it is spelt the same here, or has no equivalent.
    fn translate(&self, line: &str) -> Option<String> {
        let lower = line.to_lowercase();
        let mut words: Vec<_> = lower.split_whitespace().collect();
        let first = words.first_mut()?;
        *first = first.rsplit(':').next()?;
        Some(match words[..] {
            ["economy" | "money" | "eco", verb, ref rest @ ..] => {
                let verb = match verb {
                    "add" => "give",
                    "remove" => "take",
                    same => same,
                };
                format!("eco {verb} {}", rest.join(" "))
            }
            ["xp" | "exp" | "experience", "add" | "give", player, points]
            | ["xp" | "experience", "add", player, points, "points"] => {
                format!("variables add {player} exp {points}")
            }
            ["xp" | "exp" | "experience", "set", player, "0", ..] => {
                format!("variables set {player} exp 0")
            }
            ["give", player, item] => format!("give {player} {}", material(item)?.key()),
            ["give", player, item, count] => {
                format!("give {player} {} {count}", material(item)?.key())
            }
            ["kit", kit, player] if player.contains('%') => format!("kitadmin give {player} {kit}"),
            ["bc", ..] => format!("broadcast {}", line.split_once(' ')?.1),
            [
                "lp" | "luckperms",
                "user",
                player,
                "permission",
                verb,
                node,
                ref rest @ ..,
            ] => {
                let [node] = self.nodes.translate(node).try_into().ok()?;
                format!(
                    "lp user {player} permission {verb} {node} {}",
                    rest.join(" ")
                )
            }
            [
                "crates" | "crate" | "excellentcrates",
                "key",
                "give",
                player,
                key,
                ref rest @ ..,
            ] => {
                let id = self.crates_by_key.get(key)?;
                let count = rest.first().filter(|it| !it.starts_with('-'));
                format!(
                    "cratesadmin key give {player} {id} {}",
                    count.unwrap_or(&"1")
                )
            }
            [
                "cc" | "crazycrates" | "crates",
                "give",
                kind,
                name,
                count,
                player,
            ] => {
                let verb = if kind.starts_with('p') {
                    "give"
                } else {
                    "virtual"
                };
                format!("cratesadmin key {verb} {player} {} {count}", id_of(name))
            }
            _ => return None,
        })
    }
}

fn is_decorative(line: &str) -> bool {
    let line = line.to_lowercase();
    let inner = line
        .rsplit_once(" run ")
        .filter(|_| line.starts_with("execute "));
    let line = inner.map_or(line.as_str(), |(_, inner)| inner);
    let name = line.split(' ').next().and_then(|it| it.rsplit(':').next());
    let is_firework = name == Some("summon") && line.contains("firework");
    is_firework || DECORATIVE.split(' ').any(|known| Some(known) == name)
}

/// The game's `/title <player> <part> …`, which ours would show as it is written.
fn is_games_title(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    let parts = ["title", "subtitle", "actionbar", "times", "clear", "reset"];
    matches!(words[..], ["title", _, part, ..] if parts.contains(&part))
}

/// Such as `{RANK}` or `{{ rank.name }}`.
fn has_foreign_token(line: &str) -> bool {
    let is_name = |name: &str| {
        let is_allowed = |letter: char| letter.is_ascii_uppercase() || letter == '_';
        !name.is_empty() && name.chars().all(is_allowed)
    };
    let mut braced = line.split('{').skip(1).filter_map(|it| it.split_once('}'));
    braced.any(|(name, _)| is_name(name)) || line.contains("{{") || line.contains("{%")
}
