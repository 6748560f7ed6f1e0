/** All that a model needs to write a scenario. Tests run the example, and look for each key of the format here. */

export const SCENARIO_EXAMPLE = `players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
steps:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: true}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5, damage: 3}]`;

export const SCENARIO_GUIDE = `YAML text. Quote what holds a comma, colon or brace: "Urborg, Tomb of Yawgmoth", "{T}: Add".

GAME. players: one to six names in turn order, each with a set-up ({} for none). A lone player gets an empty opponent, B. steps: a list. Play starts in the first player's main phase, with empty hands, 20 life and libraries of 40 Wastes.
Optional: start: MOMENT; format: duel|free-for-all|commander|two-headed-giant; monarch or initiative: PLAYER; timeOfDay: day|night; flips: [win, lose]; rolls: [20]; seed; openingHands: true; stack: [{cast: NAME, by: B, targets}] (already on the stack, bottom first, unpaid); earlier: the same for what resolved before the start, without triggers; title; cards: custom cards, as [{name, mana_cost, type_line, oracle_text, power, toughness}].

PLAYER. battlefield, hand, graveyard, exile, library (top first), command, sideboard: lists of cards. life; counters: {poison: 9}; mana: "{G}{G}" (floating, so it is gone in the next step); emblems: [PLANESWALKER]; attractions (each a NAME, or {card, lights: [2, 6]}), stickerSheets: [NAME]; castThisTurn: 2 or [NAME]; choices.
mana: enough (on a player, or at the top for all) pays every mana cost. Without it, give the caster lands of the right colours. Put the spell in their hand. Lands are tapped and priority is passed for you.

CARD. Forest | 3 Forest | 2 Treasure | {card: NAME, count, tapped: true, counters: {+1/+1: 2}, damage, attachedTo: NAME, new: true (summoning sick), token: true, faceDown: true, bestowed: true, chose: [red], under: NAME (merged), setAside: foretold, stickers: [WORD], gone: true (only for earlier), timestamp: 2, owner: PLAYER, id: LABEL, commander: true, timesCast, damageDealt: {B: 14}}.
Permanents in the set-up were already there: they trigger nothing (cast a card to see it enter), and earlier in the text is the earlier timestamp.
A NAME is a player, a card's current name, "B's Forest", or an id (to tell two of one name apart). An ability on the stack goes by its source's name.

STEPS.
- {cast: NAME, targets: [NAME], x: 3, modes: [1], using: flashback, manaFrom: [NAME]}
- {play: LAND}
- {activate: NAME, ability: "its keyword or first words, if there are several", targets, x, mana: "{G}"}
- {effect: "Destroy target creature.", targets, by}: makes it happen at once, with no card or stack.
- {attack: [NAME, {card: NAME, defender: NAME}]}, {block: [{card: BLOCKER, attacker: ATTACKER}]}: each moves on to that declaration. Follow with {at: end-combat} for damage to be dealt.
- {resolve: all} or {resolve: 1}
- {at: MOMENT}: time passes, and stops with that step's triggers still on the stack.
- {expect: [CHECK]}: does not resolve the stack, so put {resolve: all} before it.
- {repeat: N, steps: [...]}, {concede: PLAYER}
cast, play, activate and effect first let the stack resolve, unless they have respond: true (act now) or respond: NAME (act once NAME is on the stack). by: PLAYER says who acts. attempt: true explains an illegal step and goes on. After the last step the stack resolves, and no more time passes.
MOMENT: a step, "turn 2" or "turn 2 upkeep". Turn 2 is the second player's. Steps: untap upkeep draw main1 begin-combat attackers blockers first-strike damage end-combat main2 end cleanup.

CHOICES. A player's answers, each taken by the first question that it fits: yes, no (kicker and other optional costs default to no, "you may" to yes), a NAME (a trigger's target, what to sacrifice or copy, which replacement effect applies first), done, X=3, mode 2, red, {trigger: NAME} (the next to go on the stack), {divide: {NAME: 3, B: 1}}. An unanswered question gets a default, marked "Assumed:". A trigger's target may default to its own controller, so name it: choices: [B].

CHECKS are optional, since the final board is always shown.
{card: NAME, zone: graveyard, player: A, count: 1, pt: 3/4, tapped, damage, counters, attachedTo, has: [flying], lacks, is: [Artifact], isNot, couldProduce: [G]} (the zone defaults to battlefield) | {player: B, life: 17, counters, mana, won, lost} | {can: {cast: NAME, targets}} | {cannot: {activate: NAME}} | {can: {attack: [NAME]}} or block | {can: {answer: NAME, by: B}} (put before the question) | {triggered: NAME, ability, player, count: 2} | {revealed: NAME} | {draw: true} | {turn: 2, active: B, priority: B} | {cites: 603.4}`;
