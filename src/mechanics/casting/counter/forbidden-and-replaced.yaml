title: Spider-Punk keeps an ability from being countered
players:
  A: {battlefield: [Spider-Punk, Prodigal Sorcerer]}
  B: {mana: enough, hand: [Stifle]}
steps:
  - {activate: Prodigal Sorcerer, targets: [B]}
  - {cast: Stifle, targets: [Prodigal Sorcerer], respond: true}
  - resolve: all
  - expect: [{player: B, life: 19}]
---
title: Autumn's Veil stops a blue counterspell
players:
  A: {mana: enough, hand: [Autumn's Veil, Hill Giant]}
  B: {mana: enough, hand: [Counterspell]}
steps:
  - {cast: Autumn's Veil}
  - {cast: Hill Giant}
  - {cast: Counterspell, targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant}]
---
title: Autumn's Veil does not stop a white counterspell
players:
  A: {mana: enough, hand: [Autumn's Veil, Hill Giant]}
  B: {mana: enough, hand: [Lapse of Certainty]}
steps:
  - {cast: Autumn's Veil}
  - {cast: Hill Giant}
  - {cast: Lapse of Certainty, targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, zone: library}]
---
title: Guile takes the spell that its controller would counter
players:
  A: {mana: enough, hand: [Hill Giant]}
  B: {mana: enough, battlefield: [Guile], hand: [Counterspell]}
steps:
  - {cast: Hill Giant}
  - {cast: Counterspell, targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}]
---
title: Guile does nothing to a spell that can't be countered
players:
  A: {mana: enough, hand: [Carnage Tyrant]}
  B: {mana: enough, battlefield: [Guile], hand: [Counterspell]}
steps:
  - {cast: Carnage Tyrant}
  - {cast: Counterspell, targets: [Carnage Tyrant], respond: true}
  - resolve: all
  - expect: [{card: Carnage Tyrant, player: A}]
