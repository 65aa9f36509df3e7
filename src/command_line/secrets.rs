//! Settings that a host may keep out of `server.yml`. The environment wins over the file.

use rungstone_core::config::Field;

/// The variable `RUNGSTONE_<name>`, unless it is empty.
pub(super) fn from_environment(name: &str) -> Option<String> {
    let value = std::env::var(format!("RUNGSTONE_{name}")).ok();
    value.filter(|value| !value.is_empty())
}

pub(super) fn read(field: &Field, name: &str) -> String {
    let written = field.or_default();
    from_environment(name).unwrap_or(written)
}
