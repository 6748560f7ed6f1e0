title: It is as large as the life that was paid, up to the limit
mana: enough
players:
  A: {hand: [Nameless Race], choices: [X=2]}
  B: {battlefield: [Savannah Lions], graveyard: [Serra Angel]}
steps:
  - expect: [{cannot: {answer: X=3, by: A}}]
  - {cast: Nameless Race}
  - resolve: all
  - expect: [{card: Nameless Race, pt: 2/2}, {player: A, life: 18}]
---
title: With nothing white about, no life can be paid
mana: enough
players:
  A: {hand: [Nameless Race]}
  B: {}
steps:
  - {cast: Nameless Race}
  - resolve: all
  - expect: [{card: Nameless Race, zone: graveyard}]
---
title: White cards in a graveyard count without any white permanent
mana: enough
players:
  A: {hand: [Nameless Race], choices: [X=1]}
  B: {graveyard: [Serra Angel]}
steps:
  - {cast: Nameless Race}
  - resolve: all
  - expect: [{card: Nameless Race, pt: 1/1}]
