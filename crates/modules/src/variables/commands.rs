//! `/variables`

use rungstone_core::commands::Form;
use rungstone_core::commands::args::{self, VALUE};
use rungstone_core::config::{self, Problem, is_id};
use rungstone_core::model::number;
use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::state::holder::Network;
use rungstone_core::stats::variables::{self, Curve, Declarations, Edit, Variable, stored_name};

const PREVIEWED_LEVELS: i64 = 10;

const NAME: Arg<Variable> = Arg::new("name", |world, text| {
    Variable::find(world, &text.to_lowercase())
        .ok_or_else(|| args::unknown(text, variables::names(world)))
})
.one_of(variables::names);

/// It may name a variable that only the file has so far.
const PREVIEWED: Arg<String> =
    Arg::new("name", |_, text| Ok(text.to_lowercase())).suggesting(variables::names);

pub(super) fn all() -> impl Iterator<Item = Form> {
    let writes = [
        command("variables give <player> <name> [value]", give),
        command("variables give global <name> [value]", give),
        command("variables set <player> <name> <value>", set),
        command("variables set global <name> <value>", set),
        command("variables add <player> <name> <value>", add),
        command("variables add global <name> <value>", add),
        command("variables remove <player> <name>", remove),
        command("variables remove global <name>", remove),
    ];
    let others = [
        command("variables get <player> <name>", report).check(check_scope),
        command("variables get global <name>", report).check(check_scope),
        command("variables preview <name>", preview).arg(PREVIEWED),
        command("variables purge <variable> confirm", purge).changes(),
    ];
    let writes = writes
        .into_iter()
        .map(|form| form.check(check_write).changes());
    writes.chain(others).map(|form| form.arg(NAME).arg(VALUE))
}

fn check_scope(_: &World, call: &Call) -> Outcome {
    let variable = call.get(&NAME)?;
    let names_a_player = !call.text("player").is_empty();
    if variable.declared.is_global && names_a_player {
        return Err(notice("variables.is-global").with("name", variable.name()));
    }
    if !variable.declared.is_global && !names_a_player {
        return Err(notice("variables.not-global").with("name", variable.name()));
    }
    Ok(())
}

fn check_write(world: &World, call: &Call) -> Outcome {
    let variable = call.get(&NAME)?;
    if !variable.is_writable() {
        return Err(notice("variables.read-only").with("name", variable.name()));
    }
    if call.optional(&VALUE).is_some() && !variable.has_value() {
        return Err(notice("variables.no-value").with("name", variable.name()));
    }
    check_scope(world, call)
}

/// The player whose variable it is, or `None` for a global variable.
fn holder(call: &Call) -> Result<Option<Player>, Notice> {
    if call.get(&NAME)?.declared.is_global {
        Ok(None)
    } else {
        call.player().map(Some)
    }
}

/// `edit` is given the value that was typed.
fn change(world: &mut World, call: &Call, edit: fn(i64) -> Edit) -> Outcome {
    let variable = call.get(&NAME)?;
    let holder = holder(call)?;
    if !variable.declared.is_permanent && holder.is_some_and(|player| !player.is_online(world)) {
        return Err(notice("variables.needs-presence").with("name", variable.name()));
    }
    let edit = edit(call.optional(&VALUE).unwrap_or(0));
    let held = variable.value(world, holder);
    if let Edit::Add(amount) = edit
        && held.unwrap_or(0).checked_add(amount).is_none()
    {
        return Err(notice("variables.overflow"));
    }
    variable.write(world, holder, edit);
    report(world, call)
}

fn give(world: &mut World, call: &Call) -> Outcome {
    change(world, call, Edit::Give)
}

fn set(world: &mut World, call: &Call) -> Outcome {
    change(world, call, Edit::Set)
}

fn add(world: &mut World, call: &Call) -> Outcome {
    change(world, call, Edit::Add)
}

fn remove(world: &mut World, call: &Call) -> Outcome {
    change(world, call, |_| Edit::Remove)
}

fn report(world: &mut World, call: &Call) -> Outcome {
    let variable = call.get(&NAME)?;
    let holder = holder(call)?;
    let line = match variable.value(world, holder) {
        Some(value) if variable.has_value() => notice("variables.value").with("value", value),
        Some(_) => notice("variables.held"),
        None => notice("variables.not-held"),
    };
    let holder = holder
        .map_or("global", |player| player.name(world))
        .to_owned();
    let reply = line.with("name", variable.name()).with("holder", holder);
    call.reply(world, reply);
    Ok(())
}

/// Shows the curve that is in use, and then the file's if that has been changed since.
fn preview(world: &mut World, call: &Call) -> Outcome {
    let name = call.get(&PREVIEWED)?;
    let variable = Variable::find(world, &name);
    let in_use = variable.as_ref().and_then(Variable::curve);
    let (file, problems) = config::read_once(world, Declarations::load);
    let mistake = problems.into_iter().find(Problem::is_error);
    let written = file
        .0
        .get(&name)
        .and_then(|declared| declared.curve.as_ref());
    let changed = written.filter(|_| mistake.is_none() && written != in_use);

    if let Some(curve) = in_use {
        show_curve(world, call, notice("variables.preview.header"), curve);
    }
    if let Some(curve) = changed {
        show_curve(world, call, notice("variables.preview.file"), curve);
    }
    match mistake {
        Some(mistake) => {
            Err(notice("variables.preview.mistake").with("cause", mistake.to_string()))
        }
        None if in_use.or(changed).is_some() => Ok(()),
        None if variable.is_some() => Err(notice("variables.no-curve").with("name", name)),
        None => Err(args::unknown(&name, variables::names(world))),
    }
}

fn show_curve(world: &mut World, call: &Call, header: Notice, curve: &Curve) {
    let header = header.with("name", call.text("name").to_lowercase());
    call.reply(world, header.with("max", curve.max_level()));
    for level in 1..=curve.max_level().min(PREVIEWED_LEVELS) {
        let line = match i64::try_from(curve.threshold(level)) {
            Ok(xp) => notice("variables.preview.level").with("xp", number::grouped(xp)),
            Err(_) => notice("variables.preview.unreachable"),
        };
        call.reply(world, line.with("level", level));
    }
}

/// Deletes a variable from everyone. It need not be declared any more, and may have had any scope.
fn purge(world: &mut World, call: &Call) -> Outcome {
    let name = call.text("variable").to_lowercase();
    if !is_id(&name) {
        return Err(args::unknown(&name, variables::names(world)));
    }
    saving::refuse_unless_alone(world)?;
    for is_permanent in [true, false] {
        let stored = |is_global| stored_name(&name, is_global, is_permanent);
        saving::purge(world, &stored(false));
        Network.remove(world, &stored(true));
    }
    call.reply(world, notice("variables.purged").with("name", name));
    Ok(())
}
