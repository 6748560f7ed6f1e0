title: A bestowed Aura becomes a creature when its host dies
players:
  A: {battlefield: [5 Mountain, Memnite], hand: [Nyxborn Rollicker, Shock]}
  B: {}
steps:
  - {cast: Nyxborn Rollicker, using: bestow, targets: [Memnite]}
  - resolve: all
  - expect:
      - {card: Memnite, pt: 2/2}
      - {card: Nyxborn Rollicker, isNot: creature}
  - {cast: Shock, targets: [Memnite]}
  - resolve: all
  - expect:
      - {card: Nyxborn Rollicker, is: creature, isNot: Aura}
---
title: A bestowed spell whose target is gone resolves as a creature
players:
  A: {battlefield: [5 Mountain, Memnite], hand: [Nyxborn Rollicker, Shock]}
  B: {}
steps:
  - {cast: Nyxborn Rollicker, using: bestow, targets: [Memnite]}
  - {cast: Shock, targets: [Memnite], respond: true}
  - resolve: all
  - expect:
      - {card: Nyxborn Rollicker, is: creature}
      - {cites: 702.103e}
---
title: A bestowed Aura on an illegal host stays an Aura until state-based actions are checked
players:
  A: {battlefield: [Grizzly Bears, 6 Plains], hand: [Nyxborn Shieldmate, Ward and Burn]}
  B: {}
cards:
  - {name: Ward and Burn, mana_cost: "{1}", type_line: Instant, oracle_text: "Target creature gains protection from white until end of turn. Ward and Burn deals 2 damage to each creature."}
steps:
  - {cast: Nyxborn Shieldmate, using: bestow, targets: [Grizzly Bears]}
  - {cast: Ward and Burn, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Nyxborn Shieldmate, is: creature, damage: 0}, {cites: 702.103f}]
