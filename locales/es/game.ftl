# The game's things, events, board and score.

nothing = nada
and = { $first } y { $last }
color-blue = azul
color-white = blanco
color-yellow = amarillo
color-red = rojo
color-green = verde
containers = { $count } { $count ->
        [one] contenedor
       *[other] contenedores
    }
loans = { $count ->
        [0] sin préstamos
        [one] 1 préstamo
       *[other] { $count } préstamos
    }
district-factory = fábrica
district-harbor = puerto
storage-island = zona de puntuación
storage-ship = barco
storage-holding = área de retención
to-ocean = al océano
to-island = a la Isla del Contenedor
to-bank = al Banco
to-harbor = al puerto de { $name }
at-ocean = en el océano
at-island = en la isla
at-bank = en el Banco
at-harbor = en el puerto de { $name }
lot-cash = lote de dinero { $number }
lot-containers = lote de contenedores { $number }
card-two-values = { $color } ${ $low } (${ $high } con los cinco colores)
level-easy = fácil
level-normal = normal
level-hard = difícil

do-build-factory = Construir una fábrica de { $color }
do-build-warehouse = Construir un almacén
do-produce = Producir { $goods }
do-buy-factory = Comprar { $goods } en la fábrica de { $name }
do-buy-harbor = Comprar { $goods } para tu barco
do-reprice = Cambiar los precios de tu { $district }
do-sell = Vender { $goods } al suministro por $2
do-sail = Navegar { $to }
do-load = Cargar { $goods }
do-bank-bid = Pujar { $bid } por el { $lot }
do-restock = Volver a poner a la venta tus contenedores
do-bid = Pujar ${ $amount }
do-accept = Aceptar la puja de { $name }
do-buy-out = Quedarte la carga
do-seize = Embargar { $goods }
do-deposit = Ingresar tus contenedores en el Banco
do-take-loan = Pedir un préstamo
do-repay-loan = Devolver un préstamo
do-end-turn = Terminar turno

event-round = **Ronda { $round }**
event-passed = 💤 { $name } no hizo ninguna acción.
event-stand-in = ⏰ Se agotó el tiempo y un suplente jugó por { $name }.
event-turn-ended = ⏱️ A { $name } no le quedaban acciones, así que su turno terminó solo.
event-taken-back = ↩️ Aquí se deshizo un turno.
event-seat = 💺 { $why ->
        [volunteered] { $other } relevó a { $name } en el asiento { $seat }
        [resigned] { $name } se retiró y { $other } ocupó el asiento { $seat }
       *[other] { $other } sustituyó a { $name } en el asiento { $seat }
    }.
event-loan = 💳 { $name } pidió un préstamo de $10.
event-forced-loan = 💳 { $name } no podía pagar los intereses y tuvo que pedir un segundo préstamo.
event-repaid = 💳 { $name } devolvió un préstamo.
event-interest = 💳 { $name } pagó ${ $amount } de intereses.
event-default = 🚨 { $name } no pudo pagar ${ $unpaid } de intereses.
event-seized = 🚨 { $bank ->
        [1] El Banco embargó a { $name } { $goods } de su { $from }.
       *[other] { $name } perdió { $goods } de su { $from }.
    }
event-lost-warehouse = 🚨 { $name } perdió un almacén, que salda un préstamo.
event-lost-factory = 🚨 { $name } perdió su fábrica de { $color }, que salda un préstamo.
event-sold = 🏠 { $name } vendió { $goods } de su { $district } al suministro por $2.
event-forgiven = 🚨 A { $name } no le queda nada que embargar: la deuda de ${ $amount } se perdona.
event-won-containers = 🏦 { $name } ganó el { $lot } por ${ $paid }: { $goods }, ya en su área de retención.
event-won-cash = 🏦 { $name } ganó ${ $prize } del { $lot } y pagó { $goods }.
event-factory = 🏗️ { $name } construyó una fábrica de { $color } por ${ $cost }.
event-warehouse = 🏗️ { $name } construyó un almacén por ${ $cost }.
event-produced = 🏭 { $name } produjo { $goods } ($1 de salario sindical para { $other }). Fábrica: { $prices }.
event-bought-factory = 🛒 { $name } compró { $goods } en la fábrica de { $other } por ${ $cost }. Puerto: { $prices }.
event-bought-harbor = ⚓ { $name } compró { $goods } en el puerto de { $other } por ${ $cost }.
event-repriced = 🏷️ { $name } cambió los precios de su { $district }: { $prices }.
event-sailed = 🚢 { $name } navegó { $to }.
event-loaded = 🏦 { $name } cargó { $goods } en el Banco.
event-bank-bid = 🏦 { $name } pujó { $bid } por el { $lot }.
event-bank-raise = 🏦 { $name } pujó { $bid } por el { $lot } y superó a { $other }.
event-restocked = 🏷️ { $name } volvió a poner a la venta { $goods }.
event-delivery = 🔨 La carga de { $name } salió a subasta: { $goods }.
event-bids = ✉️ Las pujas: { $bids }.
event-totals = ✉️ Tras el desempate: { $bids }.
event-runoff = ⚖️ { $names } empataron a ${ $amount } y pasan a la subasta de desempate.
event-accepted = 🏝️ { $other } se llevó { $goods } por ${ $amount }. Con la subvención, { $name } cobró ${ $total }.
event-bought-out = 🏝️ { $name } se quedó { $goods } y pagó ${ $amount } { $bank ->
        [1] al Banco
       *[other] al suministro
    }.
event-last-turn = 🏁 Se han agotado dos colores: este es el último turno.
event-finish = 🏁 La mesa acordó parar y puntuar.
replay-illegal = La jugada { $index } es ilegal ({ $name }: { $what }). { $reason }

waiting-turn = Es el turno de { $names }.
waiting-bid = { $count ->
        [one] Falta la puja
       *[other] Faltan las pujas
    } de { $names }.
waiting-runoff = { $count ->
        [one] Falta la puja
       *[other] Faltan las pujas
    } de desempate de { $names }.
waiting-verdict = Falta que { $names } acepte una puja o se quede la carga.
waiting-seize = Falta que { $names } elija qué contenedor { $bank ->
        [1] embarga el Banco
       *[other] se embarga
    }.
waiting-deposit = Falta que { $names } ingrese sus contenedores en el Banco.
waiting-restock = Falta que { $names } ponga precio a los contenedores que vuelven del Banco.

board-factory =
    🏭 Fábrica { $used }/{ $most }: { $goods }
    -# produce { $factories }
board-harbor = ⚓ Puerto { $used }/{ $most }: { $goods }
board-ship = 🚢 Barco { $used }/{ $most }, { $at }: { $goods }
board-away = 🔨 En una puja del Banco: { $goods }
board-holding = 🏦 Área de retención: { $goods }
board-island = 🏝️ Zona de puntuación: { $goods }
board-card = 🃏 Carta: { $card }
board-bank = **Banco Fuera de Costa**
board-cash-lot = Dinero, lote { $number }: { $content }
board-container-lot = Contenedores, lote { $number }: { $content }
board-lot-bid = { $line } · 🔨 { $name } va ganando con { $bid }
board-supply =
    {""}**Suministro**
    { $supply }
board-end = 🏁 Queda en el suministro: { $low }. { $count ->
        [0] La partida acaba al agotarse dos colores.
        [one] **{ $names } podría acabar la partida** al producir.
       *[other] **{ $names } podrían acabar la partida** al producir.
    }
board-buildings = -# Fábricas disponibles: { $factories }. Almacenes disponibles: { $warehouses }.

title-round = **{ $name }** · ronda { $round }
title-lobby = **{ $name }** · reuniendo jugadores
title-running = **{ $name }** · en pausa
title-finished = **{ $name }** · terminada
title-abandoned = **{ $name }** · cerrada sin puntuar
log-page = { $title } · página { $page } de { $pages }
replay-turn = **{ $name }** · { $turn ->
        [0] la preparación
       *[other] ronda { $round } · turno { $turn } de { $turns }
    }
button-round-before = « Ronda
button-round-after = Ronda »
button-auction-before = « Subasta
button-auction-after = Subasta »
button-result-short = Resultado
onlooker = No juegas en esta partida, pero puedes mirar.
export = La partida entera, con todos sus secretos. Se lee con `container-bot replay`.
not-over-yet = El registro y la repetición contienen secretos, así que llegan al acabar la partida. Aquí tienes el historial público.

hand-cash = 💵 Tienes **${ $cash }** · { $loans }
hand-card = 🃏 Tu carta: { $card }
hand-island = 🏝️ Tu zona de puntuación: { $goods }
hand-score = 🏆 Si la partida acabara ahora, puntuarías **{ $total }**: { $parts }
hand-sealed = ✉️ Tu puja secreta en esta ronda: ${ $amount }
cargo-worth = 🚢 { $name }: { $goods } (**{ $worth }** para ti)
score-parts = dinero { $cash } · isla { $island } (descarte: { $discarded }{ $set ->
        [1] ; cinco colores
       *[other] { "" }
    }) · sobrantes { $leftovers } · préstamos { $loans }
end-winners = 🏆 **¡{ $names } { $count ->
        [one] gana
       *[other] comparten la victoria
    } con { $total }!**
end-tie-break = El empate lo decide quién tiene más contenedores en su { $island ->
        [1] zona de puntuación
       *[other] fábrica
    }.
end-player =
    {""}**{ $name }: { $total }** · { $parts }
    -# Carta: { $card }
end-yours = Tu puntuación: { $total }.
end-explained = En la isla se descarta el color del que más se tiene. Los sobrantes valen $3 en el barco{ $bank ->
        [1] { " " }o en retención
       *[other] { "" }
    } y $2 en el puerto.
end-island = 🏝️ Zona de puntuación: **${ $value }**{ $set ->
        [1] , con los cinco colores
       *[other] { "" }
    }
end-color = { $color }: { $count } × ${ $each } = ${ $value }
end-discarded = { $color }: { $count }, descartado por ser el más numeroso
end-leftovers = 🚢 Sobrantes: **${ $value }** ({ $afloat } × $3 en el barco{ $bank ->
        [1] { " " }o en retención
       *[other] { "" }
    }, { $harbor } × $2 en el puerto)
end-money = 💵 Dinero: **{ $cash }** · préstamos: **{ $loans }**
end-total = **{ $name }: { $total }** · puesto { $place }
button-scores = Puntuaciones
button-chart = Gráfico
menu-score = La puntuación de otro jugador…
