/** Goad, detain, exert and suspect, and being renowned. */

import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  action,
  adjective,
  anObject,
  body,
  condition,
  continuous,
  effect,
  eventKind,
  FORBIDDEN_ONLY,
  happening,
  history,
  NOTICE_ONLY,
  narrowed,
  not,
  objects,
  oneOf,
  outcome,
  participle,
  payable,
  phrase,
  playerHappening,
  predicate,
  rule,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { forbidden } from "../../replacement/text.ts";
import { happened, suchThat, THIS_ONE } from "../../triggers/looking-back.ts";
import type { Reputation } from "./ir.ts";

const reputation = words<Reputation>({ suspected: "suspected", renowned: "renowned" });
const EXERTED = suchThat(happened({ kind: "exerts", player: { kind: "player" }, object: THIS_ONE }, "this turn"));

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
  rule(effect, t`goad(s) ${objects}`, (of) => ({ kind: "goad", of })),
  outcome("goad", () => ({ done: "goaded" })),
  rule(adjective, t`goaded`, () => ({ kind: "goaded" })),
  rule(predicate, t`is|are|'s goaded`, () => (affected) => [{ kind: "goaded", affected }]),
  rule(
    action,
    t`is|are|'s goaded for the rest of the game`,
    () => (affected) =>
      affected.kind === "each" ? undefined : continuous([{ kind: "goaded", affected }], { ...INDEFINITELY }),
  ),

  rule(effect, t`detain(s) ${objects}`, (of) => ({ kind: "detain", of })),

  rule(effect, t`exert(s) ${objects}`, (of) => ({
    kind: "exert",
    of: narrowed(of, { kind: "controlledBy", player: { kind: "actor" } }),
  })),
  payable("exert"),
  rule(staticAbility, t`${exertion}`, (effects) => ({ kind: "static", text: "", effects })),
  rule(staticAbility, t`if ${condition}, ${exertion}`, (test, effects) => ({
    kind: "static",
    text: "",
    effects,
    condition: test,
  })),
  rule(playerHappening, t`exert(s) ${anObject}`, (object) => (player) => ({ kind: "exerts", player, object })),
  eventKind("exerts", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
  rule(history, t`hasn't been exerted this turn`, () => not(EXERTED)),

  rule(effect, t`suspect(s) ${objects}`, (of) => ({ kind: "gainReputation", of, reputation: "suspected" })),
  rule(adjective, t`${reputation}`, (which) => ({ kind: "reputed", reputation: which })),
  rule(action, t`become(s) renowned`, () => (of) => ({ kind: "gainReputation", of, reputation: "renowned" })),
  rule(action, t`(is|are|'s|'re|become|becomes) no longer suspected`, () => (of) => ({
    kind: "loseReputation",
    of,
    reputation: "suspected",
  })),
  rule(happening, t`become(s) ${reputation}`, (which) => (object) => ({
    kind: "gainsReputation",
    object,
    reputation: which,
  })),
  rule(forbidden, t`become ${reputation}`, (which) => (object) => ({
    kind: "gainsReputation",
    object,
    reputation: which,
  })),
  eventKind("gainsReputation", FORBIDDEN_ONLY, ({ object }) => ({ object })),
  rule(effect, t`${words({ tap: "tap", untap: "untap" })} and goad ${objects}`, (kind, what) =>
    inOrder(kind === "tap" ? { kind, what } : { kind, what }, { kind: "goad", of: what }),
  ),
  rule(participle, t`goaded`, () => "goaded"),
];
