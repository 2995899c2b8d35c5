-- +goose Up
-- A player with no row has the starting rating and no games. Region and unlisted
-- are copied from players, so that each leaderboard is the head of one index.
CREATE TABLE standings (
    player_id  TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    rating     INTEGER NOT NULL,
    games      INTEGER NOT NULL DEFAULT 0,
    idle_since BIGINT NOT NULL DEFAULT 0, -- the last rated match, or the last decay
    week       BIGINT NOT NULL DEFAULT 0, -- the start of the week that week_gain is for
    week_gain  INTEGER NOT NULL DEFAULT 0,
    region     TEXT NOT NULL DEFAULT '',
    unlisted   INTEGER NOT NULL DEFAULT 0,
    warnings   INTEGER NOT NULL DEFAULT 0,
    banned     INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX standings_global ON standings (rating DESC, player_id)
    WHERE games > 0 AND unlisted = 0 AND warnings = 0 AND banned = 0;
CREATE INDEX standings_regional ON standings (region, rating DESC, player_id)
    WHERE games > 0 AND unlisted = 0 AND warnings = 0 AND banned = 0;
CREATE INDEX standings_weekly ON standings (week, week_gain DESC, player_id)
    WHERE games > 0 AND unlisted = 0 AND warnings = 0 AND banned = 0;
CREATE INDEX standings_idle ON standings (idle_since) WHERE games > 0;
CREATE INDEX standings_flagged ON standings (player_id) WHERE warnings + banned > 0;

-- What the player must not see: the evidence against them, and the shadow ban.
-- A row changes only while the player's row of standings is locked.
CREATE TABLE integrity (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    maxima    INTEGER NOT NULL,
    nines     INTEGER NOT NULL,
    buzzes    INTEGER NOT NULL,
    shadowed  INTEGER NOT NULL
);

-- Games, the player's count after the match, orders changes made in one millisecond.
CREATE TABLE rating_changes (
    match_id      TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat          INTEGER NOT NULL,
    player_id     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    rating_before INTEGER NOT NULL,
    rating_after  INTEGER NOT NULL,
    games         INTEGER NOT NULL,
    created_at    BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX rating_changes_by_player ON rating_changes (player_id, created_at, games);

-- A player's totals are the sum of their rows. Earned_as is the id that they had
-- at the time, so a guest's row can join an account's without a clash.
CREATE TABLE arena_totals (
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    earned_as   TEXT NOT NULL,
    wins        INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    words       INTEGER NOT NULL,
    letters     INTEGER NOT NULL,
    targets     INTEGER NOT NULL,
    exact       INTEGER NOT NULL,
    solved      INTEGER NOT NULL,
    buzz_millis INTEGER NOT NULL,
    PRIMARY KEY (player_id, earned_as)
);
