# The coach's reasons. Each is a whole sentence that names its own move.

why-restocks = Si produces, pones a la venta { $count ->
        [one] un contenedor más
       *[other] { $count } contenedores más
    } por solo $1 de salario.
why-empty-factory = Tu fábrica no tiene nada que vender, y en los puertos rivales queda sitio para { $room }.
why-sole-maker = Ninguna fábrica rival tiene { $color } a la venta: nadie te haría competencia.
why-unsold = Si produces, acumulas más género cuando aún tienes { $count } sin vender.
why-idle-factories = Si produces ahora solo sacas { $count }, y tus fábricas dan para { $factories }.
why-empty-harbor = Tienes el puerto vacío, y hay { $ships ->
        [one] un barco rival que podría
       *[other] { $ships } barcos rivales que podrían
    } comprarte con una sola acción.
why-sole-merchant = Ningún puerto rival vende { $color }: solo lo tendrías tú.
why-resale = Si surtes tu puerto, compras por ${ $cost } lo que pondrás a la venta por ${ $asked }.
why-thin-resale = Comprar por ${ $cost } para revender por ${ $asked } apenas deja margen.
why-sells-at-home = La venta nacional te da $2 y libera un hueco sin gastar ninguna acción.
why-sells-cheap = La venta nacional te paga $2 por un contenedor que ofreces a ${ $price }.
why-spends = Si pagas ${ $cost }, llegas a la próxima subasta con solo ${ $left } en la mano.
why-pays-leader = Si le compras a { $rival }, le das ${ $cost } al rival que parece ir mejor.

why-undercuts = A ${ $price }, tu { $color } sale más barato que el de { $rival }, a ${ $theirs }, y debería venderse antes.
why-overpriced = A ${ $price }, tu { $color } sale más caro que el de { $rival }, a ${ $theirs }, y quizá no se venda.
why-asks-more = Si pides ${ $price } por el { $color } en vez de ${ $lower }, ganas más en cada venta.
why-asks-less = El { $color } debería venderse antes a ${ $price } que a ${ $higher }, y así te hace sitio.
why-only-reprices = Cambiar los precios gasta una acción y no te da nada nuevo que vender.

why-new-color = Nadie más fabrica { $color }, así que esa fábrica no tendría competencia.
why-more-output = Con otra fábrica produces hasta { $count } cada vez, por el mismo salario.
why-more-room = Con otro almacén te caben { $room } en el puerto, y las fábricas rivales tienen { $offered } a la venta.
why-builds-late = Un edificio de ${ $cost } ya casi no tiene tiempo de amortizarse: entre los dos colores más escasos solo { $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    }.
why-building-cost = El edificio cuesta ${ $cost } y al final no puntúa.

why-fuller-load = Si cargas, llevarás { $count } a bordo, y un barco más lleno rinde más con el mismo viaje.
why-twin = Repetir el { $color } mejora poco la carga: quien puja teme que acabe siendo su descarte.
why-goods-at-harbor = En el puerto de { $rival } puedes cargar { $count } por ${ $cost }, y comprar al llegar no gasta acción.
why-empty-quay = El puerto de { $rival } no tiene nada a la venta.
why-goods-at-bank = En el Banco te { $count ->
        [one] espera un contenedor
       *[other] esperan { $count } contenedores
    }, y cargar al llegar no gasta acción.
why-heads-for-island = Llevas { $count } a bordo, y desde el océano te basta una acción para entregar.
why-heads-for-harbors = Desde el océano llegas con una acción a los otros puertos, que tienen { $offered } a la venta.
why-leaves-goods = Si zarpas ya, pierdes la ocasión de comprar sin gastar una acción, y aquí podrías cargar { $count }.
why-delivers = Llevas { $count } a bordo: al precio de las últimas subastas, entregar te daría unos ${ $income } con la subvención.
why-first-delivery = Llevas { $count } a bordo: si entregas, cobras la mejor puja y otro tanto de subvención.
why-last-delivery = La partida puede acabar antes de tu próximo turno, y la carga que siga a bordo solo puntúa ${ $floor }.
why-small-load = Entregar solo { $count } gasta las mismas acciones que entregar un barco lleno.
why-delivers-early = Si empiezas por entregar, tu turno acaba con una acción sin usar.

why-cheap-lot = Si nadie te supera, en el Banco te llevas por ${ $cost } un lote de { $count }, que puntúa ${ $floor } aunque nunca lo entregues.
why-dear-lot = Pagar ${ $cost } al Banco por un lote de { $count } sale más caro que comprar en un puerto.
why-cash-lot = El Banco te paga ${ $cash } por { $count ->
        [one] un contenedor que aún no has vendido
       *[other] { $count } contenedores que aún no has vendido
    }, si ningún rival ofrece más.
why-gives-away = El lote del Banco solo te da ${ $cash } por un género que ofreces a ${ $asked }.
why-outbids = Si subes la puja, le quitas el lote del Banco a { $rival }.
why-hard-to-outbid = Es más difícil que te superen con ${ $amount } que con ${ $lower }, y volver a pujar te costaría otra acción.
why-saves-at-bank = Si nadie supera los ${ $amount }, no hacía falta pagarle ${ $higher } al Banco.

why-needs-loan = Para pagar ${ $cost } dependes de { $loans ->
        [one] un préstamo, que cuesta $1
       *[other] dos préstamos, que cuestan $2
    } por turno.
why-saves-interest = Si devuelves ya el préstamo, te ahorras $1 de intereses cada turno.
why-wastes-action = Si terminas ya el turno, desperdicias { $count ->
        [one] una acción
       *[other] { $count } acciones
    }.

why-ends-ahead = Si produces, la partida acaba y sumas { $score }: calculo que ganas.
why-ends-behind = Si produces, la partida acaba y sumas { $score }: calculo que te gana { $rival }.
why-hastens-end = Parece que vas en cabeza, y producir acerca el final: de { $color } solo { $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    }.

why-wins-more-often = Para ti la carga vale { $worth }. Con ${ $amount } te la llevas un { $chance } % de las veces; con ${ $lower }, solo un { $less } %.
why-gains = Si ganas, te llevas por ${ $amount } una carga que te vale { $worth }.
why-stays-out = Pasar no te cuesta nada: que esta carga la paguen los demás.
why-worth-more-later = Mientras tu descarte sea el { $color }, la carga solo te vale { $worth }; si otro color lo adelanta, llega a ${ $face }.
why-completes-set = Con esta carga reúnes los cinco colores, y por eso te vale { $worth }.
why-cheap-discard = Con esta carga pasas a descartar el { $color }, que te vale poco, y salvas un color mejor: te vale { $worth }.
why-spoils-discard = Si te llevas la carga descartarás el { $color }, y en tu puntuación se queda en { $net }.
why-denies = Si te llevas la carga, además se la quitas a { $rival }, que saldría ganando con ella.
why-denies-set = Si te llevas la carga, impides que { $rival } reúna los cinco colores.
why-overpays = Ganar con ${ $amount } es pagar de más por una carga que te vale { $worth }.
why-enough = Con ${ $amount } ya te llevas la carga cerca del { $chance } % de las veces: ${ $higher } sería demasiado.
why-thin-gain = La carga te vale { $worth }, y si la ganas con ${ $amount } te queda menos margen.
why-pays-deliverer = Quien entrega cobra el doble de la puja: si ganas con ${ $amount }, { $rival } se embolsa ${ $income }.
why-sale-pays = La subvención duplica los ${ $amount }: vender te deja +${ $income }, y quedarte la carga, { $kept }.
why-keeping-pays = Quedarte la carga te deja { $kept } aun pagando los ${ $amount }; venderla, solo +${ $income }.
why-feeds-leader = Si se la vendes a { $rival }, la carga va al rival que parece ir mejor.
why-hands-set = Si se la vendes a { $rival }, le completas los cinco colores.
why-sure-win = Así puedes cerrar la partida en este turno, y es casi imposible que las cartas rivales te quiten la victoria.
why-spares-penalty = Devolver el préstamo cuesta $10, y llegar al final con él, $11.
why-risks-default = Si no pides antes un préstamo, no podrás pagar los próximos intereses.
why-grows-later = Calculo que al final esta carga te valdrá más que ahora.
why-wider-view = El saldo que ves no cuenta lo que sacaría un rival con esta carga.
