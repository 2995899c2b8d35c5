-- +goose Up
ALTER TABLE players ADD COLUMN bio TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN region TEXT NOT NULL DEFAULT '';

-- The ways into an account. The provider is 'email', or an OpenID Connect issuer.
CREATE TABLE identities (
    provider   TEXT NOT NULL,
    subject    TEXT NOT NULL,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    label      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (provider, subject)
);
CREATE INDEX identities_by_player ON identities (player_id);

-- A friendship is two rows, one from each side. One alone is a request.
CREATE TABLE friends (
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    friend_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, friend_id)
);
CREATE INDEX friends_by_friend ON friends (friend_id);

CREATE TABLE blocks (
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    blocked_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- A player's complaint about an opponent. It is the only place where chat is kept.
CREATE TABLE reports (
    match_id    TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    reported_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    cause       TEXT NOT NULL,
    chat        TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_reported ON reports (reported_id);

CREATE INDEX matches_unfinished ON matches (created_at) WHERE ending IS NULL;
