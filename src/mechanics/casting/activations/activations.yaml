title: Bruenor makes only the first equip of a turn free
players:
  A: {battlefield: [Bruenor Battlehammer, Bonesplitter, Short Sword]}
steps:
  - {activate: Bonesplitter, targets: [Bruenor Battlehammer]}
  - resolve: all
  - expect: [{card: Bruenor Battlehammer, pt: 9/3}, {cannot: {activate: Short Sword}}]
---
title: Gavi's free cycling still takes the card
players:
  A: {battlefield: ["Gavi, Nest Warden"], hand: [2 Krosan Tusker]}
steps:
  - {activate: Krosan Tusker}
  - resolve: all
  - expect: [{card: Krosan Tusker, zone: graveyard, count: 1}, {cannot: {activate: Krosan Tusker}}]
---
title: Heart of Kiran is crewed with a loyalty counter
players:
  A: {battlefield: [Heart of Kiran, Jace Beleren]}
steps:
  - {activate: Heart of Kiran}
  - resolve: all
  - expect: [{card: Heart of Kiran, is: creature}, {card: Jace Beleren, counters: {loyalty: 2}}]
---
title: Oath of Teferi and The Chain Veil give three activations
players:
  A: {mana: enough, battlefield: [Oath of Teferi, The Chain Veil, Jace Beleren]}
steps:
  - {activate: Jace Beleren, ability: "+2"}
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - expect: [{cannot: {activate: Jace Beleren, ability: "+2"}}]
  - {activate: The Chain Veil}
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - expect: [{card: Jace Beleren, counters: {loyalty: 9}}, {cannot: {activate: Jace Beleren, ability: "+2"}}]
---
title: Carth's extra counter is combined with a cost that could not be paid alone
players:
  A: {battlefield: [Carth the Lion, {card: Garruk Wildspeaker, counters: {loyalty: 3}}]}
steps:
  - {activate: Garruk Wildspeaker, ability: "-4"}
  - resolve: all
  - expect: [{card: Carth the Lion, pt: 6/8}, {card: Garruk Wildspeaker, zone: graveyard}]
---
title: Yasharn stops life and sacrifices as costs of casting and activating
players:
  A: {battlefield: ["Yasharn, Implacable Earth"]}
  B: {battlefield: [Treasure, Polluted Delta, Evolving Wilds, Mana Confluence, Viscera Seer], hand: [Shock, Gut Shot]}
steps:
  - expect: [{cannot: {cast: Shock, by: B}}, {cannot: {cast: Gut Shot, by: B}}, {cannot: {activate: Polluted Delta}}, {cannot: {activate: Viscera Seer}}, {can: {activate: Evolving Wilds}}]
---
title: Yasharn does not stop payments that an instruction asks for
players:
  A: {mana: enough, battlefield: ["Yasharn, Implacable Earth", Hill Giant], hand: [Blood Crypt, Innocent Blood], choices: [yes, Hill Giant]}
steps:
  - {play: Blood Crypt}
  - {cast: Innocent Blood}
  - resolve: all
  - expect: [{player: A, life: 18}, {card: Hill Giant, zone: graveyard}]
---
title: Karn's Sylex spares mana abilities
players:
  A: {battlefield: [Karn's Sylex, Mana Confluence, Polluted Delta], hand: [Shock]}
steps:
  - expect: [{can: {cast: Shock}}, {cannot: {activate: Polluted Delta}}]
---
title: Wayta's fight is cheap only between its controller's creatures
players:
  A: {battlefield: ["Wayta, Trainer Prodigy", Grizzly Bears, Forest]}
  B: {battlefield: [Hill Giant]}
steps:
  - expect: [{can: {activate: "Wayta, Trainer Prodigy", targets: [Grizzly Bears, "Wayta, Trainer Prodigy"]}}, {cannot: {activate: "Wayta, Trainer Prodigy", targets: [Grizzly Bears, Hill Giant]}}]
---
title: Keeper of the Flame compares life only as it is activated
players:
  A: {life: 19, mana: enough, battlefield: [Keeper of the Flame], hand: [Shock]}
steps:
  - {activate: Keeper of the Flame, targets: [B]}
  - {cast: Shock, targets: [B], respond: true}
  - resolve: all
  - expect: [{player: B, life: 16}]
---
title: Keeper of the Flame needs an opponent with more life
players:
  A: {mana: enough, battlefield: [Keeper of the Flame]}
steps:
  - expect: [{cannot: {activate: Keeper of the Flame}}]
---
title: Jetmir's Fixer knows which mana paid for each activation
players:
  A: {battlefield: [Jetmir's Fixer, Treasure, Forest, Mountain, Taiga]}
steps:
  - {activate: Treasure, mana: "{R}"}
  - {activate: Jetmir's Fixer}
  - {activate: Jetmir's Fixer}
  - resolve: all
  - expect: [{card: Jetmir's Fixer, pt: 4/4, counters: {+1/+1: 1}}]
---
title: Verrak copies an ability for which life was paid, for that life again
players:
  A: {mana: enough, battlefield: ["Verrak, Warped Sengir", Greed, Prodigal Sorcerer], choices: [yes]}
steps:
  - {activate: Greed}
  - {activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 16}, {zone: hand, player: A, count: 2}, {player: B, life: 19}]
---
title: Ashnod copies an ability whose source was sacrificed for it
players:
  A: {battlefield: [Ashnod the Uncaring, Mogg Fanatic, Prodigal Sorcerer]}
steps:
  - {activate: Mogg Fanatic, targets: [B]}
  - {activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 17}]
---
title: Professor Hojo lowers only the first such ability
players:
  A: {battlefield: [Professor Hojo, Bonesplitter, Short Sword]}
steps:
  - {activate: Bonesplitter, targets: [Professor Hojo]}
  - resolve: all
  - expect: [{cannot: {activate: Short Sword}}]
---
title: Farrelite Priest is sacrificed after a fourth activation
players:
  A: {mana: enough, battlefield: [Farrelite Priest]}
steps:
  - {repeat: 3, steps: [{activate: Farrelite Priest}]}
  - {at: turn 3}
  - {repeat: 4, steps: [{activate: Farrelite Priest}]}
  - expect: [{card: Farrelite Priest}]
  - {at: turn 4}
  - expect: [{card: Farrelite Priest, zone: graveyard}]
---
title: Tsabo's Web holds only lands with other abilities than mana abilities
players:
  A: {battlefield: [Tsabo's Web]}
  B: {battlefield: [{card: Mutavault, tapped: true}, {card: Forest, tapped: true}]}
steps:
  - {at: turn 2}
  - expect: [{card: Mutavault, tapped: true}, {card: Forest, tapped: false}]
---
title: Elvish Refueler allows one more exhaust ability on a later turn
players:
  A: {mana: enough, battlefield: [Elvish Refueler]}
steps:
  - {activate: Elvish Refueler}
  - resolve: all
  - expect: [{cannot: {activate: Elvish Refueler}}]
  - {at: turn 3}
  - expect: [{can: {activate: Elvish Refueler}}]
---
title: Biomancer's Familiar lets a creature adapt once more
players:
  A: {mana: enough, battlefield: [Biomancer's Familiar, {card: Aeromunculus, counters: {+1/+1: 1}}]}
steps:
  - {activate: Biomancer's Familiar, targets: [Aeromunculus]}
  - {activate: Aeromunculus}
  - {activate: Aeromunculus}
  - resolve: all
  - expect: [{card: Aeromunculus, counters: {+1/+1: 2}}]
---
title: Tazri's mana needs a creature with another activated ability
players:
  A: {battlefield: ["Tazri, Stalwart Survivor", Grizzly Bears]}
steps:
  - expect: [{cannot: {activate: Grizzly Bears}}, {can: {activate: "Tazri, Stalwart Survivor", ability: "{T}: Add"}}]
---
title: Baron Helmut Zemo's boast needs fifteen black symbols
players:
  A: {battlefield: [Baron Helmut Zemo], graveyard: [3 Phyrexian Obliterator]}
steps:
  - {attack: [Baron Helmut Zemo]}
  - expect: [{cannot: {activate: Baron Helmut Zemo}}]
---
title: Baron Helmut Zemo's boast casts three copies
players:
  A: {battlefield: [Baron Helmut Zemo], graveyard: [4 Phyrexian Obliterator]}
steps:
  - {attack: [Baron Helmut Zemo]}
  - {activate: Baron Helmut Zemo}
  - resolve: all
  - expect: [{card: Phyrexian Obliterator, count: 3}]
---
title: Wonder Man allows a second power-up and no third
mana: enough
players:
  A: {battlefield: ["Wonder Man, Hollywood Hero"]}
  B: {}
steps:
  - activate: "Wonder Man, Hollywood Hero"
  - activate: "Wonder Man, Hollywood Hero"
  - resolve: all
  - expect: [{cannot: {activate: "Wonder Man, Hollywood Hero"}}]
---
title: Kang's extra turn is the only one without power-up
players:
  A: {mana: enough, battlefield: [Kang the Conqueror], hand: [Cloudshift]}
steps:
  - {activate: Kang the Conqueror}
  - {cast: Cloudshift, targets: [Kang the Conqueror]}
  - resolve: all
  - expect: [{can: {activate: Kang the Conqueror}}]
  - {at: turn 2}
  - expect: [{cannot: {activate: Kang the Conqueror}}]
  - {at: turn 3}
  - expect: [{can: {activate: Kang the Conqueror}}]
---
title: Animation Module gives a player another counter
players:
  A: {mana: enough, battlefield: [Animation Module]}
  B: {counters: {poison: 2}}
steps:
  - {activate: Animation Module, targets: [B]}
  - resolve: all
  - expect: [{player: B, counters: {poison: 3}}]
---
title: Matopi Golem gets its counter only when it regenerates
players:
  A: {mana: enough, battlefield: [Matopi Golem]}
steps:
  - {activate: Matopi Golem}
  - resolve: all
  - expect: [{card: Matopi Golem, pt: 3/3}]
  - {effect: Destroy target creature., targets: [Matopi Golem]}
  - resolve: all
  - expect: [{card: Matopi Golem, pt: 2/2}]
---
title: Soul Foundry can't be activated with no card exiled
players:
  A: {mana: enough, battlefield: [Soul Foundry]}
steps:
  - expect: [{cannot: {activate: Soul Foundry}}]
---
title: Any player may turn back the Clock, in an upkeep only
players:
  A: {battlefield: [{card: Armageddon Clock, counters: {doom: 1}}]}
  B: {mana: enough}
steps:
  - expect: [{cannot: {activate: Armageddon Clock, by: B}}]
  - at: turn 2 upkeep
  - expect: [{can: {activate: Armageddon Clock, by: B}}]
---
title: "Well of Knowledge serves whoever is in their draw step"
mana: enough
players:
  A: {battlefield: [Well of Knowledge]}
  B: {}
steps:
  - at: turn 2 draw
  - {activate: Well of Knowledge, by: B}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 2}]
