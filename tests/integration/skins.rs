use rungstone_core::goods::inventory::item::{self, Piece};
use rungstone_core::goods::inventory::{self, Click, HOTBAR};
use rungstone_core::model::minecraft::{ItemKind, ItemStack, Tag};
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::Presence;

use crate::game::{Game, assert_has, problems};

const SKINS: &str = "modules/armorskin/skins.yml";
const CONFIG: &str = "modules/armorskin/config.yml";
const TWO_SKINS: &str = "
skins:
  ' Red ': {color: '#ff0000', trim-pattern: EYE, trim-material: 'minecraft:gold', price: 10}
  cap: {color: '#0000ff', pieces: [helmet], tier: rare}
";
const FIRST_SLOT: usize = HOTBAR.start;

/// Alex, in an iron helmet and iron boots.
fn armored(files: &[(&str, &str)]) -> (Game, Player) {
    let mut game = Game::new(&[&[(SKINS, TWO_SKINS)], files].concat());
    let alex = game.join("Alex");
    for piece in ["iron_helmet", "iron_boots"] {
        game.console(&format!("give Alex {piece}"));
        let click = Click::Shift {
            slot: FIRST_SLOT,
            is_right: false,
        };
        inventory::click(game.world(), alex, 0, Some(click));
    }
    (game, alex)
}

fn worn(game: &mut Game) -> String {
    game.console("papi parse Alex %exyliaarmorskin_worn_helmet% %exyliaarmorskin_worn_boots%")
}

/// Picks up what `command` gives, and drops it on a worn piece.
fn use_on(game: &mut Game, alex: Player, command: &str, piece: Piece) -> String {
    inventory::close(game.world(), alex);
    inventory::remove(game.world(), alex, HOTBAR, 64, |_| true);
    game.console(&format!("armorskinsadmin {command}"));
    for slot in [FIRST_SLOT, piece.slot()] {
        let click = Click::Pick {
            slot,
            is_right: false,
        };
        inventory::click(game.world(), alex, 0, Some(click));
    }
    inventory::close(game.world(), alex);
    game.heard(alex)
}

fn make_creative(game: &mut Game, alex: Player) {
    let mut presence = game.world().get_mut::<Presence>(alex.entity()).unwrap();
    presence.is_creative = true;
}

fn carried(game: &mut Game, alex: Player) -> Vec<ItemKind> {
    HOTBAR
        .filter_map(|slot| Some(inventory::slot(game.world(), alex, slot)?.item))
        .collect()
}

#[test]
fn a_skin_is_drawn_as_dyed_leather_and_the_item_is_never_changed() {
    let (mut game, alex) = armored(&[]);
    assert_has(&game.run(alex, "wardrobe wear red"), "You don't own");
    game.console("armorskinsadmin unlocks grant Alex RED");
    game.run(alex, "wardrobe wear red");
    let seen = inventory::apparent(game.world(), alex, Piece::Boots)
        .unwrap()
        .clone();
    let part = |section: &str, key: &str| match seen.nbt.as_ref().unwrap().get(section) {
        Some(Tag::Compound(section)) => section.get(key).cloned(),
        _ => None,
    };
    assert_eq!(
        (seen.item, part("display", "color")),
        (ItemKind::LeatherBoots, Some(Tag::Int(0xff0000)))
    );
    assert_eq!(part("Trim", "pattern"), Some("minecraft:eye".into()));
    assert_eq!(
        inventory::apparent(game.world(), alex, Piece::Leggings),
        None
    );
    let mut game = game.crash(&[]);
    let alex = game.join("Alex");
    assert_eq!(
        inventory::slot(game.world(), alex, Piece::Boots.slot()),
        Some(&item::one(ItemKind::IronBoots))
    );
    assert_eq!(worn(&mut game), "red red");
}

#[test]
fn a_node_owns_a_skin_whole_or_by_the_piece_and_losing_it_hides_the_choice() {
    let (mut game, alex) = armored(&[]);
    game.console("lp user Alex permission set exyliaarmorskin.skin.red.boots");
    game.run(alex, "wardrobe wear red");
    assert_eq!(worn(&mut game), "none red");
    game.console("lp user Alex permission settemp exyliaarmorskin.skin.* 1h");
    assert_has(&game.run(alex, "wardrobe wear cap boots"), "does not fit");
    game.run(alex, "wardrobe wear cap");
    assert_eq!(worn(&mut game), "cap red");
    game.pass("1h");
    assert_eq!(
        inventory::apparent(game.world(), alex, Piece::Helmet)
            .unwrap()
            .item,
        ItemKind::IronHelmet
    );
    game.reload(&[(CONFIG, "behaviour: {hide-without-permission: false}")]);
    assert_eq!(worn(&mut game), "cap red");
}

#[test]
fn a_skin_deleted_from_the_file_returns_when_it_is_put_back() {
    let (mut game, alex) = armored(&[]);
    game.console("armorskinsadmin unlocks grant Alex cap");
    game.run(alex, "wardrobe wear cap");
    let counts = "papi parse Alex %exyliaarmorskin_unlocked% %exyliaarmorskin_tier_count_rare%";
    game.reload(&[(SKINS, "skins: {}")]);
    assert_eq!(
        [worn(&mut game), game.console(counts)],
        ["none none", "0 0"]
    );
    game.reload(&[(SKINS, TWO_SKINS)]);
    assert_eq!([worn(&mut game), game.console(counts)], ["cap none", "1 1"]);
}

#[test]
fn a_skin_item_wins_over_the_wardrobe_and_a_remover_gives_it_back() {
    let (mut game, alex) = armored(&[]);
    game.console("armorskinsadmin unlocks grant Alex red");
    game.run(alex, "wardrobe wear red");
    assert_has(
        &use_on(&mut game, alex, "give Alex cap", Piece::Boots),
        "does not fit",
    );
    use_on(&mut game, alex, "give Alex cap", Piece::Helmet);
    assert_eq!(
        (worn(&mut game).as_str(), carried(&mut game, alex)),
        ("cap red", vec![])
    );
    assert_has(
        &use_on(&mut game, alex, "give Alex red", Piece::Helmet),
        "already has a skin",
    );
    for (mode, expected) in [("wardrobe", "red red"), ("item", "cap none")] {
        game.reload(&[(CONFIG, &format!("behaviour: {{mode: {mode}}}"))]);
        assert_eq!(worn(&mut game), expected);
    }
    assert_has(&game.run(alex, "wardrobe"), "Skins are items here");
    use_on(&mut game, alex, "remover Alex", Piece::Helmet);
    assert_eq!(carried(&mut game, alex), [ItemKind::PhantomMembrane]);
    assert_eq!(
        inventory::slot(game.world(), alex, Piece::Helmet.slot()),
        Some(&item::one(ItemKind::IronHelmet))
    );
}

#[test]
fn a_remover_returns_an_item_only_if_one_was_consumed() {
    let (mut game, alex) = armored(&[(CONFIG, "behaviour: {consume-skin-item: false}")]);
    use_on(&mut game, alex, "give Alex cap", Piece::Helmet);
    assert_eq!(carried(&mut game, alex), [ItemKind::PhantomMembrane]);
    game.reload(&[(CONFIG, "behaviour: {consume-remover: false}")]);
    use_on(&mut game, alex, "remover Alex", Piece::Helmet);
    assert_eq!(
        (worn(&mut game).as_str(), carried(&mut game, alex)),
        ("none none", vec![ItemKind::Sponge])
    );
}

#[test]
fn a_purchase_is_charged_once_and_the_rest_of_a_part_owned_skin_can_be_bought() {
    let (mut game, alex) = armored(&[(CONFIG, "shop: {tier-prices: {common: 500}}")]);
    assert_has(&game.run(alex, "wardrobe buy cap confirm"), "not for sale");
    assert_has(
        &game.run(alex, "wardrobe buy red confirm"),
        "You need $10 more",
    );
    game.console("eco give Alex 25");
    game.console("lp user Alex permission set exyliaarmorskin.skin.red.boots");
    assert_has(&game.run(alex, "wardrobe buy red confirm"), "You bought");
    assert_has(&game.run(alex, "wardrobe buy red confirm"), "already own");
    assert_eq!(game.balance("Alex"), "15.00");
}

#[test]
fn a_creative_client_can_move_a_key_but_neither_copy_nor_forge_one() {
    let (mut game, alex) = armored(&[]);
    game.console("armorskinsadmin item key Alex 2");
    make_creative(&mut game, alex);
    let keys = inventory::slot(game.world(), alex, FIRST_SLOT).cloned();
    inventory::set_in_creative(game.world(), alex, Some(FIRST_SLOT), None);
    for slot in [FIRST_SLOT + 1, FIRST_SLOT + 2] {
        inventory::set_in_creative(
            game.world(),
            alex,
            Some(slot),
            keys.clone().map(|stack| stack.with_count(64)),
        );
    }
    let marked = inventory::slots(game.world(), alex)
        .iter()
        .flatten()
        .filter(|stack| item::is_marked(stack));
    assert_eq!(marked.map(ItemStack::count).sum::<u8>(), 2);
}

#[test]
fn a_costume_that_a_creative_client_sends_back_does_not_replace_the_armor() {
    let (mut game, alex) = armored(&[]);
    use_on(&mut game, alex, "give Alex cap", Piece::Helmet);
    game.settle();
    let slot = Piece::Helmet.slot();
    let real = inventory::slot(game.world(), alex, slot).cloned();
    let costume = inventory::apparent(game.world(), alex, Piece::Helmet).cloned();
    assert_ne!(costume, real);
    make_creative(&mut game, alex);
    inventory::set_in_creative(game.world(), alex, Some(slot), costume);
    assert_eq!(inventory::slot(game.world(), alex, slot), real.as_ref());
}

#[test]
fn a_bad_colour_half_a_trim_or_an_unknown_animation_is_only_a_warning() {
    let odd = "skins: {a: {color: '#12', trim-pattern: eye, animation: puls, tier: mythic}}";
    let problems = problems(&[(SKINS, odd)]);
    assert!(
        problems.len() == 4
            && problems
                .iter()
                .all(|problem| problem.starts_with("warning")),
        "{problems:?}"
    );
    assert_has(&problems.concat(), "did you mean `pulse`?");
    assert_has(
        &Game::new(&[(SKINS, odd)]).console("armorskinsadmin list"),
        "a: a (Common)",
    );
}

#[test]
fn forty_skins_ship() {
    let list = Game::new(&[]).console("armorskinsadmin list");
    let counts =
        ["(Common)", "(Rare)", "(Epic)", "(Legendary)"].map(|tier| list.matches(tier).count());
    assert_eq!(counts, [14, 12, 9, 5]);
}
