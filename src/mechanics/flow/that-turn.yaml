title: "What lasts until the end of \"that turn\" begins as the delayed ability resolves"
mana: enough
players:
  A: {battlefield: [Giant Slug], choices: [Island]}
  B: {battlefield: [Island, Grizzly Bears]}
steps:
  - {activate: Giant Slug}
  - resolve: all
  - expect: [{card: Giant Slug, lacks: landwalk}]
  - {at: turn 3, attack: [Giant Slug]}
  - expect: [{cannot: {block: [{card: Grizzly Bears, attacker: Giant Slug}]}}]
  - {at: turn 4}
  - expect: [{card: Giant Slug, lacks: landwalk}]
---
title: "Suppress waits for the next turn"
mana: enough
players:
  A: {hand: [Suppress, Opt]}
  B: {}
steps:
  - {cast: Suppress, targets: [A]}
  - resolve: all
  - at: turn 3 main1
  - expect: [{card: Opt, zone: exile}]
  - at: turn 3 end
  - resolve: all
  - resolve: all
  - expect: [{card: Opt, zone: hand}]
