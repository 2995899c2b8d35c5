-- +goose Up
-- A way in that works once: a mailed link with its code, or a transfer code, which has no link
-- or email. The player is whoever asked for it.
CREATE TABLE passes (
    code_hash  TEXT PRIMARY KEY,
    link_hash  TEXT UNIQUE,
    email      TEXT NOT NULL,
    player_id  TEXT REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX passes_by_player ON passes (player_id);
CREATE INDEX passes_by_expiry ON passes (expires_at);

-- A limit of n in a period is n slots, each held for that period once taken.
CREATE TABLE turns (
    name_hash  TEXT NOT NULL,
    slot       INTEGER NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (name_hash, slot)
);
CREATE INDEX turns_by_expiry ON turns (expires_at);
