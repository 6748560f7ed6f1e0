title: A spell whose only target is gone does nothing at all
note: The Bears come back as a new object, so Lightning Helix gains no life either.
players:
  A:
    battlefield: [Mountain, Plains]
    hand: [Lightning Helix]
  B:
    battlefield: [Plains, Grizzly Bears]
    hand: [Cloudshift]
steps:
  - {cast: Lightning Helix, targets: [Grizzly Bears]}
  - {cast: Cloudshift, targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, damage: 0}
      - {player: A, life: 20}
      - {cites: 608.2b}
