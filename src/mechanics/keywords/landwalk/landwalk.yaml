title: Losing forestwalk takes snow forestwalk away
players:
  A: {battlefield: [Rime Dryad]}
  B: {battlefield: [Scarwood Hag, Snow-Covered Forest]}
steps:
  - {activate: Scarwood Hag, ability: "{T}", targets: [Rime Dryad]}
  - resolve: all
  - expect: [{card: Rime Dryad, lacks: landwalk}]
---
title: Ignoring swampwalk ignores snow swampwalk, but not snow forestwalk
players:
  A: {battlefield: [Legions of Lim-Dûl, Rime Dryad]}
  B: {battlefield: [Quagmire, Snow-Covered Swamp, Snow-Covered Forest, 2 Grizzly Bears]}
steps:
  - attack: [Legions of Lim-Dûl, Rime Dryad]
  - attempt: true
    block: [{card: Grizzly Bears, attacker: Legions of Lim-Dûl}, {card: Grizzly Bears, attacker: Rime Dryad}]
  - {at: main2, expect: [{player: B, life: 19}]}
