//! Seeded nonsense for everything that parses. None of it may panic, or get past a permission.

use rungstone_core::access::permissions;
use rungstone_core::commands::{self, Sender};
use rungstone_core::model::{duration, number};
use rungstone_core::runtime::manifest::Manifest;
use rungstone_core::runtime::random::Random;
use rungstone_core::text::condition::Condition;
use rungstone_core::text::{Template, Tokens};

use crate::game::{Game, assert_has};

const PIECES: &str = "% %% & &# &a &x § #ff00 { } {primary} < > </ / : ; , . - + = == >= && || \
                      ' \" \\ \
    <gradient:red:blue> </gradient> <gradient:> <hover:show_text:' <click:run_command: <bold> [ ] \
    %player% %vault_eco_balance% %survivalcore_economy_top_name_ %rungstone_var_ _ * @a @s ~ ^ é İ \
    😀 \u{0} \u{202e} 0 1 9 -1 0.001 1e9 k m t d h s ms w 9223372036854775807 \
    -9223372036854775808 79228162514264337593543950335 NaN contains";
const WORDS: &str = "Alex Sam Nobody 0 1 2 64 -1 9223372036854775807 1h 99999w true gems exp vip \
    default money stone settler best wheat_farming newcomer helmet economy";

fn pick<'a>(random: &mut Random, words: &'a str) -> &'a str {
    let words: Vec<_> = words.split(' ').collect();
    words[random.between(0, words.len() as i64 - 1) as usize]
}

fn nonsense(random: &mut Random) -> String {
    let pieces = (0..random.between(1, 8)).map(|_| match random.between(0, 7) {
        0 => " ",
        _ => pick(random, PIECES),
    });
    pieces.collect()
}

/// A form of a command, with something in each of its slots.
fn filled(pattern: &str, random: &mut Random) -> String {
    let words = pattern
        .split(' ')
        .map(|word| match word.starts_with(['<', '[']) {
            false => word.to_owned(),
            true if random.between(0, 3) == 0 => nonsense(random),
            true if word.contains("player") => pick(random, "Alex Sam").to_owned(),
            true => pick(random, WORDS).to_owned(),
        });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn any_text_parses_or_is_refused_and_what_a_player_types_stays_text() {
    let mut game = Game::new(&[]);
    let mut random = Random::seeded(1);
    let alex = Some(game.join("Alex"));
    let world = &*game.world();
    for _ in 0..20_000 {
        let text = nonsense(&mut random);
        let tokens = Tokens::new().with("typed", &text);
        Template::new(&text, world)
            .render(world, alex, &tokens)
            .to_text();
        assert_eq!(
            Template::new("&a%typed%", world)
                .render(world, alex, &tokens)
                .plain(),
            text.replace('§', "&")
        );
        let comparison = format!(
            "{text} {} {}",
            pick(&mut random, "== < contains"),
            nonsense(&mut random)
        );
        if let Ok(condition) = Condition::parse(&comparison) {
            condition.holds(world, alex, &tokens);
        }
        if let Some(time) = duration::parse(&text) {
            assert!(duration::parse(&duration::show(time)).is_some_and(|shown| shown <= time));
        }
        if let Ok(amount) = number::signed(&text) {
            assert_eq!(number::signed(&amount.to_string()), Ok(amount));
            assert!(!number::compact(amount).is_empty());
        }
    }
}

#[test]
fn no_command_with_any_arguments_panics_or_spoils_a_checkpoint() {
    let mut game = Game::new(&[]);
    let mut random = Random::seeded(1);
    let sam = game.join("Sam");
    let alex = game.join("Alex");
    game.quit(sam);
    let mut patterns = commands::patterns(game.world());
    patterns.retain(|(pattern, _)| !["stop", "rungstone reload"].contains(pattern));
    for _ in 0..30 {
        game.console("op Alex");
        for (pattern, _) in &patterns {
            let line = filled(pattern, &mut random);
            let sender = if random.between(0, 1) == 0 {
                Sender::Console
            } else {
                Sender::Player(alex)
            };
            commands::complete(
                game.world(),
                rungstone_core::commands::Sender::Player(alex),
                &line,
            );
            commands::run(game.world(), sender, &line);
        }
        game.pass("1h");
    }
    let balance = game.balance("Sam");
    assert_eq!(game.crash(&[]).balance("Sam"), balance);
}

#[test]
fn every_command_is_refused_to_a_player_without_its_node() {
    let mut game = Game::new(&[]);
    let mut random = Random::seeded(1);
    let alex = game.join("Alex");
    let mut guarded = commands::patterns(game.world());
    let world = &*game.world();
    guarded.retain(|(pattern, extra)| {
        let entry = &world.resource::<Manifest>().commands[pattern.split(' ').next().unwrap()];
        let mut nodes = entry.permission.as_deref().into_iter().chain(*extra);
        nodes.any(|node| !permissions::has(world, alex, node))
    });
    assert!(guarded.len() > 50);
    for (pattern, _) in guarded {
        let line = filled(&pattern.replace("<player>", "Alex"), &mut random);
        assert_has(
            &format!("{line}: {}", game.run(alex, &line)),
            "don't have permission",
        );
    }
}
