//! The kinds of thing in a room that have an id.

/// Says where in a room an id is looked for.
#[derive(Clone, Copy)]
pub(crate) enum PartKind {
    Walkable,
    Region,
    Light,
    Effect,
    Door,
    /// A hotspot that is text, an item or a block.
    Prop,
    Character,
    /// A prop or a character.
    Actor,
    /// An actor or a door.
    Clickable,
}
