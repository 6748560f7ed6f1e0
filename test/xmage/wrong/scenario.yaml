# Cases that the script restated wrongly, or that rest on a choice which the file does not list.
x25265b4: {rule: 113.7, reason: "The step activates the exiled card, but the ability is that of the creature which has gained it."}
xb8fd853: {rule: 113.7, reason: "The step activates the exiled card, but the ability is Territory Forge's."}
x25f4965: {rule: 602.2, reason: "The step activates the opponent's Anaba Shaman, not the Quicksilver Elemental that has gained its ability."}
x5bc2fce: {rule: 602.2, reason: "The step activates the opponent's Anaba Shaman, not the Quicksilver Elemental that has gained its ability."}
x907cabe: {rule: 601.2c, reason: "The file lists no target for the copy of Lightning Bolt, and relies on XMage's bot aiming it at B."}
x51e5255: {rule: 116.2b, reason: "The script read the ability that turns Obscuring Aether face down as turning a face-down permanent face up."}
x0d2f82f: {rule: 602.2b, reason: "The answers give the sacrifice before the target, but targets are chosen first, so the Ghoul is the target."}
xf854dfa: {rule: 602.2b, reason: "The answers give the sacrifice before the target, but targets are chosen first, so the Ghoul is the target."}
x5ef053b: {rule: 602.2b, reason: "The answers give the sacrifice before the target, but targets are chosen first, so the Ghoul is the target."}
x5f02202: {rule: 601.2c, reason: "The answers give the sacrifice before the target, but targets are chosen before costs are paid."}
x39faa62: {rule: 601.2c, reason: "The answers give the sacrifice before the target, but targets are chosen before costs are paid."}
x918bb33: {rule: 508.1d, reason: "The attack leaves out two Goblins that must attack, which XMage adds by itself."}
