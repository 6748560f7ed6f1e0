import {
  adjective,
  anObject,
  defineKeyword,
  type EventOf,
  eventKind,
  keywordCost,
  objectVerb,
  opt,
  outcome,
  phrase,
  rule,
  type Text,
  t,
  transitive,
} from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const transform: Text = [
  ["transform", "convert"].map((verb) => [
    transitive(verb, { instruction: (turned) => ({ kind: "transform", objects: turned }) }),
    objectVerb(verb, {
      event: phrase(
        t`${opt(t`into ${anObject}`)}`,
        (into): EventOf =>
          (object) => ({ kind: "transforms", object, ...(into ? { into } : {}) }),
      ),
    }),
  ]),
  outcome("transform", () => ({ done: ["transformed", "converted"] })),
  eventKind(
    "transforms",
    { canBeReplaced: ({ into }) => !into, canBeForbidden: ({ into }) => !into },
    ({ object }) => ({ object }),
  ),
  defineKeyword("disturb", "702.146a", t`disturb ${keywordCost}`, (cost) => [
    wayToCast({ word: "disturb", cost, face: 1 }, "graveyard"),
  ]),
  defineKeyword("more than meets the eye", "702.162a", t`more than meets the eye ${keywordCost}`, (cost) => [
    wayToCast({ word: "more than meets the eye", cost, face: 1 }),
  ]),
  rule(adjective, t`transformed`, () => ({ kind: "transformed" })),
  rule(adjective, t`double-faced`, () => ({ kind: "doubleFaced" })),
];
