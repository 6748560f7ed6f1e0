title: What a granted ability exiles is not linked to the printed one
players:
  A: {battlefield: [Fiend Hunter, Plains, Plains, Mountain], hand: [Lent Banishing, Lightning Bolt]}
  B: {battlefield: [Grizzly Bears]}
cards:
  - {name: Lent Banishing, mana_cost: "{W}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nEnchanted creature has \"{T}: Exile target creature.\""}
steps:
  - {cast: Lent Banishing, targets: [Fiend Hunter]}
  - {activate: Fiend Hunter, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Fiend Hunter]}
  - resolve: all
  - expect: [{card: Fiend Hunter, zone: graveyard}, {card: Grizzly Bears, zone: exile}]
---
title: A choice for a granted ability leaves the printed ability's choice alone
players:
  A: {battlefield: [Voice of All, Plains, Mountain], hand: [Lent Hue, Lightning Bolt], choices: [red, green]}
  B: {}
cards:
  - {name: Lent Hue, mana_cost: "{W}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nEnchanted creature has \"{T}: Choose a color. This creature becomes the chosen color until end of turn.\""}
steps:
  - {cast: Lent Hue, targets: [Voice of All]}
  - activate: Voice of All
  - resolve: all
  - expect: [{card: Voice of All, is: green}, {cannot: {cast: Lightning Bolt, targets: [Voice of All]}}]
---
title: Cards exiled for another card's escape cost are not linked to the permanent
players:
  A: {battlefield: [Underworld Breach, 3 Plains, 2 Forest], graveyard: [Oblivion Ring, 3 Gray Ogre], hand: [Naturalize], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps:
  - cast: Oblivion Ring
  - {cast: Naturalize, targets: [Oblivion Ring]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Gray Ogre, zone: exile, count: 3}]
---
title: Cards exiled for its own additional cost are
players:
  A: {battlefield: [Gray Ogre, 6 Plains], hand: [Fear of Abduction]}
  B: {battlefield: [Hill Giant, 2 Forest], hand: [Naturalize]}
steps:
  - cast: Fear of Abduction
  - {cast: Naturalize, targets: [Fear of Abduction]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand}, {card: Gray Ogre, zone: hand}]
---
title: '"The exiled card" of a leaves ability is that of the enters ability, and not of a third'
cards:
  - name: Gaol
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |
      When this artifact enters, exile target creature.
      {T}: Exile target card from a graveyard.
      When this artifact leaves the battlefield, return the exiled card to the battlefield under its owner's control.
players:
  A: {hand: [Gaol, Shatter], mana: "{R}{R}"}
  B: {battlefield: [Hill Giant], graveyard: [Gray Ogre]}
steps:
  - cast: Gaol
  - {activate: Gaol, targets: [Gray Ogre]}
  - {cast: Shatter, targets: [Gaol]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Gray Ogre, zone: exile}]
---
title: Champion returns only what it exiled itself
cards:
  - {name: Usurper, mana_cost: "{0}", type_line: Creature — Ogre, power: 1, toughness: 1, oracle_text: "Champion a creature\n{0}: Exile target card from a graveyard."}
players:
  A: {battlefield: [Hill Giant], hand: [Usurper, Shock], mana: "{R}", choices: [yes, Hill Giant]}
  B: {graveyard: [Gray Ogre]}
steps:
  - cast: Usurper
  - {activate: Usurper, targets: [Gray Ogre]}
  - {cast: Shock, targets: [Usurper]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Gray Ogre, zone: exile}]
---
title: A colour that one ability chooses for itself is not the chosen colour of the others
cards:
  - name: Prism
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |
      As this artifact enters, choose a color.
      Creatures of the chosen color get +1/+1.
      {T}: Target creature gains protection from the color of your choice until end of turn.
players:
  A: {battlefield: [Gray Ogre, Wind Drake], hand: [Prism], choices: [red, blue]}
  B: {}
steps:
  - cast: Prism
  - {activate: Prism, targets: [Gray Ogre]}
  - resolve: all
  - expect: [{card: Gray Ogre, pt: 3/3}, {card: Wind Drake, pt: 2/2}]
---
title: What a merged card's ability exiles is not linked to the abilities of the card under it
players:
  A: {hand: [Tidehollow Sculler, Auspicious Starrix, Terminate], library: [Shock, Forest, 5 Wastes], mana: "{W}{B}{B}{R}{G}{G}{G}{G}{G}{G}", choices: [Opt]}
  B: {hand: [Opt]}
steps:
  - cast: Tidehollow Sculler
  - {cast: Auspicious Starrix, using: mutate, targets: [Tidehollow Sculler]}
  - {cast: Terminate, targets: [Auspicious Starrix]}
  - resolve: all
  - expect: [{card: Opt, zone: hand}, {card: Shock, zone: exile}]
---
title: A Fiend Hunter that becomes a copy of another has new abilities, which return nothing (607.5)
mana: enough
players:
  A: {hand: [{card: Fiend Hunter, id: f}], choices: [Grizzly Bears]}
  B: {battlefield: [Grizzly Bears, {card: Fiend Hunter, id: g}]}
steps:
  - {cast: f}
  - resolve: all
  - {effect: "Target creature becomes a copy of another target creature until end of turn.", targets: [f, g]}
  - {effect: "Destroy target creature.", targets: [f]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
---
title: Its own abilities are still linked when the copy effect has ended
mana: enough
players:
  A: {hand: [{card: Fiend Hunter, id: f}], choices: [Grizzly Bears]}
  B: {battlefield: [Grizzly Bears, {card: Fiend Hunter, id: g}]}
steps:
  - {cast: f}
  - resolve: all
  - {effect: "Target creature becomes a copy of another target creature until end of turn.", targets: [f, g]}
  - {at: turn 2, effect: "Destroy target creature.", targets: [f]}
  - resolve: all
  - expect: [{card: Grizzly Bears}]
---
title: The abilities of one copy effect are linked
mana: enough
players:
  A: {battlefield: [{card: Mirage Mirror, id: m}, {card: Cold Storage, id: c}, Grizzly Bears]}
  B: {}
steps:
  - {activate: m, targets: [c]}
  - {activate: m, ability: "{3}", targets: [Grizzly Bears]}
  - {activate: m, ability: Sacrifice}
  - resolve: all
  - expect: [{card: Grizzly Bears}]
---
title: Copying the same card a second time starts a new link
mana: enough
players:
  A: {battlefield: [{card: Mirage Mirror, id: m}, {card: Cold Storage, id: c}, Grizzly Bears]}
  B: {}
steps:
  - {activate: m, targets: [c]}
  - {activate: m, ability: "{3}", targets: [Grizzly Bears]}
  - {at: turn 3, activate: m, targets: [c]}
  - {activate: m, ability: Sacrifice}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
---
title: So does copying it again with no gap between
mana: enough
players:
  A: {battlefield: [{card: Thespian's Stage, id: m}, {card: Endless Sands, id: c}, Grizzly Bears]}
  B: {}
steps:
  - {activate: m, ability: "{2}", targets: [c]}
  - {at: turn 3, activate: m, ability: "{2}, {T}: Exile", targets: [Grizzly Bears]}
  - {at: turn 5, activate: m, ability: "{2}, {T}: This", targets: [c]}
  - {at: turn 7, activate: m, ability: "{4}"}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
---
title: An ability that a copy keeps stays linked to the printed one
mana: enough
players:
  A: {graveyard: [Grizzly Bears, Hill Giant], hand: [{card: "Mimeoplasm, Revered One", id: m}], choices: [Grizzly Bears, Hill Giant]}
  B: {}
steps:
  - {cast: m, x: 2}
  - {activate: m, targets: [Grizzly Bears]}
  - {activate: m, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 6/6}]
---
title: A copy of another Voice of All has no chosen colour (607.5a)
mana: enough
players:
  A: {battlefield: [{card: Voice of All, id: v, chose: [red]}, {card: Voice of All, id: w, chose: [green]}], hand: [Mirrorweave]}
  B: {}
steps:
  - {cast: Mirrorweave, targets: [w]}
  - resolve: all
  - expect: [{card: v, lacks: protection from red}, {card: w, has: protection from green}]
---
title: A Clone of a temporary copy keeps its link when that copy ends
mana: enough
players:
  A: {battlefield: [{card: Grizzly Bears, id: bb}, Hill Giant], hand: [{card: Clone, id: c}], choices: [yes, bb, Hill Giant]}
  B: {battlefield: [{card: Fiend Hunter, id: g}]}
steps:
  - {effect: "Target creature becomes a copy of another target creature until end of turn.", targets: [bb, g]}
  - {cast: c}
  - {at: turn 2}
  - expect: [{card: Hill Giant, zone: exile}]
  - {effect: "Destroy target creature.", targets: [c]}
  - resolve: all
  - expect: [{card: Hill Giant}]
---
title: Abilities that are borrowed from different cards are not linked
mana: enough
players:
  A: {battlefield: [Necrotic Ooze], graveyard: [Bomat Courier, Arc-Slogger]}
  B: {}
steps:
  - {activate: Necrotic Ooze, ability: "{R}, Exile", targets: [B]}
  - {activate: Necrotic Ooze, ability: "{R}, Discard"}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 0}]
---
title: Nor are they when another permanent grants them
mana: enough
players:
  A: {battlefield: [Agatha's Soul Cauldron, Grizzly Bears], graveyard: [Bomat Courier, Arc-Slogger]}
  B: {}
steps:
  - {activate: Agatha's Soul Cauldron, targets: [Arc-Slogger]}
  - {at: turn 3, activate: Agatha's Soul Cauldron, targets: [Bomat Courier]}
  - {activate: Grizzly Bears, ability: "{R}, Exile", targets: [B]}
  - {activate: Grizzly Bears, ability: "{R}, Discard"}
  - resolve: all
  - expect: [{player: A, zone: hand, count: 0}]
---
title: Nor when they are gained until end of turn
mana: enough
players:
  A: {battlefield: [Quicksilver Elemental, Arc-Slogger, Sisters of Stone Death], library: [12 Grizzly Bears]}
  B: {}
steps:
  - {activate: Quicksilver Elemental, targets: [Arc-Slogger]}
  - {activate: Quicksilver Elemental, ability: "{R}", targets: [B]}
  - {activate: Quicksilver Elemental, ability: "{U}", targets: [Sisters of Stone Death]}
  - {activate: Quicksilver Elemental, ability: "{2}{B}"}
  - resolve: all
  - expect: [{card: Grizzly Bears, count: 0}]
---
title: A pair that is borrowed from one card is linked
mana: enough
players:
  A: {battlefield: [Necrotic Ooze], graveyard: [Synod Sanctum, Sisters of Stone Death]}
  B: {battlefield: [Grizzly Bears]}
steps:
  - {attack: [Necrotic Ooze]}
  - {block: [{card: Grizzly Bears, attacker: Necrotic Ooze}]}
  - {activate: Necrotic Ooze, ability: "{B}{G}", targets: [Grizzly Bears]}
  - {activate: Necrotic Ooze, ability: "{2}{B}"}
  - resolve: all
  - expect: [{card: Grizzly Bears, player: A}]
---
title: A pair that one effect gives is linked
mana: enough
players:
  A: {battlefield: [Quicksilver Elemental, Cold Storage, March of the Machines, Grizzly Bears]}
  B: {}
steps:
  - {activate: Quicksilver Elemental, targets: [Cold Storage]}
  - {activate: Quicksilver Elemental, ability: "{3}", targets: [Grizzly Bears]}
  - {activate: Quicksilver Elemental, ability: Sacrifice}
  - resolve: all
  - expect: [{card: Grizzly Bears}]
---
title: The same pair from a later effect is not linked to the first
mana: enough
players:
  A: {battlefield: [Quicksilver Elemental, Cold Storage, March of the Machines, Grizzly Bears]}
  B: {}
steps:
  - {activate: Quicksilver Elemental, targets: [Cold Storage]}
  - {activate: Quicksilver Elemental, ability: "{3}", targets: [Grizzly Bears]}
  - {at: turn 3, activate: Quicksilver Elemental, ability: "{U}", targets: [Cold Storage]}
  - {activate: Quicksilver Elemental, ability: Sacrifice}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
