# What a game counts for, and what may change a result.

unrated-setting = La partida no cuenta para el ranking, porque así se configuró.
unrated-coach = 🎓 Hay entrenador: cualquiera puede pedir una pista con `/hint`, y la partida no cuenta para el ranking.
unrated-alone = La partida no cuenta para el ranking, porque solo valen los resultados entre personas.
unrated-taken-back = La partida no cuenta para el ranking, porque su única persona deshizo un turno.
unrated-stopped-early = La partida no cuenta para el ranking, porque se paró antes de la primera entrega.
unrated-voided = 🚫 Un moderador ha anulado esta partida. No cuenta para el ranking, las estadísticas ni ninguna liga.
note-turn-taken-back = ↩️ Se deshace el turno, y { $name } lo juega de nuevo. Los turnos planeados se cancelan.
