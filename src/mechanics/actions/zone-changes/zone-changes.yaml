title: Under Rest in Peace nothing dies
players:
  A: {battlefield: [Mountain, Rest in Peace], hand: [Shock]}
  B: {battlefield: [Doomed Traveler]}
steps:
  - {cast: Shock, targets: [Doomed Traveler]}
  - resolve: all
  - expect: [{card: Doomed Traveler, zone: exile}, {card: Shock, zone: exile}, {card: Spirit, count: 0}]
---
title: Darksteel Colossus is shuffled away even from a hand
players:
  A: {battlefield: [3 Swamp], hand: [Mind Rot]}
  B: {hand: [Darksteel Colossus]}
steps:
  - {cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: [{card: Darksteel Colossus, zone: library}]
---
title: Mox Diamond never enters without a land to discard
players:
  A: {hand: [2 Mox Diamond, Forest]}
  B: {}
steps:
  - cast: Mox Diamond
  - cast: Mox Diamond
  - resolve: all
  - expect: [{card: Mox Diamond, count: 1}, {card: Mox Diamond, zone: graveyard, count: 1}, {card: Forest, zone: graveyard}]
---
title: Tokens that would enter under Hallowed Moonlight never do
players:
  A: {battlefield: [4 Plains, Soul Warden], hand: [Hallowed Moonlight, Raise the Alarm]}
  B: {}
steps:
  - cast: Hallowed Moonlight
  - cast: Raise the Alarm
  - resolve: all
  - expect: [{card: Soldier, count: 0}, {player: A, life: 20}]
---
title: An opponent's creature is not a card put into your graveyard this way
players:
  A: {battlefield: [5 Plains], hand: [Starfall Invocation], choices: [yes]}
  B: {battlefield: [Grizzly Bears], library: [Island]}
steps:
  - cast: Starfall Invocation
  - resolve: all
  - expect: [{card: Grizzly Bears, player: B, zone: graveyard}, {card: Island, player: B, zone: hand}]
