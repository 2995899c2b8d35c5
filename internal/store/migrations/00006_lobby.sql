-- +goose Up
-- Each player's latest challenge. An open one has lapsed once expires_at has
-- passed. Rated, region and the ratings repeat the terms, for searching.
CREATE TABLE challenges (
    player_id  TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    id         TEXT NOT NULL UNIQUE,
    code       TEXT NOT NULL UNIQUE,
    status     TEXT NOT NULL,
    audience   TEXT NOT NULL,
    invited_id TEXT REFERENCES players (id) ON DELETE CASCADE,
    terms      TEXT NOT NULL,
    rematch    BOOLEAN NOT NULL,
    rated      BOOLEAN NOT NULL,
    region     TEXT NOT NULL,
    rating     INTEGER NOT NULL,
    min_rating INTEGER NOT NULL,
    max_rating INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX challenges_on_board ON challenges (created_at, rated, region, rating, min_rating, max_rating)
    WHERE status = 'open' AND audience = 'public';
CREATE INDEX challenges_by_invited ON challenges (invited_id) WHERE invited_id IS NOT NULL;

-- The terms on which each match was made, for a rematch or a new opponent.
CREATE TABLE pairings (
    match_id TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    terms    TEXT NOT NULL,
    rated    BOOLEAN NOT NULL
);

CREATE TABLE presence (
    player_id  TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);

CREATE TABLE friend_codes (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    code      TEXT NOT NULL UNIQUE
);

-- A guesser is a player or a network address. The count starts again at expires_at.
CREATE TABLE wrong_codes (
    guesser    TEXT PRIMARY KEY,
    wrong      INTEGER NOT NULL,
    expires_at BIGINT NOT NULL
);
