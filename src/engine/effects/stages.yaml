title: Creatures that nobody pays for are sacrificed together, and see each other die
players:
  A: {battlefield: [Blood Artist, Hill Giant], hand: [Killing Wave], mana: "{B}{B}", choices: [B, B, B]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Killing Wave, x: 1}
  - resolve: all
  - expect: [{player: B, life: 17}, {player: A, life: 23}]
---
title: Life that is promised for one creature can't be paid for another
players:
  A: {hand: [Killing Wave], mana: "{B}{B}{B}{B}"}
  B: {life: 5, battlefield: [Grizzly Bears, Hill Giant], choices: [yes, no]}
steps:
  - {cast: Killing Wave, x: 3}
  - resolve: all
  - expect: [{player: B, life: 2}, {card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}, {cites: 118.12a}]
---
title: Each sacrifice that is chosen for Fade Away is another permanent, and all go together
players:
  A: {hand: [Fade Away], mana: "{U}{U}{U}"}
  B: {battlefield: [Zulaport Cutthroat, 2 Grizzly Bears]}
steps:
  - cast: Fade Away
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard, count: 2}, {player: A, life: 17}]
---
title: What several players sacrifice to avoid a loss of life goes together
players:
  A: {battlefield: [Zulaport Cutthroat, "Nicol Bolas, the Deceiver"]}
  B: {battlefield: [Blood Artist], choices: [yes, Blood Artist, A, A]}
  C: {battlefield: [Hill Giant], choices: [yes, Hill Giant]}
steps:
  - {activate: "Nicol Bolas, the Deceiver", ability: "+3"}
  - resolve: all
  - expect: [{player: A, life: 18}, {player: B, life: 22}, {player: C, life: 20}]
---
title: Those who don't pay lose life only after the others have paid
players:
  A: {battlefield: [Bellowing Mauler, Bloodletter of Aclazotz], choices: [yes, Bloodletter of Aclazotz]}
  B: {}
steps:
  - at: end
  - resolve: all
  - expect: [{player: A, life: 20}, {player: B, life: 16}]
---
title: Lands that are destroyed for want of a payment are destroyed together
cards:
  - {name: Warden Land, type_line: Land, oracle_text: "Other lands you control have indestructible."}
players:
  A: {hand: [Cleansing], mana: "{W}{W}{W}"}
  B: {battlefield: [Warden Land, Forest]}
steps:
  - cast: Cleansing
  - resolve: all
  - expect: [{card: Warden Land, zone: graveyard}, {card: Forest}]
---
title: The tokens of encore enter together
players:
  A: {graveyard: [Impulsive Pilferer], battlefield: [Counter of Crowds], mana: "{R}{R}{R}{R}"}
  B: {}
  C: {}
cards:
  - {name: Counter of Crowds, type_line: Enchantment, mana_cost: "{1}", oracle_text: "Whenever one or more tokens you control enter, you gain 1 life."}
steps:
  - activate: Impulsive Pilferer
  - resolve: all
  - expect: [{card: Impulsive Pilferer, count: 2}, {player: A, life: 21}]
---
title: What works through a library is done for one thing after another
players:
  A: {hand: [Divergent Transformations], mana: "{R}{R}{R}{R}{R}{R}"}
  B: {battlefield: [Grizzly Bears, Hill Giant], library: [Serra Angel, Craw Wurm]}
steps:
  - {cast: Divergent Transformations, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{card: Serra Angel}, {card: Craw Wurm}]
---
title: Players who surveil at once put their cards into graveyards at once
cards:
  - {name: Common Worry, type_line: Sorcery, mana_cost: "{1}", oracle_text: "Each player surveils 1."}
  - {name: Grave Count, type_line: Enchantment, mana_cost: "{1}", oracle_text: "Whenever one or more land cards are put into a graveyard from anywhere, you gain 1 life."}
players:
  A: {battlefield: [Grave Count], hand: [Common Worry], mana: "{U}", library: [Island], choices: [Island]}
  B: {library: [Swamp], choices: [Swamp]}
steps:
  - cast: Common Worry
  - resolve: all
  - expect: [{card: Island, zone: graveyard}, {card: Swamp, zone: graveyard}, {player: A, life: 21}]
---
title: Players who scry at once each move their own cards
players:
  A: {hand: [Eager Construct], mana: "{U}{U}", library: [Island, Forest], choices: [yes, Island]}
  B: {library: [Swamp, Plains], choices: [yes, Swamp]}
steps:
  - cast: Eager Construct
  - at: turn 3 main1
  - expect: [{card: Forest, zone: hand}, {card: Plains, zone: hand}]
---
title: What is chosen for each of a number of counters is given up all at once
players:
  A: {battlefield: [{card: Rottenmouth Viper, counters: {blight: 2}}]}
  B: {battlefield: [Zulaport Cutthroat, Grizzly Bears], choices: [yes, Zulaport Cutthroat, yes, Grizzly Bears]}
steps:
  - attack: [Rottenmouth Viper]
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {player: A, life: 18}, {player: B, life: 18}]
---
title: A process that is repeated is done one time after another
players:
  A: {hand: [Torment of Hailfire], mana: "{B}{B}{B}{B}"}
  B: {battlefield: [Zulaport Cutthroat, Grizzly Bears], choices: [yes, Zulaport Cutthroat, yes, Grizzly Bears]}
steps:
  - {cast: Torment of Hailfire, x: 2}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {player: A, life: 19}]
---
title: The caster orders a player and their planeswalker for what can't be done at once
players:
  A: {hand: [Kaboom!], mana: "{R}{R}{R}{R}{R}", library: [Shock, Hill Giant], choices: [Jace Beleren, B]}
  B: {battlefield: [Jace Beleren]}
steps:
  - {cast: Kaboom!, targets: [B, Jace Beleren]}
  - resolve: all
  - expect: [{card: Jace Beleren, counters: {loyalty: 2}}, {player: B, life: 16}]
---
title: A Treasure can't be both what is sacrificed for one creature and what pays for another
players:
  A: {hand: [Fade Away], mana: "{U}{U}{U}"}
  B: {battlefield: [Treasure, 2 Grizzly Bears], choices: [no, yes]}
steps:
  - cast: Fade Away
  - resolve: all
  - expect: [{card: Grizzly Bears, count: 1}, {card: Treasure, count: 0}]
---
title: The owner orders the cards that go on top of a library for each of several creatures
players:
  A: {battlefield: [Grizzly Bears, Hill Giant], choices: [top, top, Hill Giant, Grizzly Bears]}
  B: {hand: [Aetherspouts], battlefield: [5 Island]}
steps:
  - attack: [Grizzly Bears, Hill Giant]
  - {cast: Aetherspouts, by: B}
  - at: turn 3 main1
  - expect: [{card: Grizzly Bears, zone: hand}]
---
title: Several players' Armies enter at once, and then get their counters at once
cards:
  - {name: Tally, type_line: Enchantment, mana_cost: "{1}", oracle_text: "Whenever one or more creatures enter, you gain 1 life."}
players:
  A: {battlefield: [Tally]}
  B: {}
steps:
  - effect: Each player amasses Orcs 2.
  - resolve: all
  - expect: [{player: A, life: 21}, {card: Orc Army, player: A, pt: 2/2}, {card: Orc Army, player: B, pt: 2/2}]
---
title: Several players manifest dread at once
cards:
  - {name: Tally, type_line: Enchantment, mana_cost: "{1}", oracle_text: "Whenever one or more creatures enter, you gain 1 life."}
players:
  A: {battlefield: [Tally]}
  B: {}
steps:
  - effect: Each player manifests dread.
  - resolve: all
  - expect: [{player: A, life: 21}, {zone: graveyard, player: B, count: 1}, {zone: battlefield, player: B, count: 1}]
