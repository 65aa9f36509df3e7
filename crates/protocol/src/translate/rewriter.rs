//! Reads one packet and writes its translation, field by field.

use anyhow::Result;
use valence_protocol::{Decode, Encode, ItemStack, VarInt};

use super::client_state::{ClientState, swap_entity_id};
use super::item::write_item;
use super::mappings::Mappings;
use super::text::text_to_nbt;
use crate::version::{Change, Clientbound, IdMap, Version};
use crate::wire::{Packets, Reader};

/// Translates the packet that the rewriter reads. It may write any number of packets.
pub(super) type Translation = fn(&mut Rewriter) -> Result<()>;

pub(super) const BLOCK_POSITION_BYTES: usize = 8;
pub(super) const POSITION_BYTES: usize = 24;
pub(super) const UUID_BYTES: usize = 16;

/// A method that is named after a kind of field reads one, writes its translation, and gives the
/// value that it read.
pub(super) struct Rewriter<'a> {
    pub(super) from: Reader<'a>,
    pub(super) to: &'a mut Packets,
    pub(super) version: &'a Version,
    pub(super) mappings: &'a Mappings,
    pub(super) client: &'a mut ClientState,
}

impl<'a> Rewriter<'a> {
    pub(super) fn has(&self, change: Change) -> bool {
        self.version.has(change)
    }

    pub(super) fn start(&mut self, packet: Clientbound) -> Result<()> {
        self.to.start(self.version.clientbound_id(packet)?)
    }

    /// For a packet of which only the id has changed.
    pub(super) fn unchanged(&mut self, packet: Clientbound) -> Result<()> {
        self.start(packet)?;
        self.copy_rest()
    }

    pub(super) fn copy<T: Decode<'a> + Encode>(&mut self) -> Result<T> {
        let value = self.from.read()?;
        self.to.write(&value)?;
        Ok(value)
    }

    pub(super) fn copy_bytes(&mut self, count: usize) -> Result<()> {
        self.to.bytes(self.from.bytes(count)?);
        Ok(())
    }

    pub(super) fn copy_rest(&mut self) -> Result<()> {
        self.to.bytes(self.from.rest());
        Ok(())
    }

    pub(super) fn var_int(&mut self) -> Result<i32> {
        Ok(self.copy::<VarInt>()?.0)
    }

    pub(super) fn byte_as_var_int(&mut self) -> Result<i32> {
        let value = self.from.read::<u8>()?.into();
        self.to.var_int(value)?;
        Ok(value)
    }

    pub(super) fn list<T>(&mut self, mut each: impl FnMut(&mut Self) -> Result<T>) -> Result<()> {
        for _ in 0..self.var_int()? {
            each(self)?;
        }
        Ok(())
    }

    pub(super) fn optional<T>(&mut self, value: impl FnOnce(&mut Self) -> Result<T>) -> Result<()> {
        if self.copy::<bool>()? {
            value(self)?;
        }
        Ok(())
    }

    pub(super) fn id(&mut self, ids: &IdMap) -> Result<i32> {
        let original = self.from.var_int()?;
        self.to.var_int(ids.get(original)?)?;
        Ok(original)
    }

    pub(super) fn block_state(&mut self) -> Result<i32> {
        self.id(&self.version.original_states)
    }

    pub(super) fn entity(&mut self) -> Result<i32> {
        let id = self.from.var_int()?;
        self.to.var_int(swap_entity_id(id))?;
        Ok(id)
    }

    pub(super) fn text(&mut self) -> Result<()> {
        let json = self.from.read()?;
        self.write_text(json)
    }

    pub(super) fn write_text(&mut self, json: &str) -> Result<()> {
        self.to.nbt(&text_to_nbt(json, self.version))
    }

    pub(super) fn item(&mut self) -> Result<Option<ItemStack>> {
        let stack = self.from.read::<Option<ItemStack>>()?;
        write_item(stack.as_ref(), self.mappings, self.to)?;
        Ok(stack)
    }
}
