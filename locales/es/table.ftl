# Lobbies, prompts, votes, and a person's games and settings.

game-name = Partida de { $host }{ $number ->
        [1] { "" }
       *[other] { " " }{ $number }
    }
lobby-opened = 🚢 { $host } ha abierto una partida de Container.
lobby-rematch = 🔁 { $host } pide la revancha. { $others }, ¿hay partida?
lobby-invitation = 🚢 { $host } busca jugadores para una partida de Container: **{ $name }**, en { $thread }.
lobby-host = organiza
lobby-needs = { $missing ->
        [one] Falta un jugador
       *[other] Faltan { $missing } jugadores
    }. Un ordenador puede ocupar un asiento.
lobby-ready = { $host } ya puede empezar la partida{ $free ->
        [0] { "" }
       *[other] , o esperar a { $free } más como mucho
    }.
lobby-expires = -# La sala se cierra tras { $days } días sin actividad.
lobby-computers = Jugadores de ordenador…
lobby-add-easy = Añadir un ordenador fácil
lobby-add-normal = Añadir un ordenador normal
lobby-add-hard = Añadir un ordenador difícil
lobby-remove = Quitar el último ordenador
setting-short = Partida corta
setting-standard = Partida normal
setting-extended = Partida larga
setting-secret = dinero secreto
setting-open = dinero a la vista
setting-protect = el color de doble valor se salva en un empate
setting-force = el color de doble valor se descarta en un empate
setting-live = en directo: 10 minutos por jugada
setting-daily = diaria: 24 horas por jugada
setting-relaxed = tranquila: 72 horas por jugada
setting-no-pace = sin plazos
setting-strict = estricta: al vencer el plazo juega un suplente
button-join = Unirme
button-leave = Salir
button-start = Empezar
button-computer = Añadir ordenador

game-begins =
    🚢 **{ $name }: ¡empezamos!** Asientos: { $seats }.
    -# Cada cual tiene $20 y una carta de puntuación final secreta: mira tus mensajes directos o pulsa Mano.
prompt-turn = ▶️ { $who }, es tu turno{ $actions ->
        [0] { " " }y no te quedan acciones: termínalo
        [1] { " " }y te queda 1 acción
       *[other] { "" }
    }.
prompt-bid = ▶️ { $who }, toca hacer una puja secreta por la carga de { $name }: { $goods }. Vale el botón Pujar o responder a mi mensaje directo.
prompt-runoff = ▶️ { $who }, toca añadir en secreto un extra, o $0, a la puja por la carga de { $name }: { $goods }.
prompt-verdict = ▶️ { $who }, acepta los ${ $amount } o quédate tu carga.
prompt-seize = ▶️ { $who }, elige qué contenedor de { $name } embarga el Banco.
prompt-deposit = ▶️ { $who }, has ganado un lote de dinero. Elige en qué orden entran tus contenedores en el Banco.
prompt-restock = ▶️ { $who }, han superado tu puja en el Banco. Pon precio a los contenedores que recuperas.
deadline = -# Plazo: { $when }
button-turn = Jugar turno
button-bid = Pujar
button-runoff = Subir mi puja
button-verdict = Decidir
button-seize = Elegir contenedor
button-deposit = Elegir el orden
button-restock = Poner precios
button-move-on = Seguir sin esperar
button-rematch = Revancha
button-replay = Repetición
button-export = Exportar
button-result = Puntuación final
button-volunteer = Ocupar el asiento
button-yes = Sí
button-no = No
reminder =
    🔔 La mesa está esperando.
    { $prompt }
reminder-overdue =
    ⏰ El plazo ha vencido. Cualquier otro jugador puede seguir sin esperar, y un suplente jugará por esta vez.
    { $prompt }
reminder-dm = 🔔 La mesa espera tu puja.
card-dm =
    🃏 Tu carta de puntuación final, que es secreta: { $card }
    Es lo que vale al final cada contenedor de tu zona de puntuación, pero el color del que más tengas se descarta. Tienes ${ $cash }. Con `/hand` lo ves todo cuando quieras.
card-seen = ⚠️ Quien ocupó antes este asiento ya ha visto su carta.
home-lost = ⚠️ { $title }: ya no puedo escribir en { $thread }. No se ha perdido nada y los plazos están parados. Usa `/game move` en un canal donde pueda escribir. Mientras tanto puedes jugar aquí.

note-joined = { $name } se ha unido.
note-left = { $name } ha salido.
note-new-host = Ahora organiza { $name }.
note-bid-in = ✉️ { $name } ya ha pujado. { $waiting }
note-took-back = ↩️ { $name } ha deshecho su última jugada.
note-resigned = 👋 { $name } se ha retirado. { $computer } juega en su asiento, salvo que lo ocupe un voluntario.
note-replaced = 👋 La mesa ha sustituido a { $name }. { $computer } juega en su asiento, salvo que lo ocupe un voluntario.
note-volunteered = 🙋 { $name } ocupa ahora el asiento { $seat }.
motion-pause = pausar la partida
motion-resume = reanudar la partida
motion-abandon = abandonar la partida sin puntuar
motion-finish = parar y puntuar
motion-replace = sustituir a { $name }
note-vote = 🗳️ Votación para **{ $motion }**: { $yes } de { $needed } votos necesarios ({ $names }).
note-vote-ask = { $who }, ¿sí o no?
note-vote-failed = 🗳️ La votación para { $motion } no ha salido adelante.
note-paused = ⏸️ La partida está en pausa. Se reanuda con `/game vote to:resume`.
note-paused-absence = ⏸️ Parece que no hay nadie, así que la partida queda en pausa. Cualquier jugador puede reanudarla con `/game vote to:resume`.
note-resumed = ▶️ La partida continúa.
note-finishing = 🗳️ Votación aprobada. La partida se puntúa antes de la primera acción de otro turno.
note-moved = 📦 **{ $name }** se juega aquí a partir de ahora.
note-abandoned = 🏳️ La mesa ha abandonado **{ $name }**.
note-ended-by-moderator = 🏳️ Un moderador ha cerrado **{ $name }**.
note-expired = 🏳️ La sala de **{ $name }** se ha cerrado por inactividad. Con `/game new` abres otra.
note-deserted = 🏳️ No queda nadie en **{ $name }**, así que se ha cerrado.

done-new = ✅ **{ $name }** está abierta en { $thread } y la organizas tú.
done-joined = ✅ Tienes asiento en **{ $name }**. Se juega en { $thread }.
done-left = ✅ Has dejado **{ $name }**.
done-started = ✅ La partida ha empezado en { $thread }.
done-computer = ✅ Un ordenador tiene asiento en **{ $name }**.
done-computer-removed = ✅ Un ordenador ha dejado **{ $name }**.
done-moved-on = ✅ **{ $name }** sigue adelante.
done-ended = ✅ Has cerrado **{ $name }**.
done-moved = ✅ **{ $name }** se juega ahora en { $thread }.
done-voted = ✅ Tu voto en **{ $name }** queda anotado.
done-saved = ✅ Guardado.
done-erased = ✅ Se han borrado todos tus datos. Los mensajes que ya están en Discord siguen allí.

list-title = **Tus partidas**
list-empty = No estás en ninguna partida. Con `/game new` abres una en un canal de un servidor.
list-due = Plazo: { $when }.
list-open = **Buscan jugadores** · `/game join`
which-game = Aún no se ha hecho nada. ¿A qué partida te refieres?
which-more = Hay más. Para una de ellas, usa el comando en su hilo.

stats =
    {""}**Estadísticas** de { $who }{ $here ->
        [1] { " " }en este servidor
       *[other] { "" }
    }
    Partidas: { $games }
    Victorias: { $wins } ({ $share } %)
    Puntuación media: { $score }
    Tiempo medio de respuesta: { $answer }
stats-none = { $who } aún no ha terminado ninguna partida{ $here ->
        [1] { " " }en este servidor
       *[other] { "" }
    }.
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes } min
leaderboard =
    {""}**Clasificación**
    -# Todos empiezan con 1000. Solo cuentan los resultados contra otras personas.
leaderboard-empty = Aún no hay clasificación. Una partida cuenta cuando se puntúa y han jugado al menos dos personas.
leaderboard-row = **{ $place }** · { $who } · **{ $points }** · ganadas: { $wins } de { $games }

settings =
    {""}**Tus ajustes**
    Idioma: { $language }
    Zona horaria: { $zone }
    Horas de silencio: { $quiet }
    Cuando una partida te espera: { $notify }
    Tableros: { $boards }
    -# Cámbialos con las opciones de `/settings`.
settings-no-quiet = ninguna
settings-zone-missing = ⚠️ Tus horas de silencio van en UTC hasta que indiques `time_zone`.
settings-bad-zone = No conozco la zona horaria «{ $text }». Escribe una ciudad grande cercana, como Madrid, y elige de la lista.
settings-bad-quiet = Indica las horas de silencio en horas enteras de 0 a 24, como `23-8`, y { $most } como máximo. Con `no` las quitas.
away-set = 🏖️ Estás fuera desde el { $from } hasta el { $until }, y en ese tiempo no te corre ningún plazo. Después te quedarán { $left } días. Con `/away days:0` vuelves antes.
away-none = No tienes vacaciones programadas y te quedan { $left } días. Con `/away days:7` paras tus plazos una semana.
away-too-long = Ahora puedes tomarte de 0 a { $left } días: cada persona tiene { $most } al año.
away-bad-start = Las vacaciones pueden empezar dentro de 0 a { $most } días.
privacy =
    {""}**Lo que guardo sobre ti**
    Tu identificador de Discord, tu nombre visible y tus jugadas en { $active } partidas en curso y { $ended } terminadas, con tus resultados y { $ratings } clasificaciones de servidor.
    { $known ->
        [1] Tu idioma de Discord, el identificador de nuestro canal privado, { $holidays } periodos de vacaciones y los ajustes de abajo.
       *[other] Ningún ajuste.
    }
    No guardo los mensajes que escribes, solo las pujas que contienen. Las partidas de un servidor se borran { $server_days } días después de que me expulse.
privacy-confirm = **¿Borrar todos tus datos?** Se eliminan tus ajustes, estadísticas y clasificaciones, y tu nombre desaparece de todas las partidas. { $active ->
        [0] { "" }
       *[other] Cedes tu asiento en cada partida en curso y los demás siguen jugando.
    } No se puede deshacer.
button-erase = Borrar mis datos
button-erase-sure = Sí, borrarlo todo

practice-welcome = Este es el bot de verdad en una imitación de Discord. Empieza una partida con un toque o escribe /help. Puedes actuar como cualquiera de las cinco personas.
practice-easy = Jugar contra dos ordenadores fáciles
practice-normal = Jugar contra dos ordenadores normales
practice-three-people = Llevar yo tres asientos
