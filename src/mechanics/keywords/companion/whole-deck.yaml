title: Nonland cards that are all creatures share a card type
players: {A: {mana: enough, sideboard: ["Umori, the Collector"], library: [Ornithopter, Hill Giant, Forest]}}
steps:
  - expect: [{can: {activate: "Umori, the Collector"}}]
---
title: It is not enough that each card shares a type with some other
players: {A: {mana: enough, sideboard: ["Umori, the Collector"], library: [Ornithopter, Hill Giant, Sol Ring]}}
steps:
  - expect: [{cannot: {activate: "Umori, the Collector"}}]
---
title: Only nonland cards need different names
players:
  A: {mana: enough, sideboard: ["Lutri, the Spellchaser"], library: [2 Forest, Shock, Opt]}
  B: {mana: enough, sideboard: ["Lutri, the Spellchaser"], library: [3 Shock]}
steps:
  - expect: [{can: {activate: "A's Lutri, the Spellchaser"}}]
  - {at: turn 2, expect: [{cannot: {activate: "B's Lutri, the Spellchaser"}}]}
---
title: Jegantha allows a deck in which no mana cost repeats a symbol
mana: enough
players:
  A: {sideboard: ["Jegantha, the Wellspring"], library: [Grizzly Bears, Watchwolf]}
steps:
  - expect: [{can: {activate: "Jegantha, the Wellspring", ability: companion}}]
---
title: A split card's mana cost has the symbols of both halves, for Jegantha
mana: enough
players:
  A: {sideboard: ["Jegantha, the Wellspring"], library: [Fire // Ice]}
steps:
  - expect: [{cannot: {activate: "Jegantha, the Wellspring", ability: companion}}]
