/** What to do with priority: a land, then the spells that use the most mana, then abilities with what is left. */

import { flatMap } from "../../engine/lists.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { Action } from "../../engine/turn/actions.ts";
import { PASS } from "../../game/questions.ts";
import type { Sight } from "../../game/sight.ts";
import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import { hasPermanentType } from "../../ir/card.ts";
import { manaValueOfCost } from "../../ir/mana-cost.ts";
import { kindsIn } from "../../ir/node.ts";
import { memoized } from "../../text/memoized.ts";
import { gainOfAura, gainOfBody } from "./aim.ts";
import { appraiseCost } from "./appraise.ts";
import { gainOfLand } from "./lands.ts";
import { guess, prospectOf } from "./subjects.ts";
import { CARD, isCreature, permanentsOf, sum, worthOf } from "./worth.ts";

/** The times at which it does anything: its own main phases, after blocks, an opponent's end step, and in answer to a spell. */
export type Moment = "main1" | "main2" | "blockers" | "end" | "answer";

export function momentOf(sight: Sight): Moment | undefined {
  const top = sight.objectsIn("stack").at(-1);
  if (top !== undefined) return sight.isHostile(top) && !sight.isInLongCascade ? "answer" : undefined;
  const { step, active } = sight.turn;
  if (step === "blockers") return step;
  if (sight.isHostile(active)) return step === "end" ? step : undefined;
  return step === "main1" || step === "main2" ? step : undefined;
}

const counters = memoized((tree: object): boolean => kindsIn(tree).has("counter"));

/** A spell is kept unless it gains this much. */
const WORTH_A_CARD = 2;
const FULL_HAND = 6;
/** Of the objects of one name in a turn, which ends any loop. */
export const MOST_ACTIVATIONS = 40;

function gainOfPermanent(sight: Sight, id: ObjectId, card: Characteristics): number {
  const isTwin = ({ name }: Characteristics): boolean => name === card.name;
  if (card.supertypes.includes("Legendary") && permanentsOf(sight, sight.player, isTwin).length > 0) return 0;
  if (card.manaCost?.some(({ symbol }) => symbol === "x") && guess(prospectOf(sight, id), { kind: "x" }) < 2) return 0;
  const enchant = flatMap(sortAbilities(card.abilities).static, ({ effects }) => effects).find(
    (effect) => effect.kind === "enchant",
  );
  if (!enchant) return Math.max(CARD, worthOf(card));
  return Math.max(
    0,
    ...sight.fitting(id, enchant.filter, { targets: [] }).map((host) => gainOfAura(sight, id, card, host)),
  );
}

function gainOfSpell(sight: Sight, { object, face }: Action<"cast">, moment: Moment): number {
  const card = sight.card(object)?.faces[face ?? 0] ?? sight.characteristics(object);
  if (moment === "answer" && !counters(card)) return 0;
  const { spell, static: statics } = sortAbilities(card.abilities);
  const costs = flatMap(statics, ({ effects }) =>
    flatMap(effects, (effect) =>
      effect.kind === "ownAdditionalCost" && !effect.optional ? (effect.options[0]?.cost ?? []) : [],
    ),
  );
  const gain =
    (hasPermanentType(card)
      ? gainOfPermanent(sight, object, card)
      : sum(spell, ({ body }) => gainOfBody(sight, object, body))) + appraiseCost(prospectOf(sight, object), costs);
  const isSpare = sight.status(object).zone !== "hand" || sight.objectsIn("hand", sight.player).length >= FULL_HAND;
  return gain >= (isSpare ? 0.5 : WORTH_A_CARD) ? 2 * CARD + 2 * card.manaValue + gain / 2 : 0;
}

/** One that uses nothing up could be activated for ever. */
function usesSomethingUp({ cost, limit }: ActivatedAbility): boolean {
  return limit !== undefined || cost.some((part) => part.kind !== "mana" || manaValueOfCost(part.mana) > 0);
}

function gainOfAbility(sight: Sight, { object, index }: Action<"activate">, moment: Moment): number {
  const what = sight.characteristics(object);
  const ability = sortAbilities(what.abilities).activated[index];
  if (!ability || !usesSomethingUp(ability) || (moment === "answer" && !counters(ability))) return 0;
  const wouldMissCombat =
    moment === "main1" && isCreature(what) && ability.cost.some(({ kind }) => kind === "tapSymbol");
  const gain = gainOfBody(sight, object, ability.body) + appraiseCost(prospectOf(sight, object), ability.cost);
  if (
    gain < 0.5 ||
    sight.timesActivated(object) >= MOST_ACTIVATIONS ||
    (wouldMissCombat && gain < CARD + (what.power ?? 0))
  )
    return 0;
  // A card that is cycled is worth more as a spell, unless there is nothing else to do.
  return sight.status(object).zone === "hand" && moment !== "end" ? 0 : gain;
}

export function gainOfAction(sight: Sight, action: Action, moment: Moment): number {
  switch (action.kind) {
    case "pass":
      return 0;
    case "play":
      return gainOfLand(sight, action);
    case "cast":
      return gainOfSpell(sight, action, moment);
    case "activate":
      return gainOfAbility(sight, action, moment);
    default:
      // Special actions, such as turning a creature face up, take what mana is left over.
      return moment === "main2" ? 1 : 0;
  }
}

export function passes(sight: Sight): boolean {
  return momentOf(sight) === undefined;
}

export function chooseAction(sight: Sight, actions: readonly Action[]): Action {
  const moment = momentOf(sight);
  if (!moment) return PASS;
  let [best, most]: [Action, number] = [PASS, 0];
  for (const action of actions) {
    const gain = gainOfAction(sight, action, moment);
    if (gain > most) [best, most] = [action, gain];
  }
  return best;
}
