//! Faults that are planted on purpose, to show that each law would notice one.

use rungstone_core::saving::{Checkpoint, Owner, Receipt};

use super::server::Fate;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flaw {
    /// A checkpoint whose answer was lost is applied again.
    NoSequenceCheck,
    /// A crash lets only one player's part of a checkpoint land.
    SavesEachPlayer,
    /// A checkpoint is confirmed, and no player's variables are in it.
    LosesWrites,
    LosesInventories,
    KeepsAppliedInboxEntries,
    DeletesRefusedInboxEntries,
    ForgetsThatAPeriodWasPaid,
    HidesDamage,
    /// The menu's button and the NPC have no gate.
    IgnoresGates,
    LosesDeeds,
    /// The variables whose names start like this are never stored.
    Forgets(&'static str),
}

impl Flaw {
    /// Those of the first game.
    pub(super) const ALL: [Self; 10] = [
        Self::NoSequenceCheck,
        Self::SavesEachPlayer,
        Self::LosesWrites,
        Self::LosesInventories,
        Self::KeepsAppliedInboxEntries,
        Self::DeletesRefusedInboxEntries,
        Self::ForgetsThatAPeriodWasPaid,
        Self::HidesDamage,
        Self::IgnoresGates,
        Self::Forgets("var.skill"),
    ];

    /// The one that is tried again until this law has caught something.
    pub(super) fn meant_for(law: &str) -> Self {
        let by_words = [
            ("is stored", Self::LosesWrites),
            ("global", Self::NoSequenceCheck),
            ("each crate", Self::LosesInventories),
            ("each once", Self::KeepsAppliedInboxEntries),
            ("forwarded", Self::DeletesRefusedInboxEntries),
            ("prize", Self::ForgetsThatAPeriodWasPaid),
            ("damaged", Self::HidesDamage),
            ("the gate", Self::IgnoresGates),
            ("its levels", Self::Forgets("var.skill")),
        ];
        let found = by_words.into_iter().find(|(words, _)| law.contains(words));
        found.map_or(Self::SavesEachPlayer, |(_, flaw)| flaw)
    }

    pub(super) fn spoil_checkpoint(self, checkpoint: &mut Checkpoint, fate: Fate) {
        match self {
            Self::SavesEachPlayer if fate == Fate::LandsAfterCrash => {
                let last = checkpoint.writes.last().map(|write| write.owner);
                checkpoint.writes.retain(|write| Some(write.owner) == last);
                checkpoint
                    .audit
                    .retain(|row| Some(Owner::Player(row.player)) == last);
            }
            Self::LosesWrites if fate != Fate::LandsAfterCrash => {
                checkpoint
                    .writes
                    .retain(|write| write.owner == Owner::Server);
                checkpoint.audit.clear();
            }
            Self::LosesInventories => {
                checkpoint
                    .writes
                    .retain(|write| write.name != "inventory.slots");
            }
            Self::Forgets(prefix) => checkpoint
                .writes
                .retain(|write| !write.name.starts_with(prefix)),
            Self::LosesDeeds => checkpoint
                .writes
                .retain(|write| write.owner != Owner::Server),
            Self::KeepsAppliedInboxEntries if fate == Fate::AnswerLost => {
                checkpoint.applied.clear()
            }
            Self::DeletesRefusedInboxEntries => checkpoint.applied.append(&mut checkpoint.parked),
            Self::ForgetsThatAPeriodWasPaid => {
                checkpoint
                    .shared
                    .retain(|write| write.entry.is_some() && !write.name.contains(".paid."));
                checkpoint.purges.clear();
            }
            _ => {}
        }
    }

    pub(super) fn spoil_receipt(self, receipt: &mut Receipt) {
        if self == Self::HidesDamage {
            for profile in &mut receipt.profiles {
                profile.damaged.clear();
            }
        }
    }
}
