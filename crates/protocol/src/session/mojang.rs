//! Online mode: the connection is encrypted, and Mojang's session server vouches for the player.

use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;
use rand_core::OsRng;
use reqwest::StatusCode;
use rsa::pkcs8::EncodePublicKey;
use rsa::{PaddingScheme, RsaPrivateKey};
use serde::Deserialize;
use sha1::{Digest, Sha1};
use uuid::Uuid;
use valence_protocol::packet_id::{LOGIN_HELLO_S2C, LOGIN_KEY_C2S};
use valence_protocol::{Property, Text};

use super::profile::{Profile, Refusal};
use crate::version::Version;
use crate::wire::{Packet, Socket};

/// The size that the game's own server uses.
const KEY_BITS: usize = 1024;
/// Short enough for the player to be told why, before their login runs out of time.
const ANSWER_WITHIN: Duration = Duration::from_secs(25);
const WARN_AT_MOST_EVERY: Duration = Duration::from_secs(60);

pub(super) struct Mojang {
    key: RsaPrivateKey,
    public_key: Vec<u8>,
    http: reqwest::Client,
    session_server: String,
    checks_address: bool,
    last_warning: Mutex<Option<Instant>>,
}

#[derive(Deserialize)]
struct Account {
    id: Uuid,
    name: String,
    #[serde(default)]
    properties: Vec<Property>,
}

impl Mojang {
    pub(super) fn new(session_server: String, checks_address: bool) -> Result<Self> {
        let key = RsaPrivateKey::new(&mut OsRng, KEY_BITS)?;
        Ok(Self {
            public_key: key.to_public_key().to_public_key_der()?.into_vec(),
            key,
            http: reqwest::Client::builder().timeout(ANSWER_WITHIN).build()?,
            session_server,
            checks_address,
            last_warning: Mutex::default(),
        })
    }

    pub(super) async fn identify(
        &self,
        socket: &mut Socket,
        name: &str,
        address: IpAddr,
        version: Option<&Version>,
    ) -> Result<Profile> {
        let secret = self.agree_on_secret(socket, version).await?;
        socket.encrypt_with(&secret);
        let server_id = digest(&[&secret[..], &self.public_key].concat());
        let refusal = |key| Refusal(Text::translate(key, []));
        let account = self
            .has_joined(name, &server_id, address)
            .await
            .inspect_err(|cause| self.warn(cause))
            .with_context(|| refusal("multiplayer.disconnect.authservers_down"))?
            .with_context(|| refusal("multiplayer.disconnect.unverified_username"))?;
        Ok(Profile {
            name: account.name,
            uuid: account.id,
            address,
            properties: account.properties,
        })
    }

    async fn agree_on_secret(
        &self,
        socket: &mut Socket,
        version: Option<&Version>,
    ) -> Result<[u8; 16]> {
        let challenge: [u8; 16] = rand::random();
        let request = ("", &self.public_key, &challenge[..]);
        let should_authenticate = true;
        match version {
            None => socket.queue(LOGIN_HELLO_S2C, request)?,
            Some(_) => socket.queue(LOGIN_HELLO_S2C, (request, should_authenticate))?,
        }
        let answer = socket.receive().await?;
        let (secret, echo) = parse_key(&answer)?;
        let decrypt = |bytes| {
            self.key
                .decrypt_blinded(&mut OsRng, PaddingScheme::PKCS1v15Encrypt, bytes)
        };
        ensure!(
            decrypt(echo)? == challenge,
            "the client did not return the challenge"
        );
        Ok(decrypt(secret)?.as_slice().try_into()?)
    }

    /// `None` if that account has not told Mojang that it is joining this server.
    async fn has_joined(
        &self,
        name: &str,
        server_id: &str,
        address: IpAddr,
    ) -> reqwest::Result<Option<Account>> {
        let url = format!("{}/session/minecraft/hasJoined", self.session_server);
        let mut request = self
            .http
            .get(url)
            .query(&[("username", name), ("serverId", server_id)]);
        if self.checks_address {
            request = request.query(&[("ip", address)]);
        }
        let response = request.send().await?.error_for_status()?;
        if response.status() == StatusCode::NO_CONTENT {
            return Ok(None);
        }
        response.json().await.map(Some)
    }

    fn warn(&self, cause: &reqwest::Error) {
        let mut last_warning = self
            .last_warning
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if last_warning.is_none_or(|at| at.elapsed() >= WARN_AT_MOST_EVERY) {
            *last_warning = Some(Instant::now());
            tracing::warn!("players cannot log in while the session server fails: {cause}");
        }
    }
}

/// The secret and the challenge, both encrypted with the server's key.
pub(crate) fn parse_key(packet: &Packet) -> Result<(&[u8], &[u8])> {
    packet.read_expected(LOGIN_KEY_C2S)
}

/// The game writes the hash as a signed number.
fn digest(bytes: &[u8]) -> String {
    BigInt::from_signed_bytes_be(&Sha1::digest(bytes)).to_str_radix(16)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_digest_has_a_sign_and_no_leading_zero() {
        assert_eq!(
            super::digest(b"abc"),
            "-5666c1c9b8f97e9545c1da8e87af3d93632f2763"
        );
        assert_eq!(
            super::digest(b"simon"),
            "88e16a1019277b15d58faf0541e11910eb756f6"
        );
    }
}
