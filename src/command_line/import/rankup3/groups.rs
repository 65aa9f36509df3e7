//! The permission groups that a ladder may move players between.

use crate::command_line::import::files::id_of;
use crate::command_line::import::stage::Stage;

pub(super) struct Groups {
    /// Their ids.
    pub(super) all: Vec<String>,
    /// Those that everyone is in.
    pub(super) of_everyone: Vec<String>,
}

impl Groups {
    pub(super) fn read(stage: &Stage) -> Self {
        let file = stage.read("modules/permissions/groups.yml");
        let mut of_everyone = file.at("groups.default.parents").lines();
        of_everyone.push("default".to_owned());
        let all = file.get("groups").entries().iter();
        Self {
            all: all.map(|(id, _)| id_of(id)).collect(),
            of_everyone: of_everyone.iter().map(|id| id_of(id)).collect(),
        }
    }
}
