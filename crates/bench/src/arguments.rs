//! The flags. Their doc comments are what `--help` prints.

use std::ffi::OsString;

use clap::{Args, Parser, Subcommand};

use crate::version::Version;

#[derive(Parser)]
#[command(about)]
pub(crate) struct Cli {
    #[command(flatten)]
    pub(crate) load: Load,
    /// The URL of an empty PostgreSQL database, to use in place of SQLite
    #[arg(long, value_name = "URL")]
    pub(crate) database: Option<String>,
    /// End with one line of JSON
    #[arg(long)]
    pub(crate) json: bool,
    #[command(subcommand)]
    pub(crate) role: Option<Role>,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Load {
    /// They join at 100 a second
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(..=2000))]
    pub(crate) players: u32,
    /// How long each server is measured, once all have joined
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub(crate) seconds: u64,
    /// The version that Rungstone's clients speak. The bare server knows only 1.20.1
    #[arg(long, value_name = "VERSION", default_value = "1.20.1")]
    pub(crate) client: Version,
    /// Stand together, instead of spread over 1000 x 1000 blocks
    #[arg(long)]
    pub(crate) crowd: bool,
    /// Instead, walk outward over a generated map that is so many chunks wide
    #[arg(long, value_name = "CHUNKS", value_parser = clap::value_parser!(i32).range(8..=512))]
    #[arg(conflicts_with_all = ["crowd", "churn", "mine"])]
    pub(crate) map: Option<i32>,
    /// Instead, stand in a covered mine of a million blocks, which refills again and again
    #[arg(long, conflicts_with_all = ["crowd", "churn"])]
    pub(crate) mine: bool,
    /// Give everyone each upgrade at its top, on personal fields, with missions and seasons
    #[arg(long, conflicts_with_all = ["map", "mine"])]
    pub(crate) upgrades: bool,
    /// As on a live server: the newest client, encryption, chat, and travel over a large map
    #[arg(long, conflicts_with_all = ["client", "crowd", "churn", "mine", "upgrades"])]
    pub(crate) full: bool,
    /// Deal the players out among so many servers, which share the database
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=8))]
    #[arg(requires = "database", conflicts_with_all = ["map", "mine", "full"])]
    pub(crate) servers: u32,
    /// Each second, one player in a hundred leaves and comes back
    #[arg(long)]
    pub(crate) churn: bool,
    /// How many more profiles the database holds
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=2_000_000))]
    pub(crate) stored: u32,
    /// Leave out the bare server, and so the ratio
    #[arg(long)]
    pub(crate) no_bare: bool,
}

/// Each server is this program again, in a process of its own.
#[derive(Subcommand)]
pub(crate) enum Role {
    #[command(hide = true)]
    Bare,
    #[command(hide = true)]
    Real {
        #[arg(allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
}
