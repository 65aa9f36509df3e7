//! A second game for the simulation: votes pay for purchases, kits, warps, claims and two crates.
//! Each price is a different prime, so that a wrong count cannot hide behind another.

use bevy_ecs::prelude::*;
use rungstone_core::access::ground;
use rungstone_core::commands::{self, Sender};
use rungstone_core::goods::inventory;
use rungstone_core::model::minecraft::{BlockPos, DVec3, ItemKind};
use rungstone_core::saving::login;
use rungstone_core::state;
use rungstone_core::state::holder::Holder;
use rungstone_core::state::player::{self, Player};
use rungstone_modules::{Vote, receive_vote};
use rungstone_store::SteppedStore;

use super::PLAYERS;
use super::laws::Verdicts;
use super::ledger::{Ledger, Votes};
use super::standing::history;
use crate::game::Files;

const CHUNKS: i32 = 12;
const MOST_CLAIMS: i64 = 2;
const KIT_COOLDOWN_MILLIS: i64 = 5000;
/// A site has so many votes for each player, and sends them again and again.
const STAMPS: i64 = 8;

pub(super) const FILES: Files = &[
    ("modules/welcome/config.yml", "first-join: {commands: []}"),
    ("modules/sidebar/config.yml", "lines: []"),
    (
        "modules/votes/votes.yml",
        "vote: {money: 100, keys: {coal: 1}}",
    ),
    (
        "modules/shop/shops.yml",
        "shops: {a: {items: {glass: {material: GLASS, amount: 2, price: 7}}}}",
    ),
    (
        "modules/kits/kits.yml",
        "kits: {a: {price: 11, cooldown: 5s, keys: {clay: 1}}}",
    ),
    (
        "modules/travel/warps.yml",
        "warps: {a: {at: '0,65,0', price: 13}}",
    ),
    ("modules/land/config.yml", "{max-claims: 2, price: 17}"),
    (
        "modules/crates/crates.yml",
        "crates: {
          coal: {spin-frames: 2, prizes: {a: {weight: 1, items: [{material: COAL}]}}},
          clay: {opening: INSTANT, prizes: {
            a: {weight: 1, items: [{material: CLAY}]},
            b: {weight: 9, limit: 1, items: [{material: BRICK}]}}}}",
    ),
];

pub(super) fn vote(world: &mut World, ledger: &Ledger, name: &'static str, chance: i64) {
    let stamp = 1 + chance % STAMPS;
    let vote = Vote {
        voter: name.to_owned(),
        site: "list".to_owned(),
        stamp: stamp.to_string(),
    };
    ledger.sent_votes.lock().unwrap().insert((name, stamp));
    let answered = ledger.answered_votes.clone();
    _ = receive_vote(world, vote, move || {
        _ = answered.lock().unwrap().insert((name, stamp))
    });
}

pub(super) fn play(world: &mut World, player: Player, roll: i64, amount: i64) {
    let x = f64::from(amount as i32 % CHUNKS * 16);
    state::teleport(world, player, DVec3::new(x, 65.0, 0.0), None);
    let line = match roll {
        0..16 => "shop buy glass 2",
        16..36 => "kit a",
        36..46 => "warp a",
        46..62 => "claim",
        62..76 => "crates open coal",
        76..90 => "crates open clay all",
        90..96 => return login::quit(world, player),
        _ => return inventory::close(world, player),
    };
    commands::run(world, Sender::Player(player), line);
}

/// How many chunks each player owns on one server.
pub(super) fn deeds(world: &World) -> [i64; 3] {
    PLAYERS.map(|name| {
        let owners =
            (0..CHUNKS).filter_map(|x| ground::owner_at(world, BlockPos::new(x * 16, 0, 0)));
        owners
            .filter(|&owner| owner == player::offline_uuid(name))
            .count() as i64
    })
}

/// `world` holds every player, and `deeds_elsewhere` are those of the other server.
pub(super) fn judge(
    world: &World,
    deeds_elsewhere: [i64; 3],
    store: &mut SteppedStore,
    ledger: &Ledger,
) -> Verdicts {
    let mut verdicts = Verdicts::default();
    for (index, name) in PLAYERS.into_iter().enumerate() {
        let player = player::by_uuid(world, player::offline_uuid(name)).unwrap();
        let count = |variable| player.count(world, variable);
        let carried = |kind| inventory::count(world, player, kind);
        let votes = count("votes.total");
        let bought = count("shop.bought");
        let kits = count("kits.claimed");
        let warps = count("travel.warped");
        let claims = deeds(world)[index] + deeds_elsewhere[index];
        let [coal, clay] = ["crates.coal.opened", "crates.clay.opened"].map(count);

        let earned = 100 * votes - 7 * bought - 11 * kits - 13 * warps - 17 * claims;
        let rows = history(store, name, &["money"]);
        let prizes = [ItemKind::Coal, ItemKind::Clay, ItemKind::Brick].map(carried);
        for (law, left, right) in [
            (
                "what was voted for was spent or is held",
                count("economy.dollars"),
                100 * earned,
            ),
            (
                "the audit adds up",
                rows.iter().map(|row| row.change).sum(),
                100 * earned,
            ),
            (
                "each purchase was delivered",
                carried(ItemKind::Glass),
                2 * bought,
            ),
            (
                "each vote gave a key",
                count("crate.coal.keys") + coal,
                votes,
            ),
            ("each kit gave a key", count("crate.clay.keys") + clay, kits),
            (
                "each opening gave a prize",
                prizes.iter().sum(),
                coal + clay,
            ),
        ] {
            verdicts.equal(law, left, right);
        }

        let of_player = |votes: &Votes| {
            votes
                .lock()
                .unwrap()
                .iter()
                .filter(|(voter, _)| *voter == name)
                .count() as i64
        };
        let kit_times: Vec<_> = rows
            .iter()
            .filter(|row| row.reason == "kit a")
            .map(|row| row.at.0)
            .collect();
        let in_time = kit_times
            .windows(2)
            .filter(|pair| pair[0] - pair[1] >= KIT_COOLDOWN_MILLIS);
        for (law, left, right) in [
            (
                "an answered vote is paid",
                of_player(&ledger.answered_votes),
                votes,
            ),
            (
                "no vote is paid twice",
                votes,
                of_player(&ledger.sent_votes),
            ),
            ("a prize keeps its limit", prizes[2], 1),
            ("claims keep their limit", claims, MOST_CLAIMS),
            (
                "a kit keeps its cooldown",
                (kits - 1).max(0),
                in_time.count() as i64,
            ),
            (
                "a purchase that was told is stored",
                2 * ledger.told(name, "You bought"),
                bought,
            ),
            (
                "a kit that was told is stored",
                ledger.told(name, "You got the kit"),
                kits,
            ),
            (
                "a warp that was told is stored",
                ledger.told(name, "You are at"),
                warps,
            ),
            (
                "a claim that was told is stored",
                ledger.told(name, "is yours"),
                claims,
            ),
        ] {
            verdicts.at_most(law, left, right);
        }
    }
    verdicts
}
