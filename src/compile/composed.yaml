title: In "deals damage to target creature equal to its power", the power is the dealer's
cards: [{name: Lancer, type_line: Creature — Knight, power: 1, toughness: 1, oracle_text: "When this creature enters, it deals X damage to target creature an opponent controls, where X is its power.", mana_cost: "{0}"}]
players: {A: {hand: [Lancer]}, B: {battlefield: [Craw Wurm]}}
steps:
  - cast: Lancer
  - resolve: all
  - expect: [{card: Craw Wurm, damage: 1}]
---
title: Twilight Diviner copies the one of a mixed batch that came from a graveyard
cards: [{name: Muster, type_line: Sorcery, mana_cost: "{0}", oracle_text: "Put all creature cards from your hand and graveyard onto the battlefield."}]
players: {A: {battlefield: [Twilight Diviner], hand: [Muster, Craw Wurm], graveyard: [Hill Giant]}}
steps:
  - cast: Muster
  - resolve: all
  - expect: [{card: Hill Giant, count: 2}, {card: Craw Wurm, count: 1}]
---
title: A condition asks for the size that a card had in the graveyard that it was taken from
players: {A: {graveyard: [Lhurgoyf, Hill Giant]}}
steps:
  - {effect: "Exile target creature card from your graveyard. If it had power 2 or greater, you gain 3 life.", targets: [Lhurgoyf]}
  - expect: [{player: A, life: 23}]
---
title: A description finds a card that was taken from a graveyard as it is now
players: {A: {graveyard: [Lhurgoyf, Hill Giant]}}
steps:
  - {effect: "Return target creature card from your graveyard to your hand. You gain life equal to the greatest power among creature cards in your hand.", targets: [Lhurgoyf]}
  - expect: [{player: A, life: 21}]
---
title: A card that moves on from exile still has the size that it had in the graveyard
players: {A: {graveyard: [Lhurgoyf, Hill Giant]}}
steps:
  - {effect: "Exile target creature card from your graveyard. Put it into your hand. You gain life equal to its power.", targets: [Lhurgoyf]}
  - expect: [{player: A, life: 22}]
---
title: Each player's own part of what was done this way is counted
players: {A: {graveyard: [Forest]}, B: {graveyard: [2 Island]}, C: {}}
steps:
  - {effect: "Each player exiles all cards from their graveyard. Each player who exiled two or more cards this way loses 3 life. Each player who didn't exile a card gains 1 life."}
  - expect: [{player: A, life: 20}, {player: B, life: 17}, {player: C, life: 21}]
---
title: Two sorts of card must both have been milled
players: {A: {library: [Forest, Hill Giant, Forest, Forest]}}
steps:
  - repeat: 2
    steps: [{effect: "Mill two cards. If a land card and a creature card were milled this way, you gain 3 life."}]
  - expect: [{player: A, life: 23}]
---
title: A relative clause picks some of the things that were named before
players: {A: {battlefield: [Serra Angel, Hill Giant, Grizzly Bears]}}
steps:
  - {effect: "Put a +1/+1 counter on each creature you control. Each of those creatures that's a Bear or has flying gains haste until end of turn."}
  - expect: [{card: Serra Angel, has: haste}, {card: Grizzly Bears, has: haste}, {card: Hill Giant, lacks: haste}]
---
title: One "this turn" is said of every deed in a list
players: {A: {hand: [Forest]}}
steps:
  - {effect: "If you didn't draw a card or play a land this turn, you gain 1 life."}
  - play: Forest
  - {effect: "If you didn't draw a card or play a land this turn, you gain 2 life."}
  - {effect: "If you discarded a card or played a land this turn, you gain 4 life."}
  - {effect: "If you gained life and a creature died this turn, you gain 8 life."}
  - expect: [{player: A, life: 25}]
---
title: Creatures that died this turn are measured as they last were
players: {A: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}, Grizzly Bears]}}
steps:
  - {effect: "Destroy all creatures. You gain life equal to the greatest power among creatures that died this turn."}
  - expect: [{player: A, life: 25}]
---
title: Shiko and Narset draws only for a second spell that it does not copy
mana: enough
players: {A: {battlefield: ["Shiko and Narset, Unified"], hand: [Shock], castThisTurn: 1}, B: {}}
steps:
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: B, life: 16}, {zone: hand, player: A, count: 0}]
---
title: A spell that is cast this way counts, and one that is declined does not
players: {A: {hand: [2 Divination], choices: [yes, Divination, no]}}
steps:
  - {effect: "You may cast a sorcery spell from your hand without paying its mana cost. If you don't cast a spell this way, you gain 1 life."}
  - {effect: "You may cast a sorcery spell from your hand without paying its mana cost. If you don't cast a spell this way, you gain 2 life."}
  - expect: [{player: A, life: 22}]
---
title: The rest are put away whether or not the offer before them is taken
players: {A: {library: [Hill Giant, Forest, Island], choices: [no]}}
steps:
  - {effect: "Look at the top two cards of your library. You may reveal a creature card from among them and put it into your hand, then put the rest into your graveyard."}
  - expect: [{zone: graveyard, player: A, count: 2}]
---
title: Any number that players have can be compared
players: {A: {counters: {poison: 1}, graveyard: [3 Hill Giant]}, B: {counters: {poison: 2}, graveyard: [Hill Giant]}, C: {graveyard: [2 Hill Giant]}}
steps:
  - {effect: "Each opponent with more poison counters than you loses 1 life. Each opponent who has at least two fewer creature cards in their graveyard than you loses 2 life."}
  - expect: [{player: B, life: 17}, {player: C, life: 20}]
---
title: Only what enters as the sort that is named gets the counters
players: {A: {graveyard: [Hill Giant, Grizzly Bears]}}
steps:
  - {effect: "Return target creature card from your graveyard to the battlefield. If a Bear enters this way, it enters with two additional +1/+1 counters on it.", targets: [Hill Giant]}
  - {effect: "Return target creature card from your graveyard to the battlefield. If a Bear enters this way, it enters with two additional +1/+1 counters on it.", targets: [Grizzly Bears]}
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Grizzly Bears, pt: 4/4}]
---
title: Littjara Mirrorlake's copy enters with a counter
mana: enough
players: {A: {battlefield: [Littjara Mirrorlake, Hill Giant]}}
steps:
  - {activate: Littjara Mirrorlake, ability: "{2}", targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, is: token, pt: 4/4}, {card: Hill Giant, isNot: token, pt: 3/3}]
---
title: Embermouth Sentinel's land goes to the battlefield only with a Dragon
mana: enough
players: {A: {hand: [2 Embermouth Sentinel, Shivan Dragon], library: [Forest, Hill Giant]}}
steps:
  - cast: Embermouth Sentinel
  - resolve: all
  - expect: [{card: Forest, zone: library}]
  - cast: Shivan Dragon
  - cast: Embermouth Sentinel
  - resolve: all
  - expect: [{card: Forest, tapped: true}]
---
title: A first time stays the first, though it happens again before the ability resolves
players: {A: {battlefield: ["Captain America, Living Legend", Hill Giant]}}
steps:
  - {effect: "Tap target creature.", targets: [Hill Giant]}
  - {effect: "Untap target creature. Tap it.", targets: [Hill Giant], respond: true}
  - resolve: all
  - expect: [{triggered: "Captain America, Living Legend", count: 1}, {card: Hill Giant, tapped: false}]
---
title: A verb's second time in a turn, and a gain of a certain size
cards: [{name: Ledger, type_line: Artifact, oracle_text: "Whenever you sacrifice your second permanent each turn, you gain 2 life.\nWhenever you gain 3 or more life, draw a card."}]
players: {A: {battlefield: [Ledger, 3 Forest]}}
steps:
  - repeat: 3
    steps: [{effect: "Sacrifice a land."}]
  - resolve: all
  - expect: [{player: A, life: 22}, {zone: hand, player: A, count: 0}]
  - {effect: "You gain 3 life."}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: Healing removes the damage that is marked
players: {A: {battlefield: [{card: Hill Giant, damage: 2}]}}
steps:
  - {effect: "Heal all damage already dealt to target creature.", targets: [Hill Giant]}
  - expect: [{card: Hill Giant, damage: 0}]
---
title: Numbers that are odd or even, all but some cards, and the only one of a sort
players: {A: {hand: [5 Forest], battlefield: [Hill Giant]}}
steps:
  - {effect: "If you have an even number of cards in hand, you gain 1 life. Discard all but two cards. If you have an even number of cards in hand, you gain 2 life."}
  - {effect: "Exile all but one card from your graveyard. If target creature is the only creature you control, you gain 4 life.", targets: [Hill Giant]}
  - expect: [{player: A, life: 26}, {zone: exile, player: A, count: 2}]
---
title: The colors of a spell that was cast this turn count with those of permanents
mana: enough
players: {A: {hand: [Shock], battlefield: [Grizzly Bears]}, B: {}}
steps:
  - {cast: Shock, targets: [B]}
  - {effect: "You gain 1 life for each color among permanents you control and spells you've cast this turn."}
  - {effect: "If you've cast spells with total mana value 2 or greater this turn, you gain 10 life."}
  - expect: [{player: A, life: 22}]
---
title: A creature stations with its toughness where an effect says so, and otherwise with its power
players: {A: {battlefield: [Tapestry Warden, Wurmwall Sweeper, Craw Wurm], choices: [Tapestry Warden]}}
steps:
  - activate: Wurmwall Sweeper
  - resolve: all
  - expect: [{card: Wurmwall Sweeper, counters: {charge: 4}}]
  - activate: Wurmwall Sweeper
  - resolve: all
  - expect: [{card: Wurmwall Sweeper, counters: {charge: 10}}]
---
title: Loyalty is the counters of a permanent, and the printed number of a card
players: {A: {battlefield: [{card: Jace Beleren, counters: {loyalty: 7}}], graveyard: [Garruk Wildspeaker]}}
steps:
  - {effect: "Destroy target planeswalker. You gain life equal to its loyalty.", targets: [Jace Beleren]}
  - expect: [{player: A, life: 27}]
  - {effect: "Exile target planeswalker card from your graveyard. You gain life equal to its loyalty.", targets: [Garruk Wildspeaker]}
  - expect: [{player: A, life: 30}]
---
title: Entering prepared is not becoming prepared, and only the copy in exile is a prepared spell
cards: [{name: Dean, type_line: Enchantment, mana_cost: "{0}", oracle_text: "Whenever you cast a prepared spell, you gain 1 life.\nWhenever a creature with a prepare spell becomes prepared, you gain 10 life."}]
players: {A: {battlefield: [Dean, 7 Mountain], hand: [Maelstrom Artisan]}, B: {battlefield: [Mutavault]}}
steps:
  - cast: Maelstrom Artisan
  - resolve: all
  - expect: [{player: A, life: 20}]
  - {cast: Rocket Volley, targets: [Mutavault]}
  - resolve: all
  - expect: [{player: A, life: 21}]
  - {effect: "Each creature you control becomes prepared."}
  - resolve: all
  - expect: [{player: A, life: 31}]
---
title: Spells that are cast later in the turn have what an effect gives to spells you cast
players: {A: {battlefield: [Mountain], hand: [Shock]}, B: {}}
steps:
  - {effect: "Until end of turn, spells you cast have lifelink."}
  - {cast: Shock, targets: [B]}
  - resolve: all
  - expect: [{player: A, life: 22}]
---
title: Each opponent's library keeps its own bottom card
players: {A: {}, B: {library: [3 Island]}, C: {library: [5 Swamp]}}
steps:
  - {effect: "Exile all but the bottom card of each opponent's library."}
  - expect: [{card: Island, zone: library, count: 1}, {card: Swamp, zone: library, count: 1}]
---
title: Cards in each graveyard, or in an opponent's, are not added up
players: {A: {graveyard: [Shock]}, B: {graveyard: [2 Shock]}, C: {graveyard: [Shock]}}
steps:
  - {effect: "If there are two or more cards in each graveyard, you gain 1 life."}
  - {effect: "If there are three or more cards in an opponent's graveyard, you gain 2 life."}
  - {effect: "If there are two or more cards in an opponent's graveyard, you gain 4 life."}
  - expect: [{player: A, life: 24}]
---
title: After "you and target opponent each", "they" is the opponent
players: {A: {}, B: {}}
steps:
  - {effect: "You and target opponent each draw a card. They lose 2 life.", targets: [B]}
  - expect: [{player: A, life: 20}, {player: B, life: 18}]
---
title: After "up to that many", "that many" is how many there were
players: {A: {hand: [Shock], choices: [Shock]}, B: {}}
steps:
  - {effect: "Mill three cards. Discard up to that many cards, then you gain that much life."}
  - expect: [{player: A, life: 21}]
---
title: '"Its controller" is not said of a token that you have just created'
players: {A: {}, B: {battlefield: [Craw Wurm]}}
steps:
  - {effect: "Exile target creature. Create a token that's a copy of it. Its controller loses 2 life.", targets: [Craw Wurm]}
  - expect: [{player: A, life: 20}, {player: B, life: 18}]
---
title: In "attacks or blocks alone", an attacker must be alone too
cards: [{name: Duel, type_line: Enchantment, oracle_text: "Whenever a creature you control attacks or blocks alone, you gain 1 life."}]
players: {A: {battlefield: [Duel, Craw Wurm, Hill Giant]}, B: {}}
steps:
  - attack: [Craw Wurm, Hill Giant]
  - {at: main2, expect: [{player: A, life: 20}]}
---
title: Nothing is true of a target that was not chosen
players: {A: {}, B: {battlefield: [Grizzly Bears]}}
steps:
  - {effect: "Destroy up to one target creature. If its mana value was 2 or less, you gain 1 life.", targets: []}
  - {effect: "Exile up to one target card from a graveyard. If it wasn't a creature card, you gain 2 life.", targets: []}
  - {effect: "Destroy up to one target creature. If its mana value was 2 or less, you gain 4 life.", targets: [Grizzly Bears]}
  - expect: [{player: A, life: 24}]
---
title: What is forbidden during an extra turn is allowed before it
players: {A: {}, B: {}}
steps:
  - {effect: "Take an extra turn after this one. During that turn, your opponents can't gain life."}
  - {effect: "Each opponent gains 1 life."}
  - at: turn 2 main1
  - {effect: "Each opponent gains 2 life."}
  - expect: [{player: B, life: 21}]
---
title: After "if you don't", "it" is not the creature that was never chosen
cards: [{name: Envoy, type_line: Creature — Bird, power: 1, toughness: 1, mana_cost: "{0}", oracle_text: "When this creature enters, you may return another creature you control to its owner's hand. If you don't, sacrifice it."}]
players: {A: {battlefield: [Craw Wurm], hand: [Envoy], choices: [no]}, B: {}}
steps:
  - cast: Envoy
  - resolve: all
  - expect: [{card: Envoy, zone: graveyard}, {card: Craw Wurm, zone: battlefield}]
---
title: A name that is different than each of some names is none of them
players: {A: {battlefield: [Grizzly Bears, Craw Wurm]}, B: {battlefield: [Grizzly Bears, Hill Giant]}}
steps:
  - effect: "Destroy each creature with a different name than each creature you control."
  - expect: [{card: Grizzly Bears, zone: battlefield, count: 2}, {card: Hill Giant, zone: graveyard}]
