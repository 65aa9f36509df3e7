//! Every supported version, read from the tables that are built into the program.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::table::Version;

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
    let mut releases = vec![NATIVE_RELEASE];
    releases.extend(VERSIONS.iter().map(Version::name));
    releases.join(", ")
}
