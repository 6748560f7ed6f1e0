title: Worship counts the life that the same damage gains
players:
  A: {battlefield: [Craw Wurm, Grizzly Bears]}
  B: {life: 2, battlefield: [Worship, Vampire Nighthawk]}
steps:
  - attack: [Craw Wurm, Grizzly Bears]
  - block: [{card: Vampire Nighthawk, attacker: Grizzly Bears}]
  - at: main2
  - expect: [{player: B, life: 1}]
---
title: The active player's replacement effects apply first as permanents enter together
start: turn 2 main1
players:
  A: {graveyard: [Scavenger], battlefield: [Memnite]}
  B: {graveyard: [Scavenger], battlefield: [Swamp], hand: [All Rise]}
cards:
  - {name: All Rise, mana_cost: "{B}", type_line: Sorcery, oracle_text: "Return all creature cards from all graveyards to the battlefield under their owners' control."}
  - {name: Scavenger, type_line: Creature — Rat, power: "1", toughness: "1", oracle_text: "As this creature enters, you may exile an artifact. If you do, you gain 3 life."}
steps:
  - cast: All Rise
  - resolve: all
  - expect: [{player: B, life: 23}, {player: A, life: 20}]
