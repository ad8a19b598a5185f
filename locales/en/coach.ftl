# /hint, the question before a blunder, and /review.

command-hint = See the best moves and why, in a game with the coach
button-hint = 💡 Hint
hint-title = 💡 { $title }
hint-button-play = Play { $number }
hint-verdict = { $number ->
        [1] My choice. I put your chance to win at { $percent }%.
       *[other] { $behind ->
            [0] About as good.
           *[other] About ${ $behind } worse.
        }
    }
hint-cash = 💵 You have **${ $cash }**
hint-busy = I am thinking about too many positions at once. Ask again in a moment.
hint-nothing = You have nothing to decide just now, so there is no hint.
hint-no-coach = This game was started without the coach, so a hint would be unfair to the others. Open one with `/game new coach:True`, or see `/review` once this one is over.
hint-too-fast = That is many hints in a row. Ask again in { $seconds } s.
hint-sure = 🤔 **Are you sure?** { $what }
hint-sure-cost =
    I expect it to end about **${ $cost }** worse than this:
    {""}**💡 { $what }**
    { $why }
hint-sure-status = Nothing has been played yet.
hint-button-better = Take the advice
hint-button-anyway = Keep my move

why-pass-name = Bid $0
why-factory = For ${ $cost }, each Produce makes one more container: up to { $makes }.
why-makers = { $count ->
        [0] Nobody else makes { $color }
        [one] { $names } makes { $color } too
       *[other] { $names } make { $color } too
    }, and the supply has { $left }.
why-warehouse = For ${ $cost }, your harbor holds one more container: { $room } in all. Rivals' factories have { $offered } on sale.
why-ends = This ends the game, with your score at { $score }.
why-produce = For ${ $cost } you have { $count } on sale, priced at ${ $total } in all. Rivals' harbors have room for { $room }.
why-resale = You pay ${ $cost }, and what your harbor has on sale goes from ${ $had } to ${ $total }.
why-reprice = You ask ${ $total } in all, where you asked ${ $had }.
why-alone = No rival competes with your { $goods }.
why-against = Your { $color } at ${ $mine } { $order ->
        [0] undercuts
        [1] matches
       *[other] is above
    } { $name }'s ${ $theirs }.
why-buy-harbor = For ${ $cost }{ $free ->
        [1] {" "}and no action
       *[other] {""}
    }, your ship carries { $count }.
why-load = At no cost, your ship carries { $count }.
why-sell = It costs no action, and takes your cash to ${ $cash }. You were asking ${ $price } for it.
why-harbor = { $name } sells { $goods }. Buying on arrival costs no action, and your ship has room for { $room }.
why-bank = Your holding area has { $goods }, and loading on arrival costs no action.
why-island = It puts your { $count ->
        [one] container
       *[other] { $count } containers
    } up for auction, and ends your turn.
why-ocean = { $count ->
        [0] Your ship is empty. From the ocean, one action reaches the other harbors, which have { $offered } on sale.
       *[other] From the ocean, one action takes your { $count } aboard to the island, or to the other harbors, which have { $offered } on sale.
    }
why-first-cargo = A subsidy doubles the best bid. If you keep the cargo instead, it is { $worth } for your score.
why-rate = The last auctions drew ${ $paid } for { $count }: at that rate a delivery pays you ${ $income }.
why-bid-cash = Unless you are outbid, ${ $amount } buys { $goods }, which would score ${ $least } even if never delivered.
why-bid-containers = Unless you are outbid, you get ${ $cash } for containers that you were offering at ${ $asked }.
why-full-set = With this { $goods } you have all five colors: { $worth }.
why-new-discard = With { $goods }, your discard becomes { $color }: { $worth }.
why-discarded = By your card this cargo is ${ $face }, but { $color } is your discard for now: { $worth }.
why-adds = For your score, { $goods } is { $worth }.
why-bid = { $amount ->
        [0] You keep your ${ $cash }.
       *[other] Winning at ${ $amount } makes that { $net }, and pays { $name } ${ $income }.
    }
why-accept = The subsidy doubles the ${ $amount }: { $income }. Keeping the cargo would be { $kept } as things stand.
why-buy-out = After paying ${ $amount } that is { $kept }, where selling would be { $income }.
why-seize = { $name } loses { $goods } from their { $there }.
why-deposit = They go into the lots in this order: { $order }.
why-loan = You have ${ $cash }. It adds $10, and costs $1 a turn.
why-repay = It saves $1 a turn, and the ${ $penalty } at the end. You keep ${ $cash }.
why-end = You keep ${ $cash }{ $actions ->
        [0] {""}
        [one] , and leave an action unused
       *[other] , and leave { $actions } actions unused
    }.
why-interest = Your next turn starts with ${ $amount } of interest.

command-review = Look over a finished game: its turning points, and your own decisions
button-review = 📈 Review
review-title = 📈 **{ $name }** · review
review-running = A review shows secrets, so it comes when the game is over.
review-unscored = This game ended without a score, so it has no review.
review-pending = I am going through the game, which takes about half a minute, and will post the review where it was played. The money and the auctions are ready now.
review-no-estimates = This game was too long for me to judge its moves. The money and the auctions are complete.
review-steady = No single turn moved anyone's chance to win by 10 points.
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
review-best = ⭐ **+${ $dollars }** · round { $round }, your best: { $what }
review-method = -# Dollars are estimates of your final lead, from what you could know at the time. A difference within the noise is not a mistake.
review-moment = **Round { $round }** · you had ${ $cash }
review-played =
    {""}**You played: { $what }**
    { $why }
review-better =
    {""}**Better by about ${ $dollars }: { $what }**
    { $why }
review-well-played = ⭐ { $dollars ->
        [0] I found nothing clearly better.
       *[other] That was about **${ $dollars }** better than ordinary play.
    }
review-retry = 👉 Choose anew, and I will score it. The game itself does not change.
review-chosen =
    {""}**{ $what }**
    { $why }
review-score = { $dollars ->
        [0] ✅ **As good as anything that I can find.**
       *[other] 🔻 **About ${ $dollars } behind** the best: { $best }.
    }
review-score-before = { $dollars ->
        [0] Your move in the game lost nothing.
       *[other] Your move in the game was about ${ $dollars } behind.
    }
review-game-name = { $name } tries again
review-button-score = Score this
why-net-later = { $net } now, or { $later } if your discard falls elsewhere
