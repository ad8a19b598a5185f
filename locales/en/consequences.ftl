# What a move, a bid or an order will lead to.

default-ahead-no-loan = 🚨 You cannot pay your next ${ $interest } of interest, and hold both loans. Without income, you will default.
default-above = 🚨 Win with more than ${ $most }, and you cannot pay your next ${ $interest } of interest.
default-if-won = 🚨 If you win at ${ $cost }, you cannot pay your next ${ $interest } of interest. Without income, you will default.
default-if-paid = 🚨 After paying ${ $cost } you cannot pay your next ${ $interest } of interest. Without income, you will default.
default-cost-bank = The Bank seizes one container for each $1 that you cannot pay, from your scoring area first.
default-suffered = 🚨 You could not pay your interest, and lost { $lost }.
default-lost-goods = { $goods } ({ $from })
default-lost-warehouse = a warehouse
default-lost-factory = your { $color } factory
plan-after-default = 🚨 As things stand this turn begins with a default. You may lose other containers than this plan supposes.
bid-borrow = With loans, up to ${ $most }: type the amount.
advance-no-loan = with no loan left to take
advance-won = 🔨 **Your advance bid won.** You paid ${ $amount }, and your scoring area gains { $goods }.
orders-interest-no-loan = { $on ->
        [1] ▫️ You hold both loans, so your order to borrow for interest cannot help until you repay one.
       *[other] ▫️ You hold both loans. If you cannot pay your interest, you default.
    }
turn-free-move = **You can still take on cargo, for no action.**
ask-rest-free-move = **Play the rest?** Your ship has just docked, and can still take on cargo without using an action. The rest of your plan gives that up.
button-play-rest-anyway = Yes, play the rest
hand-sealed-extra = ✉️ Your sealed bid in this round: ${ $amount }, and +${ $extra } in a runoff (${ $total } in all)
hand-runoff = ✉️ Your bid in the runoff: ${ $total } in all (${ $first } and a sealed +${ $extra })
hand-runoff-open = ✉️ Your ${ $first } stands in the runoff, and you have yet to say what you add.
