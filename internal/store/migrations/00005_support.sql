-- +goose Up
CREATE TABLE cases (
    id      TEXT PRIMARY KEY,
    account TEXT NOT NULL REFERENCES accounts (id),
    game    TEXT NOT NULL,
    subject TEXT NOT NULL,
    status  TEXT NOT NULL,
    opened  BIGINT NOT NULL,
    changed BIGINT NOT NULL
);
CREATE INDEX cases_by_account ON cases (account);
CREATE INDEX cases_by_status ON cases (status, changed);

CREATE TABLE case_notes (
    case_id TEXT NOT NULL REFERENCES cases (id),
    seq     BIGINT NOT NULL,
    made    BIGINT NOT NULL,
    staff   TEXT NOT NULL, -- who wrote it, if it was not the case's owner
    body    TEXT NOT NULL,
    PRIMARY KEY (case_id, seq)
);
