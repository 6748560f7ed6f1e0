import type { Ability, StaticAbility } from "../../../ir/ability.ts";
import { asCost, gain, IS_YOU, modify, paying, surplus, when, withEffects } from "../../../ir/build.ts";
import type { CostChange } from "../../../ir/casting.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Cost } from "../../../ir/cost.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  amount,
  count,
  counterKind,
  digits,
  each,
  factsOf,
  imperative,
  instructions,
  isKind,
  joins,
  keyword,
  line,
  list,
  manaCost,
  number,
  oneOf,
  phrase,
  plural,
  rewrite,
  rule,
  sentence,
  singular,
  staticSentence,
  type Text,
  t,
  worded,
  X,
} from "../../../oracle/index.ts";
import type { Pronoun } from "../../../oracle/said.ts";
import { hasKind, hasTarget } from "../../../oracle/tree.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { plain } from "../../flow/text/sentences.ts";
import { substituted, whereXIs } from "../../flow/text/variables.ts";
import { toCast } from "../cost-changes/text.ts";
import { ANNOUNCED, generic, mayPayMore, own, payingLife } from "../costs/ir.ts";
import { ADDITIONAL, costActions } from "../costs/text.ts";
import { wasPaid } from "../spells/ir.ts";
import { isSpells } from "../spells/text/nouns.ts";
import "../../../ir/casting.ts";

/** A cost in which something is chosen, with that choice made as the cost is announced. */
function announcing(cost: Cost): { announces: Selector<"choose">; cost: Cost } | undefined {
  const found: Selector<"choose">[] = [];
  const rest = rewrite(cost, (node) =>
    isKind<Selector<"choose">>(node, "choose") && found.push(node) ? ANNOUNCED : undefined,
  );
  const [only, another] = found;
  return only && !another && !only.atRandom ? { announces: only, cost: rest } : undefined;
}

/** "Sacrificed this way", and what "each other" sets aside. */
const speaksOfTheCost = (wanted: Pronoun | undefined): boolean =>
  wanted !== undefined && (wanted.done !== undefined || "otherThan" in wanted);

const thisWay = <T>(change: T): T =>
  rewrite(change, (node) => (node.kind === "recall" && speaksOfTheCost(factsOf(node).pronoun) ? ANNOUNCED : undefined));

const ownChange = (change: CostChange, condition?: Condition): Ability =>
  own({ kind: "ownCostChange", affected: SELF, change }, condition);

const definedChange = oneOf<CostChange>(
  t`${toCast} this way`,
  phrase(t`${toCast} this way, where x is ${amount}`, (change, x) => substituted(whereXIs(change, x))),
);

/** Gives such spells that you cast an additional cost. */
function withOwnCost(spells: Filter, cost: Ability): StaticAbility | undefined {
  const affected = each(allOf(spells, { kind: "wasCast", by: IS_YOU }));
  const effects: Static[] = modify(affected, gain([cost]));
  return isSpells(spells) ? withEffects(effects) : undefined;
}

/** Costs that a second sentence builds on. */
export const linkedCosts: Text = [
  rule(
    line,
    t`as a additional cost to cast ~, you may ${costActions}. ~ costs ${list(toCast, "and")}`,
    (whole, changes) => {
      const parts = announcing(whole);
      return (
        parts && [
          mayPayMore(ADDITIONAL, parts.cost, { announces: parts.announces }),
          ...changes.map((change) => ownChange(thisWay(change))),
        ]
      );
    },
  ),
  // 601.2b: the number is announced before the total cost is worked out, as an X is. To remove none is not to pay.
  rule(
    line,
    t`as a additional cost to cast ~, you may ${worded(costActions)}. ~ costs ${manaCost} less to cast for each counter removed this way`,
    ({ text, value: [part, another] }, mana) => {
      const removal = part?.kind === "action" && !another ? part.effect : undefined;
      if (removal?.kind !== "removeCounters" || removal.amount !== "all" || removal.least !== 0) return undefined;
      const { least: _least, ...exactly } = removal;
      const cost: Static = {
        kind: "ownAdditionalCost",
        word: ADDITIONAL,
        options: [{ text, cost: asCost({ ...exactly, amount: X }) }],
      };
      const discount: Static = { kind: "ownCostChange", affected: SELF, change: { change: "less", mana, times: X } };
      return [{ ...own(cost), effects: [cost, discount] }];
    },
  ),
  rule(line, t`${keyword}. ~ costs ${definedChange}`, (found, change) => [
    found,
    ownChange(change, wasPaid(found.keyword)),
  ]),
  rule(line, t`${keyword}. x can't be 0`, (found) =>
    found.keyword === "kicker" ? [found, own({ kind: "ownLeastX", least: 1 })] : undefined,
  ),
  rule(
    staticAbility,
    t`as a additional cost to cast ${plural}, you may pay ${digits} life. those spells cost ${toCast} if you paid life this way`,
    (spells, life, change) => {
      const word = `payment of ${life} life`;
      return withOwnCost(spells, mayPayMore(word, payingLife(life), { discount: change }));
    },
  ),
  rule(
    line,
    t`as a additional cost to cast ~, you may ${costActions}. when you do, ${instructions}`,
    (whole, { effect: then }) => {
      const parts = announcing(whole);
      const hasTargets = hasTarget(then);
      if (!parts || hasTargets) return undefined;
      return [mayPayMore(ADDITIONAL, parts.cost, { announces: parts.announces, whenCast: thisWay(then) })];
    },
  ),
  rule(
    staticAbility,
    t`as a additional cost to cast ${plural}, you may pay any amount of mana. if you do, that creature enters with that many additional ${counterKind} counters on it`,
    (spells, counter) => {
      const asCast: Effect = {
        kind: "willEnter",
        spell: SELF,
        change: { kind: "entersWithCounters", counter, amount: { kind: "recalled", name: "amount" } },
      };
      return withOwnCost(
        spells,
        mayPayMore(`${counter} counter`, paying(generic(1)), { optional: "any amount", asCast }),
      );
    },
  ),
  rule(line, t`${keyword}. if you cast ~ this way, x can't be 0`, (found) =>
    hasKind(found, "ownWay") ? [found, own({ kind: "ownLeastX", least: 1 }, wasPaid(found.keyword))] : undefined,
  ),
  joins((next, above) => /\. If the \w+ \w+ was sacrificed,/.test(next) && /^As an additional cost/.test(above)),
  // "The modified creature" names one of the cost's options, which is remembered by those words.
  rule(
    line,
    t`${staticSentence} ¶ ${worded(sentence)}. if the ${worded(singular)} was sacrificed, ${worded(plain)}`,
    ([cost], first, noun, more) => {
      if (cost?.kind !== "ownAdditionalCost") return undefined;
      const word = `sacrifice a ${noun.text}`;
      const options = cost.options.map((option) => (option.text === word ? { ...option, word } : option));
      const effect = inOrder(first.value, when(wasPaid(word), more.value));
      const text = `${first.text}. If the ${noun.text} was sacrificed, ${more.text}.`;
      return options.some((option) => option.word === word)
        ? [
            {
              ...own({ ...cost, options }),
              text: `As an additional cost to cast this spell, ${options.map((option) => option.text).join(" or ")}.`,
            },
            { kind: "spell", text, body: { targets: [], effect } },
          ]
        : undefined;
    },
  ),
  rule(staticSentence, t`as a additional cost to cast ~, ${worded(imperative)}`, ({ text, value }) =>
    value.kind === "chooseNumber"
      ? [{ kind: "ownAdditionalCost", word: ADDITIONAL, options: [{ text, cost: asCost(value) }] }]
      : undefined,
  ),
  rule(count, t`${number} minus x`, (whole) => surplus(whole, X)),
];
