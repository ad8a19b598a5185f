-- The computer's judgment of a finished game, as JSON. It names seats and moves, and no person.
CREATE TABLE reviews (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    review TEXT    NOT NULL
) STRICT;
