# The chapters of strategy in /learn, and their summary in /rules. The figures are those of assets/learn.

choice-topic-strategy = Strategy
rules-button-strategy = 🎓 Play these ideas
rules-strategy =
    🏷️ **Price** against what rivals ask for that color, not always at the top or the bottom.
    🏗️ **Build** a second factory and warehouse early, and nothing in the last rounds.
    🔨 **Bid** a little over your keenest rival, and under what the cargo adds to your score.
    🗑️ **Steer the discard:** a cheap color can be worth buying just to lose it.
    🃏 **Read** rivals' cards from their bids.
    💳 **Borrow** for a good deal, and repay once the cash is idle.
    🏁 **End the game** only when you are ahead.

learn-button-strategy = Strategy
learn-heading-strategy = ### Strategy { $number }/{ $count } · { $title }
learn-pick-strategy = Strategy { $number } · { $title }
learn-finished-strategy =
    {""}### Now try it in a game
    Before each move, ask what it adds to your score, and what it hands a rival. `/rules` sums up these ideas under **{ choice-topic-strategy }**.

learn-chapter-pricing = What to ask
learn-chapter-building = When to build
learn-chapter-bidding = What to bid
learn-chapter-steering = Steering the discard
learn-chapter-reading = Reading a rival's card
learn-chapter-borrowing = When to borrow
learn-chapter-timing = Timing the end

learn-undercut-brief = You have asked the top price, $4, for everything. Nobody has bought, and your factory is too full to produce. **Price each color against its rivals:** Boreal sells green at $3, and nobody else sells red. Atlas has an empty harbor to fill.
learn-undercut-task = Tap **{ action-reprice }**, and give your factory prices that sell and still pay.
learn-undercut-wrong = Your factory's green must be under Boreal's $3, and $4 has not sold your reds. At $1 you give money away: try green at $2 and red at $3.
learn-undercut-done = Atlas took your green, the cheapest on offer, and you have room to produce again. Red has no rival, so it need not fall as far.

learn-early-brief = It is round 2, and you have $23. **A building pays a little every round,** so it is worth most now. A second warehouse, for $4, lets one Buy stock two containers. A second factory, for $6, lets one Produce make two.
learn-early-task = Tap **{ action-build }**, and choose either.
learn-early-done = One action now does the work of two, for the rest of the game. Get the other building soon.
learn-late-brief = Much later you have $34, and building tempts again. But look at the supply: green is gone and one red is left, so **the game is nearly over.** Buildings score nothing.
learn-late-task = Spend your last action on something that can still pay.
learn-late-wrong = A factory takes $9 off your score and a warehouse $6, with too few turns left to earn it back. { $bank ->
        [1] The Bank pays cash for unsold containers.
       *[other] Your ship is idle at the island.
    }
learn-late-done = That cost you no cash, and can still bring some in. Late in the game, cash is score: keep it.

learn-worth-brief = A cargo is worth **what it adds to your score,** not what your card prints. Atlas delivers two blues and a yellow: $14 by your card. But blue is your discard, so only the yellow's **$10** counts.
learn-worth-task = You expect Boreal to bid $6. Win the cargo, and keep a gain.
learn-worth-wrong = { $high ->
        [1] At ${ $amount } you gain nothing from a cargo worth $10, and Atlas collects double. Even a fair price helps only the deliverer.
       *[other] ${ $amount } does not beat Boreal's $6. A bid that never wins never gains.
    }
learn-worth-done = You paid ${ $amount } for $10 of score. The printed $14 would have lured you into a loss.
learn-rival-brief = Worth sets your ceiling, and **your keenest rival sets your bid.** In another game Atlas delivers three containers that add { $protect ->
        [1] $20
       *[other] $23
    } to your score. Boreal has $18, as the public payments show, but so far cargoes have gone for $3 a container.
learn-rival-task = Work out Boreal's likely bid from the latest auctions, and go a little over it.
learn-rival-wrong = { $high ->
        [1] ${ $amount } is far over the going rate of $9 for three. Each needless dollar costs you one and pays Atlas two.
       *[other] At $3 a container Boreal may well bid $9, and can pay it. ${ $amount } risks a fine cargo to save very little.
    }
learn-rival-done = Boreal bid $9, and your ${ $amount } was enough. Ask what a rival can pay, and then what they tend to pay.

learn-steer-brief = Suppose you have collected four greens. At $6 each they would be $24, but they are your discard. You also have two blues, and Atlas delivers two more, printed at only $2 each. **What if blue were your discard?**
learn-steer-task = You expect Boreal to bid $7. See what the blues do to your score, and bid.
learn-steer-wrong = { $high ->
        [1] The blues do add $20, but ${ $amount } is far more than it takes to beat $7, and Atlas collects double.
       *[other] ${ $amount } does not beat Boreal's $7. Four blues would tie with your greens and be discarded instead, which adds $20.
    }
learn-steer-done = Blue ties with green, and the cheaper goes. You give up $4 of blues and rescue $24 of greens: $20 for ${ $amount }.

learn-read-brief = **Bids give cards away.** In a new game Atlas has paid $13 for two whites, so white is worth over $6 to Atlas. Apart from your own card, only one values it so highly, and on that one **yellow is worth $2.** Now Boreal delivers two yellows, worth $20 to you.
learn-read-task = What are two yellows worth to Atlas? Bid a little over that.
learn-read-wrong = { $high ->
        [1] Two yellows are just $4 by Atlas's card. ${ $amount } outbids a rival who is not there, and Boreal collects double.
       *[other] Atlas could bid the $4 that two yellows are worth by that card, and ${ $amount } does not beat it.
    }
learn-read-done = Atlas bid only $3, and you got $20 for ${ $amount }. There are just five cards, so one telling bid says much about every color.

learn-borrow-brief = **A loan is a tool.** Boreal delivers a red and two greens, worth $16 to you, and you have only $3. A loan costs $1 a turn: far less than missing this cargo.
learn-borrow-task = You expect Atlas to bid $6. Tap **{ button-more }**, and find the money to beat that.
learn-borrow-wrong = { $high ->
        [1] With interest to pay, ${ $amount } leaves little or nothing of the $16. One loan and a bid just over $6 will do.
       *[other] ${ $amount } loses to Atlas's $6, and you miss $16 of score to save $1 a turn.
    }
learn-borrow-done = With the loan, you bid ${ $amount } and win $16 of score. That pays for several turns of interest.
learn-idle-brief = **A loan that you do not need is a leak.** Here you hold one, and $45. Buying up either rival's whole harbor would take $12 at most, so the borrowed cash is idle.
learn-idle-task = Stop the leak before you take your actions.
learn-idle-done = You save $1 every turn and still have $35. If a great cargo comes, you can borrow again on the spot, even during its auction.

learn-ahead-brief = Green is gone, and producing the last red would end the game. **Count first.** You have $95. The public payments leave Atlas $38, and no card makes that scoring area worth over $50: $88 at most. Boreal is far behind.
learn-ahead-task = You have one action left. Play on to deliver your cargo, or end the game?
learn-ahead-wrong = Playing on gives your rivals more turns to catch up. Producing leaves you $94 against $88 at most: a sure win.
learn-ahead-done = You win, $94 to $88. A win by $6 is as good as a win by $60.
learn-behind-brief = Nearly the same board, but one bad bid has left you with $77. Atlas has $44 in cash, and a scoring area worth at least $38 by any card: **$82 or more.** You still have three containers aboard.
learn-behind-task = You have one action left. Play on, or end the game?
learn-behind-wrong = That would end the game with you on $76 and Atlas on $82 or more: a sure loss. Head for the island while there is time.
learn-behind-done = Only you make red, so leave the last one where it is. Next turn you can deliver for double the best bid, and then count again.
