//! Playing clips on props and characters.

use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, verb};

use crate::scripts::arguments::{FACING, FACINGS, FRAME};
use crate::scripts::config::{self, CLIPS, PartKind};
use crate::scripts::room::{self, ClipPlayback};
use crate::scripts::time::now;

pub(super) fn register(app: &mut App) {
    let verbs = [
        verb(
            "STARTANIM:<target>|[clip]|facing=",
            "Plays a clip; with none, resumes or goes back to the usual",
            start,
        )
        .arg(FACING)
        .words("facing", FACINGS.map(|(name, _)| name)),
        verb("STOPANIM:<target>", "Freezes it where it is", stop),
        verb(
            "SETANIMFRAME:<target>|<frame>",
            "Freezes it on a frame, counted from 0",
            set_frame,
        )
        .arg(FRAME),
    ];
    app.add_verbs(verbs.map(|verb| verb.check(check_target_and_clip).lasts()));
}

fn check_target_and_clip(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    let targets = room::possible_parts(world, arguments, PartKind::Actor, "target")?;
    let clip_id = arguments.text("clip");
    if let Err(cause) = config::check_id(world, CLIPS, clip_id) {
        let warning = notice("scripts.fault.usual-clip").with("cause", cause.bare(world));
        return Err(Fault::Undrawn(warning));
    }

    if !clip_id.is_empty()
        && let [target] = targets.as_slice()
        && let Some(actor) = target.actor()
    {
        let clip = config::find(world, CLIPS, &[&target.room], clip_id)?;
        actor.appearance.check_can_play(&clip)?;
    }
    Ok(())
}

fn start(world: &mut World, cue: &Cue) -> Performed {
    let target = room::part_for_cue(world, cue, PartKind::Actor, "target")?;
    let now = now(world);
    let named_clip = config::find(world, CLIPS, &[&target.room], cue.text("clip")).ok();
    let default = room::default_playback(world, &target);

    let actor = room::actor_state_mut(world, cue.player, &target)?;
    if let Some(clip) = named_clip {
        actor.playback = Some(ClipPlayback::new(clip, now));
    } else if let Some(playback) = &mut actor.playback
        && playback.is_frozen()
        && !cue.has("clip")
    {
        playback.resume(now);
    } else {
        actor.playback = default;
    }

    if let Some(yaw) = cue.optional(&FACING) {
        actor.face(yaw);
    }
    Ok(Flow::Next)
}

fn stop(world: &mut World, cue: &Cue) -> Performed {
    let now = now(world);
    playback_mut(world, cue)?.freeze(now);
    Ok(Flow::Next)
}

fn set_frame(world: &mut World, cue: &Cue) -> Performed {
    playback_mut(world, cue)?.freeze_on(cue.get(&FRAME)?);
    Ok(Flow::Next)
}

fn playback_mut<'w>(world: &'w mut World, cue: &Cue) -> Result<&'w mut ClipPlayback, Notice> {
    let target = room::part_for_cue(world, cue, PartKind::Actor, "target")?;
    room::actor_state_mut(world, cue.player, &target)?
        .playback
        .as_mut()
        .ok_or_else(|| notice("scripts.fault.no-clip").with("name", target.id))
}
