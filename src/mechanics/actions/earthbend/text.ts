import { allOf } from "../../../ir/filter.ts";
import { YOU } from "../../../ir/selector.ts";
import {
  effect,
  eventKind,
  inZone,
  NOTICE_ONLY,
  numeral,
  outcome,
  playerHappening,
  rule,
  type Text,
  t,
  target,
} from "../../../oracle/index.ts";

const YOUR_LAND = allOf(inZone("battlefield"), { kind: "type", type: "Land" }, { kind: "controlledBy", player: YOU });

export const earthbend: Text = [
  rule(effect, t`earthbend ${numeral}`, (counters) => ({
    kind: "earthbend",
    land: target({ filter: YOUR_LAND, min: 1, max: 1 }),
    counters,
  })),
  outcome("earthbend", () => ({ introduces: { filter: YOUR_LAND, plural: false } })),
  rule(playerHappening, t`earthbend(s)`, () => (player) => ({ kind: "earthbends", player })),
  eventKind("earthbends", NOTICE_ONLY, ({ player }) => ({ player })),
];
