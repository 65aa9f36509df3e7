-- Times are milliseconds since 1970. Only BIGINT and TEXT are used, so that the statements suit
-- any SQL database.

-- A checkpoint first moves `sequence` on by one, provided that `epoch` is still its own.
-- `is_running` is 0 after a stop or a takeover.
CREATE TABLE server (
    id TEXT NOT NULL PRIMARY KEY,
    epoch BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    is_running BIGINT NOT NULL
);

-- One row. Raising `revision` is the lock on `shared`, so revisions are committed in order.
-- `steward` is the `<server>:<epoch>` that does what only one server may.
CREATE TABLE network (
    revision BIGINT NOT NULL,
    steward TEXT NOT NULL
);
INSERT INTO network (revision, steward) VALUES (0, '');

-- The variables of every server. A deleted one stays, with neither `number` nor `text`, so that the
-- other servers hear of it.
CREATE TABLE shared (
    name TEXT NOT NULL PRIMARY KEY,
    number BIGINT,
    text TEXT,
    created BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    revision BIGINT NOT NULL
);
CREATE INDEX shared_by_revision ON shared (revision);

-- `name` is empty from the first claim until the first join. `server` holds the profile.
CREATE TABLE player (
    uuid TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    lower_name TEXT NOT NULL,
    joined BIGINT NOT NULL,
    seen BIGINT NOT NULL,
    server TEXT
);
CREATE INDEX player_by_name ON player (lower_name, seen);
CREATE INDEX player_by_server ON player (server) WHERE server IS NOT NULL;

-- `holder` is a player's UUID or `server:<id>`. One of `number` and `text` is set.
CREATE TABLE variable (
    holder TEXT NOT NULL,
    name TEXT NOT NULL,
    number BIGINT,
    text TEXT,
    created BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    PRIMARY KEY (holder, name)
);
-- For rankings. Equal numbers are common and are ordered by `updated` in both directions, so each
-- direction has an index. Equal times are rare, and are sorted as they are read.
CREATE INDEX variable_highest ON variable (name, number DESC, updated, holder)
    WHERE number IS NOT NULL;
CREATE INDEX variable_lowest ON variable (name, number, updated, holder) WHERE number IS NOT NULL;
CREATE INDEX variable_created ON variable (name, created, holder) WHERE number IS NOT NULL;
CREATE INDEX variable_updated ON variable (name, updated, holder) WHERE number IS NOT NULL;

-- `recipient` is a UUID, or `name:<lower_name>` for someone who has yet to join. Ids sort in the
-- order of sending. `parked_by` has a `[<server>:<epoch>]` for each that could not apply the row.
CREATE TABLE inbox (
    id TEXT NOT NULL PRIMARY KEY,
    recipient TEXT NOT NULL,
    body TEXT NOT NULL,
    parked_by TEXT NOT NULL
);
CREATE INDEX inbox_by_recipient ON inbox (recipient);

-- `id` is made as the inbox's is.
CREATE TABLE audit (
    id TEXT NOT NULL,
    at BIGINT NOT NULL,
    player TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    change BIGINT NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX audit_by_player ON audit (player, kind, at);
CREATE INDEX audit_by_age ON audit (at);

-- The blocks that differ from a base world.
CREATE TABLE block (
    server TEXT NOT NULL,
    world TEXT NOT NULL,
    x BIGINT NOT NULL,
    y BIGINT NOT NULL,
    z BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (server, world, x, y, z)
);
