//! The model player. They work at the best place that is open to them, or at one that gives what
//! their next rank needs. They sell, claim and buy whatever they can, as soon as they can.

use std::path::Path;
use std::time::Duration;

use bevy_ecs::world::World;
use rungstone_core::access::multipliers;
use rungstone_core::commands::{self, Sender};
use rungstone_core::config::Configs;
use rungstone_core::crates::{self, Payment};
use rungstone_core::goods::inventory;
use rungstone_core::goods::money::Currencies;
use rungstone_core::model::minecraft::title;
use rungstone_core::rules::gate::{Need, RankLookup, RankRef};
use rungstone_core::runtime::events::emit;
use rungstone_core::saving::AuditRow;
use rungstone_core::state::events::SneakEvent;
use rungstone_core::state::holder::Holder;
use rungstone_core::state::player::Player;

use super::sandbox::Sandbox;
use super::scouting::{Place, counter_value, multiplier};
use super::story::{PlaceRecord, Step, Story};
use crate::command_line::arguments::PaceFlags;

/// The player sells, and looks at their rank, this often.
const STEP: Duration = Duration::from_secs(5);
/// They look for anything else to claim or buy once in so many steps.
const STEPS_PER_ERRAND: u32 = 6;
const DAY: Duration = Duration::from_secs(86_400);
/// A second lap shows whether prestige pays.
const LAPS: usize = 2;
const PRESTIGE: &str = "rankup.prestige";

struct Model<'a> {
    sandbox: Sandbox,
    player: Player,
    places: &'a [Place],
    swings: f64,
    /// The index of the place at which they are.
    place: Option<usize>,
    /// The part of a target that is left over from the last step.
    unfinished: f64,
    story: Story,
}

pub(super) fn play(dir: &Path, places: &[Place], flags: &PaceFlags) -> anyhow::Result<Story> {
    let mut sandbox = Sandbox::start(dir)?;
    let player = sandbox.join()?;
    let record = |place: &Place| PlaceRecord {
        id: place.workplace.id.clone(),
        opened_at: None,
        first_income: 0.0,
        beaten_by: None,
        time_spent: Duration::ZERO,
    };
    let story = Story {
        currency: sandbox.world().config::<Currencies>().get("").cloned(),
        places: places.iter().map(record).collect(),
        ..Story::default()
    };
    let mut model = Model {
        sandbox,
        player,
        places,
        swings: flags.crops_per_second,
        place: None,
        unfinished: 0.0,
        story,
    };
    model.note_open_places();

    let session = Duration::from_secs(60) * flags.minutes_a_day;
    for step in 1..=flags.hours * 3600 / STEP.as_secs() as u32 {
        model.work();
        if step % STEPS_PER_ERRAND == 1 {
            model.run_errands();
        }
        model.climb();
        model.keep_books();
        if model.story.laps().len() == LAPS {
            return Ok(model.story);
        }
        if model
            .story
            .length
            .as_secs()
            .is_multiple_of(session.as_secs())
        {
            model.player = model.sandbox.rest(model.player, DAY - session)?;
        }
    }
    model.story.unreached = model.next_goal();
    Ok(model.story)
}

impl Model<'_> {
    /// Going to another place takes a step.
    fn work(&mut self) {
        let chosen = self.choose_place();
        if let Some(index) = chosen.filter(|_| chosen == self.place) {
            let world = self.sandbox.world();
            let shift = self.places[index]
                .workplace
                .shift(world, self.player, self.swings);
            let targets = self.unfinished + shift.speed * STEP.as_secs_f64();
            shift.take(world, self.player, targets as u64);
            self.unfinished = targets.fract();
            self.story.places[index].time_spent += STEP;
        }
        self.place = chosen;
        self.sandbox.run(self.player, "sell all");
        self.sandbox.pass(self.player, STEP);
        self.story.length += STEP;
    }

    fn choose_place(&mut self) -> Option<usize> {
        let mut open = self.open_places();
        let world = self.sandbox.world();
        let mut needs = world
            .get_resource::<RankLookup>()
            .map_or(Vec::new(), |ranks| (ranks.needs)(world, self.player));
        needs.retain(|need| !is_met(world, self.player, need));
        let gives = |&(index, _): &(usize, f64), need| self.places[index].gives(need);
        if let Some(need) = needs
            .iter()
            .find(|need| open.iter().any(|place| gives(place, need)))
        {
            open.retain(|place| gives(place, need));
        }
        best(&open).map(|(index, _)| index)
    }

    /// The index of each, and what a minute there pays before multipliers and Fortune.
    fn open_places(&mut self) -> Vec<(usize, f64)> {
        let world = self.sandbox.world();
        let mut open = Vec::new();
        for (index, place) in self.places.iter().enumerate() {
            if place.workplace.is_open_to(world, self.player) {
                let speed = place.workplace.shift(world, self.player, self.swings).speed;
                open.push((index, 60.0 * speed * place.worth));
            }
        }
        open
    }

    /// Gives the ids of those that are open for the first time.
    fn note_open_places(&mut self) -> Vec<String> {
        let (old, new): (Vec<_>, Vec<_>) = self
            .open_places()
            .into_iter()
            .partition(|&(index, _)| self.story.places[index].opened_at.is_some());
        let best_before =
            best(&old).map(|(index, income)| (self.story.places[index].id.clone(), income));
        let multiplier = multiplier(self.sandbox.world(), self.player);
        let mut opened = Vec::new();
        for (index, income) in new {
            let record = &mut self.story.places[index];
            record.opened_at = Some(self.story.length);
            record.first_income = income * multiplier;
            record.beaten_by = best_before
                .clone()
                .filter(|(_, best)| *best >= income)
                .map(|(id, _)| id);
            opened.push(record.id.clone());
        }
        opened
    }

    fn run_errands(&mut self) {
        for line in ["missions claim", "rewards claim", "reclaim"] {
            self.sandbox.run(self.player, line);
        }
        for start in ["playtime ", "upgrades buy "] {
            for choice in
                commands::complete(self.sandbox.world(), Sender::Player(self.player), start)
            {
                self.sandbox.run(self.player, &format!("{start}{choice}"));
            }
        }
        // Skins change nothing about earning, so that crate is left shut.
        let world = self.sandbox.world();
        for the_crate in crates::all(world).iter().filter(|it| it.id != "skins") {
            let count = crates::most_openable(world, self.player, the_crate);
            if count > 0 {
                _ = crates::open(world, self.player, the_crate, Payment::Keys(count));
                // Between them, these two skip either animation.
                inventory::close(world, self.player);
                emit(world, SneakEvent(self.player));
            }
        }
    }

    fn climb(&mut self) {
        loop {
            let before = self.standing();
            self.sandbox.run(self.player, "rankup claim");
            if self.standing() == before {
                self.sandbox.run(self.player, "rankup prestige confirm");
            }
            let after = self.standing();
            if (after.height, after.prestige) == (before.height, before.prestige) {
                self.note_open_places();
                return;
            }
            self.note_step(before, after);
            if after.height <= before.height {
                return;
            }
        }
    }

    fn standing(&mut self) -> Standing {
        let world = self.sandbox.world();
        let lasting =
            multipliers::of(world, self.player).map(|it| f64::try_from(it.factor).unwrap_or(1.0));
        Standing {
            height: world
                .get_resource::<RankLookup>()
                .map_or(0, |ranks| (ranks.height)(world, self.player)),
            prestige: self.player.count(world, PRESTIGE),
            multiplier: lasting.fold(1.0, |total, factor| total + factor - 1.0),
        }
    }

    fn note_step(&mut self, before: Standing, after: Standing) {
        let is_prestige = after.prestige > before.prestige;
        let (name, reason) = if is_prestige {
            (
                format!("Prestige {}", after.prestige),
                "prestige".to_owned(),
            )
        } else {
            let (id, name) = rank_at(self.sandbox.world(), after.height).unwrap_or_default();
            (name, format!("rank {id}"))
        };
        let at = self.story.length;
        let step = Step {
            at,
            gap: at
                - self
                    .story
                    .steps
                    .last()
                    .map_or(Duration::ZERO, |last| last.at),
            lap: self.story.laps().len() + 1,
            opened: self.note_open_places(),
            multiplier: Some(after.multiplier).filter(|&now| now > before.multiplier),
            name,
            reason,
            price: Vec::new(),
            is_prestige,
        };
        self.story.steps.push(step);
    }

    fn next_goal(&mut self) -> Option<(String, Vec<String>)> {
        let height = self.standing().height;
        let world = self.sandbox.world();
        let ranks = world.get_resource::<RankLookup>()?;
        let (_, name) = rank_at(world, height + 1)?;
        Some((
            name,
            (ranks.lacks)(world, self.player)
                .iter()
                .map(|line| line.plain())
                .collect(),
        ))
    }

    fn keep_books(&mut self) {
        let currencies = self.sandbox.world().config::<Currencies>();
        let all_crates = crates::all(self.sandbox.world());
        let is_of_keys =
            |row: &AuditRow| all_crates.iter().any(|it| it.stored.key_audit == row.kind);
        let story = &mut self.story;
        let minute = (story.length - STEP).as_secs() as usize / 60;
        story.minutes.resize(minute + 1, 0);
        for row in self.sandbox.take_audit() {
            if let Some(upgrade) = row
                .reason
                .strip_prefix("upgrade ")
                .filter(|_| row.change < 0)
            {
                story.upgrades.push((story.length, upgrade.to_owned()));
            } else if row.change < 0
                && let Some(step) = story.steps.iter_mut().rfind(|it| it.reason == row.reason)
                && let Some(currency) = currencies.get(&row.subject)
            {
                currency.of(-row.change).add_to(&mut step.price);
            } else if row.change > 0 && is_of_keys(&row) {
                story
                    .keys
                    .extend((0..row.change.min(1000)).map(|_| (story.length, source_of(&row))));
            } else if row.change > 0
                && row.kind == "money"
                && let Some(currency) = currencies.get(&row.subject)
            {
                currency
                    .of(row.change)
                    .add_to(story.income.entry(source_of(&row)).or_default());
                if story.currency.as_ref() == Some(currency) {
                    story.minutes[minute] = story.minutes[minute].saturating_add(row.change);
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Standing {
    height: usize,
    prestige: i64,
    /// The lasting multipliers, added together.
    multiplier: f64,
}

fn best(places: &[(usize, f64)]) -> Option<(usize, f64)> {
    places
        .iter()
        .copied()
        .max_by(|(_, one), (_, other)| one.total_cmp(other))
}

fn is_met(world: &World, player: Player, need: &Need) -> bool {
    match need {
        &Need::Item(kind, count) => inventory::count(world, player, kind) >= count,
        Need::Counter(name, count) => counter_value(world, player, name) >= *count,
    }
}

/// The id and the name of the rank at a position of the ladder, from 1.
fn rank_at(world: &World, position: usize) -> Option<(String, String)> {
    let ranks = world.get_resource::<RankLookup>()?;
    let id = (ranks.ids)(world)
        .into_iter()
        .nth(position.checked_sub(1)?)?;
    let (_, name) = (ranks.find)(world, &RankRef::Position(position))?;
    Some((id, name.plain()))
}

/// A reason in the audit trail starts with a word for the kind of thing that paid.
fn source_of(row: &AuditRow) -> String {
    let word = row.reason.split(' ').next().unwrap_or_default();
    match word {
        "sold" => "Selling".to_owned(),
        "farming" => "Farming rewards".to_owned(),
        "reward" => "Daily rewards".to_owned(),
        "rank" | "level" | "mission" | "crate" | "upgrade" | "season" => title(word) + "s",
        other => title(other),
    }
}
