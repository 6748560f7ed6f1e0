title: Infect gives poison to a player and -1/-1 counters to a creature
players:
  A: {battlefield: [2 Glistener Elf]}
  B: {battlefield: [Wall of Wood]}
steps:
  - attack: [Glistener Elf, Glistener Elf]
  - block: [{card: Wall of Wood, attacker: Glistener Elf}]
  - at: main2
  - expect:
      - {player: B, life: 20, counters: {poison: 1}}
      - {card: Wall of Wood, damage: 0, counters: {-1/-1: 1}}
