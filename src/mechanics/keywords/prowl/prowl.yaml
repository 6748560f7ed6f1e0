title: Prowl and freerunning need combat damage by the right creature
players:
  A: {battlefield: [2 Swamp, 2 Island, Nightshade Stinger], hand: [Morsel Theft, Eagle Vision]}
  B: {}
steps:
  - expect:
      - {cannot: {cast: Morsel Theft, using: prowl}}
  - attack: Nightshade Stinger
  - at: main2
  - expect:
      - {can: {cast: Morsel Theft, using: prowl}}
      - {cannot: {cast: Eagle Vision}}
