title: A player who can't lose stays in the game below 0 life
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 1, battlefield: [Platinum Angel]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: -2, lost: false}]
---
title: An effect wins the game
start: turn 1 upkeep
players:
  A: {life: 50, battlefield: [Test of Endurance]}
  B: {}
steps:
  - resolve: all
  - expect: [{player: A, won: true}, {cites: 104.2b}]
---
title: A loop that nobody can stop is a draw
cards:
  - {name: Tireless Sentry, type_line: Artifact, oracle_text: "Whenever this artifact becomes tapped, untap it.\nWhenever this artifact becomes untapped, tap it.\n{T}: You gain 1 life."}
players:
  A: {battlefield: [Tireless Sentry]}
  B: {}
steps:
  - activate: Tireless Sentry
  - resolve: all
  - expect: [{player: A, won: false, life: 20}, {player: B, won: false}, {cites: 104.4b}]
---
title: A loop that makes progress runs to its end
players:
  A: {battlefield: [Exquisite Blood, Marauding Blight-Priest, Mountain], hand: [Shock]}
  B: {life: 200}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: A, won: true}]
---
title: An effect can't make a player win who can't win
start: turn 1 upkeep
players:
  A: {life: 50, battlefield: [Test of Endurance]}
  B: {battlefield: [Platinum Angel]}
steps:
  - resolve: all
  - expect: [{player: A, won: false}]
---
title: A player who does not lose for lack of life is poisoned by damage instead
players:
  A: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  B: {life: 2, counters: {poison: 7}, battlefield: [Phyrexian Unlife]}
steps:
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: -1, lost: false}]
  - {cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: -1, lost: true}, {cites: 704.5c}]
---
title: A state trigger that keeps resolving to no effect makes the game a draw
players:
  A: {life: 17, battlefield: [Transcendence, Platinum Angel, Mountain], hand: [Lightning Bolt]}
  B: {}
steps:
  - {cast: Lightning Bolt, targets: [A]}
  - resolve: all
  - expect: [{player: A, life: 20, won: false}, {player: B, won: false}, {cites: 104.4b}]
---
title: A player may break the loop of a state trigger before it is a draw
players:
  A: {life: 20, battlefield: [Transcendence, Platinum Angel]}
  B: {battlefield: [2 Mountain], hand: [Shatter]}
steps:
  - resolve: 5
  - {cast: Shatter, targets: [Platinum Angel], respond: true}
  - resolve: all
  - expect: [{player: B, won: true}]
---
title: One replacement covers a team's loss for lack of life
format: two-headed-giant
players:
  A: {life: 2}
  B: {battlefield: [Lich's Mirror]}
  C: {}
  D: {}
steps:
  - {effect: "You lose 2 life."}
  - expect: [{player: A, life: 20, lost: false}, {zone: hand, player: B, count: 7}, {zone: hand, player: A, count: 0}]
---
title: A player at 0 life loses as soon as the permanent that spared them while untapped is tapped
cards: [{name: Lifeline, type_line: Artifact, oracle_text: "As long as this artifact is untapped, you can't lose the game.\n{T}: Add {C}."}]
players: {A: {life: 0, battlefield: [Lifeline]}}
steps:
  - {effect: "Draw a card."}
  - expect: [{player: A, lost: false}]
  - {effect: "Tap all artifacts."}
  - expect: [{player: A, lost: true}]
