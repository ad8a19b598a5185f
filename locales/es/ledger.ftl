# The ledger.

command-ledger = Mira cada subasta con sus pujas, y qué se ha vendido a qué precio
button-sales = Ventas
button-auctions = Subastas
ledger-auctions = { $title } · subastas{ $pages ->
        [one] { "" }
       *[other] , { $page } de { $pages }
    }
ledger-no-auctions = Todavía no se ha subastado nada.
ledger-delivery = **Ronda { $round } · { $name }:** { $goods }
ledger-accepted = 🏝️ Aceptada: se la llevó **{ $name }** por **${ $amount }**.
ledger-bought-out = 🏝️ No aceptada: se la quedó **{ $name }** por **${ $amount }**.
ledger-bank = **Ronda { $round }** · { $won }
ledger-sales = { $title } · ventas
ledger-factory = 🏭 **Vendido en fábricas**{ $any ->
        [1] { "" }
       *[other] : nada todavía
    }
ledger-harbor = ⚓ **Vendido en puertos**{ $any ->
        [1] { "" }
       *[other] : nada todavía
    }
ledger-domestic = 🏠 Vendido al suministro a $2: { $goods }
ledger-cash = 💵 Dinero: { $cash }
