title: A cast trigger sees only its own sort of spell
players:
  A: {battlefield: [Guttersnipe, Mountain], hand: [Shock, Memnite]}
  B: {}
steps:
  - cast: Memnite
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect:
      - {player: B, life: 16}
