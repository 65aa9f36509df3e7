//! What a page is asked, and how it can fail.

use hyper::StatusCode;
use maud::{Markup, html};

use crate::layout::Page;

/// The spans of time that a page offers, in days. The second is the usual one.
const PERIODS: [i64; 4] = [7, 30, 90, 365];

/// The part of an address after its `?`.
#[derive(Clone)]
pub(crate) struct Query(Vec<(String, String)>);

impl Query {
    pub(crate) fn parse(text: &str) -> Self {
        Self(
            form_urlencoded::parse(text.as_bytes())
                .into_owned()
                .collect(),
        )
    }

    /// Empty if it is not given.
    pub(crate) fn get(&self, name: &str) -> &str {
        let pair = self.0.iter().find(|(known, _)| known == name);
        pair.map_or("", |(_, value)| value.trim())
    }

    /// The address of `path` with this query, in which `name` has another value.
    pub(super) fn link(&self, path: &str, name: &str, value: &str) -> String {
        let others = self.0.iter().filter(|(known, _)| known != name);
        let pairs = others.map(|(name, value)| (name.as_str(), value.as_str()));
        let pairs = pairs
            .chain([(name, value)])
            .filter(|pair| !pair.1.is_empty());
        let mut query = form_urlencoded::Serializer::new(String::new());
        format!("{path}?{}", query.extend_pairs(pairs).finish())
    }

    pub(super) fn days(&self) -> i64 {
        let asked = self.get("days").parse().ok();
        asked
            .filter(|it| PERIODS.contains(it))
            .unwrap_or(PERIODS[1])
    }

    pub(super) fn period_field(&self) -> Markup {
        html! {
            label { "Period" select name="days" {
                @for days in PERIODS {
                    option value=(days) selected[days == self.days()] { "Last " (days) " days" }
                }
            } }
        }
    }
}

pub(crate) enum Failure {
    NotFound(String),
    BadInput(String),
    Store(rungstone_store::Error),
}

impl From<rungstone_store::Error> for Failure {
    fn from(cause: rungstone_store::Error) -> Self {
        Self::Store(cause)
    }
}

impl Failure {
    pub(crate) fn page(self) -> (StatusCode, Page) {
        let (status, title, cause) = match self {
            Self::NotFound(cause) => (StatusCode::NOT_FOUND, "Not found", cause),
            Self::BadInput(cause) => (StatusCode::BAD_REQUEST, "That cannot be shown", cause),
            Self::Store(cause) => {
                tracing::warn!("the dashboard cannot read the database: {cause}");
                let title = "The database cannot be read just now";
                (StatusCode::SERVICE_UNAVAILABLE, title, cause.to_string())
            }
        };
        (status, Page::new(title, html! { p { (cause) } }))
    }
}
