# Whose a card is
- {ask: "does lotus cobra trigger when my opponent plays a forest", verdict: "no"}
- {ask: "does young pyromancer make a token when i cast cancel", verdict: "yes"}
- {ask: "does mystic remora trigger when i cast divination", status: depends, says: whose}
- {ask: "torbran thane of red fell + shock to face, how much damage", says: "4"}
- {ask: "colossal dreadmaw is blocked by a 2/2, how much damage do i take", status: unread, says: whose}
# No answer rests on a default
- {ask: "they shock me, am i dead", status: depends, says: life total}
- {ask: "i have dictate of erebos and they murder my hill giant, do they sac something", status: depends}
- {ask: "i have dictate of erebos, they have a bear and murder my hill giant, do they sac something", verdict: "yes"}
# A no needs its reason
- {ask: "i have zulaport cutthroat and i gain 2 life. does it trigger", status: unread, says: no rule or ability}
- {ask: "how much life do i lose if i reanimate serra angel", says: "5"}
- {ask: "if i cast blossoming defense on my bear in response to murder does it resolve", verdict: "yes"}
- {ask: "if i cast heroic intervention in response to murder does it fizzle", status: unread}
- {ask: "they destroy my mind stone, can i tap it for mana in response", verdict: "yes"}
- {ask: "can Muldrotha cast Mind Stone from my graveyard", verdict: "yes"}
- {ask: "does doomed traveler make a token if i sac it to carrion feeder", verdict: "yes"}
- {ask: "they attack with hero of bladehold, do they get the soldiers if i fog", status: unread, says: earlier}
- {ask: "i cast divination and they cancel it, do i draw", verdict: "no"}
# Openings, pronouns and sorts of card
- {ask: "gravecrawler, can i cast it from my graveyard if i have a zombie", verdict: "yes"}
- {ask: "i have doomed traveler and they cast a board wipe, do i get a token", verdict: "yes"}
- {ask: "i have prodigal sorcerer and they shock him, can i ping in response", verdict: "yes"}
- {ask: "i play a second jace beleren, do i have to sac one", verdict: "yes"}
- {ask: "i have soul warden and cast raise the alarm, how much life", says: "2"}
- {ask: "they murder my young wolf, does it stay dead", verdict: "no"}
- {ask: "they murder my grizzly bears, does it stay dead", verdict: "yes"}
- {ask: "does up the beanstalk trigger off a 3 drop", verdict: "no"}
- {ask: "does impact tremors trigger off raise the alarm twice", verdict: "yes"}
- {ask: "does lotus cobra trigger off fetchlands twice", status: unread}
- {ask: "can i reanimate something with rest in peace out", status: unread}
- {ask: "does bloodghast come back if i fetch on my opponents turn", verdict: "yes"}
