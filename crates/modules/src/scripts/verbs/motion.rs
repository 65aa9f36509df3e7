//! Scaling, turning, fading and moving props.

use rungstone_core::commands::args::{self, SWITCH};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, Verb, verb};

use super::effects::check_translucent;
use crate::scripts::arguments::{
    self, DURATION, RESET, SPEED, XYZ, ranged, travel_seconds, wants_reset,
};
use crate::scripts::config::{
    self, Channel, MOTIONS, MotionState, PHASE, PLAYBACK_SPEED, PartKind,
};
use crate::scripts::easing::{EASING, EASINGS, Easing, LINEAR, REPEATS, Repeat, Tween};
use crate::scripts::room::{self, ActiveMotion, Ramp, Slide};
use crate::scripts::time::now;

const DEFAULT_RAMP_SECONDS: f64 = 0.5;
const DEFAULT_SLIDE_SPEED: f64 = 2.0;

/// Degrees a second. The client glides the short way round, so a frame must be under half a turn.
const SPIN: Arg<f64> = ranged::<-1500, 1500>("spin");
const REPEAT: Arg<Repeat> = Arg::new("loop", |_, text| args::choice(text, &REPEATS));
/// The time of a ramp of scale, counted in frames of the prop's clip.
const SCALE_FRAMES: Arg<f64> = ranged::<1, 1000>("scframes");
const FROM_BOTTOM: Arg<bool> = Arg::new("origin", |_, text| {
    args::choice(text, &[("bottom", true), ("center", false)])
});
const MIRROR: Arg<bool> = SWITCH.named("mirror");

/// The arguments of `SETHOTSPOTMOTION` that ramp one channel.
struct ChannelArgs {
    channel: Channel,
    from: Arg<f64>,
    to: Arg<f64>,
    duration: Arg<f64>,
    speed: Arg<f64>,
    easing: Arg<Easing>,
    repeat: Arg<Repeat>,
    stop: Arg<bool>,
}

const CHANNELS: [ChannelArgs; 3] = [
    ChannelArgs {
        channel: Channel::Scale,
        from: ranged::<0, 64>("scfrom"),
        to: ranged::<0, 64>("scto"),
        duration: DURATION.named("scdur"),
        speed: SPIN.named("scspeed"),
        easing: EASING.named("scease"),
        repeat: REPEAT.named("scloop"),
        stop: SWITCH.named("scstop"),
    },
    ChannelArgs {
        channel: Channel::Rotation,
        from: ranged::<-36_000, 36_000>("rotfrom"),
        to: ranged::<-36_000, 36_000>("rotto"),
        duration: DURATION.named("rotdur"),
        speed: SPIN.named("rotspeed"),
        easing: EASING.named("rotease"),
        repeat: REPEAT.named("rotloop"),
        stop: SWITCH.named("rotstop"),
    },
    ChannelArgs {
        channel: Channel::Opacity,
        from: ranged::<0, 1>("opfrom"),
        to: ranged::<0, 1>("opto"),
        duration: DURATION.named("opdur"),
        speed: SPIN.named("opspeed"),
        easing: EASING.named("opease"),
        repeat: REPEAT.named("oploop"),
        stop: SWITCH.named("opstop"),
    },
];

pub(super) fn register(app: &mut App) {
    let mut ramp_verb = verb(
        "SETHOTSPOTMOTION:[hotspot]|scfrom=|scto=|scdur=|scspeed=|scframes=|scease=|scloop=|scstop=\
         |rotfrom=|rotto=|rotdur=|rotspeed=|rotease=|rotloop=|rotstop=\
         |opfrom=|opto=|opdur=|opspeed=|opease=|oploop=|opstop=|origin=|reset=",
        "Ramps a prop's scale, rotation and opacity",
        set_ramps,
    );
    for args in CHANNELS {
        ramp_verb = args.add_to(ramp_verb);
    }

    let verbs = [
        ramp_verb
            .arg(SCALE_FRAMES)
            .arg(FROM_BOTTOM)
            .check(check_ramps)
            .lasts(),
        verb(
            "MOVEHOTSPOT:<hotspot>|<x>|<y>|[z]|speed=|dur=|easing=|spin=",
            "Slides a prop to a place",
            slide,
        )
        .args(XYZ)
        .args([SPEED, DURATION, SPIN])
        .arg(EASING)
        .words("easing", EASINGS.map(|(name, _)| name))
        .check(|world, arguments| {
            arguments::has_position(arguments)?;
            check_prop(world, arguments)
        })
        .lasts(),
        verb(
            "PLAYMOTION:<hotspot>|[motion]|phase=|speed=|mirror=",
            "Starts or resumes a prop's motion",
            play_motion,
        )
        .args([PHASE, PLAYBACK_SPEED])
        .arg(MIRROR)
        .check(check_prop_and_motion)
        .changes(),
        verb(
            "STOPMOTION:<hotspot>|reset=",
            "Freezes it, or with reset puts the prop at rest",
            stop_motion,
        )
        .check(check_prop)
        .changes(),
    ];
    app.add_verbs(verbs.map(|verb| verb.arg(RESET)));
}

fn check_ramps(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    let props = room::possible_parts(world, arguments, PartKind::Prop, "hotspot")?;
    if arguments.has("opfrom") || arguments.has("opto") {
        return check_translucent(&props);
    }
    Ok(())
}

fn check_prop_and_motion(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    check_prop(world, arguments)?;
    config::check_id(world, MOTIONS, arguments.text("motion"))?;
    Ok(())
}

fn check_prop(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    room::check_part(world, arguments, PartKind::Prop, "hotspot")
}

fn set_ramps(world: &mut World, cue: &Cue) -> Performed {
    let prop = room::part_for_cue(world, cue, PartKind::Prop, "hotspot")?;
    let now = now(world);
    let actor = room::actor_state_mut(world, cue.player, &prop)?;
    if wants_reset(cue) {
        actor.ramps = [None; 3];
        actor.scales_from_bottom = false;
    }
    if let Some(from_bottom) = cue.optional(&FROM_BOTTOM) {
        actor.scales_from_bottom = from_bottom;
    }

    let scale_seconds = match (cue.optional(&SCALE_FRAMES), &actor.playback) {
        (Some(frames), Some(playback)) => Some(frames * playback.clip.frame_seconds),
        _ => None,
    };
    for args in CHANNELS {
        let current = actor.channel_value(args.channel, now);
        let clip_seconds = scale_seconds.filter(|_| args.channel == Channel::Scale);
        if let Some(ramp) = args.ramp(cue, current, now, clip_seconds) {
            actor.ramps[args.channel as usize] = Some(ramp);
        }
    }
    Ok(Flow::Next)
}

impl ChannelArgs {
    fn add_to(self, verb: Verb) -> Verb {
        verb.args([self.from, self.to, self.duration, self.speed])
            .arg(self.easing)
            .arg(self.repeat)
            .arg(self.stop)
    }

    /// The ramp that a token asks for, or `None` if it leaves this channel alone. `clip_seconds` is
    /// the time that `scframes` stands for.
    fn ramp(&self, cue: &Cue, current: f64, now: f64, clip_seconds: Option<f64>) -> Option<Ramp> {
        if cue.optional(&self.stop) == Some(true) {
            return Some(Ramp::Constant(current));
        }
        let written_from = cue.optional(&self.from);
        let from = written_from.unwrap_or(current);
        let speed = cue.optional(&self.speed);

        let Some(to) = cue.optional(&self.to) else {
            return match speed {
                Some(speed) if self.channel == Channel::Rotation => Some(Ramp::Spin {
                    from,
                    start: now,
                    speed,
                }),
                _ => written_from.map(Ramp::Constant),
            };
        };

        let seconds_at_speed = match speed {
            Some(speed) if speed != 0.0 => ((to - from) / speed).abs(),
            _ => DEFAULT_RAMP_SECONDS,
        };
        let written_seconds = cue.optional(&self.duration).or(clip_seconds);
        let tween = Tween {
            start: now,
            seconds: written_seconds.unwrap_or(seconds_at_speed),
            easing: cue.optional(&self.easing).unwrap_or(LINEAR),
            repeat: cue.optional(&self.repeat).unwrap_or(Repeat::Once),
        };
        Some(Ramp::Between { from, to, tween })
    }
}

fn slide(world: &mut World, cue: &Cue) -> Performed {
    let prop = room::part_for_cue(world, cue, PartKind::Prop, "hotspot")?;
    let now = now(world);
    let to = arguments::position(world, cue, 0.0)?;
    let actor = room::actor_state_mut(world, cue.player, &prop)?;

    let from = actor.stance(now).position;
    let seconds = if cue.is_skipping {
        0.0
    } else {
        travel_seconds(cue, from.distance(to), DEFAULT_SLIDE_SPEED)
    };
    let tween = Tween::once(now, seconds, cue.optional(&EASING).unwrap_or(LINEAR));
    actor.slide = Some(Slide { from, to, tween });

    if let Some(speed) = cue.optional(&SPIN) {
        let degrees = actor.channel_value(Channel::Rotation, now);
        actor.ramps[Channel::Rotation as usize] = Some(Ramp::Between {
            from: degrees,
            to: degrees + speed * seconds,
            tween: Tween::once(now, seconds, LINEAR),
        });
    }
    Ok(Flow::Next)
}

fn play_motion(world: &mut World, cue: &Cue) -> Performed {
    let prop = room::part_for_cue(world, cue, PartKind::Prop, "hotspot")?;
    let now = now(world);
    let in_file = prop.actor().and_then(|actor| actor.motion.clone());
    let active = &room::actor_state_mut(world, cue.player, &prop)?.motion;
    let current = active.as_ref().map(|motion| motion.state.advanced_to(now));

    let id = match current.as_ref().or(in_file.as_ref()) {
        Some(state) if !cue.has("motion") => state.motion.clone(),
        _ => cue.text("motion").to_lowercase(),
    };
    let definition = config::find(world, MOTIONS, &[&prop.room], &id)?;

    // The same motion goes on from where it is. All else that the token omits comes from the file.
    let defaults = in_file.unwrap_or_else(|| MotionState::at_rest(String::new()));
    let phase = match current {
        Some(state)
            if state.motion == id
                && !state.is_at_rest
                && !definition.tween.is_over(state.phase) =>
        {
            state.phase
        }
        _ => defaults.phase,
    };
    let state = MotionState {
        motion: id,
        phase: cue.optional(&PHASE).unwrap_or(phase),
        speed: cue.optional(&PLAYBACK_SPEED).unwrap_or(defaults.speed),
        is_mirrored: cue.optional(&MIRROR).unwrap_or(defaults.is_mirrored),
        is_running: true,
        is_at_rest: false,
        since: now,
    };

    room::store_motion(world, cue.player, &prop, &state);
    let actor = room::actor_state_mut(world, cue.player, &prop)?;
    actor.motion = Some(ActiveMotion { definition, state });
    Ok(Flow::Next)
}

fn stop_motion(world: &mut World, cue: &Cue) -> Performed {
    let prop = room::part_for_cue(world, cue, PartKind::Prop, "hotspot")?;
    let now = now(world);
    let Some(motion) = &mut room::actor_state_mut(world, cue.player, &prop)?.motion else {
        return Ok(Flow::Next);
    };

    let mut state = motion.state.advanced_to(now);
    state.is_running = false;
    if wants_reset(cue) {
        state.is_at_rest = true;
    }
    motion.state = state.clone();
    room::store_motion(world, cue.player, &prop, &state);
    Ok(Flow::Next)
}
