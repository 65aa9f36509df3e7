//! An address to listen on, as an owner writes it.

use std::net::SocketAddr;

/// Reads `0.0.0.0:25565`, `localhost:25565`, or an address without a port.
pub(super) fn parse_address(text: &str, default_port: u16) -> Result<SocketAddr, String> {
    let numeric = text.to_lowercase().replace("localhost", "127.0.0.1");
    if let Ok(address) = numeric.parse() {
        return Ok(address);
    }
    match numeric.parse() {
        Ok(host) => Ok(SocketAddr::new(host, default_port)),
        Err(_) => Err(format!("`{text}` is not an address like 0.0.0.0:25565")),
    }
}

/// An address for HTTP, without a slash at its end.
pub(super) fn parse_web_address(text: &str) -> Result<String, String> {
    let host = text
        .strip_prefix("https://")
        .or(text.strip_prefix("http://"));
    let is_plain = host.is_some_and(|host| !host.is_empty() && !host.contains(['?', '#', ' ']));
    if !is_plain {
        return Err(format!(
            "`{text}` is not an address like https://example.com"
        ));
    }
    Ok(text.trim_end_matches('/').to_owned())
}
