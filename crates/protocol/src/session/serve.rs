//! Takes one connection through each of its phases.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::net::TcpStream;
use tokio::time::timeout;
use valence_protocol::Text;

use super::handshake::{self, Intent};
use super::profile::{Profile, Refusal};
use super::server::{NewClient, Presentation, Server};
use super::{configuration, login, play, status};
use crate::connection;
use crate::limits::Permit;
use crate::translate::Translator;
use crate::wire::Socket;

/// For the handshake, and then for the exchange that fills a server list.
const GREET_WITHIN: Duration = Duration::from_secs(5);
/// For the login, and then for the configuration. The game's own server allows as long.
const LOG_IN_WITHIN: Duration = Duration::from_secs(30);
/// How long a failed login goes on counting against its address's limit. It slows down a stranger
/// who makes the server ask Mojang in vain.
const FAILED_LOGIN_COUNTS_FOR: Duration = Duration::from_secs(10);

/// Anyone can make a connection fail, so the cause stays out of the ordinary log.
pub(crate) async fn serve(
    stream: TcpStream,
    address: IpAddr,
    server: &Server,
    presentation: &Presentation,
) {
    let Some(login_permit) = server.logins.permit(address) else {
        return;
    };
    let mut login_permit = Some(login_permit);
    _ = stream.set_nodelay(true);
    let mut socket = Socket::new(stream);
    let phases = run_phases(
        &mut socket,
        address,
        &mut login_permit,
        server,
        presentation,
    );
    if let Err(cause) = phases.await {
        tracing::debug!("the connection from {address} ended: {cause:#}");
    }
    socket.close().await;
}

async fn run_phases(
    socket: &mut Socket,
    address: IpAddr,
    login_permit: &mut Option<Permit>,
    server: &Server,
    presentation: &Presentation,
) -> Result<()> {
    let online = server.player_count();
    let description = &presentation.description;
    let protocol = match timeout(GREET_WITHIN, handshake::receive(socket)).await?? {
        Intent::Login { protocol } => protocol,
        Intent::Status { protocol } => {
            let answer = status::answer(socket, protocol, description, online);
            return timeout(GREET_WITHIN, answer).await?;
        }
        Intent::LegacyStatus => {
            status::answer_legacy(socket, description, online);
            return Ok(());
        }
    };

    let login = log_in(socket, address, protocol, server, presentation);
    let (profile, mut translator, _player_permit) = match in_time(login).await {
        Ok(admitted) => admitted,
        Err(cause) => {
            tokio::spawn(keep_counting(login_permit.take()));
            return login::refuse(socket, &cause.downcast::<Refusal>()?.0);
        }
    };

    let (connection, queues) = connection::open();
    if let Some(mappings) = translator.mappings() {
        let configuration = configuration::run(socket, mappings, &queues, &description.reasons);
        if let Err(cause) = in_time(configuration).await {
            return configuration::refuse(socket, mappings, &cause.downcast::<Refusal>()?.0);
        }
    }

    *login_permit = None;
    let _counted = server.hand_over(NewClient {
        profile,
        connection,
    })?;
    play::run(socket, &mut translator, queues, &description.reasons).await
}

async fn log_in(
    socket: &mut Socket,
    address: IpAddr,
    protocol: i32,
    server: &Server,
    presentation: &Presentation,
) -> Result<(Profile, Translator, Permit)> {
    let reasons = &presentation.description.reasons;
    let translator = presentation.translators.for_protocol(protocol);
    let translator = translator.with_context(|| Refusal(reasons.unsupported_version.clone()))?;
    let version = translator.mappings().map(|mappings| mappings.version);
    let profile = login::identify(socket, address, version, &server.authenticator, reasons).await?;
    let permit = server.players.permit(profile.address);
    let permit = permit.with_context(|| Refusal(reasons.too_many_players.clone()))?;
    login::finish(socket, &profile, version, server.compression_threshold).await?;
    Ok((profile, translator, permit))
}

async fn keep_counting(failed_login: Option<Permit>) {
    tokio::time::sleep(FAILED_LOGIN_COUNTS_FOR).await;
    drop(failed_login);
}

async fn in_time<T>(step: impl Future<Output = Result<T>>) -> Result<T> {
    let too_slow = || Refusal(Text::translate("multiplayer.disconnect.slow_login", []));
    timeout(LOG_IN_WITHIN, step).await.with_context(too_slow)?
}
