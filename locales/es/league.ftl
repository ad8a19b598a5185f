# Leagues.

command-league = Organiza una liga de varias jornadas o apúntate a una
command-league-new = Abre la inscripción de una liga en este canal
command-league-new-name = Su nombre, de hasta 40 caracteres
command-league-new-rounds = Cuántas jornadas se juegan, de 1 a 10; por defecto, 3
command-league-new-seats = Jugadores por mesa, de 3 a 5; por defecto, 4
command-league-new-pace = El tiempo para cada turno o decisión; una liga necesita plazos
command-league-new-length = Cuántos contenedores hay en el suministro; por defecto, lo que use el servidor
command-league-new-edition = Con el Banco Fuera de Costa, o el juego clásico sin él
command-league-new-domestic_sale = La variante para principiantes: vender un contenedor por turno a $2
command-league-join = Apúntate a una liga
command-league-join-name = El nombre de la liga, si hay varias posibles
command-league-leave = Deja una liga: no jugarás más jornadas
command-league-leave-name = El nombre de la liga, si hay varias posibles
command-league-start = Cierra la inscripción; desde entonces las jornadas van solas
command-league-start-name = El nombre de la liga, si hay varias posibles
command-league-standings = Mira la clasificación de una liga y sus partidas
command-league-standings-name = El nombre de la liga, si hay varias posibles
command-league-end = Termina una liga ya, con la clasificación tal como está
command-league-end-name = El nombre de la liga, si hay varias posibles

league-about =
    {""}**Ligas**
    En una liga cada persona juega una partida por jornada; yo reparto las mesas y llevo los puntos. Se abre con `/league new` en un canal de un servidor.
league-list = {""}**Ligas**
league-list-more = Hay más. Para elegir otra, escribe su nombre en `name`.
league-which = Aún no he hecho nada. ¿A qué liga te refieres?
league-none = ⚠️ Aquí todavía no hay ninguna liga.
league-none-named = ⚠️ Aquí no conozco ninguna liga que se llame «{ $name }».
league-none-fits = ⚠️ { $verb ->
        [join] No puedes apuntarte a ninguna de estas: ya han empezado o ya estás en ellas.
        [leave] No juegas en ninguna de estas.
        [start] Ninguna de estas espera a que tú la empieces.
       *[end] No diriges ninguna de estas.
    }
league-gone = Esa liga ya no está. `/league standings` muestra las que hay.

league-draft =
    {""}**Una liga nueva en este canal**
    Pulsa un ajuste para cambiarlo y luego ponle nombre a la liga.
league-draft-unplayable = ⚠️ Esa edición no tiene partidas de esa duración. Cambia una de las dos cosas.
league-rounds = { $rounds } { $rounds ->
        [one] jornada
       *[other] jornadas
    }
league-sale = { $sale ->
        [on] Con venta nacional
       *[off] Sin venta nacional
    }
league-form-name = Nombre
league-form-hint = Liga de primavera
league-not-in-thread = Una liga va en un canal de texto y no en un hilo: cada partida tendrá allí el suyo.
league-cannot-post = Una liga necesita un hilo por partida, y aquí no tengo { $needs }. Pídeselo a un moderador o prueba en otro canal.
league-needs-deadlines = Una liga necesita plazos, para que una ausencia no detenga a todos. Elige otro ritmo en `pace`; el más lento da 72 horas por jugada.
league-bad-name = Ponle a la liga un nombre de entre 1 y { $most } { $most ->
        [one] carácter
       *[other] caracteres
    }.
league-bad-rounds = Una liga tiene de 1 a { $most } { $most ->
        [one] jornada
       *[other] jornadas
    }.
league-name-taken = Ya hay una liga que se llama **{ $name }**, en { $channel }. Elige otro nombre.
league-too-many-own = Ya organizas { $limit } { $limit ->
        [one] liga
       *[other] ligas
    } en este servidor, que es el máximo. Antes tiene que acabar alguna; puedes usar `/league end`.
league-too-many = Este servidor tiene { $limit } { $limit ->
        [one] liga
       *[other] ligas
    } en marcha, que es el máximo. Antes tiene que acabar alguna.
league-created = ✅ Ya está abierta la inscripción de **{ $name }**. Tú la organizas; pulsa Unirme si también quieres jugar. Cuando esté todo el mundo, empiézala con `/league start`.

league-post = 🏆 { $open ->
        [1] Apúntate a **{ $name }**, una liga de Container.
       *[other] La inscripción de **{ $name }** está cerrada.
    }
league-format = { $rounds } { $rounds ->
        [one] jornada
       *[other] jornadas
    }, en mesas de { $seats } o lo más parecido posible.
league-entrants = { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }: { $names }
league-more = { $more } más
league-a-moderator = un moderador
league-needs = { $missing ->
        [0] Empezará cuando lo decida { $organiser }.
        [one] Falta 1 jugador para que { $organiser } pueda empezarla.
       *[other] Faltan { $missing } jugadores para que { $organiser } pueda empezarla.
    }
league-expires = -# La inscripción se cierra tras { $days } { $days ->
        [one] día
       *[other] días
    } sin que se apunte nadie.
league-expired = 🏳️ La inscripción de **{ $name }** se ha cerrado por falta de actividad. Con `/league new` se abre otra.
league-called-off = 🏳️ { $by } ha cancelado **{ $name }**.

league-joined = ✅ Ya estás en **{ $name }**. Te avisaré cuando se abra tu primera partida en { $channel }.
league-left = ✅ Has salido de **{ $name }**.
league-dropped = ✅ No jugarás más jornadas de **{ $name }**, y conservas tus puntos. Si tienes una partida en curso, sigue contando: termínala o usa `/game resign`.
league-started = ✅ **{ $name }** ha empezado. Sus mesas se abren una a una en { $channel }, y no tienes que hacer nada más.
league-cancelled = ✅ Has cancelado **{ $name }**.
league-ended = ✅ Has terminado **{ $name }**. Las partidas en curso siguen, pero ya no cuentan para la liga.
league-join-there = Para apuntarte a **{ $name }** tienes que poder ver { $channel }, donde se juega. Apúntate desde allí.
league-is-over = {""}**{ $name }** ya ha terminado. `/league standings` muestra la clasificación final.
league-already-in = Ya estás en **{ $name }**.
league-has-begun = {""}**{ $name }** ya ha empezado y la inscripción está cerrada. `/league standings` muestra cómo va.
league-not-in = No juegas en **{ $name }**.
league-full = {""}**{ $name }** tiene { $limit } { $limit ->
        [one] jugador
       *[other] jugadores
    }, que es el máximo.
league-too-few = Una liga necesita al menos { $least } { $least ->
        [one] jugador
       *[other] jugadores
    }, y **{ $name }** tiene { $count }. Los demás pueden apuntarse con `/league join`.
league-confirm-leave = ¿Quieres dejar **{ $name }**? Conservas tus puntos, pero no jugarás más jornadas ni podrás volver.
league-confirm-call-off = ¿Quieres cancelar **{ $name }**? Se borra la inscripción.
league-confirm-end = ¿Quieres terminar **{ $name }** ya? La clasificación pasa a ser definitiva, y las partidas en curso no cuentan.

league-progress = { $stage ->
        [signup] inscripción abierta
        [running] jornada { $round } de { $rounds }
       *[ended] clasificación final
    }
league-game-name = { $league } · jornada { $round }, mesa { $number }
league-name-neutral = Liga
league-round-begins = 🏆 Empieza la jornada { $round } de { $rounds } de **{ $name }**, con { $tables } { $tables ->
        [one] mesa
       *[other] mesas
    }. Avisaré a cada jugador en la suya.
league-games-running = Jornada { $round }, en juego: { $games }
league-games-over = Terminadas en la jornada { $round }: { $games }
league-games-opening = { $count ->
        [one] Queda { $count } mesa
       *[other] Quedan { $count } mesas
    } por abrir.
league-your-game = 👉 Tu partida: { $thread }
league-scoring = -# El primer puesto da { $most }, el último nada y los demás, la parte proporcional. Desempatan las victorias y después la ventaja total sobre la media de cada mesa.
league-champion = 🏆 { $count ->
        [0] {""}**{ $name }** ha terminado sin campeón.
        [one] ¡{ $who } gana **{ $name }**!
       *[other] ¡{ $who } comparten el título de **{ $name }**!
    }
league-ended-by = { $by } ha terminado la liga antes de tiempo. Las partidas en curso no cuentan.
league-too-few-left = No quedan jugadores suficientes para otra jornada.
league-out = 🏆 Al dejar tu asiento quedas en último lugar en esta jornada de **{ $name }** y no jugarás las siguientes. Conservas los puntos anteriores.
league-blocked = ⚠️ No puedo abrir las mesas de **{ $name }** en { $channel }. Necesito ver el canal, escribir en él y crear hilos públicos; `/server check` encuentra lo que falla. Lo seguiré intentando, al menos cada 10 minutos. Con `/league move` en otro canal, la liga se traslada allí.

button-leagues = Ligas
button-league-new = Nueva liga
button-league-name = Ponerle nombre y abrirla
button-league-call-off = Cancelarla
button-league-leave = Dejar la liga
button-league-end = Terminar la liga
button-standings = Clasificación
league-privacy = Tu participación en { $count } { $count ->
        [one] liga
       *[other] ligas
    }: si organizas o juegas, tus mesas y tus puntos.
