- ask: Ana controls Furnace of Rath and activates Prodigal Pyromancer to deal 1 damage to Ned. How much life does Ned lose?
  says: loses 2 life
- ask: Ana controls Furnace of Rath and casts Blaze to deal 3 damage to Ned. How much life does Ned lose?
  status: unread
- ask: Ana casts Murder to destroy Ned's Darksteel Myr. Does it die?
  verdict: no
- ask: Ned controls Rest in Peace. Ana casts Murder to kill Ned's Blood Artist. Does it trigger?
  verdict: no
- ask: Ana casts Shock to destroy Ned's Serra Angel. Does it die?
  status: unread
- ask: Ana casts Grizzly Bears, opponent controls Soul Warden. Does the opponent gain life?
  verdict: yes
- ask: Amy and Abe are on a Two-Headed Giant team. Amy casts Shock targeting their opponent. Is Abe dealt damage?
  verdict: no
- ask: Ned's Hill Giant is enchanted with Ana's Darksteel Mutation. Ned then casts Jump targeting it. Does it have flying?
  verdict: yes
- ask: Ana controls Grizzly Bears. Ned casts Wrath of God. In response Ana casts Cloudshift on it. Does it die?
  verdict: yes
- ask: In a four-player game, Ana casts Exsanguinate with X=5. How much life does Ana gain?
  says: gains 15 life
- ask: Ana casts Hypothesizzle, discarding Shock and targeting Ned's Hill Giant. Does Hill Giant die?
  verdict: yes
- ask: Ned controls Kor Firewalker and casts Divination. Then Ana casts Sweltering Suns to deal 3 damage to Kor Firewalker. Does it die?
  status: unread
