- ask: Ana casts Shock as their first spell this turn. Ned controls Rule of Law. Can Ana cast Opt?
  verdict: no
- ask: Ana casts Empty the Warrens as their third spell this turn. How many tokens are created?
  says: 6 Goblin tokens
- ask: Ana casts Opt. Then Ana casts Empty the Warrens as their first spell of the turn. How many tokens are created?
  status: unread
- ask: Ana controls Kitchen Finks. Ned casts Murder on it. Does persist return it?
  verdict: yes
- ask: Ana controls Kitchen Finks with a -1/-1 counter. Ned casts Murder on it. Does persist return it?
  verdict: no
- ask: Ana controls Young Wolf. Ned casts Murder on it. Can Ned counter undying with Stifle?
  verdict: yes
- ask: Ana attacks with Ulamog's Crusher. Ned controls two Forests. Does Ned sacrifice permanents to annihilator?
  verdict: yes
- ask: Ana casts Clone copying their Isamaru, Hound of Konda. Does the legend rule apply?
  verdict: yes
- ask: Ana casts Clone copying Ned's Isamaru, Hound of Konda. Does the legend rule apply?
  verdict: no
- ask: Ana controls Isamaru, Hound of Konda. They cast Clone copying it and choose to keep Clone. Does Isamaru, Hound of Konda die?
  verdict: yes
- ask: Ana casts Thassa's Oracle with an empty library. Do they win?
  verdict: yes
- ask: Ana controls Mana Reflection and a Forest. How much mana do they get by tapping the Forest?
  says: "{G}{G}"
- ask: Ana casts Engineered Explosives with X=2. They pay {R}{G}. How many counters does it enter with?
  says: 2 charge counters
- ask: Ana foretells Behold the Multiverse. Can they cast it on a later turn?
  verdict: yes
- ask: Ana controls Soul Warden and casts Raise the Alarm. How many times will its ability trigger?
  says: Twice
- ask: Ana casts Blood Moon. Ned activates Mutavault's ability in response. Is it a creature afterwards?
  verdict: yes
