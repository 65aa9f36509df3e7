//! EssentialsX's `userdata`. Only the keys named here are read, so no IP address comes over.

use std::path::Path;

use rungstone_core::config::Node;
use rungstone_core::goods::money::Currency;
use rungstone_core::model::time::Timestamp;
use rungstone_store::contract::Value;
use rust_decimal::Decimal;
use serde_json::json;

use super::places::Place;
use super::settings::Essentials;
use crate::command_line::import::files::{self, id_of};
use crate::command_line::import::paper::Map;
use crate::command_line::import::players::Players;
use crate::command_line::import::report::{Report, counted};

/// Each key that has no meaning here, with what the report calls it.
const LOST_KEYS: [(&str, &str); 4] = [
    ("jailed", "being in jail"),
    ("nickname", "a nickname"),
    ("mail", "mail"),
    ("ignore", "the list of those whom they ignore"),
];

/// The old server's money, and what became of it.
#[derive(Default)]
pub(crate) struct Balances {
    /// The sum of what the files say.
    pub(crate) written: Decimal,
    /// The debts among that, as a number that is not negative.
    pub(crate) forgiven: Decimal,
    pub(crate) rounded_away: Decimal,
    /// In the currency's smallest unit.
    pub(crate) imported: i128,
}

struct User {
    name: Option<String>,
    seen: Timestamp,
    balance: Decimal,
    /// The balance in the currency's smallest unit. A debt is 0.
    minor: i64,
    variables: Vec<(String, Value)>,
    homes_elsewhere: usize,
    /// Those of [`LOST_KEYS`] that they had.
    lost: Vec<&'static str>,
}

pub(crate) fn import_users(
    essentials: &Essentials,
    map: &Map,
    server_id: &str,
    currency: &Currency,
    players: &mut Players,
    report: &mut Report,
) -> Balances {
    let paths = files::list(&essentials.folder.join("userdata"), &[".yml"]);
    let read = |path: &Path| {
        read_user(
            &Node::read_foreign(path)?,
            essentials.starting_balance(),
            map,
            server_id,
            currency.decimals,
        )
    };
    let mut balances = Balances::default();
    let mut count = 0;
    let mut homes_elsewhere = 0;
    let mut accounts = 0;
    files::each_player(
        &paths,
        "reading players",
        report,
        read,
        |uuid, user, report| {
            let Some(user) = user else {
                accounts += 1;
                return;
            };
            players.call(uuid, user.name.as_deref());
            let Some(player) = players.receiving(uuid, "essentials") else {
                return;
            };
            for what in user.lost {
                report.left_of(user.name.clone().unwrap_or(uuid.to_string()), what);
            }
            player.seen = user.seen;
            player.variables.extend(user.variables);
            if user.minor > 0 {
                player
                    .additions
                    .push((currency.variable.clone(), user.minor));
                player.money = Some((currency.id.clone(), user.minor));
            }
            let debt = -user.balance.min(Decimal::ZERO);
            balances.written += user.balance;
            balances.forgiven += debt;
            balances.rounded_away +=
                user.balance + debt - Decimal::new(user.minor, currency.decimals);
            balances.imported += i128::from(user.minor);
            homes_elsewhere += user.homes_elsewhere;
            count += 1;
        },
    );
    report.count(count, "player", "with their money, homes and uses of kits");
    if homes_elsewhere > 0 {
        report.left(format!(
            "{} in other worlds",
            counted(homes_elsewhere, "home")
        ));
    }
    if accounts > 0 {
        report.left(format!(
            "{} of towns, factions and the like",
            counted(accounts, "account")
        ));
    }
    balances
}

/// `None` for an account that is no player's.
fn read_user(
    file: &Node,
    starting_balance: &str,
    map: &Map,
    server_id: &str,
    decimals: u32,
) -> Result<Option<User>, String> {
    if file.get("npc").is_true() {
        return Ok(None);
    }
    let (balance, minor) = read_balance(
        file.get("money").text().unwrap_or(starting_balance),
        decimals,
    )?;
    let mut variables = vec![("welcome.done".to_owned(), 1.into())];
    let mut homes_elsewhere = 0;
    for (name, home) in file.get("homes").entries() {
        let Some(Place { position, look }) = Place::read(home, map) else {
            homes_elsewhere += 1;
            continue;
        };
        let spot =
            json!({"server": server_id, "base": map.base, "position": position, "look": look});
        variables.push((
            format!("travel.home.{}", id_of(name)),
            spot.to_string().into(),
        ));
    }
    for (kit, time) in file.at("timestamps.kits").entries() {
        let time: i64 = time.parsed().ok_or("the time of a kit is no number")?;
        variables.push((format!("kits.{}.last", id_of(kit)), time.into()));
    }
    if file.get("muted").is_true() {
        let ends = file
            .at("timestamps.mute")
            .parsed::<i64>()
            .filter(|&ends| ends > 0);
        variables.push(("chat.mute-ends".to_owned(), ends.unwrap_or(i64::MAX).into()));
    }
    let is_set = |node: &Node| !node.is_empty() && !matches!(node.text(), Some("false" | ""));
    let lost = LOST_KEYS.iter().filter(|(key, _)| is_set(file.get(key)));
    let name = file
        .get("lastAccountName")
        .or(file.get("last-account-name"));
    Ok(Some(User {
        name: name.text().map(str::to_owned),
        seen: Timestamp(file.at("timestamps.logout").parsed().unwrap_or(0)),
        balance,
        minor,
        variables,
        homes_elsewhere,
        lost: lost.map(|&(_, what)| what).collect(),
    }))
}

fn read_balance(text: &str, decimals: u32) -> Result<(Decimal, i64), String> {
    let unfit = || format!("`{text:.40}` is no balance that can be held here");
    let number = text.trim();
    // Reading more than 28 digits would round, and might round up.
    let exact = match number.split_once('.') {
        _ if number.contains(['e', 'E']) => Decimal::from_scientific(number),
        Some((whole, fraction)) => Decimal::from_str_exact(&format!("{whole}.{fraction:.8}")),
        None => Decimal::from_str_exact(number),
    };
    let exact = exact.map_err(|_| unfit())?;
    let minor = exact.checked_mul(Decimal::from(10_i64.pow(decimals)));
    let minor = minor.and_then(|minor| i64::try_from(minor.trunc()).ok());
    Ok((exact, minor.ok_or_else(unfit)?.max(0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_balance_is_never_rounded_up() {
        for (written, cents) in [
            ("12.349", Some(1234)),
            ("0.99999999999999999999999999999999999", Some(99)),
            ("1.5E+3", Some(150_000)),
            ("-40.5", Some(0)),
            ("1e30", None),
            ("lots", None),
        ] {
            let minor = read_balance(written, 2).ok().map(|(_, minor)| minor);
            assert_eq!(minor, cents, "{written}");
        }
    }
}
