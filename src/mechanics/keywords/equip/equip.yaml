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
---
title: A Fortification goes on a land, and on nothing else
players:
  A: {battlefield: [Darksteel Garrison, 3 Plains, Forest, Memnite]}
  B: {}
steps:
  - expect: [{cannot: {activate: Darksteel Garrison, targets: [Memnite]}}]
  - {activate: Darksteel Garrison, targets: [Forest]}
  - resolve: all
  - expect: [{card: Forest, has: indestructible}]
---
title: For Mirrodin! and job select each bring a bearer
players:
  A: {battlefield: [4 Mountain, 2 Plains], hand: [Barbed Batterfist, White Mage's Staff]}
  B: {}
steps:
  - cast: Barbed Batterfist
  - cast: White Mage's Staff
  - resolve: all
  - expect: [{card: Rebel, pt: 3/1}, {card: Hero, pt: 2/2, is: Cleric}]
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
title: An Aura goes when its creature no longer fits its enchant ability
players:
  A: {battlefield: [Memnite, {card: Dying Wish, attachedTo: Memnite}]}
  B: {battlefield: [4 Island], hand: [Ray of Command]}
steps:
  - {cast: Ray of Command, targets: [Memnite]}
  - resolve: all
  - expect: [{card: Dying Wish, zone: graveyard}]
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
