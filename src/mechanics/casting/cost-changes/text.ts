import type { Ability, ActivatedAbility } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import type { AbilityDescription, CostChange } from "../../../ir/casting.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { ManaCost } from "../../../ir/mana-cost.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  abilityRider,
  amount,
  aThing,
  type Category,
  clause,
  color,
  condition,
  continuous,
  duration,
  during,
  each,
  flag,
  functionsIn,
  keywordName,
  manaCost,
  number,
  oneOf,
  opt,
  payment,
  perEach,
  phrase,
  plural,
  predicate,
  rewrite,
  rule,
  statics,
  type Text,
  t,
  times,
  words,
  X,
} from "../../../oracle/index.ts";
import { holder } from "../../../oracle/nouns/players.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { predicates } from "../../flow/text/continuous.ts";
import { substituted, whereXIs } from "../../flow/text/variables.ts";
import { abilityNoun } from "../spells/text/events.ts";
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
      t`${size} ${words({ [`less to ${verb}`]: true, [`more to ${verb}`]: false })} ${opt(t`for each ${perEach}`)}`,
      (some, isLess, per): CostChange => {
        const scaled = per === null ? some : { ...some, times: times(some.times ?? 1, per) };
        return isLess ? { change: "less", ...scaled } : { change: "more", cost: [{ kind: "mana", ...scaled }] };
      },
    ),
    phrase(
      t`a additional ${payment} ${words({ [`to ${verb}`]: "more" })}`,
      (cost, change): CostChange => ({ change, cost }),
    ),
  );
export const toCast = changeTo("cast");
const toActivate = changeTo("activate");

function forSpells(affected: Selector, change: CostChange): readonly Static[] | undefined {
  if (affected.kind === "self") return [{ kind: "ownCostChange", affected, change }];
  return affected.kind === "each" && isSpells(affected.filter)
    ? [{ kind: "spellCostChange", affected, change }]
    : undefined;
}

const onlyIf = (change: CostChange, condition: Condition): CostChange | undefined =>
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
  (found: Ability): Ability | undefined => {
    const changed = rewrite(found, (node) => (node.change === "less" ? { ...node, ...limit } : undefined));
    return changed === found ? undefined : changed;
  };

const abilitySubject = oneOf<{ ability: AbilityDescription; player?: Selector }>(
  phrase(t`${abilityNoun}`, (ability) => ({ ability })),
  phrase(t`${abilityNoun} ${holder} activate(s) ${opt(t`that target(s) ${aThing}`)}`, (ability, player, targets) => ({
    ability: targets ? { ...ability, targets } : ability,
    player,
  })),
  phrase(t`${keywordName} costs ${holder} pay(s)`, (keyword, player) => ({ ability: { keyword }, player })),
);

const OWN_KINDS: ReadonlySet<string> = new Set([
  "ownWay",
  "ownAdditionalCost",
  "ownCostChange",
  "ownLeastX",
  "ownRestriction",
  "ownFlash",
]);

export const costChanges: Text = [
  rule(predicate, t`cost(s) ${toCast}`, (change) => (affected) => forSpells(affected, change)),
  rule(staticAbility, t`if ${condition}, ~ costs ${toCast}`, (test, change) => ({
    kind: "static",
    text: "",
    effects: [{ kind: "ownCostChange", affected: SELF, change }],
    condition: test,
  })),
  rule(clause, t`${plural} ${duration} ${predicates}`, (spells, lasts, says) => {
    const effects = isSpells(spells) ? says(each(spells)) : undefined;
    // A change to characteristics would be fixed on the spells that exist now (611.2c).
    return effects?.every(({ kind }) => kind !== "modify") ? continuous(effects, lasts) : undefined;
  }),
  rule(
    statics,
    t`${abilitySubject} cost ${oneOf(
      toActivate,
      phrase(t`${manaCost} less`, (mana): CostChange => ({ change: "less", mana })),
    )} ${flag("unless they're mana abilities")}`,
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
    t`this effect can't reduce the (mana in that cost|amount of mana a ability costs to activate) to less than one mana`,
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
