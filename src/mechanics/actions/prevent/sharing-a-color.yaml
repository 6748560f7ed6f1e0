title: Well-Laid Plans prevents damage only between creatures that share a color
mana: enough
players:
  A: {battlefield: [Well-Laid Plans, Hill Giant, Grizzly Bears]}
  B: {battlefield: [Gray Ogre, Goblin Piker]}
steps:
  - attack: [Hill Giant, Grizzly Bears]
  - block: [{card: Gray Ogre, attacker: Hill Giant}, {card: Goblin Piker, attacker: Grizzly Bears}]
  - at: main2
  - expect: [{card: Gray Ogre, damage: 0}, {card: Hill Giant, damage: 0}, {card: Goblin Piker, zone: graveyard}]
