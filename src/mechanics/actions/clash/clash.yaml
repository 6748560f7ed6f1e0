title: The greater mana value wins a clash, and a tie wins nothing
players:
  A: {battlefield: [4 Mountain], hand: [2 Lash Out], library: [Shock, Wastes], choices: [bottom]}
  B: {battlefield: [2 Grizzly Bears]}
steps:
  - {cast: Lash Out, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: B, life: 17}]
  - {cast: Lash Out, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: B, life: 17}]
