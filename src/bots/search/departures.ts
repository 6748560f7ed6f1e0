/** The other things to do at a question, which a search tries one by one. */

import type { Answer, Decision } from "../../engine/decisions/ask.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import type { Action } from "../../engine/turn/actions.ts";
import type { Sight } from "../../game/sight.ts";
import { abilityOf, faceOf } from "../actions.ts";
import { gainOfAction } from "../quick/act.ts";
import { isLand } from "../quick/worth.ts";
import { isRitual, isWornOut, keyOf, type Resolutions, RITUALS } from "./habits.ts";
import { momentOf } from "./moments.ts";
import { type Move, moveOf } from "./moves.ts";
import { answersNextTo } from "./other-answers.ts";
import { givesUpItself, isFree, mentions } from "./reading.ts";

/** A move to make, or only a change to the habits that make it. */
export interface Departure {
  readonly key: string;
  readonly move?: Move;
  readonly avoids?: string;
  readonly repeats?: string;
  readonly postpones?: string;
  /** It leaves out something whose gain would show in the score, and so is better if it scores the same. */
  readonly savesEffort?: boolean;
}

/** Whether the opposing spell or ability on top of the stack could cost it something that it could still use or save. */
function isThreatened(sight: Sight): boolean {
  const top = sight.objectsIn("stack").at(-1);
  if (top === undefined) return false;
  const targets = sight.targets(top);
  if (targets.length > 0) return targets.some((id) => id !== sight.player && !sight.isHostile(id));
  return sight
    .instructions(top)
    .some((part) => mentions(part, "each") && mentions(part, "destroy", "dealDamage") && mentions(part, "type"));
}

const isAura = (sight: Sight, action: Action): boolean =>
  action.kind === "cast" && faceOf(sight, action).subtypes.includes("Aura");

function isWorthTrying(sight: Sight, action: Action): boolean {
  if (action.kind === "pass" || isWornOut(sight, action)) return false;
  const [moment, ability] = [momentOf(sight), abilityOf(sight, action)];
  if (ability && isManaAbility(ability)) return givesUpItself(ability) && moment !== "own ability";
  const text = ability ?? faceOf(sight, action);
  // With no host that it would be good on, an Aura could seem to gain only by chance, as by whom an opponent attacks.
  if (moment && moment !== "own ability" && isAura(sight, action) && gainOfAction(sight, action, moment) === 0)
    return false;
  if (moment === "answer") return mentions(text, "counter") || isThreatened(sight);
  if (moment === "own ability") return action.kind === "cast" && mentions(text, "move");
  return (
    moment !== "blockers" ||
    mentions(
      text,
      "continuous",
      "dealDamage",
      "destroy",
      "move",
      "putCounters",
      "create",
      "raiseShield",
      "sacrifice",
      "regenerate",
      "fight",
      "dealShares",
    )
  );
}

/** Each action that is worth a try, and for one that costs no mana, repeating it. */
export function actionsToTry(sight: Sight, actions: readonly Action[]): Departure[] {
  const byKey = new Map(
    actions.filter((action) => isWorthTrying(sight, action)).map((action) => [keyOf(sight, action), action]),
  );
  return [...byKey].flatMap(([key, action]): Departure[] => {
    const ability = abilityOf(sight, action);
    const once = { key, move: { action: key } };
    const canRepeat = ability !== undefined && isFree(ability) && (!givesUpItself(ability) || isManaAbility(ability));
    return canRepeat ? [once, { ...once, key: `repeat ${key}`, repeats: key }] : [once];
  });
}

const avoiding = (what: string): Departure => ({ key: `avoid ${what}`, avoids: what });

/** To do without a spell or ability for the rest of the turn. */
export function omissionOf(sight: Sight, action: Action): Departure | undefined {
  if (action.kind === "pass" || action.kind === "play") return undefined;
  const ability = abilityOf(sight, action);
  if (ability && isManaAbility(ability)) return undefined;
  const savesEffort = ability !== undefined && !mentions(ability, "scry", "surveil", "putCounters", "gainLevel");
  return { ...avoiding(keyOf(sight, action)), savesEffort };
}

export function departuresFromAction(sight: Sight, actions: readonly Action[], planned: Action): Departure[] {
  const key = keyOf(sight, planned);
  // The land comes first, and the spells are put in order after it.
  const candidates = planned.kind === "play" ? actions.filter(({ kind }) => kind === "play") : actions;
  const others = actionsToTry(sight, candidates).filter((departure) => departure.key !== key);
  if (planned.kind === "pass" || (planned.kind === "play" && isLand(sight.characteristics(planned.object))))
    return others;
  return [
    omissionOf(sight, planned) ?? avoiding(key),
    ...(isRitual(sight, planned) ? [avoiding(RITUALS)] : []),
    ...others,
  ];
}

/** The same action, but after combat. */
export function postponed({ key, move, repeats }: Departure): Departure[] {
  return move && "action" in move && repeats === undefined ? [{ key: `postpone ${key}`, postpones: move.action }] : [];
}

export function resolutionsWith(resolutions: Resolutions, { avoids, repeats, postpones }: Departure): Resolutions {
  if (avoids !== undefined) return { avoids: [...resolutions.avoids, avoids] };
  return { ...resolutions, repeats: repeats ?? resolutions.repeats, postpones: postpones ?? resolutions.postpones };
}

export function departuresFromAnswer(sight: Sight, decision: Decision, planned: Answer): Departure[] {
  const plannedKey = JSON.stringify(moveOf(sight, decision, planned));
  return answersNextTo(sight, decision, planned).flatMap((answer) => {
    const move = moveOf(sight, decision, answer);
    const key = JSON.stringify(move);
    return key === plannedKey ? [] : { key, move };
  });
}
