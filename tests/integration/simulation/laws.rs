//! What must be true of the store once every server has crashed for the last time.

use std::collections::{BTreeMap, BTreeSet};

use rungstone_core::model::minecraft::{ItemKind, ItemStack};

use super::ledger::Ledger;
use super::standing::{Standing, days_of};

const GATE_COOLDOWN_MILLIS: i64 = 20_000;

/// What is left in the end.
pub(super) struct Outcome {
    pub(super) players: [Standing; 3],
    pub(super) on_the_ground: Vec<ItemStack>,
    /// A variable that all servers add to.
    pub(super) pairs: i64,
}

/// By the name of each law.
#[derive(Default)]
pub(super) struct Verdicts {
    /// How often it was tried on something other than zero. Zero against zero shows nothing.
    pub(super) compared: BTreeMap<String, usize>,
    pub(super) broken: BTreeMap<String, String>,
}

impl Verdicts {
    pub(super) fn equal(&mut self, law: &str, left: i64, right: i64) {
        self.record(
            law,
            left != 0 || right != 0,
            left == right,
            format!("{left} is not {right}"),
        );
    }

    pub(super) fn at_most(&mut self, law: &str, left: i64, right: i64) {
        self.record(
            law,
            left != 0,
            left <= right,
            format!("{left} is more than {right}"),
        );
    }

    fn record(&mut self, law: &str, has_compared: bool, holds: bool, breach: String) {
        *self.compared.entry(law.to_owned()).or_default() += usize::from(has_compared);
        if !holds {
            self.broken.insert(law.to_owned(), breach);
        }
    }
}

pub(super) fn judge(outcome: &Outcome, ledger: &Ledger) -> Verdicts {
    let mut verdicts = Verdicts::default();
    nothing_comes_from_nowhere(&mut verdicts, outcome);
    each_grant_arrives_once(&mut verdicts, outcome, ledger);
    a_period_pays_once(&mut verdicts, outcome);
    for player in &outcome.players {
        what_was_told_is_stored(&mut verdicts, player, ledger);
        the_audit_adds_up(&mut verdicts, player);
        the_gate_holds(&mut verdicts, player);
        let levels = player.harvested / 2 + player.gifts - player.ranks;
        verdicts.equal("a rank takes its levels once", player.skill, 10 * levels);
    }
    for &(_, told, stored) in &ledger.prizes {
        verdicts.at_most(
            "`You won` is stored by the time that it is told",
            told,
            stored,
        );
    }
    let damaged = ledger.count("damaged rows");
    let mended = ledger.count("mended rows");
    verdicts.equal("a damaged row is left as it is", damaged, mended);
    verdicts
}

impl Outcome {
    fn sum(&self, part: impl Fn(&Standing) -> i64) -> i64 {
        self.players.iter().map(part).sum()
    }

    fn items(&self, is_counted: impl Fn(ItemKind) -> bool) -> i64 {
        let carried = self.players.iter().flat_map(|player| &player.items);
        let stacks = carried
            .chain(&self.on_the_ground)
            .filter(|stack| is_counted(stack.item));
        stacks.map(|stack| i64::from(stack.count())).sum()
    }
}

fn nothing_comes_from_nowhere(verdicts: &mut Verdicts, outcome: &Outcome) {
    let sold =
        outcome.sum(|player| player.harvested) - outcome.items(|kind| kind == ItemKind::SugarCane);
    let earned = outcome.sum(Standing::earned) + 300 * sold;
    verdicts.equal(
        "the dollars held were earned",
        outcome.sum(|player| player.cents),
        earned,
    );
    let prizes =
        outcome.items(|kind| ![ItemKind::SugarCane, ItemKind::TripwireHook].contains(&kind));
    verdicts.equal(
        "each crate gave one prize",
        prizes,
        outcome.sum(|player| player.opened),
    );
    let pairs = outcome.sum(|player| player.harvested / 2);
    verdicts.equal(
        "the global count is the players' counts",
        outcome.pairs,
        pairs,
    );
}

fn each_grant_arrives_once(verdicts: &mut Verdicts, outcome: &Outcome, ledger: &Ledger) {
    let key_items = outcome.items(|kind| kind == ItemKind::TripwireHook);
    let keys = outcome.sum(|player| player.keys + player.opened - 2 * player.kits) + key_items;
    let gems = outcome.sum(|player| player.gems);
    let mut arrived = Vec::new();
    for (what, grants, total) in [("gems", &ledger.gems, gems), ("keys", &ledger.keys, keys)] {
        let applied = grants.within(total);
        let sum = applied.iter().map(|(_, amount)| amount).sum();
        verdicts.equal(
            &format!("the {what} held were granted, each once"),
            total,
            sum,
        );
        for (name, amount) in grants.all() {
            let told = match what {
                "gems" => ledger.told("console", &format!("Gave {amount} ")),
                _ => ledger.told(name, &format!("You got {amount} ")),
            };
            let times = applied.contains(&(name, amount)).into();
            verdicts.at_most(
                &format!("a confirmed grant of {what} is stored"),
                told,
                times,
            );
        }
        arrived.extend(applied);
    }
    for Standing { name, .. } in &outcome.players {
        let sent = ledger.told("console", &format!("reach {name}"));
        let count = arrived.iter().filter(|(to, _)| to == name).count() as i64;
        verdicts.at_most("a forwarded grant arrives", sent, count);
    }
}

/// The last check comes days later, so every period has ended.
fn a_period_pays_once(verdicts: &mut Verdicts, outcome: &Outcome) {
    let openings = outcome
        .players
        .iter()
        .flat_map(|player| &player.audit)
        .filter(|row| row.kind == "crate");
    let prizes = outcome.sum(|player| player.audited("leaderboard lucky"));
    verdicts.equal(
        "each day with a gain has one prize",
        prizes,
        days_of(openings).len() as i64,
    );
    let days: BTreeSet<_> = outcome
        .players
        .iter()
        .flat_map(Standing::days_with_earnings)
        .collect();
    let prizes = outcome.sum(|player| player.audited("leaderboard rich"));
    verdicts.at_most("no day has two prizes", prizes, days.len() as i64);
    for player in &outcome.players {
        let prizes = player.audited("leaderboard rich");
        let days = player.days_with_earnings();
        verdicts.at_most(
            "a prize is only for what was earned",
            prizes,
            days.len() as i64,
        );
    }
}

fn what_was_told_is_stored(verdicts: &mut Verdicts, player: &Standing, ledger: &Ledger) {
    for (words, stored) in [
        ("paid for a pair", player.harvested / 2),
        ("paid for the milestone", (player.harvested >= 3).into()),
        ("paid the kit", player.kits),
        ("paid the gift", player.gifts),
        ("paid the rank", player.ranks),
        ("paid the richest", player.audited("leaderboard rich")),
        ("passed the gate", player.passed),
        ("You bought", player.skins),
        ("You paid", player.audited("paid to")),
        ("paid you", player.audited("paid by")),
        ("Sold", player.audited("sold")),
    ] {
        verdicts.at_most(
            &format!("`{words}` is stored"),
            ledger.told(player.name, words),
            stored,
        );
    }
    let last_prize = ledger.highest_told(player.name, "You won prize");
    verdicts.at_most("`You won` is stored", last_prize, player.opened);
}

fn the_audit_adds_up(verdicts: &mut Verdicts, player: &Standing) {
    for (currency, balance) in [("dollars", player.cents), ("gems", player.gems)] {
        let rows = player.audit.iter().filter(|row| row.subject == currency);
        let moved = rows.map(|row| row.change).sum();
        verdicts.equal(
            &format!("the audit adds up to the {currency}"),
            moved,
            balance,
        );
    }
}

fn the_gate_holds(verdicts: &mut Verdicts, player: &Standing) {
    let charges = player.rows("menu").chain(player.rows("npc"));
    let passes: Vec<_> = charges.map(|row| row.at.0).collect();
    verdicts.equal(
        "the gate charges each pass",
        player.passed,
        passes.len() as i64,
    );
    let ranked_at = player
        .rows("rank")
        .map(|row| row.at.0)
        .min()
        .unwrap_or(i64::MAX);
    let with_rank = passes.iter().filter(|&&at| at >= ranked_at).count();
    verdicts.at_most(
        "the gate asks for its rank",
        player.passed,
        with_rank as i64,
    );
    let in_time = passes
        .windows(2)
        .filter(|pair| pair[0] - pair[1] >= GATE_COOLDOWN_MILLIS);
    let repeats = (player.passed - 1).max(0);
    verdicts.at_most(
        "the gate keeps its cooldown",
        repeats,
        in_time.count() as i64,
    );
}
