title: Hexproof stops opponents only, and shroud stops everyone
players:
  A: {battlefield: [Gladecover Scout, Elvish Lookout, Forest], hand: [Giant Growth]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - expect:
      - {cannot: {cast: Shock, targets: [Gladecover Scout]}}
      - {can: {cast: Giant Growth, targets: [Gladecover Scout]}}
      - {cannot: {cast: Giant Growth, targets: [Elvish Lookout]}}
---
title: A player with hexproof can still target themself
players:
  A: {battlefield: [Leyline of Sanctity, Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Mountain], hand: [Shock]}
steps:
  - expect: [{cannot: {cast: Shock, targets: [A]}}, {can: {cast: Lightning Bolt, targets: [A]}}]
---
title: Hexproof can be passed by for one player
players:
  A: {battlefield: [Glaring Spotlight, Mountain], hand: [Shock]}
  B: {battlefield: [Gladecover Scout, Elvish Lookout]}
steps:
  - expect: [{can: {cast: Shock, targets: [Gladecover Scout]}}, {cannot: {cast: Shock, targets: [Elvish Lookout]}}]
