title: Fossil Find lets its caster choose what is on top of their graveyard
mana: enough
players:
  A: {hand: [Fossil Find, Shallow Grave], graveyard: [2 Hill Giant, 2 Grizzly Bears], choices: [Grizzly Bears, Grizzly Bears]}
steps:
  - {cast: Fossil Find}
  - resolve: all
  - expect: [{zone: graveyard, player: A, count: 4}]
  - {cast: Shallow Grave}
  - resolve: all
  - expect: [{card: Hill Giant}]
