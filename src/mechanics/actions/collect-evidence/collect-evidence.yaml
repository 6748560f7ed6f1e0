title: Evidence is collected only with enough mana value
players:
  A: {battlefield: [4 Forest], hand: [2 Vitu-Ghazi Inspector], graveyard: [Hill Giant, Grizzly Bears], choices: [yes]}
  B: {}
steps:
  - cast: Vitu-Ghazi Inspector
  - cast: Vitu-Ghazi Inspector
  - resolve: all
  - expect:
      - {player: A, life: 22}
      - {zone: exile, count: 2}
