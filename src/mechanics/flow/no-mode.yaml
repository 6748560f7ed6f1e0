title: A modal triggered ability with no mode chosen leaves the stack
cards:
  - name: Idle Sage
    mana_cost: "{1}"
    type_line: Creature — Human
    power: 1
    toughness: 1
    oracle_text: |-
      When ~ enters, choose up to one —
      • Destroy target artifact.
      • Destroy target enchantment.
mana: enough
players:
  A: {hand: [Idle Sage]}
  B: {hand: [Stifle]}
steps:
  - {cast: Idle Sage}
  - resolve: 1
  - expect:
      - {triggered: Idle Sage}
      - {cannot: {cast: Stifle, by: B}}
      - {cites: 603.3c}
---
title: A modal triggered ability with a mode chosen stays on the stack
cards:
  - name: Idle Sage
    mana_cost: "{1}"
    type_line: Creature — Human
    power: 1
    toughness: 1
    oracle_text: |-
      When ~ enters, choose up to one —
      • Destroy target artifact.
      • Destroy target enchantment.
mana: enough
players:
  A: {hand: [Idle Sage]}
  B: {hand: [Stifle], battlefield: [Sol Ring]}
steps:
  - {cast: Idle Sage}
  - resolve: 1
  - expect: [{can: {cast: Stifle, by: B}}]
