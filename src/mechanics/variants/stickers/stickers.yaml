title: A sticker is paid for with tickets, and one that costs too much can't be chosen
players: {A: {mana: enough, hand: [Stiltstrider], stickerSheets: [Ancestral Hot Dog Minotaur], choices: [8/6, 1/4]}}
steps:
  - cast: Stiltstrider
  - resolve: all
  - expect: [{card: Stiltstrider, pt: 1/4}, {player: A, counters: {ticket: 0}}]
---
title: Without sheets a player still gets tickets
players: {A: {mana: enough, hand: [Stiltstrider], battlefield: [Big Winner]}}
steps:
  - cast: Stiltstrider
  - resolve: all
  - expect: [{player: A, counters: {ticket: 2}}, {card: Big Winner, lacks: trample}]
---
title: Stickers stay through public zones, where they are seen as it enters, and come off in a hand
players:
  A:
    stickerSheets: [Night Brushwagg Ringmaster]
    battlefield: [{card: Grizzly Bears, stickers: [persist, 10/10]}, Garruk's Packleader, Big Winner]
steps:
  - {effect: Destroy target creature., targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 9/9, has: persist}, {triggered: Garruk's Packleader}, {card: Big Winner, has: trample}]
  - {effect: Return target creature to its owner's hand., targets: [Grizzly Bears]}
  - {effect: Put a creature card from your hand onto the battlefield.}
  - expect: [{card: Grizzly Bears, pt: 2/2, lacks: persist}, {card: Big Winner, lacks: trample}]
---
title: A name sticker changes the name, its vowels count once each, and a copy has no sticker
players:
  A: {mana: enough, hand: [{card: _____-o-saurus, id: dino}, Clone], stickerSheets: [Ancestral Hot Dog Minotaur], choices: [Ancestral, dino]}
steps:
  - cast: dino
  - cast: Clone
  - resolve: 1
  - expect: [{card: dino, counters: {+1/+1: 2}}, {card: _____-o-saurus}]
---
title: A sticker that is on something can't be used again, nor put on another player's card
players:
  A: {stickerSheets: [Ancestral Hot Dog Minotaur], counters: {ticket: 9}, battlefield: [{card: Hill Giant, stickers: [flying]}, Grizzly Bears], choices: [flying, 8/6]}
  B: {battlefield: [Ornithopter]}
steps:
  - {effect: Put a sticker on target creature., targets: [Ornithopter]}
  - {effect: Put a sticker on target creature., targets: [Grizzly Bears]}
  - expect: [{card: Ornithopter, pt: 0/2}, {card: Grizzly Bears, pt: 8/6, lacks: flying}, {player: A, counters: {ticket: 4}}]
---
title: A trigger knows which sort of sticker was placed
players: {A: {stickerSheets: [Giant Mana Cake], battlefield: [Goblin Airbrusher, Sol Ring], choices: [art, Cake]}}
steps:
  - {effect: Put a sticker on target artifact., targets: [Sol Ring]}
  - {effect: Put a sticker on target artifact., targets: [Sol Ring]}
  - resolve: all
  - expect: [{card: Treasure, count: 3}]
---
title: An Equipment takes a sticker for nothing, and lends its ability
players: {A: {mana: enough, stickerSheets: [Ancestral Hot Dog Minotaur], hand: [Pin Collection], battlefield: [Hill Giant], choices: [flying]}}
steps:
  - {cast: Pin Collection, x: 3}
  - {activate: Pin Collection, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, has: flying, pt: 4/4}]
---
title: A spell that is sticker kicked enters with its sticker
players: {A: {mana: enough, counters: {ticket: 1}, stickerSheets: [Ancestral Hot Dog Minotaur], hand: [Hill Giant], battlefield: [Wicker Picker], choices: [yes, 1/4]}}
steps:
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Hill Giant, pt: 1/4}, {player: A, counters: {ticket: 0}}]
---
title: Letters are counted on name stickers
players:
  A:
    stickerSheets: [Cool Fluffy Loxodon, Cursed Firebreathing Yogurt]
    battlefield: [{card: _____ Balls of Fire, id: balls, stickers: [Cool]}, {card: Fight the _____ Fight, attachedTo: Hill Giant, stickers: [Firebreathing, Yogurt]}, Hill Giant, {card: _____ _____ Rocketship, id: ship, stickers: [Fluffy, Cursed]}]
    choices: [Loxodon, B, Hill Giant, F]
steps:
  - {effect: Put a name sticker on target enchantment., targets: [balls]}
  - {activate: ship}
  - attack: [ship]
  - resolve: all
  - expect: [{player: B, life: 15}, {card: Hill Giant, pt: 3/5}, {card: ship, pt: 3/4}]
---
title: Generic mana counts a spell's X, and not its coloured symbols
players:
  A: {mana: enough, stickerSheets: [Misunderstood Trapeze Elf], battlefield: [{card: Grizzly Bears, stickers: [Whenever]}], hand: [Braingeyser]}
steps:
  - {cast: Braingeyser, x: 3, targets: [A]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5}]
---
title: One sticker can give two abilities
players:
  A: {stickerSheets: [Mystic Doom Sandwich], battlefield: [{card: Grizzly Bears, stickers: [This creature]}]}
  B: {battlefield: [Wall of Stone]}
steps:
  - attack: [Grizzly Bears]
  - {at: end, expect: [{card: Grizzly Bears, pt: 3/3}]}
---
title: A replacement effect sees the stickers of a card that is entering
cards: [{name: Net, mana_cost: "{1}", type_line: Artifact, oracle_text: Creatures with flying enter tapped.}]
players:
  A: {stickerSheets: [Ancestral Hot Dog Minotaur], graveyard: [{card: Hill Giant, stickers: [flying]}], battlefield: [Net]}
steps:
  - {effect: Return a creature card from your graveyard to the battlefield.}
  - expect: [{card: Hill Giant, tapped: true, has: flying}]
---
title: A merged permanent has the stickers of its cards, and its owner says which card keeps them
mana: enough
players:
  A:
    stickerSheets: [Ancestral Hot Dog Minotaur]
    command: [{card: Gemrazer, stickers: [flying]}]
    battlefield: [Grizzly Bears]
    choices: [over, no, Grizzly Bears]
steps:
  - {cast: Gemrazer, using: mutate, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Gemrazer, has: flying}]
  - {effect: Destroy all creatures.}
  - expect: [{card: Grizzly Bears, zone: graveyard, has: flying}, {card: Gemrazer, zone: graveyard, lacks: flying}]
---
title: A melded permanent has the stickers of both its cards
players:
  A:
    stickerSheets: [Ancestral Hot Dog Minotaur]
    battlefield: [{card: Graf Rats, stickers: [8/6]}, {card: Midnight Scavengers, stickers: [flying]}]
steps:
  - at: main2
  - expect: [{card: Chittering Host, pt: 8/6, has: flying}]
