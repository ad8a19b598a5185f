# A player's private panel.

button-panel = My panel
button-back = Back
button-not-now = Not now
button-refresh = Refresh
button-board = Board
button-hand = Hand
button-log = Log
button-rules = Rules
button-orders = Orders
button-undo = Undo
button-loan = Take a $10 loan
button-repay = Repay $10
button-borrow-and = Borrow ${ $amount } · { $what }
button-go-ahead = Go ahead
button-confirm = Confirm
button-confirm-end = Confirm and end turn
button-all-cheaper = All −$1
button-all-dearer = All +$1
button-raise = Bid $1 more
button-start-over = Start over
menu-choose = Choose…
menu-amount = Choose an amount…
menu-price = Change one price in your { $district }…

turn-recap = **Since your last turn**{ $skipped ->
        [0] { "" }
       *[other] { " " }({ $skipped } more in `/log`)
    }
turn-factory = 🏭 Factory: { $goods } · { $room ->
        [0] full
       *[other] room for { $room }
    }
turn-harbor = ⚓ Harbor: { $goods } · { $room ->
        [0] full
       *[other] room for { $room }
    }
turn-ship = 🚢 Ship { $at }: { $goods }
turn-actions = **{ $count ->
        [0] No actions left.
        [one] 1 action left.
       *[other] { $count } actions left.
    }**
turn-bid-cash = 🔨 You lead for { $lot } with ${ $amount }, which has left your hand.
turn-bid-containers = 🔨 You lead for { $lot } with { $goods }. They still take up room.
turn-holding = 🏦 Waiting for your ship at the Bank: { $goods }
turn-first-hint = -# 💡 Containers go from a factory to a rival's harbor, then by ship to the island, where they score. A good start: Produce, then Buy from a factory. You can undo.
loan-terms = -# 💳 A loan gives $10. It costs $1 a turn until you repay it, and $11 at the end if you never do.
turn-auto-end = -# Your turn ends by itself { $when }.
errand-build = 🏗️ Build
errand-produce = 🏭 Produce
errand-buy-factory = 🛒 Buy from a factory
errand-buy-harbor = ⚓ Buy in this harbor
errand-reprice = 🏷️ Reprice
errand-sail = 🚢 Sail
errand-sail-ocean = 🚢 Sail to the ocean
errand-load = 🏦 Load
errand-bank = 🏦 Call Bank
label-cost = { $what } · ${ $cost }
label-from = { $what } · ${ $cost }+
label-factory = { $color } factory
label-warehouse = Warehouse
label-district-factory = 🏭 Factory
label-district-harbor = ⚓ Harbor
label-bank = 🏦 Bank
label-island = 🏝️ Island

ask-island = **Sail to the island?** Your rivals will bid for { $goods }. You can sell for twice the best bid, or pay it and keep the cargo, which is { $worth } to your score. This cannot be undone, and it ends your turn{ $actions ->
        [0] { "" }
       *[other] { " " }with an action unused
    }.
ask-free-move = **End your turn?** Your ship has just docked, and can still take on cargo without using an action.
ask-actions = **End your turn?** You still have { $count ->
        [one] an action
       *[other] { $count } actions
    }.
ask-empty-lot = **Bid for an empty lot?** Nothing is added to a lot while it is under auction, so you would win nothing.
ask-last-produce = **End the game?** This empties a second color of the supply. You finish this turn, and then everyone scores.

choose-build = **Build.** A warehouse holds 1 more container in your harbor. A factory makes one more color, and holds 2 more.
choose-produce = **Produce.** Only { $count } will fit. Choose what to make.
choose-buy-factory = **Buy from a factory,** to resell in your harbor, which has room for { $room }. Pick a first container.
choose-buy-harbor =
    {""}**{ $name }'s harbor** sells { $goods }.
    { $free ->
        [1] You have just docked, so buying takes no action.
       *[other] Buying takes an action.
    } Your ship carries { $cargo }, and has room for { $room }.
choose-reprice = **Reprice** one district.
choose-sail = **Sail.** On arriving you can buy or load without using another action.
sail-harbor = ⚓ { $name } sells { $goods }
sail-bank = 🏦 Your holding area at the Bank has { $goods }
sail-island = 🏝️ The island auctions your { $goods } ({ $worth } to you)
sail-no-island = -# 🏝️ The island needs a cargo.
choose-bank = **Call Bank.** Bid cash for containers, or containers for cash. You win if you still lead when your next turn starts.

draft-produce = The $1 is the union wage, paid to { $name }.
draft-buy-factory = { $room ->
        [0] That fills your harbor.
       *[other] Your harbor has room for { $room } more.
    }
draft-load = Your holding area has { $goods }. Your ship has room for { $room }, and loading takes no action.
draft-bid-cash = The lot holds { $goods }, which your ship would have to fetch from the Bank. Your cash comes back if you are outbid.
draft-bid-containers = The lot holds ${ $cash }. Only the number of containers counts. They come back if you are outbid.
draft-restock = You were outbid at the Bank. You can give these containers new prices.
draft-borrows = That costs ${ $cost } and you have ${ $cash }, so confirming borrows ${ $amount }.
draft-prices = Your { $district } will ask:
draft-rivals = **{ $mine }** · rivals: { $rivals }
draft-no-rivals = **{ $mine }** · no rival sells it

verdict = 🔨 The best bid for your { $goods } is **${ $amount }**, { $count ->
        [one] from
       *[other] a tie between
    } { $names }.
verdict-accept = **Accept:** you get ${ $income } (${ $amount } and the same again as a subsidy). Cash ${ $cash }, score { $score }.
verdict-buy-out = **Buy out:** you { $loans ->
        [0] pay
       *[other] borrow, pay
    } the Bank ${ $amount } and keep the cargo ({ $worth }). Cash ${ $cash }, score { $score }.
verdict-no-buy-out = **Buy out:** it costs ${ $amount }, which you cannot raise even with loans.
button-accept = Sell to { $name } · +${ $income }
button-buy-out = Buy out · −${ $amount }
seize = 🚨 { $name } still owes ${ $unpaid } of interest. You play just before them, so you pick a container from their { $from } for the Bank to seize.
menu-seize = Pick a container…
deposit = 🏦 You won the cash lot, and pay { $goods }. They go to the container lots one at a time, in the order that you choose:
deposit-lot = Lot { $number } has { $had }, and gets **{ $gets }**
menu-deposit = Choose container { $place }, for lot { $number }…

bid-cargo = 🔨 { $name } delivers **{ $goods }** · { $thread }
bid-worth = For you it is worth **{ $worth }** now{ $set ->
        [1] , with all five colors
       *[other] { "" }
    }. The color that you have most of never scores, and that would be { $discarded }.
bid-how = Bid from $0 to ${ $most }, in secret: tap below, use `/bid`, or send me the number by DM. Only the winner pays.
bid-how-runoff = ⚖️ **Runoff.** Your ${ $first } stands. Add from $0 to ${ $most }, in secret: tap below, or send me `+2` or `+0` by DM.
bid-replace = -# You can change it until the last bid is in. Still missing: { $waiting }.
sealed = ✅ Your sealed bid in **{ $game }** is **${ $amount }**.
sealed-with-extra = ✅ Your sealed bid in **{ $game }** is **${ $amount }**, and **+${ $extra }** if there is a runoff.
sealed-runoff = ✅ In the runoff in **{ $game }** you add **+${ $extra }**, for ${ $total } in all.
button-pass = Pass ($0)
button-no-extra = Add nothing
label-extra = +${ $extra } (${ $total } in all)
menu-bid = Bid an amount…
form-title = Sealed bid for { $goods }
form-runoff-title = Runoff
form-amount = Your bid (you have ${ $cash })
form-worth = For you the cargo is worth { $worth } now
form-extra = Add to your ${ $first } (${ $most } at most)
form-tie = Extra if there is a runoff
form-tie-hint = Leave it empty to be asked then

advance-offer = **Bid in advance?** These ships could reach the island before your next turn. A secret bid left now saves everyone a wait.
advance-more = Another amount, or more options…
advance-amount = ✅ Your advance bid: ${ $amount }
advance-extra = +${ $extra } in a runoff
advance-borrow = borrowing if needed
advance-keep = even if your scoring area changes
advance-ask-extra = Ask me if there is a runoff
advance-explained = -# An advance bid is secret. It lapses if the cargo changes, your cash falls short or your scoring area changes, and then you are asked as usual.
menu-advance = Advance bid for { $name }'s cargo…
button-type-amount = Type an amount
button-borrow-order = Borrow if needed: { $on ->
        [1] yes
       *[other] no
    }
button-keep-order = Keep if my area changes: { $on ->
        [1] yes
       *[other] no
    }
verdict-offer = -# You can give your verdict now, in secret, so that nobody waits for it.
verdict-order = ✅ Your verdict in advance: { $rule }. You are asked if there is a tie.
verdict-order-prefer = ✅ Your verdict in advance: { $rule }. In a tie you prefer { $name }.
verdict-order-accept = Accept the best bid
verdict-order-limit = Buy out at up to ${ $limit }, else accept
verdict-order-ask = Ask me when the bids are in
menu-verdict = Verdict in advance…
menu-prefer = In a tie, sell to…

orders-title = **Your standing orders.** Nobody else sees them.
orders-restock = { $on ->
        [1] ✅ Containers outbid at the Bank go back on sale at their old prices.
       *[other] ▫️ You are asked to price containers that are outbid at the Bank.
    }
orders-end-turn = { $on ->
        [1] ✅ Your turn ends { $minutes } minutes after its last action.
       *[other] ▫️ Your turn ends only when you end it.
    }
orders-bid = { $terms } · for { $name }'s { $goods }
orders-extra = ✅ You add ${ $extra } if this auction goes to a runoff.
orders-plan = ✅ Your next turn: { $moves }
button-cancel-bid = Cancel bid: { $name }
button-cancel-extra = Cancel the extra
button-cancel-verdict = Cancel the verdict
button-cancel-plan = Cancel the plan
button-restock-order = { $on ->
        [1] Ask me to restock
       *[other] Restock for me
    }
button-end-turn-order = { $on ->
        [1] Stop ending my turns
       *[other] End my turns for me
    }
button-plan = Plan next turn
button-plan-done = Done planning
title-planning =
    📝 **Planning your next turn** · { $title }
    -# Each move is saved as you tap, and played when your turn comes.
plan-open = -# Your plan does not end the turn, so you will be asked to finish it.
plan-complete = It will be played when your turn comes. If anything that it relies on has changed by then, it is dropped and you are asked.
lapse-cargo = Your advance bid for { $name }'s cargo has lapsed, because the cargo changed. You will be asked if it is delivered.
lapse-island = Your advance bid for { $name }'s cargo has lapsed, because your scoring area changed. You will be asked if it is delivered.
lapse-cash = Your advance bid for { $name }'s cargo has lapsed, because your cash fell short. Please bid again.
lapse-extra = Your extra for the runoff has lapsed, because your cash fell short. Please give it again.
lapse-verdict-cash = Your verdict in advance has lapsed, because you lack the cash to buy out. Please decide now.
lapse-verdict-tie = Your verdict in advance did not settle this tie. Please decide now.
lapse-plan = Your planned turn was dropped, because something that it relied on has changed. The turn is yours to play.

done-turn = ✅ Your turn is over.
done-undo = ↩️ Taken back: { $what }.
done-secret-loan = 💳 You took a $10 loan. Nobody sees it until the bids are revealed.

dm-help = I read bids here while a cargo is being auctioned, and none is now. `/game list` shows your games, `/turn` plays, and `/help` explains.
dm-not-a-bid = No bid was placed. Send just the amount, as in `7`, or `pass` for $0. In a runoff send the extra, as in `+2`.
dm-no-auction = No round of bidding is open to you now, so no bid was placed. If you meant to change one, its round has closed.
dm-which-auction = No bid was placed yet: you are in several auctions. Which is the ${ $amount } for?
dm-just-closed = No bid was placed yet: a round in another of your games has just closed. Is the ${ $amount } for this one?
dm-round-closed = That round has closed, so no bid was placed. Is the ${ $amount } for one that is open?
dm-extra-or-total = No bid was placed yet: this is a runoff. Is ${ $amount } the extra or the total? Tap below, or send the extra with a plus, as in `+2` or `+0`.
dm-no-runoff = No bid was placed yet: a plus is for a runoff, and this is the first round. Do you bid ${ $amount }?
which-bid-round = { $number } · { $title }: { $name } delivers { $goods }
which-bid-amount = { $game }: bid ${ $amount }
which-bid-extra = { $game }: +${ $extra }, total ${ $total }
