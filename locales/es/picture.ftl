### Words in pictures and their alt text.

## Shared

picture-player = Jugador { $seat }
picture-blue = { $count ->
        [one] azul
       *[other] azules
    }
picture-white = { $count ->
        [one] blanco
       *[other] blancos
    }
picture-yellow = { $count ->
        [one] amarillo
       *[other] amarillos
    }
picture-red = { $count ->
        [one] rojo
       *[other] rojos
    }
picture-green = { $count ->
        [one] verde
       *[other] verdes
    }
picture-cards = Puntos y cartas
picture-score = Total

## The header. A wait stands below the names of those who are waited for.

picture-round = Ronda { $round }
picture-wait-turn = { $actions ->
        [0] Debe terminar el turno
        [one] Juega: queda 1 acción
       *[other] Juega: quedan { $actions } acciones
    }
picture-free-load = carga gratis
picture-free-purchase = compra extra
picture-has-produced = ya produjo
picture-has-banked = Banco usado
picture-wait-bid = Subasta de entrega: faltan pujas
picture-wait-runoff = Subasta de desempate: faltan pujas
picture-wait-verdict = Acepta { $amount } o se queda la carga
picture-wait-seize = Elige qué embarga el Banco: { $unpaid } por elegir
picture-wait-deposit = Deposita su puja ganadora en el Banco
picture-wait-restock = Puja superada: pone precio a lo devuelto
picture-over = { $winners ->
        [one] Fin de la partida: gana con { $total }
       *[other] Fin de la partida: comparten la victoria con { $total }
    }
picture-tie-broken = { $words }, por más contenedores en fábrica
picture-last-turn = ¡Último turno!
picture-end-in = { $count ->
        [one] A 1 contenedor del final
       *[other] A { $count } contenedores del final
    }
picture-supply = Suministro

## The map

picture-factories = Fábricas
picture-harbors = Almacenes del puerto
picture-docked = Atracados
picture-ocean = Océano
picture-tag-turn = turno
picture-tag-decides = decide
picture-tag-delivers = entrega
picture-tag-default = impago
picture-tag-to-bid = por pujar
picture-tag-sealed = sellada
picture-tag-bid = puja { $bid }
picture-holding = retención
picture-loans = { $loans ->
        [one] préstamo
       *[other] préstamos
    }
picture-island = Isla del Contenedor
picture-bank = Banco Fuera de Costa
picture-no-auction = No hay subasta abierta
picture-bid-cash = puja { $amount } por los contenedores del lote { $lot }
picture-bids = puja
picture-bid-for = por { $amount }

## The footer. A seat's badge comes before each piece of news; another badge and containers may follow it.

picture-hint-route = Los contenedores van de la fábrica a un puerto rival, a un barco y a la isla.
picture-hint-end = La partida termina cuando se agotan dos colores del suministro.
picture-news-loan = pidió un préstamo
picture-news-repaid = devolvió un préstamo
picture-news-interest = pagó { $amount } de intereses
picture-news-default = dejó { $amount } sin pagar
picture-news-seized = perdió por embargo
picture-news-forgiven = se libró de pagar { $amount }
picture-news-won-containers = ganó en el Banco
picture-news-won-cash = ganó { $amount } en el Banco
picture-news-factory = construyó una fábrica
picture-news-warehouse = construyó un almacén
picture-news-produced = produjo
picture-news-bought = pagó { $amount } a
picture-news-repriced = cambió sus precios
picture-news-harbor = atracó en
picture-news-ocean = salió al océano
picture-news-island = llegó a la isla
picture-news-bank = llegó al Banco
picture-news-loaded = cargó
picture-news-bid-cash = pujó { $amount } en el Banco
picture-news-bid-containers = pujó por el dinero del lote { $lot }
picture-news-restocked = recuperó
picture-news-bought-out = se quedó la carga por { $amount }
picture-score-island = Isla
picture-score-cash = Dinero
picture-score-leftovers = Restos
picture-score-loans = Deuda

## The scoring card

picture-card = Tu carta de puntuación final
picture-card-worth = Lo que vale para ti cada contenedor en la isla
picture-card-two-values = color de doble valor
picture-card-set = Juego completo
picture-card-set-if = Con los cinco colores en la isla,
picture-card-set-then = cada { $color } vale { $high }.
picture-card-discard = El descarte
picture-card-discard-if = Después, el color del que más tengas
picture-card-discard-then = se descarta y no puntúa.

## The chart

picture-chart = Patrimonio por ronda
picture-chart-round = Ronda
picture-chart-rounds = { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    }

## Alt text

picture-alt-board = Tablero de Container, ronda { $round }. Se espera a { $who }. { $task }.
picture-alt-over = Tablero de Container, ronda { $round }. Primer puesto: { $who }. { $task }.
picture-alt-score = total { $what }
picture-alt-card = carta del { $what }
picture-alt-bid = puja { $what }
picture-alt-cash = dinero { $what }
picture-alt-loans = préstamos { $what }
picture-alt-factory = fábrica { $what }
picture-alt-harbor = puerto { $what }
picture-alt-room = { $stock } (cupo { $room })
picture-alt-ship = barco { $what }
picture-alt-at-harbor = en puerto { $seat }
picture-alt-at-ocean = en océano
picture-alt-at-island = en la isla
picture-alt-at-bank = en el Banco
picture-alt-cargo = carga { $what }
picture-alt-holding = retención { $what }
picture-alt-island = isla { $what }
picture-alt-for-cash = { $name } puja { $amount ->
        [one] 1 contenedor
       *[other] { $amount } contenedores
    } por el lote de dinero { $lot }.
picture-alt-for-containers = { $name } puja ${ $amount } por el lote de contenedores { $lot }.
picture-alt-bank = Lotes del Banco: { $cash }; contenedores { $containers }.
picture-alt-supply = Suministro: { $supply } ({ $ending }).
picture-alt-card-values = Carta de puntuación final. Cada contenedor en la isla vale: { $values }.
picture-alt-chart = Gráfico del patrimonio de cada jugador durante { picture-chart-rounds }.
picture-alt-line = { $name } { $won ->
        [1] gana
       *[0] termina
    } con { $total } y la carta del { $color }; su máximo fue { $peak }, en la ronda { $round }.
