title: The rule about decks leaves the rest of the card at work
players: {A: {battlefield: [5 Relentless Rats]}}
steps:
  - expect: [{card: Relentless Rats, pt: 6/6, count: 5}]
