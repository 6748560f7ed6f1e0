title: Equipment moves, as a sorcery and only to your own creatures
players:
  A: {battlefield: [{card: Bonesplitter, attachedTo: Memnite}, Memnite, Grizzly Bears, 2 Plains]}
  B: {battlefield: [Hill Giant]}
steps:
  - {activate: Bonesplitter, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, pt: 4/2}
      - {card: Memnite, pt: 1/1}
      - {cannot: {activate: Bonesplitter, targets: [Hill Giant]}}
  - at: end
  - expect: [{cannot: {activate: Bonesplitter}}]
---
title: A reconfigured Equipment is no creature until it is unattached
players:
  A: {battlefield: [Rabbit Battery, Grizzly Bears, 2 Mountain]}
  B: {}
steps:
  - {activate: Rabbit Battery, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Rabbit Battery, isNot: [creature, Rabbit]}, {card: Grizzly Bears, pt: 3/3}]
  - {activate: Rabbit Battery, ability: unattach}
  - resolve: all
  - expect: [{card: Rabbit Battery, is: creature}]
---
title: A Germ lives by its weapon
players:
  A: {battlefield: [Swamp], hand: [Flayer Husk]}
  B: {}
steps:
  - cast: Flayer Husk
  - resolve: all
  - expect: [{card: Phyrexian Germ, pt: 1/1}]
