-- +goose Up
-- A player who is out of view, and whose rows are being cleared a few at a time.
-- The heir is the account that they go to, if the player was a guest who signed in.
CREATE TABLE removals (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    heir_id   TEXT REFERENCES players (id) ON DELETE SET NULL
);

-- The ban on an identity whose account was deleted. It waits here until that identity signs in again.
CREATE TABLE bans (
    identity_hash TEXT PRIMARY KEY,
    banned        INTEGER NOT NULL,
    shadowed      INTEGER NOT NULL,
    warnings      INTEGER NOT NULL
);
