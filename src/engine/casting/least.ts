/** The least that casting a card or activating an ability takes, from its words alone. */

import type { ActivatedAbility, StaticAbility } from "../../ir/ability.ts";
import type { Amount } from "../../ir/amount.ts";
import type { Characteristics, CompiledCard } from "../../ir/card.ts";
import type { Manner } from "../../ir/casting.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Modification, StaticKinds } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import { PERMANENT_TYPES } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { readsOfPart } from "../characteristics/layers/reads.ts";
import { isLoyaltyAbility } from "../costs/described-abilities.ts";
import { flatMap } from "../lists.ts";
import type { ManaNeed } from "../mana/need.ts";
import { NO_NEED, needOf, needOfCost } from "../mana/need.ts";
import { COMBAT, STACK, TAPPED } from "../state/parts.ts";
import { functions, isAboutCastingIt, sortAbilities } from "../state/sorted-abilities.ts";
import { trait } from "../state/traits.ts";
import { dependsOnAnnouncement } from "./dependent-choices.ts";

/** So many things must fit, as targets or to pay a cost. */
export interface Choice {
  readonly filter: Filter;
  readonly count: number;
}

function choiceOf(filter: Filter, count: Amount): Choice[] {
  const isSettled = !dependsOnAnnouncement(filter) && (readsOfPart(filter) & ~(STACK | TAPPED | COMBAT)) === 0;
  return typeof count === "number" && count > 0 && isSettled ? [{ filter, count }] : [];
}

function givenFor(effect: Effect): Selector | undefined {
  if (effect.kind === "tap") return effect.what;
  return effect.kind === "sacrifice" || effect.kind === "discard" || effect.kind === "move"
    ? effect.objects
    : undefined;
}

function choicesOfCost(cost: Cost): Choice[] {
  return flatMap(cost, (part) => {
    const given = part.kind === "action" ? givenFor(part.effect) : undefined;
    return given?.kind === "choose" ? choiceOf(given.filter, given.min) : [];
  });
}

function choicesOfBody(body: Instructions | Modal): Choice[] {
  return "modes" in body
    ? []
    : flatMap(body.targets, ({ filter, min, onlyIf }) => (onlyIf ? [] : choiceOf(filter, min)));
}

/** The least that one way to cast a card takes. */
interface Least {
  readonly isInstant: boolean;
  readonly need: ManaNeed;
  readonly choices: readonly Choice[];
  /** Where the card's own permission lets it be cast from. Without it, this way needs another permission. */
  readonly from: readonly Zone[] | undefined;
  /** This is all that it takes from a hand, so long as no effect has a say. */
  readonly isAll: boolean;
}

/** A card's own effects of these kinds can make it cost less, or let other things pay. */
export const EASES_COST: readonly (keyof StaticKinds)[] = ["ownCostChange", "helpsPay", "assisted", "spendsAsThough"];

export function changesSpell({ as, changes, face, faceDown, flash }: Manner): boolean {
  return [as, changes, face, faceDown, flash].some((part) => part !== undefined);
}

/** Whether the spell may be one that can be cast at any time, though its card is not. */
export function mayQuicken({ as, changes = [], face, flash }: Manner): boolean {
  const isHarmless = (change: Modification): boolean =>
    change.kind === "gainAbilities"
      ? !sortAbilities(change.abilities).keywords.includes("flash")
      : change.kind === "loseTypes" || (change.kind === "addTypes" && !change.types?.includes("Instant"));
  return (
    flash !== undefined ||
    face !== undefined ||
    as?.types !== undefined ||
    as?.abilities !== undefined ||
    !changes.every(isHarmless)
  );
}

export function easesCost({ discount, anyMana, cost }: Manner): boolean {
  return (
    discount !== undefined || anyMana !== undefined || (cost?.some((part) => part.kind === "itsManaCost") ?? false)
  );
}

/** Whether its `Choice` is all that there is to choosing its targets. */
function isPlainBody(body: Instructions | Modal): boolean {
  if ("modes" in body || body.targets.length > 1) return false;
  return body.targets.every(
    ({ filter, min, max, onlyIf, together, divide }) =>
      max === 1 && !onlyIf && !together && divide === undefined && (min === 0 || choiceOf(filter, min).length === 1),
  );
}

/** Whether a static ability of a spell leaves its cost and its legality as they are printed. */
function leavesCastPlain({ effects }: StaticAbility): boolean {
  return effects.every(
    (node) =>
      node.kind === "ownWay" ||
      (node.kind === "ownAdditionalCost" && node.optional !== undefined && !node.announces && !node.discount) ||
      !(isAboutCastingIt(node) || node.kind === "onlyMana" || node.kind === "enchant"),
  );
}

function isPlainSpell(face: Characteristics): boolean {
  const { spell, static: statics } = sortAbilities(face.abilities);
  // 205.4e
  const needsLegend =
    face.supertypes.includes("Legendary") && !face.types.some((type) => PERMANENT_TYPES.includes(type));
  return (
    face.manaCost !== null &&
    !needsLegend &&
    statics.every(leavesCastPlain) &&
    spell.every(({ body }) => isPlainBody(body))
  );
}

function leastOfFace(face: Characteristics): Least[] {
  const { keywords, spell, static: statics } = sortAbilities(face.abilities);
  const nodes = flatMap(statics, ({ effects }) => effects);
  const isChanged = statics.some(
    (each) => !each.defining && functions(each, "stack") && each.effects.some(({ kind }) => kind === "modify"),
  );
  const isInstant =
    isChanged ||
    face.types.includes("Instant") ||
    keywords.includes("flash") ||
    nodes.some(({ kind }) => kind === "ownFlash");
  const isEased =
    isChanged ||
    nodes.some((node) => EASES_COST.includes(node.kind) || (node.kind === "ownAdditionalCost" && node.discount));
  const need = isEased ? NO_NEED : needOf(face.manaCost ?? []);
  const extra = flatMap(statics, ({ effects, condition }) =>
    flatMap(effects, (node) =>
      node.kind === "ownAdditionalCost" && !condition && !node.optional && node.options.length === 1
        ? choicesOfCost(node.options[0]?.cost ?? [])
        : [],
    ),
  );
  const choices = isChanged ? [] : [...extra, ...flatMap(spell, ({ body }) => choicesOfBody(body))];
  const ways = flatMap(nodes, (node): Least | [] => {
    if (node.kind !== "ownWay") return [];
    const { manner, from } = node;
    const isOpen = isEased || easesCost(manner) || (changesSpell(manner) && !manner.cost);
    return {
      isInstant: isInstant || mayQuicken(manner),
      need: isOpen ? NO_NEED : manner.cost ? needOfCost(manner.cost) : need,
      choices: [...choicesOfCost(manner.cost ?? []), ...(changesSpell(manner) || manner.eachForTarget ? [] : choices)],
      from,
      isAll: false,
    };
  });
  // A permission and an alternative cost can be used together, so each may have what the other allows.
  const combined = ways.some(({ from }) => from) && ways.some(({ from }) => !from);
  const open = combined
    ? ways.map(({ from }) => ({ isInstant: true, need: NO_NEED, choices: [], from, isAll: false }))
    : ways;
  return face.types.includes("Land")
    ? open
    : [{ isInstant, need, choices, from: undefined, isAll: !isEased && isPlainSpell(face) }, ...open];
}

export const leastOf = memoized((card: CompiledCard): readonly Least[] => flatMap(card.faces, leastOfFace));

export const CASTS_FROM_ELSEWHERE = trait((_characteristics, abilities) =>
  abilities.static.some(({ effects }) => effects.some((node) => node.kind === "ownWay" && node.from)),
);

export const leastOfAbility = memoized((ability: ActivatedAbility) => ({
  taps: ability.cost.some(({ kind }) => kind === "tapSymbol"),
  isSlow: ability.timing === "sorcery" || isLoyaltyAbility(ability),
  need: ability.costChanges ? NO_NEED : needOfCost(ability.cost),
  choices: [...choicesOfCost(ability.cost), ...choicesOfBody(ability.body)],
}));
