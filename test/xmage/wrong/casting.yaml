x5f02202: {rule: 601.2c, reason: "The answers name the sacrifice before the target, but targets are chosen before costs are paid."}
x39faa62: {rule: 601.2c, reason: "The answers name the sacrifice before the target, but targets are chosen before costs are paid."}
