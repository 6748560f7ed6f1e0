title: A life total is noted anew even where no card is drawn
players: {A: {battlefield: [Sigarda's Splendor]}}
steps:
  - effect: You lose 3 life.
  - {at: turn 3, expect: [{zone: hand, player: A, count: 1}]}
  - {at: turn 5, expect: [{zone: hand, player: A, count: 3}]}
---
title: The greatest mana value that was exiled counts for that turn only
players: {A: {battlefield: ["Bell Borca, Spectral Sergeant", Serra Angel, Hill Giant]}}
steps:
  - {effect: Exile target creature., targets: [Serra Angel]}
  - {effect: Exile target creature., targets: [Hill Giant]}
  - expect: [{card: "Bell Borca, Spectral Sergeant", pt: 5/5}]
  - {at: turn 2, expect: [{card: "Bell Borca, Spectral Sergeant", pt: 0/5}]}
---
title: A creature type is noted only once
players: {A: {mana: enough, hand: ["Volo, Itinerant Scholar", 2 Hill Giant, Grizzly Bears]}}
steps:
  - cast: Volo, Itinerant Scholar
  - cast: Hill Giant
  - cast: Hill Giant
  - cast: Grizzly Bears
  - {at: turn 3, activate: "Volo, Itinerant Scholar"}
  - resolve: all
  - expect: [{zone: hand, player: A, count: 3}]
