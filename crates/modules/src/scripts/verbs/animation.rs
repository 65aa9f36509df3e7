//! The clips of props and characters.

use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, verb};

use crate::scripts::arguments::{FACING, FACINGS, FRAME};
use crate::scripts::library::CLIPS;
use crate::scripts::now;
use crate::scripts::room::{self, Part, Playback};

pub(super) fn add(app: &mut App) {
    let verbs = [
        verb(
            "STARTANIM:<target>|[clip]|facing=",
            "Plays a clip; with none, resumes or goes back to the usual",
            start,
        )
        .arg(FACING)
        .words("facing", FACINGS.map(|(name, _)| name)),
        verb(
            "STOPANIM:<target>",
            "Freezes it where it is",
            |world, cue| {
                let now = now(world);
                playback(world, cue)?.freeze(now);
                Ok(Flow::Next)
            },
        ),
        verb(
            "SETANIMFRAME:<target>|<frame>",
            "Freezes it on a frame, counted from 0",
            |world, cue| {
                playback(world, cue)?.freeze_on(cue.get(&FRAME)?);
                Ok(Flow::Next)
            },
        )
        .arg(FRAME),
    ];
    app.add_verbs(verbs.map(|verb| verb.check(check).lasts()));
}

fn check(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    let (targets, clip) = (
        Part::Actor.named_by(world, arguments, "target")?,
        arguments.text("clip"),
    );
    CLIPS.check(world, clip)?;
    if let ([spot], false) = (targets.as_slice(), clip.is_empty())
        && let Some(actor) = spot.actor()
    {
        actor
            .look
            .check_frames(&CLIPS.find(world, &[&spot.room], clip)?.frames)?;
    }
    Ok(())
}

fn playback<'w>(world: &'w mut World, cue: &Cue) -> Result<&'w mut Playback, Notice> {
    let spot = Part::Actor.of(world, cue, "target")?;
    let playback = room::acting(world, cue.player, &spot)?.playback.as_mut();
    playback.ok_or_else(|| notice("scripts.fault.no-clip").with("name", spot.id))
}

fn start(world: &mut World, cue: &Cue) -> Performed {
    let (spot, now) = (Part::Actor.of(world, cue, "target")?, now(world));
    let clip = cue
        .has("clip")
        .then(|| CLIPS.find(world, &[&spot.room], cue.text("clip")))
        .transpose()?;
    let authored = spot.authored_playback(world);
    let acting = room::acting(world, cue.player, &spot)?;
    if clip.is_some()
        || !acting
            .playback
            .as_mut()
            .is_some_and(|playback| playback.resume(now))
    {
        acting.playback = clip.map(|clip| Playback::new(clip, now)).or(authored);
    }
    if let Some(yaw) = cue.optional(&FACING) {
        acting.face(yaw);
    }
    Ok(Flow::Next)
}
