import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  amend,
  anyOf,
  type Category,
  contains,
  effect,
  factsOf,
  filterOf,
  functionsIn,
  happening,
  objects,
  outcome,
  phrase,
  rider,
  rule,
  said,
  type Text,
  t,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { forbidden } from "../../replacement/text.ts";
import { isSpells } from "../spells/text/nouns.ts";
import "./ir.ts";

const instead = words<NonNullable<Effect<"counter">["to"]>>({
  "exile it": "exile",
  "put it into its owner's hand": "hand",
  "put it on top of its owner's library": "top",
  "put it on the bottom of its owner's library": "bottom",
  "put (it|that card) on your choice of the top or bottom of its owner's library": "top or bottom",
});

const ON_STACK: Filter = anyOf(
  { kind: "spell" },
  { kind: "ability", sort: "activated" },
  { kind: "ability", sort: "triggered" },
);

/** Something that is countered or retargeted is on the stack, which tells what "it" can be. */
export const stackObjects: Category<Selector> = phrase(t`${objects}`, (some) => {
  const wanted = factsOf(some).pronoun;
  if (wanted?.wants === "object") return said(some, { pronoun: { ...wanted, expects: ON_STACK } });
  const filter = filterOf(some);
  return filter && some.kind !== "among" && zonesOf(filter).join() !== "stack" ? undefined : some;
});

const countered = (object: Filter): Pattern => ({ kind: "moves", object, verb: "counter" });
const isOwn = (node: Static): boolean =>
  node.kind === "cant" &&
  node.event.kind === "moves" &&
  node.event.verb === "counter" &&
  node.event.object.kind === "is" &&
  node.event.object.of.kind === "self";

export const counter: Text = [
  rule(effect, t`counter(s) ${stackObjects}`, (object) => ({ kind: "counter", object })),
  outcome("counter", () => ({ done: "countered", amount: "spells" })),
  rule(
    rider,
    t`if that spell is countered this way, ${instead} instead of [putting it] into (its owner's|that player's) graveyard`,
    (to) => (before) => amend(before, "counter", (found) => ({ ...found, to })),
  ),
  rule(
    forbidden,
    t`be countered`,
    () => (subject) => (contains(subject, ({ kind }) => kind === "ability") ? undefined : countered(subject)),
  ),
  rule(happening, t`is countered`, () => (subject) => (isSpells(subject) ? countered(subject) : undefined)),
  // 113.6g
  functionsIn((ability) => (ability.kind === "static" && ability.effects.some(isOwn) ? ["stack"] : undefined)),
];
