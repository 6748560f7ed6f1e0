# What only Oracle text has words for, and whether a target is still legal.
- {ask: "Ada casts Doom Blade targeting Noor's Hill Giant. In response, Noor casts Blossoming Defense on it. Is Hill Giant still a legal target for Doom Blade?", verdict: no, cites: "608.2b"}
- {ask: "Ada casts Murder targeting Noor's Hill Giant. In response, Noor casts Giant Growth on it. Is it still a legal target?", verdict: yes}
- {ask: "Ada casts Murder targeting Noor's Hill Giant. In response, Noor casts Cloudshift on it. Is it still a legal target?", verdict: no}
- {ask: "Ada controls Astral Slide and cycles a card, exiling Noor's Mulldrifter. When does it come back?", says: "end step"}
- {ask: "Noor controls Null Rod. Ada controls Meria, Scholar of Antiquity and Mind Stone. Can Ada tap Mind Stone for Meria's first ability?", verdict: yes}
- {ask: "Ada's Steam Vents is enchanted with Lush Growth. Which colors of mana can it make?", says: "Steam Vents can produce"}
