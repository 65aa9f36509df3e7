//! Loads the files in `modules/scripts`, and finds what they declare by name.

use std::collections::HashMap;
use std::sync::Arc;

use rungstone_core::commands::args;
use rungstone_core::config::{Key, Kind};
use rungstone_core::model::minecraft::{BlockPos, title};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Chain, Cue};
use rungstone_core::text::{translations, with_flags};

use super::actor::DEFAULT_VERBS;
use super::clip::Clip;
use super::library::{CLIPS, MOTIONS, Registry, ScriptLibrary};
use super::motion::Motion;
use super::part_kind::PartKind;
use super::reference::{Reference, ReferenceChecker};
use super::room::{Room, RoomPart};
use super::room_keys::ROOM;
use super::rule::Rule;
use super::section::ignore_keys;
use super::sound::{SOUND_KEYS, SoundDefinition};
use super::trigger::{RuleScope, TriggerKey};

const FOLDER: &str = "modules/scripts";
const CHECKER: ReferenceChecker = ReferenceChecker(check_reference);

const ANIMATIONS_FILE: &[Key] = &[
    Key::new(
        "clips",
        Kind::Entries("id", &Clip::KIND),
        "The clips that every room can use.",
    )
    .guarded(),
    Key::new(
        "motions",
        Kind::Entries("id", &Motion::KIND),
        "The motions that every room can use.",
    )
    .guarded(),
];

const CHAINS_FILE: &[Key] = &[Key::new(
    "chains",
    Kind::Entries("id", &Chain::KIND),
    "The chains, each a list of tokens. `GOTOBLOCK` and `IF` jump to one by its id.",
)
.guarded()];

const CUTSCENES_FILE: &[Key] = &[Key::new(
    "cutscenes",
    Kind::Entries("id", &Chain::KIND),
    "The cutscenes, each a list of tokens. `CUTSCENE` plays one by its id.",
)
.guarded()];

const AUDIO_FILE: &[Key] = &[Key::new(
    "sounds",
    Kind::Entries("id", &Kind::Section(SOUND_KEYS)),
    "The sounds that a token can name by their ids.",
)
.guarded()];

const STRINGS_FILE: &[Key] = &[Key::new(
    "strings",
    Kind::Entries("id", &Kind::Text),
    "Texts that a token can show by writing `#id` as its text.",
)];
const RULES_FILE: &[Key] = &[Key::new(
    "rules",
    Kind::Entries("id", &Rule::KIND),
    "The rules that are not tied to a room.",
)
.guarded()];

#[derive(Default)]
pub(crate) struct ScriptsConfig {
    /// What the files outside `rooms/` declare.
    common: ScriptLibrary,
    /// The smallest is first, so that a room inside another wins.
    pub(crate) rooms: Vec<Arc<Room>>,
    /// They are indexed by what fires them, so that a rule costs nothing until then.
    pub(crate) rules: HashMap<TriggerKey, Vec<Rule>>,
    pub(crate) sounds: HashMap<String, SoundDefinition>,
    strings: HashMap<String, Template>,
}

impl Config for ScriptsConfig {
    fn load(loader: &Loader) -> Self {
        for (verb, _) in DEFAULT_VERBS {
            translations::note_use(loader.world(), &title(verb));
        }
        let mut config = Self::default();
        loader.read(&path("animations"), ANIMATIONS_FILE, |file| {
            config.common.clips = read_shared(file, "clips");
            config.common.motions = read_shared(file, "motions");
        });
        config.common.chains = loader.read(&path("chains"), CHAINS_FILE, |file| {
            read_shared(file, "chains")
        });
        config.common.cutscenes = loader.read(&path("cutscenes"), CUTSCENES_FILE, |file| {
            read_shared(file, "cutscenes")
        });
        config.sounds = loader.read(&path("audio"), AUDIO_FILE, |file| {
            read_by_id(file, "sounds")
        });
        config.strings = loader.read(&path("strings"), STRINGS_FILE, |file| {
            let read = |(id, field): (&str, Field)| {
                let text = with_flags(field.needed().text()?, field.world());
                Some((id.to_lowercase(), Template::written_in(&field, &text)))
            };
            file.get("strings")
                .entries()
                .into_iter()
                .filter_map(read)
                .collect()
        });
        loader.read(&path("rules"), RULES_FILE, |file| {
            config.add_rules(file, None)
        });

        for name in loader.list(&format!("{FOLDER}/rooms")) {
            loader.read(&path(&format!("rooms/{name}")), ROOM, |file| {
                config.add_room(name.to_lowercase(), &file.whole());
            });
        }
        config.rooms.sort_by_key(|room| room.area.volume());
        config
    }
}

impl ScriptsConfig {
    fn add_room(&mut self, id: String, file: &Field) {
        if !file.get("enabled").or_default::<bool>() {
            ignore_keys(file);
            return;
        }
        let library = ScriptLibrary {
            chains: read_shared(file, "chains"),
            cutscenes: read_shared(file, "cutscenes"),
            clips: read_shared(file, "clips"),
            motions: read_shared(file, "motions"),
        };
        self.add_rules(file, Some(&id));
        let room = Room::read(id, file, library, CHECKER);
        self.rooms.push(Arc::new(room));
    }

    fn add_rules(&mut self, file: &Field, room: Option<&str>) {
        let scope = RuleScope {
            room,
            checker: CHECKER,
        };
        for (id, field) in file.get("rules").definitions() {
            if let Some(rule) = Rule::read(id, &field, scope) {
                let key = rule.trigger.key.clone();
                self.rules.entry(key).or_default().push(rule);
            }
        }
    }

    pub(crate) fn room(&self, id: &str) -> Result<&Arc<Room>, Notice> {
        self.rooms
            .iter()
            .find(|room| room.id == id.to_lowercase())
            .ok_or_else(|| args::unknown(id, self.rooms.iter().map(|room| &room.id)))
    }

    pub(crate) fn room_at(&self, world: &World, block: BlockPos) -> Option<&Arc<Room>> {
        self.rooms
            .iter()
            .find(|room| room.area.contains(block) && room.exists_in(world))
    }
}

/// What a token shows: its `text`, or the entry of `strings.yml` that this names as `#id`.
pub(crate) fn shown_text(world: &World, cue: &Cue) -> Styled {
    let config = world.config::<ScriptsConfig>();
    let id = cue.written("text").strip_prefix('#');
    match id.and_then(|id| config.strings.get(&id.to_lowercase())) {
        Some(text) => text.render(world, Some(cue.player), cue.tokens),
        None => cue.styled(world, "text"),
    }
}

fn path(name: &str) -> String {
    format!("{FOLDER}/{name}.yml")
}

fn read_shared<T: Read>(file: &Field, key: &str) -> HashMap<String, Arc<T>> {
    read_by_id(file, key)
        .into_iter()
        .map(|(id, value)| (id, Arc::new(value)))
        .collect()
}

fn read_by_id<T: Read>(file: &Field, key: &str) -> HashMap<String, T> {
    file.get(key)
        .definitions()
        .into_iter()
        .filter_map(|(id, field)| Some((id, field.required()?)))
        .collect()
}

fn check_reference(world: &World, reference: &Reference) -> Outcome {
    match reference {
        Reference::Clip { id, played_by } => {
            let clip = find(world, CLIPS, &[], id)?;
            played_by.check_can_play(&clip)?;
        }
        Reference::Motion(id) => check_id(world, MOTIONS, id)?,
        Reference::Rooms(ids) => {
            let config = world.config::<ScriptsConfig>();
            for id in ids {
                config.room(id)?;
            }
        }
        Reference::Part { kind, id, room } => {
            find_parts(world, *kind, id, room)?;
        }
    }
    Ok(())
}

/// Refuses an id that no file declares. An empty id passes, because a flag may fill it in later.
pub(crate) fn check_id<T>(world: &World, registry: Registry<T>, id: &str) -> Outcome {
    if !id.is_empty() {
        find(world, registry, &[], id)?;
    }
    Ok(())
}

/// Looks for `id` in the `preferred` rooms, then in the common files, then in every room.
pub(crate) fn find<T>(
    world: &World,
    registry: Registry<T>,
    preferred: &[&Arc<Room>],
    id: &str,
) -> Result<Arc<T>, Notice> {
    let config = world.config::<ScriptsConfig>();
    let tables = preferred
        .iter()
        .map(|room| &room.library)
        .chain([&config.common])
        .chain(config.rooms.iter().map(|room| &room.library))
        .map(registry);

    let key = id.to_lowercase();
    match tables.clone().find_map(|table| table.get(&key)) {
        Some(found) => Ok(found.clone()),
        None => Err(args::unknown(id, tables.flat_map(HashMap::keys))),
    }
}

/// Every part that `id` could mean, of which there is at least one. An empty `room_id` means any
/// room.
pub(crate) fn find_parts(
    world: &World,
    kind: PartKind,
    id: &str,
    room_id: &str,
) -> Result<Vec<RoomPart>, Notice> {
    let config = world.config::<ScriptsConfig>();
    let id = id.trim().to_lowercase();
    let rooms = if room_id.is_empty() {
        &config.rooms
    } else {
        std::slice::from_ref(config.room(room_id)?)
    };

    let parts: Vec<_> = rooms
        .iter()
        .filter(|room| room.part_ids(kind).contains(&&id))
        .map(|room| RoomPart::new(room, &id))
        .collect();
    if parts.is_empty() {
        let known = rooms.iter().flat_map(|room| room.part_ids(kind));
        return Err(args::unknown(&id, known));
    }
    Ok(parts)
}
