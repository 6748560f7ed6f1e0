import { type Filter, IS_SELF } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Modification, Replacement } from "../../ir/static.ts";
import {
  action,
  asFilter,
  body,
  type Category,
  condition,
  count,
  counterKind,
  duration,
  flag,
  located,
  modification,
  objects,
  oneOf,
  opt,
  phrase,
  quality,
  rule,
  said,
  separated,
  singular,
  staticSentence,
  type Text,
  t,
  UNSTATED,
  worded,
} from "../../oracle/index.ts";
import { placed } from "../../oracle/said.ts";
import { copyExceptions, EXCEPTION_BREAK, exception, exceptionRules } from "./exceptions.ts";
import type { ExtraCounters } from "./ir.ts";

const original: Category<Selector> = oneOf<Selector>(
  objects,
  located(
    phrase(t`any ${singular}`, (filter): Selector => ({ kind: "choose", filter, min: 1, max: 1 })),
    (one, span) => placed(said(one, { plural: false }), "noun", span),
  ),
);

const extra = phrase(
  t`[it] enters with ${count} additional ${counterKind} counter(s) on it`,
  (amount, counter): ExtraCounters => ({ counter, amount }),
);
const ifItIs = (counters: ExtraCounters, onlyIf: Filter): ExtraCounters => ({ ...counters, onlyIf });

const entering = oneOf<readonly Modification[] | ExtraCounters>(
  exception,
  extra,
  phrase(t`${extra} if it's ${quality}`, ifItIs),
);

const entersAsCopy: Category<Replacement<"entersAsCopy">> = phrase(
  t`enter(s) ${flag("tapped")} as (a copy|copies) of ${original} ${opt(t`[,] except ${separated(entering, EXCEPTION_BREAK)}`)}`,
  (tapped, of, parts): Replacement<"entersAsCopy"> => ({
    kind: "entersAsCopy",
    of,
    except: parts?.flatMap((part) => ("counter" in part ? [] : part)) ?? [],
    counters: parts?.flatMap((part) => ("counter" in part ? [part] : [])) ?? [],
    ...(tapped ? { tapped } : {}),
  }),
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
];
