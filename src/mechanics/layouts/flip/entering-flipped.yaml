title: Homura comes back as its bottom half
players:
  A: {battlefield: ["Homura, Human Ascendant", Grizzly Bears]}
steps:
  - {effect: Destroy target creature., targets: ["Homura, Human Ascendant"]}
  - resolve: all
  - expect: [{card: Homura's Essence, isNot: creature}, {card: Grizzly Bears, pt: 4/4, has: flying}]
