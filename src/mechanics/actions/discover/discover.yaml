title: A discovered card that is not cast goes to hand
players:
  A: {battlefield: [4 Mountain], hand: [Geological Appraiser], library: [Hill Giant, Grizzly Bears], choices: [no]}
  B: {}
steps:
  - cast: Geological Appraiser
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: hand}
      - {card: Hill Giant, zone: library}
---
title: Curator of Sun's Creation discovers for the same value
mana: enough
players:
  A: {battlefield: ["Curator of Sun's Creation"], library: [Grizzly Bears, Serra Angel, Hill Giant]}
  B: {}
steps:
  - {effect: "Discover 4."}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Hill Giant}, {card: Serra Angel, count: 0}]
