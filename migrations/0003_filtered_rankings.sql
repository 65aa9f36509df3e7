-- A ranking whose filter many players pass gets a copy of their rows, so that a page of it is read
-- along an index too. Both tables follow from `variable`, and may be emptied while no server runs.
-- Players up to `filled_to` have been copied, and all have once it is NULL.
CREATE TABLE ranking_filter (
    id BIGINT NOT NULL PRIMARY KEY,
    ranked TEXT NOT NULL,
    filtered_by TEXT NOT NULL,
    lowest BIGINT NOT NULL,
    highest BIGINT NOT NULL,
    asked BIGINT NOT NULL,
    filled_to TEXT,
    UNIQUE (ranked, filtered_by, lowest, highest)
);

CREATE TABLE ranking_row (
    copy_id BIGINT NOT NULL,
    holder TEXT NOT NULL,
    number BIGINT NOT NULL,
    created BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    PRIMARY KEY (copy_id, holder)
);
CREATE INDEX ranking_row_highest ON ranking_row (copy_id, number DESC, updated, holder);
CREATE INDEX ranking_row_lowest ON ranking_row (copy_id, number, updated, holder);
CREATE INDEX ranking_row_created ON ranking_row (copy_id, created, holder);
CREATE INDEX ranking_row_updated ON ranking_row (copy_id, updated, holder);
