use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::goods::inventory::item::set_mark;
use crate::model::minecraft::ItemKind::{Dirt, EnderPearl, IronHelmet, Stone};

type Stock<'a> = &'a [(usize, ItemKind, u8)];

/// Plays clicks given as slot, button and mode, and returns what is where.
fn play(container: usize, stock: Stock, clicks: &[(i16, i8, i32)]) -> Vec<(usize, ItemKind, u8)> {
    let mut slots = vec![None; SLOTS + container];
    for &(at, kind, count) in stock {
        slots[at] = Some(ItemStack::new(kind, count, None));
    }
    let mut window = WindowSlots {
        slots: &mut slots,
        is_creative: false,
    };
    let mut drag = None;
    for &(slot, button, mode) in clicks {
        window.click(Click::decode(slot, button, mode).unwrap(), &mut drag);
    }
    let filled = slots
        .into_iter()
        .enumerate()
        .filter_map(|(at, slot)| Some((at, slot?)));
    filled
        .map(|(at, stack)| (at, stack.item, stack.count()))
        .collect()
}

#[test]
fn a_right_click_takes_the_larger_half_and_puts_one_down() {
    let after = play(0, &[(9, Dirt, 5)], &[(9, 1, 0), (10, 1, 0)]);
    assert_eq!(after, [(9, Dirt, 2), (10, Dirt, 1), (CURSOR, Dirt, 2)]);
}

#[test]
fn a_left_click_fills_up_or_swaps() {
    let stock = [(9, Dirt, 60), (10, Stone, 1), (CURSOR, Dirt, 10)];
    assert_eq!(
        play(0, &stock, &[(9, 0, 0), (10, 0, 0)]),
        [(9, Dirt, 64), (10, Dirt, 6), (CURSOR, Stone, 1)]
    );
}

#[test]
fn only_armor_goes_in_armor_slots() {
    assert_eq!(
        play(0, &[(CURSOR, Dirt, 1)], &[(5, 0, 0), (0, 0, 0)]),
        [(CURSOR, Dirt, 1)]
    );
    assert_eq!(
        play(0, &[(36, IronHelmet, 1)], &[(8, 0, 2)]),
        [(36, IronHelmet, 1)]
    );
    assert_eq!(
        play(0, &[(36, IronHelmet, 1)], &[(36, 0, 1)]),
        [(5, IronHelmet, 1)]
    );
}

#[test]
fn a_shift_click_tops_up_stacks_before_it_starts_one() {
    assert_eq!(
        play(0, &[(9, Dirt, 10), (40, Dirt, 60)], &[(9, 0, 1)]),
        [(36, Dirt, 6), (40, Dirt, 64)]
    );
    assert_eq!(play(27, &[(SLOTS, Dirt, 3)], &[(0, 0, 1)]), [(44, Dirt, 3)]);
    assert_eq!(play(27, &[(9, Dirt, 3)], &[(27, 0, 1)]), [(SLOTS, Dirt, 3)]);
}

#[test]
fn a_drag_shares_evenly_and_keeps_the_remainder() {
    let drag = [
        (-999, 0, 5),
        (9, 1, 5),
        (10, 1, 5),
        (10, 1, 5),
        (11, 1, 5),
        (-999, 2, 5),
    ];
    let after = play(0, &[(11, Stone, 1), (CURSOR, Dirt, 5)], &drag);
    assert_eq!(
        after,
        [
            (9, Dirt, 2),
            (10, Dirt, 2),
            (11, Stone, 1),
            (CURSOR, Dirt, 1)
        ]
    );
}

#[test]
fn a_double_click_gathers_part_stacks_first() {
    let stock = [
        (9, EnderPearl, 16),
        (10, EnderPearl, 5),
        (CURSOR, EnderPearl, 1),
    ];
    assert_eq!(
        play(0, &stock, &[(11, 0, 6)]),
        [(9, EnderPearl, 6), (CURSOR, EnderPearl, 16)]
    );
}

fn census<'a>(stacks: impl Iterator<Item = &'a ItemStack>) -> BTreeMap<String, u32> {
    let mut census = BTreeMap::new();
    for stack in stacks {
        *census
            .entry(format!("{:?}{:?}", stack.item, stack.nbt))
            .or_default() += u32::from(stack.count());
    }
    census
}

fn any_slot() -> impl Strategy<Value = Slot> {
    let stack = (
        prop::sample::select(vec![Dirt, EnderPearl, IronHelmet]),
        1..=64u8,
        any::<bool>(),
    );
    prop::option::of(stack.prop_map(|(kind, count, is_marked)| {
        let mut stack = ItemStack::new(kind, count.min(kind.max_stack()), None);
        if is_marked {
            set_mark(&mut stack, "key", "1");
        }
        stack
    }))
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn no_run_of_clicks_makes_loses_or_overfills_anything(
        mut slots in prop::collection::vec(any_slot(), SLOTS + 27),
        has_container: bool,
        clicks in prop::collection::vec(
            (
                prop_oneof![1 => Just(-999), 9 => -1..70i16],
                prop_oneof![0..3i8, 0..11i8, Just(40)],
                0..7,
            ),
            0..120,
        ),
    ) {
        slots.truncate(if has_container { SLOTS + 27 } else { SLOTS });
        let before = census(slots.iter().flatten());
        let mut window = WindowSlots { slots: &mut slots, is_creative: false };
        let mut drag = None;
        let clicks =
            clicks.into_iter().filter_map(|(slot, button, mode)| Click::decode(slot, button, mode));
        let thrown: Vec<_> = clicks.filter_map(|click| window.click(click, &mut drag)).collect();
        prop_assert_eq!(census(slots.iter().flatten().chain(&thrown)), before);
        prop_assert!(slots.iter().flatten().all(|stack| stack.count() <= stack.item.max_stack()));
    }
}
