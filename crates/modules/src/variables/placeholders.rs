//! `%rungstone_var_…%`, `%rungstone_has_…%` and `%rungstone_text_…%`

use rungstone_core::prelude::*;
use rungstone_core::stats::counters;
use rungstone_core::stats::variables::Variable;

pub(super) fn all() -> [Placeholder; 3] {
    [
        of_variable(
            "var",
            "A variable's bare value; empty if it is not held",
            |variable, value| value.filter(|_| variable.has_value()).map(Styled::from),
        ),
        of_variable("has", "Whether it is held: true or false", |_, value| {
            Some(value.is_some().into())
        }),
        of_variable("text", "The text for its value", |variable, value| {
            variable.text(value?)
        }),
    ]
}

/// `show` is given the value if the variable is held. Where it gives `None`, the text is empty.
fn of_variable(
    kind: &str,
    description: &'static str,
    show: fn(&Variable, Option<i64>) -> Option<Styled>,
) -> Placeholder {
    let pattern = format!("rungstone_{kind}_<name>");
    Placeholder::of_anyone(pattern, description, move |world, player, name| {
        let variable = Variable::find(world, name)?;
        if !variable.declared.is_global && player.is_none() {
            return None;
        }
        let value = variable.value(world, player);
        Some(show(&variable, value).unwrap_or_default())
    })
    .with_ids(counters::names)
}
