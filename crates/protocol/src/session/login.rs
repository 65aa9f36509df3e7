//! Finds out who a client is. The packets have the same ids in every version.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use tokio::time::timeout;
use uuid::Uuid;
use valence_protocol::packet_id::{
    LOGIN_COMPRESSION_S2C, LOGIN_DISCONNECT_S2C, LOGIN_HELLO_C2S, LOGIN_SUCCESS_S2C,
};
use valence_protocol::{Text, VarInt};

use super::mojang::Mojang;
use super::profile::{Profile, Refusal};
use super::velocity;
use crate::settings::{Authentication, Reasons};
use crate::version::{Change, Version};
use crate::wire::{Packet, Socket, Threshold, bounded};

const LOGIN_ACKNOWLEDGED: i32 = 3;
/// For the steps in which a client or a proxy has nobody else to ask.
const ANSWER_WITHIN: Duration = Duration::from_secs(5);
const MAX_NAME_LETTERS: usize = 16;

pub(super) enum Authenticator {
    Offline,
    Mojang(Box<Mojang>),
    Velocity { secret: String },
}

impl Authenticator {
    pub(super) fn new(authentication: &Authentication) -> Result<Self> {
        Ok(match authentication.clone() {
            Authentication::Offline => Self::Offline,
            Authentication::Mojang {
                session_server,
                checks_address,
            } => Self::Mojang(Box::new(Mojang::new(session_server, checks_address)?)),
            Authentication::Velocity { secret } => Self::Velocity { secret },
        })
    }
}

/// `version` is `None` for 1.20.1.
pub(super) async fn identify(
    socket: &mut Socket,
    address: IpAddr,
    version: Option<&Version>,
    authenticator: &Authenticator,
    reasons: &Reasons,
) -> Result<Profile> {
    let name = parse_hello(&timeout(ANSWER_WITHIN, socket.receive()).await??, version)?;
    match authenticator {
        Authenticator::Offline => Ok(offline_profile(name, address)),
        Authenticator::Mojang(mojang) => mojang.identify(socket, &name, address, version).await,
        Authenticator::Velocity { secret } => {
            let profile = timeout(ANSWER_WITHIN, velocity::identify(socket, secret)).await?;
            profile.with_context(|| Refusal(reasons.needs_proxy.clone()))
        }
    }
}

/// The UUID that follows the name is the client's own word, so it is not used.
pub(crate) fn parse_hello(packet: &Packet, version: Option<&Version>) -> Result<String> {
    let name = match version {
        None => {
            packet
                .read_expected::<(&str, Option<Uuid>)>(LOGIN_HELLO_C2S)?
                .0
        }
        Some(_) => packet.read_expected::<(&str, Uuid)>(LOGIN_HELLO_C2S)?.0,
    };
    Ok(bounded(name, MAX_NAME_LETTERS)?.to_owned())
}

/// The UUID is the one that Valence's network plugin gives, under which an embedder's players may
/// be stored.
fn offline_profile(name: String, address: IpAddr) -> Profile {
    let hash = Sha256::digest(&name);
    let uuid = Uuid::from_bytes(std::array::from_fn(|index| hash[index]));
    Profile {
        name,
        uuid,
        address,
        properties: Vec::new(),
    }
}

pub(super) async fn finish(
    socket: &mut Socket,
    profile: &Profile,
    version: Option<&Version>,
    threshold: Threshold,
) -> Result<()> {
    if let Some(threshold) = threshold {
        socket.queue(LOGIN_COMPRESSION_S2C, VarInt(threshold.try_into()?))?;
        socket.compress_from(threshold);
    }
    let identity = (profile.uuid, &profile.name, &profile.properties);
    if version.is_some_and(|version| version.has(Change::SessionIds)) {
        let session = uuid::Builder::from_random_bytes(rand::random()).into_uuid();
        socket.queue(LOGIN_SUCCESS_S2C, (identity, session))?;
    } else {
        socket.queue(LOGIN_SUCCESS_S2C, identity)?;
    }
    if version.is_some() {
        socket
            .receive()
            .await?
            .read_expected::<()>(LOGIN_ACKNOWLEDGED)?;
    }
    Ok(())
}

/// Every version from 1.7 on can read this.
pub(super) fn refuse(socket: &mut Socket, reason: &Text) -> Result<()> {
    socket.queue(LOGIN_DISCONNECT_S2C, reason)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_offline_player_keeps_the_uuid_that_valence_gave_them() {
        let profile = offline_profile("abc".to_owned(), [127, 0, 0, 1].into());
        assert_eq!(
            profile.uuid.to_string(),
            "ba7816bf-8f01-cfea-4141-40de5dae2223"
        );
    }
}
