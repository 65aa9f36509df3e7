//! One file for each page. `request` has what a page is asked and how it can fail, `trail` shows
//! audit rows, and `export` writes those as CSV.

pub(crate) mod audit;
pub(crate) mod crates;
pub(crate) mod economy;
pub(crate) mod export;
pub(crate) mod now;
pub(crate) mod players;
pub(crate) mod progress;
mod request;
mod trail;

pub(crate) use self::request::{Failure, Query};
