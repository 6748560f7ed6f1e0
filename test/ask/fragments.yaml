# Messages that set the scene with no subject or no verb.
- { ask: "torpor orb out, i cast mulldrifter. do i draw", verdict: no }
- { ask: "soul warden and i cast raise the alarm, how much life do i gain", says: "2" }
- { ask: "lightning greaves on my commander, can i cast giant growth on it", verdict: no, says: shroud }
- { ask: "just played llanowar elves can i tap it for mana", verdict: no }
- { ask: "i giant growth my grizzly bears in response to their bolt, does it survive", verdict: yes }
- { ask: "they toxic deluge for 1, does my 2/2 die", verdict: no }
- { ask: "i have young pyromancer, i cast opt and then i cast ponder. do i get 2 tokens", verdict: yes }
- { ask: "i have doubling season and cast walking ballista for x=2, how many counters", says: "4" }
- { ask: "does doom blade hit gurmag angler", verdict: no }
- { ask: "can I crack Mind Stone", status: answered, verdict: yes }
- { ask: "does dauthi voidwalker stop my solemn simulacrum from drawing a card when it dies", verdict: yes }
- { ask: "does soul warden stop my solemn simulacrum from drawing a card when it dies", verdict: no }
# A plain yes or no would answer another question.
- { ask: "does rest in peace exile my grizzly bears when it dies", status: unread }
- { ask: "can i counterspell a carnage tyrant", status: unread }
- { ask: "can i attack with my mutavault", status: unread }
- { ask: "murder on their darksteel myr, does that work", status: unread }
- { ask: "i have young pyromancer and flashback think twice, does it trigger again", status: unread }
- { ask: "does lightning bolt hit mutavault", status: unread }
- { ask: "does thoughtseize hit dryad arbor", status: unread }
# What is asked about is the opponent's, and a spell that is to be countered was cast.
- { ask: "does lightning bolt hit slippery bogle", verdict: no, says: hexproof }
- { ask: "can i negate a grizzly bears", verdict: no }
- { ask: "can i bolt a slippery bogle", verdict: no, says: hexproof }
- { ask: "does wrath of god hit slippery bogle", verdict: yes }
- { ask: "can doom blade kill carnage tyrant", verdict: no, says: hexproof }
- { ask: "narset parter of veils out, i cast divination. how many cards do i draw", says: "1" }
- { ask: "does sheoldred the apocalypse drain them on their draw step", verdict: yes }
- { ask: "i have zulaport cutthroat and sac a creature, does it drain", status: unread }
