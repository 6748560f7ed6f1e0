title: A haunting card triggers from exile when its creature dies
players:
  A: {battlefield: [Blind Hunter, 2 Mountain], hand: [2 Shock], choices: [Grizzly Bears, B]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {cast: Shock, targets: [Blind Hunter]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Blind Hunter, zone: exile}, {player: B, life: 18}]
