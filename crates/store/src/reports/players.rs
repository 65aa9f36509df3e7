//! Finding players, and reading one without claiming them.

use std::collections::BTreeMap;

use rungstone_model::time::Timestamp;
use sqlx::query;
use uuid::Uuid;

use super::reader::Reader;
use crate::contract::{PlayerRef, Value};
use crate::error::Error;
use crate::profiles;
use crate::rows::{Variables, storable};

pub struct KnownPlayer {
    pub uuid: Uuid,
    pub name: String,
    /// It is 0 for someone who was imported.
    pub joined: Timestamp,
    pub seen: Timestamp,
    /// The id of the server that they are on.
    pub server: Option<String>,
}

pub struct Profile {
    pub player: KnownPlayer,
    pub variables: BTreeMap<String, Value>,
}

type PlayerRow = (String, String, i64, i64, Option<String>);

fn known((uuid, name, joined, seen, server): PlayerRow) -> Option<KnownPlayer> {
    Some(KnownPlayer {
        uuid: uuid.parse().ok()?,
        name,
        joined: Timestamp(joined),
        seen: Timestamp(seen),
        server,
    })
}

/// For `LIKE … ESCAPE '!'`. A name may hold `_`, which would otherwise match any letter.
pub(super) fn without_wildcards(text: &str) -> String {
    let escape = |text: String, sign| text.replace(sign, &format!("!{sign}"));
    ['!', '%', '_']
        .into_iter()
        .fold(storable(&text.to_lowercase()), escape)
}

impl Reader {
    /// Those whose name holds `part`: an exact match first, and then the last seen.
    pub async fn search(&mut self, part: &str, count: u32) -> Result<Vec<KnownPlayer>, Error> {
        let search = query(
            "SELECT uuid, name, joined, seen, server FROM player
             WHERE name <> '' AND lower_name LIKE $1 ESCAPE '!'
             ORDER BY lower_name <> $2, seen DESC LIMIT $3",
        );
        let search = search
            .bind(format!("%{}%", without_wildcards(part)))
            .bind(storable(&part.to_lowercase()))
            .bind(i64::from(count));
        let rows = self.all("player", search).await?;
        Ok(rows.into_iter().filter_map(known).collect())
    }

    pub async fn find(&mut self, who: &PlayerRef) -> Result<Option<Uuid>, Error> {
        let found = profiles::find(&mut self.connection, who).await?;
        Ok(found.map(|(uuid, _)| uuid))
    }

    pub async fn profile(&mut self, uuid: Uuid) -> Result<Option<Profile>, Error> {
        let holder = uuid.to_string();
        let row = query("SELECT uuid, name, joined, seen, server FROM player WHERE uuid = $1");
        let rows = self.all("player", row.bind(&holder)).await?;
        let Some(player) = rows.into_iter().find_map(known) else {
            return Ok(None);
        };
        let stored = Variables::read(&mut self.connection, profiles::OF_HOLDER, holder.as_str());
        let variables = stored.await?.readable.into_iter();
        let variables = variables.filter_map(|(name, entry)| Some((name, entry?.value)));
        Ok(Some(Profile {
            player,
            variables: variables.collect(),
        }))
    }
}
