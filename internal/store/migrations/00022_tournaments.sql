-- +goose Up
CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,
    rounds     INTEGER NOT NULL,
    listed     INTEGER NOT NULL,
    starts_at  BIGINT,
    status     TEXT NOT NULL,
    round      INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX tournaments_by_status ON tournaments (status);

-- The title is the organiser's own writing, so it goes when they do. The tournament goes on.
CREATE TABLE tournament_organisers (
    tournament_id TEXT PRIMARY KEY REFERENCES tournaments (id) ON DELETE CASCADE,
    player_id     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    title         TEXT NOT NULL
);
CREATE INDEX tournament_organisers_by_player ON tournament_organisers (player_id);

CREATE TABLE tournament_entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    player_id     TEXT REFERENCES players (id) ON DELETE SET NULL,
    checked_in    INTEGER NOT NULL,
    leaving       TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
CREATE UNIQUE INDEX tournament_entrants_by_player ON tournament_entrants (player_id, tournament_id);

-- A row is one side of a board. Boards are numbered through the whole tournament, and a result outlives its match.
CREATE TABLE tournament_sides (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    board         INTEGER NOT NULL,
    seat          INTEGER NOT NULL,
    round         INTEGER NOT NULL,
    entrant       INTEGER NOT NULL,
    match_id      TEXT REFERENCES matches (id) ON DELETE SET NULL,
    result        TEXT NOT NULL,
    points        INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, board, seat)
);
CREATE INDEX tournament_sides_by_match ON tournament_sides (match_id);
