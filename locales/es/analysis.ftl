# A game's review, as the command line prints it.

analysis-chances = Probabilidades de ganar
analysis-round = Ronda { $round }: { $shares }
analysis-chance = { $name } { $percent } %
analysis-player = { $name }: { $count ->
        [one] 1 decisión
       *[other] { $count } decisiones
    }, { $mistakes ->
        [0] ningún error claro.
        [one] 1 error, que costó unos ${ $lost }.
       *[other] { $mistakes } errores, que costaron unos ${ $lost } en total.
    }
analysis-mistake = Ronda { $round }, jugada { $index }: { $what }. Costó unos ${ $loss }.
analysis-better = Era mejor: { $best }.
analysis-best = Su mejor decisión, en la ronda { $round }, jugada { $index }: { $what }. Le dio unos ${ $gain } más.
analysis-with-prices = { $what } (precios: { $prices })
analysis-with-loans = { $what }{ $loans ->
        [0] {""}
        [one] , tras pedir un préstamo
       *[other] , tras pedir { $loans } préstamos
    }

# The strongest computer level.

level-expert = experto
choice-level-expert = Experto
lobby-add-expert = Añadir un ordenador experto
