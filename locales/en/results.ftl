# What a game counts for, and what may change a result.

unrated-setting = The game is unrated, by its settings.
unrated-coach = 🎓 The coach is on, so anyone can ask for a `/hint`, and the game is unrated.
unrated-alone = The game is unrated, since only results between people count.
unrated-taken-back = The game is unrated, since its only person took a turn back.
unrated-stopped-early = The game is unrated, since it was stopped before any cargo was delivered.
unrated-voided = 🚫 A moderator has voided this game. It counts for no rating, statistics or league.
note-turn-taken-back = ↩️ The turn is taken back, and { $name } plays it again. Planned turns are cancelled.
