# /learn. The figures are those of assets/learn/game.json. Each step has a brief, a task and a line for when it is done,
# and one for a wrong move unless any move of its kind will do.

command-learn = Aprende las reglas de Container, y luego su estrategia, jugando capítulos cortos en privado
command-learn-edition = La edición que quieres aprender; por defecto, la última que elegiste
command-learn-domestic_sale = Si quieres aprender también la venta nacional
button-learn = 🎓 Aprender a jugar
learn-welcome =
    {""}## Aprende Container
    Las reglas son siete capítulos cortos, unos diez minutos. Juegas contra Atlas y Boreal con las pantallas de verdad, y nada puede salir mal. Déjalo cuando quieras: con `/learn` sigues donde estabas.
learn-welcome-back = Hola de nuevo. Lo dejaste aquí.
learn-game-name = Lección
learn-coached-name = Partida guiada de { $name }
learn-heading = ### { $number }/{ $count } · { $title }
learn-pick = { $number } · { $title }
learn-menu = Ir a un capítulo…
learn-button-try = Probar
learn-button-brief = Lección
learn-button-play = Jugar una partida guiada
learn-finished =
    {""}### Ya sabes lo necesario
    Juega contra dos ordenadores fáciles. **{ button-hint }** te propone jugadas, y te aviso antes de un error caro.
learn-wrong = ❌ { $why } No se ha jugado nada: prueba otra vez.
learn-instead = { $kind ->
        [BuildFactory] Una fábrica hará más contenedores después, pero ahora no mueve ninguno.
        [BuildWarehouse] Un almacén solo hace sitio en tu puerto.
        [Produce] Producir llena tu fábrica, y este paso pide otra cosa.
        [BuyFactory] Comprar en una fábrica surte tu puerto, para los barcos rivales. Nunca llena el tuyo.
        [BuyHarbor] Comprar en un puerto carga tu barco, y este paso pide otra cosa.
        [Reprice] Cambiar precios gasta una acción entera solo en eso.
        [Sail] Navegar mueve tu barco, y en este paso no hace falta.
        [SellDomestic] La venta nacional solo da $2, y en este paso no hace falta.
        [BidCash] Una puja en el Banco retiene tu dinero una ronda, y en este paso no hace falta.
        [BidContainers] Así ofreces tus contenedores al Banco a cambio de dinero, y este paso pide otra cosa.
        [TakeLoan] Un préstamo cuesta $1 por turno, y tienes dinero de sobra para este paso.
        [EndTurn] Si terminas el turno ahora, te saltas lo que enseña este paso.
       *[other] Es legal, pero este paso trata de otra cosa.
    }

learn-chapter-goal = El objetivo y la cadena
learn-chapter-prices = Producir y poner precio
learn-chapter-ships = Puertos y barcos
learn-chapter-auction = La subasta de entrega
learn-chapter-card = El descarte y los cinco colores
learn-chapter-money = { $bank ->
        [1] Los préstamos y el Banco
       *[other] Los préstamos
    }
learn-chapter-end = El final

learn-produce-brief =
    {""}**Gana quien acaba con más dinero.** Los contenedores viajan en un solo sentido, y en cada paso cobra alguien:
    {""}**fábrica → puerto → barco → isla**
    Nunca te compras a ti, así que vives de lo que te compran los demás. Todo empieza en tu fábrica.
learn-produce-task = Pulsa **{ action-produce }**.
learn-produce-done = Cada una de tus fábricas hace un contenedor, por $1 de salario en total. Ahí esperan, al precio que pongas, a que los compre un rival.
learn-stock-brief = Un turno son **dos acciones**, y te queda una. También tienes un **puerto**: una tienda que surtes en las fábricas rivales y donde te compran sus barcos.
learn-stock-task = Pulsa **{ action-buy-factory }** y elige el azul de la fábrica de Atlas.
learn-stock-wrong = En una partida de verdad quizá se vendería, pero aquí Boreal quiere el azul de Atlas y pagará $4.
learn-stock-done = Tu puerto puso el azul a la venta a $4 y el barco de Boreal lo compró: $2 de beneficio. Además, el puerto de Atlas compró en tu fábrica.

learn-build-brief = Dos rondas después. **Construye** para crecer: cada fábrica añade un color y sitio para dos contenedores, y cada almacén, sitio para uno en tu puerto.
learn-build-task = Pulsa **{ action-build }** y construye una fábrica de verde.
learn-build-wrong = En una partida de verdad vale cualquier color nuevo. Aquí elige el verde: Boreal también lo fabrica, y vas a hacerle la competencia.
learn-build-done = Desde ahora, al producir haces rojo y verde por el mismo $1.
learn-price-brief = Los precios los pones tú: de $1 a $4 en la fábrica y de $2 a $6 en el puerto. Quien vende no puede negarse, y quien compra va a lo más barato. Boreal pide **$3** por el verde.
learn-price-task = Pulsa **{ action-produce }** y después baja tu verde a **$2**.
learn-price-wrong = A $3 o más, a Atlas le da igual comprar el verde de Boreal, y a $1 regalas dinero.
learn-price-done = Atlas compró el tuyo, no el de Boreal. Un contenedor que se queda en la fábrica no vale nada.

learn-sail-brief = Tu **barco** lleva hasta cinco contenedores a la isla, que es donde de verdad puntúan. Los compra en los puertos **rivales**, nunca en el tuyo.
learn-sail-task = Pulsa **{ action-sail }** y ve al puerto que tiene algo a la venta.
learn-sail-wrong = Ahí no hay nada que cargar. El puerto de Atlas tiene dos contenedores.
learn-sail-done = Eso ha gastado una acción.
learn-load-brief = Al llegar puedes comprar una vez **sin gastar acción**. Un barco más lleno atrae pujas más altas con el mismo viaje.
learn-load-task = Pulsa **{ action-buy-factory }** y llévate los dos contenedores del ⚓ puerto de Atlas.
learn-load-wrong = El otro contenedor te costaría después otra acción. Llévate los dos a la vez.
learn-load-done = Dos contenedores a bordo por $6, y aún te queda una acción.
learn-ocean-brief = Todo viaje pasa **por el océano**: una acción para salir y otra para llegar a un puerto o a la isla.
learn-ocean-task = Pulsa **{ action-sail-ocean }**.
learn-ocean-done = La isla queda a una acción.
learn-end-brief = Este es el **tablero**, con una fila por jugador. Ya no te quedan acciones.
learn-end-task = Pulsa **{ do-end-turn }**.
learn-end-done = Ahora juegan los demás. En una partida de verdad te aviso cuando te toca, y **{ button-undo }** corrige un despiste hasta que terminas el turno.

learn-island-brief = En la isla se **subasta** toda tu carga: cada rival hace una puja secreta. Al llegar termina tu turno, así que haz antes lo demás.
learn-island-task = Pulsa **{ action-sail }** y lleva tu carga a la isla.
learn-island-wrong = Ahí podrías cargar más, pero esta carga ya está lista para venderse en la isla.
learn-island-done = Las pujas se revelan a la vez, y las que pierden no cuestan nada. Si las mejores empatan, esos jugadores pujan una vez más.
learn-verdict-brief = Ahora eliges. Si **vendes,** una subvención te duplica la mejor puja. Si **te la quedas,** pagas tú esa puja y la carga te puntúa al final.
learn-verdict-task = Compara las dos puntuaciones y elige la mejor.
learn-verdict-wrong = Pagarías $6 por una carga que te suma poco y renunciarías a $12. Quédatela solo si para ti vale más del triple de la puja.
learn-verdict-done = $12 por una carga que te costó $6. El dinero nuevo entra con las entregas.
learn-bid-brief = Más tarde Boreal entrega dos verdes y pujas tú. Lo que ganas va a tu **zona de puntuación** y puntúa al final según tu **carta secreta**: de $2 a $10 por color, distinto para cada jugador. En la tuya el verde vale $6, así que esta carga vale **$12** para ti.
learn-bid-task = Crees que Atlas pujará $6. Puja más que eso y menos de $12.
learn-bid-wrong = { $high ->
        [1] Con ${ $amount } no ganas nada por una carga que vale $12, y Boreal cobra el doble.
       *[other] ${ $amount } no supera los $6 de Atlas. Un empate iría a una subasta de desempate, donde cada cual añade un extra en secreto.
    }
learn-bid-done = Has pagado ${ $amount } por $12 de puntuación. No pujes más de lo necesario: Boreal cobra el doble.

learn-discard-brief = La trampa: al final, el color del que **más tienes se descarta** y no puntúa. Procura que sea uno barato. { $protect ->
        [1] En un empate cae el más barato, pero nunca el blanco, tu color de doble valor.
       *[other] En un empate cae el más barato, salvo que empate el blanco, tu color de doble valor: entonces cae el blanco.
    } Ahora solo pierdes dos azules. Atlas entrega dos amarillos, de $10 cada uno según tu carta, y ya tienes otros dos.
learn-discard-task = Mira qué le hace la carga a tu puntuación y puja en consecuencia.
learn-discard-wrong = Con cuatro amarillos, tu descarte sería el amarillo: pagarías ${ $amount } por perder $16. Pasa.
learn-discard-done = Habrías descartado los cuatro amarillos y perdido $16. Pasar es pujar $0, tan en secreto como cualquier puja.
learn-set-brief = Cada carta tiene un color de doble valor. Tu blanco vale $5, o **$10 si tienes los cinco colores**, contando el descartado. Solo te falta el rojo, y Boreal entrega dos.
learn-set-task = Crees que Atlas pujará $6. Gana la carga por menos de lo que te suma.
learn-set-wrong = { $high ->
        [1] La carga te suma $13, así que con ${ $amount } no ganas nada.
       *[other] ${ $amount } no supera los $6 de Atlas, y esta carga vale $13 para ti.
    }
learn-set-done = Dos rojos son $8, y los cinco colores suman $5 a tu blanco: $13 por ${ $amount }.

learn-sell-brief = Solo te quedan $3. Con la **venta nacional** puedes vender un contenedor de tu fábrica al suministro por $2. No gasta acción, y va antes de la primera.
learn-sell-task = Pulsa **{ action-sell }** y elige un contenedor.
learn-sell-done = Es dinero rápido, una vez por turno, y hace sitio en tu fábrica.
learn-loan-brief = Supón que tienes $3, poco para comprar o pujar. Un **préstamo** te da $10 en cualquier momento, incluso en una subasta, sin gastar acción. Puedes tener dos, y cada uno cuesta **$1 por turno**.
learn-loan-task = Pulsa **{ button-more }** y pide un préstamo.
learn-loan-done = Guarda dinero para los intereses. { $bank ->
        [1] Si no puedes pagarlos tienes que pedir el segundo préstamo, y después el Banco te embarga contenedores.
       *[other] Si no puedes pagarlos al empezar tu turno, pierdes contenedores o incluso un edificio.
    }
learn-bank-brief = El **Banco Fuera de Costa** subasta lotes a la vista: contenedores por tu dinero, o dinero por tus contenedores. Pujar gasta una acción, y ganas si nadie te supera antes de tu próximo turno.
learn-bank-task = Pulsa **{ action-bank }** y puja por el 📦 lote 1.
learn-bank-wrong = { $high ->
        [1] ${ $amount } es más que los $6 que te costaron dos contenedores en un puerto.
       *[other] Ese lote tiene menos. El lote de contenedores 1 tiene dos.
    }
learn-bank-done = Nadie te superó. Esperan en el Banco hasta que tu barco vaya a cargarlos.
learn-repay-brief = Unas entregas después te sobra dinero. Devolver un préstamo cuesta $10 y ninguna acción, en tu turno. El que llega sin devolver al final resta **$11**.
learn-repay-task = Pulsa **{ button-more }** y devuelve tu préstamo.
learn-repay-done = Se acabaron los intereses.

learn-last-brief = La partida acaba con el turno en que **se agotan dos colores** del suministro. Ya no hay verdes y queda un rojo. A quien va ganando le conviene terminar, y vas ganando tú.
learn-last-task = Pulsa **{ action-produce }** y confirma para hacer el último rojo.
learn-last-done = Has ganado. Se suma tu dinero, tu zona de puntuación, $3 por contenedor en tu barco y $2 por cada uno en tu puerto.

solo-started = Tu partida ha empezado en { $thread }, y allí te avisaré.
solo-started-dm = Tu partida ha empezado. Te enviaré un mensaje directo cada vez que te toque.
privacy-learning = Por dónde vas en `/learn`.
practice-about = **Container** es un juego de mesa de comercio para 3 a 5 personas. Fabricas contenedores, se los vendes a los demás, los llevas en barco a una isla y pujas por cargas enteras. Gana quien acaba con más dinero.
practice-learn = Aprende a jugar en diez minutos
