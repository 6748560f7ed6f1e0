/** A player's sources of mana: the mana abilities that they could activate in the middle of a payment (605.3a). */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Effect } from "../../ir/effect.ts";
import { memoized } from "../../text/memoized.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { cardsWith, permanentsWith } from "../characteristics/by-trait.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { fit } from "../characteristics/evaluate/patterns.ts";
import { readsOf } from "../characteristics/reads.ts";
import { isSummoningSick } from "../characteristics/summoning-sickness.ts";
import type { Watcher } from "../characteristics/view.ts";
import { characteristicsOf, controllerOf, indexOf, possiblyInForce, viewOf } from "../characteristics/view.ts";
import type { Activatable } from "../costs/activation.ts";
import { activatable, whyNotActivate } from "../costs/activation.ts";
import { sacrificesSource } from "../costs/described-abilities.ts";
import { canPayParts } from "../costs/parts.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import type { Kept } from "../state/kept-by-player.ts";
import { NO_COUNTERS } from "../state/object.ts";
import type { StateParts } from "../state/parts.ts";
import { EVERYTHING } from "../state/parts.ts";
import { objectOf } from "../state/read.ts";
import type { SortedAbilities } from "../state/sorted-abilities.ts";
import { functions } from "../state/sorted-abilities.ts";
import { trait } from "../state/traits.ts";
import { isManaAbility, permissionToTap } from "./abilities.ts";
import { factsOf, isPrintedMana, mixesTypes, readsOfManaAbility } from "./ability-facts.ts";
import { abilitySupplies, suppliesWithoutTriggers } from "./ability-supplies.ts";
import type { AvailableMana } from "./available.ts";
import { manaCache } from "./cache.ts";
import { typesIn } from "./mana-types.ts";
import { eventsOf, manaTriggers, mayChangeMana } from "./predict.ts";
import type { Supply } from "./supply.ts";

export interface ManaSource {
  readonly id: ObjectId;
  readonly ability: ActivatedAbility;
  /** Among the object's activated abilities. */
  readonly index: number;
  /** Null if it can be used any number of times, or for any amount. */
  readonly supplies: readonly Supply[] | null;
  /** Its supplies have to be worked out for each cost. Those here then show only how much it makes, and of which types. */
  readonly dependsOnCost: boolean;
}

export interface ManaSources {
  readonly all: readonly ManaSource[];
  /** What they and the pool add up to. It is filled in when first needed. */
  available: AvailableMana | null;
}

export const HAS_MANA_ABILITY = trait((_characteristics, { activated }) => activated.some(isManaAbility));
const HAS_MANA_ABILITY_ELSEWHERE = trait((_characteristics, { activated }) =>
  activated.some((ability) => ability.zones?.some((zone) => zone !== "battlefield") && isManaAbility(ability)),
);

export function objectsWithMana(game: Game, player: PlayerId): ObjectId[] {
  const ids = permanentsWith(game, HAS_MANA_ABILITY).filter(
    (id) => controllerOf(game, id) === player || permissionToTap(game, player, id) !== undefined,
  );
  for (const id of cardsWith(game, "hand", player, HAS_MANA_ABILITY_ELSEWHERE)) ids.push(id);
  for (const id of cardsWith(game, "graveyard", player, HAS_MANA_ABILITY_ELSEWHERE)) ids.push(id);
  return ids;
}

type ListedAbility = Pick<ManaSource, "ability" | "index"> & { readonly taps: boolean };

const usableInPayment = memoized(({ activated }: Readonly<SortedAbilities>): readonly ListedAbility[] =>
  flatMap(activated, (ability, index) =>
    isManaAbility(ability) && !ability.timing ? { ability, index, taps: factsOf(ability).taps } : [],
  ),
);

/** Without those that can be activated "only as an instant", which is never in the middle of a payment. */
export const manaAbilitiesOf = (game: Game, id: ObjectId): readonly ListedAbility[] =>
  usableInPayment(abilitiesOf(game, id));

/** The effects in force that may have a say in a mana ability. Most often there are none. */
interface Influences {
  readonly onActivating: boolean;
  readonly onSacrificing: boolean;
  readonly onCosts: boolean;
  readonly onManaCosts: boolean;
  readonly onMana: boolean;
  readonly triggers: readonly Watcher[];
}

function influencesIn(game: Game): Influences {
  const { prohibitions, statics } = indexOf(game);
  const always = !game.usesCaches || statics?.tapsOthersForMana !== undefined;
  return {
    onActivating: always || prohibitions.has("activate") || prohibitions.has("tap"),
    onSacrificing: prohibitions.has("move") || statics?.cantPayWith !== undefined,
    onCosts:
      statics?.abilityCostChange?.some(
        ({ node }) => node.ability.mana !== false && !node.ability.keyword && node.change.change === "more",
      ) ?? false,
    onManaCosts:
      statics?.abilityCostChange !== undefined ||
      statics?.spendsAsThough !== undefined ||
      statics?.lifeForMana !== undefined,
    onMana: always || mayChangeMana(game),
    triggers: manaTriggers(game),
  };
}

/** Supplies, with all that they were made from besides the ability and its source's id. */
interface Remembered {
  readonly characteristics: Characteristics;
  readonly hasCounters: boolean;
  readonly player: PlayerId;
  readonly grantor: ObjectId | null;
  /** The amount and types that its instruction came to, unless they are printed. */
  readonly mana: string;
  readonly supplies: readonly Supply[];
}

/** By the source's id. They are checked against what they were made from, so they serve every view, fork and game. */
const rememberedFor = memoized((_ability: ActivatedAbility) => new Map<ObjectId, Remembered>());
const MOST_REMEMBERED = 2000;

const looksSame = (one: Characteristics, other: Characteristics): boolean =>
  one === other || (one.name === other.name && one.types === other.types && one.supertypes === other.supertypes);

/** For an ability whose one instruction to add mana no effect has a say in. */
function rememberedSupplies(source: Activatable, adding: Effect<"addMana">): readonly Supply[] {
  const { ctx, ability } = source;
  const { game, source: id, controller: player, grantor } = ctx;
  const characteristics = characteristicsOf(game, id);
  const hasCounters = objectOf(game, id).counters !== NO_COUNTERS;
  const mana = isPrintedMana(adding)
    ? ""
    : `${quantity(ctx, adding.amount)} ${adding.mana.form === "symbols" ? "" : typesIn(ctx, adding.mana.manaTypes)}`;
  const remembered = rememberedFor(ability);
  const old = remembered.get(id);
  const isSame =
    old?.player === player && old.grantor === grantor && old.mana === mana && old.hasCounters === hasCounters;
  if (isSame && looksSame(old.characteristics, characteristics)) return old.supplies;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const supplies = suppliesWithoutTriggers(source);
  remembered.set(id, { characteristics, hasCounters, player, grantor, mana, supplies });
  return supplies;
}

function setsOff(triggers: readonly Watcher[], supplies: readonly Supply[]): boolean {
  const events = flatMap(supplies, ({ activations = [] }) =>
    flatMap(activations, ({ frame, production }) => eventsOf(frame, production)),
  );
  return triggers.some(({ ctx, ability }) => events.some((event) => fit(ctx, ability.event, event)));
}

/** Adds the ability to `found` if it can be activated. Returns what this depends on, besides its source's being ready. */
function addSource(found: ManaSource[], source: Activatable, influences: Influences): StateParts {
  const { ctx, ability, index } = source;
  const { game, source: id } = ctx;
  const facts = factsOf(ability);
  const { rest, adding } = facts;
  const isUnhindered =
    facts.isUnrestricted && !influences.onActivating && !(influences.onSacrificing && rest.some(sacrificesSource));
  const isFree = isUnhindered && !(facts.taps && isSummoningSick(game, id));
  ctx.x = 0;
  if (!isFree && (whyNotActivate(ctx, ability).length > 0 || (!facts.isVariable && !canPayParts(ctx, rest))))
    return isUnhindered && possiblyInForce(game, "activateAsThough").length === 0 ? 0 : EVERYTHING;
  if (!facts.isSingleUse) {
    found.push({ id, ability, index, supplies: null, dependsOnCost: true });
    return EVERYTHING;
  }
  const { onMana, onManaCosts, triggers } = influences;
  const isCostFixed = facts.hasFixedCost && !influences.onCosts && !(onManaCosts && rest.length < ability.cost.length);
  const own = adding && isCostFixed && !onMana ? rememberedSupplies(source, adding) : undefined;
  if (own && (triggers.length === 0 || !setsOff(triggers, own))) {
    found.push({ id, ability, index, supplies: own, dependsOnCost: facts.mixesTypes });
    const ofTriggers = triggers.reduce((reads, each) => reads | readsOf(game, each.ability.event).parts, 0);
    return isFree ? readsOfManaAbility(game, ability) | ofTriggers : EVERYTHING;
  }
  const dependsOnCost = facts.mixesTypes || triggers.some((each) => mixesTypes(each.ability.body));
  found.push({ id, ability, index, supplies: abilitySupplies(source, 0, []), dependsOnCost });
  return isFree && isCostFixed && !onMana && triggers.length === 0 ? readsOfManaAbility(game, ability) : EVERYTHING;
}

function listSources(game: Game, player: PlayerId): Kept<ManaSources> {
  const influences = influencesIn(game);
  const { byObject } = manaCache(game);
  const all: ManaSource[] = [];
  let reads = possiblyInForce(game, "tapsOthersForMana").length > 0 ? EVERYTHING : 0;
  for (const id of objectsWithMana(game, player)) {
    const { zone, tapped, summoningSick } = objectOf(game, id);
    const isKept = !tapped && !summoningSick && controllerOf(game, id) === player;
    let entry = isKept ? byObject.get(id) : undefined;
    if (!entry) {
      const value: ManaSource[] = [];
      let own = 0;
      for (const { ability, index, taps } of manaAbilitiesOf(game, id)) {
        if ((tapped && taps) || !functions(ability, zone)) continue;
        own |= addSource(value, activatable(game, id, player, ability, index), influences);
      }
      entry = { value, reads: own };
      if (isKept) byObject.set(id, entry);
    }
    for (const source of entry.value) all.push(source);
    reads |= entry.reads;
  }
  return { value: { all, available: null }, reads };
}

/** What the player's sources depend on besides their own things, if they have been listed. */
export function readsOfManaSources(game: Game, player: PlayerId): StateParts {
  return viewOf(game).manaSources[player]?.reads ?? EVERYTHING;
}

export function manaSourcesOf(game: Game, player: PlayerId): ManaSources {
  const { manaSources, isPresent } = viewOf(game);
  const sources = manaSources[player] ?? listSources(game, player);
  if (isPresent && game.usesCaches) manaSources[player] = sources;
  return sources.value;
}
