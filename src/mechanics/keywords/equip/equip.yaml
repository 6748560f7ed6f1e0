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
title: An equip ability for a quality targets only that
players:
  A: {battlefield: [Blackblade Reforged, 3 Plains, Memnite, "Isamaru, Hound of Konda"]}
  B: {}
steps:
  - expect:
      - {cannot: {activate: Blackblade Reforged, targets: [Memnite]}}
      - {can: {activate: Blackblade Reforged, targets: ["Isamaru, Hound of Konda"]}}
---
title: An Equipment that is still a creature after it is reconfigured comes off
players:
  A: {battlefield: [Rabbit Battery, Grizzly Bears, Mountain, 4 Island], hand: [March of the Machines]}
  B: {}
steps:
  - {activate: Rabbit Battery, targets: [Grizzly Bears]}
  - cast: March of the Machines
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2}, {cites: 704.5p}]
