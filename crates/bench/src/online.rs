//! Online mode, with nothing that leaves this machine: a client's ciphers, and a stand-in for
//! Mojang's session server.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};

use aes::Aes128;
use aes::cipher::inout::InOutBuf;
use aes::cipher::{BlockDecryptMut, BlockEncryptMut, KeyIvInit};
use anyhow::Context;
use rand_core::OsRng;
use rsa::pkcs8::DecodePublicKey;
use rsa::{PaddingScheme, PublicKey, RsaPublicKey};
use rungstone_core::state::player::offline_uuid;
use valence::protocol::Decode;

/// Nothing that the benchmark sends is secret.
const SECRET: [u8; 16] = [7; 16];

pub(crate) struct Ciphers {
    sending: cfb8::Encryptor<Aes128>,
    receiving: cfb8::Decryptor<Aes128>,
}

impl Ciphers {
    pub(crate) fn new() -> Self {
        let key = &SECRET.into();
        Self {
            sending: cfb8::Encryptor::new(key, key),
            receiving: cfb8::Decryptor::new(key, key),
        }
    }

    pub(crate) fn encrypt(&mut self, bytes: &mut [u8]) {
        self.sending
            .encrypt_blocks_inout_mut(InOutBuf::from(bytes).into_chunks().0);
    }

    pub(crate) fn decrypt(&mut self, bytes: &mut [u8]) {
        self.receiving
            .decrypt_blocks_inout_mut(InOutBuf::from(bytes).into_chunks().0);
    }
}

/// The secret and the server's challenge, each encrypted with the key in its request.
pub(crate) fn answer(mut request: &[u8]) -> anyhow::Result<(Vec<u8>, Vec<u8>)> {
    let (_, key, challenge) = <(&str, &[u8], &[u8])>::decode(&mut request)?;
    let key = RsaPublicKey::from_public_key_der(key)?;
    let encrypt = |bytes| key.encrypt(&mut OsRng, PaddingScheme::PKCS1v15Encrypt, bytes);
    Ok((encrypt(&SECRET)?, encrypt(challenge)?))
}

/// It vouches for every name, until the benchmark ends.
pub(crate) fn start_session_server() -> anyhow::Result<SocketAddr> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let address = listener.local_addr()?;
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            // The server reports a login that failed.
            _ = vouch(stream);
        }
    });
    Ok(address)
}

fn vouch(mut stream: TcpStream) -> anyhow::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let request: String = lines.take_while(|line| !line.is_empty()).collect();
    let name = request.split(['=', '&']).nth(1).context("no name")?;
    let account = serde_json::json!({"id": offline_uuid(name).to_string(), "name": name});
    Ok(write!(
        stream,
        "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{account}"
    )?)
}
