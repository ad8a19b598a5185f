# Leagues.

command-league = Run or enter a league of several rounds
command-league-new = Open the sign-up for a league in this channel
command-league-new-name = Its name, of up to 40 characters
command-league-new-rounds = How many games each plays, from 1 to 10; 3 by default
command-league-new-seats = Players at a table, from 3 to 5; 4 by default
command-league-new-pace = The time for each turn or decision; a league needs deadlines
command-league-new-length = How many containers are in the supply; the server's by default
command-league-new-edition = With the Off-Shore Bank, or the classic game without it
command-league-new-domestic_sale = The beginner variant: sell one container a turn for $2
command-league-join = Sign up for a league
command-league-join-name = The league's name, if several could be meant
command-league-leave = Leave a league; you play no further round
command-league-leave-name = The league's name, if several could be meant
command-league-start = Close the sign-up; the rounds then run by themselves
command-league-start-name = The league's name, if several could be meant
command-league-standings = See a league's table and its games
command-league-standings-name = The league's name, if several could be meant
command-league-end = End a league now, with the standings as they are
command-league-end-name = The league's name, if several could be meant

league-about =
    {""}**Leagues**
    In a league everyone plays one game a round, and I pair the rounds and keep the score. `/league new` in a server's channel opens one.
league-list = {""}**Leagues**
league-list-more = There are more. For one of those, give its `name`.
league-which = Nothing has been done yet. Which league do you mean?
league-none = ⚠️ There is no league here yet.
league-none-named = ⚠️ I know of no league called “{ $name }” here.
league-none-fits = ⚠️ { $verb ->
        [join] You can join none of these: they have begun, or you are in them already.
        [leave] You play in none of these.
        [start] None of these is waiting for you to start it.
       *[end] None of these is yours to run.
    }
league-gone = That league is not there any more. `/league standings` shows those that are.

league-draft =
    {""}**A new league in this channel**
    Tap a setting to change it, and then give the league a name.
league-draft-unplayable = ⚠️ That edition has no game of that length. Change one of the two.
league-rounds = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
league-sale = { $sale ->
        [on] With the domestic sale
       *[off] No domestic sale
    }
league-form-name = Name
league-form-hint = Spring league
league-not-in-thread = A league belongs in a text channel, not in a thread: each of its games gets a thread there.
league-cannot-post = A league needs a thread for each game, and here I lack { $needs }. Ask a moderator for that, or try another channel.
league-needs-deadlines = A league needs deadlines, so that one absence cannot hold up everyone. Choose another `pace`; the slowest gives 72 hours a move.
league-bad-name = Give the league a name of 1 to { $most } { $most ->
        [one] character
       *[other] characters
    }.
league-bad-rounds = A league has from 1 to { $most } { $most ->
        [one] round
       *[other] rounds
    }.
league-name-taken = There is a league called **{ $name }** already, in { $channel }. Choose another name.
league-too-many-own = You organise { $limit } { $limit ->
        [one] league
       *[other] leagues
    } in this server, the limit. One must end first; `/league end` does that.
league-too-many = This server has { $limit } { $limit ->
        [one] league
       *[other] leagues
    } under way, the limit. One must end first.
league-created = ✅ The sign-up for **{ $name }** is open. You organise it; tap Join to play too. `/league start` begins it once everyone is in.

league-post = 🏆 { $open ->
        [1] Sign up for **{ $name }**, a league of Container.
       *[other] The sign-up for **{ $name }** has closed.
    }
league-format = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }, at tables of about { $seats }.
league-entrants = { $count } { $count ->
        [one] player
       *[other] players
    }: { $names }
league-more = { $more } more
league-a-moderator = a moderator
league-needs = { $missing ->
        [0] It begins when { $organiser } starts it.
        [one] 1 more player is needed before { $organiser } can start it.
       *[other] { $missing } more players are needed before { $organiser } can start it.
    }
league-expires = -# A sign-up closes after { $days } { $days ->
        [one] day
       *[other] days
    } without a new player.
league-expired = 🏳️ The sign-up for **{ $name }** lay idle, and has closed. `/league new` opens another.
league-called-off = 🏳️ { $by } has called off **{ $name }**.

league-joined = ✅ You have signed up for **{ $name }**. I will call you when your first game opens in { $channel }.
league-left = ✅ You have left **{ $name }**.
league-dropped = ✅ You play no further round of **{ $name }**, and keep your points. A game that you are in still counts: play it out, or use `/game resign`.
league-started = ✅ **{ $name }** has begun. Its tables open one by one in { $channel }, and it needs nothing more from you.
league-cancelled = ✅ You have called off **{ $name }**.
league-ended = ✅ You have ended **{ $name }**. Any game still under way goes on, but does not count for it.
league-join-there = To join **{ $name }** you must be able to see { $channel }, where it is played. Join from there.
league-is-over = {""}**{ $name }** has ended. `/league standings` shows its final table.
league-already-in = You are in **{ $name }** already.
league-has-begun = {""}**{ $name }** has begun already, and its sign-up is closed. `/league standings` shows how it is going.
league-not-in = You do not play in **{ $name }**.
league-full = {""}**{ $name }** has { $limit } { $limit ->
        [one] player
       *[other] players
    }, the limit.
league-too-few = A league needs at least { $least } { $least ->
        [one] player
       *[other] players
    }, and **{ $name }** has { $count }. Others can sign up with `/league join`.
league-confirm-leave = Leave **{ $name }**? You keep your points, but play no further round and cannot come back.
league-confirm-call-off = Call off **{ $name }**? Its sign-up is deleted.
league-confirm-end = End **{ $name }** now? The standings become final, and games still under way do not count.

league-progress = { $stage ->
        [signup] signing up
        [running] round { $round } of { $rounds }
       *[ended] final standings
    }
league-game-name = { $league } · round { $round }, table { $number }
league-name-neutral = League
league-round-begins = 🏆 Round { $round } of { $rounds } of **{ $name }** begins, at { $tables } { $tables ->
        [one] table
       *[other] tables
    }. Each player is called to theirs.
league-games-running = Round { $round }, under way: { $games }
league-games-over = Round { $round }, played: { $games }
league-games-opening = { $count } { $count ->
        [one] table is
       *[other] tables are
    } still to open.
league-your-game = 👉 Your game: { $thread }
league-scoring = -# First place earns { $most }, last none, and the rest evenly between. Ties go to most wins, then to the total lead over each table's average score.
league-champion = 🏆 { $count ->
        [0] {""}**{ $name }** has ended without a champion.
        [one] { $who } is the champion of **{ $name }**!
       *[other] { $who } are the joint champions of **{ $name }**!
    }
league-ended-by = { $by } has ended the league early. Games still under way do not count.
league-too-few-left = Too few players are left for another round.
league-out = 🏆 Without your seat you score last in this round of **{ $name }**, and play no further one. You keep your earlier points.
league-blocked = ⚠️ I cannot open the tables of **{ $name }** in { $channel }. I need to see it, post in it and create public threads there; `/server check` finds what is wrong. I keep trying, every 10 minutes at most. `/league move` in another channel takes the league there.

button-leagues = Leagues
button-league-new = New league
button-league-name = Name it and open the sign-up
button-league-call-off = Call off
button-league-leave = Leave the league
button-league-end = End the league
button-standings = Standings
league-privacy = Your part in { $count } { $count ->
        [one] league
       *[other] leagues
    }: that you organise or entered, your tables and your points.
