-- +goose Up
-- What a seat is called at a shared screen.
ALTER TABLE seats ADD COLUMN name TEXT NOT NULL DEFAULT '';

-- The earlier rounds that a Practice match deals again, as JSON.
ALTER TABLE matches ADD COLUMN repeats TEXT NOT NULL DEFAULT 'null';
