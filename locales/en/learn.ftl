# /learn. The figures are those of assets/learn/game.json. Each step has a brief, a task and a line for when it is done,
# and one for a wrong move unless any move of its kind will do.

command-learn = Learn the rules of Container, and then its strategy, by playing short chapters in private
command-learn-edition = The edition to learn; the one you last chose by default
command-learn-domestic_sale = Whether to learn the domestic sale too
button-learn = 🎓 Learn to play
learn-welcome =
    {""}## Learn Container
    The rules take seven short chapters, about ten minutes. You play against Atlas and Boreal on the real screens, and nothing can go wrong. Leave when you like: `/learn` brings you back.
learn-welcome-back = Welcome back. This is where you left off.
learn-game-name = Lesson
learn-coached-name = { $name }'s coached game
learn-heading = ### { $number }/{ $count } · { $title }
learn-pick = { $number } · { $title }
learn-menu = Go to a chapter…
learn-button-try = Try it
learn-button-brief = Lesson
learn-button-play = Play a coached game
learn-finished =
    {""}### You know enough to play
    Try a short game against two easy computers. **{ button-hint }** suggests moves and says why, and I ask before a costly slip.
learn-wrong = ❌ { $why } Nothing was played, so try again.
learn-instead = { $kind ->
        [BuildFactory] A factory makes more containers later, but moves none now.
        [BuildWarehouse] A warehouse only makes room in your harbor.
        [Produce] Producing fills your factory, which is not what this step needs.
        [BuyFactory] Buying from a factory stocks your harbor, for rivals' ships. It never fills your own.
        [BuyHarbor] Buying in a harbor loads your ship, which is not what this step needs.
        [Reprice] Repricing spends a whole action on prices alone.
        [Sail] Sailing moves your ship, and this step does not need it.
        [SellDomestic] The domestic sale pays only $2, and this step does not need it.
        [BidCash] A bid at the Bank ties up your cash for a round, and this step does not need one.
        [BidContainers] That offers your containers to the Bank for cash, which this step does not need.
        [TakeLoan] A loan costs $1 a turn, and you have enough cash for this step.
        [EndTurn] Ending the turn now would skip what this step is about.
       *[other] That is legal, but not what this step is about.
    }

learn-chapter-goal = The goal and the chain of goods
learn-chapter-prices = Producing and pricing
learn-chapter-ships = Harbors and ships
learn-chapter-auction = The delivery auction
learn-chapter-card = The discard and the full set
learn-chapter-money = { $bank ->
        [1] Loans and the Bank
       *[other] Loans
    }
learn-chapter-end = The end

learn-produce-brief =
    {""}**The richest player wins.** Containers travel one way, and someone is paid at each step:
    {""}**factory → harbor → ship → island**
    You never buy from yourself, so you live on what rivals buy. It all starts in your factory.
learn-produce-task = Tap **{ action-produce }**.
learn-produce-done = Each of your factories makes one container, for a $1 wage in all. They wait there, at your price, for a rival to buy.
learn-stock-brief = A turn is **two actions**, and you have one left. You also own a **harbor**: a shop that you stock from rivals' factories, and where their ships buy from you.
learn-stock-task = Tap **{ action-buy-factory }**, and take the blue from Atlas's factory.
learn-stock-wrong = In a real game that might sell too, but here Boreal wants Atlas's blue and will pay $4.
learn-stock-done = Your harbor put the blue on sale at $4, and Boreal's ship bought it: $2 of profit. Atlas's harbor bought from your factory too.

learn-build-brief = Two rounds later. **Build** to grow: each factory adds a color and room for two containers, and each warehouse adds room for one in your harbor.
learn-build-task = Tap **{ action-build }**, and build a green factory.
learn-build-wrong = Any new color works in a real game. Take green here: Boreal makes it too, and you are about to compete.
learn-build-done = From now on one Produce makes red and green, for the same $1.
learn-price-brief = You set your own prices: $1 to $4 in the factory, $2 to $6 in the harbor. A seller cannot refuse, and a buyer goes to the cheapest. Boreal asks **$3** for green.
learn-price-task = Tap **{ action-produce }**, then lower your green to **$2**.
learn-price-wrong = At $3 or more Atlas may as well buy Boreal's green, and at $1 you give money away.
learn-price-done = Atlas bought yours, not Boreal's. Unsold in a factory, a container is worth nothing.

learn-sail-brief = Your **ship** carries up to five containers to the island, where they really score. It buys them in **rivals'** harbors, never in yours.
learn-sail-task = Tap **{ action-sail }**, and go to the harbor that has something to sell.
learn-sail-wrong = There is nothing to load there. Atlas's harbor has two containers.
learn-sail-done = That took one action.
learn-load-brief = On arriving you may buy once **without spending an action**. A fuller ship draws higher bids, for the same voyage.
learn-load-task = Tap **{ action-buy-factory }**, and take both containers from ⚓ Atlas's harbor.
learn-load-wrong = The other container would then cost you another action. Take both at once.
learn-load-done = Two containers aboard for $6, and you still have an action.
learn-ocean-brief = Every voyage goes **through the ocean**: one action to get there, and another to reach a harbor or the island.
learn-ocean-task = Tap **{ action-sail-ocean }**.
learn-ocean-done = The island is one action away.
learn-end-brief = This is the whole **board**, with a row for each player. Your two actions are spent.
learn-end-task = Tap **{ do-end-turn }**.
learn-end-done = The others play now. In a real game I ping you when it is your turn, and **{ button-undo }** takes back a slip until you end it.

learn-island-brief = At the island your whole cargo is **auctioned**: each rival makes one secret bid. Arriving ends your turn, so do anything else first.
learn-island-task = Tap **{ action-sail }**, and take your cargo to the island.
learn-island-wrong = You could buy more there, but this cargo is ready to sell at the island.
learn-island-done = The bids are revealed together, and the losing ones cost nothing. If the best are tied, those players bid once more.
learn-verdict-brief = Now you choose. **Sell,** and a subsidy doubles the best bid for you. Or **buy out:** pay that bid yourself, and keep the cargo to score at the end.
learn-verdict-task = Compare the two scores, and take the better.
learn-verdict-wrong = You would pay $6 for a cargo that adds little to your score, and give up $12. Buy out only when the cargo is worth more than three times the bid to you.
learn-verdict-done = $12 for a cargo that cost you $6. Deliveries are where new money comes from.
learn-bid-brief = Later, Boreal delivers two greens and you bid. What you win goes to your **scoring area**, and scores at the end by your **secret card**: from $2 to $10 for each color, differently for each player. Yours makes green worth $6, so this cargo is worth **$12** to you.
learn-bid-task = You expect Atlas to bid $6. Bid more than that, and less than $12.
learn-bid-wrong = { $high ->
        [1] At ${ $amount } you gain nothing from a cargo worth $12, and Boreal collects double.
       *[other] ${ $amount } does not beat Atlas's $6. A tie would go to a runoff, in which each adds a secret extra.
    }
learn-bid-done = You paid ${ $amount } for $12 of score. Bid no more than it takes: Boreal got double.

learn-discard-brief = The catch: at the end, the color that you have **most of is discarded** and scores nothing. Make that a cheap color. { $protect ->
        [1] In a tie the cheapest goes, but never white, your card's two-value color.
       *[other] In a tie the cheapest goes, unless white, your card's two-value color, is tied: then white goes.
    } Now you lose only two blues. Atlas is delivering two yellows, worth $10 each by your card, and you have two already.
learn-discard-task = See what the cargo does to your score, and bid accordingly.
learn-discard-wrong = With four yellows, yellow would be your discard: you would pay ${ $amount } to lose $16. Pass.
learn-discard-done = Four yellows would all have been discarded, a loss of $16. Passing is a bid of $0, and as secret as any other.
learn-set-brief = One color on each card has two values. Your white is worth $5, or **$10 if you have all five colors**, the discarded one included. You lack only red, and Boreal is delivering two.
learn-set-task = You expect Atlas to bid $6. Win the cargo for less than it adds to your score.
learn-set-wrong = { $high ->
        [1] The cargo adds $13, so ${ $amount } leaves you no gain.
       *[other] ${ $amount } does not beat Atlas's $6, and this cargo is worth $13 to you.
    }
learn-set-done = Two reds are $8, and the full set adds $5 to your white: $13 for ${ $amount }.

learn-sell-brief = You are down to $3. With the **domestic sale** you may sell one container from your factory to the supply for $2. It costs no action, and must come before your first.
learn-sell-task = Tap **{ action-sell }**, and choose a container.
learn-sell-done = It is quick cash, once a turn, and it makes room in your factory.
learn-loan-brief = Suppose you have $3, too little to buy or bid. A **loan** gives you $10 at any moment, even during an auction, and costs no action. You may have two, and each costs **$1 every turn**.
learn-loan-task = Tap **{ button-more }**, and take a loan.
learn-loan-done = Keep cash for the interest. { $bank ->
        [1] If you cannot pay, you must take the second loan, and after that the Bank seizes your containers.
       *[other] If you cannot pay as your turn starts, you lose containers, or even a building.
    }
learn-bank-brief = The **Off-Shore Bank** auctions lots in the open: containers for your cash, or cash for your containers. A bid takes an action, and wins if nobody has raised it by your next turn.
learn-bank-task = Tap **{ action-bank }**, and bid for 📦 lot 1.
learn-bank-wrong = { $high ->
        [1] ${ $amount } is more than the $6 that two containers cost you in a harbor.
       *[other] That lot holds less. Container lot 1 has two.
    }
learn-bank-done = Nobody raised. They wait at the Bank until your ship sails there to load them.
learn-repay-brief = Some deliveries later you have cash to spare. Repaying costs $10 and no action, in your own turn. A loan that is left at the end costs **$11**.
learn-repay-task = Tap **{ button-more }**, and repay your loan.
learn-repay-done = No more interest.

learn-last-brief = The game ends with the turn in which the supply **runs out of two colors**. Green is gone, and one red is left. Whoever is ahead wants the end, and you are ahead.
learn-last-task = Tap **{ action-produce }** and confirm, to make the last red.
learn-last-done = You win. A score is cash, plus the scoring area, plus $3 for each container on your ship and $2 for each in your harbor.

solo-started = Your game has begun in { $thread }, where I will ping you.
solo-started-dm = Your game has begun. I will send you a DM whenever it needs you.
privacy-learning = Your place in `/learn`.
practice-about = **Container** is a board game of trade for 3 to 5 players. You make containers, sell them to each other, ship them to an island and bid for whole cargoes. The richest player wins.
practice-learn = Learn to play in ten minutes
