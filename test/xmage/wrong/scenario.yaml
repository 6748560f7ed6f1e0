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
x918bb33: {rule: 508.1d, reason: "The attack leaves out two Goblins that must attack, which XMage adds by itself."}
x6c52fb9: {rule: 603.3b, reason: "The order of the triggers is given as plain names, which answer soulbond's own choice instead."}
x5044ade: {rule: 707.9b, reason: "The step activates the exiled Whipgrass Entangler, but the copy of it is named Sakashima the Impostor."}
x660d832: {rule: 707.2, reason: "A Clone of a face-down creature is nameless but face up, since status is not copied."}
x25fbae2: {rule: 702.29a, reason: "The step cycles Homing Sliver, which is on the battlefield, rather than the Sliver card in hand."}
x7f36ee1: {rule: 103.6, reason: "It needs an action before the game begins, but the set-up has the card in hand in the first turn."}
xfdc7a8c: {rule: 702.16b, reason: "A has protection from red, so the step that aims Lightning Bolt at A is illegal, and it is not marked as an attempt."}
xe806a7a: {rule: 103.6, reason: "It needs an action before the game begins, but the set-up has the card in hand in the first turn."}
xd801f70: {rule: 103.6, reason: "It needs an action before the game begins, but the set-up has the card in hand in the first turn."}
xe8ed60d: {rule: 118.3, reason: "It answers yes to a kicker that cannot be paid, which is no legal answer, and expects the whole cast to fail."}
