//! Which request gets which answer. Without a session, nothing of the game is shown.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hyper::body::{Body, Incoming};
use hyper::header::{self, HeaderName};
use hyper::{Method, Request, StatusCode};
use maud::html;

use crate::layout::{self, Page};
use crate::metrics;
use crate::pages::{self, Failure, Query};
use crate::reply::{self, HTML, Reply, TEXT};
use crate::sessions::{SESSION_LASTS, fingerprint};
use crate::site::Site;

/// The tick sends an overview each second.
const HUNG_AFTER: Duration = Duration::from_secs(10);
/// A request with one of these came through a proxy, and so from anywhere.
const PROXY_HEADERS: [&str; 3] = ["forwarded", "x-forwarded-for", "x-real-ip"];

pub(crate) async fn answer(site: &Arc<Site>, from: IpAddr, request: Request<Incoming>) -> Reply {
    if !request.body().is_end_stream() {
        let cause = "No request here has a body.\n";
        return reply::new(StatusCode::PAYLOAD_TOO_LARGE, TEXT, cause);
    }
    let path = request.uri().path();
    let query = Query::parse(request.uri().query().unwrap_or_default());
    let is_reading = [Method::GET, Method::HEAD].contains(request.method());
    match path {
        "/logout" if request.method() == Method::POST => log_out(site, &request),
        _ if !is_reading => reply::new(StatusCode::METHOD_NOT_ALLOWED, TEXT, ""),
        "/style.css" => reply::new(StatusCode::OK, "text/css", layout::STYLE),
        "/metrics" | "/health" if !may_monitor(site, from, &request) => {
            let cause = "Send `Authorization: Bearer <web.metrics-token>`.\n";
            reply::new(StatusCode::UNAUTHORIZED, TEXT, cause)
        }
        "/metrics" => show_metrics(site),
        "/health" => show_health(site),
        "/login" if request.method() == Method::GET => log_in(site, query.get("token")),
        _ if !has_session(site, &request) => locked("You are not logged in"),
        _ => show_page(site, path, query).await,
    }
}

fn header_of(request: &Request<Incoming>, name: HeaderName) -> &str {
    let value = request.headers().get(name);
    value.and_then(|it| it.to_str().ok()).unwrap_or_default()
}

fn may_monitor(site: &Site, from: IpAddr, request: &Request<Incoming>) -> bool {
    let has_header = |name: &&str| request.headers().contains_key(*name);
    if from.is_loopback() && !PROXY_HEADERS.iter().any(has_header) {
        return true;
    }
    let sent = header_of(request, header::AUTHORIZATION).strip_prefix("Bearer ");
    let token = site.settings.metrics_token.as_deref();
    sent.zip(token)
        .is_some_and(|(sent, token)| fingerprint(sent) == fingerprint(token))
}

fn show_metrics(site: &Site) -> Reply {
    match metrics::text(&site.overview(), &site.ticks, site.database.last_backup()) {
        Ok(text) => reply::new(StatusCode::OK, prometheus::TEXT_FORMAT, text),
        Err(cause) => reply::new(StatusCode::INTERNAL_SERVER_ERROR, TEXT, cause.to_string()),
    }
}

fn show_health(site: &Site) -> Reply {
    let (status, state) = if site.overview().store.is_stalled {
        (StatusCode::SERVICE_UNAVAILABLE, "the store is stalled\n")
    } else if site.silence() > HUNG_AFTER {
        (StatusCode::SERVICE_UNAVAILABLE, "the tick has stopped\n")
    } else {
        (StatusCode::OK, "ok\n")
    };
    reply::new(status, TEXT, state)
}

/// Browsers share cookies among the ports of one host, so each server's has a name of its own.
fn cookie_name(site: &Site) -> String {
    format!("rungstone-{}", site.settings.address.port())
}

fn session_of<'a>(site: &Site, request: &'a Request<Incoming>) -> &'a str {
    let name = cookie_name(site);
    let mut cookies = header_of(request, header::COOKIE).split(';');
    let value = cookies.find_map(|cookie| cookie.trim().strip_prefix(&name)?.strip_prefix('='));
    value.unwrap_or_default()
}

fn has_session(site: &Site, request: &Request<Incoming>) -> bool {
    let session = session_of(site, request);
    site.sessions().is_open(session, Instant::now())
}

fn log_in(site: &Site, link: &str) -> Reply {
    let Some(session) = site.sessions().start(link, Instant::now()) else {
        return locked("This link has been used, or is over ten minutes old");
    };
    let mut cookie = format!(
        "{}={session}; Max-Age={}; Path=/; HttpOnly; SameSite=Lax",
        cookie_name(site),
        SESSION_LASTS.as_secs()
    );
    let url = site.settings.url.as_deref().unwrap_or_default();
    if url.starts_with("https:") {
        cookie += "; Secure";
    }
    reply::with_header(reply::redirect("/"), header::SET_COOKIE, &cookie)
}

fn log_out(site: &Site, request: &Request<Incoming>) -> Reply {
    let session = session_of(site, request);
    site.sessions().end(session, Instant::now());
    reply::redirect("/")
}

fn locked(title: &str) -> Reply {
    let advice = html! {
        p { "Type " code { "/rungstone web" } " in the game or on the console, and open its link." }
    };
    let page = Page::new(title, advice);
    reply::new(StatusCode::FORBIDDEN, HTML, page.alone())
}

async fn show_page(site: &Arc<Site>, path: &str, query: Query) -> Reply {
    let page = match path {
        "/" => Ok(pages::now::show(site)),
        "/economy" => pages::economy::show(site, &query).await,
        "/progress" => pages::progress::show(site).await,
        "/crates" => pages::crates::show(site, &query).await,
        "/players" => pages::players::show(site, &query).await,
        "/audit" => pages::audit::show(site, &query).await,
        "/audit.csv" => match pages::export::start(site, &query).await {
            Ok(reply) => return reply,
            Err(failure) => Err(failure),
        },
        _ => Err(Failure::NotFound("There is no such page.".to_owned())),
    };
    let (status, page) = match page {
        Ok(page) => (StatusCode::OK, page),
        Err(failure) => failure.page(),
    };
    reply::new(status, HTML, page.with_navigation(path))
}
