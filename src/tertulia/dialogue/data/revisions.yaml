# What new words do to the search in force. The first reading that finds something wins; if none does, the first is the
# one reported, unless a new topic fails even afresh.
#
# Readings   refined    add them
#            displaced  add them, giving up one earlier word that is not the thing sought
#            renamed    keep the kind of thing and the filters, but no brand, model or author
#            swapped    keep only the filters
#            modelled   keep only the model that things are for
#            fresh      keep nothing
# Words      kind       a word that opens titles or names a category: "tijera"
#            word       any other word of the text: "plegable"
#            name       a brand, model, author or dealer
#            value      a value of any other column: "automático"
# Manner     narrows    "que sea…", "con…", "de esos"
#            picks      "el de…"
#            stands     a request that is whole in itself: "busco…", "¿cuántos…?"
#            instead    "mejor…", "perdón, era…", "¿y…?"
#            plain      anything else
shop:
  kind: {narrows: refined displaced fresh, picks: refined displaced modelled fresh, stands: fresh, instead: modelled fresh, plain: fresh}
  word:
    narrows: refined displaced
    picks: refined displaced renamed fresh
    stands: fresh
    instead: refined displaced modelled renamed fresh
    plain: refined displaced fresh
  name:
    narrows: refined renamed
    picks: refined renamed fresh
    stands: refined renamed fresh
    instead: refined renamed fresh
    plain: refined renamed fresh
  value: {narrows: refined, picks: refined fresh, stands: refined fresh, instead: refined, plain: refined}
cars:
  kind: {narrows: refined swapped, picks: refined swapped fresh, stands: fresh, instead: swapped fresh, plain: refined swapped fresh}
  word:
    narrows: refined
    picks: refined displaced swapped fresh
    stands: fresh
    instead: refined displaced swapped fresh
    plain: refined displaced swapped fresh
  name:
    narrows: refined swapped
    picks: refined swapped fresh
    stands: fresh
    instead: refined swapped fresh
    plain: refined swapped fresh
  value: {narrows: refined, picks: refined fresh, stands: fresh, instead: refined, plain: refined}
archive: &archive
  word:
    narrows: refined
    picks: refined swapped fresh
    stands: fresh
    instead: swapped fresh
    plain: refined swapped fresh
  name:
    narrows: refined
    picks: refined swapped fresh
    stands: fresh
    instead: refined swapped fresh
    plain: refined swapped fresh
  value: {narrows: refined, picks: refined fresh, stands: fresh, instead: refined, plain: refined}
blog: *archive
