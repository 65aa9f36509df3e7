//! Commands that set something up by writing the owner's file, such as `/region create`.

use bevy_ecs::world::World;

use super::args::Arg;
use super::call::{Call, Outcome};
use crate::config::{Config, Draft, EditError, Folder, Value, is_id};
use crate::model::minecraft::DVec3;
use crate::state::base_world;
use crate::text::messages::notice;

/// The id for something that is being made.
pub const NEW_ID: Arg<String> = Arg::new("id", |_, text| match is_id(text) {
    true => Ok(text.to_lowercase()),
    false => Err(notice("core.edit.bad-id").with("input", text)),
});

/// A section of a file whose entries each have an id, such as `regions`.
pub struct Entries {
    pub file: &'static str,
    pub key: &'static str,
}

/// One of those entries, in a file that is being edited.
pub struct EntryDraft<'a> {
    pub file: Draft,
    section: &'static str,
    id: &'a str,
}

impl Entries {
    /// Changes the entry with this id, and puts the whole file into effect at once. An edit that
    /// would leave a mistake in it is refused, and changes nothing.
    pub fn edit<T: Config>(
        &self,
        world: &mut World,
        call: &Call,
        id: &str,
        change: impl FnOnce(&mut EntryDraft) -> Result<(), String>,
    ) -> Outcome {
        let applied = self
            .open(world, id)
            .and_then(|mut entry| change(&mut entry).map(|()| entry.file))
            .map_err(EditError::File)
            .and_then(|file| file.apply::<T>(world, &[self.key, id]));
        let warnings = applied.map_err(|error| match error {
            EditError::File(cause) => notice("core.edit.not-saved")
                .with("file", self.file)
                .with("cause", cause),
            EditError::Mistake(problem) => notice("core.edit.refused")
                .with("key", problem.key)
                .with("cause", problem.cause),
        })?;
        for warning in warnings {
            let warning = notice("core.edit.warning")
                .with("key", warning.key)
                .with("cause", warning.cause);
            call.reply(world, warning);
        }
        Ok(())
    }

    /// The entry as the file has it now.
    pub fn open<'a>(&self, world: &World, id: &'a str) -> Result<EntryDraft<'a>, String> {
        let mut file = Draft::open(world.resource::<Folder>(), self.file)?;
        file.adopt_shipped(self.key)?;
        Ok(EntryDraft {
            file,
            section: self.key,
            id,
        })
    }
}

/// Each `key` is inside the entry, with dots between its levels.
impl EntryDraft<'_> {
    /// Adds the entry, for the base world that is in use. One of the same id that belongs to
    /// another base world is kept, with that world's name before its id.
    pub fn create(&mut self, base: Option<String>) -> Result<(), String> {
        let entry = [self.section, self.id];
        if self.file.written(&entry).is_some() {
            let other_base = self.written("base").filter(|written| {
                base.as_ref()
                    .is_some_and(|base| !base_world::is_same(base, written))
            });
            let other_base = other_base.ok_or("it has that id already; reload first")?;
            let prefix = other_base.replace(|letter: char| !letter.is_alphanumeric(), "_");
            self.file.rename(&entry, &format!("{prefix}-{}", self.id))?;
        }
        base.map_or(Ok(()), |base| self.set("base", Value::text(base)))
    }

    pub fn delete(&mut self) -> Result<(), String> {
        self.file.remove(&[self.section, self.id])
    }

    pub fn keys(&self) -> Vec<String> {
        self.file.keys(&[self.section, self.id])
    }

    pub fn written(&self, key: &str) -> Option<String> {
        self.file.written(&path(self.section, self.id, key))
    }

    pub fn items(&self, key: &str) -> Vec<String> {
        self.file.items(&path(self.section, self.id, key))
    }

    pub fn set(&mut self, key: &str, value: Value) -> Result<(), String> {
        self.file.set(&path(self.section, self.id, key), value)
    }

    /// Adds a line to the end of a list.
    pub fn append(&mut self, key: &str, line: &str) -> Result<(), String> {
        self.file.append(&path(self.section, self.id, key), line)
    }

    pub fn remove(&mut self, key: &str) -> Result<(), String> {
        self.file.remove(&path(self.section, self.id, key))
    }
}

fn path<'a>(section: &'a str, id: &'a str, key: &'a str) -> Vec<&'a str> {
    [section, id].into_iter().chain(key.split('.')).collect()
}

/// An exact place, as a file has it.
pub fn exact_place(DVec3 { x, y, z }: DVec3) -> Value {
    Value::text(format!("{x:.2},{y:.2},{z:.2}"))
}
