title: "The ability stays the caster's to activate when the creature changes control"
mana: enough
players:
  A: {hand: [Martyrdom], battlefield: [Hill Giant]}
  B: {}
steps:
  - {cast: Martyrdom, targets: [Hill Giant]}
  - resolve: all
  - {effect: "Gain control of target creature.", by: B, targets: [Hill Giant]}
  - expect: [{cannot: {activate: Hill Giant, by: B}}]
  - {activate: Hill Giant, by: A, targets: [A]}
  - resolve: all
  - {effect: "~ deals 2 damage to any target.", targets: [A]}
  - expect: [{player: A, life: 19}, {card: Hill Giant, damage: 1}]
