# The ledger.

command-ledger = See every auction with its bids, and what has sold at which price
button-sales = Sales
button-auctions = Auctions
ledger-auctions = { $title } · auctions{ $pages ->
        [one] { "" }
       *[other] , { $page } of { $pages }
    }
ledger-no-auctions = Nothing has been auctioned yet.
ledger-delivery = **Round { $round } · { $name }:** { $goods }
ledger-accepted = 🏝️ Accepted: **{ $name }** won it for **${ $amount }**.
ledger-bought-out = 🏝️ Bought out: **{ $name }** kept it for **${ $amount }**.
ledger-bank = **Round { $round }** · { $won }
ledger-sales = { $title } · sales
ledger-factory = 🏭 **Sold by factories**{ $any ->
        [1] { "" }
       *[other] : nothing yet
    }
ledger-harbor = ⚓ **Sold by harbors**{ $any ->
        [1] { "" }
       *[other] : nothing yet
    }
ledger-domestic = 🏠 Sold to the supply at $2: { $goods }
ledger-cash = 💵 Cash: { $cash }
