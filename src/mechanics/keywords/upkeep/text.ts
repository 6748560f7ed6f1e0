/** The keywords that come due in each upkeep. */
import type { Ability } from "../../../ir/ability.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Cost } from "../../../ir/cost.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import {
  defineKeyword,
  digits,
  event,
  eventKind,
  expansion,
  imperative,
  inZone,
  keywordCost,
  list,
  NOTICE_ONLY,
  oneOf,
  opt,
  payment,
  phrase,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { symbol } from "../../mana/text/adding.ts";
import "./ir.ts";

function inUpkeep(effect: Effect, interveningIf?: Condition): Ability {
  const begins = { kind: "stepBegins", steps: ["upkeep"], player: { kind: "is", of: YOU } } as const;
  return {
    kind: "triggered",
    text: "",
    event: begins,
    ...(interveningIf ? { interveningIf } : {}),
    body: { targets: [], effect },
  };
}

const SACRIFICE: Effect = { kind: "sacrifice", objects: SELF };
const ON_BATTLEFIELD: Condition = { kind: "still", subject: SELF, filter: inZone("battlefield") };
const has = (counter: string): Condition => ({
  kind: "still",
  subject: SELF,
  filter: { kind: "measures", measure: { kind: "counters", counter }, comparison: ">=", amount: 1 },
});
const removeOne = (counter: string): Effect => ({ kind: "removeCounters", from: SELF, counter, amount: 1 });
const entersWith = (amount: number, counter: string): Ability =>
  expansion(`~ enters with ${amount} ${counter} counters on it.`);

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

export const upkeepKeywords: Text = [
  defineKeyword("cumulative upkeep", "702.24a", t`cumulative upkeep ${upkeepCost}`, (cost) => [
    inUpkeep(
      inOrder({ kind: "putCounters", on: SELF, counter: "age", amount: 1 }, { kind: "cumulativeUpkeep", cost }),
      ON_BATTLEFIELD,
    ),
  ]),
  rule(event, t`a player doesn't pay ~'s cumulative upkeep`, () => ({ kind: "upkeepUnpaid" })),
  eventKind("upkeepUnpaid", NOTICE_ONLY, () => ({ player: { kind: "player" } })),
  defineKeyword("echo", "702.30a", t`echo ${keywordCost}`, (cost) => [
    inUpkeep({ kind: "unless", effect: SACRIFICE, payer: YOU, cost }, { kind: "echoIsDue" }),
  ]),
  defineKeyword("fading", "702.32a", t`fading ${digits}`, (amount) => [
    entersWith(amount, "fade"),
    inUpkeep({ kind: "if", condition: has("fade"), ifSo: removeOne("fade"), otherwise: SACRIFICE }),
  ]),
  defineKeyword("vanishing", "702.63a", t`vanishing ${opt(digits)}`, (amount) => [
    ...(amount === null ? [] : [entersWith(amount, "time")]),
    inUpkeep(removeOne("time"), has("time")),
    expansion("When the last time counter is removed from ~, sacrifice ~."),
  ]),
];
