import type { Condition } from "../../../ir/condition.ts";
import type { Cost } from "../../../ir/cost.ts";
import { inOrder } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  defineKeyword,
  event,
  eventKind,
  imperative,
  inZone,
  keywordCost,
  list,
  NOTICE_ONLY,
  oneOf,
  payment,
  phrase,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { symbol } from "../../mana/text/adding.ts";
import { inUpkeep } from "../shared/upkeep-text.ts";
import "./ir.ts";

const ON_BATTLEFIELD: Condition = { kind: "still", subject: SELF, filter: inZone("battlefield") };
const ALWAYS_POSSIBLE: readonly string[] = ["addMana", "flipCoins"];

const upkeepCost = oneOf<Cost>(
  keywordCost,
  phrase(t`— pay ${list(payment, "and", 2)}`, (parts) => parts.flat()),
  phrase(t`${symbol} or ${symbol}`, (first, second) => [
    { kind: "mana", mana: [{ symbol: "typed", types: [first, second] }] },
  ]),
  phrase(t`— ${imperative}`, (effect) =>
    ALWAYS_POSSIBLE.includes(effect.kind) ? [{ kind: "action", effect }] : undefined,
  ),
);

export const cumulativeUpkeep: Text = [
  defineKeyword("cumulative upkeep", "702.24a", t`cumulative upkeep ${upkeepCost}`, (cost) => [
    inUpkeep(
      inOrder({ kind: "putCounters", on: SELF, counter: "age", amount: 1 }, { kind: "cumulativeUpkeep", cost }),
      ON_BATTLEFIELD,
    ),
  ]),
  rule(event, t`a player doesn't pay ~'s cumulative upkeep`, () => ({ kind: "upkeepUnpaid" })),
  eventKind("upkeepUnpaid", NOTICE_ONLY, () => ({ player: { kind: "player" } })),
];
