title: Only what was tapped to pay for its abilities is destroyed
mana: enough
players:
  A: {battlefield: [Vodalian War Machine, Merfolk of the Pearl Trident, {card: Coral Merfolk, tapped: true}]}
steps:
  - {activate: Vodalian War Machine, ability: "Tap an untapped Merfolk you control: This creature gets"}
  - {effect: Destroy target creature., targets: [Vodalian War Machine]}
  - resolve: all
  - expect: [{card: Merfolk of the Pearl Trident, zone: graveyard}, {card: Coral Merfolk}]
