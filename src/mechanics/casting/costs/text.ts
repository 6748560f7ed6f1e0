import type { StaticAbility } from "../../../ir/ability.ts";
import { asCost, CANDIDATE, paying, when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Cost, CostPart } from "../../../ir/cost.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { manaValueOfCost } from "../../../ir/mana-cost.ts";
import { YOU } from "../../../ir/selector.ts";
import {
  abilityRider,
  amount,
  body,
  type Category,
  condition,
  contains,
  costPart,
  costPhrase,
  effect,
  factsOf,
  flag,
  its,
  keywordCost,
  keywordName,
  line,
  list,
  manaCost,
  number,
  objects,
  oneOf,
  opt,
  partOfSpell,
  payment,
  phrase,
  playerVerb,
  plural,
  pronoun,
  rewrite,
  rider,
  rule,
  singular,
  specific,
  staticSentence,
  type Text,
  t,
  worded,
  words,
  X,
} from "../../../oracle/index.ts";
import { difference } from "../../../oracle/nouns/amounts.ts";
import type { Facts } from "../../../oracle/said.ts";
import type { Branch } from "../../../oracle/tree.ts";
import { hasKind, isBranch, withPronounAs } from "../../../oracle/tree.ts";
import { takes } from "../../actions/keyword-action/text.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { passage, plain } from "../../flow/text/sentences.ts";
import { substituted, whereXIs } from "../../flow/text/variables.ts";
import { symbol } from "../../mana/text/adding.ts";
import { onActivated } from "../cost-changes/text.ts";
import { wasPaid } from "../spells/ir.ts";
import { spellNoun } from "../spells/text/nouns.ts";
import { ITS_MANA_COST, own } from "./ir.ts";
import "../../../ir/casting.ts";

/** "Pay 1 life and exile a blue card from your hand". */
export const costActions: Category<Cost> = phrase(t`${list(costPhrase, "and")}`, (parts): Cost => {
  const cost = parts.flat();
  const actions = cost.flatMap((part) => (part.kind === "action" ? [part.effect] : []));
  // In "behold an Elf and exile it" the second action can't be judged before the first is taken.
  const isIt = (node: Branch): boolean =>
    node.kind === "move" && isBranch(node.objects) && node.objects.kind === "recall";
  return actions.length === cost.length && contains(actions.slice(1), isIt) ? asCost(inOrder(...actions)) : cost;
});

const isEither = (cost: Cost): boolean => cost.some((part) => part.kind === "action" && part.effect.kind === "either");

const choosing = phrase(t`choose ${objects}`, (of) =>
  of.kind === "choose" ? asCost({ kind: "select", of }) : undefined,
);

const options = phrase(t`${list(worded(oneOf(costActions, choosing)), "or")}`, (all) =>
  all.some(({ value }) => isEither(value)) ? undefined : all.map(({ text, value }) => ({ text, cost: value })),
);

const either = phrase(t`${list(worded(costPhrase), "or", 2)}`, (all): Cost | undefined => {
  if (all.some(({ value }) => isEither(value))) return undefined;
  const choices = all.map(({ text, value }) => ({ text, effect: { kind: "pay", cost: value } as const }));
  return asCost({ kind: "either", options: choices });
});

export const ADDITIONAL = "additional cost";

/** What is paid in place of the card's own mana cost. */
const alternative = oneOf<Cost>(
  t`you may ${costActions} rather than pay ~'s mana cost`,
  words<Cost>({ "you may cast ~ without paying its mana cost": [] }),
);

const ownWay = (cost: Cost, condition?: Condition): StaticAbility => ({
  kind: "static",
  text: "",
  effects: [{ kind: "ownWay", manner: { cost } }],
  ...(condition ? { condition } : {}),
});

/** 701.67a */
const waterbending = phrase(t`${manaCost}`, ([only, more]): Cost | undefined =>
  more || (only?.symbol !== "generic" && only?.symbol !== "x")
    ? undefined
    : [...paying([only]), { kind: "waterbend", generic: only.symbol === "x" ? X : only.amount }],
);

const manaCostOf = phrase(
  t`${its} mana cost ${opt(t`reduced by ${manaCost}`)}`,
  (object, less): CostPart<"manaCostOf"> | undefined =>
    factsOf(object).plural || less?.some(({ symbol }) => symbol !== "generic")
      ? undefined
      : { kind: "manaCostOf", object, ...(less ? { less: manaValueOfCost(less) } : {}) },
);

/** "{1} or 1 life". */
const eitherPayment = phrase(
  t`${list(worded(payment), "or", 2)}`,
  (all): Effect => ({
    kind: "either",
    options: all.map(({ text, value }) => ({ text: `pay ${text}`, effect: { kind: "pay", cost: value } })),
  }),
);

export const castingCosts: Text = [
  rule(costPhrase, t`${either}`, (cost) => cost),
  // The offer and both of its results belong to the other side of the comparison just made.
  specific(
    rule(
      passage,
      t`${passage}. if it's greater, ${plain}. if you do, ${plain}. if you don't, ${plain}`,
      (before, offer, ifSo, otherwise) => {
        const last = before.at(-1);
        if (
          last?.kind !== "if" ||
          last.otherwise ||
          last.condition.kind !== "compare" ||
          last.condition.comparison !== "<="
        )
          return undefined;
        // Each "it" is what is being compared.
        const compared =
          typeof last.condition.left === "object" && last.condition.left.kind === "measured"
            ? last.condition.left.of
            : undefined;
        if (!compared) return undefined;
        const excess = difference(last.condition.left, last.condition.right);
        const name = "offer";
        const branch = inOrder(
          {
            kind: "remember",
            name,
            effect: withPronounAs(substituted(offer), "amount", excess),
          },
          when({ kind: "did", name }, ifSo, otherwise),
        );
        const isIt = ({ pronoun: wanted }: Facts): boolean =>
          wanted?.wants === "object" && !wanted.noun && !wanted.done;
        return [
          ...before.slice(0, -1),
          rewrite({ ...last, otherwise: branch }, (node) => (isIt(factsOf(node)) ? compared : undefined)),
        ];
      },
    ),
  ),

  specific(
    rule(passage, t`${passage}. if that cost wasn't paid, ${plain}`, (before, otherwise) => {
      const last = before.at(-1);
      return last?.kind === "if" && !last.otherwise && hasKind(last.condition, "paid")
        ? [...before.slice(0, -1), { ...last, otherwise }]
        : undefined;
    }),
  ),
  // The card fixes X, so the cost is so much generic mana. With no such card it is undefined, and can't be paid.
  rule(abilityRider, t`x is ${amount}`, (x) => (found) => {
    if (
      found.kind !== "activated" ||
      typeof x === "number" ||
      x.kind !== "measured" ||
      !contains(found.cost, ({ symbol }) => symbol === "x") ||
      found.onlyIf
    )
      return undefined;
    const defined = substituted(whereXIs(found, x));
    return defined && { ...defined, onlyIf: { kind: "exists", of: x.of } };
  }),
  rule(costPart, t`${either}`, (cost) => cost),
  rule(staticSentence, t`as a additional cost to cast ~, ${flag("you may")} ${options}`, (may, all) => [
    { kind: "ownAdditionalCost", word: ADDITIONAL, options: all, ...(may ? { optional: "once" as const } : {}) },
  ]),
  rule(staticSentence, t`as a additional cost to cast ~, you may ${options} any number of times`, (all) => [
    { kind: "ownAdditionalCost", word: ADDITIONAL, options: all, optional: "repeatedly" },
  ]),
  partOfSpell("ownAdditionalCost"),

  rule(staticAbility, t`${alternative}`, (cost) => ownWay(cost)),
  rule(staticAbility, t`if ${condition}, ${alternative}`, (test, cost) => ownWay(cost, test)),
  rule(staticAbility, t`${alternative} if ${condition}`, (cost, test) => ownWay(cost, test)),
  rule(
    staticSentence,
    t`${flag("once each turn,")} you may ${phrase(t`${costActions}`, forTheSpell)} rather than pay the mana cost for [a] ${spellNoun}`,
    (once, cost, spell) => [
      {
        kind: "alternativeCost",
        player: YOU,
        spell,
        manner: { cost },
        ...(once ? { limit: "once each turn" as const } : {}),
      },
    ],
  ),
  rule(staticSentence, t`x can't be 0`, () => [{ kind: "ownLeastX", least: 1 }]),
  rule(abilityRider, t`x can't be 0`, () => (found) => onActivated(found, () => ({ leastX: 1 }))),
  rule(objects, t`the ${singular} you chose or the card you revealed`, (noun) => ({
    kind: "union",
    of: [pronoun({ wants: "object", done: "chosen", noun }), pronoun({ wants: "object", done: "revealed" })],
  })),
  rule(costPart, t`waterbend ${waterbending}`, (cost) => cost),
  // 701.67c
  playerVerb("waterbend", { event: takes("waterbend"), without: ["would", "can't"] }),
  rule(costPhrase, t`waterbend(s) ${waterbending}`, (cost) => cost),
  rule(effect, t`waterbend(s) ${waterbending}`, (cost) => (hasKind(cost, "x") ? undefined : { kind: "pay", cost })),
  rule(staticAbility, t`if ${condition}, rather than pay ~'s mana cost, you may ${costActions}`, (test, cost) =>
    ownWay(cost, test),
  ),

  rule(costPhrase, t`pay(s) ${manaCostOf}`, (part) => [part]),
  rule(effect, t`pay(s) ${manaCostOf}`, (part) => ({ kind: "pay", cost: [part] })),
  // What another part of the same cost chooses is not known when the total is worked out.
  rule(costPart, t`pay ${manaCostOf}`, (part) => (part.object.kind === "attached" ? [part] : undefined)),
  rule(costPhrase, t`pay(s) ${eitherPayment}`, asCost),
  rule(effect, t`pay(s) ${eitherPayment}`, (choice) => choice),
  rule(payment, t`${number} ${manaCost}`, (size, mana) =>
    mana.length === 1 && size > 1 ? paying(Array.from({ length: size }, () => mana).flat()) : undefined,
  ),
  rule(staticSentence, t`for each ${symbol} in a cost, you may pay 2 life rather than pay that mana`, (color) =>
    color === "C" ? undefined : [{ kind: "lifeForMana", player: YOU, color }],
  ),
  rule(staticAbility, t`if ${condition}, you may cast it without paying its mana cost`, (test) =>
    hasKind(test, "self") ? ownWay([], test) : undefined,
  ),
  rule(staticAbility, t`as long as ${condition}, you may pay ${manaCost} to cast ~`, (test, mana) =>
    ownWay(paying(mana), test),
  ),
  rule(line, t`${body}. x can't be 0`, (does) => [
    { kind: "spell", text: "", body: does },
    own({ kind: "ownLeastX", least: 1 }),
  ]),
  rule(payment, t`twice ${manaCost}`, (mana) => paying([...mana, ...mana])),
  // The way has a name of its own, so that another alternative cost is not held to it.
  rule(
    line,
    t`${alternative}. spend only mana produced by ${worded(plural)} to cast it this way`,
    (cost, { value: source, text }) => {
      const word = `mana from ${text}`;
      return [
        own({ kind: "ownWay", manner: { word, variantOf: "alternative", cost } }),
        own({ kind: "onlyMana", only: { source } }, wasPaid(word)),
      ];
    },
  ),
];

/** A keyword's cost. A keyword that is granted has none, and the next sentence says that it is the mana cost. */
export const grantableCost: Category<Cost> = oneOf<Cost>(keywordCost, words({ "": ITS_MANA_COST }));

const costWord = oneOf<string>(
  t`(the|its|their|that card's|that spell's) ${keywordName} cost is equal to (its|their|that card's|that spell's|the card's) mana cost`,
);
const adjusted = oneOf<Cost>(
  words({ "": ITS_MANA_COST }),
  phrase(t`reduced by ${manaCost}`, (less): Cost => [{ kind: "itsManaCost", less }]),
  phrase(t`plus ${costActions}`, (more): Cost => [...ITS_MANA_COST, ...more]),
);

/** "The flashback cost is equal to its mana cost." */
const equalCost = phrase(t`${costWord} ${adjusted}`, (word, cost) => <T>(tree: T): T | undefined => {
  const changed = rewrite(tree, (node) =>
    node.kind === "keyword" && node.keyword === word
      ? rewrite({ ...node }, (part) => (part.cost === ITS_MANA_COST ? { ...part, cost } : undefined))
      : undefined,
  );
  const isWhole = cost === ITS_MANA_COST || contains(changed, (node) => node.cost === cost);
  return changed !== tree && isWhole && hasKind(changed, "itsManaCost") ? changed : undefined;
});

export const grantedCosts: Text = [
  rule(rider, t`${equalCost}`, (change) => change),
  rule(abilityRider, t`${equalCost}`, (change) => (found) => (found.kind === "static" ? change(found) : undefined)),
  rule(staticSentence, t`x can't be greater than ${amount}`, (most) => [{ kind: "ownMostX", most }]),
];

/** A cost that another object offers is read for the spell, which is all that its words can speak of. */
export function forTheSpell(cost: Cost): Cost | undefined {
  const own = rewrite(cost, (node) => {
    const wanted = factsOf(node).pronoun;
    return wanted?.wants === "object" && !wanted.done && (wanted.possessive || wanted.noun?.kind === "spell")
      ? CANDIDATE
      : undefined;
  });
  const isForeign = (node: Branch): boolean => {
    const wanted = factsOf(node).pronoun;
    return node.kind === "self" || node.kind === "x" || node.symbol === "x" || (!!wanted && !("otherThan" in wanted));
  };
  return contains(own, isForeign) ? undefined : own;
}
