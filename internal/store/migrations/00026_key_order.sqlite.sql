-- +goose Up
-- A table WITHOUT ROWID is kept in the order of its key, and so needs no second copy of the key for an index.

-- A match's events now share a few pages, which makes them quick to read and to delete.
-- Those of finished matches are nearly the whole file, so they are left where they lie.
DROP TABLE earlier_events;
ALTER TABLE events RENAME TO earlier_events;
CREATE TABLE events (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    event    TEXT NOT NULL,
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;
INSERT INTO events SELECT * FROM earlier_events WHERE match_id IN (SELECT id FROM matches WHERE ending IS NULL);
DELETE FROM earlier_events WHERE match_id IN (SELECT id FROM matches WHERE ending IS NULL);

-- In each of these tables the key is much of the row. Their columns stay as they were.
CREATE TABLE copied AS SELECT * FROM seen;
DROP TABLE seen;
CREATE TABLE seen (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    item      TEXT NOT NULL,
    seen_at   BIGINT NOT NULL,
    PRIMARY KEY (player_id, kind, item)
) WITHOUT ROWID;
INSERT INTO seen SELECT * FROM copied;
DROP TABLE copied;

CREATE TABLE copied AS SELECT * FROM met_words;
DROP TABLE met_words;
CREATE TABLE met_words (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game      TEXT NOT NULL,
    word      TEXT NOT NULL,
    source    TEXT NOT NULL,
    ref       TEXT NOT NULL,
    number    INTEGER NOT NULL,
    clue      TEXT NOT NULL,
    met_at    BIGINT NOT NULL,
    PRIMARY KEY (player_id, game, word)
) WITHOUT ROWID;
INSERT INTO met_words SELECT * FROM copied;
DROP TABLE copied;

CREATE TABLE copied AS SELECT * FROM training_cards;
DROP TABLE training_cards;
CREATE TABLE training_cards (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    item      TEXT NOT NULL,
    record    TEXT NOT NULL,
    trained   INTEGER NOT NULL,
    streak    INTEGER NOT NULL,
    due_at    BIGINT NOT NULL,
    PRIMARY KEY (player_id, kind, item)
) WITHOUT ROWID;
INSERT INTO training_cards SELECT * FROM copied;
DROP TABLE copied;
CREATE INDEX training_cards_by_due ON training_cards (player_id, trained, due_at);

CREATE TABLE copied AS SELECT * FROM training_days;
DROP TABLE training_days;
CREATE TABLE training_days (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    earned_as TEXT NOT NULL,
    rounds    INTEGER NOT NULL,
    worth     INTEGER NOT NULL,
    available INTEGER NOT NULL,
    PRIMARY KEY (player_id, day, kind, earned_as)
) WITHOUT ROWID;
INSERT INTO training_days SELECT * FROM copied;
DROP TABLE copied;

CREATE TABLE copied AS SELECT * FROM arena_totals;
DROP TABLE arena_totals;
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
) WITHOUT ROWID;
INSERT INTO arena_totals SELECT * FROM copied;
DROP TABLE copied;

CREATE TABLE copied AS SELECT * FROM pool_ratings;
DROP TABLE pool_ratings;
CREATE TABLE pool_ratings (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    pool      TEXT NOT NULL,
    rating    INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    history   TEXT NOT NULL,
    PRIMARY KEY (player_id, pool)
) WITHOUT ROWID;
INSERT INTO pool_ratings SELECT * FROM copied;
DROP TABLE copied;
CREATE INDEX pool_ratings_in_order ON pool_ratings (pool, rating) WHERE pool = 'unshown.race'; -- no other pool is ranked

CREATE TABLE copied AS SELECT * FROM integrity;
DROP TABLE integrity;
CREATE TABLE integrity (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    maxima    INTEGER NOT NULL,
    nines     INTEGER NOT NULL,
    buzzes    INTEGER NOT NULL,
    shadowed  INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO integrity SELECT * FROM copied;
DROP TABLE copied;

CREATE TABLE copied AS SELECT * FROM pairings;
DROP TABLE pairings;
CREATE TABLE pairings (
    match_id TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    terms    TEXT NOT NULL,
    rated    BOOLEAN NOT NULL
) WITHOUT ROWID;
INSERT INTO pairings SELECT * FROM copied;
DROP TABLE copied;

CREATE TABLE copied AS SELECT * FROM wrong_codes;
DROP TABLE wrong_codes;
CREATE TABLE wrong_codes (
    guesser    TEXT PRIMARY KEY,
    wrong      INTEGER NOT NULL,
    expires_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO wrong_codes SELECT * FROM copied;
DROP TABLE copied;
