/** What can be told of a mana ability from its words alone. */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import { inOrder } from "../../ir/effect.ts";
import type { Palette } from "../../ir/mana.ts";
import { memoized } from "../../text/memoized.ts";
import { readsOfPart } from "../characteristics/layers/reads.ts";
import { hasX } from "../costs/total.ts";
import { flatMap } from "../lists.ts";
import type { StateParts } from "../state/parts.ts";
import { EVERYTHING, MARKS, SICKNESS } from "../state/parts.ts";
import type { SortedAbilities } from "../state/sorted-abilities.ts";
import { addsMana, isManaAbility, mentions } from "./abilities.ts";

/** From this rank on, an activation costs more than tapping its source. */
export const COSTS_MANA = 2;
/** From this rank on, an activation does more than tap and add mana, and a plan with it is tried out first. */
export const HAS_SIDE_EFFECTS = 4;

export interface ManaAbilityFacts {
  /** Its cost, less mana. */
  readonly rest: Cost;
  readonly taps: boolean;
  /** Its cost can be paid only once, and has no choice in it. */
  readonly simple: boolean;
  /** What it does first that its mana may depend on, and what it does then. */
  readonly before: readonly Effect[];
  readonly body: ActivatedAbility["body"];
  /** The player names a number for its cost. */
  readonly variable: boolean;
  readonly rank: number;
  /** What it supplies turns on these and on the board, so long as no effect has a say in it. */
  readonly reads: StateParts;
  /** It does not even turn on the board. */
  readonly isConstant: boolean;
  /** Or it turns on nothing but the types that this comes to. */
  readonly palette: Palette | undefined;
  /** Which of its productions are worth listing turns on what is being paid. */
  readonly dependsOnCost: boolean;
}

export const changesTheGame = (effect: Effect): boolean =>
  effect.kind === "remember" ? changesTheGame(effect.effect) : effect.kind !== "define" && effect.kind !== "chooseWord";

/** What the mana that it adds can turn on, given what that of other permanents can. */
export function readsOfEffect(effect: Effect, ofOthers: StateParts = EVERYTHING): StateParts {
  if (effect.kind === "sequence")
    return effect.effects.reduce((reads, part) => reads | readsOfEffect(part, ofOthers), 0);
  if (effect.kind !== "addMana") return addsMana(effect) || !changesTheGame(effect) ? EVERYTHING : 0;
  if (mentions(effect.mana, ({ from }) => from === "produced")) return EVERYTHING;
  const others = mentions(effect.mana, ({ from }) => from === "could produce") ? ofOthers : 0;
  const chosen = mentions(effect.mana, ({ from }) => from === "chosen color") ? MARKS : 0;
  return (
    others | chosen | readsOfPart(effect.mana) | (typeof effect.amount === "number" ? 0 : readsOfPart(effect.amount))
  );
}

function readsOfAbility({
  cost,
  body,
  onlyIf,
  limit,
  activators,
  costChanges,
  onlyMana,
}: ActivatedAbility): StateParts {
  if (onlyIf || limit || activators || costChanges || onlyMana || !("effect" in body)) return EVERYTHING;
  if (mentions(body, ({ terms }) => terms !== undefined)) return EVERYTHING;
  const isFixed = cost.every((part) => part.kind === "tapSymbol" || (part.kind === "mana" && part.times === undefined));
  return isFixed && !hasX(cost) ? SICKNESS | readsOfEffect(body.effect) : EVERYTHING;
}

function onlyPaletteOf({ body, onlyIf, limit, activators, costChanges }: ActivatedAbility): Palette | undefined {
  const effect = "effect" in body && !onlyIf && !limit && !activators && !costChanges ? body.effect : undefined;
  return effect?.kind === "addMana" && effect.amount === 1 && !effect.terms && effect.mana.form === "one type"
    ? effect.mana.palette
    : undefined;
}

export const factsOf = memoized((ability: ActivatedAbility): ManaAbilityFacts => {
  const rest = ability.cost.filter((part) => part.kind !== "mana");
  const taps = rest.some((part) => part.kind === "tapSymbol");
  const onlyTaps = rest.every((part) => part.kind === "tapSymbol");
  const chooses = mentions(rest, (record) => record.kind === "choose");
  const variable = mentions(
    rest,
    (record) => record.kind === "x" || (record.kind === "removeCounters" && record.least !== undefined),
  );
  const onlyAdds = "effect" in ability.body && ability.body.effect.kind === "addMana";
  const sacrifices = mentions(rest, (record) => record.kind === "sacrifice" || record.kind === "exile");
  const effects =
    "effect" in ability.body && ability.body.effect.kind === "sequence" ? ability.body.effect.effects : [];
  const start = effects.findIndex(addsMana);
  const before = effects.slice(0, effects.slice(0, start).findLastIndex(changesTheGame) + 1);
  const body = before.length > 0 ? { targets: [], effect: inOrder(...effects.slice(before.length)) } : ability.body;
  const plain = taps && onlyTaps && onlyAdds;
  const costsMana = rest.length < ability.cost.length;
  const rank = plain ? (costsMana ? COSTS_MANA : 0) : HAS_SIDE_EFFECTS + (sacrifices ? 4 : 0) + (chooses ? 2 : 0);
  const simple =
    taps &&
    before.length === 0 &&
    !variable &&
    !chooses &&
    !mentions(rest, ({ kind }) => kind === "remember" || kind === "bind");
  const reads = simple ? readsOfAbility(ability) : EVERYTHING;
  const isConstant =
    reads === SICKNESS &&
    onlyTaps &&
    !mentions(body, ({ from }) => from !== undefined && from !== "listed") &&
    !mentions(body, (record) => record.kind === "addMana" && typeof record.amount !== "number");
  const dependsOnCost = mentions(body, ({ form }) => form === "combination");
  return {
    rest,
    taps,
    variable,
    rank,
    before,
    body,
    simple,
    reads,
    isConstant,
    palette: rank === 0 && !isConstant ? onlyPaletteOf(ability) : undefined,
    dependsOnCost,
  };
});

interface Listed {
  readonly ability: ActivatedAbility;
  readonly index: number;
  readonly taps: boolean;
}

/** Those that can be activated in the middle of a payment, which is not so of one that is "only as an instant". */
export const manaAbilitiesIn = memoized(({ activated }: Readonly<SortedAbilities>): readonly Listed[] =>
  flatMap(activated, (ability, index) =>
    isManaAbility(ability) && !ability.timing ? { ability, index, taps: factsOf(ability).taps } : [],
  ),
);
