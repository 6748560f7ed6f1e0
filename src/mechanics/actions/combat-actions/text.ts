/** Goad, detain, exert and suspect, and being renowned. */

import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  action,
  adjective,
  body,
  condition,
  continuous,
  effect,
  eventKind,
  FORBIDDEN_ONLY,
  narrowed,
  objects,
  objectVerb,
  oneOf,
  payable,
  phrase,
  predicate,
  rule,
  said,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { actionOn } from "../keyword-action/text.ts";
import type { Reputation } from "./ir.ts";

const reputation = words<Reputation>({ suspected: "suspected", renowned: "renowned" });

/** 701.43d */
const exerting = (affected: Selector, ...more: readonly Effect[]): Static[] => [
  { kind: "asItAttacks", affected, effect: inOrder({ kind: "exert", of: { kind: "candidate" } }, ...more) },
];
const exertion = oneOf(
  phrase(t`you may exert ${objects} as it|he|she attacks`, (affected) => exerting(affected)),
  phrase(t`you may exert ${objects} as it|he|she attacks. when you do, ${worded(body)}`, (affected, { value, text }) =>
    exerting(affected, { kind: "reflexive", body: value, text }),
  ),
);

export const combatActionText: Text = [
  actionOn("goad", (of) => ({ kind: "goad", of })),
  rule(adjective, t`goaded`, () => ({ kind: "goaded" })),
  rule(predicate, t`is|are|'s goaded`, () => (affected) => [{ kind: "goaded", affected }]),
  rule(
    action,
    t`is|are|'s goaded for the rest of the game`,
    () => (affected) =>
      affected.kind === "each" ? undefined : continuous([{ kind: "goaded", affected }], { ...INDEFINITELY }),
  ),

  actionOn("detain", (of) => ({ kind: "detain", of }), true),

  actionOn("exert", (of) => ({ kind: "exert", of: narrowed(of, { kind: "controlledBy", player: ACTOR }) }), true),
  payable("exert"),
  rule(staticAbility, t`${exertion}`, (effects) => ({ kind: "static", text: "", effects })),
  rule(staticAbility, t`if ${condition}, ${exertion}`, (test, effects) => ({
    kind: "static",
    text: "",
    effects,
    condition: test,
  })),

  actionOn("suspect", (of) => ({ kind: "gainReputation", of, reputation: "suspected" })),
  rule(adjective, t`${reputation}`, (which) => ({ kind: "reputed", reputation: which })),
  rule(action, t`(is|are|'s|'re|become|becomes) no longer suspected`, () => (of) => ({
    kind: "loseReputation",
    of,
    reputation: "suspected",
  })),
  objectVerb("become suspected", { event: (object) => ({ kind: "gainsReputation", object, reputation: "suspected" }) }),
  objectVerb("become renowned", {
    instruction: (of) => ({ kind: "gainReputation", of, reputation: "renowned" }),
    event: (object) => ({ kind: "gainsReputation", object, reputation: "renowned" }),
  }),
  eventKind("gainsReputation", FORBIDDEN_ONLY, ({ object }) => ({ object })),
  rule(effect, t`${words({ tap: "tap", untap: "untap" })} and goad ${objects}`, (kind, what) =>
    inOrder(
      kind === "tap" ? { kind, what } : { kind, what },
      said<Effect>({ kind: "goad", of: what }, { done: "goaded" }),
    ),
  ),
];
