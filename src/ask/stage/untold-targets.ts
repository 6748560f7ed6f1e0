/** Nobody aims removal at their own card just because the story names no other. */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { isObject } from "../../engine/state/ids.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { contains } from "../../oracle/tree.ts";
import { things } from "../meaning.ts";
import { aimsHarm, isOwn } from "../play/chooser.ts";
import { abilityBehind } from "../play/denote.ts";
import type { Trace } from "../play/trace.ts";
import { TARGET } from "../verbs/core.ts";
import { printedNodes, targetSlotsIn } from "./card-facts.ts";
import { type Draft, expecting, opponentIn } from "./draft.ts";
import type { Timing } from "./moments.ts";
import type { Stage } from "./stage.ts";
import { supplied, withTargets } from "./stock.ts";

/** The draft has just had a spell cast with no target told. Returns the one with an opponent's permanent to aim it at. */
export function withVictim(stage: Stage, ready: Draft, cast: Draft, action: Timing): [Draft, string] | undefined {
  const [slot, second] = targetSlotsIn(action.source);
  const removes = contains(action.source, ({ kind, to }) => kind === "destroy" || (kind === "move" && to === "exile"));
  const returns = contains(action.source, ({ kind, to }) => kind === "move" && to === "battlefield");
  const trace = slot && !second && removes && !returns && stage.maySupplyCause ? stage.trace(cast) : undefined;
  if (!slot || !trace || contains(slot.filter, ({ kind }) => kind === "controlledBy")) return undefined;
  const isOnlyOwn = trace.scenes.some(
    ({ notice, step, game }) =>
      step === ready.steps.length &&
      notice.kind === "chose" &&
      notice.decision.kind === "entities" &&
      notice.decision.purpose === "target" &&
      notice.decision.candidates.every((id) => isObject(id) && isOwn(game, notice.decision.player, id)),
  );
  const stocked = isOnlyOwn
    ? supplied(stage, ready, slot.filter, 1, "battlefield", opponentIn(ready, action.actor))
    : ready;
  const victim = stocked.placed.at(-1);
  return stocked !== ready && victim
    ? [
        expecting(stocked, [{ verb: TARGET, object: things(victim.entity) }], { from: ready.steps.length }),
        victim.label,
      ]
    : undefined;
}

/** 603.12: a player who does what makes a reflexive ability trigger has something in mind to aim it at. */
export function withReflexiveVictim(stage: Stage, draft: Draft): Draft {
  for (const { notice, game } of stage.trace(draft)?.scenes ?? []) {
    const decision = notice.kind === "chose" && notice.decision.kind === "entities" ? notice.decision : undefined;
    const ability = abilityBehind(game, objectsIn(game, "stack").at(-1) ?? 0);
    const [slot] = decision?.aim?.instructions.targets ?? [];
    if (!decision || !slot || ability?.rule !== "603.12" || !aimsHarm(decision)) continue;
    if (!decision.candidates.every((id) => isOwn(game, decision.player, id))) continue;
    const opponent = opponentIn(draft, nameOf(game, decision.player));
    const [stocked = draft] = stage.check(supplied(stage, draft, slot.filter, 1, "battlefield", opponent));
    return stocked;
  }
  return draft;
}

/** The story with something for each trigger of its named cards to target, if it then still plays. */
export function withTriggerTargets(stage: Stage, draft: Draft): Trace | undefined {
  const aimed = draft.placed.reduce(
    (sofar, card) => withTargets(stage, sofar, printedNodes(card, "triggered"), card.player),
    draft,
  );
  const [stocked] = aimed === draft ? [] : stage.check(aimed);
  return stocked && stage.trace(stocked);
}
