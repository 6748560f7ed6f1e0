title: Lost in Thought is ignored by exiling cards from the creature's controller's graveyard
mana: enough
players:
  A: {battlefield: [Hill Giant], graveyard: [3 Forest]}
  B: {battlefield: [{card: Lost in Thought, attachedTo: Hill Giant}], graveyard: [3 Island]}
steps:
  - expect: [{cannot: {attack: [Hill Giant]}}]
  - {activate: Lost in Thought, by: A}
  - expect: [{can: {attack: [Hill Giant]}}, {zone: graveyard, player: A, count: 0}, {zone: graveyard, player: B, count: 3}]
