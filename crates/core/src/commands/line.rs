//! A command written in a file. It is cut into words at load, so a value filled in later stays one
//! argument whatever it holds.

use std::sync::Arc;

use bevy_ecs::world::World;

use super::call::{Call, Outcome, Sender};
use super::dispatch::run_on_targets;
use super::form::{Form, Part};
use super::select::{bind, joined, select, split};
use crate::access::visibility;
use crate::config::Severity;
use crate::goods::total_cost::TotalCost;
use crate::runtime::manifest::is_later_command;
use crate::saving::PlayerRef;
use crate::state::player::{self, Player};
use crate::text::messages::{Notice, notice};
use crate::text::{Styled, Template, Tokens, placeholders};

/// These mean the acting player, even if another has since taken their name.
const ACTOR: [&str; 3] = ["%player%", "%player_name%", "%player_uuid%"];

/// The token that holds what a player typed after one of the owner's commands.
pub const TYPED_WORDS: &str = "args";

/// The tokens that every reward has.
const EVERYWHERE: [&str; 3] = ["player", "money", "money_formatted"];

/// A command from a file, which runs as the console or as the player.
#[derive(Clone, Debug)]
pub struct CommandLine {
    source: String,
    /// Each with where it starts in `source`.
    words: Vec<(usize, Template)>,
    runs_as_player: bool,
    /// The tokens that it will be given, where they are known at load.
    tokens: Option<&'static [&'static str]>,
}

impl CommandLine {
    pub fn new(text: &str, runs_as_player: bool, tokens: Option<&'static [&'static str]>) -> Self {
        let source = text.trim().trim_start_matches('/').to_owned();
        let words = split(&source)
            .into_iter()
            .map(|(at, word)| (at, Template::plain(word)));
        Self {
            words: words.collect(),
            source,
            runs_as_player,
            tokens,
        }
    }

    /// Whether the line could run, as far as can be told without a player. What names nothing
    /// known is a warning; a malformed value is an error.
    pub fn check(&self, world: &World) -> Result<(), (Severity, Notice)> {
        self.find_mistake(world).map_err(|(severity, cause)| {
            // An earlier version knew no such command, and loaded the line with a warning.
            let form = select(world, Sender::Console, &self.written_words());
            match form.is_ok_and(|form| is_later_command(form.name())) {
                true => (Severity::Warning, cause),
                false => (severity, cause),
            }
        })
    }

    fn find_mistake(&self, world: &World) -> Result<(), (Severity, Notice)> {
        let words = self.written_words();
        let form =
            select(world, Sender::Console, &words).map_err(|cause| (Severity::Warning, cause))?;
        let is_filled = |name: &&str| {
            let is_token = |tokens: &[&str]| tokens.contains(name) || EVERYWHERE.contains(name);
            self.tokens.is_none_or(is_token) || placeholders::is_known(world, name)
        };
        if let Some(name) = self
            .words
            .iter()
            .flat_map(|(_, word)| word.holes())
            .find(|name| !is_filled(name))
        {
            return Err((
                Severity::Warning,
                notice("core.reward.unfilled").with("token", format!("%{name}%")),
            ));
        }
        if let Some(name) = target_word(&form, &words).filter(|word| !word.contains('%')) {
            check_name(name).map_err(|cause| (Severity::Warning, cause))?;
        }
        let mut is_whole = true;
        for (index, part) in form.parts.iter().enumerate().take(words.len()) {
            let Part::Slot {
                name, takes_rest, ..
            } = *part
            else {
                continue;
            };
            let Some(arg) = form.arg_of(name) else {
                continue;
            };
            let end = if takes_rest { words.len() } else { index + 1 };
            let has_hole = |(_, word): &(usize, Template)| word.holes().next().is_some();
            if !(takes_rest && form.is_verbatim) && self.words[index..end].iter().any(has_hole) {
                is_whole = false;
            } else if let Err(cause) = arg.parse(world, &words[index..end].join(" ")) {
                let is_warning = arg.is_reference() || cause.lasts_until_fixed();
                let severity = if is_warning {
                    Severity::Warning
                } else {
                    Severity::Error
                };
                return Err((severity, cause));
            }
        }
        if is_whole {
            let bound = bind(world, Sender::Console, &form, &words, |at| {
                joined(&words, at)
            });
            bound.map_err(|cause| match cause.lasts_until_fixed() {
                true => (Severity::Warning, cause),
                false => (Severity::Error, cause),
            })?;
        }
        Ok(())
    }

    pub fn run(&self, world: &mut World, actor: Player, tokens: &Tokens, reason: &str) {
        match self.try_run(world, self.sender(actor), tokens, reason) {
            Ok(()) => {}
            Err(refusal) if self.runs_as_player => refusal.refuse(world, actor),
            Err(refusal) => {
                let name = actor.name(world);
                let cause = refusal.bare(world).plain();
                tracing::warn!("{reason}: `{}` failed for {name}: {cause}", self.source);
            }
        }
    }

    /// Its words with their placeholders unfilled.
    fn written_words(&self) -> Vec<&str> {
        split(&self.source)
            .into_iter()
            .map(|(_, word)| word)
            .collect()
    }

    fn form(&self, world: &World) -> Option<Arc<Form>> {
        let words = self.written_words();
        select(world, Sender::Console, &words)
            .ok()
            .filter(|_| !self.runs_as_player)
    }

    /// Whether it changes what is stored, with the console's rights.
    pub(crate) fn moves_value(&self, world: &World) -> bool {
        self.form(world).is_some_and(|form| form.is_stored)
    }

    /// Whether it takes money, keys or items without minding that there are too few.
    pub(crate) fn is_take(&self, world: &World) -> bool {
        self.form(world)
            .is_some_and(|form| form.can_take_all.is_some())
    }

    /// Whether it runs as the player, and may be refused for what they lack, as `/pay` may.
    pub(crate) fn may_be_refused(&self, world: &World) -> bool {
        let words = self.written_words();
        self.runs_as_player
            && select(world, Sender::Console, &words).is_ok_and(|form| form.is_stored)
    }

    /// Refuses if it could not even start for this player.
    pub(crate) fn check_for(&self, world: &World, actor: Player, tokens: &Tokens) -> Outcome {
        let (_, call, _) = self.prepare(world, self.sender(actor), tokens)?;
        let name = call.text("player");
        if call.target.is_some() || name.is_empty() {
            return Ok(());
        }
        // A name that the player typed may be nobody's, which only the store could tell.
        let typed = tokens
            .get(TYPED_WORDS)
            .map(Styled::plain)
            .unwrap_or_default();
        let named = player::find_online(world, &PlayerRef::from(name));
        if typed.split_whitespace().any(|word| word == name)
            && !named.is_some_and(|named| visibility::can_see(world, Some(actor), named))
        {
            return Err(notice("core.player.offline").with("name", name));
        }
        check_name(name)
    }

    /// Refuses if it would take less from the actor than it names.
    pub(crate) fn check_take(
        &self,
        world: &World,
        actor: Player,
        tokens: &Tokens,
        total: &mut TotalCost,
    ) -> Outcome {
        let Some(can_take_all) = self.form(world).and_then(|form| form.can_take_all) else {
            return Ok(());
        };
        let (_, call, _) = self.prepare(world, Sender::Script(Some(actor)), tokens)?;
        if call.target == Some(actor) {
            can_take_all(world, &call, total)
        } else {
            Ok(())
        }
    }

    fn sender(&self, actor: Player) -> Sender {
        if self.runs_as_player {
            Sender::Player(actor)
        } else {
            Sender::Script(Some(actor))
        }
    }

    fn try_run(&self, world: &mut World, sender: Sender, tokens: &Tokens, reason: &str) -> Outcome {
        let (form, mut call, words) = self.prepare(world, sender, tokens)?;
        reason.clone_into(&mut call.reason);
        run_on_targets(
            world,
            &form,
            call,
            &words.iter().map(String::as_str).collect::<Vec<_>>(),
        )
    }

    /// Fills it in and reads its arguments. Also gives its words as they then are.
    fn prepare(
        &self,
        world: &World,
        sender: Sender,
        tokens: &Tokens,
    ) -> Result<(Arc<Form>, Call, Vec<String>), Notice> {
        let actor = sender.player();
        let fill = |(_, word): &(usize, Template)| word.render(world, actor, tokens).plain();
        // The form is chosen before anything is filled in, so that no value can choose another.
        let written = self.written_words();
        let form = select(world, sender, &written)?;
        let filled_up_to = if form.is_verbatim {
            form.parts.len() - 1
        } else {
            written.len()
        };
        let filled: Vec<_> = self.words.iter().take(filled_up_to).map(fill).collect();
        let unfilled = written.iter().copied().skip(filled_up_to);
        let words: Vec<_> = filled.iter().map(String::as_str).chain(unfilled).collect();
        let rest = |index: usize| {
            let message = Template::new(&self.source[self.words[index].0..], world);
            (
                words[index..].join(" "),
                message.render(world, actor, tokens),
            )
        };
        let mut call = bind(world, sender, &form, &words, rest)?;
        call.tokens = tokens.clone();
        if let Some(word) = target_word(&form, &written) {
            let name = call.text("player");
            if ACTOR.iter().any(|actor| actor.eq_ignore_ascii_case(word)) {
                call.target = actor;
            } else if name != word && (name.is_empty() || name.starts_with('@')) {
                // A value names one player, and is never a selector.
                return Err(notice("core.player.unknown").with("name", name));
            }
        }
        Ok((form, call, words.into_iter().map(str::to_owned).collect()))
    }
}

fn target_word<'a>(form: &Form, words: &[&'a str]) -> Option<&'a str> {
    let is_target = |part: &Part| matches!(part, Part::Slot { name: "player", .. });
    words.get(form.parts.iter().position(is_target)?).copied()
}

/// Catches another plugin's way of naming the player, such as `{player}`.
fn check_name(name: &str) -> Outcome {
    let is_someone = name.starts_with('@')
        || player::is_valid_name(name)
        || matches!(PlayerRef::from(name), PlayerRef::Uuid(_));
    if is_someone {
        Ok(())
    } else {
        Err(notice("core.reward.no-player")
            .with("name", name)
            .with("meant", ACTOR[0]))
    }
}
