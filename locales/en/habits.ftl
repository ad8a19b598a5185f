# The patterns in a person's mistakes. Each has a name and a piece of advice.

habit-in-game = 🎯 **{ $habit }** cost you about **${ $dollars }**, { $count ->
        [one] in one decision
       *[other] over { $count } decisions
    }.
habit-across = 🎯 **What cost you most in your { $games ->
        [one] last reviewed game
       *[other] last { $games } reviewed games
    }**
habit-so-far = { $habit }: about ${ $now } a game.
habit-trend = { $habit }: about ${ $now } a game lately, and ${ $before } before.
habit-button = 🎓 { $habit }

habit-stocking = Stocking
habit-stocking-advice = Keep something on sale in both districts, but add no more than is selling.
habit-pricing = Pricing
habit-pricing-advice = Price each color against what your rivals ask for it.
habit-building = Building
habit-building-advice = Build early, while a building has time to pay for itself.
habit-shipping = Shipping
habit-shipping-advice = Keep your ship moving: fill it, then deliver it.
habit-bank = Bank deals
habit-bank-advice = Count what a lot gives you against what the same goods fetch elsewhere.
habit-borrowing = Loans
habit-borrowing-advice = Borrow for a good deal, and repay as soon as you can.
habit-idling = Wasted actions
habit-idling-advice = Use both actions, and leave a delivery for the second.
habit-timing = Timing the end
habit-timing-advice = End the game when you are ahead, and never when you are behind.
habit-overbidding = Overbidding
habit-overbidding-advice = Stay well under what the cargo adds to your score: the deliverer gets double.
habit-underbidding = Underbidding
habit-underbidding-advice = A cargo that you let go cheaply is a rival's gain as well as your loss.
habit-discard = The discard
habit-discard-advice = Before you bid, see what the cargo does to your discard and your five colors.
habit-verdict = Selling or keeping
habit-verdict-advice = Keep a cargo only when it is worth about three times the bid to you.
habit-helping-rivals = Helping rivals
habit-helping-rivals-advice = Watch who gains by your move, above all the leader.
