-- One text serves SQLite and PostgreSQL. A table comes after those that it refers to,
-- because a backup copies them in this order. Times are milliseconds since 1970.

-- +goose Up
CREATE TABLE heartbeat (
    id       BIGINT PRIMARY KEY,
    beat     BIGINT NOT NULL,
    downtime BIGINT NOT NULL
);

CREATE TABLE rooms (
    code     TEXT PRIMARY KEY,
    game     TEXT NOT NULL,
    version  BIGINT NOT NULL,
    active   BIGINT NOT NULL,
    due      BIGINT NOT NULL,
    match_id TEXT NOT NULL,
    state    TEXT NOT NULL
);
CREATE INDEX rooms_by_due ON rooms (due);

CREATE TABLE matches (
    id      TEXT PRIMARY KEY,
    game    TEXT NOT NULL,
    opening TEXT NOT NULL,
    started BIGINT NOT NULL
);

CREATE TABLE moves (
    match_id TEXT NOT NULL,
    seq      BIGINT NOT NULL,
    seat     BIGINT NOT NULL,
    request  TEXT NOT NULL,
    moves    TEXT NOT NULL,
    cause    TEXT NOT NULL,
    made     BIGINT NOT NULL,
    PRIMARY KEY (match_id, seq)
);

CREATE TABLE results (
    match_id TEXT PRIMARY KEY REFERENCES matches (id),
    game     TEXT NOT NULL,
    ended    BIGINT NOT NULL,
    seats    BIGINT NOT NULL,
    moves    BIGINT NOT NULL,
    reason   TEXT NOT NULL,
    company  TEXT NOT NULL,
    winners  BIGINT NOT NULL,
    players  TEXT NOT NULL,
    search   TEXT NOT NULL,
    record   TEXT NOT NULL
);
CREATE INDEX results_by_end ON results (game, ended, match_id);
