title: "Cannibalize exiles one and feeds the other"
mana: enough
players:
  A: {hand: [Cannibalize], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - {cast: Cannibalize, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, pt: 4/4}]
---
title: "Phyrexian Grimoire takes only from the top two"
mana: enough
players:
  A: {battlefield: [Phyrexian Grimoire], graveyard: [Opt, Opt, Opt]}
  B: {}
steps:
  - {activate: Phyrexian Grimoire, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{zone: graveyard, count: 1}, {zone: hand, count: 1}, {zone: exile, count: 1}]
---
title: "Search for Survivors returns a creature"
mana: enough
players:
  A: {hand: [Search for Survivors], graveyard: [Hill Giant]}
  B: {}
steps:
  - cast: Search for Survivors
  - resolve: all
  - resolve: all
  - expect: [{card: Hill Giant, zone: battlefield}]
---
title: "Soul Separator makes a Zombie of the card's size"
mana: enough
players:
  A: {battlefield: [Soul Separator], graveyard: [Giant Spider]}
  B: {}
steps:
  - {activate: Soul Separator, targets: [Giant Spider]}
  - resolve: all
  - resolve: all
  - expect: [{card: Zombie, pt: 2/4}]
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
---
title: "Selective Adaptation sorts the cards into three"
mana: enough
players:
  A: {hand: [Selective Adaptation], library: [Storm Crow, Raging Goblin, Giant Spider, Opt, Opt, Opt, Opt]}
  B: {}
steps:
  - cast: Selective Adaptation
  - resolve: all
  - resolve: all
  - expect: [{zone: battlefield, count: 1}, {zone: hand, count: 2}, {zone: graveyard, count: 5}]
---
title: "Accumulate Wisdom takes all three with three Lessons"
mana: enough
players:
  A: {hand: [Accumulate Wisdom], graveyard: [Environmental Sciences, Environmental Sciences, Environmental Sciences]}
  B: {}
steps:
  - {cast: Accumulate Wisdom}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 3}]
---
title: "Accumulate Wisdom takes one without"
mana: enough
players:
  A: {hand: [Accumulate Wisdom]}
  B: {}
steps:
  - cast: Accumulate Wisdom
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 1}]
---
title: "Sokenzan Renegade goes to the largest hand"
mana: enough
players:
  A: {battlefield: [Sokenzan Renegade]}
  B: {}
steps:
  - at: turn 3 upkeep
  - resolve: all
  - resolve: all
  - expect: [{card: Sokenzan Renegade, player: B}]
---
title: "Mindstorm Crown looks at the hand as the turn began"
mana: enough
players:
  A: {battlefield: [Mindstorm Crown, Mindstorm Crown]}
  B: {}
steps:
  - at: turn 3 upkeep
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 3}, {player: A, life: 20}]
---
title: "Mindstorm Crown counts a card since cast"
mana: enough
players:
  A: {battlefield: [Mindstorm Crown], hand: [Shock]}
  B: {}
steps:
  - at: turn 3 upkeep
  - {cast: Shock, targets: [B], respond: true}
  - resolve: all
  - resolve: all
  - expect: [{player: A, life: 19}]
---
title: "Jason Bright sees a changed power"
mana: enough
players:
  A: {battlefield: ["Jason Bright, Glowing Prophet", Walking Corpse, Scathe Zombies]}
  B: {}
steps:
  - {effect: "Target creature gets -3/-3 until end of turn.", targets: [Walking Corpse]}
  - resolve: all
  - {effect: "Destroy target creature.", targets: [Scathe Zombies]}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 1}]
---
title: "Boreas Charger finds the difference"
mana: enough
players:
  A: {battlefield: [Boreas Charger, Forest], library: [Plains, Plains, Plains, Plains]}
  B: {battlefield: [Island, Island, Island, Island]}
steps:
  - {effect: "Destroy all creatures."}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, count: 2}, {zone: battlefield, count: 6}]
---
title: "Boreas Charger finds nothing when ahead"
mana: enough
players:
  A: {battlefield: [Boreas Charger, Forest], library: [Plains, Plains]}
  B: {}
steps:
  - {effect: "Destroy all creatures."}
  - resolve: all
  - resolve: all
  - expect: [{zone: battlefield, count: 1}]
---
title: "Possibility Technician needs a Kavu when the card is played"
mana: enough
players:
  A: {hand: [Possibility Technician], library: [Shock]}
  B: {}
steps:
  - cast: Possibility Technician
  - resolve: all
  - {effect: "Destroy all creatures."}
  - resolve: all
  - expect: [{cannot: {cast: Shock}}]
  - {effect: "Create a 1/1 red Kavu creature token."}
  - resolve: all
  - {cast: Shock, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{player: B, life: 18}]
---
title: "Mindblaze counts the library"
mana: enough
players:
  A: {hand: [Mindblaze], choices: [Opt, 2]}
  B: {library: [Opt, Shock, Opt]}
steps:
  - {cast: Mindblaze, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{player: B, life: 12}]
---
title: "Tunnel Vision mills down to the card"
mana: enough
players:
  A: {hand: [Tunnel Vision], choices: [Shock]}
  B: {library: [Opt, Opt, Shock, Opt]}
steps:
  - {cast: Tunnel Vision, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{zone: graveyard, count: 3}, {card: Shock, zone: library}]
---
title: "Tunnel Vision mills nothing without it"
mana: enough
players:
  A: {hand: [Tunnel Vision, Shock], choices: [Shock]}
  B: {library: [Opt, Opt]}
steps:
  - {cast: Tunnel Vision, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{zone: graveyard, count: 1}]
---
title: "Diabolic Servitude returns when its creature dies"
mana: enough
players:
  A: {hand: [Diabolic Servitude], graveyard: [Hill Giant]}
  B: {}
steps:
  - cast: Diabolic Servitude
  - resolve: all
  - {effect: "Destroy all creatures."}
  - resolve: all
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Diabolic Servitude, zone: hand}]
---
title: "Diabolic Servitude takes its creature along"
mana: enough
players:
  A: {hand: [Diabolic Servitude], graveyard: [Hill Giant], battlefield: [Grizzly Bears]}
  B: {}
steps:
  - cast: Diabolic Servitude
  - resolve: all
  - {effect: "Destroy all enchantments."}
  - resolve: all
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: battlefield}]
---
title: "Tallowisp finds only a plain enchant creature"
mana: enough
players:
  A: {battlefield: [Tallowisp], hand: [Lava Spike], library: [Wild Growth, Dying Wish, Pacifism]}
  B: {}
steps:
  - {cast: Lava Spike, targets: [B]}
  - resolve: all
  - resolve: all
  - expect: [{card: Pacifism, zone: hand}]
---
title: "Circling Vultures is discarded as a special action"
mana: enough
players:
  A: {hand: [Circling Vultures]}
  B: {}
steps:
  - activate: Circling Vultures
  - resolve: all
  - expect: [{card: Circling Vultures, zone: graveyard}]
---
title: "Minamo's Meddling takes the spliced card"
mana: enough
players:
  A: {hand: [Lava Spike, Glacial Ray, Opt], choices: [yes]}
  B: {hand: [Minamo's Meddling]}
steps:
  - {cast: Lava Spike, targets: [B, B]}
  - {cast: Minamo's Meddling, targets: [Lava Spike], respond: true}
  - resolve: all
  - resolve: all
  - expect: [{card: Glacial Ray, zone: graveyard}, {card: Opt, zone: hand}]
---
title: "Booby Trap springs on the named card"
mana: enough
players:
  A: {hand: [Booby Trap], choices: [Shock]}
  B: {library: [Opt, Shock]}
steps:
  - cast: Booby Trap
  - resolve: all
  - {effect: "Each opponent draws a card."}
  - resolve: all
  - expect: [{player: B, life: 20}]
  - {effect: "Each opponent draws a card."}
  - resolve: all
  - resolve: all
  - expect: [{player: B, life: 10}]
---
title: "Dragon's Fire uses the revealed card's power"
mana: enough
players:
  A: {hand: [Dragon's Fire, Shivan Dragon], choices: [yes]}
  B: {battlefield: [Giant Spider]}
steps:
  - {cast: Dragon's Fire, targets: [Giant Spider]}
  - resolve: all
  - resolve: all
  - expect: [{card: Giant Spider, zone: graveyard}]
---
title: "Suppress waits for the next turn"
mana: enough
players:
  A: {hand: [Suppress, Opt]}
  B: {}
steps:
  - {cast: Suppress, targets: [A]}
  - resolve: all
  - at: turn 3 main1
  - expect: [{card: Opt, zone: exile}]
  - at: turn 3 end
  - resolve: all
  - resolve: all
  - expect: [{card: Opt, zone: hand}]
---
title: "Dimensional Breach gives one back each upkeep"
mana: enough
players:
  A: {hand: [Dimensional Breach], battlefield: [Forest]}
  B: {battlefield: [Island, Island, Island]}
steps:
  - cast: Dimensional Breach
  - resolve: all
  - at: turn 4 main1
  - resolve: all
  - expect: [{zone: battlefield, count: 3}]
---
title: "Transcendent Dragon casts what it countered"
mana: enough
players:
  A: {hand: [Transcendent Dragon]}
  B: {hand: [Opt]}
steps:
  - {cast: Opt, by: B}
  - {cast: Transcendent Dragon, respond: true}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}]
---
title: "Fatespinner skips the draw step"
mana: enough
players:
  A: {battlefield: [Fatespinner]}
  B: {choices: [draw step]}
steps:
  - at: turn 2 main1
  - resolve: all
  - expect: [{zone: hand, count: 0}]
---
title: "Fatespinner skips a main phase"
mana: enough
players:
  A: {battlefield: [Fatespinner]}
  B: {choices: [main phase], battlefield: [Sanctum of Stone Fangs]}
steps:
  - at: turn 2 end
  - resolve: all
  - expect: [{player: A, life: 20}, {zone: hand, count: 1}]
---
title: "Decoy Gambit has its caster draw"
mana: enough
players:
  A: {hand: [Decoy Gambit]}
  B: {battlefield: [Hill Giant], choices: [yes]}
steps:
  - {cast: Decoy Gambit, targets: [Hill Giant]}
  - resolve: all
  - resolve: all
  - expect: [{zone: hand, player: A, count: 1}, {card: Hill Giant}]
