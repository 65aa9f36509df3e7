//! `/rungstone inbox`: the grants that wait for a first join, or for a file to be fixed.

use bevy_ecs::world::World;
use md5::{Digest, Md5};

use crate::commands::args::{self, PAGE};
use crate::commands::{Call, Form, ForwardedCommand, Outcome, Sender, command};
use crate::goods::money::Payment;
use crate::saving::{self, Answer, Question, StuckInboxEntry, inbox};
use crate::text::Styled;
use crate::text::messages::notice;

const MAX_LISTED: u32 = 10_000;
const ROWS_PER_PAGE: usize = 10;

pub(super) fn commands() -> [Form; 2] {
    [
        command("rungstone inbox [page]", list).arg(PAGE),
        command("rungstone inbox cancel <code>", cancel),
    ]
}

fn with_entries(
    world: &mut World,
    sender: Sender,
    then: impl FnOnce(&mut World, Vec<StuckInboxEntry>) + Send + Sync + 'static,
) -> Outcome {
    let question = Question::StuckInboxEntries { limit: MAX_LISTED };
    saving::ask(world, question, move |world, answer| match answer {
        Ok(Answer::StuckInboxEntries(entries)) => then(world, entries),
        _ => sender.refuse(world, notice("core.store.busy")),
    })
}

/// Short enough to type, and the same for as long as the row is there.
fn code(entry: &StuckInboxEntry) -> String {
    Md5::digest(&entry.id)[..4]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

fn describe(world: &World, entry: &StuckInboxEntry) -> Styled {
    if let Some(command) = inbox::decode::<ForwardedCommand>(&entry.body) {
        return format!("/{}", command.words.join(" ")).into();
    }
    match inbox::decode::<Payment>(&entry.body) {
        Some(payment) => payment.describe(world).bare(world),
        None if inbox::is_known(world, &entry.body) => entry.body.as_str().into(),
        None => notice("core.inbox.unreadable").bare(world),
    }
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let sender = call.sender;
    let page = call.optional(&PAGE).unwrap_or(1) as usize;
    with_entries(world, sender, move |world, entries| {
        if entries.is_empty() {
            return sender.reply(world, notice("core.inbox.empty"));
        }
        let header = notice("core.inbox.header")
            .with("count", entries.len())
            .with("page", page);
        sender.reply(
            world,
            header.with("pages", entries.len().div_ceil(ROWS_PER_PAGE)),
        );
        for entry in entries
            .iter()
            .skip((page - 1) * ROWS_PER_PAGE)
            .take(ROWS_PER_PAGE)
        {
            let row = match entry.is_parked {
                true => notice("core.inbox.parked"),
                false => notice("core.inbox.unclaimed"),
            };
            let row = row.with("code", code(entry)).with("name", &entry.to);
            sender.reply(world, row.with("grant", describe(world, entry)));
        }
    })
}

fn cancel(world: &mut World, call: &Call) -> Outcome {
    let sender = call.sender;
    let typed = call.text("code").to_lowercase();
    with_entries(world, sender, move |world, entries| {
        let Some(entry) = entries.iter().find(|entry| code(entry) == typed) else {
            return sender.refuse(world, args::unknown(&typed, [""; 0]));
        };
        // Its sender has paid for it.
        if inbox::decode::<Payment>(&entry.body).is_some() {
            return sender.refuse(world, notice("core.inbox.is-payment"));
        }
        let done = notice("core.inbox.cancelled").with("grant", describe(world, entry));
        inbox::cancel(
            world,
            entry.id.clone(),
            move |world, is_cancelled| match is_cancelled {
                true => sender.reply(world, done),
                false => sender.refuse(world, notice("core.inbox.too-late")),
            },
        );
    })
}
