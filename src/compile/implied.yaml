title: Lavinia counts the lands of the opponent who is casting, and not her controller's
players:
  A: {hand: [Divination, Shock], battlefield: [2 Island], mana: enough}
  B: {battlefield: ["Lavinia, Azorius Renegade", 5 Plains]}
steps:
  - expect: [{cannot: {cast: Divination}}, {can: {cast: Shock, targets: [B]}}]
---
title: Karmic Justice hits back at the opponent whose spell destroyed the permanent, and at no other
format: free-for-all
players:
  A: {hand: [Shatter], battlefield: [Hill Giant], mana: enough}
  B: {battlefield: [Karmic Justice, Sol Ring]}
  C: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Shatter, targets: [Sol Ring]}
  - expect: [{cannot: {answer: Grizzly Bears, by: B}}]
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}]
---
title: Corrosion compares each artifact with its own rust counters
players:
  A: {battlefield: [Corrosion], mana: enough, choices: [yes]}
  B: {battlefield: [Sol Ring, Mind Stone, {card: Millstone, counters: {rust: 1}}]}
start: turn 1 upkeep
steps:
  - resolve: all
  - expect: [{card: Sol Ring, zone: graveyard}, {card: Millstone, zone: graveyard}, {card: Mind Stone}]
---
title: Yenna can't copy an enchantment that has a namesake
players:
  A: {battlefield: ["Yenna, Redtooth Regent", 2 Glorious Anthem, Fervor], mana: enough}
steps:
  - expect:
      - {cannot: {activate: "Yenna, Redtooth Regent", targets: [Glorious Anthem]}}
      - {can: {activate: "Yenna, Redtooth Regent", targets: [Fervor]}}
---
title: Sovereign Okinec Ahau gives each creature its own difference
players:
  A: {battlefield: [Sovereign Okinec Ahau, {card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant]}
steps:
  - attack: [Sovereign Okinec Ahau]
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 6/6}, {card: Hill Giant, pt: 3/3}]
---
title: Imodane repeats a spell's damage to its one target, and not that of a sweeper
players:
  A: {battlefield: ["Imodane, the Pyrohammer"], hand: [Shock, Pyroclasm], mana: enough}
  B: {battlefield: [Craw Wurm]}
steps:
  - {cast: Shock, targets: [Craw Wurm]}
  - cast: Pyroclasm
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: Avalanche of Sector 7 sees an opponent use their own artifact, and not a creature
players:
  A: {battlefield: [Millstone, Prodigal Sorcerer], mana: enough}
  B: {battlefield: [Avalanche of Sector 7]}
steps:
  - {activate: Millstone, targets: [B]}
  - {activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 19}]
---
title: Haphazard Bombardment destroys one of the permanents that have a counter as it resolves
players:
  A: {battlefield: [Haphazard Bombardment], hand: [Unsummon], mana: enough}
  B:
    battlefield:
      - {card: Hill Giant, counters: {aim: 1}}
      - {card: Forest, count: 2, counters: {aim: 1}}
      - Island
steps:
  - {at: end, cast: Unsummon, targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Forest, count: 1}, {card: Island}, {card: Hill Giant, zone: hand}]
---
title: Valakut Exploration also buries a card that was exiled in response to its last ability
players:
  A: {battlefield: [Valakut Exploration], hand: [Forest], library: [Shock, Opt, Island, Island]}
steps:
  - play: Forest
  - resolve: all
  - {at: end, effect: "Search your library for a land card and put it onto the battlefield.", respond: true}
  - resolve: all
  - expect: [{player: B, life: 18}, {zone: graveyard, player: A, count: 2}]
---
title: Homicidal Seclusion helps a lone creature only
players:
  A: {battlefield: [Homicidal Seclusion, Grizzly Bears], hand: [Hill Giant], mana: enough}
steps:
  - expect: [{card: Grizzly Bears, pt: 5/3, has: lifelink}]
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2}, {card: Hill Giant, pt: 3/3}]
---
title: Reyhan passes on as many counters as the creature last had
players:
  A: {battlefield: ["Reyhan, Last of the Abzan", {card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant], choices: [Hill Giant]}
steps:
  - {effect: Destroy target creature., targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/5}]
---
title: Drizzt gets the difference between the dead creature's power and his own
players:
  A: {battlefield: [Drizzt Do'Urden, Craw Wurm]}
steps:
  - {effect: Destroy target creature., targets: [Craw Wurm]}
  - resolve: all
  - expect: [{card: Drizzt Do'Urden, pt: 6/6}]
---
title: Captain Howler counts the cards of the discard that triggered it
players:
  A: {battlefield: ["Captain Howler, Sea Scourge"], hand: [2 Forest]}
steps:
  - effect: Discard two cards.
  - resolve: all
  - expect: [{card: "Captain Howler, Sea Scourge", pt: 9/4}]
---
title: The Wise Mothman has one target for each nonland card milled
players:
  A: {battlefield: [The Wise Mothman, Grizzly Bears, Hill Giant], library: [Shock, Forest, Opt], choices: [Grizzly Bears, Hill Giant]}
steps:
  - expect: [{cannot: {answer: [Grizzly Bears, Hill Giant, The Wise Mothman], by: A}}]
  - effect: Mill three cards.
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}]
---
title: Orvar copies a target of the spell, even after the spell is countered
players:
  A: {battlefield: ["Orvar, the All-Form", Hill Giant, Grizzly Bears], hand: [Giant Growth], mana: enough}
steps:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {effect: Counter target spell., targets: [Giant Growth], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, count: 1}]
---
title: The Eternal Wanderer returns a card in its owner's end step, and not in her controller's
players:
  A: {battlefield: [The Eternal Wanderer]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: The Eternal Wanderer, ability: "+1", targets: [Hill Giant]}
  - at: turn 2 main1
  - expect: [{card: Hill Giant, zone: exile}]
  - at: turn 3 upkeep
  - expect: [{card: Hill Giant, player: B}]
---
title: Mindclaw Shaman casts a card from the hand that was revealed
players:
  A: {hand: [Mindclaw Shaman], mana: enough}
  B: {hand: [Divination, Hill Giant]}
steps:
  - cast: Mindclaw Shaman
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {card: Divination, zone: graveyard, player: B}]
---
title: Dead-Iron Sledge destroys the attacker and its blocker
players:
  A: {battlefield: [Grizzly Bears, {card: Dead-Iron Sledge, attachedTo: Grizzly Bears}]}
  B: {battlefield: [Craw Wurm, Hill Giant]}
steps:
  - attack: [Grizzly Bears]
  - block: [{card: Craw Wurm, attacker: Grizzly Bears}]
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Craw Wurm, zone: graveyard}, {card: Hill Giant}]
---
title: Tempt with Discovery searches once more for the one opponent who accepts
format: free-for-all
players:
  A: {hand: [Tempt with Discovery], library: [5 Forest], mana: enough}
  B: {library: [5 Island], choices: [yes]}
  C: {library: [5 Swamp], choices: [no]}
steps:
  - cast: Tempt with Discovery
  - resolve: all
  - expect: [{card: Forest, count: 2}, {card: Island, count: 1}, {card: Swamp, count: 0}]
---
title: Unforge damages the creature that the destroyed Equipment was on
players:
  A: {hand: [Unforge], mana: enough}
  B: {battlefield: [Craw Wurm, {card: Bonesplitter, attachedTo: Craw Wurm}, Hill Giant]}
steps:
  - {cast: Unforge, targets: [Bonesplitter]}
  - resolve: all
  - expect: [{card: Craw Wurm, damage: 2}, {card: Hill Giant, damage: 0}]
---
title: The Eleventh Doctor's time counters are the exiled card's mana value
players:
  A: {battlefield: [The Eleventh Doctor], hand: [Hill Giant]}
steps:
  - attack: [The Eleventh Doctor]
  - at: main2
  - expect: [{card: Hill Giant, zone: exile, counters: {time: 4}}]
---
title: Benalish Commander is suspended with the X that was paid
players:
  A: {hand: [Benalish Commander], mana: enough}
steps:
  - {activate: Benalish Commander, ability: suspend, x: 3}
  - expect: [{card: Benalish Commander, zone: exile, counters: {time: 3}}]
---
title: Kalain counts the Treasure mana that was spent on the creature
players:
  A: {battlefield: ["Kalain, Reclusive Painter", Treasure, Forest], hand: [Grizzly Bears]}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}]
---
title: Protocol Knight is not its own other Knight
players:
  A: {hand: [Protocol Knight], mana: enough}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Protocol Knight
  - resolve: all
  - expect: [{card: Hill Giant, tapped: true, counters: {stun: 0}}]
---
title: Abyssal Harvester keeps its new Nightmare and exiles the old one
cards: [{name: Bad Dream, type_line: Token Creature — Nightmare, power: 1, toughness: 1}]
players:
  A: {battlefield: [Abyssal Harvester, Bad Dream, Hill Giant]}
steps:
  - {effect: Destroy target creature., targets: [Hill Giant]}
  - {activate: Abyssal Harvester, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, is: token}, {card: Bad Dream, count: 0}]
---
title: Sindbad discards the card that he drew, unless it is a land
players:
  A: {battlefield: [2 Sindbad], hand: [Opt], library: [Shock, Forest]}
steps:
  - activate: Sindbad
  - activate: Sindbad
  - resolve: all
  - expect: [{card: Shock, zone: graveyard}, {card: Forest, zone: hand}, {card: Opt, zone: hand}]
---
title: Sindbad discards nothing when other draws take the place of his
players:
  A: {battlefield: [Sindbad, Thought Reflection], library: [Shock, Opt]}
steps:
  - activate: Sindbad
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {zone: graveyard, count: 0}]
---
title: Krovikan Sorcerer discards nothing when Alms Collector replaces its draws
players:
  A: {battlefield: [Krovikan Sorcerer], hand: [Dark Ritual], library: [Shock, Opt]}
  B: {battlefield: [Alms Collector]}
steps:
  - {activate: Krovikan Sorcerer, ability: "{T}, Discard a black"}
  - resolve: all
  - expect: [{card: Shock, zone: hand}]
---
title: Nightshade Assassin's X is chosen as it resolves
players:
  A: {hand: [Nightshade Assassin, 3 Dark Ritual], mana: enough, choices: [Craw Wurm, yes, X=2]}
  B: {battlefield: [Craw Wurm]}
steps:
  - cast: Nightshade Assassin
  - resolve: all
  - expect: [{card: Craw Wurm, pt: 4/2}]
---
title: Each of Liege of the Tangle's lands is a creature for as long as it has its own counter
players:
  A: {battlefield: [Liege of the Tangle, Forest, Island], choices: [Forest, Island]}
steps:
  - attack: [Liege of the Tangle]
  - {at: main2, effect: Remove an awakening counter from target land., targets: [Island]}
  - expect: [{card: Forest, pt: 8/8}, {card: Island, isNot: creature}]
---
title: Graywater's Fixer gives encore for the card's own mana value
players:
  A: {battlefield: [Graywater's Fixer, 3 Swamp], graveyard: [Royal Assassin, Nekrataal]}
steps:
  - expect: [{cannot: {activate: Nekrataal, ability: encore}}]
  - {activate: Royal Assassin, ability: encore}
  - resolve: all
  - expect: [{card: Royal Assassin, is: token}, {card: Swamp, tapped: true, count: 3}]
---
title: Bludgeon Brawl's Equipment gives its own mana value
players:
  A: {battlefield: [Bludgeon Brawl, Millstone, Hill Giant, 2 Mountain]}
steps:
  - {activate: Millstone, ability: equip, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/3}, {card: Mountain, tapped: true, count: 2}]
---
title: Dubious Challenge gives you the card that the opponent left
players:
  A: {hand: [Dubious Challenge], library: [Craw Wurm, Hill Giant, Grizzly Bears], mana: enough, choices: [Craw Wurm, Hill Giant]}
  B: {choices: [yes, Craw Wurm]}
steps:
  - {cast: Dubious Challenge, targets: [B]}
  - resolve: all
  - expect: [{card: Craw Wurm, player: B}, {card: Hill Giant, player: A}, {card: Grizzly Bears, zone: library}]
---
title: Worldpurge leaves each player the seven cards that they chose
players:
  A: {hand: [Worldpurge], battlefield: [9 Island], mana: enough, choices: [Island, Island, Island, Island, Island, Island, Island]}
  B: {battlefield: [3 Forest], choices: [Forest, Forest, done]}
steps:
  - cast: Worldpurge
  - resolve: all
  - expect: [{zone: hand, player: A, count: 7}, {zone: hand, player: B, count: 2}]
---
title: Coin of Fate returns the card that the opponent did not choose
players:
  A: {battlefield: [Coin of Fate], graveyard: [Craw Wurm, Hill Giant], mana: enough}
  B: {choices: [Craw Wurm]}
steps:
  - activate: Coin of Fate
  - resolve: all
  - expect: [{card: Craw Wurm, zone: library}, {card: Hill Giant, tapped: true}]
---
title: Vigor Mortis adds its counter only if green mana was spent
players:
  A: {hand: [2 Vigor Mortis], graveyard: [Hill Giant, Grizzly Bears], mana: "{B}{B}{B}{B}", battlefield: [2 Swamp, 2 Forest]}
steps:
  - {cast: Vigor Mortis, targets: [Hill Giant]}
  - {cast: Vigor Mortis, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Grizzly Bears, pt: 3/3}]
---
title: Worldheart Phoenix has its counters only when it is cast from the graveyard
players:
  A: {hand: [{card: Worldheart Phoenix, id: held}], graveyard: [{card: Worldheart Phoenix, id: buried}], mana: enough}
steps:
  - cast: held
  - cast: buried
  - resolve: all
  - expect: [{card: held, pt: 2/2}, {card: buried, pt: 4/4}]
---
title: Mirko Vosk buries every card that was revealed, and not only the lands
players:
  A: {battlefield: ["Mirko Vosk, Mind Drinker"]}
  B: {library: [Shock, 4 Forest, Opt]}
steps:
  - attack: ["Mirko Vosk, Mind Drinker"]
  - at: main2
  - expect: [{zone: graveyard, player: B, count: 5}, {card: Opt, zone: library}]
---
title: Psychic Purge costs the player whose spell made it be discarded 5 life
players:
  A: {hand: [Mind Rot], mana: enough}
  B: {hand: [Psychic Purge]}
steps:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 15}, {player: B, life: 20}]
---
title: Feast of the Victorious Dead counts the creatures that died
players:
  A: {battlefield: [Feast of the Victorious Dead, 2 Memnite]}
steps:
  - effect: Destroy all creatures.
  - at: turn 2 upkeep
  - expect: [{player: A, life: 22}]
---
title: Shadow of Mortality costs less by the life that is missing
players:
  A: {life: 9, hand: [Shadow of Mortality], battlefield: [4 Swamp]}
  B: {life: 10, hand: [Shadow of Mortality], battlefield: [4 Swamp]}
steps:
  - expect: [{can: {cast: Shadow of Mortality, by: A}}]
  - at: turn 2 main1
  - expect: [{cannot: {cast: Shadow of Mortality, by: B}}]
---
title: Mister Negative draws for the life that his controller lost, and not for what the opponent lost
players:
  A: {life: 20, hand: [2 Mister Negative], mana: enough}
  B: {life: 17}
steps:
  - cast: Mister Negative
  - cast: Mister Negative
  - resolve: all
  - expect: [{player: A, life: 20}, {zone: hand, player: A, count: 3}]
---
title: Dawn of the Dead exiles the card only if it was returned
players:
  A: {battlefield: [Dawn of the Dead], graveyard: [Hill Giant], choices: [no, yes]}
start: turn 1 upkeep
steps:
  - at: turn 2 upkeep
  - expect: [{card: Hill Giant, zone: graveyard}]
  - at: turn 4 upkeep
  - expect: [{card: Hill Giant, zone: exile}]
---
title: Winnow destroys only a permanent that has a namesake
players:
  A: {hand: [2 Winnow], mana: enough}
  B: {battlefield: [Hill Giant, 2 Grizzly Bears]}
steps:
  - {cast: Winnow, targets: [Hill Giant]}
  - {cast: Winnow, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, count: 1}]
---
title: Dargo costs less for what is sacrificed to cast him and for what was sacrificed before
players:
  A: {hand: ["Dargo, the Shipwrecker"], battlefield: [Mountain, 3 Memnite], choices: [Memnite, yes, Memnite, Memnite]}
steps:
  - effect: Sacrifice a creature.
  - cast: "Dargo, the Shipwrecker"
  - resolve: all
  - expect: [{card: "Dargo, the Shipwrecker"}, {card: Memnite, count: 0}]
---
title: Kylox's Voltstrider sends the spell that it cast to the bottom of the library
players:
  A: {battlefield: [Kylox's Voltstrider, 3 Island], graveyard: [Divination, Hill Giant], choices: [Divination, Hill Giant]}
steps:
  - {activate: Kylox's Voltstrider, ability: Collect}
  - attack: [Kylox's Voltstrider]
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {card: Divination, zone: library}]
---
title: Canker Abomination counts the creatures of the opponent who was chosen
format: free-for-all
players:
  A: {hand: [Canker Abomination], mana: enough, choices: [C]}
  B: {battlefield: [3 Memnite]}
  C: {battlefield: [Memnite]}
steps:
  - cast: Canker Abomination
  - resolve: all
  - expect: [{card: Canker Abomination, pt: 5/5}]
---
title: Fortunate Few spares each player's choice, and no permanent can be chosen twice
format: free-for-all
players:
  A: {hand: [Fortunate Few], battlefield: [Memnite, Sol Ring, Millstone], mana: enough, choices: [Hill Giant]}
  B: {battlefield: [Hill Giant, Craw Wurm], choices: [Memnite]}
  C: {choices: [Sol Ring]}
steps:
  - cast: Fortunate Few
  - expect: [{cannot: {answer: Memnite, by: C}}]
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Memnite}, {card: Sol Ring}, {zone: battlefield, count: 3}]
---
title: With a Gideon, Gideon's Triumph takes two attackers, and no creature that stayed home
players:
  A: {battlefield: [Hill Giant, Grizzly Bears, Craw Wurm]}
  B: {hand: [Gideon's Triumph], battlefield: [Gideon Jura], mana: enough}
steps:
  - attack: [Grizzly Bears, Craw Wurm]
  - {cast: Gideon's Triumph, targets: [A]}
  - resolve: all
  - expect: [{card: Hill Giant}, {zone: graveyard, player: A, count: 2}]
---
title: Keldon Firebombers leaves each player three lands
players:
  A: {hand: [Keldon Firebombers], battlefield: [5 Mountain], mana: enough}
  B: {battlefield: [2 Forest]}
steps:
  - cast: Keldon Firebombers
  - resolve: all
  - expect: [{card: Mountain, count: 3}, {card: Forest, count: 2}]
---
title: Spiteful Repossession deals each opponent their own difference
format: free-for-all
players:
  A: {hand: [Spiteful Repossession], battlefield: [2 Mountain], mana: enough}
  B: {battlefield: [5 Forest]}
  C: {battlefield: [3 Island]}
  D: {battlefield: [Swamp]}
steps:
  - cast: Spiteful Repossession
  - resolve: all
  - expect: [{player: B, life: 17}, {player: C, life: 19}, {player: D, life: 20}, {card: Treasure, count: 4}]
---
title: Mind Bomb counts each player's own discards
players:
  A: {hand: [Mind Bomb, 2 Island], mana: enough, choices: [yes, Island, Island]}
  B: {hand: [Forest], choices: [no]}
steps:
  - cast: Mind Bomb
  - resolve: all
  - expect: [{player: A, life: 19}, {player: B, life: 17}]
