/** Activating abilities (602): other costs for it, how often, and what was so as it was done. */

import { paying, recalling, whenever, YOU_CONTROL } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  ability,
  abilityRider,
  allOrNone,
  amount,
  anObject,
  anyOf,
  aPlayer,
  asFilter,
  body,
  type Category,
  clause,
  condition,
  contains,
  continuous,
  cost,
  digits,
  each,
  effect,
  factsOf,
  feature,
  flag,
  howMany,
  line,
  list,
  manaCost,
  measure,
  not,
  number,
  objects,
  oneOf,
  payment,
  phrase,
  playerModifier,
  playerPredicate,
  players,
  plural,
  rewrite,
  rule,
  said,
  singular,
  staticSentence,
  statics,
  type Text,
  t,
  token,
  worded,
  words,
} from "../../../oracle/index.ts";
import { measured, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { AT_LEAST_ONE, compare, some, thereAre } from "../../../oracle/nouns/conditions.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { substituted, whereXIs } from "../../flow/text/variables.ts";
import { onActivated, onlyIf, toActivate } from "../cost-changes/text.ts";
import { payingLife } from "../costs/ir.ts";
import { costActions } from "../costs/text.ts";
import { abilityNoun } from "../spells/text/events.ts";
import "./ir.ts";

const THIS_ABILITY: Selector = { kind: "thisAbility" };
const OWN_TARGETS: Selector = { kind: "ownTargets" };

/** "This ability", or one that a trigger event has mentioned. */
export const anActivation = oneOf<Selector>(
  words({ "this ability": THIS_ABILITY }),
  phrase(t`${objects}`, (some) => (factsOf(some).pronoun ? some : undefined)),
);

const isSettled = (tree: unknown): boolean =>
  !contains(tree, (node) => factsOf(node).pronoun !== undefined || factsOf(node).slot !== undefined);
const costKeyword = words({ equip: "equip", cycling: "cycling", crew: "crew" });
const firstOfTurn = words<Condition | null>({
  "each turn": null,
  "during each of your turns": { kind: "during", turnOf: YOU },
});

const loyaltyOf = oneOf(anObject, plural);
const twice = (permanent: Filter): Static[] => [
  { kind: "moreLoyaltyActivations", player: YOU, permanent, times: "twice" },
];

const givenUp = oneOf<Pick<Static<"cantPayWith">, "life" | "sacrifices">>(
  words({ "pay life": { life: true } }),
  phrase(t`sacrifice ${plural}`, (sacrifices) => ({ sacrifices })),
);
const bracket = (sign: string): Category<true> => token("bracket", ({ word }) => word === sign || undefined);

export const activations: Text = [
  rule(
    staticAbility,
    t`you may ${costActions} rather than pay the ${costKeyword} cost of the first ${words({ "equip ability you activate": "equip", "card you cycle": "cycling" })} ${firstOfTurn}`,
    (cost, keyword, same, condition) =>
      keyword === same
        ? {
            kind: "static",
            text: "",
            effects: [{ kind: "alternativeAbilityCost", ability: { keyword, first: true }, player: YOU, cost }],
            ...(condition ? { condition } : {}),
          }
        : undefined,
  ),

  // What was spent can't change, so the condition is part of the event. A mana ability leaves nothing on the stack to ask.
  rule(
    ability,
    t`whenever ${aPlayer} casts a spell or activates a ability, if mana from ${anObject} was spent to cast it or activate it, ${body}`,
    (player, source, does) => {
      const onSpell = compare({ kind: "manaSpent", on: recalling("object"), source, take: "mana" }, AT_LEAST_ONE);
      const of: Pattern[] = [
        { kind: "while", of: { kind: "casts", player, spell: { kind: "spell" } }, condition: onSpell },
        {
          kind: "while",
          of: { kind: "activates", player, ability: {} },
          condition: { kind: "justActivatedWith", source },
        },
      ];
      return whenever({ kind: "anyOf", of }, does);
    },
  ),
  rule(staticSentence, t`you may ${costActions} rather than pay ~'s ${costKeyword} cost`, (cost, keyword) => [
    { kind: "alternativeAbilityCost", ability: { keyword, source: IS_SELF }, player: YOU, cost },
  ]),
  // Either cost activates the same instructions.
  rule(
    line,
    t`pay ${worded(payment)} or ${worded(manaCost)}: ${worded(body)}. ${abilityRider}`,
    (first, second, does, change) => {
      const costs = [
        { text: `Pay ${first.text}`, cost: first.value },
        { text: second.text, cost: paying(second.value) },
      ];
      const all = costs.map(({ text, cost }) =>
        change({ kind: "activated", text: `${text}: ${does.text}.`, cost, body: does.value }),
      );
      return allOrNone(all);
    },
  ),
  rule(line, t`${worded(cost)} or ${worded(cost)}: ${worded(body)}`, (first, second, does) =>
    [first, second].every(({ value }) => value[0]?.kind === "mana")
      ? [first, second].map(({ value, text }) => ({
          kind: "activated",
          text: `${text}: ${does.text}.`,
          cost: value,
          body: does.value,
        }))
      : undefined,
  ),
  rule(
    payment,
    t`${bracket("[")} + ${digits} ${bracket("]")}`,
    (open, change, close) => open && close && [{ kind: "loyalty", change }],
  ),

  rule(
    staticSentence,
    t`you may activate [the] loyalty abilities of ${loyaltyOf} twice each turn rather than only once`,
    twice,
  ),
  rule(
    clause,
    t`you may activate [the] loyalty abilities of ${loyaltyOf} twice this turn rather than only once`,
    (permanent) => continuous(twice(permanent), THIS_TURN),
  ),
  rule(
    clause,
    t`for each ${singular}, you may activate one of its loyalty abilities once this turn as though none of its loyalty abilities have|has been activated this turn`,
    (permanent) =>
      continuous([{ kind: "moreLoyaltyActivations", player: YOU, permanent, times: "once more" }], THIS_TURN),
  ),
  rule(
    abilityRider,
    t`activate no more times each turn than ${amount}`,
    (times) => (found) => onActivated(found, () => ({ limit: { times, per: "turn" } })),
  ),

  rule(
    playerPredicate,
    t`can't ${list(givenUp, "or")} to cast spells or [to] activate abilities ${flag("that aren't mana abilities")}`,
    (all, sparesMana) => (who) => [
      Object.assign(
        { kind: "cantPayWith", player: asFilter(who), ...(sparesMana ? { exceptForMana: true } : {}) },
        ...all,
      ),
    ],
  ),

  rule(simpleAmount, t`${simpleAmount} as you activate this ability`, (of) =>
    isSettled(of) ? { kind: "amountAsActivated", of } : undefined,
  ),
  rule(playerModifier, t`${playerModifier} as you activate this ability`, (filter) =>
    isSettled(filter)
      ? { kind: "is", of: { kind: "asActivated", of: each(allOf({ kind: "player" }, filter)) } }
      : undefined,
  ),
  rule(condition, t`this ability has been activated ${howMany} times this turn`, (size) =>
    compare({ kind: "timesActivated" }, size),
  ),
  rule(condition, t`life was paid to activate ${anActivation}`, (of) =>
    compare(measured({ kind: "paidToActivate", what: "life" }, of), AT_LEAST_ONE),
  ),
  rule(
    abilityRider,
    t`this ability costs ${toActivate} for each color of the ${singular} it targets`,
    (change, filter) => (found) => {
      const times = measured({ kind: "colors" }, { kind: "among", of: OWN_TARGETS, filter });
      return change.change === "less" && !change.times
        ? onActivated(found, () => ({ costChanges: [{ ...change, times }] }))
        : undefined;
    },
  ),
  rule(staticSentence, t`each ${abilityNoun} can be activated a additional time`, (ability) => [
    { kind: "oneMoreActivation", ability },
  ]),
  rule(clause, t`you may activate ~'s loyalty ability ${number} more times this turn`, (more) =>
    continuous(
      Array<Static>(more).fill({ kind: "moreLoyaltyActivations", player: YOU, permanent: IS_SELF, times: "once more" }),
      THIS_TURN,
    ),
  ),
  rule(effect, t`pay(s) that much life again`, () => ({
    kind: "pay",
    cost: payingLife(measured({ kind: "paidToActivate", what: "life" }, recalling("object"))),
  })),
  rule(condition, t`${howMany} permanents were sacrificed to activate ${anActivation}`, (size, of) =>
    compare(measured({ kind: "paidToActivate", what: "sacrifices" }, of), size),
  ),
  rule(feature, t`[a] ${abilityNoun}`, (ability) =>
    (ability.mana === false || ability.taps) && !ability.source ? { kind: "hasActivated", ability } : undefined,
  ),

  rule(
    abilityRider,
    t`this ability costs ${toActivate} if it targets ${some}`,
    (change, { size, filter }) =>
      (found) => {
        const less = onlyIf(change, thereAre(size, { kind: "among", of: OWN_TARGETS, filter }));
        return less && onActivated(found, () => ({ costChanges: [less] }));
      },
  ),
  rule(
    abilityRider,
    t`this ability costs ${toActivate}, where x is the ${measure} of the ${singular} it targets`,
    (change, what, filter) => (found) => {
      const less = substituted(whereXIs(change, measured(what, { kind: "among", of: OWN_TARGETS, filter })));
      return less && onActivated(found, () => ({ costChanges: [less] }));
    },
  ),

  rule(statics, t`${players} may activate ${abilityNoun} as though they haven't been activated`, (player, ability) => [
    { kind: "activateAsThough", player, ability, as: "unused" },
  ]),
  // It has the ability that asks.
  rule(condition, t`~ has another activated ability`, () => ({
    kind: "fits",
    subject: SELF,
    filter: { kind: "hasActivated", ability: {}, several: true },
  })),
  rule(staticSentence, t`you may ${costActions} rather than pay ${costKeyword} costs`, (cost, keyword) => [
    { kind: "alternativeAbilityCost", ability: { keyword }, player: YOU, cost },
  ]),
  rule(
    abilityRider,
    t`this ability can't be copied ${flag("and x can't be 0")}`,
    (needsX) => (found) => onActivated(found, () => ({ cantBeCopied: true, ...(needsX && { leastX: 1 }) })),
  ),
  // What "other" sets aside is the ability that is resolving.
  rule(object, t`all other activated and triggered abilities you control`, () =>
    said(
      each(
        allOf(
          anyOf({ kind: "ability", sort: "activated" }, { kind: "ability", sort: "triggered" }),
          YOU_CONTROL,
          not(asFilter(THIS_ABILITY)),
        ),
      ),
      { plural: true },
    ),
  ),
  // The target is chosen before the cost is paid (601.2c), but which creature will be tapped is known by then.
  rule(ability, t`${cost}: ${body}`, (paid, does) => {
    const [only, another] = paid;
    if (only?.kind !== "action" || another || only.effect.kind !== "tap" || only.effect.what.kind !== "attached")
      return undefined;
    const tapped: Selector = { kind: "asActivated", of: { kind: "attached" } };
    const settled = rewrite(does, (node) => {
      const { slot } = factsOf(node);
      const own = rewrite(slot, (part) => (factsOf(part).pronoun?.done === "tapped" ? tapped : undefined));
      return own && own !== slot ? said(node, { slot: own }) : undefined;
    });
    return settled === does ? undefined : { kind: "activated", text: "", cost: paid, body: settled };
  }),
];
