-- +goose Up
-- What a player has missed and has yet to learn. item is a word, or a target and its tiles.
CREATE TABLE training_cards (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    item      TEXT NOT NULL,
    record    TEXT NOT NULL,
    -- 1 once it has been asked in Training.
    trained   INTEGER NOT NULL,
    streak    INTEGER NOT NULL,
    due_at    BIGINT NOT NULL,
    PRIMARY KEY (player_id, kind, item)
);
CREATE INDEX training_cards_by_due ON training_cards (player_id, trained, due_at);

-- Each player's latest session. finished_at is when they last got through one of due cards.
CREATE TABLE training_sessions (
    player_id   TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    id          TEXT NOT NULL,
    moves       INTEGER NOT NULL,
    record      TEXT NOT NULL,
    finished_at BIGINT NOT NULL
);

-- A UTC day's rounds of one kind. earned_as keeps a guest's sums apart from those of the account that they join.
CREATE TABLE training_days (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    earned_as TEXT NOT NULL,
    rounds    INTEGER NOT NULL,
    worth     INTEGER NOT NULL,
    available INTEGER NOT NULL,
    PRIMARY KEY (player_id, day, kind, earned_as)
);

-- Matches whose first rounds were played before there was Training. A running server counts them, and empties this.
CREATE TABLE training_backlog (
    match_id TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    rounds   INTEGER NOT NULL
);
INSERT INTO training_backlog (match_id, rounds) SELECT match_id, max(number) FROM rounds GROUP BY match_id;
