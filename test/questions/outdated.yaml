# Questions in which our verdict differs from the judge's, because a rule has changed since.
# ID: {rule: NUMBER, reason: "In our own words, what the rule says now."}
