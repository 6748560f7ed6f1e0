title: Goblin Welder swaps the two artifacts
mana: enough
players:
  A: {battlefield: [Goblin Welder]}
  B: {battlefield: [Ornithopter], graveyard: [Memnite]}
steps:
  - {activate: Goblin Welder, targets: [Ornithopter, Memnite]}
  - resolve: all
  - expect: [{card: Memnite, player: B}, {card: Ornithopter, zone: graveyard}]
---
title: Goblin Welder does nothing once either target is illegal
mana: enough
players:
  A: {battlefield: [Goblin Welder]}
  B: {battlefield: [Ornithopter], graveyard: [Memnite]}
steps:
  - {activate: Goblin Welder, targets: [Ornithopter, Memnite]}
  - {effect: Target creature gains shroud until end of turn., targets: [Ornithopter], respond: true}
  - resolve: all
  - expect: [{card: Ornithopter}, {card: Memnite, zone: graveyard}]
---
title: Goblin Welder takes no artifact if the card has left the graveyard
mana: enough
players:
  A: {battlefield: [Goblin Welder]}
  B: {battlefield: [Ornithopter], graveyard: [Memnite]}
steps:
  - {activate: Goblin Welder, targets: [Ornithopter, Memnite]}
  - {effect: Exile target card from a graveyard., targets: [Memnite], respond: true}
  - resolve: all
  - expect: [{card: Ornithopter}]
---
title: Infectious Rage passes over a creature that it can't enchant
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: Infectious Rage, attachedTo: Hill Giant}, Kor Firewalker, Craw Wurm]}
steps:
  - {effect: Destroy target creature., targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Infectious Rage, attachedTo: Craw Wurm}]
