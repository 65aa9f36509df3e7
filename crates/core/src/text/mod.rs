//! Text with colours and placeholders. The owner's text is compiled into a [`Template`] at load.
//! What is filled into it is [`Styled`], which is never parsed, so a value stays text.

mod bilingual;
mod colour;
mod gradient;
mod markup;
mod measure;
mod stored;
mod styled;
mod tags;
mod template;

pub use self::colour::{Palette, blend, hue, parse_colour, rgb_of};
pub use self::styled::Styled;
pub use self::template::{Lines, Template, Tokens};

#[cfg(test)]
mod tests;
