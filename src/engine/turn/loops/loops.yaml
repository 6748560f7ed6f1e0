title: Three Oblivion Rings with nothing else to exile are a draw
players:
  A: {battlefield: [9 Plains], hand: [3 Oblivion Ring]}
  B: {}
steps:
  - {repeat: 3, steps: [{cast: Oblivion Ring}]}
  - resolve: all
  - expect: [{cites: 104.4b}, {cites: 732.4}, {player: A, won: false}, {player: B, won: false}]
---
title: Worldgorger Dragon and Animate Dead, with no other creature card to return, are a draw
players:
  A: {battlefield: [2 Swamp], graveyard: [Worldgorger Dragon], hand: [Animate Dead]}
  B: {}
steps:
  - {cast: Animate Dead, targets: [Worldgorger Dragon]}
  - resolve: all
  - expect: [{cites: 104.4b}, {player: A, won: false}, {player: B, won: false}]
---
title: Life that falls for ever is a draw if the player can't lose
players:
  A: {battlefield: [Mountain, Sanguine Bond, Exquisite Blood], hand: [Shock]}
  B: {battlefield: [Platinum Angel]}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{cites: 104.4b}, {player: A, won: false}, {player: B, won: false}]
---
title: The same loop ends in a win, however much life there is to lose
players:
  A: {battlefield: [Mountain, Sanguine Bond, Exquisite Blood], hand: [Shock]}
  B: {life: 600}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: A, won: true}, {player: B, life: 0}]
---
title: A loop that gains life is no draw if enough life ends it
cards:
  - name: Spring Without End
    type_line: Enchantment
    oracle_text: |-
      {0}: You gain 1 life.
      Whenever you gain life, you gain 1 life.
      When you have 300 or more life, you win the game.
players:
  A: {battlefield: [Spring Without End]}
  B: {}
steps:
  - activate: Spring Without End
  - resolve: all
  - expect: [{player: A, won: true}]
---
title: Damage that piles up on an indestructible creature does not end a loop
players:
  A: {battlefield: [Stuffy Doll, {card: Pariah, attachedTo: Stuffy Doll}, Mountain], hand: [Shock], choices: [A]}
  B: {}
steps:
  - {cast: Shock, targets: [A]}
  - resolve: all
  - expect: [{cites: 104.4b}, {player: A, life: 20, won: false}, {player: B, won: false}]
---
title: A loop is a draw when the order of its triggers is the only choice
players:
  A: {battlefield: [9 Plains], hand: [3 Oblivion Ring]}
  B: {battlefield: [Shrouded Tithe, Shrouded Toll]}
cards:
  - {name: Shrouded Tithe, type_line: Land, oracle_text: "Whenever an enchantment enters, you gain 1 life."}
  - {name: Shrouded Toll, type_line: Land, oracle_text: "Whenever an enchantment enters, you gain 2 life."}
steps:
  - {repeat: 3, steps: [{cast: Oblivion Ring}]}
  - resolve: all
  - expect: [{cites: 104.4b}, {player: A, won: false}, {player: B, won: false}]
---
title: A player may let a loop run, and then end it
players:
  A: {battlefield: [2 Mountain, Sanguine Bond, Exquisite Blood], hand: [Shock, Smelt]}
  B: {battlefield: [Platinum Angel]}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: 201
  - {cast: Smelt, targets: [Platinum Angel], respond: true}
  - resolve: all
  - expect: [{player: A, won: true, life: 220}]
---
title: A state trigger that never has a target is a draw
cards:
  - {name: Restless Urge, type_line: Enchantment, oracle_text: "When you control no Swamps, destroy target artifact."}
players:
  A: {battlefield: [Restless Urge]}
  B: {}
steps:
  - expect: [{cites: 104.4b}, {player: A, won: false}, {player: B, won: false}]
---
title: "A loss that is replaced for ever is a draw"
mana: enough
players:
  A: {battlefield: [{card: Lich's Mirror, owner: B}], counters: {poison: 9}}
  B: {}
steps:
  - effect: "You get a poison counter."
  - expect: [{draw: true}, {cites: 104.4b}]
