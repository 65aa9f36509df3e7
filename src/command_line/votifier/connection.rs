//! One connection from a site, which brings one vote.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

use anyhow::Context;
use rand_core::{OsRng, RngCore};
use rsa::RsaPrivateKey;
use rungstone_modules::Vote;
use serde_json::json;

use super::messages::{self, VERSION_2};
use crate::command_line::sockets::{DeadlineReader, Slots, State};

const SEND_WITHIN: Duration = Duration::from_secs(5);
/// A site that is told of a failure sends its vote again, and a repeat is paid only once.
const STORE_WITHIN: Duration = Duration::from_secs(20);

/// A vote, and where to say whether it was stored.
pub(super) struct Arrival {
    pub(super) vote: Vote,
    pub(super) reply_to: SyncSender<Result<(), &'static str>>,
}

pub(super) struct Service {
    pub(super) token: String,
    pub(super) key: RsaPrivateKey,
    pub(super) arrivals: SyncSender<Arrival>,
}

impl Service {
    pub(super) fn serve(
        &self,
        stream: &Arc<TcpStream>,
        peer: SocketAddr,
        slots: &Slots,
    ) -> anyhow::Result<()> {
        let challenge = format!("{:016x}{:016x}", OsRng.next_u64(), OsRng.next_u64());
        stream.set_write_timeout(Some(SEND_WITHIN))?;
        (&**stream).write_all(format!("VOTIFIER 2 {challenge}\n").as_bytes())?;

        let deadline = Instant::now() + SEND_WITHIN;
        let mut reader = DeadlineReader { stream, deadline };
        let mut start = [0; 2];
        reader.read_exact(&mut start)?;
        let vote = match start {
            VERSION_2 => messages::read_version_2(reader, &self.token, &challenge),
            _ => messages::read_version_1(start, reader, &self.key),
        };
        let outcome = vote.and_then(|vote| {
            slots.mark(stream, State::Busy)?;
            self.store(vote)
        });
        if let Err(cause) = &outcome {
            tracing::warn!("a vote from {} was refused: {cause}", peer.ip());
        }

        // Version 1 has no answer but the end of the connection.
        if start == VERSION_2 {
            let answer = match outcome {
                Ok(()) => json!({"status": "ok"}),
                Err(cause) => {
                    json!({"status": "error", "cause": "Refused", "error": cause.to_string()})
                }
            };
            (&**stream).write_all(format!("{answer}\r\n").as_bytes())?;
        }
        Ok(())
    }

    fn store(&self, vote: Vote) -> anyhow::Result<()> {
        let news = format!("{:.64} voted on {:.64}", vote.voter, vote.site);
        let (reply_to, reply) = sync_channel(1);
        let sent = self.arrivals.try_send(Arrival { vote, reply_to });
        sent.ok().context("the server is busy")?;
        let stored = reply
            .recv_timeout(STORE_WITHIN)
            .context("it could not be stored in time")?;
        stored.map_err(anyhow::Error::msg)?;
        tracing::info!("{}", news.escape_debug());
        Ok(())
    }
}
