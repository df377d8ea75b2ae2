-- +goose Up
CREATE TABLE liveops (
    game    TEXT NOT NULL,
    number  BIGINT NOT NULL,
    stage   TEXT NOT NULL,
    version BIGINT NOT NULL,
    note    TEXT NOT NULL,
    author  TEXT NOT NULL,
    changed BIGINT NOT NULL,
    plan    TEXT NOT NULL,
    PRIMARY KEY (game, number)
);

CREATE TABLE seasons (
    game   TEXT NOT NULL,
    number BIGINT NOT NULL,
    starts BIGINT NOT NULL,
    ends   BIGINT NOT NULL,
    patch  TEXT NOT NULL,
    format TEXT NOT NULL,
    PRIMARY KEY (game, number)
);

-- An account's entries count from 1. They are only ever added, until the account is deleted.
CREATE TABLE ledger (
    account TEXT NOT NULL REFERENCES accounts (id),
    game    TEXT NOT NULL,
    seq     BIGINT NOT NULL,
    id      TEXT NOT NULL,
    reason  TEXT NOT NULL,
    subject TEXT NOT NULL,
    made    BIGINT NOT NULL,
    PRIMARY KEY (account, game, seq),
    UNIQUE (account, game, id)
);
CREATE INDEX ledger_by_reason ON ledger (account, game, reason, made);

CREATE TABLE ledger_lines (
    account TEXT NOT NULL,
    game    TEXT NOT NULL,
    seq     BIGINT NOT NULL,
    kind    TEXT NOT NULL,
    item    TEXT NOT NULL,
    amount  BIGINT NOT NULL,
    PRIMARY KEY (account, game, seq, kind, item),
    FOREIGN KEY (account, game, seq) REFERENCES ledger (account, game, seq)
);

-- The sums of the lines: money, cards, cosmetics, XP and mastery.
CREATE TABLE balances (
    account TEXT NOT NULL REFERENCES accounts (id),
    game    TEXT NOT NULL,
    kind    TEXT NOT NULL,
    item    TEXT NOT NULL,
    amount  BIGINT NOT NULL CHECK (amount >= 0),
    PRIMARY KEY (account, game, kind, item)
);

CREATE TABLE outfits (
    account  TEXT NOT NULL REFERENCES accounts (id),
    game     TEXT NOT NULL,
    slot     TEXT NOT NULL,
    cosmetic TEXT NOT NULL,
    PRIMARY KEY (account, game, slot)
);

-- Toward quests and events. The subject is set where each may count only once.
CREATE TABLE progress (
    account TEXT NOT NULL REFERENCES accounts (id),
    game    TEXT NOT NULL,
    task    TEXT NOT NULL,
    period  TEXT NOT NULL,
    subject TEXT NOT NULL,
    amount  BIGINT NOT NULL,
    PRIMARY KEY (account, game, period, task, subject)
);

CREATE TABLE ratings (
    account TEXT NOT NULL REFERENCES accounts (id),
    game    TEXT NOT NULL,
    season  BIGINT NOT NULL,
    rating  BIGINT NOT NULL CHECK (rating >= 0),
    played  BIGINT NOT NULL,
    won     BIGINT NOT NULL,
    PRIMARY KEY (account, game, season)
);
CREATE INDEX ratings_by_rank ON ratings (game, season, rating);

CREATE TABLE leader_tallies (
    game   TEXT NOT NULL,
    season BIGINT NOT NULL,
    leader TEXT NOT NULL,
    played BIGINT NOT NULL,
    won    BIGINT NOT NULL,
    PRIMARY KEY (game, season, leader)
);

CREATE TABLE settlements (
    match_id TEXT PRIMARY KEY,
    game     TEXT NOT NULL,
    made     BIGINT NOT NULL
);

CREATE TABLE receipts (
    account  TEXT NOT NULL REFERENCES accounts (id),
    game     TEXT NOT NULL,
    match_id TEXT NOT NULL REFERENCES settlements (match_id),
    queue    TEXT NOT NULL,
    won      BIGINT NOT NULL,
    receipt  TEXT NOT NULL,
    PRIMARY KEY (account, game, match_id)
);
