import { chooseOne, modify, onEntering, recalling, YOU_CONTROL } from "../../ir/build.ts";
import { type Filter, IS_SELF } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Modification, Replacement } from "../../ir/static.ts";
import {
  action,
  asFilter,
  body,
  type Category,
  clause,
  condition,
  continuous,
  count,
  counterKind,
  duration,
  factsOf,
  flag,
  keywordName,
  measure,
  modification,
  not,
  objects,
  oneOf,
  opt,
  phrase,
  placedAs,
  plural,
  quality,
  rule,
  sentences,
  separated,
  singular,
  staticSentence,
  type Text,
  t,
  UNSTATED,
  worded,
  words,
} from "../../oracle/index.ts";
import { measured } from "../../oracle/nouns/amounts.ts";
import { copyExceptions, EXCEPTION_BREAK, exception, exceptionRules } from "./exceptions.ts";
import type { ConditionalChanges, ExtraCounters } from "./ir.ts";

const original: Category<Selector> = oneOf<Selector>(
  objects,
  placedAs(
    "noun",
    phrase(t`any ${singular}`, (filter): Selector => chooseOne(filter)),
    { plural: false },
  ),
);

const extra = phrase(
  t`[it] enters with ${count} [additional] ${counterKind} counter(s) on it`,
  (amount, counter): ExtraCounters => ({ counter, amount }),
);
const ifItIs = (counters: ExtraCounters, onlyIf: Filter): ExtraCounters => ({ ...counters, onlyIf });

type Part = Modification | ExtraCounters | ConditionalChanges;

const plainPart = oneOf<readonly Part[]>(
  exception,
  phrase(t`${extra}`, (counters) => [counters]),
);

const onlyIf = (filter: Filter, parts: readonly Part[]): Part[] =>
  parts.map((part) =>
    "counter" in part ? ifItIs(part, filter) : { onlyIf: filter, changes: "kind" in part ? [part] : part.changes },
  );

const beforehand = oneOf<Filter>(
  t`if it's ${quality}`,
  words<Filter>({ "if ~ was embalmed": { kind: "beingEmbalmed" } }),
);

const entering = oneOf<readonly Part[]>(
  plainPart,
  phrase(t`${extra} if it's ${quality}`, (counters, filter) => [ifItIs(counters, filter)]),
  phrase(t`${extra} if you control that creature|permanent`, (counters) => [{ ...counters, ifOriginal: YOU_CONTROL }]),
  phrase(t`${exception} if that creature doesn't have ${keywordName}`, (changes, keyword) =>
    onlyIf(not({ kind: "keyword", keyword }), changes),
  ),
);

/** A condition that comes first holds for all that follows it. */
const underCondition = phrase(t`${beforehand}, ${separated(plainPart, EXCEPTION_BREAK)}`, (filter, all) =>
  onlyIf(filter, all.flat()),
);

const allParts = oneOf<readonly Part[]>(
  phrase(t`${separated(entering, EXCEPTION_BREAK)} ${opt(t`and, ${underCondition}`)}`, (first, last) => [
    ...first.flat(),
    ...(last ?? []),
  ]),
  underCondition,
);

const entersAsCopy: Category<Replacement<"entersAsCopy">> = phrase(
  t`enter(s) ${flag("tapped")} as (a copy|copies) of ${original} ${opt(t`[,] except ${allParts}`)}`,
  (tapped, of, read): Replacement<"entersAsCopy"> => {
    const parts = read ?? [];
    const conditional = parts.filter((part) => "changes" in part);
    return {
      kind: "entersAsCopy",
      of,
      except: parts.filter((part) => "kind" in part),
      counters: parts.filter((part) => "counter" in part),
      ...(conditional.length > 0 && { conditional }),
      ...(tapped ? { tapped } : {}),
    };
  },
);

export const copies: Text = [
  exceptionRules,
  rule(staticSentence, t`you may have ~ ${entersAsCopy}`, (replacement) => [
    { kind: "replace", event: { kind: "enters", object: IS_SELF }, with: replacement, optional: true },
  ]),
  rule(staticSentence, t`you may have ~ ${entersAsCopy}. when you do, ${worded(body)}`, (copy, { value, text }) => [
    {
      kind: "replace",
      event: { kind: "enters", object: IS_SELF },
      with: { ...copy, afterwards: { kind: "reflexive", body: value, text } },
      optional: true,
    },
  ]),
  rule(staticSentence, t`if ${condition}, you may have ~ ${entersAsCopy}`, (test, replacement) => [
    { kind: "replace", event: { kind: "enters", object: IS_SELF }, with: replacement, optional: true, condition: test },
  ]),
  rule(staticSentence, t`${objects} ${entersAsCopy}`, (subject, replacement) =>
    subject.kind === "choose"
      ? undefined
      : [{ kind: "replace", event: { kind: "enters", object: asFilter(subject) }, with: replacement }],
  ),
  rule(
    action,
    t`become(s) (a copy|copies) of ${original} ${opt(duration)} ${copyExceptions}`,
    (of, lasts, except) => (subject) => ({
      kind: "becomeCopy",
      objects: subject,
      of,
      except,
      duration: lasts ?? UNSTATED,
    }),
  ),
  rule(modification, t`lose(s) this ability`, () => [{ kind: "loseThisAbility" }]),
  rule(clause, t`the next time one or more ${plural} enter ${duration}, they ${entersAsCopy}`, (object, lasts, copy) =>
    continuous([{ kind: "replace", event: { kind: "enters", object }, with: { ...copy, once: true } }], lasts),
  ),
  rule(staticSentence, t`${objects} is a copy of ${objects}`, (affected, of) =>
    affected.kind === "attached" && factsOf(of).pronoun?.done === "chosen"
      ? modify(affected, { kind: "isCopyOf", of })
      : undefined,
  ),
  rule(
    staticSentence,
    t`as ~ enters, ${sentences}. if you do, it enters as a copy of one of those cards with a number of additional ${counterKind} counters on it equal to the ${measure} of the other card`,
    (first, counter, what) => {
      const both: Selector = recalling("cards to copy");
      const one: Selector = recalling("copied card");
      const amount = measured(what, { kind: "among", of: both, filter: not({ kind: "is", of: one }) });
      const of: Selector = {
        kind: "bind",
        name: "copied card",
        of: chooseOne({ kind: "is", of: both }),
      };
      const parts = [
        {
          change: {
            kind: "first",
            effect: { kind: "remember", name: "cards to copy", effect: first, inFull: "or not at all" },
          },
        },
        {
          condition: { kind: "did", name: "cards to copy" },
          change: { kind: "entersAsCopy", of, except: [], counters: [{ counter, amount }] },
        },
      ] as const;
      return [onEntering({ kind: "inTurn", parts })];
    },
  ),
];
