/** What part a card or an ability plays in a turn, read from its compiled text. */

import { isManaAbility } from "../../engine/mana/abilities.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import { hasPermanentType } from "../../ir/card.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { kindsIn, nodesOfKind } from "../../ir/node.ts";
import type { Static } from "../../ir/static.ts";
import { memoized } from "../../text/memoized.ts";

export const mentions = (tree: object, ...kinds: readonly string[]): boolean =>
  kinds.some((kind) => kindsIn(tree).has(kind));

export const looksAtGraveyard = memoized((tree: object): boolean =>
  nodesOfKind<Filter<"in">>(tree, "in").some(({ zone }) => zone === "graveyard"),
);

/** It draws cards, or gets at those on top of the library. */
export const digs = (tree: object): boolean =>
  mentions(tree, "draw") || (mentions(tree, "topOfLibrary") && mentions(tree, "move"));

export const givesUpItself = ({ cost }: ActivatedAbility): boolean =>
  nodesOfKind<Effect<"sacrifice">>(cost, "sacrifice").some(({ objects }) => objects.kind === "self");

/** It costs no mana and does not tap, so it can be used again at once. */
export const isFree = ({ cost, limit }: ActivatedAbility): boolean =>
  limit === undefined && cost.every(({ kind }) => kind === "action");

export interface Purposes {
  /** An instant or sorcery that makes mana. */
  readonly isRitual: boolean;
  readonly digs: boolean;
  /** It grows with the spells cast before it. */
  readonly countsSpells: boolean;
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
    isRitual: spell.some((each) => mentions(each, "addMana")),
    digs: spell.some(digs),
    countsSpells: mentions(card, "castBefore"),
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
      "targets" in body && nodesOfKind<Effect<"move">>(body, "move").some(({ to }) => to === "battlefield")
        ? body.targets.map(({ filter }) => filter).filter(looksAtGraveyard)
        : [],
    ),
    onlyMakesMana:
      manaAbilities.length > 0 &&
      manaAbilities.length === onBattlefield.length &&
      lasting.length === 0 &&
      effects.every(({ kind }) => kind === "replace"),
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
