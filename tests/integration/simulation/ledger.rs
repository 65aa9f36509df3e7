//! What was asked for, what people were told, and what befell the servers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use super::files::Theme;

/// Each vote is its voter and its timestamp.
pub(super) type Votes = Arc<Mutex<BTreeSet<(&'static str, i64)>>>;

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) gems: Grants,
    pub(super) keys: Grants,
    pub(super) theme: Theme,
    pub(super) sent_votes: Votes,
    pub(super) answered_votes: Votes,
    heard: Vec<(&'static str, String)>,
    /// What a player heard under "While you were away". A crash may have it told again.
    news: Vec<(&'static str, Vec<String>)>,
    /// Each prize's number when it was first told, and how many openings the store then had.
    pub(super) prizes: Vec<(&'static str, i64, i64)>,
    /// How often each thing happened.
    pub(super) events: BTreeMap<&'static str, usize>,
}

/// Whom each grant was for. The nth is 4 to the n, so a total tells how often each was applied.
#[derive(Default)]
pub(super) struct Grants(Vec<&'static str>);

impl Grants {
    pub(super) fn next(&mut self, name: &'static str) -> i64 {
        if self.0.len() == 30 {
            return 0;
        }
        self.0.push(name);
        4_i64.pow(self.0.len() as u32 - 1)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (&'static str, i64)> {
        self.0
            .iter()
            .enumerate()
            .map(|(index, name)| (*name, 1 << (2 * index)))
    }

    /// The grants that are part of `total`, each once.
    pub(super) fn within(&self, total: i64) -> Vec<(&'static str, i64)> {
        self.all()
            .filter(|(_, amount)| total & amount != 0)
            .collect()
    }
}

impl Ledger {
    pub(super) fn note(&mut self, event: &'static str) {
        *self.events.entry(event).or_default() += 1;
    }

    pub(super) fn count(&self, event: &str) -> i64 {
        self.events.get(event).map_or(0, |count| *count as i64)
    }

    /// All that one person was told in one tick.
    pub(super) fn hear(&mut self, who: &'static str, lines: &[String]) {
        let mut lines = lines.iter().map(|line| line.replace(',', ""));
        let direct = lines
            .by_ref()
            .take_while(|line| !line.contains("While you were away"));
        self.heard.extend(direct.map(|line| (who, line)));
        self.news.push((who, lines.collect()));
    }

    /// How many times, at the least, something happened that `who` was told of with these words.
    pub(super) fn told(&self, who: &str, words: &str) -> i64 {
        let direct = self
            .heard
            .iter()
            .filter(|(to, line)| *to == who && line.contains(words));
        let news = self.news.iter().filter(|(to, _)| *to == who);
        let news = news.map(|(_, lines)| lines.iter().filter(|line| line.contains(words)).count());
        (direct.count() + news.max().unwrap_or(0)) as i64
    }

    /// The highest number that `who` was told after these words.
    pub(super) fn highest_told(&self, who: &str, words: &str) -> i64 {
        let lines = self.heard.iter().filter(|(to, _)| *to == who);
        let numbers = lines.filter_map(|(_, line)| line.split_once(words)?.1.trim().parse().ok());
        numbers.max().unwrap_or(0)
    }
}
