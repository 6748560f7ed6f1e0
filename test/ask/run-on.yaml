# The question comes first, with no stop after it.
- { ask: "do i gain life, i have soul warden and they cast hill giant", verdict: yes }
- { ask: "do i gain life, i have soul warden and they cast divination", verdict: no }
- { ask: "does my grizzly bears die to shock i have glorious anthem out", verdict: no }
- { ask: "does my grizzly bears die to shock, they have glorious anthem out", verdict: yes }
- { ask: "can i attack with llanowar elves, i just cast it", verdict: no }
- { ask: "can i attack with llanowar elves, i cast it last turn", verdict: yes }
# Statements with nothing between them.
- { ask: "they bolt my grizzly bears it dies right", verdict: yes }
- { ask: "i attack with grizzly bears they block with hill giant mine dies right", verdict: yes }
- { ask: "i attack with hill giant they block with grizzly bears mine dies right", verdict: no }
# What someone says is asked about, and not taken as so.
- { ask: "they bolt my serra angel, he says it dies. does it?", verdict: no }
- { ask: "they bolt my grizzly bears, he says it dies. is he right?", verdict: yes }
- { ask: "they bolt my serra angel, he says it doesnt die. is he right?", status: unread }
- { ask: "my friend says i cant murder his slippery bogle, can i?", verdict: no }
- { ask: "my friend says i cant murder his grizzly bears. can i?", verdict: yes }
- { ask: "they bolt my grizzly bears, it dies, doesnt it?", verdict: yes }
# Lead-ins and afterthoughts.
- { ask: "so yesterday we were playing and my friend bolted my serra angel, does it die here", verdict: no }
- { ask: "they bolt my grizzly bears, wait does it die or does it survive", says: "Grizzly Bears dies" }
- { ask: "can i murder a creature, like slippery bogle", verdict: no }
- { ask: "can i murder a creature? like hill giant", verdict: yes }
- { ask: "can i murder a creature, like sol ring", status: unread }
- { ask: "im at 3 life and they bolt me, am i dead", verdict: yes }
- { ask: "im at 4 life and they bolt me, am i dead", verdict: no }
- { ask: "i have smothering tithe and my opponent casts divination. how many treasures if he pays for none", says: "2 Treasure" }
# "Him" is one creature, and never the group.
- { ask: "i have krenko mob boss and 2 other goblins, i tap him and opp kills him in response. how many goblins", says: "2 Goblin tokens" }
# Neither says enough.
- { ask: "can i cast shock, they cast krosan grip", status: unread }
- { ask: "my opponent says my grizzly bears dies to shock, am i right?", status: unread }
- { ask: "they cast krosan grip, can i cast shock", status: unread }
- { ask: "they cast krosan grip, can i cast shock in response", verdict: no }
# A spell's short name as the verb, and then its whole name.
- { ask: "they wrath with wrath of god, does my hill giant die", verdict: yes }
- { ask: "they wrath with wrath of god, does my darksteel myr die", verdict: no }
