/** What part a card or an ability plays in a turn, read from its compiled text. */

import { isManaAbility } from "../../engine/mana/abilities.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import { hasPermanentType } from "../../ir/card.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { kindsIn, nodesOfKind } from "../../ir/node.ts";
import type { Static } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { searchesForLand } from "../card-facts.ts";

export const mentions = (tree: object, ...kinds: readonly string[]): boolean =>
  kinds.some((kind) => kindsIn(tree).has(kind));

const looksAt = (tree: object, zone: Zone): boolean =>
  nodesOfKind<Filter<"in">>(tree, "in").some((filter) => filter.zone === zone);

export const looksAtGraveyard = memoized((tree: object): boolean => looksAt(tree, "graveyard"));

/** It draws cards, or gets at those on top of the library. */
export const digs = (tree: object): boolean =>
  mentions(tree, "draw") || (mentions(tree, "topOfLibrary") && mentions(tree, "move"));

/** For two mana or less. */
export const findsLand = memoized(
  (card: Characteristics): boolean =>
    searchesForLand(card) &&
    (card.manaValue <= 2 || sortAbilities(card.abilities).activated.some(({ zones }) => zones?.includes("hand"))),
);

export const givesUpItself = ({ cost }: ActivatedAbility): boolean =>
  nodesOfKind<Effect<"sacrifice">>(cost, "sacrifice").some(({ objects }) => objects.kind === "self");

export const spendsOtherCards = (cost: Cost): boolean =>
  cost.some((part) => mentions(part, "choose") && mentions(part, "discard", "sacrifice", "move"));

/** It costs no mana and does not tap, so it can be used again at once. */
export const isFree = ({ cost, limit }: ActivatedAbility): boolean =>
  limit === undefined && cost.every(({ kind }) => kind === "action");

export interface Purposes {
  /** An instant or sorcery that makes mana. */
  readonly isRitual: boolean;
  readonly digs: boolean;
  /** It grows with the spells cast before it. */
  readonly countsSpells: boolean;
  /** The damage or loss of life that it causes as a spell, where that is a plain number. */
  readonly harm: number;
  /** It puts cards from the top of a library into the graveyard until it comes to a land. */
  readonly millsToLand: boolean;
  /** An instant or sorcery that gets a card from outside the game. */
  readonly reachesOutside: boolean;
  /** An instant or sorcery with which its caster picks a card out of another's hand. */
  readonly stripsHand: boolean;
  /** An instant or sorcery that destroys or exiles a creature, whatever its size. */
  readonly removes: boolean;
  readonly takesSacrifice: boolean;
  /** It puts a creature card of any cost from the hand onto the battlefield. */
  readonly sneaksIn: boolean;
  /** How many of its abilities keep working on the battlefield, but for keywords and mana. */
  readonly lastingAbilities: number;
  /** How many of its triggers are done once it has entered. */
  readonly spentAbilities: number;
  /** It can be cast from the hand for other cards in place of mana. */
  readonly isPaidWithCards: boolean;
  /** Its mana value, or a part of that if it has a way to cost less. */
  readonly usualCost: number;
  /** The subtypes of each other permanent that it needs to make more mana. */
  readonly partners: readonly (readonly string[])[];
  /** An instant or sorcery that does as much as its caster chooses to sacrifice for it. */
  readonly tradesPermanents: boolean;
  readonly gainsByDying: boolean;
  /** An instant or sorcery that lets cards in the graveyard be cast. */
  readonly recasts: boolean;
  /** It has a price that comes due later, on pain of losing. */
  readonly comesDue: boolean;
  readonly counters: boolean;
  readonly worksFromGraveyard: boolean;
  /** A permanent whose only use is to be sacrificed, or whose work is done once it has entered. */
  readonly isOneShot: boolean;
  readonly seesDeaths: boolean;
  readonly cheapensSpells: boolean;
  /** The most mana that one of its abilities makes, and whether that takes its sacrifice. */
  readonly mana: number;
  readonly isSacrificedForMana: boolean;
  /** It can be tapped for something other than mana. */
  readonly tapsForMore: boolean;
  /** Its ability that makes mana by tapping alone, where how much depends on the board. */
  readonly varyingMana: ActivatedAbility | undefined;
  /** What it can put from a graveyard onto the battlefield. */
  readonly reanimates: readonly Filter[];
  /** A permanent, other than a creature or land, that does nothing but make mana. */
  readonly onlyMakesMana: boolean;
  /** For an Aura, the share of its host's worth that it takes away. */
  readonly restrains: number;
  /** An Aura whose effects all show in its host. */
  readonly onlyChangesHost: boolean;
}

const RESTRAINTS: Partial<Record<Static["kind"], number>> = {
  cantAttack: 0.45,
  cantBlock: 0.3,
  doesNotUntap: 0.7,
  goaded: 0.3,
};

function manaOf(ability: ActivatedAbility): number {
  const made = nodesOfKind<Effect<"addMana">>(ability.body, "addMana").map(
    ({ mana, amount }) =>
      (typeof amount === "number" ? amount : 1) * (mana.form === "symbols" ? (mana.options[0]?.length ?? 1) : 1),
  );
  return Math.max(1, Math.max(0, ...made) - Number(ability.cost.some(({ kind }) => kind === "mana")));
}

const namesType = (tree: object, type: string): boolean =>
  nodesOfKind<Filter<"type">>(tree, "type").some((filter) => filter.type === type);

const destinationsIn = (tree: object): Zone[] => nodesOfKind<Effect<"move">>(tree, "move").map(({ to }) => to);

const harmsOf = (tree: object): number[] =>
  [
    ...nodesOfKind<Effect<"dealDamage">>(tree, "dealDamage"),
    ...nodesOfKind<Effect<"loseLife">>(tree, "loseLife"),
  ].flatMap(({ amount }) => (typeof amount === "number" ? amount : []));

export const millsToLand = memoized(
  (tree: object): boolean =>
    namesType(nodesOfKind(tree, "firstInLibrary"), "Land") && destinationsIn(tree).join() === "graveyard",
);

export const reanimates = memoized(
  (tree: object): boolean => looksAtGraveyard(tree) && destinationsIn(tree).includes("battlefield"),
);

const removesCreature = (tree: object): boolean =>
  mentions(tree, "target") &&
  namesType(tree, "Creature") &&
  !looksAtGraveyard(tree) &&
  (mentions(tree, "destroy") || destinationsIn(tree).join() === "exile");

export const purposesOf = memoized((card: Characteristics): Purposes => {
  const { spell, activated, triggered, static: statics } = sortAbilities(card.abilities);
  const effects = statics
    .flatMap(({ effects, zones }) => (zones ? [] : effects))
    .filter(({ kind }) => kind !== "enchant");
  const lasting = triggered.filter(
    ({ event }) =>
      !(
        ["enters", "moves", "anyOf"].includes(event.kind) &&
        mentions(event, "self") &&
        !mentions(event, "type", "subtype", "attacks", "stepBegins")
      ),
  );
  const onBattlefield = activated.filter(({ zones }) => !zones);
  const manaAbilities = onBattlefield.filter(isManaAbility);
  const isAura = card.subtypes.includes("Aura");
  return {
    // A token that it creates may have a mana ability of its own.
    isRitual: nodesOfKind(spell, "addMana").length > nodesOfKind(nodesOfKind(spell, "create"), "addMana").length,
    digs: spell.some(digs),
    countsSpells: mentions(card, "castBefore"),
    harm: Math.max(0, ...spell.flatMap(harmsOf)),
    millsToLand: [...spell, ...triggered].some(millsToLand),
    reachesOutside: spell.some((each) => looksAt(each, "outside")),
    stripsHand: spell.some((each) => mentions(each, "discard") && mentions(each, "reveal") && mentions(each, "target")),
    removes: spell.some(removesCreature),
    tradesPermanents: nodesOfKind<Effect<"sacrifice">>(spell, "sacrifice").some(
      ({ objects }) => objects.kind === "choose" && objects.min === 0,
    ),
    isPaidWithCards: nodesOfKind<Static<"ownWay">>(statics, "ownWay").some(
      ({ from, manner }) => !from && spendsOtherCards(manner.cost ?? []),
    ),
    usualCost: mentions(card, "ownCostChange", "helpsPay") ? Math.ceil(card.manaValue / 3) : card.manaValue,
    partners: nodesOfKind(manaAbilities, "exists")
      .map((each) => nodesOfKind<Filter<"subtype">>(each, "subtype").map(({ subtype }) => subtype))
      .filter((subtypes) => subtypes.length > 1),
    sneaksIn: nodesOfKind<Effect<"move">>(card, "move").some(
      ({ to, objects }) =>
        to === "battlefield" &&
        looksAt(objects, "hand") &&
        namesType(objects, "Creature") &&
        !mentions(objects, "measures"),
    ),
    lastingAbilities:
      lasting.length +
      onBattlefield.filter((each) => !isManaAbility(each) && !givesUpItself(each)).length +
      effects.filter((each) => mentions(each, "each")).length,
    spentAbilities: triggered.filter((each) => !lasting.includes(each) && !mentions(each.event, "moves")).length,
    takesSacrifice: statics.some((each) => mentions(each, "ownAdditionalCost") && mentions(each, "sacrifice")),
    gainsByDying: triggered.some(({ event }) => mentions(event, "moves") && mentions(event, "self")),
    recasts: spell.some((each) => looksAtGraveyard(each) && mentions(each, "ownWay", "mayPlay")),
    comesDue: mentions(card, "delayed") && mentions(card, "loseGame"),
    counters: spell.some((each) => mentions(each, "counter")),
    worksFromGraveyard:
      nodesOfKind<Static<"ownWay">>(statics, "ownWay").some(({ from }) => from?.includes("graveyard")) ||
      [...activated, ...triggered].some(({ zones }) => zones?.includes("graveyard")),
    isOneShot:
      hasPermanentType(card) &&
      !card.types.some((type) => type !== "Artifact" && type !== "Enchantment") &&
      effects.length + lasting.length === 0 &&
      onBattlefield.every(givesUpItself),
    cheapensSpells: effects.some((effect) => effect.kind === "spellCostChange" && effect.change.change === "less"),
    seesDeaths: lasting.some((each) => mentions(each.event, "moves")),
    mana: Math.max(
      0,
      ...manaAbilities.filter((each) => !givesUpItself(each)).map(manaOf),
      Number(lasting.some((each) => mentions(each, "tappedForMana"))),
    ),
    varyingMana: manaAbilities.find(
      ({ cost, body }) =>
        cost.every(({ kind }) => kind === "tapSymbol") &&
        mentions(body, "if", "count", "measured", "variety") &&
        !mentions(body, "choose", "topOfLibrary"),
    ),
    reanimates: spell.flatMap(({ body }) =>
      "targets" in body && reanimates(body) ? body.targets.map(({ filter }) => filter).filter(looksAtGraveyard) : [],
    ),
    onlyMakesMana:
      manaAbilities.length > 0 &&
      manaAbilities.length === onBattlefield.length &&
      lasting.length === 0 &&
      effects.every(({ kind }) => kind === "replace"),
    tapsForMore: onBattlefield.some((each) => !isManaAbility(each) && mentions(each, "tapSymbol")),
    isSacrificedForMana: manaAbilities.some(givesUpItself),
    restrains: isAura
      ? Math.min(
          0.85,
          effects.reduce((share, { kind }) => share + (RESTRAINTS[kind] ?? 0), 0),
        )
      : 0,
    onlyChangesHost:
      isAura &&
      lasting.length + onBattlefield.length === 0 &&
      effects.every(({ kind }) => kind === "modify" || kind in RESTRAINTS),
  };
});
