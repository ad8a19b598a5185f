# /hint, the question before a blunder, and /review.

command-hint = See the best moves and why, in a game with the coach
button-hint = 💡 Hint
hint-title = 💡 { $title }
hint-button-play = Play { $number }
hint-as-good = About as good.
hint-worse = About ${ $dollars } worse.
hint-riskier = Your chance to win would fall by about { $points ->
        [one] one point
       *[other] { $points } points
    }.
hint-spent = You have no action left.
hint-close = There is little to choose here.
hint-cost = ⚖️ { $cost }
hint-status = 💵 You have **${ $cash }** · I put your chance to win at { $percent }%
hint-worth = For your score, { $goods } is **{ $worth }**.
hint-worth-set = With { $goods } you have all five colors: **{ $worth }** for your score.
hint-worth-new-discard = With { $goods }, your discard becomes { $color }: **{ $worth }** for your score, though your card gives it ${ $face }.
hint-worth-discarded = Your card gives { $goods } ${ $face }, but { $color } is your discard for now: **{ $worth }** for your score.
hint-bidder = { $name } has ${ $cash }{ $loans ->
        [0] {""}
       *[other] , or ${ $means } with loans
    }. I guess it is worth ${ $worth } to them.
hint-bidder-read = { $name } has ${ $cash }{ $loans ->
        [0] {""}
       *[other] , or ${ $means } with loans
    }, and seems to prize { $color }. I guess it is worth ${ $worth } to them.
hint-extra = Add ${ $extra }, for ${ $amount } in all
hint-no-odds = It will hardly ever win.
hint-odds = Wins about { $chance }% of the time, for { $net } as things stand.

verdict-chosen = **Your move: { $what }**
verdict-best = ✅ **That is the best move that I can find.**
verdict-as-good = ✅ **That is too close to call** against my own choice: { $best }.
verdict-better = **💡 Better: { $best }**
verdict-next = Next best: { $next }. { $standing } { $flaws }
hint-busy = I am thinking about too many positions at once. Ask again in a moment.
hint-nothing = You have nothing to decide just now, so there is no hint.
hint-no-coach = This game was started without the coach, so a hint would be unfair to the others. Open one with `/game new coach:True`, or see `/review` once this one is over.
hint-too-fast = That is many hints in a row. Ask again in { $seconds } s.
hint-sure = 🤔 **Are you sure?** { $what }
hint-sure-status = Nothing has been played yet.
hint-button-better = Take the advice
hint-button-anyway = Keep my move

why-pass-name = Bid $0

command-review = Look over a finished game: its turning points, and your own decisions
button-review = 📈 Review
review-title = 📈 **{ $name }** · review
review-running = A review shows secrets, so it comes when the game is over.
review-unscored = This game ended without a score, so it has no review.
review-pending = I am going through the game, which takes up to half a minute. The money and the auctions are ready now.
review-steady = I found no single move that turned this game.
review-reveal = 🃏 The cards were revealed, and the game was scored.
review-turning-point = **{ $number }** · Round { $round }: { $name }'s chance to win went from { $from }% to **{ $to }%**.
review-button-refresh = Is it ready?
review-button-mine = My decisions
review-button-money = Money
review-button-auctions = Auctions
review-button-see = See { $number }
review-button-retry = Try again
review-button-play-on = Play on from here

review-money = **{ $name }** started with ${ $start }.
review-money-in = **Came in: ${ $total }**
review-money-out = **Went out: ${ $total }**
review-money-end =
    🏆 **{ $total }** at the end
    -# { $parts }
review-flow-factory = sales from the factory
review-flow-harbor = sales from the harbor
review-flow-deliveries = deliveries, with the subsidy
review-flow-wages-in = wages received
review-flow-cash-lots = cash lots at the Bank
review-flow-domestic-sales = domestic sales
review-flow-loans = loans
review-flow-buildings = buildings
review-flow-wages-out = wages paid
review-flow-stock = stock for the harbor
review-flow-cargo = cargo for the ship
review-flow-bids = winning bids
review-flow-buy-outs = buy-outs
review-flow-container-lots = container lots at the Bank
review-flow-interest = interest
review-flow-repaid = loans repaid

review-no-auctions = No cargo was delivered in this game.
review-auction = **Auction { $number } of { $count }**, round { $round }: { $name } delivered { $goods }.
review-auction-bidder = { $name } bid **${ $bid }** · worth **{ $worth }** to them
review-auction-deliverer = { $name } delivered · worth **{ $worth }** to them
review-auction-note = -# Its worth is each player's final scoring area with the cargo, less the same without it.
review-auction-sold = { $buyer } paid ${ $price }: **{ $net }** in the end. { $name } got **{ $income }**.
review-auction-kept = { $name } kept it for ${ $price }: **{ $net }** in the end, where selling was { $income }.
review-auction-pick = { $number } · { $goods } { $name }, ${ $price } ({ $net })
review-auction-menu = Go to an auction…

review-mine = { $count ->
        [0] You made no decision that I could judge.
        [one] You made 1 decision.
       *[other] You made { $count } decisions.
    } { $mistakes ->
        [0] I found no clear mistake.
        [one] I found 1 clear mistake.
       *[other] I found { $mistakes } clear mistakes.
    }
review-mistake = 🔻 **−${ $dollars }** · round { $round }: { $what }
review-risk = 🔻 **−{ $points }%** to win · round { $round }: { $what }
review-unlucky = 🎲 Bad luck · round { $round }: { $what }
review-decisions-menu = Open any of them…
review-more = More…
review-best = ⭐ **+${ $dollars }** · round { $round }, your best: { $what }
review-method = -# Dollars are estimates of your final lead, from what you could know then.
review-moment = **Round { $round }** · you had ${ $cash }
review-played = **You played: { $what }**
review-then = **What then happened**
review-bid-outcome = The best rival bid was ${ $top }, so ${ $best } would have { $wins ->
        [1] won
       *[other] lost
    } the cargo, which by the end was worth { $worth } to you.
review-bid-tie = The best rival bid was ${ $top } too, so there would have been a runoff for the cargo, which by the end was worth { $worth } to you.
review-bid-lucky = Your bid did no worse this time, but that was luck: you could not know the others'.
review-bid-costly = This time the mistake showed.
review-bid-unlucky = 🎲 By the end that cargo was worth { $worth } to you. That was bad luck: the bid was sound on what you knew.
review-chance = Over that round your chance to win went from { $from }% to { $to }%.
review-chance-lucky = Over that round your chance to win still rose, from { $from }% to { $to }%, but not thanks to this move.
review-in-the-game = In the game you played: { $what }.
review-retry = 👉 Choose anew, and I will score it. The game itself does not change.
review-game-name = { $name } tries again
review-button-score = Score this
verdict-unexplained = 🤔 I prefer this, though it is close and I have no one reason to give: { $best }.
verdict-free = That takes no action, and is not the decision here. Nothing was played.
