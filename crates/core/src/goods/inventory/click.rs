//! The result of a click, worked out from its slot, button and mode alone.

use std::ops::Range;

use super::item::{Piece, Slot, can_stack, pour, split};
use super::layout::{ARMOR, CURSOR, HOTBAR, MAIN, OFF_HAND, SLOTS};
use crate::model::minecraft::{ItemKind, ItemStack};

const OUTSIDE: i16 = -999;
const ALL: u8 = u8::MAX;

/// A click in a window. Slots are numbered as the client's window numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Pick {
        slot: usize,
        is_right: bool,
    },
    Outside {
        is_right: bool,
    },
    Shift {
        slot: usize,
        is_right: bool,
    },
    /// A number key, or the off-hand key. `with` is a slot of the inventory.
    Swap {
        slot: usize,
        with: usize,
    },
    Clone {
        slot: usize,
    },
    Throw {
        slot: usize,
        is_whole: bool,
    },
    StartDrag(Spread),
    Drag {
        slot: usize,
    },
    EndDrag,
    Gather,
}

/// How a drag shares the stack on the cursor among the slots that it crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    Evenly,
    OneEach,
    /// In creative mode, a full stack each.
    Copies,
}

impl Click {
    /// Reads the numbers of a click packet. Gives `None` if they mean nothing.
    pub fn decode(slot: i16, button: i8, mode: i32) -> Option<Self> {
        let is_right = button == 1;
        Some(match (mode, button, usize::try_from(slot).ok()) {
            (0, 0 | 1, None) if slot == OUTSIDE => Self::Outside { is_right },
            (0, 0 | 1, Some(slot)) => Self::Pick { slot, is_right },
            (1, 0 | 1, Some(slot)) => Self::Shift { slot, is_right },
            (2, 0..=8, Some(slot)) => Self::Swap {
                slot,
                with: HOTBAR.start + button as usize,
            },
            (2, 40, Some(slot)) => Self::Swap {
                slot,
                with: OFF_HAND,
            },
            (3, _, Some(slot)) => Self::Clone { slot },
            (4, 0 | 1, Some(slot)) => Self::Throw {
                slot,
                is_whole: is_right,
            },
            (5, 0, _) => Self::StartDrag(Spread::Evenly),
            (5, 4, _) => Self::StartDrag(Spread::OneEach),
            (5, 8, _) => Self::StartDrag(Spread::Copies),
            (5, 1 | 5 | 9, Some(slot)) => Self::Drag { slot },
            (5, 2 | 6 | 10, _) => Self::EndDrag,
            (6, _, Some(_)) => Self::Gather,
            _ => return None,
        })
    }
}

/// A drag that has begun, and the slots that it has crossed.
pub(super) type Drag = Option<(Spread, Vec<usize>)>;

/// The player's slots and cursor, followed by the open container's slots if there is one.
pub(super) struct WindowSlots<'a> {
    pub(super) slots: &'a mut [Slot],
    pub(super) is_creative: bool,
}

impl WindowSlots<'_> {
    /// Returns what was thrown away.
    pub(super) fn click(&mut self, click: Click, drag: &mut Drag) -> Slot {
        let begun = drag.take();
        match click {
            Click::Pick { slot, is_right } => self.pick(self.index(slot)?, is_right),
            Click::Shift { slot, .. } => self.shift(self.index(slot)?),
            Click::Swap { slot, with } => self.swap(self.index(slot)?, with),
            Click::Outside { is_right } => {
                return split(&mut self.slots[CURSOR], if is_right { 1 } else { ALL });
            }
            Click::Throw { slot, is_whole } if self.slots[CURSOR].is_none() => {
                let slot = self.index(slot)?;
                return split(&mut self.slots[slot], if is_whole { ALL } else { 1 });
            }
            Click::Clone { slot } if self.is_creative && self.slots[CURSOR].is_none() => {
                self.slots[CURSOR] = self.slots[self.index(slot)?].clone().map(full_stack);
            }
            Click::StartDrag(spread) if spread != Spread::Copies || self.is_creative => {
                *drag = Some((spread, Vec::new()));
            }
            Click::Drag { slot } => {
                let (spread, mut crossed) = begun?;
                crossed.extend(self.index(slot).filter(|slot| !crossed.contains(slot)));
                *drag = Some((spread, crossed));
            }
            Click::EndDrag => self.spread(begun?),
            Click::Gather => self.gather(),
            Click::Throw { .. } | Click::Clone { .. } | Click::StartDrag(_) => {}
        }
        None
    }

    fn container(&self) -> Range<usize> {
        SLOTS..self.slots.len()
    }

    /// The place in `slots` of each slot of the window.
    fn window(&self) -> Vec<usize> {
        match self.container() {
            container if container.is_empty() => (0..=OFF_HAND).collect(),
            container => container.chain(MAIN).chain(HOTBAR).collect(),
        }
    }

    fn index(&self, slot: usize) -> Option<usize> {
        self.window().get(slot).copied()
    }

    /// How many of `kind` a slot holds. Slot 0 is the crafting result.
    fn limit(slot: usize, kind: ItemKind) -> u8 {
        match slot {
            0 => 0,
            _ if ARMOR.contains(&slot) => {
                (Piece::place_of(kind).map(Piece::slot) == Some(slot)).into()
            }
            _ => kind.max_stack(),
        }
    }

    fn pour(&mut self, from: usize, to: usize, count: u8) -> u8 {
        let Ok([source, target]) = self.slots.get_disjoint_mut([from, to]) else {
            return 0;
        };
        let limit = source
            .as_ref()
            .map_or(0, |stack| Self::limit(to, stack.item));
        pour(source, target, count, limit)
    }

    fn fits_whole(&self, from: usize, to: usize) -> bool {
        self.slots[from]
            .as_ref()
            .is_none_or(|stack| stack.count() <= Self::limit(to, stack.item))
    }

    fn pick(&mut self, slot: usize, is_right: bool) {
        match (&self.slots[CURSOR], &self.slots[slot]) {
            (None, Some(stack)) => {
                let count = if is_right {
                    stack.count().div_ceil(2)
                } else {
                    ALL
                };
                self.pour(slot, CURSOR, count);
            }
            (Some(held), Some(there)) if !can_stack(held, there) => self.swap(slot, CURSOR),
            _ => {
                let count = if is_right { 1 } else { ALL };
                self.pour(CURSOR, slot, count);
            }
        }
    }

    fn swap(&mut self, slot: usize, with: usize) {
        if self.fits_whole(with, slot) {
            self.slots.swap(slot, with);
        } else if self.slots[slot].is_none() {
            self.pour(with, slot, ALL);
        }
    }

    fn shift(&mut self, slot: usize) {
        let Some(kind) = self.slots[slot].as_ref().map(|stack| stack.item) else {
            return;
        };
        let worn = Piece::place_of(kind).map(Piece::slot);
        let worn = worn.or((kind == ItemKind::Shield).then_some(OFF_HAND));
        let targets: Vec<usize> = match worn.filter(|&worn| self.slots[worn].is_none()) {
            _ if self.container().contains(&slot) => MAIN.chain(HOTBAR).rev().collect(),
            _ if !self.container().is_empty() => self.container().collect(),
            Some(worn) if slot >= MAIN.start => vec![worn],
            _ if MAIN.contains(&slot) => HOTBAR.collect(),
            _ if HOTBAR.contains(&slot) => MAIN.collect(),
            _ => MAIN.chain(HOTBAR).collect(),
        };
        let (occupied, empty): (Vec<usize>, Vec<usize>) =
            targets.iter().partition(|&&to| self.slots[to].is_some());
        for to in occupied.into_iter().chain(empty) {
            self.pour(slot, to, ALL);
        }
    }

    fn spread(&mut self, (spread, mut crossed): (Spread, Vec<usize>)) {
        let Some(held) = self.slots[CURSOR].clone() else {
            return;
        };
        crossed.retain(|&slot| {
            let matches = self.slots[slot]
                .as_ref()
                .is_none_or(|there| can_stack(there, &held));
            matches && Self::limit(slot, held.item) > 0
        });
        if spread == Spread::Copies {
            for slot in crossed {
                self.slots[slot] = Some(held.clone().with_count(Self::limit(slot, held.item)));
            }
            return;
        }
        crossed.truncate(held.count().into());
        let even_share = held.count() / crossed.len().max(1) as u8;
        let each = if spread == Spread::Evenly {
            even_share
        } else {
            1
        };
        for slot in crossed {
            self.pour(CURSOR, slot, each);
        }
    }

    /// Part stacks are taken before full ones.
    fn gather(&mut self) {
        if self.slots[CURSOR].is_some() {
            let is_full = |stack: &ItemStack| stack.count() >= stack.item.max_stack();
            let mut slots = self.window();
            slots.sort_by_key(|&slot| self.slots[slot].as_ref().is_some_and(is_full));
            for slot in slots {
                self.pour(slot, CURSOR, ALL);
            }
        }
    }
}

fn full_stack(stack: ItemStack) -> ItemStack {
    let most = stack.item.max_stack();
    stack.with_count(most)
}

#[cfg(test)]
mod tests;
