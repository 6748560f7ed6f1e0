xbdad20c: {rule: 601.2h, reason: "It casts Past in Flames again with one land untapped, where it means to cast Lightning Bolt."}
x73188b3: {rule: 601.2c, reason: "No answer gives the rebounding spell's target, and either player is a legal one."}
x8c3a5fc: {rule: 601.2c, reason: "No answer gives the rebounding spell's target, and either player is a legal one."}
x76bc51a: {rule: 603.3d, reason: "No answer gives the triggered ability's target, and either player is a legal one."}
x75830cc: {rule: 601.2c, reason: "No answer gives the third spell's target, and either player is a legal one."}
x3fc1cce: {rule: 702.180a, reason: "It activates harmonize, which is a way to cast the card and no activated ability."}
xe280192: {rule: 702.180a, reason: "It activates harmonize, which is a way to cast the card and no activated ability."}
x5f02202: {rule: 601.2c, reason: "The answers name the sacrifice before the target, but targets are chosen before costs are paid."}
x39faa62: {rule: 601.2c, reason: "The answers name the sacrifice before the target, but targets are chosen before costs are paid."}
xcf6d367: {rule: 601.3, reason: "It expects a second creature spell to be castable, though Storm Crow was cast as the one of that type."}
x57d0136: {rule: 707.10d, reason: "No answer gives the order of the copies, which takes the one that is meant as the new target."}
