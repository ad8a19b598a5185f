# The chapters of strategy in /learn, and their summary in /rules. The figures are those of assets/learn.

choice-topic-strategy = Estrategia
rules-button-strategy = 🎓 Practicar estas ideas
rules-strategy =
    🏷️ **Pon precio** según lo que pidan los demás por ese color, no siempre el máximo ni el mínimo.
    🏗️ **Construye** pronto la segunda fábrica y el segundo almacén, y nada al final.
    🔨 **Puja** algo más que el rival más interesado, y menos de lo que te suma la carga.
    🗑️ **Elige tu descarte:** a veces compensa comprar un color barato para perderlo.
    🃏 **Deduce** las cartas por las pujas.
    💳 **Pide prestado** para un buen negocio, y devuélvelo cuando te sobre.
    🏁 **Acaba la partida** solo si vas ganando.

learn-button-strategy = Estrategia
learn-heading-strategy = ### Estrategia { $number }/{ $count } · { $title }
learn-pick-strategy = Estrategia { $number } · { $title }
learn-finished-strategy =
    {""}### Ahora, a jugar
    Antes de cada jugada, pregúntate cuánto te suma y cuánto le regala a un rival. Tienes estas ideas resumidas en `/rules`, en **{ choice-topic-strategy }**.

learn-chapter-pricing = Cuánto pedir
learn-chapter-building = Cuándo construir
learn-chapter-bidding = Cuánto pujar
learn-chapter-steering = Elegir el descarte
learn-chapter-reading = Deducir la carta de un rival
learn-chapter-borrowing = Cuándo pedir prestado
learn-chapter-timing = Cuándo acabar

learn-undercut-brief = Lo has puesto todo al máximo, $4. Nadie te compra, y con la fábrica llena no puedes producir. **Mira la competencia de cada color:** Boreal vende el verde a $3, y rojo solo vendes tú. Atlas tiene el puerto vacío y necesita surtirlo.
learn-undercut-task = Pulsa **{ action-reprice }** y pon en tu fábrica precios que vendan y dejen margen.
learn-undercut-wrong = El verde de tu fábrica tiene que bajar de los $3 de Boreal, y a $4 los rojos no han salido. A $1 regalas dinero: prueba con el verde a $2 y el rojo a $3.
learn-undercut-done = Atlas se lleva tu verde, el más barato, y vuelves a tener sitio para producir. El rojo no tiene competencia, así que no hace falta bajarlo tanto.

learn-early-brief = Es la ronda 2 y tienes $23. **Un edificio rinde un poco cada ronda,** así que nunca valdrá más que ahora. Con un segundo almacén ($4) compras dos contenedores de una vez. Con una segunda fábrica ($6) produces dos.
learn-early-task = Pulsa **{ action-build }** y elige cualquiera de los dos.
learn-early-done = Una acción te cundirá como dos el resto de la partida. No tardes en construir el otro edificio.
learn-late-brief = Mucho después tienes $34 y vuelve a apetecer construir. Pero mira el suministro: no hay verdes y queda un rojo, así que **la partida se acaba.** Los edificios no puntúan.
learn-late-task = Dedica tu última acción a algo que aún pueda rendir.
learn-late-wrong = Una fábrica te resta $9 y un almacén $6, y ya no da tiempo a recuperarlos. { $bank ->
        [1] El Banco paga por los contenedores que no has vendido.
       *[other] Tienes el barco parado en la isla.
    }
learn-late-done = No te ha costado nada, y aún puede darte algo. Al final de la partida el dinero son puntos: guárdalo.

learn-worth-brief = Una carga vale **lo que suma a tu puntuación,** no lo que pone en tu carta. Atlas entrega dos azules y un amarillo: $14 según la carta. Pero el azul es tu descarte, así que solo cuentan los **$10** del amarillo.
learn-worth-task = Crees que Boreal pujará $6. Llévate la carga y sal ganando.
learn-worth-wrong = { $high ->
        [1] Con ${ $amount } no ganas nada por una carga que vale $10, y Atlas cobra el doble. Hasta el precio justo beneficia solo a quien entrega.
       *[other] ${ $amount } no supera los $6 de Boreal. Quien siempre se queda corto nunca gana nada.
    }
learn-worth-done = Has pagado ${ $amount } por $10 de puntuación. Fiarte de los $14 de la carta te habría costado dinero.
learn-rival-brief = Lo que vale la carga es tu tope, pero **la puja la marca el rival más interesado.** En otra partida, Atlas entrega tres contenedores que te suman { $protect ->
        [1] $20
       *[other] $23
    }. Por los pagos, que son públicos, sabes que Boreal tiene $18, pero hasta ahora se han pagado $3 por contenedor.
learn-rival-task = Calcula por las últimas subastas cuánto pujará Boreal, y supéralo por poco.
learn-rival-wrong = { $high ->
        [1] ${ $amount } es mucho más que los $9 que vienen costando tres. Cada dólar de más te quita uno a ti y le da dos a Atlas.
       *[other] A $3 por contenedor, Boreal bien puede pujar $9, y los tiene. Con ${ $amount } arriesgas una gran carga por ahorrar muy poco.
    }
learn-rival-done = Boreal pujó $9, y te bastó con ${ $amount }. Piensa primero cuánto puede pagar un rival, y luego cuánto suele pagar.

learn-steer-brief = Supón que has juntado cuatro verdes. A $6 cada uno serían $24, pero son tu descarte. También tienes dos azules, y Atlas entrega otros dos, de solo $2 cada uno. **¿Y si descartaras el azul?**
learn-steer-task = Crees que Boreal pujará $7. Mira cuánto te suman los azules y puja.
learn-steer-wrong = { $high ->
        [1] Los azules te suman $20, sí, pero para superar $7 no hace falta llegar a ${ $amount }, y Atlas cobra el doble.
       *[other] ${ $amount } no supera los $7 de Boreal. Cuatro azules empatarían con tus verdes y caerían en su lugar, lo que te suma $20.
    }
learn-steer-done = El azul empata con el verde y cae el más barato. Pierdes $4 en azules y salvas $24 en verdes: $20 por ${ $amount }.

learn-read-brief = **Las pujas delatan las cartas.** En una partida nueva, Atlas ha pagado $13 por dos blancos: cada uno le vale más de $6. Aparte de la tuya, solo una carta da tanto por el blanco, y en ella **el amarillo vale $2.** Ahora Boreal entrega dos amarillos, que a ti te suman $20.
learn-read-task = ¿Cuánto valen dos amarillos para Atlas? Puja un poco más.
learn-read-wrong = { $high ->
        [1] En la carta de Atlas, dos amarillos son solo $4. Con ${ $amount } te peleas con un rival que no existe, y Boreal cobra el doble.
       *[other] Atlas podría pujar los $4 que valen dos amarillos en su carta, y con ${ $amount } no los superas.
    }
learn-read-done = Atlas pujó solo $3, y te llevas $20 por ${ $amount }. Como solo hay cinco cartas, una puja reveladora dice mucho de todos los colores.

learn-borrow-brief = **Un préstamo es una herramienta.** Boreal entrega un rojo y dos verdes, que te suman $16, y solo tienes $3. El préstamo cuesta $1 por turno: mucho menos que dejar pasar esta carga.
learn-borrow-task = Crees que Atlas pujará $6. Pulsa **{ button-more }** y consigue dinero para superarlo.
learn-borrow-wrong = { $high ->
        [1] Entre ${ $amount } y los intereses, de los $16 te queda poco o nada. Basta con un préstamo y algo más de $6.
       *[other] ${ $amount } no supera los $6 de Atlas: pierdes $16 de puntuación por ahorrarte $1 por turno.
    }
learn-borrow-done = Gracias al préstamo, con una puja de ${ $amount } te llevas $16 de puntuación. Eso paga varios turnos de intereses.
learn-idle-brief = **Un préstamo que no necesitas es un goteo.** Aquí tienes uno, y $45 en mano. Vaciar el puerto de cualquier rival te costaría $12 como mucho, así que lo prestado está ahí parado.
learn-idle-task = Corta el goteo antes de hacer tus acciones.
learn-idle-done = Te ahorras $1 cada turno y aún tienes $35. Si llega una gran carga puedes volver a pedirlo en el acto, incluso en plena subasta.

learn-ahead-brief = No hay verdes, y si produces el último rojo se acaba la partida. **Antes, echa cuentas.** Sumas $95. Por los pagos sabes que Atlas tiene $38, y su zona de puntuación no pasa de $50 con ninguna carta: $88 como mucho. Boreal va muy por detrás.
learn-ahead-task = Te queda una acción. ¿Sigues para entregar tu carga o acabas la partida?
learn-ahead-wrong = Si sigues, das a tus rivales más turnos para alcanzarte. Si produces, te quedas en $94 contra $88 como mucho: victoria segura.
learn-ahead-done = Ganas por $94 a $88. Tanto vale ganar por $6 como por $60.
learn-behind-brief = El tablero es casi el mismo, pero una mala puja te ha dejado en $77. Atlas tiene $44 en mano, y su zona de puntuación no baja de $38 con ninguna carta: **$82 o más.** Aún llevas tres contenedores a bordo.
learn-behind-task = Te queda una acción. ¿Sigues o acabas la partida?
learn-behind-wrong = Acabarías la partida con $76, y Atlas con $82 o más: derrota segura. Pon rumbo a la isla mientras haya tiempo.
learn-behind-done = Solo tú fabricas rojo, así que deja el último donde está. El próximo turno puedes entregar por el doble de la mejor puja, y entonces vuelves a echar cuentas.
