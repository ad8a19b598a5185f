# Lobbies, prompts, votes, and a person's games and settings.

game-name = { $host }'s game{ $number ->
        [1] { "" }
       *[other] { " " }{ $number }
    }
lobby-opened = 🚢 { $host } has opened a game of Container.
lobby-rematch = 🔁 { $host } wants a rematch. { $others }, are you in?
lobby-invitation = 🚢 { $host } is looking for players for a game of Container: **{ $name }**, in { $thread }.
lobby-host = host
lobby-needs = { $missing ->
        [one] One more player is
       *[other] { $missing } more players are
    } needed. A computer can take a seat.
lobby-ready = { $host } can start the game{ $free ->
        [0] { "" }
       *[other] , or wait for up to { $free } more
    }.
lobby-expires = -# A lobby closes after { $days } idle days.
lobby-computers = Computer players…
lobby-add-easy = Add an easy computer
lobby-add-normal = Add a normal computer
lobby-add-hard = Add a hard computer
lobby-remove = Remove the last computer
setting-short = Short game
setting-standard = Standard game
setting-extended = Extended game
setting-secret = secret cash
setting-open = open cash
setting-protect = a tied two-value color is kept
setting-force = a tied two-value color is discarded
setting-live = live: 10 minutes a move
setting-daily = daily: 24 hours a move
setting-relaxed = relaxed: 72 hours a move
setting-no-pace = no deadlines
setting-strict = strict: a stand-in plays at the deadline
button-join = Join
button-leave = Leave
button-start = Start
button-computer = Add a computer

game-begins =
    🚢 **{ $name } begins!** Seats: { $seats }.
    -# Everyone has $20 and a secret scoring card: see your DMs, or tap Hand.
prompt-turn = ▶️ { $who }, it is your turn{ $actions ->
        [0] , with no actions left: please end it
        [1] , with 1 action left
       *[other] { "" }
    }.
prompt-bid = ▶️ { $who }, make a sealed bid for { $name }'s { $goods }. Tap Bid, or answer my DM.
prompt-runoff = ▶️ { $who }, add a sealed extra to your bid for { $name }'s { $goods }, or $0.
prompt-verdict = ▶️ { $who }, accept the ${ $amount } or buy out your cargo.
prompt-seize = ▶️ { $who }, pick which of { $name }'s containers the Bank seizes.
prompt-deposit = ▶️ { $who }, you won a cash lot. Choose the order in which your containers go into the Bank.
prompt-restock = ▶️ { $who }, you were outbid at the Bank. Price the containers that come back.
deadline = -# Deadline: { $when }
button-turn = Take turn
button-bid = Bid
button-runoff = Add to my bid
button-verdict = Decide
button-seize = Pick a container
button-deposit = Choose the order
button-restock = Set prices
button-move-on = Move on
button-rematch = Rematch
button-replay = Replay
button-export = Export
button-result = Final score
button-volunteer = Take this seat
button-yes = Yes
button-no = No
reminder =
    🔔 The table is waiting.
    { $prompt }
reminder-overdue =
    ⏰ The deadline has passed. Any other player can move on, and a stand-in will play this once.
    { $prompt }
reminder-dm = 🔔 The table is waiting for your bid.
card-dm =
    🃏 Your secret scoring card: { $card }
    That is what each container in your scoring area is worth at the end, but the color that you have most of is discarded. You have ${ $cash }. `/hand` shows all this at any time.
card-seen = ⚠️ This seat's card has been seen by whoever held the seat before.
home-lost = ⚠️ { $title }: I can no longer post in { $thread }. Nothing is lost, and the clocks are stopped. Run `/game move` in a channel where I can post. Until then you can play here.

note-joined = { $name } has joined.
note-left = { $name } has left.
note-new-host = { $name } is the host now.
note-bid-in = ✉️ { $name } has bid. { $waiting }
note-took-back = ↩️ { $name } took back their last move.
note-resigned = 👋 { $name } has resigned. { $computer } plays that seat, unless a volunteer takes it.
note-replaced = 👋 The table has replaced { $name }. { $computer } plays that seat, unless a volunteer takes it.
note-volunteered = 🙋 { $name } has taken over seat { $seat }.
motion-pause = pause the game
motion-resume = resume the game
motion-abandon = abandon the game without a score
motion-finish = stop and score
motion-replace = replace { $name }
note-vote = 🗳️ Vote to **{ $motion }**: { $yes } of the { $needed } needed ({ $names }).
note-vote-ask = { $who }, yes or no?
note-vote-failed = 🗳️ The vote to { $motion } did not pass.
note-paused = ⏸️ The game is paused. `/game vote to:resume` starts it again.
note-paused-absence = ⏸️ Everyone seems to be away, so the game is paused. Any player can start it again with `/game vote to:resume`.
note-resumed = ▶️ The game goes on.
note-finishing = 🗳️ The vote has passed. The game is scored before another turn's first action.
note-moved = 📦 **{ $name }** is played here from now on.
note-abandoned = 🏳️ The table has abandoned **{ $name }**.
note-ended-by-moderator = 🏳️ A moderator has ended **{ $name }**.
note-expired = 🏳️ The lobby of **{ $name }** lay idle, and has closed. `/game new` opens another.
note-deserted = 🏳️ Everyone has left **{ $name }**, so it has ended.

done-new = ✅ **{ $name }** is open in { $thread }, and you are its host.
done-joined = ✅ You have a seat in **{ $name }**. It is played in { $thread }.
done-left = ✅ You have left **{ $name }**.
done-started = ✅ The game has started in { $thread }.
done-computer = ✅ A computer has a seat in **{ $name }**.
done-computer-removed = ✅ A computer has left **{ $name }**.
done-moved-on = ✅ **{ $name }** moves on.
done-ended = ✅ You have ended **{ $name }**.
done-moved = ✅ **{ $name }** is now played in { $thread }.
done-voted = ✅ Your vote in **{ $name }** is counted.
done-saved = ✅ Saved.
done-erased = ✅ Everything about you has been erased. Messages that are already in Discord stay there.

list-title = **Your games**
list-empty = You are in no game. `/game new` opens one in a server's channel.
list-due = Deadline: { $when }.
list-open = **Looking for players** · `/game join`
which-game = Nothing has been done yet. Which game do you mean?
which-more = There are more. For one of those, use the command in its thread.

stats =
    {""}**Statistics** for { $who }{ $here ->
        [1] { " " }in this server
       *[other] { "" }
    }
    Games: { $games }
    Wins: { $wins } ({ $share }%)
    Average score: { $score }
    Average time to answer: { $answer }
stats-none = { $who } has not finished a game{ $here ->
        [1] { " " }in this server
       *[other] { "" }
    } yet.
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes } min
leaderboard =
    {""}**Leaderboard**
    -# Everyone starts at 1000. Only results against other people count.
leaderboard-empty = Nobody is rated yet. A game counts once it is scored with at least two people in it.
leaderboard-row = **{ $place }** · { $who } · **{ $points }** · { $wins } won of { $games }

settings =
    {""}**Your settings**
    Language: { $language }
    Time zone: { $zone }
    Quiet hours: { $quiet }
    When a game waits for you: { $notify }
    Boards: { $boards }
    -# Change any of them with the options of `/settings`.
settings-no-quiet = none
settings-zone-missing = ⚠️ Your quiet hours are in UTC until you set `time_zone`.
settings-bad-zone = I do not know the time zone “{ $text }”. Type a large city near you, such as Madrid, and pick from the list.
settings-bad-quiet = Give quiet hours as whole hours of a 24-hour clock, such as `23-8`, and { $most } at most. `off` removes them.
away-set = 🏖️ You are away from { $from } until { $until }, and no deadline runs for you in that time. You have { $left } days left after it. `/away days:0` ends it early.
away-none = You have no holiday set, and { $left } days left. `/away days:7` stops your clocks for a week.
away-too-long = A holiday can be from 0 to { $left } days for you now: everyone has { $most } a year.
away-bad-start = A holiday can start from 0 to { $most } days from now.
privacy =
    {""}**What I store about you**
    Your Discord id, your display name and your moves in { $active } games under way and { $ended } that have ended, with your results and { $ratings } server ratings.
    { $known ->
        [1] Your Discord language, the id of our DM channel, { $holidays } holidays, and the settings below.
       *[other] No settings.
    }
    I keep no message that you write, only the bids in them. A server's games are deleted { $server_days } days after it removes me.
privacy-confirm = **Erase everything about you?** Your settings, statistics and ratings go, and your name is taken out of every game. { $active ->
        [0] { "" }
       *[other] You give up your seat in each game under way, and the others play on.
    } This cannot be undone.
button-erase = Erase my data
button-erase-sure = Yes, erase it all

practice-welcome = This is the real bot in a stand-in for Discord. Start a game with one tap, or type /help. You can act as any of five people.
practice-easy = Play two easy computers
practice-normal = Play two normal computers
practice-three-people = Play three seats myself
