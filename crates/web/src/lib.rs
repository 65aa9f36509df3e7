//! The dashboard and the metrics. They are served from a thread of their own, read the database on
//! connections of their own, and change nothing in the game. Each module uses only those before it:
//!
//! 1. `sessions`: who may look.
//! 2. `metrics`: what Prometheus reads.
//! 3. `site`: all that a request can reach. `reply`: the kinds of answer.
//! 4. `words` writes numbers and dates, `charts` draws, and `layout` is what each page has round it.
//! 5. `pages`: one file for each page.
//! 6. `routes`: which request gets which answer.
//! 7. `server`: the socket, and its limits. Start reading at [`Dashboard`].

mod charts;
mod layout;
mod metrics;
mod pages;
mod reply;
mod routes;
mod server;
mod sessions;
mod site;
mod words;

pub use self::server::Dashboard;
pub use self::site::Settings;
