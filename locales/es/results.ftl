# What a game counts for, and what may change a result.

unrated-setting = La partida no cuenta para el ranking, porque así se configuró.
unrated-coach = 🎓 Hay entrenador: cualquiera puede pedir una pista con `/hint`, y la partida no cuenta para el ranking.
unrated-had-coach = No cuenta para el ranking: hubo entrenador.
unrated-alone = La partida no cuenta para el ranking, porque solo valen los resultados entre personas.
unrated-stopped-early = La partida no cuenta para el ranking, porque se paró antes de la primera entrega.
unrated-voided = 🚫 Un moderador ha anulado esta partida. No cuenta para el ranking, las estadísticas ni ninguna liga.
note-turn-taken-back = ↩️ Se ha deshecho el turno y { $name } vuelve a jugarlo. Los turnos planificados se cancelan.

motion-takeback = deshacer el turno de { $name }
done-taken-back = ↩️ Se ha deshecho el turno de { $who } en **{ $name }**.
done-voted = ✅ Tu voto en **{ $name }** queda anotado. La propuesta es { $motion }.
vote-wanted = 🗳️ La mesa espera tu voto. La propuesta es **{ $motion }**.
vote-where = -# Responde en su mensaje de { $thread } o desde `/game list`.
vote-too-early = -# Aún no ha habido ninguna entrega: si la partida se para ahora, no cuenta para el ranking.
vote-no-points = -# En una mesa abandonada nadie suma puntos de liga.
list-vote = Votar
resign-question = Aún no he hecho nada. ¿Quieres retirarte de **{ $name }**?
resign-league-cost = Quedas en último lugar en esta partida, no sumas puntos de liga por ella y no jugarás más jornadas. No podrás recuperar el asiento. Si tras esta jornada no queda gente para otra, quedarás por detrás de quienes sigan.

only-server-moderators = Para eso hay que moderar todo el servidor. Tu permiso es de este canal, y solo alcanza a las partidas que están en curso en él.
no-own-game = En esta partida está en juego tu propio resultado, así que no puedes hacer eso como moderador. Puede hacerlo un moderador que no la juegue y, mientras dure, la mesa puede usar `/game vote`.
no-own-league = Participas en la liga de esta partida, así que no puedes hacer eso como moderador. Puede hacerlo un moderador que no participe en ella.
no-stepped-in = Has cambiado un asiento o un turno de esta partida como moderador, así que no puedes sentarte en ella.
forfeit-question =
    {""}**¿{ $act }?**
    Aún no he hecho nada. Juegas esta partida: si lo haces sigues jugando, pero en el ranking y las estadísticas quedas en último lugar, puntúes lo que puntúes.
button-put-to-vote = Someterlo a votación
button-forfeit = Hacerlo y quedar al final
note-forfeit = 🛡️ { $name } ha intervenido como moderador en su propia partida, y por eso queda en último lugar en el ranking y las estadísticas.

command-mod-void = Saca una partida terminada del ranking, de las estadísticas y de su liga
title-void = **{ $name }** · anulada
no-not-voidable = Solo se puede anular una partida que se haya puntuado, y solo una vez.
void-confirm = ¿Quieres anular **{ $name }**? Dejará de contar para el ranking, las estadísticas y las ligas, y no se puede deshacer.
void-done = ✅ Has anulado **{ $name }**: ya no cuenta para el ranking, las estadísticas ni ninguna liga. Se anuncia en { $thread }.
server-result-void = 🚫 Un moderador ha anulado **{ $name }**, que se jugó en { $thread }. Su resultado no cuenta.

command-league-kick = Saca a alguien de una liga que diriges
command-league-kick-player = A quién sacar
command-league-kick-name = El nombre de la liga, si hay varias posibles
command-league-move = Traslada a este canal una liga que diriges
command-league-move-name = El nombre de la liga, si hay varias posibles
league-only-organiser = Eso solo puede hacerlo quien organiza **{ $name }** o un moderador.
league-confirm-withdraw = ¿Quieres dejar **{ $name }**? Pierdes tu inscripción, y solo podrás volver a apuntarte hasta que empiece.
league-confirm-kick = ¿Quieres sacar a { $who } de **{ $name }**? Conserva sus puntos, pero no jugará más jornadas ni podrá volver.
league-confirm-too-few = Sin ti no queda gente para otra jornada: la liga acabará con esta, y quedarás por detrás de quienes sigan.
league-confirm-if-too-few = Si en esta jornada se va más gente y la liga acaba antes de tiempo, quedarás por detrás de quienes sigan.
league-confirm-concede = Participas en esta liga, así que si lo haces renuncias a tu puesto: quedas en último lugar y no puedes ganarla.
league-conceded = -# { $names } { $count ->
        [one] queda por detrás del resto, por estar fuera de una liga que acabó antes de tiempo o por dirigirla mientras la jugaba.
       *[other] quedan por detrás del resto, por estar fuera de una liga que acabó antes de tiempo o por dirigirla mientras la jugaban.
    }
league-corrected = 🚫 Un moderador ha anulado **{ $game }**. Así queda la clasificación sin esa partida.
league-kick-self = Esa persona eres tú. Para salir de **{ $name }**, usa `/league leave`.
league-kick-whom = Esa persona no juega en **{ $name }**. `/league standings` muestra quién juega.
league-kick-post = 👋 { $by } ha sacado a { $who } de **{ $name }**.
league-kick-dm = 👋 { $by } te ha sacado de **{ $name }**. Conservas tus puntos y la partida que tengas en curso, pero no jugarás más jornadas.
league-kick-done = ✅ Esa persona no jugará más jornadas de **{ $name }**. Conserva sus puntos y la partida que tenga en curso.
league-barred-dm = 👋 { $by } te ha quitado de la inscripción de **{ $name }**.
league-barred-done = ✅ Esa persona ya no está inscrita en **{ $name }**, y no puede volver a apuntarse.
league-barred = Te han sacado de **{ $name }**, y no puedes volver a apuntarte.
league-already-here = {""}**{ $name }** ya se juega aquí. Usa `/league move` en el canal al que quieras llevarla.
league-move-hidden = { $count ->
        [one] Una persona de **{ $name }** no ve
       *[other] { $count } personas de **{ $name }** no ven
    } este canal, así que la liga no se ha trasladado. Elige uno que vean todos.
league-move-post = 📦 { $by } ha trasladado **{ $name }** a { $channel }. Las partidas en curso siguen en sus hilos.
league-move-done = ✅ Desde ahora **{ $name }** se juega en { $channel }. Las partidas en curso siguen en sus hilos.
