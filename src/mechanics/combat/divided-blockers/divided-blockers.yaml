title: Only the chosen pile can block
mana: enough
players:
  A: {battlefield: [Stand or Fall, Colossal Dreadmaw], choices: [Hill Giant, done]}
  B: {battlefield: [Hill Giant, Grizzly Bears], choices: [pile 2]}
steps:
  - {attack: [Colossal Dreadmaw]}
  - expect: [{can: {block: [{card: Grizzly Bears, attacker: Colossal Dreadmaw}]}}, {cannot: {block: [{card: Hill Giant, attacker: Colossal Dreadmaw}]}}]
---
title: Only the chosen side, and creatures with flying, can block
mana: enough
players:
  A: {battlefield: [Raging River, Colossal Dreadmaw], choices: [right]}
  B: {battlefield: [Hill Giant, Grizzly Bears, Serra Angel], choices: [Hill Giant, done]}
steps:
  - {attack: [Colossal Dreadmaw]}
  - resolve: all
  - expect: [{can: {block: [{card: Grizzly Bears, attacker: Colossal Dreadmaw}, {card: Serra Angel, attacker: Colossal Dreadmaw}]}}, {cannot: {block: [{card: Hill Giant, attacker: Colossal Dreadmaw}]}}]
