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
picture-discard = descarte
picture-score = Total

## The header. A wait stands below the names of those who are waited for.

picture-round = Ronda { $round }
picture-wait-turn = { $actions ->
        [0] Debe terminar el turno
        [one] Juega: queda 1 acción
       *[other] Juega: quedan { $actions } acciones
    }
picture-free-load = carga gratis
picture-free-purchase = compra gratis
picture-has-sold = ya vendió
picture-has-produced = ya produjo
picture-has-banked = Banco usado
picture-wait-bid = Subasta de entrega: faltan pujas
picture-wait-runoff = Subasta de desempate: faltan pujas
picture-wait-verdict = Acepta { $amount } o se queda la carga
picture-wait-seize = Elige qué embarga el Banco: { $unpaid } por elegir
picture-wait-forfeit = Elige qué se embarga por { $unpaid ->
        [one] 1 préstamo impagado
       *[other] { $unpaid } préstamos impagados
    }
picture-wait-deposit = Deposita su puja ganadora en el Banco
picture-wait-restock = Puja superada: pone precio a lo devuelto
picture-over = { $winners ->
        [one] Fin de la partida: gana con { $total }
       *[other] Fin de la partida: comparten la victoria con { $total }
    }
picture-tie-by-factory = { $words }, por más contenedores en fábrica
picture-tie-by-island = { $words }, por más contenedores en la isla
picture-last-turn = ¡Último turno!
picture-scarcest = Más escasos:
picture-end-rule = Termina al agotarse dos colores
picture-end-rule-short = Termina al agotarse dos
picture-could-end = { $count ->
        [one] Si produce, puede acabar la partida:
       *[other] Si producen, pueden acabar la partida:
    }
picture-could-end-short = { $count ->
        [one] Puede acabar la partida:
       *[other] Pueden acabar la partida:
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
picture-news-sold = vendió al suministro por { $amount }
picture-news-forfeited = perdió, fuera del juego:
picture-news-lost-warehouse = perdió un almacén, que saldó un préstamo
picture-news-lost-factory = perdió una fábrica, que saldó un préstamo
picture-news-loaded = cargó
picture-news-bid-cash = pujó { $amount } en el Banco
picture-news-bid-containers = pujó por el dinero del lote { $lot }
picture-news-restocked = recuperó
picture-news-bought-out = se quedó la carga por { $amount }
picture-cards-from-left = Cartas, de izquierda a derecha: { $values }
picture-score-island = Isla
picture-score-cash = Dinero
picture-score-leftovers = Sobras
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

## All five cards

picture-all-cards = Las cinco cartas de puntuación
picture-all-cards-each = valor por contenedor
picture-all-cards-set = El color de doble valor vale { $low }, o { $high } si tienes los cinco colores.
picture-all-cards-discard = El color del que más tengas se descarta y no puntúa.

## A player's turn. A seat's badge follows the ship's harbor.

picture-turn-factory = Tu fábrica
picture-turn-harbor = Tu puerto
picture-turn-ship-ocean = Tu barco: en el océano
picture-turn-ship-island = Tu barco: en la isla
picture-turn-ship-bank = Tu barco: en el Banco
picture-turn-ship-harbor = Tu barco: en el puerto
picture-turn-scoring = Tu zona de puntuación
picture-turn-worth = vale { $value }
picture-turn-on-sale = A la venta
picture-turn-harbors = Puertos

## The result

picture-place = { $place }.º
picture-result-set = juego completo
picture-result-afloat = barco o retención
picture-result-ship = barco
picture-result-harbor = puerto

## A league's table

picture-standings-points = Puntos
picture-standings-played = Partidas
picture-standings-wins = Ganadas
picture-standings-more = { $more ->
        [one] Y 1 jugador más
       *[other] Y { $more } jugadores más
    }

## The charts

picture-chart = Patrimonio por ronda
picture-chart-round = Ronda
picture-chart-rounds = { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    }
picture-chances = Probabilidad de ganar
picture-chances-marks = momento decisivo
picture-rating = Puntos de ranking
picture-rating-now = Ahora { $now }
picture-rating-game = Partida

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
picture-alt-scarcest = más escasos: { $colors }
picture-alt-could-end = { $who } { $count ->
        [one] puede
       *[other] pueden
    } acabar la partida al producir
picture-alt-card-values = Carta de puntuación final. Cada contenedor en la isla vale: { $values }.
picture-alt-chart = Gráfico del patrimonio de cada jugador durante { picture-chart-rounds }.
picture-alt-line = { $name } { $won ->
        [1] gana
       *[0] termina
    } con { $total } y la carta del { $color }; su máximo fue { $peak }, en la ronda { $round }.
picture-alt-scored = { $containers } a { $value }
picture-alt-discarded = { $words } { $count ->
        [one] descartado
       *[other] descartados
    }
picture-alt-cards = Las cinco cartas de puntuación final, con lo que vale cada contenedor en la isla.
picture-alt-cards-one = Carta del { $color }: { $values }.
picture-alt-turn = Tú: { $facts }.
picture-alt-turn-makes = produces { $what }
picture-alt-turn-room = { $stock } (sitio para { $room })
picture-alt-turn-from = { $count } desde { $price }
picture-alt-turn-scoring = Tu zona de puntuación vale { $value }: { $colors }.
picture-alt-turn-rival = { $seat } { $name } vende: fábrica { $factory }; puerto { $harbor }.
picture-alt-result = Primer puesto: { $who }. { $win }.
picture-alt-result-player = { $place } { $name }, { $total }: dinero { $cash }, isla { $island }, sobrantes { $leftovers }, préstamos { $loans }.
picture-alt-chances = Gráfico de la probabilidad de ganar de cada jugador, por ronda.
picture-alt-chances-line = { $name } termina con un { $end } %; su máximo fue un { $peak } %, en la ronda { $round }.
picture-alt-chances-mark = { $number }, en la ronda { $round }
picture-alt-chances-marks = { $count ->
        [one] Momento decisivo
       *[other] Momentos decisivos
    }: { $points }.
picture-alt-rating = Gráfico de los puntos de ranking a lo largo de { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }: tras la primera { $first }, mínimo { $low }, máximo { $high }, ahora { $now }.
picture-alt-standings = Tabla de posiciones, con puntos y partidas ganadas. { $titles }.
picture-alt-standings-row = { $place }. { $name }: { $points }, ganó { $wins } de { $played }.
picture-areas-card = Tu carta
picture-areas-cargo = La carga
picture-areas-yours = Tu zona
picture-alt-areas = Zonas de puntuación:

picture-late = Ahora no me da tiempo a dibujar la imagen. Pídela de nuevo en un momento.
picture-late-words = Ahora no me da tiempo a dibujar la imagen, así que te la describo.
