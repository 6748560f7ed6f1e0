/** Words for what is in combat. */

import { atLeast, CANDIDATE, CREATURE, chooseOne, controlledBy, doneBy, IS_YOU, ofType } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  action,
  adjective,
  anObject,
  anyOf,
  anything,
  aPlayer,
  asFilter,
  type Category,
  clause,
  condition,
  contains,
  each,
  effect,
  factsOf,
  its,
  not,
  number,
  objects,
  oneOf,
  outcome,
  phrase,
  playerModifier,
  playerState,
  players,
  plural,
  postModifier,
  pronoun,
  quality,
  rider,
  rule,
  said,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { negated, objectState, simpleCondition } from "../../../oracle/nouns/conditions.ts";
import { holder, playersNoun } from "../../../oracle/nouns/players.ts";
import { ON_BATTLEFIELD } from "../../../oracle/nouns/vocabulary.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { enteringAs } from "../../actions/zone-changes/events.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { combatEvents, defender } from "./events.ts";
import { combatHistory } from "./history.ts";
import { DEFENDING_PLAYER } from "./ir.ts";
import { parties } from "./parties.ts";
import { combatTimes } from "./times.ts";

const ATTACKING: Filter = { kind: "attacking" };
const BLOCKING: Filter = { kind: "blocking" };

const asPlayer = (selector: Selector): Selector => said(selector, { known: PLAYER });

/** 506.5 */
const alone = (doing: Filter): Filter =>
  allOf(doing, suchThat({ kind: "compare", left: countOf(each(allOf(CREATURE, doing))), comparison: "=", right: 1 }));

/** What a creature is doing, both after its noun and after "is". */
const doing: Category<Filter> = oneOf<Filter>(
  phrase(t`attacking ${defender}`, (target) => ({ kind: "attacking", defender: target })),
  phrase(t`attacking ${aPlayer} and/or ${oneOf(plural, anObject)}`, (player, permanents) => ({
    kind: "attacking",
    defender: anyOf(player, permanents),
  })),
  phrase(t`blocking ${anObject}`, (attacker) => ({ kind: "blocking", attacker })),
  phrase(t`blocked by ${anObject}`, (blocker) => ({ kind: "blockedBy", blocker })),
  phrase(t`blocking or blocked by ${anObject}`, (other) =>
    anyOf({ kind: "blocking", attacker: other }, { kind: "blockedBy", blocker: other }),
  ),
  words({ "attacking alone": alone(ATTACKING), "blocking alone": alone(BLOCKING) }),
);

const isAttacking = (player: Selector, target: Filter): Condition => ({
  kind: "exists",
  of: each(allOf(CREATURE, controlledBy(player), { kind: "attacking", defender: target })),
});

const attackedThing = words<Filter>({
  "player or planeswalker": anyOf(PLAYER, ofType("Planeswalker")),
  "(player or permanent|player, planeswalker, or battle)": allOf(),
  player: PLAYER,
});

export const attackingText: Text = [
  combatEvents,
  combatHistory,
  combatTimes,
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
  enteringAs("attacking", ATTACKING),
  rule(playerModifier, t`attacking ${defender}`, (target) => suchThat(isAttacking(CANDIDATE, target))),
  rule(postModifier, t`${anObject} is|'s blocking`, (blocker) => ({ kind: "blockedBy", blocker })),
  rule(condition, t`${holder} protect(s) ${objects}`, (player, subject) =>
    factsOf(subject).pronoun ? { kind: "fits", subject, filter: { kind: "protectedBy", player } } : undefined,
  ),
  rule(postModifier, t`${holder} protect(s)`, (player) => ({ kind: "protectedBy", player })),

  rule(anything, t`a player or planeswalker ${players} is attacking`, (who) =>
    said<Selector>(
      chooseOne(
        allOf(anyOf(PLAYER, allOf(ON_BATTLEFIELD, ofType("Planeswalker"))), {
          kind: "beingAttacked",
          by: controlledBy(who),
        }),
      ),
      { plural: false },
    ),
  ),
  rule(clause, t`~ is attacking that player or planeswalker`, () => ({
    kind: "joinAttack",
    of: SELF,
    defender: pronoun({ wants: "either", done: "chosen" }),
  })),
  parties,
  rule(effect, t`reselect(s) which player ${objects} is attacking`, (of) => ({
    kind: "reselectDefender",
    of,
    playersOnly: true,
  })),
  rule(quality, t`being attacked`, () => ({ kind: "beingAttacked" })),
  rule(playerModifier, t`being attacked`, () => ({ kind: "beingAttacked" })),
  rule(playerModifier, t`you're attacking`, () => ({
    kind: "beingAttacked",
    by: controlledBy({ kind: "you" }),
  })),
  rule(players, t`[the] defending player`, () => asPlayer(DEFENDING_PLAYER)),
  rule(players, t`[the|that] attacking player`, () => asPlayer({ kind: "attackingPlayer" })),
  rule(players, t`${its} protector`, (battle) => asPlayer({ kind: "protectorOf", battle })),
  rule(anything, t`the ${attackedThing} ${objects} is|'s attacking`, (filter, attacker) =>
    attacker.kind === "choose" ? undefined : { kind: "among", of: { kind: "attackedBy", attacker }, filter },
  ),

  rule(playerState, t`is|are attacking ${defender}`, (target) => (player) => isAttacking(player, target)),

  rule(effect, t`remove(s) ${objects} from combat`, (of) => ({ kind: "removeFromCombat", of })),
  rule(action, t`become(s) blocked`, () => (of) => ({ kind: "becomeBlocked", of })),
  rule(effect, t`reselect(s) which player or permanent ${objects} is attacking`, (of) => ({
    kind: "reselectDefender",
    of,
  })),
  outcome("removeFromCombat", () => ({ done: "removed" })),
  rule(rider, t`${players} does the same`, (who) => (before) => {
    const instruction = before.kind === "by" && before.players.kind === "you" ? before.effect : before;
    return contains(
      instruction,
      (node) => node.kind === "you" || node.kind === "by" || factsOf(node).slot !== undefined,
    )
      ? undefined
      : inOrder(before, doneBy(who, instruction));
  }),
  rule(
    simpleCondition,
    t`you're the ${words({ defending: "defendingPlayer", attacking: "attackingPlayer" })} player`,
    (kind) => ({ kind: "fits", subject: YOU, filter: asFilter({ kind }) }),
  ),
  rule(
    playerState,
    t`[is|are] attacking ${number} or more ${playersNoun}`,
    (least, noun) => (player) =>
      atLeast(least, countOf(each(allOf(noun, { kind: "beingAttacked", by: controlledBy(player) })))),
  ),
  rule(postModifier, t`attacking the same player or planeswalker`, () => ({
    kind: "attacking",
    defender: asFilter({ kind: "attackedBy", attacker: pronoun({ wants: "object", plural: false, possessive: true }) }),
  })),
  rule(
    playerState,
    t`isn't|aren't attacking ${defender}`,
    (target) => (player) => negated(isAttacking(player, target)),
  ),
  rule(playerState, t`has another opponent who isn't being attacked`, () => (of) => ({
    kind: "exists",
    of: each(allOf({ kind: "opponent", of }, not(IS_YOU), not({ kind: "beingAttacked" }))),
  })),

  rule(objects, t`the creature that attacked`, () => pronoun({ wants: "object", plural: false, noun: CREATURE })),
  rule(
    action,
    t`block(s) ${objects}`,
    (attacker) => (blocker) =>
      attacker.kind === "choose" && attacker.chooser && hasKind(attacker.filter, "attacking")
        ? { kind: "blockNow", blocker, attacker }
        : undefined,
  ),
];
