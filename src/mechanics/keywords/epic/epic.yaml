title: An epic spell repeats, and its caster can cast nothing more
players:
  A: {battlefield: [6 Mountain], hand: [Undying Flames, Memnite], library: [20 Grizzly Bears], choices: [no]}
  B: {}
steps:
  - {cast: Undying Flames, targets: [B]}
  - at: turn 3
  - expect:
      - {player: B, life: 16}
      - {cannot: {cast: Memnite}}
