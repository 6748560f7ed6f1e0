title: Teamwork taps creatures with enough power
players:
  A: {battlefield: [4 Mountain, Grizzly Bears], hand: [Repulsor Blast], choices: [yes]}
  B: {battlefield: [Hill Giant]}
steps:
  - {cast: Repulsor Blast, targets: [Hill Giant]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, tapped: true}
      - {player: B, life: 18}
---
title: Agent Maria Hill triggers when tapped for teamwork, and not by attacking
cards: [{name: Rally, mana_cost: "{0}", type_line: Instant, oracle_text: "Teamwork 1\nYou gain 1 life."}]
players:
  A: {battlefield: [Agent Maria Hill], hand: [Rally], choices: [yes]}
steps:
  - {cast: Rally}
  - resolve: all
  - {at: turn 3, attack: [Agent Maria Hill]}
  - expect: [{triggered: Agent Maria Hill, count: 1}]
