x395910c: {rule: 603.2c, reason: "Each planeswalker that is attacked is an event of its own, so the ability triggers twice, as the card's ruling also says."}
