title: Ignite the Future's cards are free when it was flashed back
players:
  A: {mana: "{R}{R}{R}{R}{R}{R}{R}{R}", graveyard: [Ignite the Future], library: [Hill Giant, Forest, Island]}
steps:
  - {cast: Ignite the Future}
  - resolve: all
  - expect: [{can: {cast: Hill Giant}}, {can: {play: Forest}}]
---
title: Ignite the Future's cards are not free when it was cast from the hand
players:
  A: {mana: "{R}{R}{R}{R}", hand: [Ignite the Future], library: [Hill Giant, Forest, Island]}
steps:
  - {cast: Ignite the Future}
  - resolve: all
  - expect: [{cannot: {cast: Hill Giant}}]
---
title: Share the Spoils allows one card a turn, and replaces it
players:
  A: {mana: enough, hand: [Share the Spoils, Shock], library: [Forest, Island, Swamp]}
  B: {library: [Grizzly Bears, Plains]}
steps:
  - {cast: Share the Spoils}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{zone: exile, count: 2}]
  - {play: Forest}
  - resolve: all
  - expect: [{card: Island, zone: exile}, {cannot: {cast: Grizzly Bears, by: A}}]
---
title: Mavinda's spell costs more unless it targets a creature of its caster's
players:
  A: {battlefield: ["Mavinda, Students' Advocate", Mountain], graveyard: [Shock]}
steps:
  - {activate: "Mavinda, Students' Advocate", targets: [Shock]}
  - resolve: all
  - expect: [{cannot: {cast: Shock, targets: [B]}}]
  - {cast: Shock, targets: ["Mavinda, Students' Advocate"]}
  - resolve: all
  - expect: [{card: Shock, zone: exile}]
---
title: Soul Partition taxes an opponent who casts the card
players:
  A: {mana: enough, hand: [Soul Partition]}
  B: {battlefield: [Brineborn Cutthroat, 3 Island]}
steps:
  - {cast: Soul Partition, targets: [Brineborn Cutthroat]}
  - resolve: all
  - expect: [{cannot: {cast: Brineborn Cutthroat, by: B}}]
---
title: Galea's Equipment attaches itself only when it is cast from the library
players:
  A: {mana: enough, battlefield: ["Galea, Kindler of Hope"], hand: [Short Sword], library: [Bonesplitter, Forest]}
steps:
  - {cast: Short Sword}
  - {cast: Bonesplitter}
  - resolve: all
  - expect: [{card: "Galea, Kindler of Hope", pt: 6/4}]
---
title: Unstable Amulet's card can be played until it exiles another
players:
  A: {mana: enough, counters: {energy: 4}, battlefield: [Unstable Amulet], library: [Shock, Lightning Bolt, Forest]}
  B: {battlefield: [Island]}
steps:
  - {activate: Unstable Amulet}
  - {effect: Untap target artifact., targets: [Unstable Amulet]}
  - {effect: Exile target permanent., targets: [Island]}
  - expect: [{can: {cast: Shock}}]
  - {activate: Unstable Amulet}
  - resolve: all
  - expect: [{cannot: {cast: Shock}}, {can: {cast: Lightning Bolt}}]
---
title: Aminatou's Augury gives one spell of each type
players:
  A: {mana: "{U}{U}{U}{U}{U}{U}{U}{U}", hand: [Aminatou's Augury], library: [Hill Giant, Grizzly Bears, Shock, 9 Forest]}
steps:
  - {cast: Aminatou's Augury}
  - {cast: Hill Giant}
  - resolve: all
  - expect: [{cannot: {cast: Grizzly Bears}}, {can: {cast: Shock}}]
---
title: Yidris gives cascade to each spell from the hand for the turn
players:
  A: {mana: enough, battlefield: ["Yidris, Maelstrom Wielder"], hand: [Hill Giant, Gray Ogre], library: [Grizzly Bears, Savannah Lions, Forest]}
steps:
  - {attack: ["Yidris, Maelstrom Wielder"]}
  - {at: main2, cast: Hill Giant}
  - {cast: Gray Ogre}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Savannah Lions}]
---
title: Powerbalance casts only a spell of the same mana value
players:
  A: {battlefield: [Powerbalance], library: [Savannah Lions, Grizzly Bears]}
  B: {mana: enough, hand: [2 Shock]}
steps:
  - {cast: Shock, targets: [A]}
  - {cast: Shock, targets: [A]}
  - resolve: all
  - expect: [{card: Savannah Lions}, {card: Grizzly Bears, zone: library}]
---
title: Emergent Ultimatum casts the cards that were not chosen
players:
  A: {mana: enough, hand: [Emergent Ultimatum], library: [Hill Giant, Grizzly Bears, Craw Wurm]}
  B: {choices: [Craw Wurm]}
steps:
  - {cast: Emergent Ultimatum}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears}, {card: Craw Wurm, zone: library}]
---
title: Jetsam casts one spell from each opponent's graveyard
players:
  A: {mana: enough, hand: [Flotsam // Jetsam]}
  B: {graveyard: [2 Hill Giant]}
  C: {graveyard: [Grizzly Bears]}
steps:
  - {cast: Jetsam}
  - resolve: all
  - expect: [{card: Hill Giant, count: 1}, {card: Grizzly Bears, player: A}]
---
title: Hama's card is paid for by tapping
players:
  A: {battlefield: [2 Ornithopter], hand: ["Hama, the Bloodbender"], mana: "{U}{U}{U}{U}{U}", choices: [B, Divination]}
  B: {graveyard: [Divination]}
steps:
  - {cast: "Hama, the Bloodbender"}
  - {cast: Divination, by: A}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 2}, {card: Ornithopter, tapped: true, count: 2}]
---
title: Havengul Lich gains the abilities of the card once it is cast
players:
  A: {mana: enough, battlefield: [Havengul Lich]}
  B: {graveyard: [Prodigal Sorcerer]}
steps:
  - {activate: Havengul Lich, targets: [Prodigal Sorcerer]}
  - {cast: Prodigal Sorcerer, by: A}
  - {activate: Havengul Lich, ability: "{T}", targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 19}]
---
title: Only the one spell that is cast by the permission has affinity
players:
  A:
    battlefield: ["Chiss-Goria, Forge Tyrant", 4 Memnite]
    library: [Juggernaut, Ornithopter, 4 Forest]
    hand: [Mind Stone]
steps:
  - attack: ["Chiss-Goria, Forge Tyrant"]
  - at: main2
    expect: [{cannot: {cast: Mind Stone}}]
  - cast: Juggernaut
  - resolve: all
  - expect: [{card: Juggernaut, zone: battlefield}, {cannot: {cast: Ornithopter}}]
---
title: "Triple Triad plays a cheaper card after your own"
mana: enough
players:
  A: {battlefield: [Triple Triad], library: [Wastes, Hill Giant, Wastes]}
  B: {library: [Wastes, Grizzly Bears]}
steps:
  - {effect: "Each player mills a card."}
  - resolve: all
  - {effect: "Each player exiles the top card of their library. Until end of turn, you may play the card you own exiled this way and each other card exiled this way with lesser mana value than it without paying their mana costs."}
  - resolve: all
  - cast: Hill Giant
  - resolve: all
  - {cast: Grizzly Bears, by: A}
  - resolve: all
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: battlefield}]
