//! Comparisons such as `%vault_eco_balance% >= 100 && %player_y% < 60`.

use std::cmp::Ordering;

use bevy_ecs::world::World;

use crate::config::{Field, Read, Severity};
use crate::model::number;
use crate::state::player::Player;
use crate::text::{Template, Tokens, placeholders};

/// Two-letter signs come first, so that `>=` is not read as `>`.
const OPERATORS: [(&str, Operator); 7] = [
    (">=", Operator::Order(Ordering::is_ge)),
    ("<=", Operator::Order(Ordering::is_le)),
    ("==", Operator::Equal(true)),
    ("!=", Operator::Equal(false)),
    (">", Operator::Order(Ordering::is_gt)),
    ("<", Operator::Order(Ordering::is_lt)),
    (" contains ", Operator::Contains),
];

/// Holds if every comparison of any one group does: `&&` binds before `||`.
#[derive(Clone, Debug)]
pub struct Condition(Vec<Vec<(Template, Operator, Template)>>);

#[derive(Clone, Copy, Debug)]
enum Operator {
    Order(fn(Ordering) -> bool),
    Equal(bool),
    Contains,
}

impl Condition {
    pub fn parse(text: &str) -> Result<Self, String> {
        let group = |text| split(text, "&&").into_iter().map(comparison).collect();
        split(text, "||")
            .into_iter()
            .map(group)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// Whether it is true. A comparison whose placeholder has no answer is false.
    pub fn holds(&self, world: &World, player: Option<Player>, tokens: &Tokens) -> bool {
        let side = |template: &Template| template.resolve(world, player, tokens);
        let is_true = |(left, operator, right): &(Template, Operator, Template)| {
            side(left)
                .zip(side(right))
                .is_some_and(|(left, right)| operator.holds(&left, &right))
        };
        self.0.iter().any(|group| group.iter().all(is_true))
    }

    /// Warns of a placeholder that nothing answers, since the comparison could never hold.
    pub fn check_placeholders(&self, field: &Field) {
        let sides = self
            .0
            .iter()
            .flatten()
            .flat_map(|(left, _, right)| [left, right]);
        let names: Vec<_> = sides.flat_map(Template::holes).map(str::to_owned).collect();
        field.check_later(move |world| {
            let is_lost =
                |name: &&String| *name != "player" && !placeholders::is_known(world, name);
            names.iter().find(is_lost).map_or(Ok(()), |name| {
                Err((
                    Severity::Warning,
                    format!("nothing answers `%{name}%`, so this is false"),
                ))
            })
        });
    }
}

impl Read for Condition {
    fn read(field: &Field) -> Option<Self> {
        field.parse(Self::parse)
    }
}

impl Operator {
    fn holds(self, left: &str, right: &str) -> bool {
        let numbers = number::signed(left).ok().zip(number::signed(right).ok());
        let order = numbers.map(|(left, right)| left.cmp(&right));
        match self {
            Self::Order(accepts) => order.is_some_and(accepts),
            Self::Equal(wanted) => order.map_or(left == right, Ordering::is_eq) == wanted,
            Self::Contains => left.contains(right),
        }
    }
}

fn comparison(text: &str) -> Result<(Template, Operator, Template), String> {
    let text = text.trim();
    let Some((left, operator, right)) = find_operator(text) else {
        return Err(format!(
            "`{text}` compares nothing; use >=, <=, >, <, ==, != or contains"
        ));
    };
    let side = |side: &str| match side.trim() {
        "" => Err(format!("`{text}` lacks a side; write \"\" for empty text")),
        side if find_operator(side).is_some() || side.trim_matches('=') != side => Err(format!(
            "`{text}` has more than one operator; join comparisons with && or ||"
        )),
        side => Ok(Template::plain(unquoted(side))),
    };
    let left = side(left)?;
    let right = side(right)?;
    let is_word = |side: &Template| {
        side.holes().next().is_none() && number::signed(&side.fixed().plain()).is_err()
    };
    if matches!(operator, Operator::Order(_)) && (is_word(&left) || is_word(&right)) {
        return Err(format!(
            "`{text}` puts in order something that is not a number"
        ));
    }
    Ok((left, operator, right))
}

fn find_operator(text: &str) -> Option<(&str, Operator, &str)> {
    OPERATORS.iter().find_map(|&(sign, operator)| {
        let left = *split(text, sign).first()?;
        Some((left, operator, text.get(left.len() + sign.len()..)?))
    })
}

fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

/// Splits at each `separator` that is not inside quotes.
fn split<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut quote = None;
    let mut last = ' ';
    for (at, letter) in text.char_indices() {
        match quote {
            Some(open) if letter == open => quote = None,
            None if "\"'".contains(letter) && !last.is_alphanumeric() => quote = Some(letter),
            None if at >= start && text[at..].starts_with(separator) => {
                parts.push(&text[start..at]);
                start = at + separator.len();
            }
            _ => {}
        }
        last = letter;
    }
    parts.push(&text[start..]);
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::placeholders::Placeholders;

    fn holds(text: &str) -> bool {
        let mut world = World::new();
        world.init_resource::<Placeholders>();
        let tokens = Tokens::new().with("ten", 10).with("typed", "x || 1 == 1");
        Condition::parse(text).unwrap().holds(&world, None, &tokens)
    }

    #[test]
    fn numbers_compare_as_numbers_and_the_rest_as_text() {
        for text in [
            "%ten% > 9",
            "%ten%==10.0",
            "%ten% <= 10",
            "a != b",
            "carrot contains rot",
        ] {
            assert!(holds(text), "{text}");
        }
        assert!(!holds("%ten% < 9"));
        assert!(holds("'a && b' == \"a && b\""));
    }

    #[test]
    fn and_binds_before_or() {
        assert!(holds("1 == 1 || 1 == 2 && 1 == 3"));
        assert!(!holds("1 == 2 || 1 == 1 && 1 == 3"));
    }

    #[test]
    fn a_side_that_does_not_resolve_is_false_either_way() {
        assert!(!holds("%no_such% == 1"));
        assert!(!holds("%no_such% != 1"));
    }

    #[test]
    fn a_value_cannot_add_a_comparison() {
        assert!(!holds("%typed% == y"));
    }

    #[test]
    fn a_slip_is_an_error() {
        for text in [
            "%ten%",
            "%ten% = 1",
            "%ten% => 1",
            "%ten% >",
            "1 < 2 < 3",
            "%ten% > 1,5",
        ] {
            assert!(Condition::parse(text).is_err(), "{text}");
        }
    }
}
