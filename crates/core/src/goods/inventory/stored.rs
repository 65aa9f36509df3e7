//! Items as the database keeps them: by name, so that they outlive this version's numbers.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use super::item::Slot;
use crate::model::minecraft::{Compound, ItemKind, ItemStack};

/// A stack as it is written in JSON. Its shape is part of the database format.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredStack {
    item: String,
    pub count: i64,
    /// Binary NBT in Base64.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    nbt: Option<String>,
}

impl From<&ItemStack> for StoredStack {
    fn from(stack: &ItemStack) -> Self {
        let encode = |nbt: &Compound| {
            let mut bytes = Vec::new();
            nbt.to_binary(&mut bytes, "")
                .ok()
                .map(|()| BASE64.encode(bytes))
        };
        Self {
            item: stack.item.to_str().to_owned(),
            count: stack.count().into(),
            nbt: stack.nbt.as_ref().and_then(encode),
        }
    }
}

impl StoredStack {
    /// Turns it back into a stack, or says why it cannot be read.
    pub fn stack(&self) -> Result<ItemStack, String> {
        let kind =
            ItemKind::from_str(&self.item).ok_or_else(|| format!("no item `{}`", self.item))?;
        let decode = |text: &String| {
            let bytes = BASE64.decode(text).map_err(|error| error.to_string())?;
            let (nbt, _) =
                Compound::from_binary(&mut bytes.as_slice()).map_err(|error| error.to_string())?;
            Ok::<_, String>(nbt)
        };
        let count = self.count.try_into().unwrap_or(u8::MAX);
        Ok(ItemStack::new(
            kind,
            count,
            self.nbt.as_ref().map(decode).transpose()?,
        ))
    }
}

pub(super) fn write_slots(slots: &[Slot]) -> String {
    let filled = slots
        .iter()
        .enumerate()
        .filter_map(|(at, slot)| Some((at, slot.as_ref()?.into())));
    serde_json::to_string(&filled.collect::<Vec<(usize, StoredStack)>>()).unwrap_or_default()
}

/// `None` is a holder that was never saved.
pub(super) fn read_slots(text: Option<&str>, count: usize) -> Result<Vec<Slot>, String> {
    let filled: Vec<(usize, StoredStack)> =
        serde_json::from_str(text.unwrap_or("[]")).map_err(|error| error.to_string())?;
    let mut slots = vec![None; count];
    for (at, stored) in filled {
        *slots.get_mut(at).ok_or_else(|| format!("no slot {at}"))? = Some(stored.stack()?);
    }
    Ok(slots)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::goods::inventory::item::{one, set_mark};

    #[test]
    fn the_stored_form_stays_readable() {
        let mut key = one(ItemKind::TripwireHook);
        set_mark(&mut key, "key", "é");
        let slots = vec![None, Some(one(ItemKind::Wheat).with_count(3)), Some(key)];
        let text = concat!(
            r#"[[1,{"item":"wheat","count":3}],[2,{"item":"tripwire_hook","count":1,"#,
            r#""nbt":"CgAACgAJcnVuZ3N0b25lCAADa2V5AALDqQAA"}]]"#
        );
        assert_eq!(write_slots(&slots), text);
        assert_eq!(read_slots(Some(text), 3), Ok(slots));
    }

    #[test]
    fn what_cannot_be_read_is_an_error_and_never_empty() {
        for text in [
            "",
            "[[0,{\"item\":\"nothing\",\"count\":1}]]",
            "[[9,{\"item\":\"dirt\",\"count\":1}]]",
        ] {
            assert!(read_slots(Some(text), 3).is_err(), "{text}");
        }
    }
}
