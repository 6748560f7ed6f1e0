# Cases about permanents whose answers do not say what they mean.
x73ff3fd: {rule: 702.51a, reason: "The answers do not say where one convoke ends, so both creatures are tapped for the first spell."}
