title: Dethrone checks once, Scourge of the Throne checks twice
note: >
  A attacks B, who is tied for the most life, and bolts B while both triggers wait.
  Does Scourge still get its counter? Is there still a second combat?
players:
  A:
    battlefield: [Scourge of the Throne, Mountain]
    hand: [Lightning Bolt]
  B: {life: 20}
steps:
  - attack: Scourge of the Throne
  - {cast: Lightning Bolt, targets: [B], respond: true}
  - at: main2
  - expect:
      - {card: Scourge of the Throne, counters: {+1/+1: 1}, tapped: true}
      - {player: B, life: 11}
      - {cites: 603.4}
