# Tras restaurar una copia de seguridad, y lo que queda tras un borrado.

restored = ⏪ Se ha restaurado **{ $name }** desde una copia de seguridad. Lo que se hizo aquí después de esa copia se ha perdido.
restored-from = ⏪ Se ha restaurado **{ $name }** desde una copia de seguridad del { $when }. Lo que se hizo aquí después se ha perdido.
restored-lobby = La partida no ha empezado y tendrá un reparto nuevo. Si te uniste o saliste después de la copia, vuelve a hacerlo.
restored-resumes = El juego se reanuda en la ronda { $round }, en el turno de { $name }.
restored-clocks = El plazo empieza de cero.
restored-paused = La partida está en pausa, como lo estaba entonces.
unrated-restored = La partida no cuenta para el ranking, porque se restauró desde una copia de seguridad y pudieron verse cartas o pujas.
restored-advice = Usa `/turn` para tener botones nuevos. Tu puja secreta, tus órdenes y tus ajustes están como en la copia: revísalos con `/hand`, `/orders` y `/settings`.
restored-queue = ⏪ Me han restaurado desde una copia de seguridad, en la que esperabas partida. Te he sacado de esa cola. Si aún quieres jugar, usa `/queue join`.
restored-league = ⏪ Se ha restaurado **{ $name }** desde una copia de seguridad, y lo que pasó después se ha perdido. `/league standings` muestra cómo va. Si te apuntaste o la dejaste después, vuelve a hacerlo.
dm-restored = Aún no has pujado: esta partida se ha restaurado desde una copia de seguridad, y puede que la subasta no sea la última que viste. ¿Los ${ $amount } son para esta?

erased-player = Anónimo
erased-soon = ✅ Se han borrado tus datos. Queda un último rastro en un mensaje en camino o en una copia de seguridad en curso, y desaparecerá en cuanto termine. Los mensajes que ya están en Discord siguen allí.
erased-backups = Las copias de seguridad anteriores conservan tus datos hasta que se sustituyen, normalmente en { $days ->
        [one] { $days } día
       *[other] { $days } días
    } como mucho. Si se restaura alguna, se te borra de ella antes de reanudar el juego.
erased-unlisted = ⚠️ Todavía no he podido escribir la nota que te borra de una copia restaurada. Seguiré intentándolo. Avisa a quien me aloja.
