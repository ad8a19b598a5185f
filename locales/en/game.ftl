# The game's things, events, board and score.

nothing = nothing
and = { $first } and { $last }
color-blue = blue
color-white = white
color-yellow = yellow
color-red = red
color-green = green
containers = { $count } { $count ->
        [one] container
       *[other] containers
    }
loans = { $count ->
        [0] no loans
        [one] 1 loan
       *[other] { $count } loans
    }
district-factory = factory
district-harbor = harbor
storage-island = scoring area
storage-ship = ship
storage-holding = holding area
to-ocean = to the ocean
to-island = to Container Island
to-bank = to the Bank
to-harbor = to { $name }'s harbor
at-ocean = in the ocean
at-island = at the island
at-bank = at the Bank
at-harbor = in { $name }'s harbor
lot-cash = cash lot { $number }
lot-containers = container lot { $number }
card-two-values = { $color } ${ $low } (${ $high } with all five colors)
level-easy = easy
level-normal = normal
level-hard = hard

do-build-factory = Build a { $color } factory
do-build-warehouse = Build a warehouse
do-produce = Produce { $goods }
do-buy-factory = Buy { $goods } from { $name }'s factory
do-buy-harbor = Buy { $goods } for your ship
do-reprice = Reprice your { $district }
do-sell = Sell { $goods } to the supply for $2
do-sail = Sail { $to }
do-load = Load { $goods }
do-bank-bid = Bid { $bid } for { $lot }
do-restock = Put your containers back on sale
do-bid = Bid ${ $amount }
do-accept = Accept { $name }'s bid
do-buy-out = Buy out the cargo
do-seize = Seize { $goods }
do-deposit = Pay your containers into the Bank
do-take-loan = Take a loan
do-repay-loan = Repay a loan
do-end-turn = End turn

event-round = **Round { $round }**
event-passed = 💤 { $name } took no action.
event-stand-in = ⏰ Time ran out, so a stand-in played for { $name }.
event-turn-ended = ⏱️ { $name } had no actions left, so the turn ended by itself.
event-taken-back = ↩️ A turn was taken back here.
event-seat = 💺 { $why ->
        [volunteered] { $other } took over seat { $seat } from { $name }
        [resigned] { $name } resigned, and { $other } took seat { $seat }
       *[other] { $name } was replaced, and { $other } took seat { $seat }
    }.
event-loan = 💳 { $name } took a $10 loan.
event-forced-loan = 💳 { $name } could not pay the interest, and had to take a second loan.
event-repaid = 💳 { $name } repaid a loan.
event-interest = 💳 { $name } paid ${ $amount } of interest.
event-default = 🚨 { $name } could not pay ${ $unpaid } of interest.
event-seized = 🚨 { $bank ->
        [1] The Bank seized { $goods } from { $name }'s { $from }.
       *[other] { $name } lost { $goods } from their { $from }.
    }
event-lost-warehouse = 🚨 { $name } lost a warehouse, which pays off one loan.
event-lost-factory = 🚨 { $name } lost their { $color } factory, which pays off one loan.
event-sold = 🏠 { $name } sold { $goods } from their { $district } to the supply for $2.
event-forgiven = 🚨 { $name } has nothing left to seize, so ${ $amount } is forgiven.
event-won-containers = 🏦 { $name } won { $lot } for ${ $paid }: { $goods }, now in their holding area.
event-won-cash = 🏦 { $name } won ${ $prize } from { $lot }, and paid { $goods }.
event-factory = 🏗️ { $name } built a { $color } factory for ${ $cost }.
event-warehouse = 🏗️ { $name } built a warehouse for ${ $cost }.
event-produced = 🏭 { $name } produced { $goods } ($1 wage to { $other }). Factory: { $prices }.
event-bought-factory = 🛒 { $name } bought { $goods } from { $other }'s factory for ${ $cost }. Harbor: { $prices }.
event-bought-harbor = ⚓ { $name } bought { $goods } in { $other }'s harbor for ${ $cost }.
event-repriced = 🏷️ { $name } repriced their { $district }: { $prices }.
event-sailed = 🚢 { $name } sailed { $to }.
event-loaded = 🏦 { $name } loaded { $goods } at the Bank.
event-bank-bid = 🏦 { $name } bid { $bid } for { $lot }.
event-bank-raise = 🏦 { $name } bid { $bid } for { $lot }, outbidding { $other }.
event-restocked = 🏷️ { $name } put { $goods } back on sale.
event-delivery = 🔨 { $name }'s cargo went to auction: { $goods }.
event-bids = ✉️ The bids: { $bids }.
event-totals = ✉️ After the runoff: { $bids }.
event-runoff = ⚖️ { $names } tied at ${ $amount }, and go to a runoff.
event-accepted = 🏝️ { $other } won { $goods } for ${ $amount }. With the subsidy, { $name } got ${ $total }.
event-bought-out = 🏝️ { $name } kept { $goods }, and paid ${ $amount } { $bank ->
        [1] into the Bank
       *[other] to the supply
    }.
event-last-turn = 🏁 Two colors have run out: this is the last turn.
event-finish = 🏁 The table agreed to stop and score.
replay-illegal = Move { $index } is illegal ({ $name }: { $what }). { $reason }

waiting-turn = It is { $names }'s turn.
waiting-bid = Waiting for { $names } to bid.
waiting-runoff = Waiting for { $names } to bid in the runoff.
waiting-verdict = Waiting for { $names } to accept a bid or buy out the cargo.
waiting-seize = Waiting for { $names } to pick a container { $bank ->
        [1] for the Bank to seize
       *[other] to be seized
    }.
waiting-deposit = Waiting for { $names } to pay containers into the Bank.
waiting-restock = Waiting for { $names } to price the containers back from the Bank.

board-factory =
    🏭 Factory { $used }/{ $most }: { $goods }
    -# makes { $factories }
board-harbor = ⚓ Harbor { $used }/{ $most }: { $goods }
board-ship = 🚢 Ship { $used }/{ $most }, { $at }: { $goods }
board-away = 🔨 In a Bank bid: { $goods }
board-holding = 🏦 Holding area: { $goods }
board-island = 🏝️ Scoring area: { $goods }
board-card = 🃏 Card: { $card }
board-bank = **Off-Shore Bank**
board-cash-lot = Cash lot { $number }: { $content }
board-container-lot = Container lot { $number }: { $content }
board-lot-bid = { $line } · 🔨 { $name } leads with { $bid }
board-supply =
    {""}**Supply**
    { $supply }
board-end = 🏁 Left in the supply: { $low }. { $count ->
        [0] The game ends when two colors run out.
       *[other] **{ $names } could end the game** with their next Produce.
    }
board-buildings = -# Factories left: { $factories }. Warehouses left: { $warehouses }.

title-round = **{ $name }** · round { $round }
title-lobby = **{ $name }** · gathering players
title-running = **{ $name }** · paused
title-finished = **{ $name }** · finished
title-abandoned = **{ $name }** · ended without a score
log-page = { $title } · page { $page } of { $pages }
replay-turn = **{ $name }** · { $turn ->
        [0] the deal
       *[other] round { $round } · turn { $turn } of { $turns }
    }
button-round-before = « Round
button-round-after = Round »
button-auction-before = « Auction
button-auction-after = Auction »
button-result-short = Result
onlooker = You have no seat in this game, but you can watch.
export = The whole game, secrets included. `container-bot replay` reads it.
not-over-yet = The record and the replay hold secrets, so they come when the game is over. Here is its public log.

hand-cash = 💵 You have **${ $cash }** · { $loans }
hand-card = 🃏 Your card: { $card }
hand-island = 🏝️ Your scoring area: { $goods }
hand-score = 🏆 If the game ended now you would score **{ $total }**: { $parts }
hand-sealed = ✉️ Your sealed bid in this round: ${ $amount }
cargo-worth = 🚢 { $name } carries { $goods }: **{ $worth }** to your score
score-parts = cash { $cash } · island { $island } (discard: { $discarded }{ $set ->
        [1] ; full set
       *[other] { "" }
    }) · leftovers { $leftovers } · loans { $loans }
end-winners = 🏆 **{ $names } { $count ->
        [one] wins
       *[other] share the win
    } with { $total }!**
end-tie-break = The tie went to whoever had more containers in their { $island ->
        [1] scoring area
       *[other] factory
    }.
end-player =
    {""}**{ $name }: { $total }** · { $parts }
    -# Card: { $card }
end-yours = You scored { $total }.
end-explained = On the island, the color that a player has most of is discarded. Leftovers score $3 on a ship{ $bank ->
        [1] { " " }or in a holding area
       *[other] { "" }
    }, $2 in a harbor.
end-island = 🏝️ Scoring area: **${ $value }**{ $set ->
        [1] , with all five colors
       *[other] { "" }
    }
end-color = { $color }: { $count } × ${ $each } = ${ $value }
end-discarded = { $color }: { $count }, discarded as the most numerous
end-leftovers = 🚢 Leftovers: **${ $value }** ({ $afloat } × $3 on the ship{ $bank ->
        [1] { " " }or in the holding area
       *[other] { "" }
    }, { $harbor } × $2 in the harbor)
end-money = 💵 Cash: **{ $cash }** · loans: **{ $loans }**
end-total = **{ $name }: { $total }** · place { $place }
button-scores = Scores
button-chart = Chart
menu-score = Another player's score…
