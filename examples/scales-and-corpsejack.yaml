title: Hardened Scales and Corpsejack Menace
note: The creature's controller orders the two replacement effects. Run this with --explore to see both results.
players:
  A:
    battlefield: [Hardened Scales, Corpsejack Menace, Grizzly Bears, Forest]
    hand: [Battlegrowth]
  B: {}
steps:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, counters: {+1/+1: 4}}]
