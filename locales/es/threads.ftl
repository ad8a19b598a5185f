# Hilos que no se pueden crear, y mensajes que no pueden avisar o enviarse.

thread-why = { $why ->
        [limited] Discord está limitando los hilos nuevos y me deja volver a intentarlo { $when }.
        [unanswered] Discord no responde.
        [full] Este servidor ya tiene todos los hilos activos que permite Discord.
        [forbidden] No tengo permiso para crear hilos públicos ahí, o para escribir en ellos.
        [post-gone] Se ha borrado el mensaje del que iba a salir el hilo.
       *[refused] Discord se ha negado a crear el hilo.
    }
thread-waits = **{ $name }** está lista, pero su hilo tiene que esperar. { $why } Lo crearé en { $channel } en cuanto pueda. Hasta entonces no corre ningún plazo.
thread-none = **{ $name }** se juega en { $channel }, sin hilo propio. { $why } Con `/game move` puedes volver a pedir uno.
thread-still-waits = **{ $name }** sigue esperando su hilo, así que no he abierto otro. Aparecerá en este canal en cuanto Discord lo permita.
thread-try-again = Ahora mismo Discord no acepta mis mensajes, así que no he hecho nada. Vuelve a intentarlo dentro de un minuto.
thread-post-refused = Discord rechaza mis mensajes en este canal, así que no he hecho nada. Prueba en otro canal o pide a un moderador que use aquí `/server check`.
opening-waits = ⏳ Esta mesa está esperando su hilo. { $why }
opening-no-thread = ⚠️ Esta partida no tiene hilo propio. { $why }
league-waits = ⚠️ Las mesas de **{ $name }** en { $channel } están esperando sus hilos. { $why } Lo seguiré intentando.

call-dm = 🔔 Tienes un mensaje sobre **{ $name }** en { $thread }.
call-ping = 🔔 { $who }, el mensaje de arriba es para ti. No he podido escribirte por privado.
post-refused = 🔔 { $count ->
        [0] Discord
        [one] { $who }, esta partida te necesita. Discord
       *[other] { $who }, esta partida os necesita. Discord
    } ha rechazado mi mensaje, quizá porque AutoMod bloquea algún nombre. `/turn` muestra cómo va la partida, y `/log`, lo que ha pasado.
server-hosts-language = en el idioma de quien organiza
