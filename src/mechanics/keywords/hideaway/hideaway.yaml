title: Hideaway exiles one card, which the linked ability lets be played
players:
  A: {battlefield: [Forest, Gigantosaurus], hand: [Mosswort Bridge], library: [Opt, Serra Angel, 9 Wastes], choices: [Serra Angel]}
  B: {}
steps:
  - play: Mosswort Bridge
  - {at: turn 3, activate: Mosswort Bridge, ability: "{G}, {T}"}
  - resolve: all
  - expect: [{card: Serra Angel}]
