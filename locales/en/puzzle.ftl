# /puzzle.

command-puzzle = Find the best move: today's puzzle, and as many more as you like
puzzle-game-name = Puzzle
puzzle-daily = 🧩 **Today's puzzle** · level { $level } of { $levels }
puzzle-next = 🧩 **Puzzle** · level { $level } of { $levels }
puzzle-own = 🧩 **From your game { $name }**: there was a better move here.
puzzle-task = 👉 One move is clearly best. Play it.
puzzle-answer = 💡 **The best move: { $best }**
puzzle-progress = Solved so far: { $solved }. Your level is { $level } of { $levels }.
puzzle-button-next = 🧩 Next puzzle
puzzle-button-daily = Today's puzzle
puzzle-button-answer = Answer
puzzle-post = 🧩 **Today's Container puzzle is up.** One move is clearly best: can you find it? Only you will see your answer.
puzzle-gone = This puzzle is from an earlier version of me. `/puzzle` has a new one.
puzzle-none = I found no position that was clear enough. Ask for another with `/puzzle`.
privacy-puzzles = Your level in `/puzzle`, and which of the latest ones you have answered.
