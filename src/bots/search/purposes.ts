/** What part a card plays in a turn, read from its compiled text. */

import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { nodesOfKind } from "../../ir/node.ts";
import type { Static } from "../../ir/static.ts";
import { memoized } from "../../text/memoized.ts";
import { type ManaPurposes, manaPurposes, type PermanentPurposes, permanentPurposes } from "./permanent-purposes.ts";
import {
  destinationsIn,
  digs,
  looksAt,
  looksAtGraveyard,
  mentions,
  millsToLand,
  namesType,
  reanimates,
  spendsOtherCards,
} from "./reading.ts";

const harmsOf = (tree: object): number[] =>
  [
    ...nodesOfKind<Effect<"dealDamage">>(tree, "dealDamage"),
    ...nodesOfKind<Effect<"loseLife">>(tree, "loseLife"),
  ].flatMap(({ amount }) => (typeof amount === "number" ? amount : []));

const removesCreature = (tree: object): boolean =>
  mentions(tree, "target") &&
  namesType(tree, "Creature") &&
  !looksAtGraveyard(tree) &&
  (mentions(tree, "destroy") || destinationsIn(tree).join() === "exile");

interface EffectPurposes {
  /** An instant or sorcery that makes mana. */
  readonly isRitual: boolean;
  readonly digs: boolean;
  /** It grows with the spells cast before it. */
  readonly countsSpells: boolean;
  /** The damage or loss of life that it causes as a spell, where that is a plain number. */
  readonly harm: number;
  /** An instant or sorcery that lets cards in the graveyard be cast. */
  readonly recasts: boolean;
  /** What it can put from a graveyard onto the battlefield. */
  readonly reanimates: readonly Filter[];
  readonly counters: boolean;
  /** An instant or sorcery that destroys or exiles a creature, whatever its size. */
  readonly removes: boolean;
  /** An instant or sorcery with which its caster picks a card out of another's hand. */
  readonly stripsHand: boolean;
  /** An instant or sorcery that gets a card from outside the game. */
  readonly reachesOutside: boolean;
  /** An instant or sorcery that does as much as its caster chooses to sacrifice for it. */
  readonly tradesPermanents: boolean;
  /** It puts cards from the top of a library into the graveyard until it comes to a land. */
  readonly millsToLand: boolean;
  /** It puts a creature card of any cost from the hand onto the battlefield. */
  readonly sneaksIn: boolean;
  /** It has a price that comes due later, on pain of losing. */
  readonly comesDue: boolean;
}

function effectPurposes(card: Characteristics): EffectPurposes {
  const { spell, triggered } = sortAbilities(card.abilities);
  return {
    // A token that it creates may have a mana ability of its own.
    isRitual: nodesOfKind(spell, "addMana").length > nodesOfKind(nodesOfKind(spell, "create"), "addMana").length,
    digs: spell.some(digs),
    countsSpells: mentions(card, "castBefore"),
    harm: Math.max(0, ...spell.flatMap(harmsOf)),
    recasts: spell.some((each) => looksAtGraveyard(each) && mentions(each, "ownWay", "mayPlay")),
    reanimates: spell.flatMap(({ body }) =>
      "targets" in body && reanimates(body) ? body.targets.map(({ filter }) => filter).filter(looksAtGraveyard) : [],
    ),
    counters: spell.some((each) => mentions(each, "counter")),
    removes: spell.some(removesCreature),
    stripsHand: spell.some((each) => mentions(each, "discard") && mentions(each, "reveal") && mentions(each, "target")),
    reachesOutside: spell.some((each) => looksAt(each, "outside")),
    tradesPermanents: nodesOfKind<Effect<"sacrifice">>(spell, "sacrifice").some(
      ({ objects }) => objects.kind === "choose" && objects.min === 0,
    ),
    millsToLand: [...spell, ...triggered].some(millsToLand),
    sneaksIn: nodesOfKind<Effect<"move">>(card, "move").some(
      ({ to, objects }) =>
        to === "battlefield" &&
        looksAt(objects, "hand") &&
        namesType(objects, "Creature") &&
        !mentions(objects, "measures"),
    ),
    comesDue: mentions(card, "delayed") && mentions(card, "loseGame"),
  };
}

interface WaysToCast {
  /** Its mana value, or a part of that if it has a way to cost less. */
  readonly usualCost: number;
  /** It can be cast from the hand for other cards in place of mana. */
  readonly isPaidWithCards: boolean;
  readonly takesSacrifice: boolean;
  readonly worksFromGraveyard: boolean;
}

function waysToCast(card: Characteristics): WaysToCast {
  const { activated, triggered, static: statics } = sortAbilities(card.abilities);
  return {
    usualCost: mentions(card, "ownCostChange", "helpsPay") ? Math.ceil(card.manaValue / 3) : card.manaValue,
    isPaidWithCards: nodesOfKind<Static<"ownWay">>(statics, "ownWay").some(
      ({ from, manner }) => !from && spendsOtherCards(manner.cost ?? []),
    ),
    takesSacrifice: statics.some((each) => mentions(each, "ownAdditionalCost") && mentions(each, "sacrifice")),
    worksFromGraveyard:
      nodesOfKind<Static<"ownWay">>(statics, "ownWay").some(({ from }) => from?.includes("graveyard")) ||
      [...activated, ...triggered].some(({ zones }) => zones?.includes("graveyard")),
  };
}

export type Purposes = EffectPurposes & WaysToCast & ManaPurposes & PermanentPurposes;

export const purposesOf = memoized(
  (card: Characteristics): Purposes => ({
    ...effectPurposes(card),
    ...waysToCast(card),
    ...manaPurposes(card),
    ...permanentPurposes(card),
  }),
);
