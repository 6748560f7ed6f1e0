import { asCost, chooseOne, doneBy, modify, paying, recalling } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Cost } from "../../../ir/cost.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import {
  continuous,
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
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { symbol } from "../../mana/text/adding.ts";
import { whenPaid } from "../shared/upkeep-paid-text.ts";
import { inUpkeep } from "../shared/upkeep-text.ts";
import "./ir.ts";

const ON_BATTLEFIELD: Condition = { kind: "still", subject: SELF, filter: inZone("battlefield") };
const ALWAYS_POSSIBLE: readonly string[] = ["addMana", "flipCoins"];

const upkeepCost = oneOf<Cost>(
  keywordCost,
  phrase(t`— pay ${list(payment, "and", 2)}`, (parts) => parts.flat()),
  phrase(t`${symbol} or ${symbol}`, (first, second) => paying([{ symbol: "typed", types: [first, second] }])),
  phrase(t`— have a ${playerNoun} ${imperative}`, (filter, effect) =>
    effect.kind === "create" ? asCost(doneBy(chooseOne(filter), effect)) : undefined,
  ),
  phrase(t`— gain control of a ${singular}`, (filter) => {
    const of: Selector = { kind: "bind", name: "taken", of: chooseOne(filter) };
    const taking = continuous(modify(recalling("taken"), { kind: "control", player: YOU }));
    return asCost(inOrder({ kind: "select", of }, taking));
  }),
  phrase(t`— ${imperative}`, (effect) => (ALWAYS_POSSIBLE.includes(effect.kind) ? asCost(effect) : undefined)),
);

export const cumulativeUpkeep: Text = [
  defineKeyword(
    "cumulative upkeep",
    { rules: ["702.24a"], asksForPayment: true },
    t`cumulative upkeep ${upkeepCost}`,
    (cost) => [
      inUpkeep(
        inOrder({ kind: "putCounters", on: SELF, counter: "age", amount: 1 }, { kind: "cumulativeUpkeep", cost }),
        ON_BATTLEFIELD,
      ),
    ],
  ),
  rule(event, t`a player doesn't pay ~'s cumulative upkeep`, () => ({ kind: "upkeepUnpaid" })),
  eventKind("upkeepUnpaid", NOTICE_ONLY, () => ({ player: { kind: "player" } })),
  whenPaid("cumulative upkeep", "cumulative upkeep"),
  eventKind("upkeepPaid", NOTICE_ONLY),
];
