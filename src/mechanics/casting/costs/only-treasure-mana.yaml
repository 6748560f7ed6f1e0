title: Security Rhox's alternative cost is paid with Treasures
players:
  A: {hand: [Security Rhox], battlefield: [Mountain, 2 Treasure]}
steps:
  - {cast: Security Rhox, using: alternative}
  - resolve: all
  - expect: [{card: Security Rhox}, {card: Treasure, count: 0}, {card: Mountain, tapped: false}]
---
title: Lands pay Security Rhox's mana cost, but not its alternative cost
players:
  A: {hand: [Security Rhox], battlefield: [2 Mountain, 2 Forest]}
steps:
  - expect: [{cannot: {cast: Security Rhox, using: alternative}}, {can: {cast: Security Rhox, using: normal}}]
