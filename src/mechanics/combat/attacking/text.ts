/** Words for what is in combat, and for what has attacked or blocked. */

import { aPlayer } from "../../../oracle/index.ts";
import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { COMBAT_STEPS } from "../../../ir/terms.ts";
import {
  action,
  adjective,
  amount,
  anObject,
  anyOf,
  anyones,
  anything,
  asFilter,
  type Category,
  condition,
  contains,
  description,
  during,
  each,
  effect,
  factsOf,
  happening,
  history,
  howMany,
  its,
  not,
  objects,
  oneOf,
  opt,
  outcome,
  perEach,
  phrase,
  playerModifier,
  playerState,
  players,
  plural,
  postModifier,
  quality,
  rider,
  rule,
  said,
  step,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { compare, negated, objectState } from "../../../oracle/nouns/conditions.ts";
import { holder } from "../../../oracle/nouns/players.ts";
import { happened, suchThat, THIS_ONE } from "../../triggers/looking-back.ts";
import { happeningNoun } from "../../triggers/text.ts";
import { combatEvents, defender } from "./events.ts";
import { CREATURE, DEFENDING_PLAYER } from "./ir.ts";

const PLAYER: Filter = { kind: "player" };
const ATTACKING: Filter = { kind: "attacking" };
const BLOCKING: Filter = { kind: "blocking" };

const asPlayer = (selector: Selector): Selector => said(selector, { known: PLAYER });
const countOf = (filter: Filter): Amount => ({ kind: "count", of: each(filter) });

/** 506.5 */
const alone = (doing: Filter): Filter =>
  allOf(doing, suchThat({ kind: "compare", left: countOf(allOf(CREATURE, doing)), comparison: "=", right: 1 }));

/** What a creature is doing, both after its noun and after "is". */
const doing: Category<Filter> = oneOf<Filter>(
  phrase(t`attacking ${defender}`, (target) => ({ kind: "attacking", defender: target })),
  phrase(t`attacking ${aPlayer} and/or ${oneOf(plural, anObject)}`, (player, permanents) => ({ kind: "attacking", defender: anyOf(player, permanents) })),
  phrase(t`blocking ${anObject}`, (attacker) => ({ kind: "blocking", attacker })),
  phrase(t`blocked by ${anObject}`, (blocker) => ({ kind: "blockedBy", blocker })),
  phrase(t`blocking or blocked by ${anObject}`, (other) =>
    anyOf({ kind: "blocking", attacker: other }, { kind: "blockedBy", blocker: other }),
  ),
  words({ "attacking alone": alone(ATTACKING), "blocking alone": alone(BLOCKING) }),
);

const period = words<{ readonly thisCombat?: true }>({ "this turn": {}, "this combat": { thisCombat: true } });
const did = (...of: readonly Pattern[]): Filter =>
  suchThat(happened(of.length === 1 && of[0] ? of[0] : { kind: "anyOf", of }, "this turn"));
const attacked = (when: { readonly thisCombat?: true }, target: Filter | null = null): Pattern => ({
  kind: "attacks",
  object: THIS_ONE,
  ...(target ? { defender: target } : {}),
  ...when,
});
const faced = (as: Pattern<"faces">["as"], other: Filter): Filter =>
  did({ kind: "faces", object: THIS_ONE, other, as });

/** The creatures, each counted once, that took part in such an event this turn. */
const attackersIn = (event: Pattern): Amount => ({
  kind: "occurred",
  event: { kind: "nthThisTurn", of: event, nth: 1, per: "object" },
  when: "this turn",
  take: "events",
});

const attackedWith: Category<(player: Selector) => Condition> = oneOf(
  phrase(
    t`${opt(defender)} ${period}`,
    (target, when) => (player: Selector) =>
      happened(
        { kind: "attacks", by: asFilter(player), ...(target ? { defender: target } : {}), ...when },
        "this turn",
      ),
  ),
  phrase(t`with ${howMany} ${description} ${period}`, (size, object, when) => (player: Selector): Condition => {
    const test = compare(attackersIn({ kind: "attacks", by: asFilter(player), object, ...when }), size);
    if (size.comparison !== "=" || size.amount !== 1 || !when.thisCombat) return test;
    // The one is mentioned, so that "that creature" can mean it.
    const { at = 0, end = 0 } = factsOf(object);
    const theOne = said(each(allOf(object, did(attacked(when)))), { as: "noun", at, end, plural: false });
    return { kind: "and", of: [test, { kind: "compare", left: { kind: "count", of: theOne }, comparison: "<=", right: 1 }] };
  }),
  phrase(
    t`with ${plural} ${period}`,
    (object, when) => (player: Selector) =>
      happened({ kind: "attacks", by: asFilter(player), object, ...when }, "this turn"),
  ),
);

const point = words<Condition<"beforeStep">["step"]>({
  "(combat|the combat phase)": "begin-combat",
  "attackers are declared": "attackers",
  "blockers are declared": "blockers",
  "[the] combat damage [step]": "first-strike",
  "the end of combat step": "end-combat",
  "the end step": "end",
});

/** 506.7: "before attackers are declared", "during combat after blockers are declared". */
export const pointInTurn: Category<Condition> = oneOf<Condition>(
  phrase(t`before ${point}`, (step) => ({ kind: "beforeStep", step })),
  words<Condition>({
    "after combat": {
      kind: "and",
      of: [negated({ kind: "beforeStep", step: "end-combat" }), negated({ kind: "during", steps: COMBAT_STEPS })],
    },
  }),
);

const isAttacking = (player: Selector, target: Filter): Condition => ({
  kind: "exists",
  of: each(allOf(CREATURE, { kind: "controlledBy", player }, { kind: "attacking", defender: target })),
});

const attackedThing = words<Filter>({
  "player or planeswalker": anyOf(PLAYER, { kind: "type", type: "Planeswalker" }),
  "(player or permanent|player, planeswalker, or battle)": allOf(),
  player: PLAYER,
});

export const attackingText: Text = [
  combatEvents,
  rule(adjective, t`attacking`, () => ATTACKING),
  rule(adjective, t`blocking`, () => BLOCKING),
  rule(adjective, t`nonattacking`, () => not(ATTACKING)),
  rule(adjective, t`nonblocking`, () => not(BLOCKING)),
  rule(adjective, t`${words({ blocked: true, unblocked: false })}`, (blocked) => ({ kind: "blocked", blocked })),
  rule(postModifier, t`${doing}`, (filter) => filter),
  // It is no `quality`, since in "attacking you or a planeswalker" the "or" is its own.
  rule(postModifier, t`(that's|that is|that are) ${doing}`, (filter) => filter),
  rule(objectState, t`(is|are|'s|was|were) ${doing}`, (filter) => filter),
  rule(objectState, t`(isn't|aren't|'s not) ${doing}`, not),
  rule(quality, t`being declared as an attacker`, () => ({ kind: "beingDeclared" })),
  rule(happeningNoun, t`attacking`, () => (object) => ({ kind: "attacks", object })),
  rule(happening, t`enter(s) attacking`, () => (object) => ({ kind: "enters", object: allOf(object, ATTACKING) })),
  rule(postModifier, t`${anObject} blocked this turn`, (blocker) => faced("attacker", blocker)),
  rule(postModifier, t`you attacked with this turn`, () =>
    did({ kind: "attacks", object: THIS_ONE, by: asFilter({ kind: "you" }) }),
  ),
  rule(playerModifier, t`attacking ${defender}`, (target) => suchThat(isAttacking({ kind: "candidate" }, target))),
  rule(playerModifier, t`${anObject} [has] [already] attacked ${period}`, (object, when) =>
    did({ kind: "attacks", object, defender: THIS_ONE, ...when }),
  ),
  rule(playerState, t`attacked ${defender} during their last turn`, (target) => (subject) => ({
    kind: "fits",
    subject,
    filter: { kind: "attackedLastTurn", defender: target },
  })),
  rule(during, t`during [the] ${step} on ${anyones} turn`, (steps, player) => ({
    kind: "during",
    steps,
    turnOf: each(allOf(PLAYER, player)),
  })),
  rule(during, t`before combat or ${during}`, (test) => ({
    kind: "or",
    of: [{ kind: "beforeStep", step: "begin-combat" }, test],
  })),
  rule(postModifier, t`${anObject} is|'s blocking`, (blocker) => ({ kind: "blockedBy", blocker })),
  rule(postModifier, t`${holder} protect(s)`, (player) => ({ kind: "protectedBy", player })),
  rule(quality, t`being attacked`, () => ({ kind: "beingAttacked" })),
  rule(playerModifier, t`being attacked`, () => ({ kind: "beingAttacked" })),
  rule(playerModifier, t`you're attacking`, () => ({
    kind: "beingAttacked",
    by: { kind: "controlledBy", player: { kind: "you" } },
  })),
  rule(playerModifier, t`you attacked ${period}`, (when) =>
    did({ kind: "attacks", by: asFilter({ kind: "you" }), defender: THIS_ONE, ...when }),
  ),

  rule(players, t`[the] defending player`, () => asPlayer(DEFENDING_PLAYER)),
  rule(players, t`[the|that] attacking player`, () => asPlayer({ kind: "attackingPlayer" })),
  rule(players, t`${its} protector`, (battle) => asPlayer({ kind: "protectorOf", battle })),
  rule(anything, t`the ${attackedThing} ${objects} is|'s attacking`, (filter, attacker) =>
    attacker.kind === "choose" ? undefined : { kind: "among", of: { kind: "attackedBy", attacker }, filter },
  ),

  rule(history, t`[has|have] attacked ${opt(defender)} ${period}`, (target, when) => did(attacked(when, target))),
  rule(history, t`(didn't attack|hasn't attacked) ${period}`, (when) => not(did(attacked(when)))),
  rule(history, t`blocked ${period}`, (when) => did({ kind: "blocks", object: THIS_ONE, ...when })),
  rule(history, t`attacked or blocked ${period}`, (when) =>
    did(attacked(when), { kind: "blocks", object: THIS_ONE, ...when }),
  ),
  rule(history, t`(was|were|has been) blocked this turn`, () => did({ kind: "becomesBlocked", object: THIS_ONE })),
  rule(history, t`blocked or was|were blocked this turn`, () =>
    did({ kind: "blocks", object: THIS_ONE }, { kind: "becomesBlocked", object: THIS_ONE }),
  ),
  rule(history, t`blocked ${anObject} this turn`, (other) => faced("blocker", other)),
  rule(history, t`was|were blocked by ${anObject} this turn`, (other) => faced("attacker", other)),
  rule(history, t`blocked or was|were blocked by ${anObject} this turn`, (other) => faced("either", other)),
  rule(history, t`attacked during (its controller's|their controller's) last turn`, () => ({
    kind: "attackedLastTurn",
  })),
  rule(history, t`attacked during your last turn`, () =>
    allOf({ kind: "attackedLastTurn" }, { kind: "controlledBy", player: { kind: "you" } }),
  ),

  rule(playerState, t`attacked ${attackedWith}`, (test) => test),
  rule(
    playerState,
    t`(didn't attack|haven't attacked|hasn't attacked) ${attackedWith}`,
    (test) => (player) => negated(test(player)),
  ),
  rule(playerState, t`is|are attacking ${defender}`, (target) => (player) => isAttacking(player, target)),
  rule(playerState, t`been attacked this step`, () => (player) => ({
    kind: "and",
    of: [
      { kind: "during", steps: ["attackers"] },
      happened({ kind: "attacks", defender: asFilter(player), thisCombat: true }, "this turn"),
    ],
  })),
  rule(condition, t`${howMany} ${description} attacked ${period}`, (size, object, when) =>
    compare(attackersIn({ kind: "attacks", object, ...when }), size),
  ),
  rule(perEach, t`time ${anObject} has attacked this turn`, (object) => ({
    kind: "occurred",
    event: { kind: "attacks", object },
    when: "this turn",
    take: "events",
  })),
  rule(amount, t`the number of ${plural} you attacked with this turn`, (object) =>
    attackersIn({ kind: "attacks", object, by: asFilter({ kind: "you" }) }),
  ),
  rule(perEach, t`${description} blocking ${anObject} beyond the first`, (filter, attacker) => ({
    kind: "atLeastZero",
    of: { kind: "sum", of: [countOf(allOf(filter, { kind: "blocking", attacker })), -1] },
  })),

  rule(during, t`${pointInTurn}`, (test) => test),
  rule(during, t`during combat ${words({ before: true, after: false })} ${point}`, (before, step) => {
    const test: Condition = { kind: "beforeStep", step, thisCombat: true };
    // 506.7f
    const after: Condition = step === "blockers" ? { kind: "blockersDeclared" } : negated(test);
    return { kind: "and", of: [{ kind: "during", steps: COMBAT_STEPS }, before ? test : after] };
  }),
  rule(during, t`${during} [,] before ${point}`, (test, step) =>
    test.kind === "during" && !test.steps ? { kind: "and", of: [test, { kind: "beforeStep", step }] } : undefined,
  ),

  rule(effect, t`remove(s) ${objects} from combat`, (of) => ({ kind: "removeFromCombat", of })),
  rule(action, t`become(s) blocked`, () => (of) => ({ kind: "becomeBlocked", of })),
  rule(effect, t`reselect(s) which player or permanent ${objects} is attacking`, (of) => ({
    kind: "reselectDefender",
    of,
  })),
  outcome("removeFromCombat", () => ({ done: "removed" })),
  rule(rider, t`${players} does the same`, (who) => (before) => {
    const deed = before.kind === "by" && before.players.kind === "you" ? before.effect : before;
    return contains(deed, (node) => node.kind === "you" || node.kind === "by" || factsOf(node).slot !== undefined)
      ? undefined
      : inOrder(before, { kind: "by", players: who, effect: deed });
  }),
  rule(condition, t`${howMany} of ${objects} is|are ${doing}`, (size, of, filter) =>
    factsOf(of).pronoun ? compare({ kind: "count", of: { kind: "among", of, filter: filter } }, size) : undefined,
  ),
];
