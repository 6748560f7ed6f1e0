title: What replaces several sources' damage mills different cards, all at once
cards:
  - {name: Grave Watch, type_line: Enchantment, mana_cost: "{1}", oracle_text: "Whenever one or more cards are put into your graveyard from anywhere, you gain 1 life."}
players:
  A: {battlefield: [Undead Alchemist, Walking Corpse]}
  B: {battlefield: [Grave Watch], library: [9 Island]}
steps:
  - attack: [Undead Alchemist, Walking Corpse]
  - at: main2
  - expect: [{card: Island, zone: graveyard, count: 6}, {player: B, life: 21}]
---
title: Sacrifices that replace two sources' damage happen together
players:
  A: {battlefield: [Zulaport Cutthroat, Grizzly Bears, "Dralnu, Lich Lord"]}
  B: {battlefield: [Memnite, Llanowar Elves]}
steps:
  - attack: ["Dralnu, Lich Lord"]
  - block: [{card: Memnite, attacker: "Dralnu, Lich Lord"}, {card: Llanowar Elves, attacker: "Dralnu, Lich Lord"}]
  - at: main2
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Zulaport Cutthroat, zone: graveyard}, {player: B, life: 18}]
---
title: A draw that replaces part of an event comes after the rest of it (121.7)
cards:
  - {name: Thirst, type_line: Enchantment, mana_cost: "{1}", oracle_text: "If you would gain life, draw that many cards instead."}
  - {name: Feast, type_line: Sorcery, mana_cost: "{1}", oracle_text: "Each player gains 2 life."}
  - {name: Envy, type_line: Enchantment, mana_cost: "{1}", oracle_text: "Whenever you draw a card, if an opponent has 22 or more life, put a charge counter on Envy."}
players:
  A: {battlefield: [Thirst, Envy], hand: [Feast], mana: "{W}"}
  B: {}
steps:
  - cast: Feast
  - resolve: all
  - expect: [{card: Envy, counters: {charge: 2}}, {player: A, life: 20}]
---
title: When one creature's fight is replaced, neither deals damage
cards:
  - {name: Truce, type_line: Enchantment, mana_cost: "{1}", oracle_text: "If a creature you control would fight, you gain 3 life instead."}
players:
  A: {battlefield: [Craw Wurm], hand: [Prey Upon], mana: "{G}"}
  B: {battlefield: [Truce, Hill Giant]}
steps:
  - {cast: Prey Upon, targets: [Craw Wurm, Hill Giant]}
  - resolve: all
  - expect: [{card: Craw Wurm, damage: 0}, {card: Hill Giant, damage: 0}, {player: B, life: 23}]
---
title: A creature that dies as its own replacement effect exiles it goes where its controller says
players:
  A: {hand: [Earthquake], mana: "{R}{R}{R}{R}{R}{R}", life: 30}
  B: {life: 5, battlefield: [Heavy Angel], choices: [exile]}
cards:
  - {name: Heavy Angel, type_line: Creature — Angel, mana_cost: "{1}", power: "5", toughness: "5", oracle_text: "If you would lose the game, instead exile this creature and your life total becomes equal to your starting life total."}
steps:
  - {cast: Earthquake, x: 5}
  - resolve: all
  - expect: [{card: Heavy Angel, zone: exile}, {player: B, life: 20}]
---
title: A commander that would be drawn may go to the command zone (903.9b)
format: commander
players:
  A: {library: [{card: "Isamaru, Hound of Konda", commander: true}], hand: [Reach Through Mists], mana: "{U}", choices: [yes]}
  B: {}
steps:
  - cast: Reach Through Mists
  - resolve: all
  - expect: [{card: "Isamaru, Hound of Konda", zone: command}]
---
title: "What is done for skipping a turn is done in the next one"
cards: [{name: Clock Idol, mana_cost: "{1}", type_line: Enchantment, oracle_text: "Whenever an artifact becomes untapped during an opponent's untap step, you gain 1 life."}]
players:
  A: {}
  B: {battlefield: [{card: Time Vault, tapped: true}, Clock Idol], choices: [yes]}
steps:
  - at: turn 2
  - expect: [{turn: 2, active: A}, {card: Time Vault, tapped: false}, {player: B, life: 21}, {cites: 614.10b}]
