- ask: Ana controls Solemn Simulacrum. It dies and Ana chooses to use the ability. How many cards do they draw?
  says: draws 1 card
- ask: Ana controls Solemn Simulacrum. It dies and Ana declines to use its ability. Do they draw a card?
  verdict: no
- ask: Ned casts Path to Exile on Ana's Hill Giant. Ana declines. Does Ana shuffle?
  verdict: no
- ask: Ana casts Clone, choosing Ned's Hill Giant as it enters. What is Clone's power?
  says: power 3
- ask: Ana controls Mutavault and activates it to become a creature. Is it a Goblin?
  verdict: yes
- ask: Ana attacks Ned with Hill Giant and no blockers are declared. How much life does Ned lose?
  says: loses 3 life
- ask: Ana casts Bloodbraid Elf and cascades into Blaze. What is the value of X?
  cites: 107.3b
- ask: Ana casts Blaze with X = 3. Ned copies it with Twincast. What is X for the copy?
  says: X is 3
- ask: Ana casts Gray Merchant of Asphodel. What is X?
  status: unread
- ask: Ana casts Chrome Mox. Can they imprint Ornithopter on it?
  verdict: no
- ask: Ana casts Chrome Mox. Can they imprint Shock on it?
  verdict: yes
- ask: Ana controls Blood Moon and plays Cavern of Souls. Do they choose a creature type?
  verdict: no
- ask: Ana plays Cavern of Souls. Do they choose a creature type?
  verdict: yes
- ask: Ana casts Painter's Servant. Do they choose a color?
  verdict: yes
- ask: Ana casts Meddling Mage. Do they choose a card name?
  verdict: yes
- ask: Ana controls Delver of Secrets and casts Moonmist. Does it transform into Insectile Aberration?
  verdict: yes
- ask: Can Ana tap Grizzly Bears to pay for Chord of Calling?
  verdict: yes
- ask: Can Ana tap Grizzly Bears to pay for Giant Growth?
  verdict: no
- ask: Ana casts their commander Isamaru, Hound of Konda for the third time this game. How much does it cost?
  says: "{4}{W}"
- ask: Ana has cast Isamaru, Hound of Konda from the command zone twice. How much does it cost to cast Isamaru, Hound of Konda?
  says: "{4}{W}"
- ask: Ana casts Shock for the second time this game. How much does it cost?
  status: unread
- ask: Ana casts Kolaghan Skirmisher with dash. Do they have to pay an extra {2}?
  status: unread
