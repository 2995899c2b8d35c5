-- +goose Up
-- A player's one try at a day's Daily Arena. The score is set when the match ends.
CREATE TABLE arena_dailies (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    match_id  TEXT NOT NULL UNIQUE REFERENCES matches (id) ON DELETE CASCADE,
    on_day    INTEGER NOT NULL,
    -- 1 if it is in other players' percentiles.
    counted   INTEGER NOT NULL,
    -- When the latest round began, so that a restart gives no time back.
    round_at  BIGINT NOT NULL,
    score     INTEGER,
    points    TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (player_id, day)
);
CREATE INDEX arena_dailies_by_score ON arena_dailies (day, counted, score);

-- Beat my game. A link has its own copy of the deals and answers, since its match may be another server's.
CREATE TABLE game_links (
    code       TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    match_id   TEXT NOT NULL,
    rules      TEXT NOT NULL,
    deals      TEXT NOT NULL,
    score      INTEGER NOT NULL,
    withdrawn  INTEGER NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
);
CREATE INDEX game_links_by_player ON game_links (player_id, match_id);

CREATE TABLE link_takers (
    code      TEXT NOT NULL REFERENCES game_links (code) ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    match_id  TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    -- 1 once the sender has seen the result.
    noted     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (code, player_id)
);
CREATE INDEX link_takers_by_player ON link_takers (player_id);
CREATE INDEX link_takers_by_match ON link_takers (match_id);
