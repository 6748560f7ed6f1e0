# The reason that decides comes first.
- {ask: "What is the mana value of Brisela, Voice of Nightmares?", says: "mana value 11"}
- {ask: "Noor controls Plague Engineer naming Elf. Ada casts Chomping Changeling. What are its power and toughness?", cites: "702.73a"}
- {ask: "Ada controls Phyrexian Unlife and is at 1 life. Noor casts Shock targeting Ada. How many poison counters does Ada get?", cites: "611.3a"}
- {ask: "Ada casts Sol Ring. Can Noor counter it with Essence Scatter?", verdict: no, says: "Sol Ring is not a creature"}
- {ask: "Noor controls Torpor Orb. Ada casts Walking Ballista with X=3. How many counters does it enter with?", first: "603.6d"}
- {ask: "Ada controls Rest in Peace and casts Village Rites, sacrificing Hill Giant. How many cards do they draw?", cites: "118.11"}
- {ask: "Ada casts Unsubstantiate targeting Noor's Supreme Verdict. Is it returned to Noor's hand?", verdict: yes, first: "701.6a"}
- {ask: "Ada controls Sower of Temptation, which stole Noor's Hill Giant. Ada casts Cloudshift on Hill Giant. What happens to it at the end of the turn?", says: "under Ada's control"}
- {ask: "Ada casts Gravedigger with Hill Giant in their graveyard. Must they return Hill Giant?", verdict: no, says: "Ada chooses whether"}
