# Statistics, the leaderboard, and taking a game out of the ratings.

command-stats-share = Mostrarlas a todo el canal
command-leaderboard-share = Mostrar el ranking a todo el canal
command-mod-void-name = El nombre o el #número de la partida, si no estás en su hilo

stats-tenths = { $whole },{ $tenth }
stats-rating = Puntos de ranking: **{ $now }** tras { $count } { $count ->
        [one] partida puntuable
       *[other] partidas puntuables
    }; máximo, { $best }
stats-size = Mesas de { $seats }: { $wins } { $wins ->
        [one] ganada
       *[other] ganadas
    } de { $games }, puesto medio { $place }
stats-earnings =
    {""}**Ingresos medios por partida**, sin restar gastos
    Ventas de fábrica { $factory } · ventas de puerto { $harbor } · entregas { $deliveries } · otros { $other } · zona de puntuación { $island }
stats-cargo = De media, cada contenedor de una subasta de entrega costó ${ $paid } y puntuó ${ $worth }.
leaderboard-rated = { $count } { $count ->
        [one] jugador en el ranking
       *[other] jugadores en el ranking
    }
ranking-row = {""}**{ $place }** · { $who } · **{ $points }** · { $wins } { $wins ->
        [one] ganada
       *[other] ganadas
    } de { $games }{ $dropped ->
        [1] { " " }· baja
       *[other] { "" }
    }
share-by = -# Compartido por { $name }.
share-done = ✅ Lo publico en este canal.
share-cannot = Aquí no puedo escribir, así que no puedo mostrarlo al canal. Prueba en otro.
button-share = Mostrar al canal
button-stats = Mis estadísticas
button-leaderboard = Ranking
share-too-fast = Has publicado mucho en poco tiempo, así que no lo he mostrado. Vuelve a intentarlo { $when }.
void-which = ¿Qué partida debe dejar de contar? Si no aparece aquí, usa `/mod void` con su nombre.
button-void = Anular una partida…
