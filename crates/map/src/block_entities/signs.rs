//! Signs, in their three saved forms.

use rungstone_model::minecraft::{Compound, Fields, List, Tag, dye_number};

use super::text;

const LINES: usize = 4;
const FRONT: &str = "front_text";
const BACK: &str = "back_text";
/// The first data version, in the snapshots of 1.21.5, whose lines are not JSON.
const NBT_LINES: i32 = 4290;

pub(super) fn sign(saved: &Compound, version: i32) -> Compound {
    let mut sign = Compound::new();
    let front = match saved.compound(FRONT) {
        Some(front) => saved_side(front, version),
        None => only_side(saved),
    };
    sign.insert(FRONT, front);
    if let Some(back) = saved.compound(BACK) {
        sign.insert(BACK, saved_side(back, version));
    }
    sign
}

/// Puts a player's words on one side of a sign. They stay plain text, whatever they look like.
pub fn write_on_sign(sign: &mut Compound, is_front: bool, lines: &[String; LINES]) {
    let lines = lines.iter().map(|words| text::from_words(words));
    let key = if is_front { FRONT } else { BACK };
    sign.insert(key, side(lines, None, false));
}

/// Before 1.20 a sign had one side.
fn only_side(saved: &Compound) -> Compound {
    let line = |key| text::from_json(saved.string(key).unwrap_or_default());
    let lines = ["Text1", "Text2", "Text3", "Text4"].into_iter().map(line);
    side(lines, saved.string("Color"), saved.is_set("GlowingText"))
}

fn saved_side(saved: &Compound, version: i32) -> Compound {
    let messages = match saved.get("messages") {
        Some(Tag::List(messages)) => text::items(messages),
        _ => Vec::new(),
    };
    let lines = messages.iter().map(|message| match message {
        Tag::String(json) if version < NBT_LINES => text::from_json(json),
        component => text::from_nbt(component),
    });
    side(
        lines,
        saved.string("color"),
        saved.is_set("has_glowing_text"),
    )
}

fn side(lines: impl Iterator<Item = String>, dye: Option<&str>, glows: bool) -> Compound {
    let blanks = std::iter::repeat_with(|| text::from_words(""));
    let lines = lines.chain(blanks).take(LINES).collect();
    let dye = dye.filter(|dye| dye_number(dye).is_some());

    let mut side = Compound::new();
    side.insert("messages", List::String(lines));
    side.insert("color", dye.unwrap_or("black"));
    side.insert("has_glowing_text", glows);
    side
}
