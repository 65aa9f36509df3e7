//! All that `modules/scripts` declares.

use std::collections::HashMap;
use std::sync::Arc;

use rungstone_core::commands::args;
use rungstone_core::model::minecraft::BlockPos;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Chain, Cue};

use super::room::{Clip, Motion, Room};
use super::rules::Rules;
use super::verbs::Sample;

const FOLDER: &str = "modules/scripts";

#[derive(Default)]
pub(super) struct Library {
    common: Repertoire,
    /// Smallest first.
    pub(super) rooms: Vec<Arc<Room>>,
    pub(super) rules: Rules,
    pub(super) sounds: HashMap<String, Sample>,
}

/// What tokens call by name. Each room has one of its own too.
#[derive(Default)]
pub(super) struct Repertoire {
    chains: HashMap<String, Arc<Chain>>,
    cutscenes: HashMap<String, Arc<Chain>>,
    clips: HashMap<String, Arc<Clip>>,
    motions: HashMap<String, Arc<Motion>>,
}

/// One kind of thing in a [`Repertoire`].
pub(super) struct Shelf<T>(fn(&Repertoire) -> &HashMap<String, Arc<T>>);

pub(super) const CHAINS: Shelf<Chain> = Shelf(|it| &it.chains);
pub(super) const CUTSCENES: Shelf<Chain> = Shelf(|it| &it.cutscenes);
pub(super) const CLIPS: Shelf<Clip> = Shelf(|it| &it.clips);
pub(super) const MOTIONS: Shelf<Motion> = Shelf(|it| &it.motions);

impl Config for Library {
    fn load(loader: &Loader) -> Self {
        let path = |name: &str| format!("{FOLDER}/{name}.yml");
        let (clips, motions) = loader.read(
            &path("animations"),
            rungstone_core::config::UNDECLARED,
            |file| (shared(file, "clips"), shared(file, "motions")),
        );
        let [chains, cutscenes] = ["chains", "cutscenes"].map(|name| {
            loader.read(&path(name), rungstone_core::config::UNDECLARED, |it| {
                shared(it, name)
            })
        });
        let mut library = Self {
            common: Repertoire {
                chains,
                cutscenes,
                clips,
                motions,
            },
            sounds: loader.read(&path("audio"), rungstone_core::config::UNDECLARED, |file| {
                named(file, "sounds").collect()
            }),
            ..Self::default()
        };
        loader.read(&path("rules"), rungstone_core::config::UNDECLARED, |file| {
            library.rules.read(&file.guarded("rules"), None)
        });
        for name in loader.list(&format!("{FOLDER}/rooms")) {
            loader.read(
                &path(&format!("rooms/{name}")),
                rungstone_core::config::UNDECLARED,
                |file| library.add_room(name.to_lowercase(), &file.whole()),
            );
        }
        library.rooms.sort_by_key(|room| room.area.volume());
        library
    }
}

fn named<T: Read>(file: &Field, key: &str) -> impl Iterator<Item = (String, T)> + use<T> {
    let all = file.guarded(key).definitions().into_iter();
    all.filter_map(|(id, field)| Some((id, field.required()?)))
        .collect::<Vec<_>>()
        .into_iter()
}

fn shared<T: Read>(file: &Field, key: &str) -> HashMap<String, Arc<T>> {
    named(file, key)
        .map(|(id, it)| (id, Arc::new(it)))
        .collect()
}

impl Library {
    fn add_room(&mut self, id: String, file: &Field) {
        if !file.guarded("enabled").or(true) {
            return file.keys().into_iter().for_each(|key| _ = file.get(key));
        }
        let repertoire = Repertoire {
            chains: shared(file, "chains"),
            cutscenes: shared(file, "cutscenes"),
            clips: shared(file, "clips"),
            motions: shared(file, "motions"),
        };
        self.rules.read(&file.guarded("rules"), Some(&id));
        self.rooms.push(Arc::new(Room::read(id, file, repertoire)));
    }

    pub(super) fn room(&self, id: &str) -> Result<&Arc<Room>, Notice> {
        let found = self.rooms.iter().find(|room| room.id == id.to_lowercase());
        found.ok_or_else(|| args::unknown(id, self.rooms.iter().map(|room| &room.id)))
    }

    pub(super) fn room_at(&self, world: &World, block: BlockPos) -> Option<&Arc<Room>> {
        self.rooms
            .iter()
            .find(|room| room.area.contains(block) && room.is_built(world))
    }

    /// Where an id is looked for first: the room that the player is in, then that of their chain.
    pub(super) fn near(&self, world: &World, player: Player, tokens: &Tokens) -> Vec<&Arc<Room>> {
        let here = super::room::of(world, player).and_then(|room| self.room(&room.id).ok());
        let own = tokens
            .get("room")
            .and_then(|id| self.room(&id.plain()).ok());
        here.into_iter().chain(own).collect()
    }
}

impl<T> Shelf<T> {
    pub(super) fn for_cue(&self, world: &World, cue: &Cue, id: &str) -> Result<Arc<T>, Notice> {
        let library = world.config::<Library>();
        self.find(world, &library.near(world, cue.player, cue.tokens), id)
    }

    /// In `first`, then in the common files, then in any room.
    pub(super) fn find(
        &self,
        world: &World,
        first: &[&Arc<Room>],
        id: &str,
    ) -> Result<Arc<T>, Notice> {
        let library = world.config::<Library>();
        let first = first
            .iter()
            .map(|room| &room.repertoire)
            .chain([&library.common]);
        let shelves = first
            .chain(library.rooms.iter().map(|room| &room.repertoire))
            .map(self.0);
        let found = shelves
            .clone()
            .find_map(|shelf| shelf.get(&id.to_lowercase()));
        found
            .cloned()
            .ok_or_else(|| args::unknown(id, shelves.flat_map(HashMap::keys)))
    }

    /// An empty id passes: at load, that is one that a flag will fill.
    pub(super) fn check(&self, world: &World, id: &str) -> Outcome {
        if id.is_empty() {
            Ok(())
        } else {
            self.find(world, &[], id).map(drop)
        }
    }
}

/// Reports a name in a file, once all files are in, if it names nothing.
pub(super) fn check_later(field: &Field, check: impl Fn(&World) -> Outcome + 'static) {
    field.check_later(move |world| {
        check(world).map_err(|it| {
            (
                rungstone_core::config::Severity::Error,
                it.bare(world).plain(),
            )
        })
    });
}
