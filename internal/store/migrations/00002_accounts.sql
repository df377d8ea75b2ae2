-- +goose Up
-- An address is stored only once it has been confirmed. A deleted account's row stays,
-- blanked, for the matches and the audit entries that refer to it.
CREATE TABLE accounts (
    id           TEXT PRIMARY KEY,
    email        TEXT NOT NULL DEFAULT '',
    name         TEXT NOT NULL DEFAULT '',
    role         TEXT NOT NULL DEFAULT 'player',
    password     TEXT NOT NULL DEFAULT '',
    discord      TEXT NOT NULL DEFAULT '',
    discord_name TEXT NOT NULL DEFAULT '',
    created      BIGINT NOT NULL DEFAULT 0,
    deleted      BIGINT NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX accounts_by_email ON accounts (email) WHERE email <> '';
CREATE UNIQUE INDEX accounts_by_discord ON accounts (discord) WHERE discord <> '';

CREATE TABLE sessions (
    hash    TEXT PRIMARY KEY,
    id      TEXT NOT NULL,
    account TEXT NOT NULL REFERENCES accounts (id),
    agent   TEXT NOT NULL,
    created BIGINT NOT NULL,
    seen    BIGINT NOT NULL,
    expires BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account);

-- What may be used once: links in mail, claim codes and the state of a visit to Discord.
CREATE TABLE vouchers (
    hash    TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    account TEXT NOT NULL,
    email   TEXT NOT NULL,
    detail  TEXT NOT NULL,
    expires BIGINT NOT NULL
);
CREATE INDEX vouchers_by_account ON vouchers (account);

CREATE TABLE throttles (
    hash    TEXT PRIMARY KEY,
    used    BIGINT NOT NULL,
    expires BIGINT NOT NULL
);

CREATE TABLE secrets (
    name   TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);

-- The head counts the entries, so that one which has gone is missed.
CREATE TABLE audit_head (
    id  BIGINT PRIMARY KEY,
    seq BIGINT NOT NULL
);

CREATE TABLE audit (
    seq    BIGINT PRIMARY KEY,
    made   BIGINT NOT NULL,
    actor  TEXT NOT NULL,
    action TEXT NOT NULL,
    target TEXT NOT NULL,
    detail TEXT NOT NULL
);
