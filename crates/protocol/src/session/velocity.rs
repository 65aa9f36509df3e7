//! Velocity's modern forwarding: the proxy says who the player is, and signs it.

use anyhow::{Context, Result, ensure};
use hmac::{Hmac, Mac};
use sha2::Sha256;
use valence_protocol::packet_id::{LOGIN_QUERY_REQUEST_S2C, LOGIN_QUERY_RESPONSE_C2S};
use valence_protocol::{RawBytes, VarInt};

use super::profile::Profile;
use crate::wire::{Packet, Reader, Socket};

const QUERY_ID: VarInt = VarInt(0);
/// Later ones add the player's chat key, which is not used here.
const FORWARDING_VERSION: u8 = 1;
const SIGNATURE_BYTES: usize = 32;

pub(super) async fn identify(socket: &mut Socket, secret: &str) -> Result<Profile> {
    socket.queue(
        LOGIN_QUERY_REQUEST_S2C,
        (QUERY_ID, "velocity:player_info", FORWARDING_VERSION),
    )?;
    let answer = socket.receive().await?;
    parse_profile(verify(&answer, secret)?)
}

/// The part of the answer that is signed.
pub(crate) fn verify<'a>(answer: &'a Packet, secret: &str) -> Result<&'a [u8]> {
    let (id, data) =
        answer.read_expected::<(VarInt, Option<RawBytes>)>(LOGIN_QUERY_RESPONSE_C2S)?;
    ensure!(id == QUERY_ID, "the answer is to another query");
    let mut data = Reader(data.context("the client is not a proxy")?.0);
    let signature = data.bytes(SIGNATURE_BYTES)?;
    let signed = data.rest();
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes())?;
    mac.chain_update(signed).verify_slice(signature)?;
    Ok(signed)
}

pub(crate) fn parse_profile(signed: &[u8]) -> Result<Profile> {
    let mut reader = Reader(signed);
    let _version = reader.var_int()?;
    let address = reader.read::<&str>()?;
    // Java may write the network interface after an IPv6 address.
    let address = address
        .split_once('%')
        .map_or(address, |(address, _)| address)
        .parse()?;
    Ok(Profile {
        address,
        uuid: reader.read()?,
        name: reader.read()?,
        properties: reader.read()?,
    })
}
