//! Objectives, scores and teams.

use anyhow::{Context, Result};
use valence_protocol::VarInt;

use crate::translate::rewriter::Rewriter;
use crate::version::Change;
use crate::version::Clientbound::*;

/// The objective whose scores only put its lines in order. A client that can hide them does.
pub const SCORELESS_OBJECTIVE: &str = "rungstone";

/// What is done to an objective or a team.
const CREATE: u8 = 0;
const UPDATE: u8 = 2;
const REMOVE_SCORE: i32 = 1;
const BLANK_NUMBERS: VarInt = VarInt(0);
/// In the order of the numbers that have replaced them.
const VISIBILITIES: [&str; 4] = ["always", "never", "hideForOtherTeams", "hideForOwnTeam"];
const COLLISION_RULES: [&str; 4] = ["always", "never", "pushOtherTeams", "pushOwnTeam"];
/// A team's number for a style such as bold comes after those for colours.
const COLOURS: i32 = 16;

pub(super) fn objective(packet: &mut Rewriter) -> Result<()> {
    packet.start(SetObjective)?;
    let name = packet.copy::<&str>()?;
    if let CREATE | UPDATE = packet.copy::<u8>()? {
        packet.text()?;
        let _hearts_or_numbers = packet.var_int()?;
        packet
            .to
            .write((name == SCORELESS_OBJECTIVE).then_some(BLANK_NUMBERS))?;
    }
    Ok(())
}

pub(super) fn score(packet: &mut Rewriter) -> Result<()> {
    let (holder, VarInt(action), objective) = packet.from.read::<(&str, VarInt, &str)>()?;
    if action == REMOVE_SCORE {
        // With no objective, the holder is removed from all.
        packet.start(ResetScore)?;
        return packet
            .to
            .write((holder, Some(objective).filter(|name| !name.is_empty())));
    }
    packet.start(SetScore)?;
    packet.to.write((holder, objective))?;
    let _score = packet.var_int()?;
    let no_text_or_format = [false; 2];
    packet.to.write(no_text_or_format)
}

pub(super) fn team(packet: &mut Rewriter) -> Result<()> {
    packet.start(SetPlayerTeam)?;
    let _name = packet.copy::<&str>()?;
    if let CREATE | UPDATE = packet.copy::<u8>()? {
        team_settings(packet)?;
    }
    packet.copy_rest()
}

fn team_settings(packet: &mut Rewriter) -> Result<()> {
    let (title, flags, visibility, collision) = packet.from.read::<(&str, u8, &str, &str)>()?;
    let (colour, prefix, suffix) = packet.from.read::<(VarInt, &str, &str)>()?;
    let rules = [
        number_of(visibility, VISIBILITIES)?,
        number_of(collision, COLLISION_RULES)?,
    ];
    packet.write_text(title)?;
    if packet.has(Change::TeamColourLast) {
        packet.write_text(prefix)?;
        packet.write_text(suffix)?;
        packet.to.write((
            rules,
            Some(colour).filter(|colour| colour.0 < COLOURS),
            flags,
        ))
    } else {
        packet.to.write((flags, rules, colour))?;
        packet.write_text(prefix)?;
        packet.write_text(suffix)
    }
}

fn number_of(rule: &str, rules: [&str; 4]) -> Result<VarInt> {
    let number = rules.iter().position(|&known| known == rule);
    Ok(VarInt(
        number.with_context(|| format!("a team has no rule `{rule}`"))? as i32,
    ))
}
