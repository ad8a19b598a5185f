# A player's private panel.

button-panel = Mi panel
button-back = Volver
button-not-now = Ahora no
button-refresh = Actualizar
button-board = Tablero
button-hand = Mano
button-log = Historial
button-rules = Reglas
button-orders = Órdenes
button-undo = Deshacer
button-loan = Pedir préstamo de $10
button-repay = Devolver préstamo · $10
button-borrow-and = Préstamo de ${ $amount } · { $what }
button-go-ahead = Seguir adelante
button-confirm = Confirmar
button-confirm-end = Confirmar y terminar turno
button-all-cheaper = Todo −$1
button-all-dearer = Todo +$1
button-raise = Pujar $1 más
button-start-over = Empezar de nuevo
menu-choose = Elige…
menu-amount = Elige una cantidad…
menu-price = Cambia un precio de tu { $district }…

turn-recap = **Desde tu último turno**{ $skipped ->
        [0] { "" }
       *[other] { " " }({ $skipped } más en `/log`)
    }
turn-factory = 🏭 Fábrica: { $goods } · { $room ->
        [0] llena
       *[other] sitio para { $room }
    }
turn-harbor = ⚓ Puerto: { $goods } · { $room ->
        [0] lleno
       *[other] sitio para { $room }
    }
turn-ship = 🚢 Barco { $at }: { $goods ->
        [nada] vacío
       *[other] { $goods }
    }
turn-actions = **{ $count ->
        [0] No te quedan acciones.
        [one] Te queda 1 acción.
       *[other] Te quedan { $count } acciones.
    }**
turn-bid-cash = 🔨 Vas ganando el { $lot } con ${ $amount }, que ya has apartado.
turn-bid-containers = 🔨 Vas ganando el { $lot } con { $goods }. Lo pujado sigue ocupando sitio.
turn-holding = 🏦 Esperando a tu barco en el Banco: { $goods }
turn-first-hint = -# 💡 Los contenedores van de una fábrica al puerto de un rival, y de ahí en barco a la isla, donde puntúan. Un buen comienzo: Producir y Comprar en fábrica. Puedes deshacer.
loan-terms = -# 💳 Un préstamo te da $10. Cuesta $1 por turno hasta que lo devuelves, y $11 al final si no lo haces.
turn-auto-end = -# Tu turno terminará solo { $when }.
errand-build = 🏗️ Construir
errand-produce = 🏭 Producir
errand-buy-factory = 🛒 Comprar en fábrica
errand-buy-harbor = ⚓ Comprar en este puerto
errand-reprice = 🏷️ Cambiar precios
errand-sail = 🚢 Navegar
errand-sail-ocean = 🚢 Salir al océano
errand-load = 🏦 Cargar
errand-bank = 🏦 Llamar al Banco
label-cost = { $what } · ${ $cost }
label-from = { $what } · ${ $cost }+
label-factory = Fábrica de { $color }
label-warehouse = Almacén
label-district-factory = 🏭 Fábrica
label-district-harbor = ⚓ Puerto
label-bank = 🏦 Banco
label-island = 🏝️ Isla

ask-island = **¿Navegar a la isla?** Tus rivales pujarán por { $goods }. Podrás vender por el doble de la mejor puja, o pagarla y quedarte la carga, que supone { $worth } para tu puntuación. No se puede deshacer y termina tu turno{ $actions ->
        [0] { "" }
       *[other] { " " }con una acción sin usar
    }.
ask-free-move = **¿Terminar el turno?** Tu barco acaba de atracar y aún puede cargar sin gastar una acción.
ask-actions = **¿Terminar el turno?** Aún te { $count ->
        [one] queda una acción
       *[other] quedan { $count } acciones
    }.
ask-empty-lot = **¿Pujar por un lote vacío?** A un lote en subasta no se le añade nada, así que no ganarías nada.
ask-last-produce = **¿Acabar la partida?** Con esto se agota un segundo color del suministro. Terminas este turno y después se puntúa.

choose-build = **Construir.** Un almacén da sitio para 1 contenedor más en tu puerto. Una fábrica produce un color nuevo y da sitio para 2 más.
choose-produce = **Producir.** Solo { $count ->
        [one] cabe 1
       *[other] caben { $count }
    }. Elige qué produces.
choose-buy-factory = **Comprar en una fábrica,** para revender en tu puerto, que tiene sitio para { $room }. Elige el primer contenedor.
choose-buy-harbor =
    {""}**El puerto de { $name }** vende { $goods }.
    { $free ->
        [1] Acabas de atracar: comprar no gasta acción.
       *[other] Comprar gasta una acción.
    } Tu barco { $cargo ->
        [nada] va vacío
       *[other] lleva { $cargo }
    } y tiene sitio para { $room }.
choose-reprice = **Cambiar los precios** de un distrito.
choose-sail = **Navegar.** Al llegar puedes comprar o cargar sin gastar otra acción.
sail-harbor = ⚓ { $name } { $goods ->
        [nada] no vende nada
       *[other] vende { $goods }
    }
sail-bank = 🏦 En tu área de retención del Banco { $goods ->
        [nada] no hay nada
       *[other] tienes { $goods }
    }
sail-island = 🏝️ En la isla se subasta tu carga: { $goods } ({ $worth } para ti)
sail-no-island = -# 🏝️ Para ir a la isla hace falta carga.
choose-bank = **Llamar al Banco.** Puja dinero por contenedores, o contenedores por dinero. Ganas si nadie te ha superado al empezar tu próximo turno.

draft-produce = Ese $1 es el salario sindical, que cobra { $name }.
draft-buy-factory = { $room ->
        [0] Con eso se llena tu puerto.
       *[other] En tu puerto queda sitio para { $room } más.
    }
draft-load = En tu área de retención hay: { $goods }. Tu barco tiene sitio para { $room } y cargar no gasta acción.
draft-bid-cash = { $goods ->
        [nada] El lote está vacío.
       *[other] El lote contiene { $goods }, y tu barco tendría que ir al Banco a recogerlo.
    } Si te superan, recuperas el dinero.
draft-bid-containers = El lote contiene ${ $cash }. Solo cuenta cuántos contenedores pujas. Si te superan, los recuperas.
draft-restock = Han superado tu puja en el Banco. Puedes poner precios nuevos a estos contenedores.
draft-borrows = Cuesta ${ $cost } y tienes ${ $cash }, así que al confirmar pides prestados ${ $amount }.
draft-prices = Precios de tu { $district }:
draft-rivals = **{ $mine }** · rivales: { $rivals }
draft-no-rivals = **{ $mine }** · ningún rival lo vende

verdict = 🔨 La mejor puja por { $goods } es de **${ $amount }**, { $count ->
        [one] de
       *[other] con empate entre
    } { $names }.
verdict-accept = **Aceptar:** cobras ${ $income } (${ $amount } y otro tanto de subvención). Dinero ${ $cash }, puntuación { $score }.
verdict-buy-out = **Quedártela:** { $loans ->
        [0] pagas
       *[other] pides prestado, pagas
    } ${ $amount } al Banco y la carga es tuya ({ $worth }). Dinero ${ $cash }, puntuación { $score }.
verdict-no-buy-out = **Quedártela:** cuesta ${ $amount } y no los reúnes ni con préstamos.
button-accept = Vender a { $name } · +${ $income }
button-buy-out = Quedármela · −${ $amount }
seize = 🚨 { $name } aún debe ${ $unpaid } de intereses. Como juegas justo antes, eliges qué contenedor de su { $from } embarga el Banco.
menu-seize = Elige un contenedor…
deposit = 🏦 Has ganado el lote de dinero y pagas { $goods }. Van de uno en uno a los lotes de contenedores, en el orden que elijas:
deposit-lot = El lote { $number } { $had ->
        [nada] está vacío
       *[other] tiene { $had }
    } y { $gets ->
        [nada] no recibe nada
       *[other] recibe **{ $gets }**
    }
menu-deposit = Elige el contenedor { $place }, para el lote { $number }…

bid-cargo = 🔨 { $name } entrega **{ $goods }** · { $thread }
bid-worth = Para ti ahora vale **{ $worth }**{ $set ->
        [1] , con los cinco colores
       *[other] { "" }
    }. El color del que más tienes no puntúa, y sería el { $discarded }.
bid-how = Puja en secreto de $0 a ${ $most }: pulsa abajo, usa `/bid` o mándame el número por mensaje directo. Solo paga quien gana.
bid-how-runoff = ⚖️ **Desempate.** Tus ${ $first } se mantienen. Añade en secreto de $0 a ${ $most }: pulsa abajo o mándame `+2` o `+0` por mensaje directo.
bid-replace = -# Puedes cambiar tu puja hasta que llegue la última. Sin pujar todavía: { $waiting }.
sealed = ✅ Tu puja secreta en **{ $game }** es de **${ $amount }**.
sealed-with-extra = ✅ Tu puja secreta en **{ $game }** es de **${ $amount }**, y **+${ $extra }** si hay desempate.
sealed-runoff = ✅ En el desempate de **{ $game }** añades **+${ $extra }**: ${ $total } en total.
button-pass = Pasar ($0)
button-no-extra = No añadir nada
label-extra = +${ $extra } (${ $total } en total)
menu-bid = Pujar una cantidad…
form-title = Puja secreta por { $goods }
form-runoff-title = Subasta de desempate
form-amount = Tu puja (tienes ${ $cash })
form-worth = Para ti la carga vale ahora { $worth }
form-extra = Añade a tus ${ $first } (${ $most } como mucho)
form-tie = Extra si hay desempate
form-tie-hint = Déjalo vacío y te preguntaré entonces

advance-offer = **¿Pujas por adelantado?** Estos barcos pueden llegar a la isla antes de tu próximo turno. Si dejas ya una puja secreta, nadie tendrá que esperarte.
advance-more = Otra cantidad o más opciones…
advance-amount = ✅ Tu puja adelantada: ${ $amount }
advance-extra = +${ $extra } si hay desempate
advance-borrow = con préstamo si hace falta
advance-keep = aunque cambie tu zona de puntuación
advance-ask-extra = Pregúntame si hay desempate
advance-explained = -# La puja adelantada es secreta. Caduca si cambia la carga, te falta dinero o cambia tu zona de puntuación, y entonces te pregunto como siempre.
menu-advance = Puja adelantada por la carga de { $name }…
button-type-amount = Escribir una cantidad
button-borrow-order = Préstamo si hace falta: { $on ->
        [1] sí
       *[other] no
    }
button-keep-order = Mantener si cambia mi zona: { $on ->
        [1] sí
       *[other] no
    }
verdict-offer = -# Puedes dejar ya tu decisión, en secreto, para que nadie tenga que esperarla.
verdict-order = ✅ Tu decisión adelantada: { $rule }. Si hay empate, te pregunto.
verdict-order-prefer = ✅ Tu decisión adelantada: { $rule }. Si hay empate, prefieres a { $name }.
verdict-order-accept = Aceptar la mejor puja
verdict-order-limit = Quedármela hasta ${ $limit }; si no, aceptar
verdict-order-ask = Pregúntame cuando estén las pujas
menu-verdict = Decisión adelantada…
menu-prefer = Si hay empate, vender a…

orders-title = **Tus órdenes permanentes.** Nadie más las ve.
orders-restock = { $on ->
        [1] ✅ Si te superan en el Banco, tus contenedores vuelven a la venta a su precio anterior.
       *[other] ▫️ Si te superan en el Banco, te pregunto los precios de tus contenedores.
    }
orders-end-turn = { $on ->
        [1] ✅ Tu turno termina { $minutes } minutos después de su última acción.
       *[other] ▫️ Tu turno solo termina cuando tú lo terminas.
    }
orders-bid = { $terms } · por la carga de { $name }: { $goods }
orders-extra = ✅ Añades ${ $extra } si esta subasta llega al desempate.
orders-plan = ✅ Tu próximo turno: { $moves }
button-cancel-bid = Anular puja: { $name }
button-cancel-extra = Anular el extra
button-cancel-verdict = Anular la decisión
button-cancel-plan = Anular el plan
button-restock-order = { $on ->
        [1] Preguntarme los precios
       *[other] Reponer sin preguntarme
    }
button-end-turn-order = { $on ->
        [1] Termino yo mis turnos
       *[other] Fin de turno automático
    }
button-plan = Planificar turno
button-plan-done = Plan listo
title-planning =
    📝 **Planificando tu próximo turno** · { $title }
    -# Cada jugada se guarda al pulsar y se hace cuando llegue tu turno.
plan-open = -# Tu plan no termina el turno: te avisaré para que lo acabes.
plan-complete = Se jugará cuando llegue tu turno. Si para entonces ha cambiado algo de lo que depende, se descarta y te pregunto.
lapse-cargo = Tu puja adelantada por la carga de { $name } ha caducado porque la carga ha cambiado. Te preguntaré si la entrega.
lapse-island = Tu puja adelantada por la carga de { $name } ha caducado porque tu zona de puntuación ha cambiado. Te preguntaré si la entrega.
lapse-cash = Tu puja adelantada por la carga de { $name } ha caducado porque te falta dinero. Vuelve a pujar.
lapse-extra = Tu extra para el desempate ha caducado porque te falta dinero. Indícalo de nuevo.
lapse-verdict-cash = Tu decisión adelantada ha caducado porque te falta dinero para quedarte la carga. Decide ahora.
lapse-verdict-tie = Tu decisión adelantada no resuelve este empate. Decide ahora.
lapse-plan = Tu turno planificado se ha descartado porque ha cambiado algo de lo que dependía. Te toca jugarlo.

done-turn = ✅ Tu turno ha terminado.
done-undo = ↩️ Deshecho: { $what }.
done-secret-loan = 💳 Has pedido un préstamo de $10. Nadie lo verá hasta que se revelen las pujas.

dm-help = Aquí leo las pujas mientras se subasta una carga, y ahora no hay ninguna. `/game list` muestra tus partidas, `/turn` sirve para jugar y `/help` lo explica todo.
dm-not-a-bid = No se ha hecho ninguna puja. Manda solo la cantidad, como `7`, o `paso` para $0. En un desempate manda el extra, como `+2`.
dm-no-auction = Ahora no tienes ninguna ronda de pujas abierta, así que no se ha hecho ninguna puja. Si querías cambiar una, su ronda ya se cerró.
dm-which-auction = Aún no se ha hecho ninguna puja: estás en varias subastas. ¿Para cuál son los ${ $amount }?
dm-just-closed = Aún no se ha hecho ninguna puja: acaba de cerrarse una ronda en otra de tus partidas. ¿Son los ${ $amount } para esta?
dm-round-closed = Esa ronda ya se cerró, así que no se ha hecho ninguna puja. ¿Son los ${ $amount } para una que siga abierta?
dm-extra-or-total = Aún no se ha hecho ninguna puja: esto es un desempate. ¿Es ${ $amount } el extra o el total? Pulsa abajo o manda el extra con un más, como `+2` o `+0`.
dm-no-runoff = Aún no se ha hecho ninguna puja: el signo más es para un desempate y esta es la primera ronda. ¿Pujas ${ $amount }?
which-bid-round = { $number } · { $title }: { $name } entrega { $goods }
which-bid-amount = { $game }: pujar ${ $amount }
which-bid-extra = { $game }: +${ $extra }, total ${ $total }
