title: Emerge takes off the sacrificed creature's mana value
players:
  A: {battlefield: [3 Island, Hill Giant], hand: [Wretched Gryff]}
  B: {}
steps:
  - {cast: Wretched Gryff, using: emerge}
  - expect:
      - {card: Hill Giant, zone: graveyard}
      - {card: Island, tapped: true, count: 2}
---
title: Adipose Offspring counts the toughness that the sacrificed creature last had
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Adipose Offspring]}
steps:
  - {cast: Adipose Offspring, using: emerge}
  - resolve: all
  - expect: [{card: Alien Token, count: 3}]
---
title: Adipose Offspring makes one Alien without emerge
mana: enough
players:
  A: {battlefield: [Grizzly Bears], hand: [Adipose Offspring]}
steps:
  - {cast: Adipose Offspring, using: normal}
  - resolve: all
  - expect: [{card: Alien Token, count: 1}]
