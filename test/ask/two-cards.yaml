# Whether one card stops another
- {ask: "does stony silence shut off mind stone", verdict: "yes"}
- {ask: "does stony silence shut off llanowar elves", verdict: "no"}
- {ask: "does pithing needle stop prodigal sorcerer", verdict: "yes"}
- {ask: "does pithing needle stop birds of paradise", verdict: "no", says: mana ability}
- {ask: "does torpor orb stop solemn simulacrum", verdict: null, says: "but not"}
- {ask: "does ivory mask stop duress", verdict: "yes"}
- {ask: "does ivory mask stop wrath of god", verdict: "no"}
- {ask: "does mana leak stop divination", verdict: "yes", says: unless}
- {ask: "does cancel stop an activated ability", verdict: "no"}
- {ask: "does rule of law stop shock", status: unread, says: depends on more}
- {ask: "does stony silence stop me from casting mind stone", verdict: "no"}
- {ask: "does pacifism stop my hill giant from attacking", verdict: "yes"}
- {ask: "does mind stone get around cursed totem", verdict: "yes"}
- {ask: "does protection from red stop shock", verdict: "yes"}
- {ask: "does shroud stop a board wipe", verdict: "no"}
- {ask: "does vexing shusher stop cancel", verdict: "yes"}
- {ask: "does rest in peace stop zombify", verdict: "yes"}
- {ask: "does rest in peace stop divination", verdict: "no"}
- {ask: "does shroud stop auras", verdict: yes}
# Whether it multiplies it
- {ask: "does parallel lives double raise the alarm", verdict: "yes"}
- {ask: "does parallel lives double my opponent's raise the alarm", verdict: "no"}
- {ask: "does panharmonicon double gravedigger", verdict: "yes"}
- {ask: "does anointed procession double clues", verdict: "yes"}
# What it can be used on
- {ask: "can strip mine destroy my own land", verdict: "yes"}
- {ask: "does cloudshift work on tokens", verdict: null, says: in part}
- {ask: "can naturalize hit a token", verdict: "yes"}
- {ask: "can smother kill planeswalkers", verdict: "no"}
- {ask: "does shock kill tokens", verdict: "yes", says: "of some"}
- {ask: "can dispel counter a sorcery", verdict: "no"}
- {ask: "can fatal push kill hill giant", verdict: null, says: condition}
- {ask: "can sudden shock be countered", verdict: "no"}
- {ask: "can divination be countered", verdict: "yes"}
- {ask: "can toxic deluge kill zetalpa, primal dawn", verdict: "yes"}
# What sets it off
- {ask: "does essence warden trigger off tokens", verdict: "yes"}
- {ask: "does essence warden trigger for tokens entering", verdict: "yes"}
- {ask: "does guttersnipe trigger off artifacts", verdict: "no"}
- {ask: "does guttersnipe trigger off sorceries", verdict: "yes"}
- {ask: "does cloudshift trigger elvish visionary", verdict: "yes"}
- {ask: "does ajani's pridemate trigger off lifelink", verdict: "yes"}
# What it counts
- {ask: "does wellwisher count my opponent's elves", verdict: "yes"}
- {ask: "does elvish archdruid count my opponent's elves", verdict: "no"}
