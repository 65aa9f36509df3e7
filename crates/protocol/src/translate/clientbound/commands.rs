//! The command tree and completions.

use anyhow::Result;
use valence_protocol::VarInt;

use crate::translate::rewriter::Rewriter;
use crate::version::Clientbound::*;

/// The bits of a node's flags.
const LITERAL: u8 = 0x01;
const ARGUMENT: u8 = 0x02;
const REDIRECTS: u8 = 0x08;
const HAS_SUGGESTIONS: u8 = 0x10;

pub(super) fn suggestions(packet: &mut Rewriter) -> Result<()> {
    packet.start(CommandSuggestions)?;
    let _id_start_and_length = packet.copy::<[VarInt; 3]>()?;
    packet.list(|packet| {
        packet.copy::<&str>()?;
        packet.optional(Rewriter::text)
    })
}

pub(super) fn tree(packet: &mut Rewriter) -> Result<()> {
    packet.start(Commands)?;
    packet.list(node)?;
    let _root = packet.var_int()?;
    Ok(())
}

fn node(packet: &mut Rewriter) -> Result<()> {
    let flags = packet.copy::<u8>()?;
    let _children = packet.copy::<Vec<VarInt>>()?;
    if flags & REDIRECTS != 0 {
        packet.var_int()?;
    }
    if flags & (LITERAL | ARGUMENT) != 0 {
        let _name = packet.copy::<&str>()?;
    }
    if flags & ARGUMENT != 0 {
        parser(packet)?;
    }
    if flags & HAS_SUGGESTIONS != 0 {
        packet.copy::<&str>()?;
    }
    Ok(())
}

/// The numbers are the parsers' ids in 1.20.1. Their settings have not changed.
fn parser(packet: &mut Rewriter) -> Result<()> {
    match packet.id(&packet.version.original_ids.command_argument_type)? {
        // A float or an integer; a double or a long.
        1 | 3 => bounds(packet, 4),
        2 | 4 => bounds(packet, 8),
        // A string, an entity or a score holder.
        5 | 6 | 29 => packet.copy_bytes(1),
        // A time.
        40 => packet.copy_bytes(size_of::<i32>()),
        // Something from a registry.
        41..=44 => packet.copy::<&str>().map(drop),
        _ => Ok(()),
    }
}

/// A bit each says whether there is a least and a most.
fn bounds(packet: &mut Rewriter, bytes_each: usize) -> Result<()> {
    let count = packet.copy::<u8>()?.count_ones() as usize;
    packet.copy_bytes(count * bytes_each)
}
