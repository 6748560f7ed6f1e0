title: An unearthed creature has haste, and is exiled instead of going to a hand
players:
  A: {battlefield: [Swamp, Island], graveyard: [Dregscape Zombie], hand: [Unsummon]}
  B: {}
steps:
  - {activate: Dregscape Zombie, ability: unearth}
  - resolve: all
  - expect: [{card: Dregscape Zombie, has: haste}]
  - {cast: Unsummon, targets: [Dregscape Zombie]}
  - resolve: all
  - expect: [{card: Dregscape Zombie, zone: exile}]
