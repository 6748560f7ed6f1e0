title: Humility, then Opalescence
note: Both set power and toughness in the same layer, so the later one wins. Try --why Humility.
players:
  A:
    battlefield: [Humility, Opalescence, Serra Angel]
  B: {}
steps:
  - expect:
      - {card: Humility, is: creature, pt: 4/4}
      - {card: Serra Angel, pt: 1/1, lacks: flying}
---
title: Opalescence, then Humility
players:
  A:
    battlefield: [Opalescence, Humility, Serra Angel]
  B: {}
steps:
  - expect:
      - {card: Humility, is: creature, pt: 1/1}
      - {card: Serra Angel, pt: 1/1, lacks: flying}
