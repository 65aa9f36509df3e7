use proptest::prelude::*;

use super::*;
use crate::config::{self, Folder};

fn curve(levels: &str) -> Result<Curve, String> {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("a.yml"), levels).unwrap();
    let mut world = bevy_ecs::world::World::new();
    world.insert_resource(Folder::new(dir.path(), []));
    let (curve, problems) = config::read_once(&world, |loader| {
        loader.read("a.yml", LEVELS, |root| root.required())
    });
    let problems: Vec<_> = problems.iter().map(ToString::to_string).collect();
    curve.ok_or_else(|| problems.concat())
}

fn thresholds(curve: &Curve, count: i64) -> Vec<i128> {
    (1..=count).map(|level| curve.threshold(level)).collect()
}

/// In the order of [`Part::ALL`], with -1 for a part that is not held.
fn parts(curve: &Curve, xp: i64) -> [i64; 8] {
    Part::ALL.map(|(_, part)| curve.part(part, xp).unwrap_or(-1))
}

#[test]
fn a_linear_curve_costs_its_step_each_level() {
    let curve = curve("{mode: linear, step: 100, max-level: 50}").unwrap();
    assert_eq!(thresholds(&curve, 4), [0, 100, 200, 300]);
    assert_eq!(parts(&curve, 500), [6, 500, 0, 0, 100, 100, -1, 50]);
    assert_eq!(parts(&curve, 599), [6, 599, 99, 99, 100, 1, -1, 50]);
}

#[test]
fn at_the_last_level_no_stretch_is_left_and_below_zero_is_the_first() {
    let curve = Curve::linear(100, 50);
    assert_eq!(parts(&curve, 4900), [50, 4900, 0, 100, 0, 0, 0, 50]);
    assert_eq!(parts(&curve, -30), [1, -30, 0, 0, 100, 100, -1, 50]);
}

#[test]
fn an_exponential_threshold_is_the_exact_sum_rounded_down() {
    let curve = curve("{mode: exponential, base: 100, factor: 50, max-level: 50}").unwrap();
    // Rounding each step instead would give 1,317 for the sixth.
    assert_eq!(thresholds(&curve, 6), [0, 100, 250, 475, 812, 1318]);
}

#[test]
fn a_level_past_64_bits_cannot_be_reached() {
    let curve = Curve::exponential(MOST, MOST, MOST);
    assert_eq!(
        (curve.level(i64::MAX), curve.part(Part::IsMaxed, i64::MAX)),
        (6, None)
    );
    assert_eq!(curve.part(Part::XpRequired, i64::MAX), Some(i64::MAX));
}

#[test]
fn a_manual_table_spaces_the_missing_levels_evenly_however_it_is_written() {
    for table in [
        "\"5=100\\n10=500\\n20=4000\"",
        "{5: 100, 10: 500, 20: 4k}",
        "[1=0, 5 = 100, 10=500, 20=4000]",
    ] {
        let curve = curve(&format!("mode: manual\ntable: {table}")).unwrap();
        assert_eq!(
            [1, 2, 5, 7, 10, 20].map(|level| curve.threshold(level)),
            [0, 25, 100, 260, 500, 4000]
        );
        assert_eq!([259, 260].map(|xp| curve.level(xp)), [6, 7]);
        assert_eq!(curve.max_level(), 20);
    }
}

#[test]
fn a_table_that_does_not_rise_or_a_value_out_of_range_is_an_error() {
    let long = format!(
        "mode: manual\ntable: [{}]",
        (2..200)
            .map(|row| format!("{row}={row},"))
            .collect::<String>()
    );
    for (levels, cause) in [
        (
            "{mode: manual, table: {5: 100, 10: 100}}",
            "10=100 follows 5=100",
        ),
        (
            "{mode: manual, table: {5: 100, 4: 200}}",
            "4=200 follows 5=100",
        ),
        ("{mode: manual, table: {100001: 5}}", "from 2 to 100000"),
        (&long, "longer than 1000"),
        (
            "{mode: linear, step: 0, max-level: 5}",
            "step: must be from 1 to 100000",
        ),
        (
            "{mode: linear, step: 1, max-level: 1}",
            "max-level: must be from 2 to 100000",
        ),
        (
            "{mode: exponential, base: 1, factor: 100001, max-level: 5}",
            "factor: must be from 1",
        ),
    ] {
        let problem = curve(levels).unwrap_err();
        assert!(
            problem.starts_with("error") && problem.contains(cause),
            "{problem}"
        );
    }
}

fn any_setting(least: i64) -> impl Strategy<Value = i64> {
    prop_oneof![Just(least), Just(MOST), least..200, least..=MOST]
}

fn any_curve() -> impl Strategy<Value = Curve> {
    let rises = prop::collection::vec((1..=MOST / 4 - 1, 1..i64::MAX / 4), 1..=4);
    let summed = |rises: Vec<(i64, i64)>| {
        let rows = rises.into_iter().scan((1, 0), |at, rise| {
            *at = (at.0 + rise.0, at.1 + rise.1);
            Some(*at)
        });
        Curve::manual(&rows.collect::<Vec<_>>()).unwrap()
    };
    prop_oneof![
        (any_setting(1), any_setting(2)).prop_map(|(step, last)| Curve::linear(step, last)),
        (any_setting(1), any_setting(1), any_setting(2))
            .prop_map(|(a, b, c)| Curve::exponential(a, b, c)),
        rises.prop_map(summed),
        (1..=i64::MAX).prop_map(|xp| Curve::manual(&[(MOST, xp)]).unwrap()),
    ]
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_parts_agree_on_every_curve_and_never_overflow(
        curve in any_curve(),
        any: i64,
        shift in 0..63,
    ) {
        for xp in [i64::MIN, 0, any >> shift, i64::MAX] {
            let [level, _, progress, percent, required, remaining, maxed, last] = parts(&curve, xp);
            prop_assert!((1..=last).contains(&level) && (0..=100).contains(&percent));
            prop_assert!(curve.level(xp.saturating_add(1)) >= level);
            prop_assert_eq!(maxed == 0, level == last);
            if level < last {
                let reached = curve.threshold(level) + i128::from(progress);
                prop_assert_eq!(reached, i128::from(xp.max(0)));
                prop_assert!(remaining > 0 && curve.threshold(level + 1) > xp.into());
                prop_assert!(required == i64::MAX || required == progress + remaining);
            }
        }
    }
}
