# This language, and the words that people may type in it.

language-name = Español
# Discord falls back from es-419 to this.
language-locale = es-ES

words-blue = azul, azules
words-white = blanco, blanca, blancos, blancas
words-yellow = amarillo, amarilla, amarillos, amarillas
words-red = rojo, roja, rojos, rojas
words-green = verde, verdes
words-ocean = océano, el océano, al océano
words-island = isla, la isla, a la isla, isla del contenedor, la isla del contenedor, a la isla del contenedor
words-bank = banco, el banco, al banco, banco fuera de costa, el banco fuera de costa
words-all = todo, todos, todas
words-and = y
words-at = a, por
words-filler = nada, ninguno, contenedor, contenedores
words-dollars = dólar, dólares
words-pass = paso, pasar, pasar ($0)
words-bid = pujo, pujar, puja, ofrezco
words-off = ninguna, ninguno, no, sin
words-until = a, hasta
