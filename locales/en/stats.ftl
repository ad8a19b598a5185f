# Statistics, the leaderboard, and taking a game out of the ratings.

command-stats-share = Show them to everyone in this channel
command-leaderboard-share = Show it to everyone in this channel
command-mod-void-name = The game's name or #number, if you are not in its thread

stats-tenths = { $whole }.{ $tenth }
stats-rating = Rating: **{ $now }** after { $count } rated { $count ->
        [one] game
       *[other] games
    }; at best { $best }
stats-size = Tables of { $seats }: { $wins } won of { $games }, average place { $place }
stats-earnings =
    {""}**Takings in an average game**, before costs
    Factory sales { $factory } · harbor sales { $harbor } · deliveries { $deliveries } · other { $other } · scoring area { $island }
stats-cargo = A container from a delivery auction cost ${ $paid } on average, and scored ${ $worth }.
leaderboard-rated = { $count } rated { $count ->
        [one] player
       *[other] players
    }
ranking-row = {""}**{ $place }** · { $who } · **{ $points }** · { $wins } won of { $games }{ $dropped ->
        [1] { " " }· left
       *[other] { "" }
    }
share-by = -# Shared by { $name }.
share-done = ✅ I am posting it in this channel.
share-cannot = I cannot post here, so I cannot show it to the channel. Try another channel.
button-share = Show to the channel
button-stats = My statistics
button-leaderboard = Leaderboard
share-too-fast = You have posted a lot in a short time, so this was not shown. Try again { $when }.
void-which = Which game should no longer count? For one that is not listed, use `/mod void` with its name.
button-void = Void a game…
