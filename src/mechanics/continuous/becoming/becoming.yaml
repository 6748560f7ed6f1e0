title: It enters as large as all that was sacrificed
mana: enough
players:
  A: {hand: [Dracoplasm], battlefield: [Hill Giant, Giant Spider], choices: [Hill Giant, Giant Spider]}
steps:
  - {cast: Dracoplasm}
  - resolve: all
  - expect: [{card: Dracoplasm, pt: 5/7}]
---
title: Its power and toughness are set, under its counters
mana: enough
players:
  A: {battlefield: [{card: Sworn Defender, counters: {+1/+1: 1}}]}
  B: {battlefield: [Giant Spider]}
steps:
  - {attack: [Sworn Defender]}
  - {block: [{card: Giant Spider, attacker: Sworn Defender}]}
  - {activate: Sworn Defender, targets: [Giant Spider]}
  - resolve: all
  - expect: [{card: Sworn Defender, pt: 4/4}]
