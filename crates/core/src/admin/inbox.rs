//! `/rungstone inbox`: the grants that wait for a first join, or for a file to be fixed.

use bevy_ecs::world::World;
use md5::{Digest, Md5};

use crate::commands::args::{self, PAGE};
use crate::commands::{Call, Form, ForwardedCommand, Outcome, Sender, command};
use crate::goods::money::Payment;
use crate::saving::{self, Answer, Question, StuckInboxEntry, inbox};
use crate::text::Styled;
use crate::text::messages::notice;

const MOST_LISTED: u32 = 10_000;
const ROWS_PER_PAGE: usize = 10;

pub(super) fn commands() -> [Form; 2] {
    [
        command("rungstone inbox [page]", list).arg(PAGE),
        command("rungstone inbox cancel <code>", cancel),
    ]
}

fn with_letters(
    world: &mut World,
    sender: Sender,
    then: impl FnOnce(&mut World, Vec<StuckInboxEntry>) + Send + Sync + 'static,
) -> Outcome {
    let question = Question::StuckInboxEntries { limit: MOST_LISTED };
    saving::ask(world, question, move |world, answer| match answer {
        Ok(Answer::StuckInboxEntries(letters)) => then(world, letters),
        _ => sender.refuse(world, notice("core.store.busy")),
    })
}

/// Short enough to type, and the same for as long as the row is there.
fn code(letter: &StuckInboxEntry) -> String {
    Md5::digest(&letter.id)[..4]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

fn describe(world: &World, letter: &StuckInboxEntry) -> Styled {
    if let Some(command) = inbox::decode::<ForwardedCommand>(&letter.body) {
        return format!("/{}", command.words.join(" ")).into();
    }
    match inbox::decode::<Payment>(&letter.body) {
        Some(payment) => payment.describe(world).bare(world),
        None => notice("core.inbox.unreadable").bare(world),
    }
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let (sender, page) = (call.sender, call.optional(&PAGE).unwrap_or(1) as usize);
    with_letters(world, sender, move |world, letters| {
        if letters.is_empty() {
            return sender.reply(world, notice("core.inbox.empty"));
        }
        let header = notice("core.inbox.header")
            .with("count", letters.len())
            .with("page", page);
        sender.reply(
            world,
            header.with("pages", letters.len().div_ceil(ROWS_PER_PAGE)),
        );
        for letter in letters
            .iter()
            .skip((page - 1) * ROWS_PER_PAGE)
            .take(ROWS_PER_PAGE)
        {
            let row = match letter.is_parked {
                true => notice("core.inbox.parked"),
                false => notice("core.inbox.unclaimed"),
            };
            let row = row.with("code", code(letter)).with("name", &letter.to);
            sender.reply(world, row.with("grant", describe(world, letter)));
        }
    })
}

fn cancel(world: &mut World, call: &Call) -> Outcome {
    let (sender, typed) = (call.sender, call.text("code").to_lowercase());
    with_letters(world, sender, move |world, letters| {
        let Some(letter) = letters.iter().find(|letter| code(letter) == typed) else {
            return sender.refuse(world, args::unknown(&typed, [""; 0]));
        };
        // Its sender has paid for it.
        if inbox::decode::<Payment>(&letter.body).is_some() {
            return sender.refuse(world, notice("core.inbox.is-payment"));
        }
        let done = notice("core.inbox.cancelled").with("grant", describe(world, letter));
        inbox::cancel(
            world,
            letter.id.clone(),
            move |world, is_cancelled| match is_cancelled {
                true => sender.reply(world, done),
                false => sender.refuse(world, notice("core.inbox.too-late")),
            },
        );
    })
}
