# The patterns in a person's mistakes. Each has a name and a piece of advice.

habit-in-game = 🎯 **{ $habit }**: ahí perdiste unos **${ $dollars }** { $count ->
        [one] en una sola decisión
       *[other] en { $count } decisiones
    }.
habit-across = 🎯 **Lo que más te ha costado en { $games ->
        [one] tu última partida analizada
       *[other] tus últimas { $games } partidas analizadas
    }**
habit-so-far = { $habit }: unos ${ $now } por partida.
habit-trend = { $habit }: unos ${ $now } por partida últimamente; antes, ${ $before }.
habit-button = 🎓 { $habit }

habit-stocking = Las existencias
habit-stocking-advice = Ten siempre algo a la venta en la fábrica y en el puerto, pero sin acumular lo que no sale.
habit-pricing = Los precios
habit-pricing-advice = Antes de poner precio a un color, mira lo que piden por él tus rivales.
habit-building = Los edificios
habit-building-advice = Construye pronto, cuando aún da tiempo a amortizarlo.
habit-shipping = El barco
habit-shipping-advice = No dejes el barco parado: llénalo y entrega la carga.
habit-bank = El Banco
habit-bank-advice = Compara lo que te da un lote con lo que sacarías por ese género en otro sitio.
habit-borrowing = Los préstamos
habit-borrowing-advice = Pide prestado para un buen negocio y devuélvelo en cuanto puedas.
habit-idling = Acciones perdidas
habit-idling-advice = Usa las dos acciones, y deja la entrega para la segunda.
habit-timing = El final
habit-timing-advice = Cierra la partida cuando vayas en cabeza, nunca cuando vayas por detrás.
habit-overbidding = Pujar de más
habit-overbidding-advice = Quédate bastante por debajo de lo que te suma la carga: quien entrega cobra el doble.
habit-underbidding = Pujar de menos
habit-underbidding-advice = La carga que dejas escapar barata la pierdes tú y la gana un rival.
habit-discard = El descarte
habit-discard-advice = Antes de pujar, mira cómo quedan con esa carga tu descarte y tus cinco colores.
habit-verdict = Vender o quedártela
habit-verdict-advice = Quédate una carga solo si te vale unas tres veces la puja.
habit-helping-rivals = Ayudar a los rivales
habit-helping-rivals-advice = Fíjate en quién gana con tu jugada, sobre todo si va en cabeza.
