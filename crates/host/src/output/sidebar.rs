//! The sidebar. A line is a score holder with an invisible name, and its text is the prefix of
//! that holder's team, which may be any length and changes without a flicker.

use rungstone_core::text::Styled;
use valence::prelude::*;
use valence::protocol::packets::play::scoreboard_display_s2c::ScoreboardPosition;
use valence::protocol::packets::play::scoreboard_objective_update_s2c::{
    ObjectiveMode, ObjectiveRenderType,
};
use valence::protocol::packets::play::scoreboard_player_update_s2c::ScoreboardPlayerUpdateAction;
use valence::protocol::packets::play::team_s2c::{
    CollisionRule, Mode, NameTagVisibility, TeamColor, TeamFlags,
};
use valence::protocol::packets::play::{
    ScoreboardDisplayS2c, ScoreboardObjectiveUpdateS2c, ScoreboardPlayerUpdateS2c, TeamS2c,
};
use valence::protocol::{VarInt, WritePacket};

const OBJECTIVE: &str = rungstone_protocol::SCORELESS_OBJECTIVE;

#[derive(Default)]
pub(super) struct Sidebar {
    title: Styled,
    lines: Vec<Styled>,
}

impl Sidebar {
    pub(super) fn set(&mut self, client: &mut Client, title: &Styled, lines: &[Styled]) {
        if lines.len() != self.lines.len() {
            self.remove(client);
            create(client, title, lines);
        } else {
            if *title != self.title && !lines.is_empty() {
                let mode = ObjectiveMode::Update {
                    objective_display_name: title.to_text().into(),
                    render_type: ObjectiveRenderType::Integer,
                };
                write_objective(client, mode);
            }
            for (index, line) in lines.iter().enumerate() {
                if self.lines[index] != *line {
                    write_line(client, index, line, TeamChange::Update);
                }
            }
        }
        *self = Self {
            title: title.clone(),
            lines: lines.to_vec(),
        };
    }

    fn remove(&self, client: &mut Client) {
        for index in 0..self.lines.len() {
            client.write_packet(&TeamS2c {
                team_name: &team(index),
                mode: Mode::RemoveTeam,
            });
        }
        if !self.lines.is_empty() {
            write_objective(client, ObjectiveMode::Remove);
        }
    }
}

fn team(index: usize) -> String {
    format!("rungstone-{index}")
}

fn holder(index: usize) -> String {
    format!("§{index:x}§r")
}

fn write_objective(client: &mut Client, mode: ObjectiveMode) {
    client.write_packet(&ScoreboardObjectiveUpdateS2c {
        objective_name: OBJECTIVE,
        mode,
    });
}

fn create(client: &mut Client, title: &Styled, lines: &[Styled]) {
    if lines.is_empty() {
        return;
    }
    let mode = ObjectiveMode::Create {
        objective_display_name: title.to_text().into(),
        render_type: ObjectiveRenderType::Integer,
    };
    write_objective(client, mode);
    client.write_packet(&ScoreboardDisplayS2c {
        position: ScoreboardPosition::Sidebar,
        score_name: OBJECTIVE,
    });
    for (index, line) in lines.iter().enumerate() {
        write_line(client, index, line, TeamChange::Create);
        let objective_score = VarInt((lines.len() - index) as i32);
        let action = ScoreboardPlayerUpdateAction::Update {
            objective_name: OBJECTIVE,
            objective_score,
        };
        client.write_packet(&ScoreboardPlayerUpdateS2c {
            entity_name: &holder(index),
            action,
        });
    }
}

/// Whether the client has a line's team already.
enum TeamChange {
    Create,
    Update,
}

fn write_line(client: &mut Client, index: usize, line: &Styled, change: TeamChange) {
    let holder = holder(index);
    macro_rules! team_mode {
        ($variant:ident $(, $field:ident: $value:expr)?) => {
            Mode::$variant {
                team_display_name: Text::default().into(),
                friendly_flags: TeamFlags::new(),
                name_tag_visibility: NameTagVisibility::Always,
                collision_rule: CollisionRule::Always,
                team_color: TeamColor::Reset,
                team_prefix: line.to_text().into(),
                team_suffix: Text::default().into(),
                $($field: $value)?
            }
        };
    }
    let mode = match change {
        TeamChange::Create => team_mode!(CreateTeam, entities: vec![&holder]),
        TeamChange::Update => team_mode!(UpdateTeamInfo),
    };
    client.write_packet(&TeamS2c {
        team_name: &team(index),
        mode,
    });
}
