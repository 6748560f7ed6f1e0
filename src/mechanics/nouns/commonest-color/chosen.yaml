title: The chosen color must lead alone
mana: enough
players:
  A: {battlefield: [Savannah Lions, {card: Call to Arms, chose: [green, B]}]}
  B: {battlefield: [Grizzly Bears], hand: [Hill Giant]}
steps:
  - expect: [{card: Savannah Lions, pt: 3/2}]
  - {at: turn 2, cast: Hill Giant}
  - resolve: all
  - expect: [{card: Savannah Lions, pt: 2/1}, {card: Call to Arms, zone: graveyard}]
---
title: The bonus holds while one color is common to them all
mana: enough
players:
  A: {battlefield: [Common Cause, Savannah Lions, Watchwolf, Ornithopter], hand: [Grizzly Bears]}
steps:
  - expect: [{card: Watchwolf, pt: 5/5}]
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: [{card: Watchwolf, pt: 3/3}]
