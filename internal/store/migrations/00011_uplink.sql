-- +goose Up
-- On a server: a game that was played in an app and reported afterwards, and so is in no running total.
ALTER TABLE fives_games ADD COLUMN offline BOOLEAN NOT NULL DEFAULT FALSE;

-- The rest is used only by an app. The token is another server's, so it cannot be hashed. profile is JSON.
CREATE TABLE uplinks (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server    TEXT NOT NULL,
    token     TEXT NOT NULL,
    profile   TEXT NOT NULL,
    PRIMARY KEY (player_id, server)
);

-- Finished matches that were played on a server: a summary as JSON, and the log as it is downloaded.
CREATE TABLE uplink_matches (
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    match_id   TEXT NOT NULL,
    record     TEXT NOT NULL,
    log        TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, match_id)
);

-- The daily results that a server has taken, each with its latest answer as JSON.
CREATE TABLE uplink_dailies (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server    TEXT NOT NULL,
    game      TEXT NOT NULL,
    day       INTEGER NOT NULL,
    record    TEXT NOT NULL,
    PRIMARY KEY (player_id, server, game, day)
);
