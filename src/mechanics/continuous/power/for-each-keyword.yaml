title: Akroma counts each keyword once, in any of its variants
mana: enough
players:
  A: {battlefield: ["Akroma, Vision of Ixidor", Knight of Grace, Paladin en-Vec, "Pir, Imaginative Rascal", Grizzly Bears]}
steps:
  - at: begin-combat
  - resolve: all
  - expect: [{card: Knight of Grace, pt: 4/4}, {card: Paladin en-Vec, pt: 4/4}, {card: "Pir, Imaginative Rascal", pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]
---
title: Lethal Exploit counts what was modified as it was cast
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Lethal Exploit]}
  B: {battlefield: [Colossal Dreadmaw]}
steps:
  - {cast: Lethal Exploit, targets: [Colossal Dreadmaw]}
  - {effect: Destroy target creature., targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Colossal Dreadmaw, pt: 3/3}]
