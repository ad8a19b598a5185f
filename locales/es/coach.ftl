# /hint, the question before a blunder, and /review.

command-hint = Mira las mejores jugadas y su porqué, en una partida con entrenador
button-hint = 💡 Pista
hint-title = 💡 { $title }
hint-button-play = Jugar { $number }
hint-verdict = { $number ->
        [1] Mi elección. Te doy un { $percent } % de opciones de ganar.
       *[other] { $behind ->
            [0] Casi igual de buena.
           *[other] Unos ${ $behind } peor.
        }
    }
hint-cash = 💵 Tienes **${ $cash }**
hint-busy = Estoy analizando demasiadas posiciones a la vez. Pregúntame de nuevo en un momento.
hint-nothing = Ahora mismo no tienes nada que decidir, así que no hay pista.
hint-no-coach = Esta partida empezó sin entrenador, y una pista sería injusta para los demás. Abre una con `/game new coach:True`, o usa `/review` cuando termine esta.
hint-too-fast = Son muchas pistas seguidas. Pide otra en { $seconds } s.
hint-sure = 🤔 **¿Seguro?** { $what }
hint-sure-cost =
    Calculo que acabas unos **${ $cost }** peor que con esto:
    {""}**💡 { $what }**
    { $why }
hint-sure-status = Aún no se ha jugado nada.
hint-button-better = Seguir el consejo
hint-button-anyway = Mantener la mía

why-pass-name = Pujar $0
why-factory = Por ${ $cost }, haces un contenedor más cada vez que produces: hasta { $makes }.
why-makers = { $count ->
        [0] Nadie más fabrica { $color }
        [one] { $names } también fabrica { $color }
       *[other] { $names } también fabrican { $color }
    }, y el suministro tiene { $left }.
why-warehouse = Por ${ $cost }, en tu puerto cabe un contenedor más: { $room } en total. Las fábricas rivales tienen { $offered } a la venta.
why-ends = Esto termina la partida, con tu puntuación en { $score }.
why-produce = Por ${ $cost } tienes { $count } a la venta, a ${ $total } en total. Los puertos rivales tienen sitio para { $room }.
why-resale = Pagas ${ $cost }, y lo que tu puerto tiene a la venta pasa de ${ $had } a ${ $total }.
why-reprice = Pides ${ $total } en total, y antes pedías ${ $had }.
why-alone = Ningún rival te hace competencia en { $goods }.
why-against = Tu { $color } a ${ $mine } { $order ->
        [0] mejora
        [1] iguala
       *[other] es más caro que
    } el de { $name }, a ${ $theirs }.
why-buy-harbor = Por ${ $cost }{ $free ->
        [1] {" "}y sin gastar acción
       *[other] {""}
    }, tu barco lleva { $count }.
why-load = Sin coste, tu barco lleva { $count }.
why-sell = No gasta acción, y tu dinero sube a ${ $cash }. Pedías ${ $price } por él.
why-harbor = { $name } vende { $goods }. Comprar al llegar no gasta acción, y tu barco tiene sitio para { $room }.
why-bank = En tu área de retención hay { $goods }, y cargar al llegar no gasta acción.
why-island = Saca a subasta { $count ->
        [one] tu contenedor
       *[other] tus { $count } contenedores
    } y termina tu turno.
why-ocean = { $count ->
        [0] Tu barco va vacío. Desde el océano llegas con una acción a los otros puertos, que tienen { $offered } a la venta.
       *[other] Llevas { $count } a bordo. Desde el océano llegas con una acción a la isla o a los otros puertos, que tienen { $offered } a la venta.
    }
why-first-cargo = Una subvención duplica la mejor puja. Si te quedas la carga, son { $worth } para tu puntuación.
why-rate = En las últimas subastas se pagaron ${ $paid } por { $count }: a ese precio, la entrega te da ${ $income }.
why-bid-cash = Si nadie te supera, con ${ $amount } compras { $goods }: ${ $least } de puntuación aunque no llegues a entregar.
why-bid-containers = Si nadie te supera, cobras ${ $cash } por contenedores que ofrecías a ${ $asked }.
why-full-set = Con { $goods } completas los cinco colores: { $worth }.
why-new-discard = Con { $goods }, tu descarte pasa a ser { $color }: { $worth }.
why-discarded = Según tu carta esta carga vale ${ $face }, pero por ahora tu descarte es { $color }: { $worth }.
why-adds = Para tu puntuación, { $goods } supone { $worth }.
why-bid = { $amount ->
        [0] Conservas tus ${ $cash }.
       *[other] Si ganas con ${ $amount } se queda en { $net }, y { $name } cobra ${ $income }.
    }
why-accept = La subvención duplica los ${ $amount }: { $income }. Quedarte la carga sería { $kept } tal como estás.
why-buy-out = Tras pagar ${ $amount } se queda en { $kept }, y vender sería { $income }.
why-seize = { $name } pierde { $goods } de su { $there }.
why-deposit = Entran en los lotes en este orden: { $order }.
why-loan = Tienes ${ $cash }. Te da $10 y cuesta $1 por turno.
why-repay = Te ahorras $1 por turno y los ${ $penalty } del final. Te quedan ${ $cash }.
why-end = Conservas ${ $cash }{ $actions ->
        [0] {""}
        [one] {" "}y dejas una acción sin usar
       *[other] {" "}y dejas { $actions } acciones sin usar
    }.
why-interest = Tu próximo turno empieza con ${ $amount } de intereses.

command-review = Repasa una partida terminada: sus momentos clave y tus decisiones
button-review = 📈 Análisis
review-title = 📈 **{ $name }** · análisis
review-running = El análisis revela secretos, así que llega al terminar la partida.
review-unscored = Esta partida se cerró sin puntuar, así que no tiene análisis.
review-pending = Estoy repasando la partida. Tardo medio minuto, y publicaré el análisis donde se jugó. El dinero y las subastas ya están listos.
review-no-estimates = Esta partida es demasiado larga para que juzgue sus jugadas. El dinero y las subastas están completos.
review-steady = Ningún turno movió 10 puntos las opciones de ganar de nadie.
review-turning-point = **{ $number }** · Ronda { $round }: las opciones de { $name } pasaron del { $from } % al **{ $to } %**.
review-button-refresh = ¿Está listo?
review-button-mine = Mis decisiones
review-button-money = Dinero
review-button-auctions = Subastas
review-button-see = Ver { $number }
review-button-retry = Probar otra vez
review-button-play-on = Seguir desde aquí

review-money = **{ $name }** empezó con ${ $start }.
review-money-in = **Ingresos: ${ $total }**
review-money-out = **Gastos: ${ $total }**
review-money-end =
    🏆 **{ $total }** al final
    -# { $parts }
review-flow-factory = ventas de la fábrica
review-flow-harbor = ventas del puerto
review-flow-deliveries = entregas, con la subvención
review-flow-wages-in = salarios cobrados
review-flow-cash-lots = lotes de dinero del Banco
review-flow-domestic-sales = ventas nacionales
review-flow-loans = préstamos
review-flow-buildings = edificios
review-flow-wages-out = salarios pagados
review-flow-stock = género para el puerto
review-flow-cargo = carga para el barco
review-flow-bids = pujas ganadas
review-flow-buy-outs = cargas que se quedó
review-flow-container-lots = lotes de contenedores del Banco
review-flow-interest = intereses
review-flow-repaid = préstamos devueltos

review-no-auctions = En esta partida no se entregó ninguna carga.
review-auction = **Subasta { $number } de { $count }**, ronda { $round }: { $name } entregó { $goods }.
review-auction-bidder = { $name } pujó **${ $bid }** · le valía **{ $worth }**
review-auction-deliverer = { $name } entregó · le valía **{ $worth }**
review-auction-note = -# Lo que valía es la zona de puntuación final de cada cual con la carga, menos la misma sin ella.
review-auction-sold = { $buyer } pagó ${ $price }: **{ $net }** al final. { $name } cobró **{ $income }**.
review-auction-kept = { $name } se la quedó por ${ $price }: **{ $net }** al final, y vender era { $income }.
review-auction-pick = { $number } · { $goods } { $name }, ${ $price } ({ $net })
review-auction-menu = Ir a una subasta…

review-mine = { $count ->
        [0] No tomaste ninguna decisión que pueda juzgar.
        [one] Tomaste 1 decisión.
       *[other] Tomaste { $count } decisiones.
    } { $mistakes ->
        [0] No veo ningún error claro.
        [one] Veo 1 error claro.
       *[other] Veo { $mistakes } errores claros.
    }
review-mistake = 🔻 **−${ $dollars }** · ronda { $round }: { $what }
review-best = ⭐ **+${ $dollars }** · ronda { $round }, tu mejor jugada: { $what }
review-method = -# Los dólares son una estimación de tu ventaja final, según lo que podías saber entonces. Una diferencia dentro del margen de error no cuenta como fallo.
review-moment = **Ronda { $round }** · tenías ${ $cash }
review-played =
    {""}**Tu jugada: { $what }**
    { $why }
review-better =
    {""}**Unos ${ $dollars } mejor: { $what }**
    { $why }
review-well-played = ⭐ { $dollars ->
        [0] No encuentro nada claramente mejor.
       *[other] Fue unos **${ $dollars }** mejor que una jugada corriente.
    }
review-retry = 👉 Elige de nuevo y lo puntúo. La partida no cambia.
review-chosen =
    {""}**{ $what }**
    { $why }
review-score = { $dollars ->
        [0] ✅ **No encuentro nada mejor.**
       *[other] 🔻 **Unos ${ $dollars } por debajo** de la mejor: { $best }.
    }
review-score-before = { $dollars ->
        [0] Con tu jugada de la partida no perdiste nada.
       *[other] Tu jugada de la partida quedó unos ${ $dollars } por debajo.
    }
review-game-name = { $name } lo intenta de nuevo
review-button-score = Puntuar
why-net-later = { $net } ahora, o { $later } si acabas descartando otros
