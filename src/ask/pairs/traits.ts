/** What a card's IR shows of whom it is played against, and of what its working rests on. */

import type { Ability, TriggeredAbility } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import { isSelf } from "../../ir/filter.ts";
import type { TargetSlot } from "../../ir/instructions.ts";
import type { Pattern } from "../../ir/pattern.ts";
import type { Static } from "../../ir/static.ts";
import type { Zone } from "../../ir/terms.ts";
import { type Branch, contains, hasKind, isBranch } from "../../oracle/tree.ts";
import type { NamedCard } from "../meaning.ts";
import { faceOf, targetSlotsIn, zonesIn } from "../stage/card-facts.ts";
import { partsOf } from "../stage/plain-cards.ts";

export { hasKind };

/** The card's abilities, with each keyword's in its place. */
export function abilitiesIn(card: NamedCard | undefined): Ability[] {
  const opened = (each: Ability): Ability[] => (each.kind === "keyword" ? each.abilities.flatMap(opened) : [each]);
  return faceOf({ card })?.abilities.flatMap(opened) ?? [];
}

export const triggersOf = (card: NamedCard | undefined): TriggeredAbility[] =>
  abilitiesIn(card).filter((each) => each.kind === "triggered");

/** What the card targets as it is cast: what its spell ability says, or what an Aura can enchant (303.4a). */
export function aimsOf(card: NamedCard | undefined): { readonly filter: Filter }[] {
  return abilitiesIn(card).flatMap((each): { filter: Filter }[] => {
    if (each.kind === "spell") return targetSlotsIn(each);
    return each.kind === "static" ? each.effects.filter((effect) => effect.kind === "enchant") : [];
  });
}

export const isAttachment = (card: NamedCard | undefined): boolean =>
  faceOf({ card })?.subtypes.some((each) => each === "Aura" || each === "Equipment") ?? false;

/** Whether the object that has the ability is one that the filter names outright: "this or another creature". */
const namesSelf = (filter: Filter): boolean => isSelf(filter) || (filter.kind === "or" && filter.of.some(namesSelf));

export function isOwnArrival(event: Pattern): boolean {
  if (event.kind === "anyOf") return event.of.some(isOwnArrival);
  return (event.kind === "enters" && namesSelf(event.object)) || (event.kind === "casts" && namesSelf(event.spell));
}

export const admitsPlayers = (filter: Filter): boolean =>
  filter.kind === "player" ||
  filter.kind === "opponent" ||
  ((filter.kind === "or" || filter.kind === "and") && filter.of.some(admitsPlayers));

const HARMS =
  "destroy dealDamage divideDamage counter discard sacrifice loseLife tap control cantAttack cantBlock doesNotUntap loseAllAbilities setPowerToughness setCardTypes fight".split(
    " ",
  );
const isShrinking = ({ kind, toughness }: Branch): boolean =>
  kind === "boost" && (typeof toughness === "number" ? toughness < 0 : contains([toughness], isNegative));
const isNegative = ({ kind, of }: Branch): boolean => kind === "product" && Array.isArray(of) && of.includes(-1);
const isMoveTo = (tree: unknown, ...zones: readonly Zone[]): boolean =>
  contains(tree, ({ kind, to }) => kind === "move" && zones.some((zone) => zone === to));

/** Whether it is something that one does to the other player, or to their cards. */
export function isHarmful(tree: unknown): boolean {
  const slots = targetSlotsIn(tree);
  const isOwn = ({ filter }: TargetSlot): boolean =>
    partsOf([filter]).some((part) => part.kind === "controlledBy" && part.player.kind === "you");
  if (slots.length > 0 && slots.every(isOwn)) return false;
  const removes =
    zonesIn(tree).includes("battlefield") &&
    isMoveTo(tree, "exile", "hand", "library") &&
    !(
      slots.length > 0 &&
      !hasKind(tree, "search") &&
      contains(
        tree,
        ({ kind, to, objects }) =>
          kind === "move" && to === "battlefield" && isBranch(objects) && objects.kind === "recall",
      )
    );
  // What is paid as a cost is no harm to anyone else.
  return (
    removes ||
    contains(tree, (node) => (node.kind === "action" ? "skip" : HARMS.includes(`${node.kind}`) || isShrinking(node)))
  );
}

/** Whether they watch, or hold back, the opponents of their controller. */
export function isAgainstOpponents(abilities: readonly Ability[]): boolean {
  return abilities.some((each) =>
    each.kind === "triggered"
      ? hasKind(each.event, "opponent")
      : each.kind === "static" &&
        (hasKind(each.effects, "opponent", "combatCost") ||
          contains(each.effects, ({ kind, target }) => kind === "targeted" && hasKind(target, "you"))),
  );
}

/** What may make one game differ from the next: counts, counters, choices, and what has happened this turn. */
const CIRCUMSTANCES = "during nthThisTurn occurred count measured counters chosen exists paid".split(" ");

/** Whether it works only in some circumstances, so that one plain game does not show all that it can do. */
export function isConditional(ability: Ability): boolean {
  if (ability.kind === "static") return ability.condition !== undefined || hasKind(ability.effects, ...CIRCUMSTANCES);
  if (ability.kind === "triggered" && (ability.interveningIf || hasKind(ability.event, ...CIRCUMSTANCES))) return true;
  return hasOpenCondition(ability);
}

/** An "if" in the effect that is about more than its target, such as revolt or kicker. */
export function hasOpenCondition(tree: unknown): boolean {
  const isOfTarget = (condition: unknown): boolean =>
    isBranch(condition) && (condition.kind === "did" || hasKind(condition, "target", "recall"));
  return contains(tree, ({ kind, condition }) => (kind === "if" || kind === "depending") && !isOfTarget(condition));
}

/** A land or a Vehicle that can make a creature of itself. */
export function mayBecomeCreature(card: NamedCard | undefined): boolean {
  const animates = ({ kind, affected, changes }: Branch): boolean =>
    kind === "modify" &&
    hasKind(affected, "self") &&
    contains(changes, ({ kind, types }) =>
      kind === "gainAbilities" ? "skip" : Array.isArray(types) && types.includes("Creature"),
    );
  const abilities = abilitiesIn(card);
  return (
    faceOf({ card })?.types.includes("Creature") === false &&
    (contains(abilities, animates) || hasKind(abilities, "becomeCrewed"))
  );
}

/** It bears on whether a spell or ability gets onto the stack or keeps its targets, and on nothing that this then does. */
export function actsOnlyAtTheStart(ability: Ability): boolean {
  const isEarly = (each: Static): boolean =>
    each.kind === "cant"
      ? ["activates", "targeted"].includes(each.event.kind)
      : ["triggersNothing", "spellCostChange"].includes(each.kind);
  return ability.kind === "static" && ability.effects.every(isEarly);
}

/** It replaces a card's going to a graveyard (614.1a). */
export const guardsGraveyards = (card: NamedCard | undefined): boolean =>
  contains(
    abilitiesIn(card),
    ({ kind, event }) =>
      kind === "replace" && contains(event, ({ to }) => Array.isArray(to) && to.includes("graveyard")),
  );
