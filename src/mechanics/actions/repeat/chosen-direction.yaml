title: Order of Succession to the right takes from the player before in turn order
mana: enough
players:
  A: {hand: [Order of Succession], battlefield: [Hill Giant], choices: [right]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Grizzly Bears, Savannah Lions]}
steps:
  - cast: Order of Succession
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A}, {card: Hill Giant, player: B}, {card: Gray Ogre, player: C}, {card: Savannah Lions, player: C}]
---
title: Order of Succession gives nothing to a player whose neighbor has no creature
mana: enough
players:
  A: {hand: [Order of Succession], choices: [left]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Grizzly Bears]}
steps:
  - cast: Order of Succession
  - resolve: all
  - expect: [{card: Gray Ogre, player: A}, {card: Grizzly Bears, player: B}, {zone: battlefield, player: C, count: 0}]
