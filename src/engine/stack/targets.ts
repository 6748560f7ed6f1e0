import type { Instructions, TargetSlot } from "../../ir/instructions.ts";
import { kindsIn, walk } from "../../ir/node.ts";
import { memoized } from "../../text/memoized.ts";
import { holds, quantity } from "../characteristics/evaluate/amount.ts";
import { everythingThatFits, firstThatFits, fits } from "../characteristics/evaluate/fits.ts";
import { controllerOf } from "../characteristics/view.ts";
import { filterFact } from "../characteristics/words/facts.ts";
import { counted, nameOf, namesOf } from "../characteristics/words/names.ts";
import { fact } from "../characteristics/words/wording.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { CouldNotTell } from "../could-not-tell.ts";
import { askDivision, askNumber, askUnchecked } from "../decisions/ask.ts";
import { pickAtRandom } from "../decisions/chance.ts";
import { whoChooses } from "../decisions/chooser.ts";
import { targetEvent } from "../events/event.ts";
import { prohibition } from "../events/prohibitions.ts";
import type { Game } from "../game.ts";
import { type Refusal, refusal, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { explainFit } from "../reasons/fitting.ts";
import { asRefusal, isInDomain, nearlyFitting, shieldText } from "../reasons/obstacles.ts";
import type { Id, PlayerId } from "../state/ids.ts";
import { isObject } from "../state/ids.ts";
import type { Part } from "../state/object.ts";
import { exists, objectOf } from "../state/read.ts";
import { subsets } from "../subsets.ts";

declare module "../state/object.ts" {
  interface ObjectMarks {
    /** It is no spell or ability, so its word "target" only says what is meant, and nothing can forbid that. */
    onlyPoints: true;
  }
}

/** How many sets of targets are tried in looking for a legal one, where one choice bears on another. */
const MOST_TRIES = 20_000;

function forbidderOf(ctx: Context, id: Id): ReturnType<typeof prohibition> {
  const forbidder = prohibition(ctx.game, targetEvent(ctx, id));
  return forbidder && !objectOf(ctx.game, ctx.source).marks.onlyPoints ? forbidder : undefined;
}

function isTargetable(ctx: Context, id: Id): boolean {
  return id !== ctx.stackObject && !forbidderOf(ctx, id);
}

export function legalTargets(ctx: Context, slot: TargetSlot): Id[] {
  return everythingThatFits(ctx, slot.filter).filter((id) => isTargetable(ctx, id));
}

function whyGone(game: Game, id: Id): Refusal {
  let now = isObject(id) ? objectOf(game, id) : undefined;
  const zone = now?.zone;
  while (now && now.next !== null) now = objectOf(game, now.next);
  if (
    !now ||
    now.id === id ||
    now.presence !== "present" ||
    now.zone !== zone ||
    (zone !== "battlefield" && zone !== "graveyard")
  )
    return refusal(`${nameOf(game, id)} is no longer there.`, "115.1");
  return refusal(`${nameOf(game, id)} left, and what came back is a new object.`, "115.1", "400.7");
}

export function whyNotTarget(ctx: Context, slot: TargetSlot, id: Id): Refusal | undefined {
  const { game } = ctx;
  if (!exists(game, id)) return whyGone(game, id);
  if (id === ctx.stackObject) return refusal(`${nameOf(game, id)} can't target itself.`, "115.5");
  if (!fits(ctx, slot.filter, id)) {
    const why = filterFact(ctx, slot.filter, id) ?? fact("it does not fit the description");
    return refusal(
      `${nameOf(game, ctx.source)} can't target ${nameOf(game, id)}, because ${why.text}.`,
      "115.1",
      ...why.rules,
    );
  }
  const forbidder = forbidderOf(ctx, id);
  return forbidder && refusal(`${shieldText(forbidder, id)}.`, forbidder.ctx.ability?.rule, "101.2");
}

function range(ctx: Context, slot: TargetSlot): { min: number; max: number } {
  if (slot.onlyIf && !holds(ctx, slot.onlyIf)) return { min: 0, max: 0 };
  const max = slot.max === "any" ? Infinity : quantity(ctx, slot.max);
  // 601.2d: each target must get at least one.
  const most = slot.divide === undefined ? max : Math.min(max, quantity(ctx, slot.divide));
  return { min: Math.min(quantity(ctx, slot.min), most), max: most };
}

/** The first fewest targets that fill the slots after those `chosen`, if there are any. It asks nobody. */
function completion(
  outer: Context,
  slots: readonly TargetSlot[],
  chosen: readonly (readonly Id[])[],
  budget = { tries: MOST_TRIES },
): (readonly Id[])[] | undefined {
  const slot = slots[chosen.length];
  if (!slot) return [...chosen];
  const ctx = copyContext(outer, { targets: chosen });
  const { min } = range(ctx, slot);
  if (min === 1 && !slot.together && chosen.length === slots.length - 1) {
    const id = firstThatFits(ctx, slot.filter, (each) => isTargetable(ctx, each));
    return id === undefined ? undefined : [...chosen, [id]];
  }
  if (chosen.length === 0 && slots.slice(1).some((later) => hasTooFewTargets(ctx, later))) return undefined;
  for (const ids of subsets(min === 0 ? [] : legalTargets(ctx, slot), min)) {
    if (budget.tries-- <= 0) throw new CouldNotTell({ search: "targets", limit: MOST_TRIES, unit: "sets of targets" });
    const targets = [...chosen, ids];
    if (slot.together && ids.length > 0 && !holds(copyContext(ctx, { targets }), slot.together)) continue;
    const complete = completion(outer, slots, targets, budget);
    if (complete) return complete;
  }
  return undefined;
}

export function hasTargets(ctx: Context, { targets: slots }: Instructions): boolean {
  return slots.length === 0 || completion(ctx, slots, []) !== undefined;
}

/** The refusal of instructions whose targets can't all be chosen (601.2c). */
export function whyNoTargets(ctx: Context, instructions: Instructions): Refusal {
  const shielded = flatMap(instructions.targets, (slot) => [
    ...flatMap(everythingThatFits(ctx, slot.filter), (id) => whyNotTarget(ctx, slot, id) ?? []),
    ...nearlyFitting(ctx, slot.filter).map(asRefusal),
  ]);
  const reasons = new Set(shielded.map((each) => each.reason));
  for (const slot of instructions.targets) {
    const [count, needed] = [legalTargets(ctx, slot).length, range(ctx, slot).min];
    if (count > 0 && count < needed) reasons.add(`It needs ${needed} different ones, and only ${count} can be chosen.`);
  }
  return refusal(
    [`${nameOf(ctx.game, ctx.source)} does not have the legal targets that it needs.`, ...reasons].join(" "),
    "601.2c",
    ...flatMap(shielded, (each) => each.rules),
  );
}

function chooseSlot(ctx: Context, instructions: Instructions, slot: TargetSlot, affectCost: boolean): readonly Id[] {
  const slots = instructions.targets;
  const { game } = ctx;
  const { min, max } = range(ctx, slot);
  if (max === 0) return [];
  const { together } = slot;
  const player = (slot.chooser && whoChooses(ctx, slot.chooser)) ?? ctx.controller;
  // A target that is for some player, and that another chooses, is one of the chooser's own.
  const isOwn = slot.chooser !== undefined && slot.forEach === "controller";
  const candidates = legalTargets(ctx, slot).filter((id) => !isOwn || controllerOf(game, id) === player);
  if (slot.atRandom)
    return pickAtRandom(
      game,
      ctx.controller,
      () => `the random target of ${nameOf(game, ctx.source)}`,
      candidates,
      max,
    );
  const earlier = copyContext(ctx);
  const isLast = slot === slots.at(-1);
  const viable = (picked: readonly Id[]): boolean => {
    const targets = [...earlier.targets, picked];
    if (together && picked.length > 0 && !holds(copyContext(earlier, { targets }), together)) return false;
    return isLast || completion(earlier, slots, targets) !== undefined;
  };
  const ids = askUnchecked(game, {
    purpose: "target",
    aim: { instructions, source: ctx.source, earlier: earlier.targets },
    player,
    about: () => `${max === 1 ? "the target" : "the targets"} of ${nameOf(game, ctx.stackObject ?? ctx.source)}`,
    candidates,
    min,
    max: Math.min(max, Math.max(min, candidates.length, 1)),
    assumed: isOwn ? candidates.slice(0, 1) : completion(ctx, slots, ctx.targets)?.[ctx.targets.length],
    allows: together && ((picked) => holds(copyContext(ctx, { targets: [...ctx.targets, picked] }), together)),
    whyNot: (id) => (isInDomain(game, slot.filter, id) ? whyNotTarget(earlier, slot, id) : undefined),
    viable: together || !isLast ? viable : undefined,
    bearing: affectCost ? undefined : "none",
    rule: "601.2c",
  });
  for (const id of ids) {
    const why = whyNotTarget(ctx, slot, id);
    if (why) refuse(refusal(why.reason, ...why.rules, "601.2c"));
    if (isOwn && !candidates.includes(id))
      refuse(refusal(`${nameOf(game, player)} does not control ${nameOf(game, id)}.`, "601.2c"));
    if (game.log) explainFit(ctx, slot.filter, id);
  }
  if (new Set(ids).size < ids.length)
    refuse(refusal("One use of the word “target” can't have the same target twice.", "115.3"));
  if (ids.length < min || ids.length > max) {
    const wanted =
      ids.length < min ? `needs ${counted(min, "legal target")}` : `takes at most ${counted(max, "target")}`;
    refuse(refusal(`${nameOf(game, ctx.source)} ${wanted}.`, "601.2c"));
  }
  if (slot.together && ids.length > 0 && !holds(copyContext(ctx, { targets: [...ctx.targets, ids] }), slot.together)) {
    refuse(refusal(`${nameOf(game, ctx.source)} can't have those targets together.`, "601.2c"));
  }
  return ids;
}

/** 601.2d */
function divide(ctx: Context, slot: TargetSlot, among: readonly Id[]): Record<Id, number> {
  if (slot.divide === undefined || among.length === 0) return {};
  const max = quantity(ctx, slot.divide);
  const about = (): string => `how much ${nameOf(ctx.game, ctx.source)} divides`;
  const total = slot.dividesUpTo
    ? askNumber(ctx.game, { purpose: "number", player: ctx.controller, about, min: among.length, max })
    : max;
  const shares = askDivision(ctx.game, {
    player: ctx.controller,
    about: () => `how ${nameOf(ctx.game, ctx.source)} divides ${total}`,
    total,
    among,
    atLeast: 1,
    assumed: among.map((_id, index) => (index === among.length - 1 ? total - index : 1)),
    rule: "601.2d",
  });
  return Object.fromEntries(among.map((id, index) => [id, shares[index] ?? 0]));
}

/** 601.2c, 601.2d. They `affectCost` where the cost, or the permission to cast, depends on what they are. */
export function chooseTargets(outer: Context, instructions: Instructions, affectCost = false): Part {
  const slots = instructions.targets;
  if (slots.length === 0) return { instructions, targets: [], division: [] };
  const ctx: Context = copyContext(outer, { targets: [] });
  for (const slot of slots) ctx.targets = [...ctx.targets, chooseSlot(ctx, instructions, slot, affectCost)];
  const division = slots.map((slot, index) => divide(ctx, slot, ctx.targets[index] ?? []));
  if (!slots.some((slot) => slot.forEach)) return { instructions, targets: ctx.targets, division };
  const chosenFor = slots.map(({ forEach }, index) =>
    forEach ? (ctx.targets[index] ?? []).map((id) => holderOf(ctx.game, id, forEach)) : [],
  );
  return { instructions, targets: ctx.targets, division, chosenFor };
}

function holderOf(game: Game, id: Id, as: "controller" | "owner"): PlayerId {
  return as === "owner" ? objectOf(game, id).owner : controllerOf(game, id);
}

/** Why something could not be the target at one place of a part, whatever the slot's other targets are. */
export function whyNotTargetAt(ctx: Context, part: Part, index: number, at: number, id: Id): Refusal | undefined {
  const { game } = ctx;
  const [slot, player] = [part.instructions.targets[index], part.chosenFor?.[index]?.[at]];
  if (!slot) throw new Error("A target has no slot.");
  const why = whyNotTarget(ctx, slot, id);
  if (why || !slot.forEach || player === undefined || holderOf(game, id, slot.forEach) === player) return why;
  return refusal(
    `That target is for ${nameOf(game, player)}, who is not the ${slot.forEach} of ${nameOf(game, id)}.`,
    "115.1",
  );
}

/** Why a slot's announced targets no longer go together. One that has left counts as it last was. */
export function whyNotTogether(ctx: Context, index: number, { together, forEach }: TargetSlot): Refusal | undefined {
  const ids = ctx.targets[index] ?? [];
  if (!together || forEach || ids.length === 0 || holds(ctx, together)) return undefined;
  return refusal(`${nameOf(ctx.game, ctx.source)} can't have ${namesOf(ctx.game, ids)} as targets together.`, "115.1");
}

/** Whether the slot has too few legal targets, whatever is chosen for the slots before it. */
function hasTooFewTargets(ctx: Context, slot: TargetSlot): boolean {
  return (
    !dependsOnTargets(slot) && !kindsIn(slot).has("recall") && legalTargets(ctx, slot).length < range(ctx, slot).min
  );
}

const mentionsTargets = memoized((tree: object): boolean => {
  let isFound = false;
  walk(tree, (record) => {
    isFound ||=
      "kind" in record
        ? ["targets", "targetCount", "targetsOf", "target", "ownTargets"].includes(String(record.kind))
        : "targets" in record;
  });
  return isFound;
});

/** Whether a piece of IR asks about the targets of a spell or ability. */
export function dependsOnTargets(tree: object | undefined): boolean {
  return tree !== undefined && mentionsTargets(tree);
}
