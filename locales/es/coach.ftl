# /hint, the question before a blunder, and /review.

command-hint = Mira las mejores jugadas y su porqué, en una partida con entrenador
button-hint = 💡 Pista
hint-title = 💡 { $title }
hint-button-play = Jugar { $number }
hint-as-good = Casi igual de buena.
hint-worse = Pierdes unos ${ $dollars }.
hint-riskier = Tus opciones de ganar bajarían { $points ->
        [one] un punto
       *[other] unos { $points } puntos
    }.
hint-spent = Ya no te quedan acciones.
hint-close = Aquí hay poca diferencia entre unas jugadas y otras.
hint-cost = ⚖️ { $cost }
hint-status = 💵 Tienes **${ $cash }** · te doy un { $percent } % de opciones de ganar
hint-worth = La carga ({ $goods }) te suma **{ $worth }**.
hint-worth-set = Con la carga ({ $goods }) reúnes los cinco colores: te suma **{ $worth }**.
hint-worth-new-discard = Con la carga ({ $goods }) pasas a descartar el { $color }: según tu carta vale ${ $face }, pero te suma **{ $worth }**.
hint-worth-discarded = Según tu carta, la carga ({ $goods }) vale ${ $face }, pero de momento descartas el { $color } y te suma **{ $worth }**.
hint-bidder = { $name } tiene ${ $cash }{ $loans ->
        [0] {""}
       *[other] {" "}(${ $means } con préstamos)
    }. Calculo que la carga le vale ${ $worth }.
hint-bidder-read = { $name } tiene ${ $cash }{ $loans ->
        [0] {""}
       *[other] {" "}(${ $means } con préstamos)
    } y parece buscar el { $color }. Calculo que la carga le vale ${ $worth }.
hint-extra = Añadir ${ $extra }, hasta ${ $amount }
hint-no-odds = Casi nunca gana.
hint-odds = Gana cerca del { $chance } % de las veces y, tal como estás, el saldo sería de { $net }.

verdict-chosen = **Tu jugada: { $what }**
verdict-best = ✅ **No encuentro ninguna mejor.**
verdict-as-good = ✅ **Está a la par** con la que elegiría yo: { $best }.
verdict-better = **💡 Mejor: { $best }**
verdict-next = La siguiente: { $next }. { $standing } { $flaws }
hint-busy = Estoy analizando demasiadas posiciones a la vez. Pregúntame de nuevo en un momento.
hint-nothing = Ahora mismo no tienes nada que decidir, así que no hay pista.
hint-no-coach = Esta partida empezó sin entrenador, y una pista sería injusta para los demás. Abre una con `/game new coach:True`, o usa `/review` cuando termine esta.
hint-too-fast = Son muchas pistas seguidas. Pide otra en { $seconds } s.
hint-sure = 🤔 **¿Seguro?** { $what }
hint-sure-status = Aún no se ha jugado nada.
hint-button-better = Seguir el consejo
hint-button-anyway = Mantener la mía

why-pass-name = Pujar $0

command-review = Repasa una partida terminada: sus momentos clave y tus decisiones
button-review = 📈 Análisis
review-title = 📈 **{ $name }** · análisis
review-running = El análisis revela secretos, así que llega al terminar la partida.
review-unscored = Esta partida se cerró sin puntuar, así que no tiene análisis.
review-pending = Estoy repasando la partida; tardo medio minuto como mucho. El dinero y las subastas ya están listos.
review-steady = No he encontrado ninguna jugada que decidiera la partida por sí sola.
review-reveal = 🃏 Se descubrieron las cartas y se hizo el recuento.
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
review-risk = 🔻 **−{ $points } %** de opciones · ronda { $round }: { $what }
review-unlucky = 🎲 Mala suerte · ronda { $round }: { $what }
review-decisions-menu = Abre la que quieras…
review-more = Ver más…
review-best = ⭐ **+${ $dollars }** · ronda { $round }, tu mejor jugada: { $what }
review-method = -# Los dólares estiman tu ventaja final, con lo que podías saber entonces.
review-moment = **Ronda { $round }** · tenías ${ $cash }
review-played = **Tu jugada: { $what }**
review-then = **Lo que pasó después**
review-bid-outcome = La mejor puja rival fue de ${ $top }, así que con ${ $best } { $wins ->
        [1] te habrías llevado
       *[other] habrías perdido
    } la carga, que al final te valía { $worth }.
review-bid-tie = La mejor puja rival también fue de ${ $top }, así que habría habido desempate por la carga, que al final te valía { $worth }.
review-bid-lucky = Esta vez no te salió peor, pero fue cuestión de suerte: no podías conocer las otras pujas.
review-bid-costly = Esta vez el error te costó caro.
review-bid-unlucky = 🎲 Al final esa carga te valía { $worth }. Fue mala suerte: con lo que sabías, la puja era buena.
review-chance = En esa ronda tus opciones de ganar pasaron del { $from } % al { $to } %.
review-chance-lucky = Aun así, en esa ronda tus opciones subieron del { $from } % al { $to } %, pero no gracias a esta jugada.
review-in-the-game = En la partida elegiste esto: { $what }.
review-retry = 👉 Elige de nuevo y te digo qué tal. La partida no cambia.
review-game-name = { $name } lo intenta de nuevo
review-button-score = Puntuar
verdict-unexplained = 🤔 Prefiero esta otra, aunque la cosa está reñida y no tengo una razón clara: { $best }.
verdict-free = Eso no gasta acción, y no es lo que hay que decidir aquí. No se ha jugado nada.
