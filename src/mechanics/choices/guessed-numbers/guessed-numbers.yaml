title: A wrong guess costs what was guessed, and the number can't be chosen again
start: turn 1 untap
mana: enough
players:
  A: {battlefield: [The Toymaker's Trap], choices: ["1"]}
  B: {choices: ["4", "2"]}
steps:
  - {at: main1}
  - expect: [{player: B, life: 16}, {card: The Toymaker's Trap}]
  - {at: turn 3 main1}
  - expect: [{card: The Toymaker's Trap, zone: graveyard}]
