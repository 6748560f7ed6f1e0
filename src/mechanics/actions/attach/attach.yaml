title: A creature that dies is known to have been modified
players:
  A: {battlefield: [Akki Ember-Keeper, Memnite, Ornithopter, {card: Bonesplitter, attachedTo: Memnite}, 2 Mountain], hand: [2 Shock]}
  B: {}
steps:
  - {cast: Shock, targets: [Memnite]}
  - {cast: Shock, targets: [Ornithopter]}
  - resolve: all
  - expect: [{card: Spirit, count: 1}]
---
title: An Equipment attaches itself as it enters
players:
  A: {battlefield: [Memnite, 3 Plains], hand: [Maul of the Skyclaves]}
  B: {}
steps:
  - cast: Maul of the Skyclaves
  - resolve: all
  - expect: [{card: Maul of the Skyclaves, attachedTo: Memnite}]
