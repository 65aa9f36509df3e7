//! Each connection is an open file, and the system lets a process have only so many.

/// For the database, the log, the map, RCON and a reload.
#[cfg(unix)]
const RESERVED_FILES: u64 = 128;

/// Asks for enough for `wanted` connections, and says how many there is room for.
#[cfg(unix)]
pub(super) fn raise_limit(wanted: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let needed = wanted as u64 + RESERVED_FILES;
    let limit = getrlimit(Resource::Nofile);
    if limit.current.is_some_and(|current| current < needed) {
        let raised = limit.maximum.map_or(needed, |maximum| maximum.min(needed));
        let raised = Rlimit {
            current: Some(raised),
            ..limit
        };
        // Whether that worked is read back below.
        _ = setrlimit(Resource::Nofile, raised);
    }
    let granted = getrlimit(Resource::Nofile)
        .current
        .unwrap_or(needed)
        .min(needed);
    granted.saturating_sub(RESERVED_FILES).max(1) as usize
}

#[cfg(not(unix))]
pub(super) fn raise_limit(wanted: usize) -> usize {
    wanted
}
