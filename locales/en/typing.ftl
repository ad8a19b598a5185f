# This language, and the words that people may type in it. Each list is separated by commas. Case and accents do not
# matter, and the words of every language are read in every game.

language-name = English
# The Discord locale that this language's command descriptions are registered under.
language-locale = en-US

words-blue = blue, blues
words-white = white, whites
words-yellow = yellow, yellows
words-red = red, reds
words-green = green, greens
words-ocean = ocean, the ocean, to the ocean
words-island = island, the island, container island, to container island, to the island
words-bank = bank, the bank, to the bank, off-shore bank, the off-shore bank
words-all = all, everything
words-and = and
words-at = at, for
words-filler = none, nothing, container, containers, each
words-dollars = dollar, dollars, buck, bucks, usd
words-pass = pass, i pass, pass ($0)
words-bid = i bid, /bid, bid
words-off = off, none, no
words-until = to, until
