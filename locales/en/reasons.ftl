# The coach's reasons. Each is a whole sentence that names its own move.

why-restocks = Producing puts { $count ->
        [one] one more container
       *[other] { $count } more containers
    } on sale, for a wage of $1.
why-empty-factory = Your factory has nothing to sell, and rivals' harbors have room for { $room }.
why-sole-maker = No rival's factory has { $color } on sale, so yours would be the only one.
why-unsold = Producing now only piles more onto the { $count } that your factory has not sold.
why-idle-factories = Producing now makes only { $count } of the { $factories } that your factories could.
why-empty-harbor = Your harbor is empty, and { $ships ->
        [one] a rival's ship is
       *[other] { $ships } rivals' ships are
    } at most one action away.
why-sole-merchant = No rival's harbor sells { $color }, so yours would be the only one.
why-resale = Stocking your harbor turns ${ $cost } into goods that you offer for ${ $asked }.
why-thin-resale = Paying ${ $cost } for goods that you then offer for ${ $asked } leaves no real profit.
why-sells-at-home = A domestic sale brings in $2 and makes room, for no action.
why-sells-cheap = A domestic sale pays $2 for a container that you offer at ${ $price }.
why-spends = Paying ${ $cost } leaves you only ${ $left } in hand for the next auction.
why-pays-leader = Buying from { $rival } pays ${ $cost } to the rival who seems strongest.

why-undercuts = At ${ $price }, your { $color } is cheaper than { $rival }'s at ${ $theirs }, and should sell first.
why-overpriced = At ${ $price }, your { $color } is dearer than { $rival }'s at ${ $theirs }, and may not sell.
why-asks-more = Asking ${ $price } for { $color } rather than ${ $lower } earns more on each sale.
why-asks-less = Your { $color } should sell sooner at ${ $price } than at ${ $higher }, and make room for more.
why-only-reprices = Repricing spends an action and adds nothing to sell.

why-new-color = Nobody else makes { $color }, so a factory of that color has no competition.
why-more-output = With another factory, each Produce makes up to { $count } for the same wage.
why-more-room = With another warehouse your harbor holds { $room }, and rivals' factories have { $offered } on sale.
why-builds-late = A ${ $cost } building has little time to pay for itself: the two scarcest colors are down to { $left } between them.
why-building-cost = The building costs ${ $cost }, and scores nothing at the end.

why-fuller-load = Loading brings your cargo to { $count }, and a fuller ship earns more for the same voyage.
why-twin = More of { $color } adds little to a cargo, since bidders fear that it will be their discard.
why-goods-at-harbor = In { $rival }'s harbor you can load { $count } for ${ $cost }, and buying on arrival takes no action.
why-empty-quay = { $rival }'s harbor has nothing to sell.
why-goods-at-bank = { $count ->
        [one] A container of yours waits
       *[other] { $count } containers of yours wait
    } at the Bank, and loading on arrival takes no action.
why-heads-for-island = With { $count } aboard, the ocean puts you one action from delivering.
why-heads-for-harbors = The ocean puts you one action from the other harbors, which have { $offered } on sale.
why-leaves-goods = Sailing off gives up your free purchase, with { $count } here that you could load.
why-delivers = At the price of the latest auctions, delivering your { $count } aboard pays about ${ $income } with the subsidy.
why-first-delivery = Delivering turns your { $count } aboard into cash, and the subsidy doubles the best bid.
why-last-delivery = The game may end before your next turn, and a cargo that is still aboard scores only ${ $floor }.
why-small-load = Delivering only { $count } takes as many actions as delivering a full ship.
why-delivers-early = Delivering first ends your turn with an action unused.

why-cheap-lot = Unless you are outbid, ${ $cost } buys a lot of { $count } at the Bank, which scores ${ $floor } even if never delivered.
why-dear-lot = ${ $cost } at the Bank for a lot of { $count } is more than a harbor usually asks.
why-cash-lot = The Bank pays ${ $cash } for { $count } of your unsold stock, unless a rival offers more.
why-gives-away = The Bank's lot pays only ${ $cash } for goods that you offer at ${ $asked }.
why-outbids = Outbidding takes the Bank's lot away from { $rival }.
why-hard-to-outbid = ${ $amount } is less likely to be outbid than ${ $lower }, and bidding again would cost you an action.
why-saves-at-bank = If ${ $amount } holds, there was no need to pay the Bank ${ $higher }.

why-needs-loan = Paying ${ $cost } depends on { $loans ->
        [one] a loan, which costs $1
       *[other] two loans, which cost $2
    } every turn.
why-saves-interest = Repaying now saves $1 of interest every turn.
why-wastes-action = Ending the turn now throws away { $count ->
        [one] an action
       *[other] { $count } actions
    }.

why-ends-ahead = Producing ends the game with your score at { $score }, which I expect to win.
why-ends-behind = Producing ends the game with your score at { $score }, which I expect to lose to { $rival }.
why-hastens-end = You seem to be ahead, and producing brings the end nearer: { $color } is down to { $left }.

why-wins-more-often = The cargo is worth { $worth } to you, and ${ $amount } takes it about { $chance }% of the time, against { $less }% for ${ $lower }.
why-gains = If it wins, ${ $amount } buys a cargo that is worth { $worth } to you.
why-stays-out = Passing costs nothing, and lets the others pay for this cargo.
why-worth-more-later = The cargo is worth only { $worth } to you while { $color } is your discard, but up to ${ $face } if another color overtakes it.
why-completes-set = This cargo completes your five colors, which makes it worth { $worth } to you.
why-cheap-discard = This cargo makes cheap { $color } your discard and spares a better color, so it is worth { $worth } to you.
why-spoils-discard = Taking this cargo leaves { $color } as your discard, so it comes to { $net } for your score.
why-denies = Taking the cargo also keeps it from { $rival }, who would otherwise gain by it.
why-denies-set = Taking the cargo keeps it from { $rival }, whose five colors it would complete.
why-overpays = Winning at ${ $amount } overpays for a cargo that is worth { $worth } to you.
why-enough = ${ $amount } already takes the cargo about { $chance }% of the time, so ${ $higher } mostly pays extra.
why-thin-gain = The cargo is worth { $worth } to you, and winning at ${ $amount } leaves you less of that.
why-pays-deliverer = The deliverer gets twice the bid: winning at ${ $amount } hands { $rival } ${ $income }.
why-sale-pays = The subsidy doubles the ${ $amount }, so selling is +${ $income }, against { $kept } for keeping the cargo.
why-keeping-pays = Keeping the cargo is { $kept } even after paying ${ $amount }, against +${ $income } for selling it.
why-feeds-leader = Selling to { $rival } hands the cargo to the rival who seems strongest.
why-hands-set = Selling to { $rival } completes their five colors.
why-sure-win = This lets you end the game in this turn, with a win that the rivals' cards can hardly change.
why-spares-penalty = Repaying costs $10, and a loan that is left at the end costs $11.
why-risks-default = Without a loan first, you cannot pay your next interest.
why-grows-later = I expect this cargo to be worth more to you by the end than it is now.
why-wider-view = The gain shown leaves out what a rival would make of this cargo.
