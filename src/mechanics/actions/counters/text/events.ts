import type { Amount } from "../../../../ir/amount.ts";
import { happenedThisTurn, IS_YOU, YOU_CONTROL } from "../../../../ir/build.ts";
import type { Condition } from "../../../../ir/condition.ts";
import type { Filter } from "../../../../ir/filter.ts";
import { allOf } from "../../../../ir/filter.ts";
import { leavesOf, type Pattern } from "../../../../ir/pattern.ts";
import type { Replacement } from "../../../../ir/static.ts";
import {
  anObject,
  anyOf,
  aPlayer,
  asFilter,
  aThing,
  type Bound,
  type Category,
  condition,
  count,
  counterKind,
  type EventOf,
  event,
  eventKind,
  FORBIDDEN_ONLY,
  flag,
  history,
  howMany,
  keywordName,
  number,
  objects,
  oneOf,
  opt,
  ordinal,
  perEach,
  phrase,
  playerState,
  playerVerb,
  plural,
  postModifier,
  REPLACED_OR_FORBIDDEN,
  rule,
  someObjects,
  statics,
  type Text,
  t,
  words,
} from "../../../../oracle/index.ts";
import { hasKind } from "../../../../oracle/tree.ts";
import { forbidden, insteadOf, playerForbidden, wouldEvent } from "../../../replacement/text.ts";
import { happened, suchThat, THIS_ONE, totalOf } from "../../../triggers/looking-back.ts";
import "../ir.ts";

interface Kind {
  readonly counter?: string;
}
const kind: Category<Kind> = phrase(t`${opt(counterKind)} counter(s)`, (counter) => (counter ? { counter } : {}));

/** "A +1/+1 counter", which is each one, or "one or more counters". */
const oneOrMoreCounters = oneOf<Kind & { readonly singly?: true }>(
  phrase(t`a ${kind}`, (what) => ({ ...what, singly: true })),
  t`one or more ${kind}`,
);

interface Holders {
  readonly filter: Filter;
  readonly oneOrMore: boolean;
}
const holders = oneOf<Holders>(
  someObjects,
  phrase(t`${plural}`, (filter) => ({ filter, oneOrMore: true })),
  phrase(t`${aThing}`, (filter) =>
    hasKind(filter, "player") && filter.kind === "or" ? { filter, oneOrMore: false } : undefined,
  ),
);

/** Several kinds that are put on one thing at once are one event. */
function grouped(pattern: Pattern<"countersPut" | "countersRemoved">, oneOrMore = false): Pattern {
  if (oneOrMore) return { kind: "oneOrMore", of: pattern };
  return pattern.singly || pattern.counter ? pattern : { kind: "oneOrMore", of: pattern, per: "object" };
}

const ENERGY_LOST = totalOf({ kind: "countersRemoved", from: IS_YOU, counter: "energy" }, "this turn");

const sameCounters = oneOf<Kind>(kind, words({ "(of those counters|of each of those kinds of counters)": {} }));
const thereon = words({
  "(it|them|him|her|that creature|that permanent|that permanent or player|that artifact or creature|~)": true,
});
const newCount = oneOf<{ readonly size: Amount; readonly what: Kind }>(
  phrase(t`${count} ${sameCounters} minus ${number} are put on ${thereon}`, (size, what, fewer, _same) => ({
    size: { kind: "sum", of: [size, -fewer] },
    what,
  })),
  phrase(t`${count} ${sameCounters} are put on ${thereon}`, (size, what, _same) => ({ size, what })),
  phrase(t`(it puts|put|you put|they put) ${count} ${sameCounters} on ${thereon}`, (size, what, _same) => ({
    size,
    what,
  })),
  phrase(t`(you get|they get) ${count} (of those counters|of each of those kinds of counters)`, (size) => ({
    size,
    what: {},
  })),
);

function changed(size: Amount, what: Kind): (pattern: Pattern) => Replacement | undefined {
  const isRelative = hasKind(size, "recalled");
  return (pattern) =>
    isRelative &&
    leavesOf(pattern).every((leaf) => leaf.kind === "countersPut" && (!what.counter || leaf.counter === what.counter))
      ? { kind: "changeCounters", amount: size }
      : undefined;
}

const gotten = oneOf<Kind>(kind, words({ "{E}": { counter: "energy" } }));

const underYourControl = phrase(t`${oneOf(anObject, plural)} ${flag("under your control")}`, (filter, isYours) =>
  isYours ? allOf(filter, YOU_CONTROL) : filter,
);

const soMany = (size: Bound, event: Pattern): Condition =>
  happened(event, "this turn", size.comparison === ">=" && size.amount === 1 ? null : size);

export const counterEvents: Text = [
  rule(event, t`${oneOrMoreCounters} is|are put on ${holders}`, (what, { filter, oneOrMore }) =>
    grouped({ kind: "countersPut", on: filter, ...what }, oneOrMore),
  ),
  rule(
    event,
    t`the ${oneOf(ordinal, words({ eleventh: 11, twelfth: 12, thirteenth: 13 }))} ${kind} is put on ${anObject}`,
    (nth, what, on) => ({ kind: "countersPut", on, nth, ...what }),
  ),
  playerVerb("put", {
    event: phrase(
      t`${oneOrMoreCounters} on ${holders}`,
      (what, { filter, oneOrMore }): EventOf =>
        (player) =>
          grouped({ kind: "countersPut", on: filter, player, ...what }, oneOrMore),
    ),
    without: ["would"],
  }),
  rule(statics, t`${kind} can't be removed from ${objects}`, (what, from) =>
    from.kind === "choose"
      ? undefined
      : [{ kind: "cant", event: { kind: "countersRemoved", from: asFilter(from), ...what } }],
  ),
  rule(perEach, t`{E} you've paid or lost this turn`, () => ENERGY_LOST),
  rule(condition, t`you've paid or lost ${howMany} {E} this turn`, ({ comparison, amount }) => ({
    kind: "compare",
    left: ENERGY_LOST,
    comparison,
    right: amount,
  })),
  rule(
    event,
    t`${event}, if it's the first time ${kind} have been put on that creature|permanent this turn`,
    (of, what) => {
      const [only, another] = leavesOf(of);
      if (only?.kind !== "countersPut" || another || only.counter !== what.counter || only.player) return undefined;
      return { kind: "nthThisTurn", of, nth: 1, per: "object" };
    },
  ),

  playerVerb("get one or more", {
    event: phrase(
      t`${gotten}`,
      (what): EventOf =>
        (on) => ({ kind: "countersPut", on, ...what }),
    ),
  }),
  rule(event, t`${oneOrMoreCounters} is|are removed from ${anObject}`, (what, from) =>
    grouped({ kind: "countersRemoved", from, ...what }),
  ),
  rule(event, t`the last ${kind} is removed from ${anObject}`, (what, from) => ({
    kind: "countersRemoved",
    from,
    last: true,
    ...what,
  })),
  eventKind("countersPut", REPLACED_OR_FORBIDDEN, ({ on, player }) => ({ object: on, player, amount: "counters" })),
  eventKind("countersRemoved", FORBIDDEN_ONLY, ({ from }) => ({ object: from, amount: "counters" })),

  rule(wouldEvent, t`one or more ${kind} would be put on ${aThing}`, (what, on) => ({
    kind: "countersPut",
    on,
    ...what,
  })),
  rule(wouldEvent, t`an effect would put one or more ${kind} on ${aThing}`, (what, on) => ({
    kind: "countersPut",
    on,
    byEffect: true,
    ...what,
  })),
  rule(wouldEvent, t`you would put one or more ${kind} on ${anObject} or on yourself`, (what, on) => ({
    kind: "countersPut",
    on: anyOf(on, IS_YOU),
    player: IS_YOU,
    ...what,
  })),
  rule(
    wouldEvent,
    t`a ${keywordName} triggered ability would put one or more ${kind} on ${aThing}`,
    (keyword, what, on) => ({
      kind: "countersPut",
      on,
      cause: allOf({ kind: "ability", sort: "triggered" }, { kind: "abilityOfKeyword", keyword }),
      ...what,
    }),
  ),
  rule(wouldEvent, t`${aPlayer} would put one or more ${kind} on ${aThing}`, (player, what, on) => ({
    kind: "countersPut",
    on,
    player,
    ...what,
  })),
  rule(insteadOf, t`${newCount} instead`, ({ size, what }) => changed(size, what)),
  rule(
    insteadOf,
    t`they put half that many ${sameCounters} on ${thereon} instead, rounded down`,
    (what, _same) => (pattern) =>
      changed({ kind: "quotient", of: { kind: "recalled", name: "amount" }, by: 2, round: "down" }, what)(pattern),
  ),

  rule(forbidden, t`have ${kind} put on it|them|him|her`, (what) => (on) => ({ kind: "countersPut", on, ...what })),
  rule(event, t`${aPlayer} remove(s) the last ${kind} from ${anObject}`, (player, what, from) => ({
    kind: "countersRemoved",
    from,
    player,
    last: true,
    ...what,
  })),
  rule(event, t`${aPlayer} remove(s) ${oneOrMoreCounters} from ${anObject}`, (player, what, from) =>
    grouped({ kind: "countersRemoved", from, player, ...what }),
  ),
  rule(playerForbidden, t`get additional ${kind}`, (what) => (on) => ({ kind: "countersPut", on, ...what })),
  rule(playerForbidden, t`get ${kind}`, (what) => (on) => ({ kind: "countersPut", on, ...what })),
  rule(statics, t`${kind} can't be put on ${objects}`, (what, on) =>
    on.kind === "choose" ? undefined : [{ kind: "cant", event: { kind: "countersPut", on: asFilter(on), ...what } }],
  ),

  rule(history, t`had (a|one or more) ${kind} put on it|them|him|her this turn`, (what) =>
    suchThat(happened({ kind: "countersPut", on: THIS_ONE, ...what }, "this turn")),
  ),
  rule(condition, t`${howMany} ${kind} was|were put on ${underYourControl} this turn`, (size, what, on) =>
    soMany(size, { kind: "countersPut", on, ...what }),
  ),
  rule(condition, t`${howMany} ${kind} was|were removed from ${underYourControl} this turn`, (size, what, from) =>
    soMany(size, { kind: "countersRemoved", from, ...what }),
  ),
  rule(
    playerState,
    t`removed ${howMany} ${kind} from ${underYourControl} this turn`,
    (size, what, from) => (player) =>
      soMany(size, { kind: "countersRemoved", from, player: asFilter(player), ...what }),
  ),
  rule(
    playerState,
    t`put ${number} or more ${kind} on ${underYourControl} this turn`,
    (amount, what, on) => (player) =>
      amount > 1
        ? soMany({ comparison: ">=", amount }, { kind: "countersPut", on, player: asFilter(player), ...what })
        : undefined,
  ),
  rule(postModifier, t`that you've put (a|one or more) ${kind} on this turn`, (what) =>
    suchThat(happenedThisTurn({ kind: "countersPut", on: THIS_ONE, player: IS_YOU, ...what })),
  ),
  rule(perEach, t`${kind} you've put on ${underYourControl} this turn`, (what, on) =>
    totalOf({ kind: "countersPut", on, player: IS_YOU, ...what }, "this turn"),
  ),
];
