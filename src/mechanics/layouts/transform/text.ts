import {
  adjective,
  anObject,
  condition,
  didSo,
  type EventOf,
  eventKind,
  objectVerb,
  opt,
  outcome,
  phrase,
  rule,
  type Text,
  t,
  transitive,
} from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { enteringAs } from "../../actions/zone-changes/events.ts";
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
  rule(adjective, t`transformed`, () => ({ kind: "transformed" })),
  rule(condition, t`~ didn't transform this way`, () => negated(didSo("transformed"))),
  rule(adjective, t`double-faced`, () => ({ kind: "doubleFaced" })),
  enteringAs("transformed", { kind: "transformed" }),
];
