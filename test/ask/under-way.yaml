- ask: Ana discards Shock to Liliana of the Veil's first ability. Can they cast it?
  status: unread
- ask: Ana discards Fiery Temper to Liliana of the Veil's first ability. Can they cast it?
  verdict: yes
- ask: Ana casts Kolaghan's Command, choosing to destroy Ned's Sol Ring and deal 2 damage to Ned. In response, Ned casts Boomerang on Sol Ring. Is Ned dealt damage?
  verdict: yes
- ask: Ana casts Cryptic Command, choosing to counter Ned's Shock and draw a card. Ned responds by casting Remand on Shock. Does Ana draw?
  verdict: no
- ask: Ana draws Terminus during Ned's turn with Opt. Can they cast it for {W}?
  verdict: yes
- ask: Ana attacks with Craw Wurm and Ned blocks it with Hill Giant. Which of them dies?
  says: Hill Giant
- ask: Ana controls an attacking Hill Giant. Ned casts Ray of Command on it. Does it deal damage?
  verdict: no
- ask: Ana controls a blocking Hill Giant. Ned casts Twiddle on it. Does it deal damage?
  verdict: yes
- ask: Ned has Shock on the stack targeting Ana. Ana casts Negate targeting it. Is Ana dealt damage?
  verdict: no
- ask: Ned's Hill Giant is on the stack. Can Ana cast Essence Scatter targeting it?
  verdict: yes
- ask: Ana controls Lurrus of the Dream-Den and casts Ornithopter from their graveyard with Lurrus of the Dream-Den's ability. Does it resolve?
  verdict: yes
- ask: Ana controls Muldrotha, the Gravetide. Can they cast Shock with Muldrotha, the Gravetide?
  status: unread
- ask: Ned casts Shock targeting Ana. Ana casts Twincast targeting it. Can the copy target Ned?
  verdict: yes
- ask: Ana casts Grapeshot as their third spell this turn, targeting Ned. How much damage is dealt to Ned?
  status: answered
  says: 3 damage
- ask: Ana casts Light Up the Stage. Does Ana exile the cards?
  verdict: yes
