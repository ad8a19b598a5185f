# Lo que traerá una jugada, una puja o una orden.

default-ahead-no-loan = 🚨 No puedes pagar los próximos ${ $interest } de intereses y ya tienes los dos préstamos. Si no ingresas nada, caerás en impago.
default-above = 🚨 Si ganas con más de ${ $most }, no podrás pagar ${ $interest } de intereses.
default-if-won = 🚨 Si ganas con ${ $cost }, no podrás pagar los próximos ${ $interest } de intereses. Si no ingresas nada, caerás en impago.
default-if-paid = 🚨 Tras pagar ${ $cost } no podrás pagar los próximos ${ $interest } de intereses. Si no ingresas nada, caerás en impago.
default-cost-bank = El Banco te embarga un contenedor por cada $1 que no pagues, empezando por tu zona de puntuación.
default-suffered = 🚨 No has podido pagar los intereses y has perdido { $lost }.
default-lost-goods = { $goods } ({ $from })
default-lost-warehouse = un almacén
default-lost-factory = tu fábrica de { $color }
plan-after-default = 🚨 Tal como están las cosas, este turno empezará con un impago. Puede que pierdas contenedores distintos de los que supone el plan.
bid-borrow = Con préstamos, hasta ${ $most }: escribe la cantidad.
advance-no-loan = sin más préstamos que pedir
advance-won = 🔨 **Tu puja adelantada ha ganado.** Has pagado ${ $amount } y te llevas { $goods } a tu zona de puntuación.
orders-interest-no-loan = { $on ->
        [1] ▫️ Ya tienes los dos préstamos: no podré pedir otro para los intereses hasta que devuelvas uno.
       *[other] ▫️ Ya tienes los dos préstamos. Si no puedes pagar los intereses, caerás en impago.
    }
turn-free-move = **Aún puedes cargar sin gastar acción.**
ask-rest-free-move = **¿Jugar el resto?** Tu barco acaba de atracar y aún puede cargar sin gastar una acción. Con el resto del plan pierdes esa ocasión.
button-play-rest-anyway = Sí, jugar el resto
hand-sealed-extra = ✉️ Tu puja secreta en esta ronda: ${ $amount }, y +${ $extra } si hay desempate (${ $total } en total)
hand-runoff = ✉️ Tu puja en el desempate: ${ $total } en total (${ $first } y +${ $extra } en secreto)
hand-runoff-open = ✉️ Tus ${ $first } se mantienen en el desempate; falta que digas cuánto añades.
