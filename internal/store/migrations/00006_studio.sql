-- The Card Studio. Under --dev, a game here is its id and a digest of its folder's path.

-- +goose Up
-- Every change to a game's drafts or publications moves its version.
CREATE TABLE studio_games (
    game    TEXT PRIMARY KEY,
    version BIGINT NOT NULL
);

CREATE TABLE studio_drafts (
    game    TEXT NOT NULL,
    card    TEXT NOT NULL,
    stage   TEXT NOT NULL,
    body    TEXT NOT NULL,
    actor   TEXT NOT NULL,
    updated BIGINT NOT NULL,
    PRIMARY KEY (game, card)
);

-- A row is never changed or removed.
CREATE TABLE studio_publications (
    game     TEXT NOT NULL,
    number   BIGINT NOT NULL,
    body     TEXT NOT NULL,
    gameplay TEXT NOT NULL,
    pack     TEXT NOT NULL,
    actor    TEXT NOT NULL,
    made     BIGINT NOT NULL,
    PRIMARY KEY (game, number)
);

CREATE TABLE studio_jobs (
    game    TEXT NOT NULL,
    number  BIGINT NOT NULL,
    kind    TEXT NOT NULL,
    state   TEXT NOT NULL,
    body    TEXT NOT NULL,
    page    TEXT NOT NULL,
    actor   TEXT NOT NULL,
    started BIGINT NOT NULL,
    beat    BIGINT NOT NULL,
    PRIMARY KEY (game, number)
);
