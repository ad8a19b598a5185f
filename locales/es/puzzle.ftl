# /puzzle.

command-puzzle = Encuentra la mejor jugada: el problema del día y todos los que quieras
puzzle-game-name = Problema
puzzle-daily = 🧩 **Problema del día** · nivel { $level } de { $levels }
puzzle-next = 🧩 **Problema** · nivel { $level } de { $levels }
puzzle-own = 🧩 **De tu partida { $name }**: aquí había una jugada mejor.
puzzle-task = 👉 Hay una jugada claramente mejor que las demás. Hazla.
puzzle-answer = 💡 **La mejor jugada: { $best }**
puzzle-progress = Resueltos hasta ahora: { $solved }. Estás en el nivel { $level } de { $levels }.
puzzle-button-next = 🧩 Otro problema
puzzle-button-daily = Problema del día
puzzle-button-answer = Solución
puzzle-post = 🧩 **Ya está aquí el problema de Container de hoy.** Hay una jugada claramente mejor: ¿la encuentras? Nadie más verá tu respuesta.
puzzle-gone = Este problema es de una versión anterior. Con `/puzzle` te pongo otro.
puzzle-none = No he encontrado ninguna posición lo bastante clara. Pide otra con `/puzzle`.
privacy-puzzles = Tu nivel en `/puzzle` y cuáles de los últimos problemas has contestado.
