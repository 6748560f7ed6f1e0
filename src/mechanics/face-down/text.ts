import type { Ability } from "../../ir/ability.ts";
import { happenedThisTurn, inZone, ofType, onEntering, paying, withEffects, YOU_CONTROL } from "../../ir/build.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import { SELF, type Selector } from "../../ir/selector.ts";
import type { Static } from "../../ir/static.ts";
import {
  adjective,
  amend,
  condition,
  contains,
  effect,
  eventKind,
  expansion,
  FORBIDDEN_ONLY,
  factsOf,
  flag,
  NOTICE_ONLY,
  not,
  objects,
  objectVerb,
  outcome,
  phrase,
  quality,
  rewrite,
  rider,
  rule,
  sentences,
  singular,
  staticSentence,
  type Text,
  t,
  transitive,
  words,
  zonesOf,
} from "../../oracle/index.ts";
import { hasPronoun, hasTarget, isAbility, isBranch } from "../../oracle/tree.ts";
import { actionOn, playerAction } from "../actions/keyword-action/text.ts";
import { withDefinitions } from "../flow/text/variables.ts";
import { beforeEntering } from "../replacement/text.ts";
import { FACE_DOWN, type MorphWord } from "./ir.ts";

/** 702.168a, 701.58a */
export const WARDED: Characteristics = { ...FACE_DOWN, abilities: [expansion("Ward {2}")] };

const THREE: Cost = paying([{ symbol: "generic", amount: 3 }]);
const IS_FACE_DOWN: Filter = { kind: "faceDown" };
const PERMANENT: Filter = inZone("battlefield");

export const morphing =
  (word: MorphWord, faceDown: Characteristics, variantOf?: MorphWord) =>
  (cost: Cost): Ability[] => [
    withEffects([{ kind: "ownWay", manner: { word, variantOf, cost: THREE, faceDown } }], { zones: [] }),
    withEffects([{ kind: "ownTurnUp", word, cost }], { zones: [] }),
  ];

/** Cards in other zones are turned over too, but that only shows them. */
const permanents = phrase(t`${objects}`, (some): Selector | undefined => {
  const wanted = factsOf(some).pronoun;
  const noun = wanted?.wants === "object" ? wanted.noun : undefined;
  return noun && !zonesOf(noun).includes("battlefield") ? undefined : some;
});

const underOwner = words({ "[under your control]": false, "under (its owner's|their owners') control": true });

function asTurned(alsoEnters: boolean, said: Effect): Static[] | undefined {
  if (hasTarget(said)) return undefined;
  // Where nothing else is named, "it" is what is being turned face up.
  const namesOther = contains(
    said,
    (node) => factsOf(node).as === "noun" && !factsOf(node).pronoun && node.kind !== "self" && node.kind !== "you",
  );
  const isIt = (node: object): boolean => {
    const wanted = factsOf(node).pronoun;
    return wanted?.wants === "object" && wanted.plural === false && !wanted.noun && !wanted.done;
  };
  const does = withDefinitions(
    namesOther
      ? rewrite(said, (node) =>
          (node.kind === "becomeCopy" || node.kind === "attach") && isBranch(node.objects) && isIt(node.objects)
            ? { ...node, objects: SELF }
            : undefined,
        )
      : rewrite(said, (node) => (isAbility(node) ? node : isIt(node) ? SELF : undefined)),
  );
  const turning: Static = { kind: "asTurnedFaceUp", effect: does };
  if (!alsoEnters) return [turning];
  const change = beforeEntering(does);
  // An instruction with pronouns of its own can be bound only once, so one node serves for both.
  if (change?.kind === "first" && namesOther && hasPronoun(does))
    return [onEntering({ ...change, orTurnedFaceUp: true })];
  return change && [onEntering(change), turning];
}

export const faceDown: Text = [
  actionOn("manifest", (cards) => ({ kind: "manifest", cards, as: FACE_DOWN })),
  actionOn("cloak", (cards) => ({ kind: "manifest", cards, as: WARDED })),
  rule(
    effect,
    t`(put|puts|return|returns) ${objects} onto|to the battlefield face down ${flag("[and] tapped")} ${underOwner}`,
    (cards, tapped, owner) => ({
      kind: "putFaceDown",
      cards,
      ...(tapped ? { tapped } : {}),
      ...(owner ? { underOwner: owner } : {}),
    }),
  ),
  playerAction("manifest dread", { kind: "manifestDread" }),
  (["manifest", "manifestDread"] as const).map((kind) =>
    outcome(kind, () => ({
      done: ["manifested", "cloaked"],
      introduces: { filter: { kind: "and", of: [PERMANENT, ofType("Creature")] } },
    })),
  ),
  transitive("turn", {
    after: "face up",
    instruction: phrase(t`${permanents} face up`, (some): Effect => ({ kind: "turnFaceUp", objects: some })),
    // It is tested once it is face up.
    event: (player, object) => ({
      kind: "turnedFaceUp",
      object: rewrite(object, (node) => (node.kind === "faceDown" ? allOf() : undefined)),
      player,
    }),
    hasPassive: true,
  }),
  rule(effect, t`turn(s) ${permanents} face down`, (some) => ({ kind: "turnFaceDown", objects: some })),
  rule(staticSentence, t`as ~ ${flag("enters or")} is turned face up, ${sentences}`, asTurned),
  rule(adjective, t`face-down`, () => IS_FACE_DOWN),
  rule(effect, t`(put|puts|return|returns) ${objects} onto|to the battlefield face up or face down`, (cards) =>
    factsOf(cards).plural || cards.kind === "choose"
      ? undefined
      : {
          kind: "either",
          options: [
            { text: "face up", effect: { kind: "move", objects: cards, to: "battlefield" } },
            { text: "face down", effect: { kind: "putFaceDown", cards } },
          ],
        },
  ),
  rule(
    effect,
    t`(put|puts|return|returns) ${objects} onto|to the battlefield under your control face down and tapped`,
    (cards) => ({ kind: "putFaceDown", cards, tapped: true }),
  ),
  rule(condition, t`a ${singular} entered face down under your control this turn`, (filter) =>
    happenedThisTurn({ kind: "enters", object: allOf(filter, IS_FACE_DOWN, YOU_CONTROL) }),
  ),
  objectVerb("be turned face down", { event: (object) => ({ kind: "turnedFaceDown", object }) }),
  eventKind("turnedFaceDown", NOTICE_ONLY, ({ object }) => ({ object })),
  rule(adjective, t`face-up`, () => not(IS_FACE_DOWN)),
  rule(quality, t`face down`, () => IS_FACE_DOWN),
  eventKind("turnedFaceUp", FORBIDDEN_ONLY, ({ object, player }) => ({ object, player })),
  rule(
    rider,
    t`(it enters|they enter) tapped`,
    () => (before) => amend(before, "manifest", (found) => ({ ...found, tapped: true })),
  ),
];
