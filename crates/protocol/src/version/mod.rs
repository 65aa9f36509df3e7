//! The client versions that can join. All that is known of one comes from its file in `versions/`,
//! by way of the table that `scripts/tables` makes of it.

mod change;
mod packets;
mod table;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub(crate) use self::change::Change;
pub(crate) use self::packets::{Clientbound, Serverbound};
pub(crate) use self::table::{IdMap, Version};

/// The protocol that Valence speaks, which needs no translation.
pub(crate) const NATIVE_PROTOCOL: i32 = 763;
pub(crate) const NATIVE_RELEASE: &str = "1.20.1";

static TABLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tables");

/// Oldest first.
pub(crate) static VERSIONS: LazyLock<Vec<Version>> = LazyLock::new(|| {
    let tables = TABLES
        .files()
        .filter(|file| file.path().extension() == Some("json".as_ref()));
    let mut versions: Vec<_> = tables.map(read).collect();
    versions.sort_by_key(|version| version.protocol);
    versions
});

#[expect(
    clippy::expect_used,
    reason = "the tables are part of the program, and tests read each"
)]
fn read(table: &include_dir::File) -> Version {
    let registry_data = TABLES.get_file(table.path().with_extension("nbt.gz"));
    Version::parse(
        table.contents(),
        registry_data.map(include_dir::File::contents),
    )
    .expect("a generated table is valid")
}

pub(crate) fn is_supported(protocol: i32) -> bool {
    protocol == NATIVE_PROTOCOL || VERSIONS.iter().any(|version| version.protocol == protocol)
}

/// The releases to join with, oldest first: `1.20.1, 1.21.11, 26.1, …`.
pub fn supported_releases() -> String {
    let newer = VERSIONS.iter().map(Version::name);
    [NATIVE_RELEASE]
        .into_iter()
        .chain(newer)
        .collect::<Vec<_>>()
        .join(", ")
}
