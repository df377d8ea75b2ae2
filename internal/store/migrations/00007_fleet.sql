-- +goose Up

-- Tallies are read from this alone, and not from rows that each hold a record.
CREATE INDEX results_by_kind ON results (game, seats, company, winners);

-- The servers that are running, and when each last said so, on the service clock.
CREATE TABLE servers (
    id   TEXT PRIMARY KEY,
    beat BIGINT NOT NULL
);

-- When a seat with no stream was last heard from. It is apart from the room, whose
-- version a read must not change.
CREATE TABLE contacts (
    code  TEXT NOT NULL,
    seat  BIGINT NOT NULL,
    heard BIGINT NOT NULL,
    PRIMARY KEY (code, seat)
);
