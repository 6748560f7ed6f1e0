title: What was exiled earlier comes back when Oblivion Ring leaves
players:
  A: {battlefield: [Oblivion Ring]}
  B: {battlefield: [Hill Giant, Soul Warden]}
earlier: [{card: Oblivion Ring, chose: [Hill Giant]}]
steps:
  - expect: [{card: Hill Giant, zone: exile}]
  - {effect: Destroy target enchantment., targets: [Oblivion Ring]}
  - resolve: all
  - expect: [{card: Hill Giant, player: B}, {player: B, life: 21}]
---
title: A copy of something that is gone keeps its exceptions
players:
  A: {battlefield: [{card: Phantasmal Image, chose: [Serra Angel]}]}
  B: {battlefield: [Hill Giant, {card: Serra Angel, gone: true}]}
steps:
  - expect: [{card: Serra Angel, count: 1}, {card: Serra Angel, player: A, is: Illusion}, {zone: graveyard, count: 0}]
---
title: What resolved earlier triggers nothing, and changes no life total
players:
  A: {battlefield: [Soul Warden], sideboard: [{card: Raise the Alarm, gone: true}, {card: Healing Salve, gone: true}]}
earlier: [{card: Raise the Alarm, id: pair}, {card: Healing Salve, chose: [A]}]
steps:
  - expect: [{card: pair, count: 2}, {player: A, life: 20}, {can: {attack: [pair]}}]
---
title: A merged permanent has the abilities of the cards under it
players:
  A: {battlefield: [Gemrazer, {card: Serra Angel, under: Gemrazer}]}
steps:
  - expect: [{card: Gemrazer, has: [flying, reach]}, {card: Serra Angel, count: 0}]
  - {effect: Destroy target creature., targets: [Gemrazer]}
  - expect: [{zone: graveyard, count: 2}]
---
title: A card that was foretold earlier can be cast, and one that is just in exile can't
mana: enough
players:
  A: {battlefield: [Hill Giant], exile: [{card: Behold the Multiverse, setAside: foretold, id: omen}, Demon Bolt]}
steps:
  - expect: [{can: {cast: omen}}, {cannot: {cast: Demon Bolt}}]

---
title: A trigger that resolved earlier was about the first card that is given
players:
  A: {battlefield: ["Lazav, Dimir Mastermind"]}
  B: {graveyard: [Serra Angel]}
earlier: [{card: "Lazav, Dimir Mastermind", chose: [Serra Angel]}]
steps:
  - expect: [{card: "Lazav, Dimir Mastermind", has: [flying, hexproof]}]
---
title: A reflexive trigger resolves with what resolved earlier
players:
  A: {battlefield: [Shire Shirriff, Treasure]}
  B: {battlefield: [Hill Giant]}
earlier: [{card: Shire Shirriff, chose: [Hill Giant]}]
steps:
  - expect: [{card: Hill Giant, zone: exile}]
  - {effect: Destroy target creature., targets: [Shire Shirriff]}
  - expect: [{card: Hill Giant, zone: battlefield}]
