-- The dashboard reads sums by day, which stay after their audit rows have expired. A `day` counts
-- from 1970, in UTC. An audit row has no `is_summed` until it has been added to them.
ALTER TABLE audit ADD COLUMN is_summed BIGINT;
CREATE INDEX audit_unsummed ON audit (at) WHERE is_summed IS NULL;
CREATE INDEX audit_by_kind ON audit (kind, at);
CREATE INDEX audit_of_staff ON audit (at) WHERE (kind = 'command' OR substr(reason, 1, 1) = '/');

-- Money and the prizes of crates. `gained` and `lost` are never negative.
CREATE TABLE daily_sum (
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    day BIGINT NOT NULL,
    source TEXT NOT NULL,
    gained BIGINT NOT NULL,
    lost BIGINT NOT NULL,
    times BIGINT NOT NULL,
    PRIMARY KEY (kind, subject, day, source)
);

-- The money that each player earned. Only today and yesterday are kept.
CREATE TABLE daily_gain (
    day BIGINT NOT NULL,
    currency TEXT NOT NULL,
    player TEXT NOT NULL,
    gained BIGINT NOT NULL,
    PRIMARY KEY (day, currency, player)
);

-- A rank is a text, and only numbers have an index by name.
CREATE INDEX variable_rank ON variable (holder, text) WHERE name = 'rankup.rank';
