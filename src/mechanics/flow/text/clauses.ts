import { chooseExactly, doneBy, recalling, selectAs } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { ACTOR, SELF } from "../../../ir/selector.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import { condition } from "../../../oracle/categories.ts";
import {
  action,
  anyOf,
  anything,
  type Category,
  citing,
  clause,
  contains,
  continuous,
  costPhrase,
  duration,
  each,
  eachOne,
  effect,
  factsOf,
  imperative,
  instruction,
  isThirdPerson,
  list,
  located,
  narrowed,
  not,
  objects,
  oneOf,
  outcome,
  payment,
  perEach,
  phrase,
  placedAs,
  playerPredicate,
  players,
  plural,
  pronoun,
  quality,
  recursive,
  rewrite,
  rule,
  said,
  singular,
  specific,
  type Text,
  t,
  transitive,
  worded,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { type Branch, hasKind, hasTarget, isBranch } from "../../../oracle/tree.ts";
import { soManyTimes } from "../../actions/move/nouns.ts";
import { verbPhrase } from "./continuous.ts";
import { leavesOneOut } from "./durations.ts";
import { scaled } from "./variables.ts";

/** Binding takes "you" off an instruction, so the rule goes with the instruction itself. */
export const afterThen = (effect: Effect): Effect =>
  effect.kind === "by" && effect.players.kind === "you"
    ? { ...effect, effect: afterThen(effect.effect) }
    : citing(effect, "608.2c");

/** "A and B", "A, B, and C", "A, then B", "A, B, then C". `rejects` is given the parts. */
export function series(
  part: Category<Effect>,
  rejects: (parts: readonly Effect[]) => boolean = () => false,
): Category<Effect> {
  type Parts = readonly Effect[];
  const conjunction = phrase(t`${list(part, "and")}`, (parts) =>
    leavesOneOut(parts) || rejects(parts) ? undefined : parts,
  );
  const afterComma = (before: Parts, next: Parts): Parts | undefined =>
    rejects([...before.slice(-1), ...next.slice(0, 1)]) ? undefined : [...before, ...next];
  const start = recursive<Parts>(`${part.name} series`, (self) => [
    conjunction,
    phrase(t`${self}, [then] ${conjunction}`, afterComma),
  ]);
  const steps = oneOf<Parts>(
    conjunction,
    phrase(t`${start} (, then|, and then|and then) ${conjunction}`, (before, next) =>
      afterComma(before, next.map(afterThen)),
    ),
    phrase(t`${conjunction}, and ${conjunction}`, (before, next) =>
      leavesOneOut([...before, ...next]) ? undefined : afterComma(before, next),
    ),
  );
  return placedAs(
    "instruction",
    phrase(t`${steps}`, (parts) => inOrder(...parts)),
  );
}

export const thirdPerson = located(effect, (verb, span) => (isThirdPerson(span.first) ? verb : undefined));

const optional = instruction("optional");
/** What follows "may". */
const permitted = oneOf(
  series(imperative),
  phrase(t`have ${players} ${series(imperative)}`, (who, does): Effect => doneBy(who, does)),
);

const hasMayInside = (parts: readonly Effect[]): boolean => parts.slice(0, -1).some(({ kind }) => kind === "may");
const plainSeries = series(oneOf(imperative, optional), hasMayInside);
const thirdPersonSeries = series(oneOf(thirdPerson, optional), hasMayInside);

export const isPluralSubject = (who: Selector): boolean =>
  who.kind === "you" || (!!factsOf(who).plural && !factsOf(who).distributive);

/** 601.2c: in "its controller chooses target creature", that player picks the target, as it is announced. */
function by(who: Selector, does: Effect): Effect | undefined {
  const isTheirTarget = (node: Branch): boolean =>
    node.kind === "select" &&
    isBranch(node.of) &&
    factsOf(node.of).slot !== undefined &&
    !factsOf(node.of).slot?.chooser;
  if (who.kind === "you" || !contains(does, isTheirTarget)) return doneBy(who, does);
  const slot = does.kind === "select" ? factsOf(does.of).slot : undefined;
  if (does.kind !== "select" || !slot || who.kind === "choose" || factsOf(who).slot || factsOf(who).plural)
    return undefined;
  return { ...does, of: said(does.of, { slot: { ...slot, chooser: who } }) };
}

const anyPlayer = placedAs("noun", phrase(t`any ${playerNoun}`, each), { plural: true, distributive: true });

/** The "one" of "Reveal three cards. An opponent chooses one". */
const someOfThem = placedAs(
  "noun",
  phrase(t`${words({ one: 1, two: 2 })}`, (size): Selector => {
    const filter: Filter = { kind: "is", of: pronoun({ wants: "object", plural: true }) };
    return said<Selector>(chooseExactly(size, filter), { plural: size > 1 });
  }),
);

const option = worded(effect);

/** The "you" of "you each", which stands for players who were named before. */
const youAll = placedAs(
  "noun",
  phrase(t`you`, () => pronoun({ wants: "player", plural: true, noun: PLAYER })),
);

/** "Your library" and "the card you revealed" are each player's own. Any other "you" may mean the controller. */
function eachOnesOwn(does: Effect): Effect | undefined {
  const own = rewrite(does, (node) =>
    (node.kind === "topOfLibrary" || node.kind === "partOf") && isBranch(node.player) && node.player.kind === "you"
      ? { ...node, player: ACTOR }
      : undefined,
  );
  return hasKind(own, "you") ? undefined : own;
}

export const clauses: Text = [
  rule(optional, t`may ${worded(permitted)}`, ({ value, text }) =>
    // The rest are put away whether or not the offer is taken, so that is no part of it.
    /, then put the rest\b/.test(text) ? undefined : { kind: "may", effect: value },
  ),
  rule(clause, t`you ${optional}, then ${imperative}`, (offer, rest) =>
    rest.kind === "move" && rest.objects.kind === "rest" && hasKind(offer, "move") ? inOrder(offer, rest) : undefined,
  ),
  rule(clause, t`[also] ${imperative}`, (does) => said(does, { imperative: true })),
  rule(clause, t`${players} [also|then] ${plainSeries}`, (who, does) =>
    isPluralSubject(who) ? by(who, does) : undefined,
  ),
  // "You each" is said to several players, and "your" is then each one's own.
  rule(clause, t`${players} each ${plainSeries}`, (who, does) => {
    if (!isPluralSubject(who) || who.kind === "you") return undefined;
    const isSaidToSeveral = who.kind === "union" && who.of.some(({ kind }) => kind === "you");
    const own = isSaidToSeveral ? eachOnesOwn(does) : does;
    return own && by(who, own);
  }),
  rule(clause, t`${youAll} each ${plainSeries}`, (who, does) => {
    const own = eachOnesOwn(does);
    return own && by(who, own);
  }),

  // After "any number of target opponents each", "that player" is each of them in turn.
  specific(
    rule(clause, t`${players} each ${plainSeries}`, (who, does) => {
      if (factsOf(who).slot === undefined || !isPluralSubject(who)) return undefined;
      const own = rewrite(does, (node) => {
        const wanted = factsOf(node).pronoun;
        return wanted?.wants === "player" && wanted.plural === false ? ACTOR : undefined;
      });
      return own === does ? undefined : by(who, own);
    }),
  ),
  rule(clause, t`${players} [also|then] ${thirdPersonSeries}`, (who, does) =>
    isPluralSubject(who) && !factsOf(who).pronoun ? undefined : by(who, does),
  ),

  rule(effect, t`has|have ${objects} ${verbPhrase}`, (subject, does) => does(subject)),
  rule(effect, t`${effect} for each ${perEach}`, scaled),
  rule(effect, t`pay(s) ${payment}`, (cost) =>
    cost.some(({ kind }) => kind === "mana")
      ? { kind: "pay", cost, ...(contains(cost, ({ symbol }) => symbol === "x") ? { choosesX: true } : {}) }
      : undefined,
  ),
  specific(
    rule(object, t`each ${singular} unless ${list(oneOf(t`it's ${quality}`), "or", 2)}`, (filter, spared) =>
      eachOne(allOf(filter, not(anyOf(...spared)))),
    ),
  ),
  rule(effect, t`choose(s) from among the ${plural} ${objects}`, (among, some) =>
    factsOf(among).modified && some.kind === "union" ? { kind: "select", of: narrowed(some, among) } : undefined,
  ),
  rule(effect, t`[either] ${list(option, "or", 2)}`, (options) =>
    options.some(({ value }) => value.kind === "either")
      ? undefined
      : { kind: "either", options: options.map(({ value, text }) => ({ text, effect: value })) },
  ),
  rule(effect, t`choose(s) ${anything}`, (of) =>
    of.kind === "each" || of.kind === "self" ? undefined : { kind: "select", of },
  ),
  transitive("choose", {}),
  outcome("select", () => ({ done: "chosen" })),
  // 101.4: each has the option in turn, whatever the earlier ones did.
  rule(clause, t`${anyPlayer} ${optional}`, by),
  // 107.3f. Binding keeps this reading only where nothing else says what X is.
  rule(optional, t`may ${costPhrase}`, (cost) =>
    cost.every(({ kind }) => kind === "action") && hasKind(cost, "x") && !hasTarget(cost)
      ? { kind: "may", effect: said<Effect>({ kind: "pay", cost, choosesX: true }, { needsFreeX: true }) }
      : undefined,
  ),
  // 118.3: it is one cost, which can be paid only in full.
  specific(
    rule(optional, t`may ${list(costPhrase, "and", 2)}`, (parts) =>
      parts.flat().some(({ kind }) => kind === "mana") && !contains(parts, ({ symbol }) => symbol === "x")
        ? { kind: "may", effect: { kind: "pay", cost: parts.flat() } }
        : undefined,
    ),
  ),
  rule(effect, t`choose(s) ${someOfThem}`, (of) => ({ kind: "select", of })),
  rule(effect, t`choose to have ${objects} ${verbPhrase}`, (subject, does) => does(subject)),
  rule(clause, t`${worded(imperative)} or ~ ${action}`, ({ text, value }, does) => {
    const other = does(SELF);
    return other?.kind === "either" && value.kind !== "either"
      ? { kind: "either", options: [{ text, effect: value }, ...other.options] }
      : undefined;
  }),
  rule(clause, t`${players} simultaneously ${effect} and ${effect}`, (who, first, second) =>
    [first, second].every(({ kind }) => kind === "sacrifice" || kind === "move")
      ? by(who, { kind: "simultaneously", effects: [first, second] })
      : undefined,
  ),
  // 608.2b: an illegal target is no longer among the targets.
  rule(condition, t`both targets are still legal as (this ability|~) resolves`, () => ({
    kind: "compare",
    left: countOf({ kind: "union", of: [0, 1].map((slot) => ({ kind: "target", slot })) }),
    comparison: "=",
    right: 2,
  })),
  rule(clause, t`${option} or ${worded(clause)}`, (first, second) =>
    first.value.kind === "putCounters" && /^that /.test(second.text) && !hasTarget(second.value)
      ? { kind: "either", options: [first, second].map(({ value, text }) => ({ text, effect: value })) }
      : undefined,
  ),
  // "For each opponent" would be a choice of one of each player's, and not a number.
  rule(effect, t`choose(s) ${objects} for each ${perEach}`, (one, factor) => {
    const of = one.kind === "choose" && hasKind(factor, "card") ? soManyTimes(one, factor) : undefined;
    return of && { kind: "select", of };
  }),
  // The player is settled now, since there is no defending player once combat is over.
  rule(effect, t`have ${players} ${playerPredicate} ${duration}`, (who, says, lasts) => {
    const name = "player affected";
    const effects = factsOf(who).plural ? undefined : says(recalling(name));
    return effects && inOrder(selectAs(name, who), continuous(effects, lasts));
  }),
];
