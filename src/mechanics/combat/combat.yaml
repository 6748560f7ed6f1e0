title: A creature with flying is blocked only by flying or reach
players:
  A: {battlefield: [Serra Angel]}
  B: {battlefield: [Grizzly Bears, Giant Spider]}
steps:
  - attack: Serra Angel
  - {block: [{card: Grizzly Bears, attacker: Serra Angel}, {card: Giant Spider, attacker: Serra Angel}], attempt: true}
  - expect: [{card: Giant Spider, is: blocking}, {card: Grizzly Bears, isNot: blocking}, {cites: "702.9b"}]
  - {at: main2, expect: [{card: Serra Angel, tapped: false, damage: 2}, {card: Giant Spider, zone: graveyard}]}
---
title: Every reason against an attack is cited, and the legal part is declared
players:
  A: {battlefield: [{card: Wall of Stone, tapped: true}, {card: Hill Giant, new: true}, Grizzly Bears]}
  B: {}
steps:
  - {attack: [Wall of Stone, Hill Giant, Grizzly Bears], attempt: true}
  - {at: main2, expect: [{player: B, life: 18}, {cites: "702.3b"}, {cites: "302.6"}, {cites: "508.1a"}]}
---
title: A first striker kills its blocker first, and a double striker deals damage twice
players:
  A: {battlefield: [Youthful Knight, Fencing Ace]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - attack: [Youthful Knight, Fencing Ace]
  - block: [{card: Grizzly Bears, attacker: Youthful Knight}]
  - {at: main2, expect: [{card: Youthful Knight, damage: 0}, {card: Grizzly Bears, zone: graveyard}, {player: B, life: 18}]}
---
title: A creature whose blocker is gone stays blocked, and only trample gets through
players:
  A: {battlefield: [Hill Giant, Colossal Dreadmaw, 2 Mountain], hand: [2 Lightning Bolt]}
  B: {battlefield: [Grizzly Bears, Runeclaw Bear]}
steps:
  - attack: [Hill Giant, Colossal Dreadmaw]
  - block: [{card: Grizzly Bears, attacker: Hill Giant}, {card: Runeclaw Bear, attacker: Colossal Dreadmaw}]
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Runeclaw Bear]}
  - {at: main2, expect: [{player: B, life: 14}, {cites: "509.1h"}]}
---
title: Damage among blockers is divided freely
players:
  A: {battlefield: [Hill Giant], choices: [{divide: {Grizzly Bears: 1, Runeclaw Bear: 2}}]}
  B: {battlefield: [Grizzly Bears, Runeclaw Bear]}
steps:
  - attack: Hill Giant
  - block: [{card: Grizzly Bears, attacker: Hill Giant}, {card: Runeclaw Bear, attacker: Hill Giant}]
  - {at: main2, expect: [{card: Grizzly Bears, damage: 1}, {card: Runeclaw Bear, zone: graveyard}]}
---
title: A creature attacking a planeswalker that has left deals no damage
players:
  A: {battlefield: [Colossal Dreadmaw, Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Jace Beleren]}
steps:
  - attack: [{card: Colossal Dreadmaw, defender: Jace Beleren}]
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
  - {at: main2, expect: [{player: B, life: 20}, {cites: "506.4c"}]}
---
title: A change of control removes a creature from combat
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [5 Mountain], hand: [Act of Aggression]}
steps:
  - attack: Hill Giant
  - {cast: Act of Aggression, targets: [Hill Giant]}
  - {at: main2, expect: [{player: B, life: 20}, {cites: "506.4"}]}
---
title: A player can block only what attacks them
players:
  A: {battlefield: [Hill Giant]}
  B: {}
  C: {battlefield: [Grizzly Bears]}
steps:
  - attack: [{card: Hill Giant, defender: B}]
  - {block: [{card: Grizzly Bears, attacker: Hill Giant}], attempt: true}
  - {at: main2, expect: [{player: B, life: 17}, {cites: "802.4a"}]}
---
title: A teammate can block in Two-Headed Giant
format: two-headed-giant
players: {A: {battlefield: [Hill Giant]}, B: {}, C: {}, D: {battlefield: [Grizzly Bears]}}
steps:
  - attack: [{card: Hill Giant, defender: C}]
  - block: [{card: Grizzly Bears, attacker: Hill Giant}]
  - {at: main2, expect: [{player: C, life: 30}, {card: Hill Giant, damage: 2}]}
---
title: A defeated Siege is cast transformed
players: {A: {battlefield: [Colossal Dreadmaw, Invasion of Dominaria]}, B: {}}
steps:
  - attack: [{card: Colossal Dreadmaw, defender: Invasion of Dominaria}]
  - {at: main2, expect: [{card: Serra Faithkeeper, player: A, pt: 4/4}, {cites: "310.12b"}]}
---
title: Blocking a band's member blocks the band, and the attacker divides the blocker's damage
players:
  A: {battlefield: [Benalish Hero, Serra Angel], choices: [Serra Angel, {divide: {Serra Angel: 2}}]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - attack: [Benalish Hero, Serra Angel]
  - block: [{card: Grizzly Bears, attacker: Benalish Hero}]
  - {at: main2, expect: [{player: B, life: 20}, {card: Serra Angel, damage: 2}, {card: Benalish Hero, damage: 0}]}
---
title: Landwalk asks about the defending player's lands
players:
  A: {battlefield: [2 Bog Wraith]}
  B: {battlefield: [Swamp, Grizzly Bears]}
  C: {battlefield: [Runeclaw Bear]}
steps:
  - attack: [{card: Bog Wraith, defender: B}, {card: Bog Wraith, defender: C}]
  - {block: [{card: Grizzly Bears, attacker: Bog Wraith}, {card: Runeclaw Bear, attacker: Bog Wraith}], attempt: true}
  - {at: main2, expect: [{player: B, life: 17}, {player: C, life: 20}]}
---
title: Fear, intimidate, shadow, horsemanship and skulk each keep a green creature off
players:
  A: {battlefield: [Severed Legion, Bladetusk Boar, Soltari Foot Soldier, Shu Cavalry, Furtive Homunculus]}
  B: {battlefield: [5 Centaur Courser]}
steps:
  - attack: [Severed Legion, Bladetusk Boar, Soltari Foot Soldier, Shu Cavalry, Furtive Homunculus]
  - attempt: true
    block:
      - {card: Centaur Courser, attacker: Severed Legion}
      - {card: Centaur Courser, attacker: Bladetusk Boar}
      - {card: Centaur Courser, attacker: Soltari Foot Soldier}
      - {card: Centaur Courser, attacker: Shu Cavalry}
      - {card: Centaur Courser, attacker: Furtive Homunculus}
  - {at: main2, expect: [{player: B, life: 10}]}
---
title: An artifact creature blocks fear and intimidate
players:
  A: {battlefield: [Severed Legion, Bladetusk Boar]}
  B: {battlefield: [2 Ornithopter]}
steps:
  - attack: [Severed Legion, Bladetusk Boar]
  - block: [{card: Ornithopter, attacker: Severed Legion}, {card: Ornithopter, attacker: Bladetusk Boar}]
  - {at: main2, expect: [{player: B, life: 20}]}
---
title: Trample over planeswalkers reaches the player
players: {A: {battlefield: ["Thrasta, Tempest's Roar"]}, B: {battlefield: [Jace Beleren]}}
steps:
  - attack: [{card: "Thrasta, Tempest's Roar", defender: Jace Beleren}]
  - {at: main2, expect: [{player: B, life: 16}, {card: Jace Beleren, zone: graveyard}]}
---
title: An upkeep trigger fires in its controller's upkeep only
players: {A: {battlefield: [Phyrexian Arena]}, B: {}}
steps:
  - {at: turn 2, expect: [{player: A, life: 20}]}
  - {at: turn 3, expect: [{player: A, life: 19}, {player: A, zone: hand, count: 2}]}
---
title: A turn has only one second main phase
players: {A: {battlefield: [4 Mountain, Cautious Survivor], hand: [Relentless Assault]}, B: {}}
steps:
  - cast: Relentless Assault
  - attack: Cautious Survivor
  - {at: turn 1 end, expect: [{player: A, life: 22}]}
---
title: Whoever attacks the cursed player does the same as the Curse's controller
players: {A: {battlefield: [2 Grizzly Bears]}, B: {}, C: {battlefield: [{card: Curse of Opulence, attachedTo: B}]}}
steps:
  - attack: [Grizzly Bears, Grizzly Bears]
  - resolve: all
  - expect: [{card: Gold, player: A, count: 1}, {card: Gold, player: C, count: 1}, {card: Gold, player: B, count: 0}]
---
title: Tapping to attack is being declared as an attacker
players: {A: {battlefield: [Grizzly Bears, Llanowar Elves]}, B: {battlefield: [Verity Circle]}}
steps:
  - attack: Grizzly Bears
  - activate: Llanowar Elves
  - {at: main2, expect: [{player: B, zone: hand, count: 1}]}
---
title: The one other attacker is “that creature”
players: {A: {battlefield: [Creepy Puppeteer, Llanowar Elves, Ornithopter]}, B: {}}
steps:
  - attack: [Creepy Puppeteer, Llanowar Elves]
  - {at: main2, expect: [{player: B, life: 12}, {card: Ornithopter, pt: 0/2}]}
  - {at: turn 3, attack: [Creepy Puppeteer, Llanowar Elves, Ornithopter]}
  - {at: main2, expect: [{player: B, life: 7}]}
---
title: A creature that dies attacking was an attacking creature
players: {A: {battlefield: ["Kardur, Doomscourge", Grizzly Bears]}, B: {battlefield: [Hill Giant]}}
steps:
  - attack: Grizzly Bears
  - block: [{card: Hill Giant, attacker: Grizzly Bears}]
  - {at: main2, expect: [{player: B, life: 19}, {player: A, life: 21}]}
---
title: Regeneration removes a blocker from combat before it deals damage
players: {A: {battlefield: [Youthful Knight]}, B: {battlefield: [Drudge Skeletons, Swamp]}}
steps:
  - attack: Youthful Knight
  - block: [{card: Drudge Skeletons, attacker: Youthful Knight}]
  - activate: Drudge Skeletons
  - {at: main2, expect: [{card: Youthful Knight, damage: 0}, {card: Drudge Skeletons, tapped: true}]}
---
title: A spell for before blockers can't be cast after them
players: {A: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Panic]}, B: {battlefield: [Hill Giant]}}
steps:
  - expect: [{cannot: {cast: Panic}}]
  - attack: Grizzly Bears
  - expect: [{can: {cast: Panic}}]
  - {at: blockers, expect: [{cannot: {cast: Panic}}]}
---
title: A card can be played during any turn in which its source attacked
players: {A: {battlefield: [4 Mountain], hand: [Goblin Researcher], library: [Shock, 9 Wastes]}, B: {}}
steps:
  - cast: Goblin Researcher
  - {at: turn 3, expect: [{cannot: {cast: Shock}}]}
  - attack: Goblin Researcher
  - {at: main2, expect: [{can: {cast: Shock}}]}
---
title: Dethrone triggers against the player with the most life only
players: {A: {battlefield: [Marchesa's Emissary, Enraged Revolutionary]}, B: {life: 25}, C: {}}
steps:
  - attack: [{card: Marchesa's Emissary, defender: B}, {card: Enraged Revolutionary, defender: C}]
  - resolve: all
  - expect: [{card: Marchesa's Emissary, pt: 3/3, has: dethrone}, {card: Enraged Revolutionary, pt: 2/1}]
---
title: Only the named landwalk is ignored
players:
  A: {battlefield: [Bog Wraith, Pale Bears]}
  B: {battlefield: [Quagmire, Swamp, Island, Grizzly Bears, Runeclaw Bear]}
steps:
  - attack: [Bog Wraith, Pale Bears]
  - {block: [{card: Grizzly Bears, attacker: Bog Wraith}, {card: Runeclaw Bear, attacker: Pale Bears}], attempt: true}
  - {at: main2, expect: [{player: B, life: 18}]}
---
title: What a creature attacks can be selected again
players: {A: {battlefield: [Hill Giant]}, B: {battlefield: [3 Island], hand: [Portal Mage], choices: [Hill Giant, yes, C]}, C: {}}
steps:
  - attack: [{card: Hill Giant, defender: B}]
  - cast: Portal Mage
  - {at: main2, expect: [{player: B, life: 20}, {player: C, life: 17}]}
---
title: “Each player you're attacking” and “each battle an opponent protects”
cards:
  - name: War Herald
    type_line: Creature — Human
    oracle_text: Whenever this creature attacks, each player you're attacking loses 2 life. This creature deals 1 damage to each battle an opponent protects.
    power: "0"
    toughness: "1"
players: {A: {battlefield: [War Herald, Invasion of Dominaria], choices: [C]}, B: {}, C: {}}
steps:
  - attack: [{card: War Herald, defender: B}]
  - resolve: all
  - expect: [{player: B, life: 18}, {player: C, life: 20}, {card: Invasion of Dominaria, counters: {defense: 4}}]
---
title: A creature that is removed from combat deals no combat damage
cards:
  - {name: Call Back, mana_cost: "{0}", type_line: Instant, oracle_text: Remove target attacking creature from combat.}
players: {A: {battlefield: [Grizzly Bears, Hill Giant]}, B: {hand: [Call Back]}}
steps:
  - attack: [Grizzly Bears, Hill Giant]
  - {cast: Call Back, targets: [Hill Giant]}
  - {at: main2, expect: [{player: B, life: 18}]}
