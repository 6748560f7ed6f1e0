/** What a card's text shows of how it is played, before any game. It only orders and narrows the ways that are tried. */

import { compileCard } from "../../compile/compile.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import type { Ability } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Manner } from "../../ir/casting.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Modal, TargetSlot } from "../../ir/instructions.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { ZONES, type Zone } from "../../ir/terms.ts";
import { type Branch, contains } from "../../oracle/tree.ts";
import type { Entity, NamedCard } from "../meaning.ts";

export function faceOf({ card }: Pick<Entity, "card">): Characteristics | undefined {
  const compiled = card && compileCard(card.printed);
  if (!compiled?.ok) return undefined;
  return compiled.card.faces.find(({ name }) => name === card?.name) ?? compiled.card.faces[0];
}

export function nodesIn<T extends Branch | object>(tree: unknown, isWanted: (node: object) => node is T): T[] {
  const found: T[] = [];
  contains(tree, (node) => isWanted(node) && found.push(node) < 0);
  return found;
}

/** The zones that it speaks of. */
export function zonesIn(tree: unknown): Zone[] {
  const mentions = (zone: Zone): boolean =>
    contains(
      tree,
      (node) =>
        (node.kind === "in" && node.zone === zone) ||
        (zone === "stack" && (node.kind === "spell" || node.kind === "ability") && !("body" in node)) ||
        (zone === "library" && /library|^search$/i.test(`${node.kind}`)),
    );
  return ZONES.filter(mentions);
}

export function targetSlotsIn(tree: unknown): TargetSlot[] {
  const hasTargets = (node: object): node is { targets: readonly TargetSlot[] } =>
    "targets" in node && Array.isArray(node.targets);
  return nodesIn(tree, hasTargets).flatMap(({ targets }) => targets);
}

/** 603.12: the targets of a reflexive ability are not chosen with those of what makes it trigger. */
export function announcesTargets(tree: unknown): boolean {
  return contains(tree, ({ kind, targets }) =>
    kind === "reflexive" ? "skip" : Array.isArray(targets) && targets.length > 0,
  );
}

export function modalIn(tree: unknown): Modal | undefined {
  return nodesIn(tree, (node): node is Modal => "modes" in node && Array.isArray(node.modes))[0];
}

/** What its instructions and costs have a player choose, each with the verb that it is chosen for. */
export function choicesIn(tree: unknown): { verb: string; filter: Filter; count: number }[] {
  // What a reflexive ability waits for is as good as its cost (603.12).
  const hasReflexive = contains(tree, ({ kind }) => kind === "reflexive");
  const isChoice = (node: object): node is { kind: "choose"; filter: Filter; min: unknown } =>
    "kind" in node && node.kind === "choose" && "filter" in node;
  const isCost = (node: object): node is { kind: "action"; effect: { kind: string } } =>
    "kind" in node && (node.kind === "action" || (node.kind === "may" && hasReflexive)) && "effect" in node;
  return nodesIn(tree, isCost).flatMap(({ effect }) =>
    nodesIn(effect, isChoice).map(({ filter, min }) => ({
      verb: effect.kind,
      filter,
      count: typeof min === "number" ? Math.max(1, min) : 1,
    })),
  );
}

/** Whether it can be cast or played only when a sorcery could, unless an effect says otherwise. */
export function isSlow({ types, abilities }: Characteristics): boolean {
  return !types.includes("Instant") && !abilities.some((each) => each.kind === "keyword" && each.keyword === "flash");
}

/** The keywords of the card's own alternative costs. */
export function alternativeWaysOf(face: Characteristics | undefined): string[] {
  const isWay = (node: object): node is { manner: Manner } => "kind" in node && node.kind === "ownWay";
  return nodesIn(face?.abilities, isWay).flatMap(({ manner }) => (manner.cost && manner.word) ?? []);
}

export function hasManaAbility(face: Characteristics | undefined): boolean {
  const isBasic = face?.subtypes.some((subtype) => BASIC_LAND_TYPES.has(subtype)) ?? false;
  return isBasic || (face?.abilities.some((each) => each.kind === "activated" && isManaAbility(each)) ?? false);
}

export const staticsOf = (entity: Pick<Entity, "card">): Ability[] =>
  faceOf(entity)?.abilities.filter(({ kind }) => kind === "static") ?? [];

/** Whether it has an activated ability with those words in its cost. */
export const hasCost = (card: NamedCard | undefined, words: string): boolean =>
  faceOf({ card })?.abilities.some(
    ({ kind, text }) => kind === "activated" && text.split(":")[0]?.toLowerCase().includes(words),
  ) ?? false;

/** The nodes of that kind in the text of a card that is named or placed. */
export function printedNodes(card: NamedCard | undefined, kind: string): Branch[] {
  return nodesIn(faceOf({ card })?.abilities, (node): node is Branch => "kind" in node && node.kind === kind);
}

export const hasPrinted = (card: NamedCard | undefined, ...kinds: readonly string[]): boolean =>
  kinds.some((kind) => printedNodes(card, kind).length > 0);

/** Whether it lets a card be cast or played that could not be otherwise. */
export const letsCast = (card: NamedCard | undefined): boolean =>
  hasPrinted(card, "mayPlay", "play", "cascade", "discover");

/** The kind of the X counters that it enters with. */
export function counterForX(card: NamedCard | undefined): string | undefined {
  const { counter } =
    printedNodes(card, "entersWithCounters").find(
      ({ amount }) => typeof amount === "object" && amount !== null && "kind" in amount && amount.kind === "x",
    ) ?? {};
  return typeof counter === "string" ? counter : undefined;
}
