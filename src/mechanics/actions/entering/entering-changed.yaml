title: Master Biomancer adds counters and a type to what enters
mana: enough
players:
  A: {battlefield: [Master Biomancer], hand: [Grizzly Bears]}
steps:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4, is: [Mutant, Bear]}]
---
title: Sin enters with twice the counters that it took
mana: enough
players:
  A: {hand: ["Sin, Unending Cataclysm"], choices: [Hill Giant]}
  B: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}]}
steps:
  - cast: Sin, Unending Cataclysm
  - resolve: all
  - expect: [{card: "Sin, Unending Cataclysm", pt: 9/9}, {card: Hill Giant, pt: 3/3}]
---
title: Semester's End gives each the counter for its type
mana: enough
players:
  A: {battlefield: [Hill Giant, Jace Beleren], hand: [Semester's End]}
steps:
  - {cast: Semester's End, targets: [Hill Giant, Jace Beleren]}
  - at: end
  - resolve: all
  - expect: [{card: Hill Giant, counters: {+1/+1: 1, loyalty: 0}}, {card: Jace Beleren, counters: {+1/+1: 0, loyalty: 4}}]
