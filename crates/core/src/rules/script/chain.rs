//! A chain of tokens, and how it is read from a file or a command.

use std::sync::Arc;

use bevy_ecs::world::World;

use super::fault::Fault;
use super::token::Token;
use crate::config::{Field, Kind, Lock, Read, Severity};
use crate::goods::total_cost::TotalCost;
use crate::runtime::manifest::Manifest;
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};
use crate::text::{Template, Tokens, translations};

/// Tokens that run in order, for one player.
#[derive(Clone, Debug, Default)]
pub struct Chain {
    pub(super) tokens: Vec<Arc<Token>>,
    /// A token was left out, because the module with its verb is off.
    pub(super) is_broken: bool,
    pub(super) lock: Lock,
}

impl Chain {
    /// For declaring a key that holds one. Without quotes, YAML takes `- SAY: Hello` for a map.
    pub const KIND: Kind = Kind::List(&Kind::Any);

    /// Tokens with `;` between them. Also gives the warnings of what cannot be drawn.
    pub fn parse(world: &World, line: &str) -> Result<(Self, Vec<Notice>), Notice> {
        let mut chain = Self::default();
        let mut warnings = Vec::new();
        for written in line
            .split(';')
            .map(str::trim)
            .filter(|part| !part.is_empty())
        {
            let token = Token::parse(world, written)
                .map_err(|cause| blame_token(world, written, &cause))?;
            match token.check(world) {
                Ok(()) => {}
                Err(Fault::Undrawn(cause)) => warnings.push(blame_token(world, written, &cause)),
                Err(Fault::Wrong(cause) | Fault::Dangling(cause)) => {
                    return Err(blame_token(world, written, &cause));
                }
            }
            chain.tokens.push(Arc::new(token));
        }
        Ok((chain, warnings))
    }

    /// Whether it has nothing to do.
    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty() && !self.is_broken
    }

    /// Whether a token of its own has an effect that lasts.
    pub(crate) fn moves_value(&self) -> bool {
        self.tokens.iter().any(|token| token.verb.lasts)
    }

    /// Refuses if the player cannot meet the charges that come before all else that lasts.
    pub(crate) fn check_charges(
        &self,
        world: &World,
        player: Player,
        tokens: &Tokens,
        total: &mut TotalCost,
    ) -> Result<(), Notice> {
        for token in self.tokens.iter().filter(|token| token.verb.lasts) {
            let Some(can_charge) = token.verb.can_charge else {
                break;
            };
            let fill =
                |template: &Template| Some(template.render(world, Some(player), tokens).plain());
            can_charge(world, player, &token.bind(world, fill)?, total)?;
        }
        Ok(())
    }

    fn has_take_for_a_price(&self, world: &World) -> bool {
        let rest = self
            .tokens
            .iter()
            .skip_while(|token| !token.is_take_command(world));
        rest.filter(|token| !token.is_take_command(world))
            .any(|token| token.verb.changes)
    }
}

/// Puts the token as it was written in front of the cause.
pub(super) fn blame_token(world: &World, written: &str, cause: &Notice) -> Notice {
    notice("core.script.fault")
        .with("token", written)
        .with("cause", cause.bare(world))
}

impl Read for Chain {
    fn read(field: &Field) -> Option<Self> {
        let mut chain = Self {
            lock: field.lock(),
            ..Self::default()
        };
        for item in field.list() {
            let Some(written) = written(&item) else {
                continue;
            };
            let token = Token::parse(item.world(), &written).map(Arc::new);
            if let Some(text) = token.as_ref().ok().and_then(|token| token.shown_text()) {
                translations::note_use(item.world(), text);
            }
            chain.is_broken |= token.is_err();
            chain.tokens.extend(token.clone());
            item.check_later(move |world| judge(world, &written, &token));
        }
        let checked = chain.clone();
        field.check_later(move |world| {
            let cause = "a command that takes stops at 0, and the chain goes on; to charge a \
                price, write `MONEY:-100` or `TAKEITEM`, which end it";
            match checked.has_take_for_a_price(world) {
                true => Err((Severity::Warning, cause.to_owned())),
                false => Ok(()),
            }
        });
        Some(chain)
    }
}

/// Without quotes, YAML takes `- SAY: Hello` and `- SAY:Look: a door` for maps of one entry.
fn written(item: &Field) -> Option<String> {
    if !item.is_section() {
        return item.needed().text().map(str::to_owned);
    }
    let entries = item.entries();
    let [(start, rest)] = entries.as_slice() else {
        item.error("expected one token a line, each after a `- `");
        return None;
    };
    Some(format!("{start}: {}", rest.text().unwrap_or_default()))
}

fn judge(
    world: &World,
    written: &str,
    token: &Result<Arc<Token>, Notice>,
) -> Result<(), (Severity, String)> {
    let fault = match token {
        Ok(token) => token.check(world),
        Err(cause) if world.resource::<Manifest>().is_on("scripts") => Err(cause.clone().into()),
        Err(_) => Err(Fault::Dangling(notice("core.script.off"))),
    };
    let say = |cause| {
        blame_token(world, written, &cause)
            .bare(world)
            .plain()
            .replace('\n', " ")
    };
    fault.map_err(|fault| match fault {
        Fault::Wrong(cause) => (Severity::Error, say(cause)),
        Fault::Undrawn(cause) => (Severity::Warning, say(cause)),
        Fault::Dangling(cause) => (
            Severity::Warning,
            say(cause) + " Until then its chain cannot start.",
        ),
    })
}
