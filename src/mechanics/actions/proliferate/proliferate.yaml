title: Proliferate adds one of each kind to what is chosen
players:
  A: {battlefield: [3 Island, {card: Grizzly Bears, counters: {+1/+1: 1, charge: 1}}], hand: [Steady Progress], counters: {poison: 1}, choices: [Grizzly Bears, B]}
  B: {counters: {poison: 1}}
steps:
  - cast: Steady Progress
  - resolve: all
  - expect: [{card: Grizzly Bears, counters: {+1/+1: 2, charge: 2}}, {player: B, counters: {poison: 2}}, {player: A, counters: {poison: 1}}]
---
title: Tekuthal makes one proliferation two
players:
  A:
    battlefield: ["Tekuthal, Inquiry Dominus", 3 Island]
    hand: [Steady Progress]
    choices: [B, B]
  B: {counters: {poison: 1}}
steps:
  - cast: Steady Progress
  - resolve: all
  - expect: [{player: B, counters: {poison: 3}}]
