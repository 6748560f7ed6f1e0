title: Damage is removed in place of the next destruction only, and nothing is tapped
mana: enough
players:
  A: {battlefield: [Pyramids, Dryad Arbor]}
steps:
  - {activate: Pyramids, modes: [2], targets: [Dryad Arbor]}
  - {effect: "~ deals 3 damage to target creature.", targets: [Dryad Arbor]}
  - expect: [{card: Dryad Arbor, damage: 0, tapped: false}]
  - {effect: Destroy all lands.}
  - expect: [{card: Dryad Arbor, zone: graveyard}]
