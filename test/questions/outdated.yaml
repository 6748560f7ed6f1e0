# Questions in which our verdict differs from the judge's, because a rule has changed since.
# ID: {rule: NUMBER, reason: "In our own words, what the rule says now."}
rg2205: {rule: "712.9", reason: "Any double-faced card but a meld card can transform now, a modal one too."}
