//! Text with colours. The owner's text is parsed into [`Markup`], which has holes for values. What
//! comes of filling them is [`Styled`], which is never parsed again, so a value stays text.
//!
//! - `locale` names a language, and `plural` knows its rules.
//! - `colour` and `gradient` read and mix colours.
//! - `shared_list` makes finished text cheap to copy.
//! - `styled` is finished text. `wordings` lets it hold several languages at once, `measure` says
//!   how wide it is, and `stored` is its form in the database.
//! - `tokens` are the values of one message.
//! - `markup` is parsed text, which `parser` and `tags` make.

mod colour;
mod gradient;
mod locale;
mod markup;
mod measure;
mod parser;
mod plural;
mod shared_list;
mod stored;
mod styled;
mod tags;
mod tokens;
mod wordings;

pub use self::colour::{Palette, blend, hue, parse_colour, rgb_of};
pub use self::locale::Locale;
pub use self::markup::Markup;
pub use self::parser::{Syntax, parse, parse_placeholders, unsupported_tags};
pub use self::styled::Styled;
pub use self::tokens::Tokens;

#[cfg(test)]
mod tests;
