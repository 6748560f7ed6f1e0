# What a card is where it lies, how long an effect lasts, and what "it" must be.
- {ask: "Ada controls a Forest. What color is Sphinx of the Guildpact while in Ada's graveyard?", says: "white, blue, black, red and green"}
- {ask: "Ada casts Titanic Growth on Grizzly Bears in their end step. When does the effect end?", says: "cleanup"}
- {ask: "Ada controls Glorious Anthem and Grizzly Bears. When does the effect end?", status: unread}
- {ask: "Ada casts Seize the Day on their Grizzly Bears in their precombat main phase. How many combat phases will there be this turn?", says: "2 combat phases"}
- {ask: "Ada controls Cathars' Crusade and casts Dragon Fodder. How many counters does each Goblin end up with?", says: "2 +1/+1 counters"}
- {ask: "Ada taps Mishra's Workshop for mana. Can they spend it to activate Jayemdae Tome?", verdict: no}
- {ask: "Ada controls Silent Arbiter and two Juggernauts. How many of them have to attack?", says: "1 creature"}
- {ask: "Ada controls a face-down Exalted Angel and Noor casts Boomerang on it. Does Ada have to reveal it?", verdict: yes}
