title: Doubling Season doubles the counters of an effect, and not those of a loyalty cost
players: {A: {battlefield: [Doubling Season, 3 Island], hand: [Jace Beleren]}, B: {}}
steps:
  - cast: Jace Beleren
  - {activate: Jace Beleren, ability: "+2"}
  - expect: [{card: Jace Beleren, counters: {loyalty: 8}}]
---
title: Counters that are put on as a cost are not doubled
players: {A: {battlefield: [Doubling Season, {card: Devoted Druid, tapped: true}]}, B: {}}
steps:
  - {activate: Devoted Druid, ability: Put}
  - resolve: all
  - expect: [{card: Devoted Druid, counters: {-1/-1: 1}, tapped: false}]
---
title: A cost to remove a counter needs the counter
players: {A: {battlefield: [{card: Triskelion, counters: {+1/+1: 1}}]}, B: {}}
steps:
  - {activate: Triskelion, targets: [B]}
  - expect: [{cannot: {activate: Triskelion}}]
---
title: An ability that speaks of a counter triggers for each
players: {A: {battlefield: [Fathom Mage, 4 Forest], hand: [Dragonscale Boon]}, B: {}}
steps:
  - {cast: Dragonscale Boon, targets: [Fathom Mage]}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 2}]
---
title: Counters are distributed as announced
players: {A: {battlefield: [Grizzly Bears, Bronze Sable]}, B: {battlefield: [3 Swamp], hand: [Splendid Agony]}}
steps:
  - {cast: Splendid Agony, targets: [Grizzly Bears, Bronze Sable]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 1/1}, {card: Bronze Sable, count: 0}]
---
title: A stun counter is removed in place of untapping
players: {A: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {stun: 1}}]}, B: {}}
steps:
  - {at: turn 3, expect: [{card: Grizzly Bears, tapped: true, counters: {stun: 0}}, {cites: 122.1d}]}
  - {at: turn 5, expect: [{card: Grizzly Bears, tapped: false}]}
---
title: Shield counters stop damage and destruction, one each
players: {A: {battlefield: [{card: Grizzly Bears, counters: {shield: 2}}, 4 Badlands], hand: [Shock, Murder]}, B: {}}
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 0, counters: {shield: 0}}]
---
title: A finality counter exiles in place of dying
players: {A: {battlefield: [{card: Grizzly Bears, counters: {finality: 1}}, Mountain], hand: [Shock]}, B: {}}
steps:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
---
title: Energy is got and paid
players: {A: {hand: [Aether Hub, 2 Savannah Lions]}, B: {}}
steps:
  - play: Aether Hub
  - cast: Savannah Lions
  - {at: turn 3, expect: [{player: A, counters: {energy: 0}}, {cannot: {cast: Savannah Lions}}]}
---
title: Forgotten Ancient moves its counters onto several creatures
start: turn 3 untap
players:
  A:
    battlefield: [{card: Forgotten Ancient, counters: {+1/+1: 4}}, Grizzly Bears, Bronze Sable]
    choices: ["yes", X=3, {divide: {Grizzly Bears: 1, Bronze Sable: 2}}]
  B: {}
steps:
  - {at: main1, expect: [{card: Forgotten Ancient, pt: 1/4}, {card: Grizzly Bears, pt: 3/3}, {card: Bronze Sable, pt: 4/3}]}
---
title: Keyword counters give their keywords
players: {A: {battlefield: [{card: Grizzly Bears, counters: {flying: 1, indestructible: 1, lifelink: 1, hexproof: 1, trample: 1}}]}, B: {}}
steps:
  - expect: [{card: Grizzly Bears, has: [flying, indestructible, lifelink, hexproof, trample], lacks: deathtouch}]
---
title: The Ozolith gets the counters that a creature last had
players: {A: {battlefield: [The Ozolith, {card: Grizzly Bears, counters: {+1/+1: 1, charge: 2}}, 3 Swamp], hand: [Murder]}, B: {}}
steps:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: The Ozolith, counters: {+1/+1: 1, charge: 2}}]
---
title: Vorinclex doubles its controller's counters and halves an opponent's
players:
  A: {battlefield: ["Vorinclex, Monstrous Raider", 3 Wastes], hand: [Endless One]}
  B: {battlefield: [3 Wastes], hand: [Endless One]}
steps:
  - {cast: A's Endless One, x: 3}
  - {at: turn 2, cast: B's Endless One, x: 3}
  - resolve: all
  - expect: [{card: Endless One, player: A, pt: 6/6}, {card: Endless One, player: B, pt: 1/1}]
---
title: The counters that a condition counted are the ones removed
players: {A: {battlefield: [{card: Treasure Map, counters: {landmark: 2, charge: 1}}, Wastes]}, B: {}}
steps:
  - activate: Treasure Map
  - resolve: all
  - expect: [{card: Treasure Cove, counters: {landmark: 0, charge: 1}}, {card: Treasure, count: 3}]
---
title: A player who gets counters has them put on by the ability's controller
players:
  A: {battlefield: ["Vorinclex, Monstrous Raider", 3 Swamp], hand: [Ichor Rats]}
  B: {}
steps:
  - cast: Ichor Rats
  - resolve: all
  - expect: [{player: A, counters: {poison: 2}}, {player: B, counters: {poison: 2}}]
---
title: A permanent that can't have counters does not enter with any
players: {A: {battlefield: ["Grumgully, the Generous", 3 Wastes], hand: [Tatterkite]}, B: {}}
steps:
  - cast: Tatterkite
  - resolve: all
  - expect: [{card: Tatterkite, pt: 2/1}]
---
title: Skullbriar keeps its counters in the graveyard, and they are not doubled as it returns
mana: enough
players:
  A: {battlefield: [Doubling Season, {card: "Skullbriar, the Walking Grave", counters: {+1/+1: 2}}]}
  B: {}
steps:
  - {effect: "Destroy all creatures."}
  - expect: [{card: "Skullbriar, the Walking Grave", zone: graveyard, pt: 3/3}]
  - {effect: "Return all creature cards from your graveyard to the battlefield."}
  - expect: [{card: "Skullbriar, the Walking Grave", pt: 3/3}]
---
title: Skullbriar loses its counters in a hand
mana: enough
players:
  A: {battlefield: [{card: "Skullbriar, the Walking Grave", counters: {+1/+1: 2}}]}
  B: {}
steps:
  - {effect: "Return all creatures to their owners' hands."}
  - cast: "Skullbriar, the Walking Grave"
  - resolve: all
  - expect: [{card: "Skullbriar, the Walking Grave", pt: 1/1}]
---
title: Clockwork Beast is wound no higher than seven, even with Doubling Season
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Doubling Season, {card: Clockwork Beast, counters: {+1/+0: 2}}], choices: [X=4]}
  B: {}
steps:
  - {activate: Clockwork Beast, x: 4}
  - resolve: all
  - expect: [{card: Clockwork Beast, counters: {+1/+0: 7}}]
---
title: Only a creature that got a counter has its counters doubled
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Fangs of Kalonia]}
  B: {}
steps:
  - {cast: Fangs of Kalonia, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/5}, {card: Grizzly Bears, pt: 3/3}]
---
title: Nine-Lives Familiar comes back with one counter fewer than it died with
mana: enough
players:
  A: {battlefield: [{card: Nine-Lives Familiar, counters: {revival: 5}}]}
  B: {}
steps:
  - {effect: "Destroy all creatures."}
  - at: turn 2 upkeep
  - expect: [{card: Nine-Lives Familiar, counters: {revival: 4}}]
---
title: A stun counter that can't be removed keeps its permanent tapped
mana: enough
players:
  A: {battlefield: [Fear of Sleep Paralysis]}
  B: {battlefield: [{card: Hill Giant, tapped: true, counters: {stun: 1}}]}
steps:
  - at: turn 2 main1
  - expect: [{card: Hill Giant, tapped: true, counters: {stun: 1}}]
---
title: Counters that a creature entered with count as put on it
mana: enough
players:
  A: {battlefield: [Iridescent Hornbeetle], hand: [Spike Feeder]}
  B: {}
steps:
  - cast: Spike Feeder
  - at: end
  - resolve: all
  - expect: [{card: Insect, count: 2}]
---
title: Lathiel may distribute fewer counters than the life gained
mana: enough
players:
  A: {battlefield: ["Lathiel, the Bounteous Dawn", Hill Giant], choices: [Hill Giant, X=2]}
  B: {}
steps:
  - {effect: "You gain 3 life."}
  - at: end
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/5}]
---
title: Ochre Jelly's token has half of what it died with
mana: enough
players:
  A: {battlefield: [{card: Ochre Jelly, counters: {+1/+1: 5}}]}
  B: {}
steps:
  - {effect: "Destroy all creatures."}
  - at: turn 2 upkeep
  - expect: [{card: Ochre Jelly, pt: 2/2}]
---
title: Zimone needs a prime number of lands
mana: enough
players:
  A: {battlefield: ["Zimone, All-Questioning", 3 Forest], hand: [2 Island]}
  B: {}
steps:
  - play: Island
  - at: turn 3 main1
  - expect: [{triggered: "Zimone, All-Questioning", count: 0}]
  - play: Island
  - at: end
  - resolve: all
  - expect: [{card: "Primo, the Indivisible", pt: 5/5}]
---
title: Melira lets one poison counter through in a turn
mana: enough
players:
  A: {battlefield: ["Melira, the Living Cure"]}
  B: {}
steps:
  - {effect: "Each opponent gets three poison counters.", by: B}
  - {effect: "Each opponent gets three poison counters.", by: B}
  - expect: [{player: A, counters: {poison: 1}}]
---
title: One Dragon of all colours is not five Dragons
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [Call the Spirit Dragons, Scion of the Ur-Dragon]}
  B: {}
steps:
  - resolve: all
  - expect: [{card: Scion of the Ur-Dragon, counters: {+1/+1: 5}}, {player: A, won: false}]
---
title: Mowu's own ability adds to the counters that he enters with
mana: enough
players:
  A: {battlefield: ["Grumgully, the Generous"], hand: ["Mowu, Loyal Companion"]}
  B: {}
steps:
  - cast: "Mowu, Loyal Companion"
  - resolve: all
  - expect: [{card: "Mowu, Loyal Companion", counters: {+1/+1: 2}}]
---
title: Divine Intervention does not trigger when an opponent removes its last counter
mana: enough
players:
  A: {battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]}
  B: {}
steps:
  - {effect: "Remove all counters from target permanent.", targets: [Divine Intervention], by: B}
  - expect: [{triggered: Divine Intervention, count: 0}]
---
title: It does when its controller removes it
mana: enough
start: turn 1 upkeep
players:
  A: {battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]}
  B: {}
steps:
  - resolve: all
  - expect: [{draw: true}]
---
title: "Doubling Season doubles a loyalty cost once another replacement effect has changed it"
players:
  A: {battlefield: [Doubling Season, "Pir, Imaginative Rascal", {card: Jace Beleren, counters: {loyalty: 3}}]}
steps:
  - {activate: Jace Beleren, ability: "+2"}
  - expect: [{card: Jace Beleren, counters: {loyalty: 9}}]
---
title: The greatest number of counters on a creature is not their sum
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, stun: 1}}, {card: Hill Giant, counters: {+1/+1: 2}}]}
  B: {battlefield: [{card: Craw Wurm, counters: {+1/+1: 5}}]}
steps:
  - {effect: "You gain X life, where X is the greatest number of counters on a creature you control."}
  - expect: [{player: A, life: 23}]
