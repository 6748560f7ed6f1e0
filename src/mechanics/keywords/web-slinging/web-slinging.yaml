title: Web-slinging returns a tapped creature
players:
  A: {battlefield: [Plains, {card: Memnite, tapped: true}], hand: ["Spider-Man, Web-Slinger"]}
  B: {}
steps:
  - cast: Spider-Man, Web-Slinger
  - expect:
      - {card: Memnite, zone: hand}
---
title: The returned creature has the mana value that it last had on the battlefield
players:
  A:
    battlefield: [Mountain, Forest, {card: Clone, chose: [Serra Angel], tapped: true}]
    hand: ["Scarlet Spider, Ben Reilly"]
  B: {battlefield: [Serra Angel]}
steps:
  - {cast: "Scarlet Spider, Ben Reilly", using: web-slinging}
  - resolve: all
  - expect: [{card: "Scarlet Spider, Ben Reilly", pt: 9/8}]
---
title: Without web-slinging no creature was returned, and there are no counters
players:
  A: {battlefield: [Mountain, 2 Forest], hand: ["Scarlet Spider, Ben Reilly"]}
steps:
  - cast: Scarlet Spider, Ben Reilly
  - resolve: all
  - expect: [{card: "Scarlet Spider, Ben Reilly", pt: 4/3}]
