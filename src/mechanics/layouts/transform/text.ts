import {
  adjective,
  anObject,
  asFilter,
  defineKeyword,
  effect,
  eventKind,
  happening,
  keywordCost,
  objects,
  outcome,
  predicate,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const transform: Text = [
  rule(effect, t`transform|transforms|convert|converts ${objects}`, (turned) => ({
    kind: "transform",
    objects: turned,
  })),
  outcome("transform", () => ({ done: ["transformed", "converted"] })),
  rule(happening, t`transform|transforms|convert|converts`, () => (object) => ({ kind: "transforms", object })),
  // "Into ~" is on the face that it names, whose abilities are there only after a transformation into it.
  rule(happening, t`transform|transforms|convert|converts into ${anObject}`, (into) => (object) => ({
    kind: "transforms",
    object,
    into,
  })),
  eventKind("transforms", { canBeReplaced: ({ into }) => !into, canBeForbidden: true }, ({ object }) => ({ object })),
  rule(predicate, t`can't transform`, () => (subject) => [
    { kind: "cant", event: { kind: "transforms", object: asFilter(subject) } },
  ]),
  defineKeyword("disturb", "702.146a", t`disturb ${keywordCost}`, (cost) => [
    wayToCast({ word: "disturb", cost, face: 1 }, "graveyard"),
  ]),
  defineKeyword("more than meets the eye", "702.162a", t`more than meets the eye ${keywordCost}`, (cost) => [
    wayToCast({ word: "more than meets the eye", cost, face: 1 }),
  ]),
  rule(adjective, t`transformed`, () => ({ kind: "transformed" })),
  rule(adjective, t`double-faced`, () => ({ kind: "doubleFaced" })),
];
