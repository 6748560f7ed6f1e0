# Pronouns
- {ask: "Ola controls Furnace of Rath and casts Shock targeting Nuria. How much damage is she dealt?", says: "4 damage is dealt to Nuria"}
- {ask: "Nuria is at 2 life. Otto casts Shock targeting her. Does she lose the game?", verdict: "yes"}
- {ask: "Otto casts Shock targeting Nuria's Grizzly Bears, and she sacrifices the Bears to Viscera Seer in response. Does Shock resolve?", verdict: "no"}
- {ask: "Otto activates the +2 ability of Jace Beleren. How many loyalty counters does he have?", says: "5"}
- {ask: "Otto casts Act of Treason on Nuria's Bottle Gnomes and then sacrifices them to Viscera Seer. Where are the Gnomes?", says: "graveyard"}
# Short names
- {ask: "Otto attacks with Boggart Brute. Can Nuria block the Brute with Hill Giant?", verdict: "no", says: "menace"}
- {ask: "Alice returns Hill Giant from her graveyard to the battlefield with Zombify. Who controls the Giant?", says: "Alice"}
- {ask: "Otto activates Drudge Skeletons' ability. Nuria then resolves Shock on the Skeletons. Do they die?", verdict: "no"}
# Paraphrases
- {ask: "Otto takes Nuria's Hill Giant with Mind Control. Who controls the Giant?", says: "Otto"}
- {ask: "Otto controls Soul Warden, and so does Nuria. Otto casts Hill Giant. Does Nuria gain life?", verdict: "yes"}
- {ask: "Otto casts Shock targeting Nuria, who has no cards in hand, and Nuria is at 2 life. Does Nuria lose?", verdict: "yes"}
- {ask: "Otto controls Boomerang Plover. How big is it?", status: unread}
# Staging
- {ask: "Otto controls History of Benalia with one lore counter and Hill Giant. He attacks with the Giant. How many lore counters are on History of Benalia?", says: "1 lore"}
- {ask: "Otto controls Wall of Omens. He returns it to his hand with Unsummon and casts it again. Does he draw a card?", verdict: "yes"}
- {ask: "Otto is at 1 life. Can he cast Gut Shot targeting Nuria by paying life?", verdict: "no", cites: "119.4"}
- {ask: "Otto has Golgari Thug in his graveyard and two cards left in his library. Can he dredge the Thug in his draw step?", verdict: "no", cites: "702.52b"}
- {ask: "Otto controls Omniscience and uses it to cast Hill Giant. How much mana does he pay?", says: "{0}"}
- {ask: "Otto casts Raise the Alarm. Nuria then casts Opt. Does Otto create tokens?", says: "not in the last part"}
- {ask: "Otto controls Hill Giant and draws Serra Angel with Shock. What happens?", status: unread, says: "“draws Serra Angel with Shock”"}
- {ask: "Otto plays Mishra's Factory and activates it to make it a creature. Can he then tap it for mana?", verdict: "no", cites: "302.6"}
- {ask: "Otto casts Pithing Needle. Does Nuria get priority after hearing the name but before it enters?", verdict: "no", cites: "117.2e"}
- {ask: "Nuria is at 3 life. Otto casts Shock and targets Nuria. What is her life total?", says: "Nuria has 1 life"}
- {ask: "Otto returns Kavu Titan from his graveyard to the battlefield with Zombify. Can he pay the kicker?", verdict: "no", cites: "601.2b"}
- {ask: "Otto casts Baithook Angler from his graveyard using disturb, and Nuria counters the spell with Cancel. Where does the card go?", says: "exile"}
- {ask: "Otto controls Hill Giant. He activates Kiki-Jiki, Mirror Breaker to copy the Giant. Does the token have haste?", verdict: "yes"}
- {ask: "Otto casts Cackling Counterpart targeting his Hill Giant. How many copies are created?", says: "1"}
- {ask: "Otto controls Angelic Chorus and is at 5 life. He puts Serra Avatar and Hill Giant onto the battlefield at the same time. How much life does he gain?", status: depends, says: "for Serra Avatar"}
- {ask: "Otto casts Mind Rot targeting Nuria. They discard a Progenitus. Who shuffles?", says: "Nuria"}
- {ask: "Otto controls Aven Augur. Can he activate Aven Augur?", verdict: "yes"}
- {ask: "Nuria resolves Divination. Otto controls Underworld Dreams. How much damage does she take?", says: "2 damage is dealt to Nuria"}
- {ask: "Nuria controls Soul Warden and casts Hill Giant. Otto claims she doesn't gain life. Is Otto correct?", verdict: "no"}
- {ask: "Otto controls Thalia, Guardian of Thraben. He casts Bloodbraid Elf and cascades into Shock. Does he have to pay {1} to cast it?", says: "{1}"}
- {ask: "Otto has Gravecrawler in his graveyard but controls no Zombies. Can he cast it?", verdict: "no"}
- {ask: "Otto controls Doubling Season and casts Walking Ballista with X = 2. With how many counters does it enter?", says: "4"}
- {ask: "Otto turns his face-down Exalted Angel face up after it has been blocked by Nuria's Hill Giant. Is it still blocked?", verdict: "yes"}
