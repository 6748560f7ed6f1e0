title: "Tibalt's emblem lets its owner play what that Tibalt exiled"
mana: enough
players:
  A: {hand: ["Tibalt, Cosmic Impostor"], exile: [Opt]}
  B: {library: [Shock]}
steps:
  - cast: "Tibalt, Cosmic Impostor"
  - {activate: "Tibalt, Cosmic Impostor", ability: "+2"}
  - resolve: all
  - expect: [{can: {cast: Shock, by: A}}, {cannot: {cast: Opt, by: A}}]
