//! A vote on the wire.

use std::io::Read;

use anyhow::{Context, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use hmac::{Hmac, Mac};
use rand_core::OsRng;
use rsa::{PaddingScheme, PublicKeyParts, RsaPrivateKey};
use rungstone_modules::Vote;
use serde_json::Value;
use sha2::Sha256;

/// A message of version 2 starts with this, and then has its length and its JSON.
pub(super) const VERSION_2: [u8; 2] = [0x73, 0x3a];
const MAX_JSON_BYTES: usize = 4096;

/// One encrypted block, of which `start` has been read. It holds `VOTE`, the site, the voter, their
/// address and the time, each on a line.
pub(super) fn read_version_1(
    start: [u8; 2],
    rest: impl Read,
    key: &RsaPrivateKey,
) -> anyhow::Result<Vote> {
    let mut block = vec![0; key.size()];
    start
        .chain(rest)
        .read_exact(&mut block)
        .context("it was cut short")?;
    let plain = key.decrypt_blinded(&mut OsRng, PaddingScheme::new_pkcs1v15_encrypt(), &block);
    let plain = plain.unwrap_or_default();
    let text = String::from_utf8_lossy(&plain);
    let ["VOTE", site, voter, _address, stamp, ..] = text.lines().collect::<Vec<_>>()[..] else {
        bail!("it was not encrypted with this server's public key");
    };
    Ok(Vote {
        voter: voter.to_owned(),
        site: site.to_owned(),
        stamp: stamp.to_owned(),
    })
}

/// A payload and its signature. The payload repeats the `challenge`, so it cannot be replayed.
pub(super) fn read_version_2(
    mut stream: impl Read,
    token: &str,
    challenge: &str,
) -> anyhow::Result<Vote> {
    let mut length = [0; 2];
    stream.read_exact(&mut length).context("it was cut short")?;
    let length = usize::from(u16::from_be_bytes(length));
    ensure!(
        length <= MAX_JSON_BYTES,
        "it is larger than {MAX_JSON_BYTES} bytes"
    );
    let mut json = vec![0; length];
    stream.read_exact(&mut json).context("it was cut short")?;
    ensure!(!token.is_empty(), "server.yml has no `votifier.token`");

    let message: Value = serde_json::from_slice(&json).context("it is not JSON")?;
    let payload = message["payload"].as_str().unwrap_or_default();
    let signature = BASE64.decode(message["signature"].as_str().unwrap_or_default());
    let mut mac = Hmac::<Sha256>::new_from_slice(token.as_bytes())?;
    mac.update(payload.as_bytes());
    let is_genuine = mac.verify_slice(&signature.unwrap_or_default()).is_ok();
    ensure!(is_genuine, "it was not signed with this server's token");

    let vote: Value = serde_json::from_str(payload).context("its payload is not JSON")?;
    ensure!(
        vote["challenge"] == challenge,
        "it answers another connection's challenge"
    );
    let text = |key: &str| match &vote[key] {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    Ok(Vote {
        voter: text("username"),
        site: text("serviceName"),
        stamp: text("timestamp"),
    })
}
