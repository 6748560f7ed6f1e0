import type { Ability, ActivatedAbility } from "../../ir/ability.ts";
import { isLoyaltyAbility } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import { memoized } from "../../text/memoized.ts";
import { fits } from "../characteristics/evaluate/fits.ts";
import { type InForce, inForce } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import "../../ir/mana.ts";
import type { ManaType } from "../../ir/terms.ts";

const DEFERRED_KINDS: readonly unknown[] = ["activated", "triggered", "static", "keyword", "reflexive", "continuous"];

const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null;

/** Whether some record of an IR tree passes the test. Abilities that it only grants or sets up are left out. */
export function mentions(tree: unknown, test: (record: Readonly<Record<string, unknown>>) => boolean): boolean {
  if (Array.isArray(tree)) return tree.some((child) => mentions(child, test));
  if (!isRecord(tree) || DEFERRED_KINDS.includes(tree.kind)) return false;
  return test(tree) || Object.values(tree).some((child) => mentions(child, test));
}

export const addsMana = memoized((tree: object): boolean => mentions(tree, (record) => record.kind === "addMana"));

const LIBRARY_VERBS: readonly unknown[] = ["draw", "mill", "surveil", "search", "explore", "connive", "topOfLibrary"];

function movesLibraryCards(tree: unknown): boolean {
  return mentions(tree, (record) => LIBRARY_VERBS.includes(record.kind) || record.to === "library");
}

function requiresTarget(body: Instructions | Modal): boolean {
  return "modes" in body ? body.modes.some(requiresTarget) : body.targets.length > 0;
}

function meetsCriteria(ability: Ability): boolean {
  if (ability.kind !== "activated" && ability.kind !== "triggered") return false;
  if (requiresTarget(ability.body) || !addsMana(ability.body)) return false;
  if (ability.kind === "triggered") {
    return mentions(ability.event, (record) =>
      record.kind === "activates"
        ? mentions(record.ability, ({ mana }) => mana === true)
        : record.kind === "tappedForMana" || record.kind === "producesMana",
    );
  }
  return !isLoyaltyAbility(ability) && !movesLibraryCards([ability.cost, ability.body]);
}

/** 605.1a, 605.1b */
export const isManaAbility = memoized(meetsCriteria);

/** 106.12: to activate it is to tap its permanent for mana. */
export function tapsForMana(ability: Ability | null): boolean {
  return (
    ability?.kind === "activated" && isManaAbility(ability) && ability.cost.some((part) => part.kind === "tapSymbol")
  );
}

function intrinsic(type: ManaType): ActivatedAbility {
  return {
    kind: "activated",
    text: `{T}: Add {${type}}.`,
    rule: "305.6",
    cost: [{ kind: "tapSymbol" }],
    body: { targets: [], effect: { kind: "addMana", mana: { form: "symbols", options: [[type]] }, amount: 1 } },
  };
}

const OF_BASIC_LAND_TYPES: ReadonlyMap<string, Ability> = new Map([
  ["Plains", intrinsic("W")],
  ["Island", intrinsic("U")],
  ["Swamp", intrinsic("B")],
  ["Mountain", intrinsic("R")],
  ["Forest", intrinsic("G")],
]);

/** 305.6 */
export function basicLandAbilities({ types, subtypes }: Characteristics): readonly Ability[] {
  return types.includes("Land") ? flatMap(subtypes, (subtype) => OF_BASIC_LAND_TYPES.get(subtype) ?? []) : [];
}

/** The effect that lets a player tap another's permanent for mana, if there is one. */
export function permissionToTap(game: Game, player: PlayerId, id: ObjectId): InForce<"tapsOthersForMana"> | undefined {
  const effects = inForce(game, "tapsOthersForMana");
  if (effects.length === 0) return undefined;
  return effects.find(({ ctx, node }) => ctx.controller === player && fits(ctx, node.permanents, id));
}
