import type { Ability } from "../../../ir/ability.ts";
import { chooseOne, gain, modify, recalling, when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  abilities,
  action,
  anyOf,
  asFilter,
  type Category,
  clause,
  condition,
  continuous,
  duration,
  effect,
  factsOf,
  inZone,
  list,
  modification,
  objects,
  oneOf,
  phrase,
  playerPredicate,
  players,
  predicate,
  rule,
  singular,
  specific,
  statics,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { lacksDuration, lasting, leavesOneOut } from "./durations.ts";

type Predicate = (subject: Selector) => readonly Static[] | undefined;

/** All the changes to one subject are one effect (613.6). */
function merged(effects: readonly Static[]): readonly Static[] {
  const result: Static[] = [];
  for (const next of effects) {
    const index = result.findIndex(
      (each) => each.kind === "modify" && next.kind === "modify" && each.affected === next.affected,
    );
    const same = result[index];
    if (same?.kind === "modify" && next.kind === "modify")
      result[index] = { ...same, changes: [...same.changes, ...next.changes] };
    else result.push(next);
  }
  return result;
}

const conjoined = (part: Category<Predicate>): Category<Predicate> =>
  phrase(
    t`${list(part, "and")}`,
    (all): Predicate =>
      (subject) => {
        const effects = all.map((each) => each(subject));
        return effects.every((each) => each !== undefined) ? merged(effects.flat()) : undefined;
      },
  );

/** "Gets +1/+1, has flying, and can't block". */
export const predicates = conjoined(predicate);
const playerPredicates = conjoined(playerPredicate);

/** Whole clauses that share a condition or a duration. */
export const staticClauses: Category<readonly Static[]> = oneOf(
  phrase(t`${list(statics, "and")}`, (all) => all.flat()),
  phrase(t`${statics}, and ${statics}`, (first, second) => [...first, ...second]),
);

/** An object's verb phrase of either sort. */
export const verbPhrase = oneOf(
  action,
  phrase(t`${predicates}`, (says) => (subject: Selector) => {
    const effects = says(subject);
    return effects && continuous(effects);
  }),
  phrase(t`${predicates} ${duration}`, (says, lasts) => (subject: Selector) => {
    const effects = says(subject);
    return effects && continuous(effects, lasts);
  }),
);

export const continuousEffects: Text = [
  rule(predicate, t`${modification}`, (changes) => (affected) => [{ kind: "modify", affected, changes }]),
  rule(statics, t`${objects} [each|also|both] ${predicates}`, (subject, says) =>
    // "A creature can't …" is a rule about each, and not a choice of one.
    subject.kind === "choose" && !factsOf(subject).plural && !subject.chooser && !subject.atRandom
      ? undefined
      : says(subject),
  ),
  rule(statics, t`${players} ${playerPredicates}`, (subject, says) =>
    subject.kind === "choose" ? undefined : says(subject),
  ),

  rule(clause, t`${statics}`, (effects) => continuous(effects)),
  rule(clause, t`${staticClauses} ${duration}`, (effects, lasts) => continuous(effects, lasts)),
  rule(effect, t`${effect} ${duration}`, lasting),
  rule(clause, t`${objects} or a ${singular} ${verbPhrase}`, (host, filter, does) =>
    host.kind === "attached" ? does(chooseOne(anyOf(allOf(inZone("battlefield"), asFilter(host)), filter))) : undefined,
  ),
  rule(clause, t`${objects} [each|also|then|both] ${action}`, (subject, does) => does(subject)),
  rule(
    clause,
    t`${objects} [each|also] ${oneOf(
      list(verbPhrase, "and", 2),
      phrase(t`${verbPhrase}, then ${verbPhrase}`, (a, b) => [a, b]),
    )}`,
    (subject, phrases) => {
      // What has become a copy may no longer fit the description, and is still meant.
      const isKept = subject.kind === "each" && phrases[0]?.(subject)?.kind === "becomeCopy";
      const kept = (at: number): Selector =>
        at === 0 ? { kind: "bind", name: "subject", of: subject } : recalling("subject");
      const effects = phrases.map((does, at) => does(isKept ? kept(at) : subject));
      if (!effects.every((each) => each !== undefined)) return undefined;
      // Predicates in a row that lack a duration are read together, as `predicates`.
      const isSplit = effects.some((each, index) => lacksDuration(each) && effects[index + 1]?.kind === "continuous");
      return isSplit || leavesOneOut(effects) ? undefined : inOrder(...effects);
    },
  ),
  rule(
    action,
    t`gain(s) ${abilities} if ${condition} and ${abilities} if ${condition}`,
    (first, test, second, another) => (affected) => {
      const gainsIf = (gained: readonly Ability[], condition: Condition): Effect =>
        when(
          {
            kind: "and",
            of: [condition, { kind: "still", subject: affected, filter: inZone("battlefield") }],
          },
          continuous(modify(affected, gain(gained))),
        );
      return inOrder(gainsIf(first, test), gainsIf(second, another));
    },
  ),
  // Each player has a next turn of their own.
  specific(
    rule(clause, t`${players} ${playerPredicates} during (their|that player's) next turn`, (of, says) => {
      const name = "player in turn";
      const player: Selector = recalling(name);
      const effects = of.kind === "each" ? says(player) : undefined;
      return (
        effects && { kind: "forEach", of, name, effect: continuous(effects, { lasts: "during next turn", of: player }) }
      );
    }),
  ),
];
