title: A shock land enters tapped unless life is paid
players: {A: {hand: [Steam Vents, Breeding Pool], choices: ["yes", "no"]}, B: {}}
steps:
  - play: Steam Vents
  - {at: turn 3, play: Breeding Pool}
  - expect: [{card: Steam Vents, tapped: false}, {card: Breeding Pool, tapped: true}, {player: A, life: 18}]
---
title: A check land looks at the lands that are there
players: {A: {battlefield: [Island], hand: [Sulfur Falls, Rootbound Crag]}, B: {}}
steps:
  - play: Sulfur Falls
  - expect: [{card: Sulfur Falls, tapped: false}]
  - {at: turn 3, play: Rootbound Crag}
  - expect: [{card: Rootbound Crag, tapped: true}]
---
title: Only opponents' creatures enter tapped
players: {A: {battlefield: [Imposing Sovereign], hand: [Memnite]}, B: {hand: [Phyrexian Walker]}}
steps:
  - cast: Memnite
  - {at: turn 2, cast: Phyrexian Walker}
  - resolve: all
  - expect: [{card: Memnite, tapped: false}, {card: Phyrexian Walker, tapped: true}]
---
title: A creature spell that was marked enters with a further counter
players: {A: {battlefield: [Guildmages' Forum, Forest, Plains], hand: [Watchwolf, Plains]}, B: {}}
steps:
  - play: Plains
  - {activate: Guildmages' Forum, ability: "{1}", mana: "{G}"}
  - cast: Watchwolf
  - resolve: all
  - expect: [{card: Watchwolf, pt: 4/4}]
---
title: Giada counts only the Angels that were there before
players: {A: {battlefield: ["Giada, Font of Hope", 5 Plains], hand: [Serra Angel]}, B: {}}
steps:
  - cast: Serra Angel
  - resolve: all
  - expect: [{card: Serra Angel, pt: 5/5}]
---
title: A creature enters with the counter that its controller picks
players: {A: {battlefield: [4 Forest, 2 Wastes], hand: [Flycatcher Giraffid], choices: [reach]}, B: {}}
steps:
  - cast: Flycatcher Giraffid
  - resolve: all
  - expect: [{card: Flycatcher Giraffid, has: reach, lacks: vigilance}]
---
title: Spelunking has a tapped land enter untapped, if it is applied last
players: {A: {battlefield: [Spelunking], hand: [Selesnya Guildgate], choices: [Selesnya Guildgate]}, B: {}}
steps:
  - play: Selesnya Guildgate
  - expect: [{card: Selesnya Guildgate, tapped: false}]
---
title: A Dinosaur enters with one of each kind of counter that Blue has
mana: enough
players:
  A: {battlefield: [{card: "Blue, Loyal Raptor", counters: {+1/+1: 3, flying: 1}}], hand: [Colossal Dreadmaw]}
  B: {}
steps:
  - cast: Colossal Dreadmaw
  - resolve: all
  - expect: [{card: Colossal Dreadmaw, pt: 7/7, has: flying}]
---
title: Counters are put on a creature as it enters or is turned face up
players:
  A: {mana: enough, battlefield: [Grizzly Bears, {card: Hooded Hydra, faceDown: true}], hand: [Crowd-Control Warden]}
steps:
  - {effect: "Turn all face-down creatures face up."}
  - cast: Crowd-Control Warden
  - resolve: all
  - expect: [{card: Hooded Hydra, pt: 5/5}, {card: Crowd-Control Warden, pt: 6/6}]
