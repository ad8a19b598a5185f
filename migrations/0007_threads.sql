-- When a table's post was first tried. Some minutes later its nonce is forgotten, and the post must be looked for.
ALTER TABLE openings ADD COLUMN first_try INTEGER;

-- The threads of games that are over are archived after a quiet day. The key is the thread.
INSERT OR IGNORE INTO jobs SELECT 'archive', channel, unixepoch() + 86400 FROM games
    WHERE channel != parent AND status IN ('finished', 'abandoned');
