//! EssentialsX's warps, and its spawn.

use rungstone_core::config::Node;

use super::settings::Essentials;
use crate::command_line::import::files::{self, id_of};
use crate::command_line::import::paper::Map;
use crate::command_line::import::report::Report;
use crate::command_line::import::stage::Stage;

/// A warp, a home or a spawn.
pub(super) struct Place {
    pub(super) position: [f64; 3],
    /// A yaw and a pitch.
    pub(super) look: [f64; 2],
}

impl Place {
    /// `None` if it is in another world. Newer files have a UUID as `world`, and then `world-name`.
    pub(super) fn read(node: &Node, map: &Map) -> Option<Self> {
        let number = |key| node.get(key).parsed::<f64>().filter(|it| it.is_finite());
        let world = node.get("world-name").or(node.get("world"));
        map.is_called(world.text()).then_some(Self {
            position: [number("x")?, number("y")?, number("z")?],
            look: ["yaw", "pitch"].map(|key| number(key).unwrap_or(0.0)),
        })
    }

    fn block(&self) -> String {
        let [x, y, z] = self.position;
        format!("{},{},{}", x.floor(), y.ceil(), z.floor())
    }
}

pub(crate) fn import_places(
    essentials: &Essentials,
    map: &Map,
    stage: &Stage,
    report: &mut Report,
) -> anyhow::Result<()> {
    let has_permissions = essentials.config.get("per-warp-permission").is_true();
    let mut warps = Node::section();
    for path in files::list(&essentials.folder.join("warps"), &[".yml"]) {
        let file = files::yaml(&path, report);
        let name = file
            .get("name")
            .text()
            .map_or_else(|| files::stem(&path), str::to_owned);
        let id = id_of(&name);
        let Some(place) = Place::read(&file, map) else {
            report.left(format!(
                "the warp {name}, which is not in the world `{}`",
                map.name
            ));
            continue;
        };
        let warp = Node::section()
            .with("display-name", name)
            .with("at", place.block())
            .with(
                "facing",
                place.look[0].rem_euclid(360.0).round() as i64 % 360,
            )
            .with("base", &map.base)
            .with(
                "permission",
                has_permissions.then(|| format!("rungstone.warp.{id}")),
            )
            .with("price", essentials.cost([&format!("warp-{id}"), "warp"]));
        warps.set(&id, warp);
    }
    report.count(warps.entries().len(), "warp", "from EssentialsX");
    stage.add("modules/travel/warps.yml", "warps", &warps)?;

    let spawns = files::yaml(&essentials.folder.join("spawn.yml"), report);
    let spawn = Place::read(spawns.at("spawns.default"), map).filter(|_| map.exists());
    let spawn = spawn.map(|place| (vec!["spawn"], place.block().into()));
    stage.edit("modules/world/config.yml", spawn)
}
