# A made-up language. What it lacks is said in English.

language-name = Zorblat
language-locale = sv-SE
words-red = glörp
words-blue = snarf
words-ocean = wibble
words-all = umpty
words-pass = meep meep
words-bid = yarr
command-produce = Frobnicate
color-red = glörp
no-not-your-turn = Zzz! { $name } zorbs.
