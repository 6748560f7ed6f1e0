title: "'If it was' asks about what died, and not about what got the counter"
mana: enough
cards:
  - name: Probe
    mana_cost: "{1}"
    type_line: Creature — Hero
    power: 2
    toughness: 2
    oracle_text: "Whenever another creature you control dies, put a +1/+1 counter on ~. If it was a Bear, you gain 3 life."
players:
  A: {battlefield: [Probe, Grizzly Bears, Hill Giant]}
  B: {}
steps:
  - {effect: "Destroy all Giants."}
  - resolve: all
  - expect: [{player: A, life: 20}]
  - {effect: "Destroy all Bears."}
  - resolve: all
  - expect: [{player: A, life: 23}]
---
title: "A card asks what the land is, and not what it is itself"
mana: enough
cards:
  - name: Probe
    mana_cost: "{1}"
    type_line: Creature — Hero
    power: 2
    toughness: 2
    oracle_text: "Whenever a land you control enters, ~ gets +1/+1 until end of turn. If it's a Forest, you gain 3 life."
players:
  A: {battlefield: [Probe], hand: [Forest]}
  B: {}
steps:
  - play: Forest
  - resolve: all
  - expect: [{player: A, life: 23}]
---
title: "A countered ability is no spell countered this way"
mana: enough
players:
  A: {battlefield: [Prodigal Sorcerer], hand: [Shock]}
  B: {}
steps:
  - {activate: Prodigal Sorcerer, targets: [B]}
  - {cast: Shock, targets: [B], respond: true}
  - {effect: "Counter all spells and abilities your opponents control. You gain 1 life for each spell countered this way.", by: B, respond: true}
  - resolve: all
  - expect: [{player: B, life: 21}]
---
title: "Both sorts of card are among those revealed"
mana: enough
players:
  A: {library: [Forest, Shock, Hill Giant, Island], graveyard: [Mountain]}
  B: {}
steps:
  - {effect: "Reveal the top three cards of your library. Put all land cards and all creature cards revealed this way into your hand and the rest into your graveyard."}
  - resolve: all
  - expect: [{card: Forest, zone: hand}, {card: Hill Giant, zone: hand}, {card: Shock, zone: graveyard}, {card: Island, zone: library}, {card: Mountain, zone: graveyard}]
---
title: "Every two are counted, and the odd one is not"
mana: enough
players:
  A: {battlefield: [5 Forest]}
  B: {}
steps:
  - {effect: "You gain 1 life for every two lands you control."}
  - resolve: all
  - expect: [{player: A, life: 22}]
  - {effect: "You gain 1 life for each land you control beyond the first."}
  - resolve: all
  - expect: [{player: A, life: 26}]
---
title: "What is joined to an instead happens only with it"
mana: enough
players:
  A: {battlefield: [Forest]}
  B: {}
steps:
  - {effect: "Each opponent loses 1 life. If you control an Island, each opponent loses 3 life instead and you gain 2 life."}
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 19}]
  - {effect: "Each opponent loses 1 life. If you control a Forest, each opponent loses 3 life instead and you gain 2 life."}
  - resolve: all
  - expect: [{player: A, life: 22}, {player: B, life: 16}]
---
title: "A later sentence says what a returned card enters with"
mana: enough
players:
  A: {graveyard: [Hill Giant], battlefield: [2 Forest]}
  B: {}
steps:
  - {effect: "Return target creature card from your graveyard to the battlefield. It enters with X +1/+1 counters on it, where X is the number of lands you control.", targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/5}]
---
title: "An attack while equipped needs the Equipment"
mana: enough
cards:
  - name: Probe
    mana_cost: "{1}"
    type_line: Creature — Hero
    power: 2
    toughness: 2
    oracle_text: "Whenever ~ attacks while equipped, you gain 3 life."
players:
  A: {battlefield: [Probe, Bonesplitter]}
  B: {}
steps:
  - attack: [Probe]
  - resolve: all
  - expect: [{player: A, life: 20}]
  - {at: turn 3, activate: Bonesplitter, targets: [Probe]}
  - resolve: all
  - attack: [Probe]
  - resolve: all
  - expect: [{player: A, life: 23}]
---
title: "Only a spell of the type that is named enters with the counter"
mana: enough
cards:
  - name: Probe
    mana_cost: "{1}"
    type_line: Creature — Hero
    power: 2
    toughness: 2
    oracle_text: "You may cast creature spells from your graveyard. If you cast a Bear spell this way, it enters with an additional +1/+1 counter on it."
players:
  A: {battlefield: [Probe], graveyard: [Grizzly Bears, Hill Giant]}
  B: {}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 3/3}]
---
title: "A card named for two is they"
mana: enough
cards:
  - name: Salt and Pepper
    mana_cost: "{1}"
    type_line: Creature — Hero
    power: 2
    toughness: 2
    oracle_text: "When Salt and Pepper enter, put a +1/+1 counter on them."
players:
  A: {hand: [Salt and Pepper]}
  B: {}
steps:
  - cast: Salt and Pepper
  - resolve: all
  - expect: [{card: Salt and Pepper, pt: 3/3}]
