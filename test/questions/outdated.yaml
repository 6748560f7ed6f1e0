# Questions in which our verdict differs from the judge's, because a rule has changed since.
# ID: {rule: NUMBER, reason: "In our own words, what the rule says now."}
rg2205: {rule: "712.9", reason: "Any double-faced card but a meld card can transform now, a modal one too."}
rg302: {rule: "603.10a", reason: "An ability that triggers on dying goes by the game as it was just before the event, when the devouring creature had not entered."}
