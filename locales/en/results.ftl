# What a game counts for, and what may change a result.

unrated-setting = The game is unrated, by its settings.
unrated-coach = 🎓 The coach is on, so anyone can ask for a `/hint`, and the game is unrated.
unrated-had-coach = The game is unrated, since it had a coach.
unrated-alone = The game is unrated, since only results between people count.
unrated-stopped-early = The game is unrated, since it was stopped before any cargo was delivered.
unrated-voided = 🚫 A moderator has voided this game. It counts for no rating, statistics or league.
note-turn-taken-back = ↩️ The turn is taken back, and { $name } plays it again. Planned turns are cancelled.

motion-takeback = take { $name }'s turn back
done-taken-back = ↩️ { $who }'s turn in **{ $name }** is taken back.
done-voted = ✅ Your vote in **{ $name }** is counted. The question is whether to { $motion }.
vote-wanted = 🗳️ The table waits for your vote on whether to **{ $motion }**.
vote-where = -# Answer on its post in { $thread }, or from `/game list`.
vote-too-early = -# No cargo has been delivered, so a game that is stopped now is unrated.
vote-no-points = -# Nobody at an abandoned table gets league points.
list-vote = Vote
resign-question = Nothing has been done yet. Resign from **{ $name }**?
resign-league-cost = You rank last in this game, get no league points for it, and play no later round. You cannot have the seat back. If this round leaves too few for another, you rank below those who stay.

only-server-moderators = That takes a moderator of the whole server. Your permission is for this channel, and reaches only the games that are under way in it.
no-own-game = Your own result is at stake in this game, so you cannot do that as a moderator. A moderator who does not play in it can, and its players can use `/game vote` while it lasts.
no-own-league = You have entered this game's league, so you cannot do that as a moderator. A moderator who has not entered it can.
no-stepped-in = You have changed a seat or a turn of this game as a moderator, so you cannot take a seat in it.
forfeit-question =
    {""}**{ $act }?**
    Nothing has been done yet. You play in this game, so if you do this you play on, but rank last in ratings and statistics whatever you score.
button-put-to-vote = Put it to a vote
button-forfeit = Do it, and rank last
note-forfeit = 🛡️ { $name } has stepped into their own game as a moderator, and so ranks last in ratings and statistics.

command-mod-void = Take a finished game out of the ratings, the statistics and its league
title-void = **{ $name }** · voided
no-not-voidable = Only a game that was scored can be voided, and only once.
void-confirm = Void **{ $name }**? It then counts for no rating, statistics or league, and this cannot be undone.
void-done = ✅ **{ $name }** is voided, and counts for no rating, statistics or league. It is announced in { $thread }.
server-result-void = 🚫 A moderator has voided **{ $name }**, which was played in { $thread }. Its result does not count.

command-league-kick = Remove an entrant from a league that you run
command-league-kick-player = Whom to remove
command-league-kick-name = The league's name, if several could be meant
command-league-move = Move a league that you run to this channel
command-league-move-name = The league's name, if several could be meant
league-only-organiser = Only the organiser of **{ $name }** or a moderator can do that.
league-confirm-withdraw = Leave **{ $name }**? You lose your place in its sign-up, and can join again only until it starts.
league-confirm-kick = Remove { $who } from **{ $name }**? They keep their points, but play no further round and cannot come back.
league-confirm-too-few = Without you too few are left for another round, so the league ends after this one, and you rank below those who stayed.
league-confirm-if-too-few = If others leave in this round too, and so end the league early, you rank below those who stay.
league-confirm-concede = You have entered this league, so if you do this you give up your own place: you rank last, and cannot be its champion.
league-conceded = -# { $names } { $count ->
        [one] ranks below the rest, for being out of a league that ended early or for using an organiser's power as a player.
       *[other] rank below the rest, for being out of a league that ended early or for using an organiser's power as players.
    }
league-corrected = 🚫 A moderator has voided **{ $game }**. These are the standings without it.
league-kick-self = That is you. `/league leave` takes you out of **{ $name }**.
league-kick-whom = That person does not play in **{ $name }**. `/league standings` shows who does.
league-kick-post = 👋 { $by } has removed { $who } from **{ $name }**.
league-kick-dm = 👋 { $by } has removed you from **{ $name }**. You keep your points and any game that you are in, but play no further round.
league-kick-done = ✅ They play no further round of **{ $name }**. They keep their points and any game that they are in.
league-barred-dm = 👋 { $by } has removed you from the sign-up for **{ $name }**.
league-barred-done = ✅ They are off the sign-up for **{ $name }**, and cannot join it again.
league-barred = You were removed from **{ $name }**, and cannot join it again.
league-already-here = {""}**{ $name }** is played here already. Use `/league move` in the channel that it should go to.
league-move-hidden = { $count ->
        [one] One player
       *[other] { $count } players
    } of **{ $name }** cannot see this channel, so it has not moved. Choose one that they can all see.
league-move-post = 📦 { $by } has moved **{ $name }** to { $channel }. Games that are under way stay in their threads.
league-move-done = ✅ **{ $name }** is played in { $channel } from here on. Games that are under way stay in their threads.
