-- The person was rated as one who left. Results from before this column were not, and are worked out as they were.
ALTER TABLE results ADD COLUMN forfeit INTEGER NOT NULL DEFAULT 0;

-- What a rated game's other results rest on, once one of its people is erased: a place, and the rating that was brought
-- to it. Nothing here names the person, or ties one of their games to another.
CREATE TABLE erased_rivals (
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    place       INTEGER NOT NULL,
    forfeit     INTEGER NOT NULL,
    skill       REAL    NOT NULL,
    uncertainty REAL    NOT NULL
) STRICT;
CREATE INDEX erased_rivals_by_game ON erased_rivals (game);

-- They rank below the rest, and cannot be champion.
ALTER TABLE entrants ADD COLUMN conceded INTEGER NOT NULL DEFAULT 0;
-- Removed from the sign-up, to which they cannot come back.
ALTER TABLE entrants ADD COLUMN barred INTEGER NOT NULL DEFAULT 0;
