-- A league's id is that of the command that made it, so that not even a restored backup gives one out twice.
CREATE TABLE leagues (
    id        INTEGER PRIMARY KEY,
    guild     INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    name      TEXT    NOT NULL,
    organiser INTEGER,
    settings  TEXT    NOT NULL,
    rounds    INTEGER NOT NULL,
    seats     INTEGER NOT NULL,
    -- The latest round to be paired, or 0.
    round     INTEGER NOT NULL,
    stage     TEXT    NOT NULL CHECK (stage IN ('signup', 'running', 'ended')),
    touched   INTEGER NOT NULL
) STRICT;
CREATE INDEX leagues_by_guild ON leagues (guild);

-- In order of joining. Names are in `members`.
CREATE TABLE entrants (
    league  INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user    INTEGER NOT NULL,
    dropped INTEGER NOT NULL DEFAULT 0,
    UNIQUE (league, user)
) STRICT;
CREATE INDEX entrants_by_user ON entrants (user);

-- Each seat of each table of each round. `user` is NULL after an erasure, and `game` until the table is open.
CREATE TABLE league_seats (
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    round  INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    user   INTEGER,
    game   INTEGER,
    ended  INTEGER NOT NULL DEFAULT 0,
    -- NULL unless the game was scored.
    points INTEGER,
    won    INTEGER NOT NULL DEFAULT 0,
    lead   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (league, round, number, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX league_seats_by_game ON league_seats (game);

CREATE TABLE queue (
    guild    INTEGER NOT NULL,
    user     INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    settings TEXT    NOT NULL,
    since    INTEGER NOT NULL,
    UNIQUE (guild, user)
) STRICT;

-- Tables that the bot has promised and not yet opened. A row goes in the transaction that stores its game.
CREATE TABLE openings (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild    INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    settings TEXT    NOT NULL,
    league   INTEGER REFERENCES leagues ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    -- Of the post that the game's thread starts from, and that post once it is made.
    nonce    TEXT    NOT NULL DEFAULT (hex(randomblob(10))),
    message  INTEGER,
    attempts INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX openings_by_channel ON openings (channel);

-- A computer takes a seat that has no `user`.
CREATE TABLE opening_seats (
    opening INTEGER NOT NULL REFERENCES openings ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    user    INTEGER,
    PRIMARY KEY (opening, seat)
) STRICT, WITHOUT ROWID;

-- What it takes to work the ratings out again. `number` is the order in which a server's games ended.
ALTER TABLE results ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;
-- The person's rating after the game, if it moved it.
ALTER TABLE results ADD COLUMN rating INTEGER;
-- NULL until an older game has been replayed for it, and 0 if that failed.
ALTER TABLE results ADD COLUMN seats INTEGER;
ALTER TABLE results ADD COLUMN earnings TEXT;
CREATE INDEX results_by_guild ON results (guild, number);

UPDATE results SET number = ended.number FROM (
    SELECT id, row_number() OVER (PARTITION BY guild ORDER BY coalesce(
        (SELECT CASE WHEN json_valid(entry) THEN entry ->> 'at' END FROM moves WHERE game = id ORDER BY number DESC LIMIT 1),
        updated_at), id) AS number
    FROM games WHERE status = 'finished') AS ended
    WHERE ended.id = results.game;
-- Without the tie-breaks below first place, which the replay adds.
UPDATE results SET place = CASE WHEN score IS NULL THEN 6 ELSE 1 + (
    SELECT count(*) FROM results AS rival
    WHERE rival.game = results.game AND (rival.won, rival.score) > (results.won, results.score)) END;
INSERT INTO jobs SELECT DISTINCT 'details', guild, 0 FROM results;
