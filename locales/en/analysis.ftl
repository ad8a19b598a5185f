# A game's review, as the command line prints it.

analysis-chances = Chances to win
analysis-round = Round { $round }: { $shares }
analysis-chance = { $name } { $percent }%
analysis-player = { $name }: { $count ->
        [one] 1 decision
       *[other] { $count } decisions
    }, { $mistakes ->
        [0] no clear mistake.
        [one] 1 mistake, which cost about ${ $lost }.
       *[other] { $mistakes } mistakes, which cost about ${ $lost } in all.
    }
analysis-mistake = Round { $round }, move { $index }: { $what }. It cost about ${ $loss }.
analysis-better = Better: { $best }.
analysis-best = Best decision, in round { $round }, move { $index }: { $what }. It gained about ${ $gain }.
analysis-with-prices = { $what }, asking { $prices }
analysis-with-loans = { $what }{ $loans ->
        [0] {""}
        [one] , after a loan
       *[other] , after { $loans } loans
    }

# The strongest computer level.

level-expert = expert
choice-level-expert = Expert
lobby-add-expert = Add an expert computer
