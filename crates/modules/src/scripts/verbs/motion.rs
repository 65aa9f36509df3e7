//! Scaling, turning, fading and moving props.

use rungstone_core::commands::args::{self, SWITCH};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, Verb, verb};

use super::effects::check_translucent;
use crate::scripts::arguments::{self, DUR, RESET, SPEED, XYZ, ranged, resets, travel_time};
use crate::scripts::easing::{self, EASING, Easing, LINEAR, REPEATS, Repeat, Sweep};
use crate::scripts::library::MOTIONS;
use crate::scripts::now;
use crate::scripts::room::{self, Channel, PHASE, Part, Playing, RATE, Ramp, Slide};

const RAMP_SECONDS: f64 = 0.5;
const SLIDE_SPEED: f64 = 2.0;

/// One channel's keys.
struct Keys {
    channel: Channel,
    from: Arg<f64>,
    to: Arg<f64>,
    dur: Arg<f64>,
    speed: Arg<f64>,
    ease: Arg<Easing>,
    repeat: Arg<Repeat>,
    stop: Arg<bool>,
}

impl Keys {
    const fn new<const LEAST: i32, const MOST: i32>(
        channel: Channel,
        names: [&'static str; 7],
    ) -> Self {
        let [from, to, dur, speed, ease, repeat, stop] = names;
        Self {
            channel,
            from: ranged::<LEAST, MOST>(from),
            to: ranged::<LEAST, MOST>(to),
            dur: DUR.named(dur),
            speed: TURNING.named(speed),
            ease: EASING.named(ease),
            repeat: Arg::new(repeat, |_, text| args::choice(text, &REPEATS)),
            stop: SWITCH.named(stop),
        }
    }

    fn add_to(self, verb: Verb) -> Verb {
        verb.args([self.from, self.to, self.dur, self.speed])
            .arg(self.ease)
            .arg(self.repeat)
            .arg(self.stop)
    }

    /// `None` leaves the channel as it is. `frames` is the time that `scframes` stands for.
    fn ramp(&self, cue: &Cue, value: f64, now: f64, frames: Option<f64>) -> Option<Ramp> {
        let (written_from, speed) = (cue.optional(&self.from), cue.optional(&self.speed));
        let from = written_from.unwrap_or(value);
        match (cue.optional(&self.to), speed) {
            _ if cue.optional(&self.stop) == Some(true) => Some(Ramp::Still(value)),
            (Some(to), _) => {
                let by_speed = speed
                    .filter(|it| *it != 0.0)
                    .map(|speed| ((to - from) / speed).abs());
                let sweep = Sweep {
                    start: now,
                    seconds: cue
                        .optional(&self.dur)
                        .or(frames)
                        .or(by_speed)
                        .unwrap_or(RAMP_SECONDS),
                    easing: cue.optional(&self.ease).unwrap_or(LINEAR),
                    repeat: cue.optional(&self.repeat).unwrap_or(Repeat::Once),
                };
                Some(Ramp::Between(from, to, sweep))
            }
            (None, Some(speed)) if self.channel == Channel::Rotation => Some(Ramp::Spin {
                from,
                start: now,
                speed,
            }),
            (None, _) => written_from.map(Ramp::Still),
        }
    }
}

const CHANNELS: [Keys; 3] = [
    Keys::new::<0, 64>(
        Channel::Scale,
        [
            "scfrom", "scto", "scdur", "scspeed", "scease", "scloop", "scstop",
        ],
    ),
    Keys::new::<-36_000, 36_000>(
        Channel::Rotation,
        [
            "rotfrom", "rotto", "rotdur", "rotspeed", "rotease", "rotloop", "rotstop",
        ],
    ),
    Keys::new::<0, 1>(
        Channel::Opacity,
        [
            "opfrom", "opto", "opdur", "opspeed", "opease", "oploop", "opstop",
        ],
    ),
];
/// In degrees a second. The client glides the short way round, so a frame must be under half a
/// turn.
const TURNING: Arg<f64> = ranged::<-1500, 1500>("spin");
const FRAMES: Arg<f64> = ranged::<1, 1000>("scframes");
const FROM_BOTTOM: Arg<bool> = Arg::new("origin", |_, text| {
    args::choice(text, &[("bottom", true), ("center", false)])
});
const MIRROR: Arg<bool> = SWITCH.named("mirror");

pub(super) fn add(app: &mut App) {
    let check = |world: &World, it: &Arguments| Part::Prop.check(world, it, "hotspot");
    let ramps = verb(
        "SETHOTSPOTMOTION:[hotspot]|scfrom=|scto=|scdur=|scspeed=|scframes=|scease=|scloop=|scstop=\
         |rotfrom=|rotto=|rotdur=|rotspeed=|rotease=|rotloop=|rotstop=\
         |opfrom=|opto=|opdur=|opspeed=|opease=|oploop=|opstop=|origin=|reset=",
        "Ramps a prop's scale, rotation and opacity",
        set_ramps,
    );
    let verbs = [
        CHANNELS
            .into_iter()
            .fold(ramps, |verb, keys| keys.add_to(verb))
            .arg(FRAMES)
            .arg(FROM_BOTTOM)
            .check(check_ramps)
            .lasts(),
        verb(
            "MOVEHOTSPOT:<hotspot>|<x>|<y>|<z>|speed=|dur=|easing=|spin=",
            "Slides a prop to a place",
            slide,
        )
        .args(XYZ)
        .args([SPEED, DUR, TURNING])
        .arg(EASING)
        .words("easing", easing::ALL.map(|(name, _)| name))
        .check(check)
        .lasts(),
        verb(
            "PLAYMOTION:<hotspot>|[motion]|phase=|speed=|mirror=",
            "Starts or resumes a prop's motion",
            play,
        )
        .args([PHASE, RATE])
        .arg(MIRROR)
        .check(|world, it| {
            Part::Prop.check(world, it, "hotspot")?;
            Ok(MOTIONS.check(world, it.text("motion"))?)
        })
        .changes(),
        verb(
            "STOPMOTION:<hotspot>|reset=",
            "Freezes it, or with reset puts the prop at rest",
            stop,
        )
        .check(check)
        .changes(),
    ];
    app.add_verbs(verbs.map(|verb| verb.arg(RESET)));
}

fn check_ramps(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    let props = Part::Prop.named_by(world, arguments, "hotspot")?;
    if arguments.has("opfrom") || arguments.has("opto") {
        check_translucent(&props)
    } else {
        Ok(())
    }
}

fn set_ramps(world: &mut World, cue: &Cue) -> Performed {
    let (spot, now) = (Part::Prop.of(world, cue, "hotspot")?, now(world));
    let acting = room::acting(world, cue.player, &spot)?;
    if resets(cue) {
        (acting.ramps, acting.scales_from_bottom) = ([None; 3], false);
    }
    acting.scales_from_bottom = cue
        .optional(&FROM_BOTTOM)
        .unwrap_or(acting.scales_from_bottom);
    let frames = cue
        .optional(&FRAMES)
        .zip(acting.playback.as_ref())
        .map(|(count, it)| count * it.clip.frame_seconds);
    for keys @ Keys { channel, .. } in CHANNELS {
        let frames = frames.filter(|_| channel == Channel::Scale);
        if let Some(ramp) = keys.ramp(cue, acting.value(channel, now), now, frames) {
            acting.ramps[channel as usize] = Some(ramp);
        }
    }
    Ok(Flow::Next)
}

fn slide(world: &mut World, cue: &Cue) -> Performed {
    let (spot, now) = (Part::Prop.of(world, cue, "hotspot")?, now(world));
    let acting = room::acting(world, cue.player, &spot)?;
    let ((from, _), to) = (acting.stance(now), arguments::position(cue)?);
    let seconds = if cue.is_skipping {
        0.0
    } else {
        travel_time(cue, from.distance(to), SLIDE_SPEED)
    };
    let sweep = Sweep::once(now, seconds, cue.optional(&EASING).unwrap_or(LINEAR));
    acting.slide = Some(Slide { from, to, sweep });
    if let Some(speed) = cue.optional(&TURNING) {
        let (from, sweep) = (
            acting.value(Channel::Rotation, now),
            Sweep {
                easing: LINEAR,
                ..sweep
            },
        );
        acting.ramps[Channel::Rotation as usize] =
            Some(Ramp::Between(from, from + speed * seconds, sweep));
    }
    Ok(Flow::Next)
}

fn play(world: &mut World, cue: &Cue) -> Performed {
    let (spot, now) = (Part::Prop.of(world, cue, "hotspot")?, now(world));
    let card = spot.actor().and_then(|actor| actor.motion.clone());
    let current = room::acting(world, cue.player, &spot)?
        .motion
        .as_ref()
        .map(|it| it.1.caught_up(now));
    let usual = current
        .as_ref()
        .or(card.as_ref())
        .map(|it| it.motion.clone())
        .filter(|_| !cue.has("motion"));
    let name = usual.unwrap_or_else(|| cue.text("motion").to_lowercase());
    let motion = MOTIONS.find(world, &[&spot.room], &name)?;
    let resumed =
        current.filter(|it| it.motion == name && !it.is_at_rest && !motion.sweep.is_over(it.phase));
    let mut playing = card.unwrap_or_else(|| Playing::at_rest(String::new()));
    let phase = cue
        .optional(&PHASE)
        .or(resumed.map(|it| it.phase))
        .unwrap_or(playing.phase);
    playing = playing.caught_up(now);
    (
        playing.motion,
        playing.phase,
        playing.is_running,
        playing.is_at_rest,
    ) = (name, phase, true, false);
    playing.speed = cue.optional(&RATE).unwrap_or(playing.speed);
    playing.is_mirrored = cue.optional(&MIRROR).unwrap_or(playing.is_mirrored);
    spot.store_motion(world, cue.player, &playing);
    room::acting(world, cue.player, &spot)?.motion = Some((motion, playing));
    Ok(Flow::Next)
}

fn stop(world: &mut World, cue: &Cue) -> Performed {
    let (spot, now) = (Part::Prop.of(world, cue, "hotspot")?, now(world));
    if let Some((_, playing)) = &mut room::acting(world, cue.player, &spot)?.motion {
        *playing = playing.caught_up(now);
        (playing.is_running, playing.is_at_rest) = (false, playing.is_at_rest || resets(cue));
        let playing = playing.clone();
        spot.store_motion(world, cue.player, &playing);
    }
    Ok(Flow::Next)
}
