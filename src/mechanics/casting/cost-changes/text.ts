import type { Ability, ActivatedAbility } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { CANDIDATE, controlledBy, happenedThisTurn, IS_YOU, paying, withEffects, YOU_OWN } from "../../../ir/build.ts";
import type { AbilityDescription, CostChange } from "../../../ir/casting.ts";
import { OWN_KINDS } from "../../../ir/casting.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { CostPart } from "../../../ir/cost.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import { allOf } from "../../../ir/filter.ts";
import type { ManaCost } from "../../../ir/mana-cost.ts";
import { manaCostText, manaValueOfCost } from "../../../ir/mana-cost.ts";
import { isKind } from "../../../ir/node.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  abilityRider,
  amount,
  asFilter,
  aThing,
  type Category,
  clause,
  color,
  condition,
  continuous,
  cost,
  digits,
  duration,
  during,
  each,
  factsOf,
  flag,
  functionsIn,
  keyword,
  keywordName,
  line,
  manaCost,
  narrowed,
  not,
  number,
  oneOf,
  opt,
  payment,
  perEach,
  phrase,
  plural,
  predicate,
  rewrite,
  rider,
  rule,
  singular,
  staticSentence,
  statics,
  type Text,
  t,
  times,
  words,
  X,
} from "../../../oracle/index.ts";
import { countOf, measured } from "../../../oracle/nouns/amounts.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { qualities } from "../../../oracle/nouns/modifiers.ts";
import { holder } from "../../../oracle/nouns/players.ts";
import { rewriteSome } from "../../../oracle/tree.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { predicates } from "../../flow/text/continuous.ts";
import { substituted, whereXIs } from "../../flow/text/variables.ts";
import { generic, own, payingLife } from "../costs/ir.ts";
import { paid } from "../spells/ir.ts";
import { abilityModifier, abilityNoun } from "../spells/text/events.ts";
import { isSpells } from "../spells/text/nouns.ts";
import "../../../ir/casting.ts";

const ONE: ManaCost = [{ symbol: "generic", amount: 1 }];

/** "{2}", "{X}", with how many times. */
const size = phrase(t`${manaCost}`, (mana): { mana: ManaCost; times?: Amount } | undefined => {
  if (mana.every(({ symbol }) => symbol !== "x")) return { mana };
  return mana.length === 1 ? { mana: ONE, times: X } : undefined;
});

/** "{1} less to cast for each …". */
const changeTo = (verb: string): Category<CostChange> =>
  oneOf<CostChange>(
    phrase(
      t`${size} ${words({ [`less ${verb}`]: true, [`more ${verb}`]: false })} ${opt(t`for each ${perEach}`)}`,
      (some, isLess, per): CostChange => {
        const scaled = per === null ? some : { ...some, times: times(some.times ?? 1, per) };
        return isLess ? { change: "less", ...scaled } : { change: "more", cost: [{ kind: "mana", ...scaled }] };
      },
    ),
    phrase(
      t`${digits} life ${words({ [`more ${verb}`]: "more" })}`,
      (life, change): CostChange => ({ change, cost: payingLife(life) }),
    ),
    phrase(
      t`a additional “ ${cost} ” ${words({ [verb]: "more" })} ${opt(t`for each ${perEach}`)}`,
      (more, change, per): CostChange => ({ change, cost: more, ...(per === null ? {} : { times: per }) }),
    ),
    phrase(t`a additional ${payment} ${words({ [verb]: "more" })}`, (cost, change): CostChange => ({ change, cost })),
  );
export const toCast = changeTo("to cast");
export const toActivate = changeTo("to activate");

function forSpells(affected: Selector, change: CostChange): readonly Static[] | undefined {
  if (affected.kind === "self") return [{ kind: "ownCostChange", affected, change }];
  if (affected.kind !== "each" || !isSpells(affected.filter)) return undefined;
  // "That spell" is the one whose cost is being worked out, and "that player" is its caster.
  const own = rewrite(change, (node) => {
    const wanted = factsOf(node).pronoun;
    if (wanted?.wants === "player" && wanted.noun) return { kind: "controllerOf", of: CANDIDATE };
    const isTheirs = wanted?.wants === "object" && wanted.possessive && wanted.plural;
    return wanted?.wants === "object" && (wanted.noun?.kind === "spell" || isTheirs) ? CANDIDATE : undefined;
  });
  return [{ kind: "spellCostChange", affected, change: own }];
}

export const onlyIf = (change: CostChange, condition: Condition): CostChange | undefined =>
  change.change === "less"
    ? { ...change, times: { kind: "depending", condition, ifSo: change.times ?? 1, otherwise: 0 } }
    : undefined;

const ownChange = oneOf<CostChange>(
  t`this ability costs ${toActivate}`,
  phrase(t`this ability costs ${toActivate} ${oneOf(t`if ${condition}`, during)}`, onlyIf),
  phrase(t`this ability costs ${toActivate}, where x is ${amount}`, (change, x) => substituted(whereXIs(change, x))),
);

/** A later sentence about the reduction. */
const limited =
  (limit: { readonly floor: number } | { readonly onlyColored: true }) =>
  (found: Ability): Ability | undefined =>
    rewriteSome(found, (node) => (node.change === "less" ? { ...node, ...limit } : undefined));

const abilitySubject = oneOf<{ ability: AbilityDescription; player?: Selector }>(
  phrase(t`${abilityNoun}`, (ability) => ({ ability })),
  phrase(t`${abilityNoun} ${holder} activate(s) ${opt(abilityModifier)}`, (ability, player, more) => ({
    ability: { ...ability, ...more },
    player,
  })),
);

/** "Cost {1} less", of a keyword's costs. */
const keywordChange = changeTo("");
const ACTIVATED_KEYWORDS: readonly string[] = ["equip", "cycling", "ninjutsu", "unearth", "boast", "exhaust"];
const ALTERNATIVE_KEYWORDS: readonly string[] =
  "blitz dash disturb escape evoke flashback harmonize mayhem sneak warp web-slinging".split(" ");

const SPECIAL_ACTIONS: readonly string[] = ["unlock", "morph", "disguise", "plot"];

function forKeyword(keyword: string, player: Selector, change: CostChange): Static[] | undefined {
  if (ACTIVATED_KEYWORDS.includes(keyword))
    return [{ kind: "abilityCostChange", ability: { keyword }, player, change }];
  if (SPECIAL_ACTIONS.includes(keyword)) return [{ kind: "specialCostChange", action: keyword, player, change }];
  const affected = each(allOf(paid(keyword), { kind: "wasCast", by: asFilter(player) }));
  return ALTERNATIVE_KEYWORDS.includes(keyword) ? [{ kind: "spellCostChange", affected, change }] : undefined;
}

/** "This cost is reduced by {1} for each …", of the one mana cost that was just named. Only generic mana comes off (118.7a). */
const reducedCost = phrase(
  t`this cost is reduced by ${manaCost} for each ${perEach}`,
  (by, per) =>
    <T>(tree: T): T | undefined => {
      let found = 0;
      const changed = rewrite(tree, (node) => {
        const [part, another] =
          (node.kind === "unless" || node.kind === "ownTurnUp") && Array.isArray(node.cost) ? node.cost : [];
        const [first, ...others] = isKind<CostPart<"mana">>(part, "mana") && !another ? part.mana : [];
        if (first?.symbol !== "generic" || by.some(({ symbol }) => symbol !== "generic")) return undefined;
        found++;
        const left: Amount = {
          kind: "atLeastZero",
          of: { kind: "sum", of: [first.amount, times(-manaValueOfCost(by), per)] },
        };
        return {
          ...node,
          cost: [{ kind: "mana", mana: ONE, times: left }, ...(others.length > 0 ? paying(others) : [])],
        };
      });
      return found === 1 ? changed : undefined;
    },
);

export const costChanges: Text = [
  rule(
    statics,
    t`${abilitySubject} cost ${toActivate} for each ${color} mana symbol in their activation costs`,
    (subject, change, only) =>
      change.change === "at least" || change.times
        ? undefined
        : [
            {
              kind: "abilityCostChange",
              ...subject,
              change: { ...change, times: { kind: "activationSymbols", color: only } },
            },
          ],
  ),
  rule(predicate, t`cost(s) ${toCast}`, (change) => (affected) => forSpells(affected, change)),
  rule(staticAbility, t`if ${condition}, ~ costs ${toCast}`, (test, change) =>
    withEffects([{ kind: "ownCostChange", affected: SELF, change: change }], { condition: test }),
  ),
  rule(clause, t`${plural} ${duration} ${predicates}`, (spells, lasts, says) => {
    const effects = isSpells(spells) ? says(each(spells)) : undefined;
    // A change to characteristics would be fixed on the spells that exist now (611.2c).
    return effects?.every(({ kind }) => kind !== "modify") ? continuous(effects, lasts) : undefined;
  }),
  rule(
    statics,
    t`${abilitySubject} cost ${toActivate} ${flag("unless they're mana abilities")}`,
    (subject, change, sparesMana) => [
      {
        kind: "abilityCostChange",
        ...subject,
        ability: { ...subject.ability, ...(sparesMana ? { mana: false } : {}) },
        change,
      },
    ],
  ),
  rule(
    statics,
    t`each spell that would cost less than ${number} mana to cast costs ${number} mana to cast`,
    (mana, same) =>
      mana === same
        ? [{ kind: "spellCostChange", affected: each({ kind: "spell" }), change: { change: "at least", mana } }]
        : undefined,
  ),
  rule(
    abilityRider,
    t`${ownChange}`,
    (change) => (found) => onActivated(found, (ability) => ({ costChanges: [...(ability.costChanges ?? []), change] })),
  ),
  rule(
    abilityRider,
    t`this effect can't reduce the (mana in that cost|mana in that ability's activation cost|amount of mana a ability costs to activate) to less than one mana`,
    () => limited({ floor: 1 }),
  ),
  rule(
    abilityRider,
    t`this effect reduces only the amount of ${oneOf<string>(words({ colored: "colored" }), color)} mana you pay`,
    (what) => (what ? limited({ onlyColored: true }) : () => undefined),
  ),
  // 113.6d, 113.6e
  functionsIn((ability) =>
    ability.kind === "static" && ability.effects.some(({ kind }) => OWN_KINDS.has(kind)) ? ["stack"] : undefined,
  ),
  rule(
    statics,
    t`${oneOf<string>(keywordName, words({ unlock: "unlock" }))} costs ${holder} pay(s) cost ${keywordChange}`,
    forKeyword,
  ),
  rule(
    predicate,
    t`cost(s) ${toCast} except during its controller's turn`,
    (change) => (affected) => forSpells(narrowed(affected, not(controlledBy({ kind: "activePlayer" }))), change),
  ),
  rule(predicate, t`cost(s) ${toCast} for each target`, (change) => (affected) => {
    const each = measured({ kind: "targetCount" }, CANDIDATE);
    if (change.change === "less") return forSpells(affected, { ...change, times: each });
    const cost =
      change.change === "more"
        ? change.cost.flatMap((part) =>
            part.kind === "mana"
              ? [{ ...part, times: each }]
              : part.kind === "action" && part.effect.kind === "payLife" && part.effect.amount !== "any"
                ? payingLife(times(part.effect.amount, each))
                : [],
          )
        : [];
    return cost.length > 0 ? forSpells(affected, { change: "more", cost }) : undefined;
  }),
  rule(clause, t`${plural} this turn that are ${qualities} cost ${toCast}`, (spells, quality, change) => {
    const effects = forSpells(each(allOf(spells, quality)), change);
    return effects && continuous(effects, THIS_TURN);
  }),

  rule(statics, t`[all] ${keywordName} costs cost ${keywordChange}`, (keyword, change) =>
    forKeyword(keyword, each({ kind: "player" }), change),
  ),
  rule(statics, t`${abilityNoun} costs ${toActivate} if it targets ${aThing}`, (ability, change, targets) => [
    { kind: "abilityCostChange", ability: { ...ability, targets }, change },
  ]),
  rule(
    staticAbility,
    t`the first ${abilityNoun} you activate during your turn ${opt(abilityModifier)} costs ${toActivate}`,
    (ability, more, change) =>
      withEffects([{ kind: "abilityCostChange", ability: { ...ability, ...more, first: true }, player: YOU, change }], {
        condition: { kind: "during", turnOf: YOU },
      }),
  ),
  rule(
    line,
    t`~ costs ${toCast} if ${condition} (and|. it also costs) ${toCast} if ${condition}`,
    (first, one, second, another) => [
      own({ kind: "ownCostChange", affected: SELF, change: first }, one),
      own({ kind: "ownCostChange", affected: SELF, change: second }, another),
    ],
  ),
  rule(staticSentence, t`your commander costs ${toCast}`, (change) =>
    forSpells(
      each(allOf({ kind: "spell" }, { kind: "commander" }, YOU_OWN)),
      rewrite(change, (node) =>
        node.kind === "castsFromCommand" ? { ...node, commander: CANDIDATE, earlier: true } : undefined,
      ),
    ),
  ),
  rule(
    abilityRider,
    t`this effect can't reduce the amount of mana ~ costs by more than ${manaCost}`,
    (most) => (found) => {
      const limit = manaValueOfCost(most);
      return rewriteSome(found, (node) => {
        const change = isKind<Static<"ownCostChange">>(node, "ownCostChange") ? node.change : undefined;
        if (change?.change !== "less" || change.times === undefined || manaCostText(change.mana) !== "{1}")
          return undefined;
        const condition: Condition = { kind: "compare", left: change.times, comparison: ">", right: limit };
        return {
          ...node,
          change: { ...change, times: { kind: "depending", condition, ifSo: limit, otherwise: change.times } },
        };
      });
    },
  ),
  rule(rider, t`${reducedCost}`, (change) => change),
  rule(line, t`${keyword}. ${reducedCost}`, (found, change) => {
    const changed = found.keyword === "disguise" ? change(found) : undefined;
    return changed && [changed];
  }),
  rule(
    predicate,
    t`cost(s) ${toCast} for each ${singular} it targets`,
    (change, filter) => (affected) =>
      change.change === "less" && !change.times
        ? forSpells(affected, {
            ...change,
            times: countOf({ kind: "among", of: { kind: "targetsOf", of: CANDIDATE }, filter }),
          })
        : undefined,
  ),
  rule(statics, t`the first ${abilityNoun} you activate each turn costs ${toActivate}`, (ability, change) => [
    { kind: "abilityCostChange", ability: { ...ability, first: true }, player: YOU, change },
  ]),
  rule(
    statics,
    t`${words({ plotting: "plot", foretelling: "foretell" })} cards from your hand costs ${keywordChange} ${flag("and can be done on any player's turn")}`,
    (action, change, anyTurn) =>
      anyTurn && action !== "foretell"
        ? undefined
        : [
            { kind: "specialCostChange", action, player: YOU, change, from: "hand" },
            ...(anyTurn ? [{ kind: "foretellsOnAnyTurn" } as const] : []),
          ],
  ),
  // 702.143a: foretelling costs {2}.
  rule(staticAbility, t`the first card you foretell each turn costs {0} to foretell`, () =>
    withEffects(
      [{ kind: "specialCostChange", action: "foretell", player: YOU, change: { change: "less", mana: generic(2) } }],
      { condition: negated(happenedThisTurn({ kind: "setsAside", as: "foretold", player: IS_YOU })) },
    ),
  ),
];

/** Amends an activated ability, or the one that a keyword such as equip stands for. */
export function onActivated(
  found: Ability,
  change: (ability: ActivatedAbility) => Partial<ActivatedAbility>,
): Ability | undefined {
  if (found.kind === "activated") return { ...found, ...change(found) };
  const [only, another] = found.kind === "keyword" ? found.abilities : [];
  const changed = only && !another ? onActivated(only, change) : undefined;
  return changed && found.kind === "keyword" ? { ...found, abilities: [changed] } : undefined;
}
