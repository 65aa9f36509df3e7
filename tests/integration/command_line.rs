//! The program's subcommands.

use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::game::{assert_has, folder_with};

/// The exit code, and all that was printed.
pub(crate) fn rungstone(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rungstone"));
    let output = command
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn init_writes_only_what_is_missing_and_check_opens_no_database() {
    let folder = folder_with(&[("server/server.yml", "max-players: 3")]);
    let server = folder.path().join("server");
    assert_eq!(rungstone(folder.path(), &["init"]).0, 0);
    assert_eq!(
        std::fs::read_to_string(server.join("server.yml")).unwrap(),
        "max-players: 3"
    );
    assert!(server.join("modules/rankup/ranks.yml").exists());
    assert_has(&rungstone(folder.path(), &["init"]).1, "wrote 0 files");
    assert_eq!(
        rungstone(folder.path(), &["check"]),
        (0, "no errors, 0 warnings\n".to_owned())
    );
    assert!(!server.join("rungstone.db").exists());
}

#[test]
fn an_error_fails_check_and_stops_run_with_every_problem_named() {
    let folder = folder_with(&[
        ("server.yml", "authentication: of"),
        ("modules/rankup/ranks.yml", "ranks: {a: {}}"),
    ]);
    for command in [
        &["check", "--dir", "."][..],
        &["run", "--dir", ".", "--offline", "--bind", "127.0.0.1:0"],
    ] {
        let (code, output) = rungstone(folder.path(), command);
        assert_eq!(code, 1);
        assert_has(
            &output,
            "error: server.yml:1: authentication: unknown authentication `of`",
        );
        assert_has(
            &output,
            "error: modules/rankup/ranks.yml:1: ranks.a.order: is missing",
        );
    }
}

#[test]
fn a_port_in_use_is_reported_and_backup_copies_the_database() {
    let folder = folder_with(&[]);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    assert_has(
        &rungstone(folder.path(), &["backup", "copy.db"]).1,
        "does not exist",
    );
    let address = taken.local_addr().unwrap().to_string();
    let (code, output) = rungstone(folder.path(), &["run", "--offline", "--bind", &address]);
    assert_eq!(code, 1);
    assert_has(&output, &format!("cannot listen on {address}"));
    assert_eq!(rungstone(folder.path(), &["backup", "copy.db"]).0, 0);
    assert!(
        std::fs::read(folder.path().join("copy.db"))
            .unwrap()
            .starts_with(b"SQLite format 3")
    );
}

#[test]
fn a_problem_is_shown_with_its_line_unless_that_may_hold_a_password() {
    let folder = folder_with(&[
        (
            "server/modules/rankup/ranks.yml",
            "\u{feff}ranks:\r\n  a: {order: first}\r\n",
        ),
        (
            "server/server.yml",
            "rcon: {enabled: true, password: short}",
        ),
    ]);
    let (_, printed) = rungstone(folder.path(), &["check"]);
    assert_has(
        &printed,
        "`first` is not a number\n     2 |   a: {order: first}\n",
    );
    assert_has(&printed, "rcon.password: needs at least 8 characters");
    assert!(!printed.contains("short"));
}
