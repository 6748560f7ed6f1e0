title: An emblem outlasts its planeswalker, and serves only its owner
players:
  A: {battlefield: ["Gideon, Ally of Zendikar", Memnite]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {activate: "Gideon, Ally of Zendikar", ability: "-4"}
  - resolve: all
  - expect: [{card: "Gideon, Ally of Zendikar", zone: graveyard}, {card: Memnite, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]
