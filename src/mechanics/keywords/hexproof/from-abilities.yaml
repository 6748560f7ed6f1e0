title: Hexproof from abilities does not stop spells
mana: enough
players:
  A: {battlefield: [Prodigal Sorcerer], hand: [Shock]}
  B: {battlefield: [Volatile Stormdrake]}
steps:
  - expect:
      - {cannot: {activate: Prodigal Sorcerer, targets: [Volatile Stormdrake]}}
      - {can: {cast: Shock, targets: [Volatile Stormdrake]}}
