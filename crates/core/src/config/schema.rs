//! JSON Schemas, from the readers themselves. Each config is loaded again and again from made-up
//! files, and every key that it asks for is in the next ones, until it asks for nothing new.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use bevy_ecs::world::World;
use serde_json::Value;

use super::node::Node;
use super::shape::Shape;
use super::{Loader, Registered};
use crate::clock::Random;

/// Enough for each choice of a `type` to come up several times.
const QUIET_ROUNDS: u32 = 120;

pub(super) struct Survey {
    /// By path, in which `*` stands for a name that the owner chooses.
    shapes: BTreeMap<String, Rc<Shape>>,
    pub(super) open_folders: BTreeSet<String>,
    /// Parsed once.
    pub(super) shipped: BTreeMap<String, Option<Node>>,
    random: Random,
}

impl Survey {
    pub(super) fn make_up(&mut self, path: &str) -> (Rc<Shape>, Node) {
        let folder = self
            .open_folders
            .iter()
            .find(|it| path.starts_with(&format!("{it}/")));
        let pattern = folder.map_or(path.to_owned(), |folder| format!("{folder}/*.yml"));
        let shape = self.shapes.entry(pattern).or_default().clone();
        // Some keys are read only if others are there, and some only if they are not.
        let fullness = if self.random.fraction() < 0.4 {
            1.0
        } else {
            0.75
        };
        let contents = shape.make_up(&mut self.random, fullness);
        (shape, contents)
    }
}

/// Each file's schema, by its path or pattern. `others` are readers that are not registered
/// configs.
pub fn schemas(world: &World, others: &[&dyn Fn(&Loader)]) -> BTreeMap<String, Value> {
    let (shapes, shipped, random) = (BTreeMap::new(), BTreeMap::new(), Random::seeded(1));
    let survey = RefCell::new(Survey {
        shapes,
        open_folders: BTreeSet::new(),
        shipped,
        random,
    });
    let explore = |read: &dyn Fn(&Loader)| {
        let (mut known, mut quiet) = (0, 0);
        while quiet < QUIET_ROUNDS {
            read(&Loader {
                world,
                report: RefCell::default(),
                survey: Some(&survey),
            });
            let size = survey
                .borrow()
                .shapes
                .values()
                .map(|shape| shape.size())
                .sum();
            quiet = if std::mem::replace(&mut known, size) == size {
                quiet + 1
            } else {
                0
            };
        }
    };
    others.iter().copied().for_each(explore);
    for (_, load) in &world.resource::<Registered>().0 {
        explore(&|loader| _ = load(loader));
    }
    survey
        .into_inner()
        .shapes
        .into_iter()
        .map(|(path, shape)| (path, shape.schema()))
        .collect()
}
