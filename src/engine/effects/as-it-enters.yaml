title: "What is devoured is still there to change the counters"
mana: enough
players:
  A: {hand: [Thunder-Thrash Elder], battlefield: [Corpsejack Menace], choices: [Corpsejack Menace]}
  B: {}
steps:
  - cast: Thunder-Thrash Elder
  - resolve: all
  - expect: [{card: Thunder-Thrash Elder, counters: {+1/+1: 6}}, {card: Corpsejack Menace, zone: graveyard}]
---
title: "What is devoured does not see the devourer enter, nor the devourer see it die"
mana: enough
players:
  A: {hand: [Thunder-Thrash Elder], battlefield: [Soul Warden, Lifeline], choices: [Soul Warden]}
  B: {}
steps:
  - cast: Thunder-Thrash Elder
  - resolve: all
  - expect: [{triggered: Soul Warden, count: 0}, {triggered: Lifeline, count: 0}]
---
title: "Two that enter together can't devour the same creature"
mana: enough
players:
  A: {graveyard: [2 Thunder-Thrash Elder], battlefield: [Hill Giant], choices: [Hill Giant, Hill Giant]}
  B: {}
steps:
  - effect: "Return all creature cards from your graveyard to the battlefield."
  - expect: [{card: Thunder-Thrash Elder, pt: 4/4, count: 1}, {card: Thunder-Thrash Elder, pt: 1/1, count: 1}]
---
title: "Any sacrifice as a permanent enters happens along with it"
mana: enough
players:
  A: {hand: [Shimatsu the Bloodcloaked], battlefield: [Doubling Season], choices: [Doubling Season]}
  B: {}
steps:
  - cast: Shimatsu the Bloodcloaked
  - resolve: all
  - expect: [{card: Shimatsu the Bloodcloaked, pt: 2/2}, {card: Doubling Season, zone: graveyard}]
