title: "Each player decides in turn, and the creatures go together"
mana: enough
players:
  A: {hand: [Tariff], battlefield: [Hill Giant, Blood Artist], choices: [no, B, B]}
  B: {battlefield: [Grizzly Bears, Glory Seeker], choices: [Glory Seeker, no]}
steps:
  - cast: Tariff
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Glory Seeker, zone: graveyard}, {card: Grizzly Bears}, {player: B, life: 18}]
