/** What can be told of a mana ability from its words alone. */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import { isKind } from "../../ir/node.ts";
import { memoized } from "../../text/memoized.ts";
import { readsOf } from "../characteristics/reads.ts";
import { sacrificesSource } from "../costs/described-abilities.ts";
import type { Game } from "../game.ts";
import { perNode } from "../game.ts";
import type { StateParts } from "../state/parts.ts";
import { EVERYTHING, MARKS } from "../state/parts.ts";
import { addsMana, mentions } from "./abilities.ts";

/** From this rank on, an activation costs mana as well as tapping its source. */
export const COSTS_MANA = 2;
/** From this rank on, an activation does more than tap and add mana, and a plan with it is tried out first. */
export const HAS_SIDE_EFFECTS = 4;

export interface ManaAbilityFacts {
  /** Its cost, less mana. */
  readonly rest: Cost;
  readonly taps: boolean;
  /** The player names a number for its cost. */
  readonly isVariable: boolean;
  /** Its effect refers to what was given up for its cost. */
  readonly recallsCost: boolean;
  /** It can be used only once in a payment, and its mana can be told without paying its cost. */
  readonly isSingleUse: boolean;
  /** It adds mana "in any combination", so which combinations are worth listing depends on what is to be paid. */
  readonly mixesTypes: boolean;
  /** Its one instruction to add mana, if nothing else in it can bear on that. */
  readonly adding: Effect<"addMana"> | undefined;
  /** Its mana cost is always what is printed, unless another object's effect changes it. */
  readonly hasFixedCost: boolean;
  /** Nothing but the state of its source bears on whether it can be activated, unless another object's effect does. */
  readonly isUnrestricted: boolean;
  /** Automatic payment prefers a lower one. */
  readonly rank: number;
}

/** The instruction without what follows its last adding of mana, which can't bear on the mana. */
export const untilLastMana = memoized((effect: Effect): Effect => {
  if (effect.kind !== "sequence") return effect;
  const effects = effect.effects.slice(0, effect.effects.findLastIndex(addsMana) + 1);
  return effects.length === 1 && effects[0] ? untilLastMana(effects[0]) : { kind: "sequence", effects };
});

/** What the mana that it adds depends on, given what "could produce" depends on. */
export function readsOfMana(game: Game, body: Instructions | Modal, ofCouldProduce: StateParts): StateParts {
  const partsRead = (effect: Effect | undefined): StateParts => {
    if (!effect || effect.kind === "chooseWord") return 0;
    if (effect.kind === "remember") return partsRead(effect.effect);
    if (effect.kind === "sequence") return effect.effects.reduce((reads, part) => reads | partsRead(part), 0);
    if (effect.kind === "if")
      return readsOf(game, effect.condition).parts | partsRead(effect.ifSo) | partsRead(effect.otherwise);
    if (effect.kind !== "addMana" || mentions(effect.mana, ({ from }) => from === "produced")) return EVERYTHING;
    const { mana, amount } = effect;
    return (
      (mentions(mana, ({ from }) => from === "could produce") ? ofCouldProduce : 0) |
      (mentions(mana, ({ from }) => from === "chosen color") ? MARKS : 0) |
      readsOf(game, mana).parts |
      (typeof amount === "number" ? 0 : readsOf(game, amount).parts)
    );
  };
  return "effect" in body ? partsRead(untilLastMana(body.effect)) : EVERYTHING;
}

/** The parts of the state, besides the board, that its mana depends on. */
export const readsOfManaAbility = perNode((game, { body }: ActivatedAbility) => readsOfMana(game, body, EVERYTHING));

/** Whether it adds mana whose amount and types are all in its words. */
export function isPrintedMana(effect: Effect): boolean {
  if (effect.kind !== "addMana" || typeof effect.amount !== "number") return false;
  return effect.mana.form === "symbols" || effect.mana.manaTypes.from === "listed";
}

export const mixesTypes = memoized((body: object): boolean =>
  mentions(
    body,
    (node) => isKind<Effect<"addMana">>(node, "addMana") && node.mana.form === "combination" && node.amount !== 1,
  ),
);

export const factsOf = memoized((ability: ActivatedAbility): ManaAbilityFacts => {
  const { cost, body, onlyIf, limit, activators, costChanges, onlyMana } = ability;
  const rest = cost.filter((part) => part.kind !== "mana");
  const taps = rest.some((part) => part.kind === "tapSymbol");
  const chooses = mentions(rest, ({ kind }) => kind === "choose");
  const givesUp = mentions(rest, ({ kind }) => kind === "sacrifice" || kind === "exile");
  const isVariable = mentions(
    rest,
    ({ kind, least }) => kind === "x" || (kind === "removeCounters" && least !== undefined),
  );
  const recallsCost = mentions(rest, ({ kind }) => kind === "remember" || kind === "bind");
  const effect = "effect" in body ? body.effect : undefined;
  const first = effect && untilLastMana(effect);
  const adding = first?.kind === "addMana" ? first : undefined;
  const isPlain = taps && rest.length === 1 && effect?.kind === "addMana";
  const isOnce = taps || rest.some(sacrificesSource);
  return {
    rest,
    taps,
    isVariable,
    recallsCost,
    isSingleUse: isOnce && !isVariable && !recallsCost && ((taps && !chooses) || typeof adding?.amount === "number"),
    mixesTypes: mixesTypes(body),
    adding,
    hasFixedCost: !costChanges && !onlyMana && cost.every((part) => part.kind !== "mana" || part.times === undefined),
    isUnrestricted:
      !onlyIf && !limit && !activators && rest.every((part) => part.kind === "tapSymbol" || sacrificesSource(part)),
    rank: isPlain ? (cost.length > 1 ? COSTS_MANA : 0) : HAS_SIDE_EFFECTS + (givesUp ? 4 : 0) + (chooses ? 2 : 0),
  };
});
