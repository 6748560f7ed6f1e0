# What a pronoun stands for after a cost, an Aura or another card's abilities.
- {ask: "Ada casts Gush by returning two Islands to their hand. What is its mana value?", says: "mana value 5"}
- {ask: "Ada controls Nantuko Husk and sacrifices a creature to its ability. What is its power?", says: "power 4"}
- {ask: "Ada reveals Swamp as they play Choked Estuary. Does it enter tapped?", verdict: "no"}
- {ask: "Ada controls a Mountain enchanted by Genju of the Spires. They activate its ability to turn into a creature. Then they attack with it. How much damage is dealt?", says: "6"}
- {ask: "Ada controls Necrotic Ooze and has Prodigal Sorcerer in their graveyard. Does Necrotic Ooze have the abilities of Prodigal Sorcerer? Can Ada activate them?", says: "yes"}
- {ask: "Ada controls Westfold Rider. Can they activate it on Noor's turn?", verdict: "no", says: "Ada"}
- {ask: "Ada casts Hill Giant. Noor controls Nether Void. Can Ada do this?", verdict: "yes"}
- {ask: "Ada casts Hill Giant. Noor controls Steel Golem. Can Ada do this?", verdict: "yes"}
- {ask: "Ada casts Hill Giant. Ada controls Steel Golem. Can Ada do this?", verdict: "no"}
