/** What a card is good for on the battlefield, read from its compiled text. */

import { isManaAbility } from "../../engine/mana/abilities.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { ActivatedAbility, TriggeredAbility } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import { hasPermanentType } from "../../ir/card.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { nodesOfKind } from "../../ir/node.ts";
import type { Static } from "../../ir/static.ts";
import { givesUpItself, mentions } from "./reading.ts";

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

/** The abilities that keep working on the battlefield. */
interface AtWork {
  readonly effects: readonly Static[];
  readonly lasting: readonly TriggeredAbility[];
  readonly onBattlefield: readonly ActivatedAbility[];
}

function atWork(card: Characteristics): AtWork {
  const { activated, triggered, static: statics } = sortAbilities(card.abilities);
  const happensOnce = ({ event }: TriggeredAbility): boolean =>
    ["enters", "moves", "anyOf"].includes(event.kind) &&
    mentions(event, "self") &&
    !mentions(event, "type", "subtype", "attacks", "stepBegins");
  return {
    effects: statics.flatMap(({ effects, zones }) => (zones ? [] : effects)).filter(({ kind }) => kind !== "enchant"),
    lasting: triggered.filter((each) => !happensOnce(each)),
    onBattlefield: activated.filter(({ zones }) => !zones),
  };
}

export interface ManaPurposes {
  /** The most mana that one of its abilities makes, and whether that takes its sacrifice. */
  readonly mana: number;
  readonly isSacrificedForMana: boolean;
  /** It can be tapped for something other than mana. */
  readonly tapsForMore: boolean;
  /** Its ability that makes mana by tapping alone, where how much depends on the board. */
  readonly varyingMana: ActivatedAbility | undefined;
  /** The subtypes of each other permanent that it needs to make more mana. */
  readonly partners: readonly (readonly string[])[];
  /** A permanent, other than a creature or land, that does nothing but make mana. */
  readonly onlyMakesMana: boolean;
  readonly cheapensSpells: boolean;
}

export function manaPurposes(card: Characteristics): ManaPurposes {
  const { effects, lasting, onBattlefield } = atWork(card);
  const manaAbilities = onBattlefield.filter(isManaAbility);
  return {
    mana: Math.max(
      0,
      ...manaAbilities.filter((each) => !givesUpItself(each)).map(manaOf),
      Number(lasting.some((each) => mentions(each, "tappedForMana"))),
    ),
    isSacrificedForMana: manaAbilities.some(givesUpItself),
    tapsForMore: onBattlefield.some((each) => !isManaAbility(each) && mentions(each, "tapSymbol")),
    varyingMana: manaAbilities.find(
      ({ cost, body }) =>
        cost.every(({ kind }) => kind === "tapSymbol") &&
        mentions(body, "if", "count", "measured", "variety") &&
        !mentions(body, "choose", "topOfLibrary"),
    ),
    partners: nodesOfKind(manaAbilities, "exists")
      .map((each) => nodesOfKind<Filter<"subtype">>(each, "subtype").map(({ subtype }) => subtype))
      .filter((subtypes) => subtypes.length > 1),
    onlyMakesMana:
      manaAbilities.length > 0 &&
      manaAbilities.length === onBattlefield.length &&
      lasting.length === 0 &&
      effects.every(({ kind }) => kind === "replace"),
    cheapensSpells: effects.some((effect) => effect.kind === "spellCostChange" && effect.change.change === "less"),
  };
}

export interface PermanentPurposes {
  /** How many of its abilities keep working on the battlefield, but for keywords and mana. */
  readonly lastingAbilities: number;
  /** How many of its triggers are done once it has entered. */
  readonly spentAbilities: number;
  readonly gainsByDying: boolean;
  /** A permanent whose only use is to be sacrificed, or whose work is done once it has entered. */
  readonly isOneShot: boolean;
  readonly seesDeaths: boolean;
  /** For an Aura, the share of its host's worth that it takes away. */
  readonly restrains: number;
  /** An Aura whose effects all show in its host. */
  readonly onlyChangesHost: boolean;
}

export function permanentPurposes(card: Characteristics): PermanentPurposes {
  const { effects, lasting, onBattlefield } = atWork(card);
  const { triggered } = sortAbilities(card.abilities);
  const isAura = card.subtypes.includes("Aura");
  return {
    lastingAbilities:
      lasting.length +
      onBattlefield.filter((each) => !isManaAbility(each) && !givesUpItself(each)).length +
      effects.filter((each) => mentions(each, "each")).length,
    spentAbilities: triggered.filter((each) => !lasting.includes(each) && !mentions(each.event, "moves")).length,
    gainsByDying: triggered.some(({ event }) => mentions(event, "moves") && mentions(event, "self")),
    isOneShot:
      hasPermanentType(card) &&
      !card.types.some((type) => type !== "Artifact" && type !== "Enchantment") &&
      effects.length + lasting.length === 0 &&
      onBattlefield.every(givesUpItself),
    seesDeaths: lasting.some((each) => mentions(each.event, "moves")),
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
}
