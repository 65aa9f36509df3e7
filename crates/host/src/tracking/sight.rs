//! Chooses the bodies that one client is shown.

use std::collections::BTreeSet;

use valence::prelude::*;

use super::bodies::Bodies;

/// Within this many blocks a player is shown all that the game would show, whatever the crowd. It
/// is 16, and one for what moves before the next choice.
pub(crate) const CLOSE: f64 = 17.0;
/// In a crowd, a body that has been shown stays until it is this far, so that none flickers.
const KEPT_WITHIN: f64 = 21.0;
/// Beyond [`CLOSE`], the nearest are shown until there are this many.
const MOST_SHOWN: usize = 40;
/// Outside a crowd, the distances up to which the first two of the rates of moves apply.
const RATE_LIMITS: [f64; 2] = [24.0, 48.0];
/// A body that is shown counts as nearer by this factor of its squared distance.
const LOYALTY: f64 = 0.8;
/// Every frame of an animated skin is sent for so many of the nearest, within so many blocks.
const MOST_ANIMATED: usize = 6;
const ANIMATED_WITHIN: f64 = 48.0;

/// What one client is shown.
#[derive(Component, Default)]
pub(crate) struct Sight {
    pub(super) seen: Vec<Seen>,
    /// Whether there are too many bodies around for all to be shown.
    pub(super) is_crowded: bool,
    /// Where the client was at the last choice.
    pub(super) chosen_at: DVec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Seen {
    pub(super) number: u32,
    /// Which of the intervals between moves applies.
    pub(super) rate: u8,
    pub(super) gets_frames: bool,
}

/// The client that a choice is for.
pub(super) struct Viewer<'a> {
    pub(super) entity: Entity,
    pub(super) position: DVec3,
    pub(super) view: ChunkView,
    pub(super) layers: &'a BTreeSet<Entity>,
}

/// Room to work in, which is kept between choices.
#[derive(Default)]
pub(super) struct Chooser {
    /// By number, how the viewer has seen each body so far.
    pub(super) before: Vec<Option<Seen>>,
    pub(super) chosen: Vec<Seen>,
    candidates: Vec<Candidate>,
}

#[derive(Clone, Copy)]
struct Candidate {
    number: u32,
    squared: f64,
    /// The lowest are shown.
    claim: f64,
}

impl Sight {
    pub(crate) fn is_crowded(&self) -> bool {
        self.is_crowded
    }
}

impl Chooser {
    /// Fills `chosen`, and says whether the viewer is in a crowd.
    pub(super) fn choose(&mut self, bodies: &Bodies, viewer: &Viewer, was_crowded: bool) -> bool {
        let is_close = |candidate: &&Candidate| candidate.squared <= CLOSE * CLOSE;
        let mut is_crowded = false;
        if was_crowded && !bodies.has_untracked {
            self.find_candidates(bodies, viewer, KEPT_WITHIN);
            is_crowded = self.candidates.iter().filter(is_close).count() >= MOST_SHOWN;
        }
        if !is_crowded {
            // Valence's view is two chunks wider than the view distance, and measured between chunks.
            let chunks = viewer.view.dist() + if bodies.has_untracked { 4 } else { 1 };
            self.find_candidates(bodies, viewer, f64::from(chunks) * 16.0);
        }
        let last_claim = nth_claim(
            &mut self.candidates,
            if is_crowded { 0 } else { MOST_SHOWN },
        );
        let is_crowded = last_claim <= RATE_LIMITS[0].powi(2);

        self.chosen.clear();
        let before = &self.before;
        self.candidates.retain(|candidate| {
            let is_kept = before[candidate.number as usize].is_some()
                && candidate.squared <= KEPT_WITHIN.powi(2);
            is_close(&candidate)
                || is_kept
                || candidate.claim < last_claim
                || !bodies.all[candidate.number as usize].is_tracked
        });
        let frames_within = self.frames_within(bodies);
        for &Candidate {
            number, squared, ..
        } in &self.candidates
        {
            let rate = match is_crowded {
                true if squared <= CLOSE * CLOSE => 0,
                true => RATE_LIMITS.len(),
                false => RATE_LIMITS.partition_point(|limit| limit * limit < squared),
            };
            self.chosen.push(Seen {
                number,
                rate: rate as u8,
                gets_frames: squared < frames_within && bodies.all[number as usize].is_animated,
            });
        }
        is_crowded
    }

    fn find_candidates(&mut self, bodies: &Bodies, viewer: &Viewer, radius: f64) {
        self.candidates.clear();
        for (&number, squared) in bodies.index.near(viewer.position, radius) {
            let body = &bodies.all[number as usize];
            let is_in_view =
                body.is_tracked || viewer.view.contains(ChunkPos::from_pos(body.position));
            if is_in_view && body.entity != viewer.entity && viewer.layers.contains(&body.layer) {
                let factor = self.before[number as usize].map_or(1.0, |_| LOYALTY);
                self.candidates.push(Candidate {
                    number,
                    squared,
                    claim: squared * factor,
                });
            }
        }
    }

    /// The squared distance within which the candidates' skins are animated in full.
    fn frames_within(&self, bodies: &Bodies) -> f64 {
        let is_animated =
            |candidate: &&Candidate| bodies.all[candidate.number as usize].is_animated;
        let by_distance = |candidate: &Candidate| Candidate {
            claim: candidate.squared,
            ..*candidate
        };
        let mut animated: Vec<_> = self
            .candidates
            .iter()
            .filter(is_animated)
            .map(by_distance)
            .collect();
        nth_claim(&mut animated, MOST_ANIMATED).min(ANIMATED_WITHIN.powi(2))
    }
}

/// The claim that has `count` lower ones, or infinity if there are no more than that.
fn nth_claim(candidates: &mut [Candidate], count: usize) -> f64 {
    match count {
        0 => 0.0,
        _ if candidates.len() <= count => f64::INFINITY,
        _ => {
            candidates
                .select_nth_unstable_by(count, |one, other| one.claim.total_cmp(&other.claim))
                .1
                .claim
        }
    }
}
