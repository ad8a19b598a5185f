### Words in pictures and their alt text.

## Shared

picture-player = Player { $seat }
picture-blue = blue
picture-white = white
picture-yellow = yellow
picture-red = red
picture-green = green
picture-cards = Scores and cards
picture-discard = discard
picture-score = Total

## The header. A wait stands below the names of those who are waited for.

picture-round = Round { $round }
picture-wait-turn = { $actions ->
        [0] To end the turn
        [one] To play: 1 action left
       *[other] To play: { $actions } actions left
    }
picture-free-load = free load
picture-free-purchase = free purchase
picture-has-sold = has sold
picture-has-produced = has produced
picture-has-banked = Bank used
picture-wait-bid = Delivery auction: to bid in secret
picture-wait-runoff = Runoff: to bid an extra amount
picture-wait-verdict = To accept { $amount } or buy out the cargo
picture-wait-seize = To pick what the Bank seizes: { $unpaid } to go
picture-wait-forfeit = To pick what is seized for { $unpaid ->
        [one] 1 unpaid loan
       *[other] { $unpaid } unpaid loans
    }
picture-wait-deposit = To deposit the winning bid at the Bank
picture-wait-restock = Outbid: to price the returned containers
picture-over = { $winners ->
        [one] Game over: wins with { $total }
       *[other] Game over: they share the win with { $total }
    }
picture-tie-by-factory = { $words }, by more containers in the factory
picture-tie-by-island = { $words }, by more containers on the island
picture-last-turn = Last turn!
picture-scarcest = Scarcest:
picture-end-rule = Game ends when two colors run out
picture-end-rule-short = Ends when two run out
picture-could-end = Next Produce could end the game:
picture-could-end-short = Could end it:
picture-supply = Supply

## The map

picture-factories = Factories
picture-harbors = Harbor warehouses
picture-docked = Docked
picture-ocean = Ocean
picture-tag-turn = turn
picture-tag-decides = decides
picture-tag-delivers = delivers
picture-tag-default = in default
picture-tag-to-bid = to bid
picture-tag-sealed = sealed
picture-tag-bid = bid { $bid }
picture-holding = holding area
picture-loans = { $loans ->
        [one] loan
       *[other] loans
    }
picture-island = Container Island
picture-bank = Off-Shore Bank
picture-no-auction = No auction is open
picture-bid-cash = bids { $amount } for container lot { $lot }
picture-bids = bids
picture-bid-for = for { $amount }

## The footer. A seat's badge comes before each piece of news; another badge and containers may follow it.

picture-hint-route = Containers go from a factory to a rival’s harbor, onto a ship, and to the island.
picture-hint-end = The game ends when the supply runs out of two colors.
picture-news-loan = took a loan
picture-news-repaid = repaid a loan
picture-news-interest = paid { $amount } interest
picture-news-default = defaulted on { $amount }
picture-news-seized = lost in a default
picture-news-forgiven = was forgiven { $amount }
picture-news-won-containers = won at the Bank
picture-news-won-cash = won { $amount } at the Bank
picture-news-factory = built a factory
picture-news-warehouse = built a warehouse
picture-news-produced = produced
picture-news-bought = paid { $amount } to
picture-news-repriced = set new prices
picture-news-harbor = docked at
picture-news-ocean = sailed to the ocean
picture-news-island = sailed to the island
picture-news-bank = sailed to the Bank
picture-news-sold = sold to the supply for { $amount }
picture-news-forfeited = lost, out of the game:
picture-news-lost-warehouse = lost a warehouse, which paid off a loan
picture-news-lost-factory = lost a factory, which paid off a loan
picture-news-loaded = loaded
picture-news-bid-cash = bid { $amount } at the Bank
picture-news-bid-containers = bid for cash lot { $lot }
picture-news-restocked = took back
picture-news-bought-out = bought out for { $amount }
picture-cards-from-left = Scoring cards, from left to right: { $values }
picture-score-island = Island
picture-score-cash = Cash
picture-score-leftovers = Leftover
picture-score-loans = Loans

## The scoring card

picture-card = Your scoring card
picture-card-worth = What each container on the island is worth to you
picture-card-two-values = two-value color
picture-card-set = Full set
picture-card-set-if = With all five colors on the island,
picture-card-set-then = each { $color } is worth { $high }.
picture-card-discard = The discard
picture-card-discard-if = Then the color that you have most of
picture-card-discard-then = is discarded, and scores nothing.

## All five cards

picture-all-cards = The five scoring cards
picture-all-cards-each = value of each container
picture-all-cards-set = The two-value color is worth { $low }, or { $high } if you have all five colors.
picture-all-cards-discard = The color that you have most of is discarded, and scores nothing.

## A player's turn. A seat's badge follows the ship's harbor.

picture-turn-factory = Your factory
picture-turn-harbor = Your harbor
picture-turn-ship-ocean = Your ship: in the ocean
picture-turn-ship-island = Your ship: at the island
picture-turn-ship-bank = Your ship: at the Bank
picture-turn-ship-harbor = Your ship: in harbor
picture-turn-scoring = Your scoring area
picture-turn-worth = worth { $value }
picture-turn-on-sale = On sale
picture-turn-harbors = Harbors

## The result

picture-place = { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
picture-result-set = full set
picture-result-afloat = ship or holding area
picture-result-ship = ship
picture-result-harbor = harbor

## A league's table

picture-standings-points = Points
picture-standings-played = Played
picture-standings-wins = Won
picture-standings-more = { $more ->
        [one] And 1 more player
       *[other] And { $more } more players
    }

## The charts

picture-chart = Worth by round
picture-chart-round = Round
picture-chart-rounds = { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
picture-chances = Chance to win
picture-chances-marks = turning point
picture-rating = Rating after each game
picture-rating-now = Now { $now }
picture-rating-game = Game

## Alt text

picture-alt-board = Container board, round { $round }. Waiting for { $who }. { $task }.
picture-alt-over = Container board, round { $round }. First place: { $who }. { $task }.
picture-alt-score = scores { $what }
picture-alt-card = { $what } card
picture-alt-bid = bid { $what }
picture-alt-cash = cash { $what }
picture-alt-loans = loans { $what }
picture-alt-factory = factory { $what }
picture-alt-harbor = harbor { $what }
picture-alt-room = { $stock } (holds { $room })
picture-alt-ship = ship { $what }
picture-alt-at-harbor = in harbor { $seat }
picture-alt-at-ocean = at sea
picture-alt-at-island = at the island
picture-alt-at-bank = at the Bank
picture-alt-cargo = cargo { $what }
picture-alt-holding = holding { $what }
picture-alt-island = island { $what }
picture-alt-for-cash = { $name } bids { $amount ->
        [one] 1 container
       *[other] { $amount } containers
    } for cash lot { $lot }.
picture-alt-for-containers = { $name } bids ${ $amount } for container lot { $lot }.
picture-alt-bank = Bank lots: { $cash }; containers { $containers }.
picture-alt-supply = Supply: { $supply } ({ $ending }).
picture-alt-scarcest = scarcest: { $colors }
picture-alt-could-end = { $who } could end the game by producing
picture-alt-card-values = Scoring card. Each container on the island is worth: { $values }.
picture-alt-chart = Line chart of everyone’s worth over { picture-chart-rounds }.
picture-alt-line = { $name } { $won ->
        [1] wins
       *[0] ends
    } with { $total } and the { $color } card; highest worth { $peak }, in round { $round }.
picture-alt-scored = { $containers } at { $value }
picture-alt-discarded = { $words } discarded
picture-alt-cards = The five scoring cards, with what each container on the island is worth.
picture-alt-cards-one = The { $color } card: { $values }.
picture-alt-turn = You: { $facts }.
picture-alt-turn-makes = can make { $what }
picture-alt-turn-room = { $stock } (room for { $room })
picture-alt-turn-from = { $count } from { $price }
picture-alt-turn-scoring = Your scoring area, worth { $value }: { $colors }.
picture-alt-turn-rival = { $seat } { $name } sells: factory { $factory }; harbor { $harbor }.
picture-alt-result = First place: { $who }. { $win }.
picture-alt-result-player = { $place } { $name }, { $total }: cash { $cash }, island { $island }, leftovers { $leftovers }, loans { $loans }.
picture-alt-chances = Line chart of everyone’s chance to win, by round.
picture-alt-chances-line = { $name } ends at { $end }%; highest { $peak }%, in round { $round }.
picture-alt-chances-mark = { $number }, in round { $round }
picture-alt-chances-marks = { $count ->
        [one] Turning point
       *[other] Turning points
    }: { $points }.
picture-alt-rating = Line chart of a rating over { $games ->
        [one] 1 game
       *[other] { $games } games
    }: first { $first }, lowest { $low }, highest { $high }, now { $now }.
picture-alt-standings = Table of places, with points and games won of those played. { $titles }.
picture-alt-standings-row = { $place }. { $name }: { $points }, won { $wins } of { $played }.
picture-areas-card = Your card
picture-areas-cargo = The cargo
picture-areas-yours = Your scoring area
picture-alt-areas = Scoring areas:

picture-late = I am too busy to draw the picture in time. Ask again in a moment.
picture-late-words = I am too busy to draw the picture in time, so here it is in words.
