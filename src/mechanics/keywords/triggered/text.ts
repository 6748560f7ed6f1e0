/** Keywords that stand for one ability which other mechanics can spell out. */
import type { Ability } from "../../../ir/ability.ts";
import type { Condition } from "../../../ir/condition.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import { defineKeyword, digits, simpleKeyword, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

const returning = (counter: string): string =>
  `When ~ dies, if it had no ${counter} counters on it, return it to the battlefield under its owner's control with a ${counter} counter on it.`;

const spentMoreThan = (kind: "power" | "toughness"): Condition => ({
  kind: "compare",
  left: { kind: "manaSpent", on: { kind: "recall", name: "object" }, take: "mana" },
  comparison: ">",
  right: { kind: "measured", measure: { kind }, of: SELF, take: "total" },
});

const INCREMENT: Ability = {
  kind: "triggered",
  text: "",
  event: { kind: "casts", player: { kind: "is", of: YOU }, spell: { kind: "spell" } },
  interveningIf: {
    kind: "and",
    of: [
      { kind: "fits", subject: SELF, filter: { kind: "type", type: "Creature" } },
      { kind: "or", of: [spentMoreThan("power"), spentMoreThan("toughness")] },
    ],
  },
  body: { targets: [], effect: { kind: "putCounters", on: SELF, counter: "+1/+1", amount: 1 } },
};

export const triggeredKeywords: Text = [
  simpleKeyword("prowess", "702.108a", "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn."),
  simpleKeyword(
    "extort",
    "702.101a",
    "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain that much life.",
  ),
  simpleKeyword("persist", "702.79a", returning("-1/-1")),
  simpleKeyword("undying", "702.93a", returning("+1/+1")),
  simpleKeyword(
    "ingest",
    "702.115a",
    "Whenever ~ deals combat damage to a player, that player exiles the top card of their library.",
  ),
  simpleKeyword("increment", "702.191a", [INCREMENT]),
  defineKeyword(
    "afterlife",
    "702.135a",
    t`afterlife ${digits}`,
    (n) =>
      `When ~ dies, create ${n === 1 ? "a" : n} 1/1 white and black Spirit creature token${n === 1 ? "" : "s"} with flying.`,
  ),
  defineKeyword(
    "soulshift",
    "702.46a",
    t`soulshift ${digits}`,
    (n) =>
      `When ~ dies, you may return target Spirit card with mana value ${n} or less from your graveyard to your hand.`,
  ),
  defineKeyword(
    "poisonous",
    "702.70a",
    t`poisonous ${digits}`,
    (n) => `Whenever ~ deals combat damage to a player, that player gets ${n} poison counters.`,
  ),
  defineKeyword(
    "absorb",
    "702.64a",
    t`absorb ${digits}`,
    (n) => `If a source would deal damage to ~, prevent ${n} of that damage.`,
  ),
];
