title: Storm counts only the spells cast before it
players:
  A: {battlefield: [3 Mountain], hand: [2 Memnite, Grapeshot, Shock]}
  B: {}
steps:
  - cast: Memnite
  - cast: Memnite
  - {cast: Grapeshot, targets: [B]}
  - {cast: Shock, targets: [B], respond: true}
  - resolve: all
  - expect:
      - {player: B, life: 15}
