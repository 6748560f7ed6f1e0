title: Springleaf Drum taps the creature that has no mana of its own
players:
  A: {battlefield: [Llanowar Elves, Memnite, Springleaf Drum], hand: [Grizzly Bears]}
  B: {}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Memnite, tapped: true}]
---
title: One creature can't be tapped both for its own mana and for Springleaf Drum
players:
  A: {battlefield: [Llanowar Elves, Springleaf Drum], hand: [Grizzly Bears]}
  B: {}
steps:
  - expect: [{cannot: {cast: Grizzly Bears}}]
---
title: Ashnod's Altar spares the creature whose ability is being paid for
players:
  A: {battlefield: [Rod Bearer, Memnite, Ashnod's Altar]}
  B: {}
cards:
  - {name: Rod Bearer, mana_cost: "{1}", type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "{2}, {T}: You gain 1 life."}
steps:
  - activate: Rod Bearer
  - resolve: all
  - expect: [{player: A, life: 21}, {card: Memnite, zone: graveyard}]
---
title: Food Chain exiles the creature that yields enough
players:
  A: {battlefield: [Memnite, Hill Giant, Food Chain], hand: [Serra Angel]}
  B: {}
steps:
  - cast: Serra Angel
  - resolve: all
  - expect: [{card: Serra Angel}, {card: Memnite}, {card: Hill Giant, zone: exile}]
---
title: A trigger on activating a mana ability that adds mana resolves at once
players:
  A: {battlefield: [Forest, Echo Stone]}
  B: {}
cards:
  - {name: Echo Stone, type_line: Artifact, oracle_text: "Whenever you activate a mana ability, add {C}."}
steps:
  - activate: Forest
  - expect: [{player: A, mana: "{G}{C}"}]
