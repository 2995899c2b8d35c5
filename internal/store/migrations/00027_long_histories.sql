-- +goose Up
-- What a finished match was to the person in a seat, so that a long history is counted and filtered from one index.
-- Category and outcome are empty until it ends. Rung is the computer's level, in a win that counts on the ladder.
ALTER TABLE seats ADD COLUMN category TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN outcome TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN rung TEXT NOT NULL DEFAULT '';
DROP INDEX seats_by_player;

UPDATE seats SET (category, outcome, rung) = (
    SELECT
        CASE WHEN game = 'race' THEN 'race'
            WHEN options LIKE '%"daily":%' THEN 'daily'
            WHEN options LIKE '%"link":%' THEN 'link'
            WHEN options LIKE '%"practice":true%' THEN 'practice'
            WHEN theirs.level = 'companion' THEN 'pair'
            WHEN theirs.level <> '' THEN 'computer'
            WHEN options LIKE '%"rated":true%' THEN 'rated'
            ELSE 'person' END,
        CASE WHEN ending = 'void' THEN 'void'
            WHEN game = 'race' THEN 'raced'
            WHEN ending = 'stopped' OR theirs.seat IS NULL OR theirs.level = 'companion' THEN 'practised'
            WHEN winner = seats.seat THEN 'won'
            WHEN winner = -1 THEN 'drew'
            ELSE 'lost' END,
        -- Options begin with the order, which must have five rounds.
        CASE WHEN game = 'arena' AND ending = 'played' AND winner = seats.seat AND theirs.level <> 'companion' AND repeats IN ('null', '[]')
            AND options NOT LIKE '%"practice":true%' AND substr(options, 11, 5) NOT LIKE '%"%' THEN theirs.level ELSE '' END
    FROM matches LEFT JOIN seats theirs ON theirs.match_id = matches.id AND theirs.seat = 1 - seats.seat
    WHERE matches.id = seats.match_id)
WHERE level = '' AND EXISTS (SELECT 1 FROM matches WHERE id = seats.match_id AND game IN ('arena', 'race') AND ending IS NOT NULL);

CREATE INDEX seats_by_player ON seats (player_id, created_at, category, outcome, rung);

-- A running total of each Daily Arena's finished, counted tries.
CREATE TABLE arena_daily_scores (
    day     INTEGER NOT NULL,
    score   INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (day, score)
);
INSERT INTO arena_daily_scores SELECT day, score, count(*) FROM arena_dailies WHERE counted = 1 AND score IS NOT NULL GROUP BY day, score;
DROP INDEX arena_dailies_by_score;
