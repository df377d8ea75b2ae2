-- +goose Up
-- A deck's cards are its share code, which has a version of its own.
CREATE TABLE decks (
    account TEXT NOT NULL REFERENCES accounts (id),
    game    TEXT NOT NULL,
    id      TEXT NOT NULL,
    name    TEXT NOT NULL,
    cards   TEXT NOT NULL,
    created BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    used    BIGINT NOT NULL,
    PRIMARY KEY (account, game, id)
);

-- What an account is waiting for or playing. It has one at most, whatever the game.
CREATE TABLE engagements (
    account  TEXT PRIMARY KEY REFERENCES accounts (id),
    id       TEXT NOT NULL,
    game     TEXT NOT NULL,
    state    TEXT NOT NULL,
    queue    TEXT NOT NULL,
    cards    TEXT NOT NULL,
    rating   BIGINT NOT NULL,
    since    BIGINT NOT NULL,
    expires  BIGINT NOT NULL,
    code     TEXT NOT NULL,
    match_id TEXT NOT NULL
);
CREATE INDEX engagements_by_state ON engagements (state, game, since);
CREATE INDEX engagements_by_code ON engagements (code);

-- A match of accounts. From ended on, its columns are written once, as it is settled.
CREATE TABLE bouts (
    match_id   TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    code       TEXT NOT NULL,
    queue      TEXT NOT NULL,
    season     BIGINT NOT NULL,
    scenario   TEXT NOT NULL,
    script     TEXT NOT NULL,
    started    BIGINT NOT NULL,
    ended      BIGINT NOT NULL DEFAULT 0,
    ending     TEXT NOT NULL DEFAULT '',
    reason     TEXT NOT NULL DEFAULT '',
    length     BIGINT NOT NULL DEFAULT 0,
    initiative BIGINT NOT NULL DEFAULT 0,
    taught     BIGINT NOT NULL DEFAULT 0,
    cleared    BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX bouts_by_end ON bouts (ended, game);

-- The account is '' for a bot, and once it has been deleted.
CREATE TABLE bout_seats (
    match_id TEXT NOT NULL REFERENCES bouts (match_id),
    seat     BIGINT NOT NULL,
    account  TEXT NOT NULL,
    bot      TEXT NOT NULL,
    leader   TEXT NOT NULL,
    waited   BIGINT NOT NULL,
    won      BIGINT NOT NULL DEFAULT 0,
    score    BIGINT NOT NULL DEFAULT 0,
    timeouts BIGINT NOT NULL DEFAULT 0,
    drops    BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX bout_seats_by_account ON bout_seats (account);

CREATE TABLE bout_cards (
    match_id TEXT NOT NULL REFERENCES bouts (match_id),
    seat     BIGINT NOT NULL,
    card     TEXT NOT NULL,
    plays    BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat, card)
);

-- The sums of the numbers that the rules report.
CREATE TABLE bout_numbers (
    match_id TEXT NOT NULL REFERENCES bouts (match_id),
    name     TEXT NOT NULL,
    amount   BIGINT NOT NULL,
    PRIMARY KEY (match_id, name)
);
