-- Times are Unix milliseconds. Ids are random, so that a row can move between databases.

-- +goose Up
CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    avatar     TEXT NOT NULL,
    colour     TEXT NOT NULL,
    settings   TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player_id);

-- A match is its options, seed, seats and events. Every other column, and the
-- rounds table, is derived from the events in the transaction that adds them.
CREATE TABLE matches (
    id          TEXT PRIMARY KEY,
    log_version INTEGER NOT NULL,
    options     TEXT NOT NULL,
    seed        TEXT NOT NULL,
    round       INTEGER NOT NULL,
    ending      TEXT,
    winner      INTEGER,
    created_at  BIGINT NOT NULL,
    finished_at BIGINT
);

CREATE TABLE seats (
    match_id   TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    player_id  TEXT REFERENCES players (id) ON DELETE SET NULL,
    level      TEXT NOT NULL,
    score      INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX seats_by_player ON seats (player_id, created_at);

CREATE TABLE events (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    event    TEXT NOT NULL,
    PRIMARY KEY (match_id, seq)
);

CREATE TABLE rounds (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    record   TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);

-- The conundrums, teasers and origins that each player has met.
CREATE TABLE seen (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    item      TEXT NOT NULL,
    seen_at   BIGINT NOT NULL,
    PRIMARY KEY (player_id, kind, item)
);

CREATE TABLE packs (
    name           TEXT PRIMARY KEY,
    sha256         TEXT NOT NULL,
    words          INTEGER NOT NULL,
    licence_name   TEXT NOT NULL,
    licence_sha256 TEXT NOT NULL,
    added_at       BIGINT NOT NULL,
    licence_base64 TEXT NOT NULL,
    body           TEXT NOT NULL
);
