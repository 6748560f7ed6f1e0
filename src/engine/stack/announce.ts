import type { Cost, CostPart } from "../../ir/cost.ts";
import type { Filter } from "../../ir/filter.ts";
import { allOf } from "../../ir/filter.ts";
import type { Instructions, Modal, Mode } from "../../ir/instructions.ts";
import { manaValueOfCost } from "../../ir/mana-cost.ts";
import type { Chosen } from "../casting/actions.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { indexOf } from "../characteristics/view.ts";
import { listed, nameOf, namesOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext, outcomeOf } from "../context.ts";
import { totalOf } from "../costs/total.ts";
import { ask, type Decision } from "../decisions/ask.ts";
import { byChance } from "../decisions/chance.ts";
import { whoChooses } from "../decisions/chooser.ts";
import { targetEvent } from "../events/event.ts";
import { commit } from "../events/perform.ts";
import { countUse, timesUsed } from "../events/triggers/uses.ts";
import type { Game } from "../game.ts";
import type { Refusal } from "../illegal.ts";
import { refusal, refuse } from "../illegal.ts";
import { flat, flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import type { Id, ObjectId } from "../state/ids.ts";
import type { Part } from "../state/object.ts";
import { shuffled } from "../state/random.ts";
import { chooseTargets, hasTargets, legalTargets, whyNoTargets } from "./targets.ts";

/** 700.2a */
function legalModes(ctx: Context, modal: Modal): number[] {
  const per = modal.notChosen === "ever" ? "object" : "turn";
  return flatMap(modal.modes, (mode, index) =>
    !hasTargets(ctx, mode) || (modal.notChosen && timesUsed(ctx.game, ctx, `mode ${index}`, per) > 0) ? [] : [index],
  );
}

/** How many modes can be chosen at most, where each needs a target of its own. */
function distinctTargets(ctx: Context, { modes }: Modal): number {
  const slot = modes[0]?.targets.find(({ differsByMode }) => differsByMode);
  return slot ? legalTargets(ctx, slot).length : Infinity;
}

/** What is wrong with modes that are each legal, and are not too many. */
function whyNotTogether(ctx: Context, modal: Modal, chosen: readonly number[]): Refusal | undefined {
  const name = (): string => nameOf(ctx.game, ctx.source);
  const [min, max] = [quantity(ctx, modal.min), quantity(ctx, modal.max)];
  if (chosen.length > 0 && chosen.length < min)
    return refusal(`${name()} takes ${min} of its modes, or none.`, "700.2");
  const pawprints = chosen.reduce((sum, mode) => sum + (modal.modes[mode]?.pawprints ?? 0), 0);
  if (pawprints <= max) return undefined;
  return refusal(`Those modes of ${name()} are worth ${pawprints} pawprints, and it allows ${max}.`, "700.2i");
}

/** Whether legal modes and targets can be chosen. It asks nobody. */
export function isAnnounceable(ctx: Context, body: Instructions | Modal): boolean {
  if (!("modes" in body)) return hasTargets(ctx, body);
  if (body.orNone) return true;
  const legal = Math.min(legalModes(ctx, body).length, distinctTargets(ctx, body));
  return legal >= quantity(ctx, body.min) || (legal > 0 && body.mayRepeat === true);
}

export function whyNotAnnounceable(ctx: Context, body: Instructions | Modal): Refusal | undefined {
  if (isAnnounceable(ctx, body)) return undefined;
  if (!("modes" in body)) return whyNoTargets(ctx, body);
  return refusal(`${nameOf(ctx.game, ctx.source)} does not have enough modes that can be chosen.`, "700.2a");
}

/** 601.2b, 700.2. They come back in the order of the text, in which they are carried out (608.2c). */
export function chooseModes(ctx: Context, modal: Modal): Mode[] {
  const { game } = ctx;
  const player = (modal.chooser && whoChooses(ctx, modal.chooser)) ?? ctx.controller;
  const legal = legalModes(ctx, modal);
  const mayRepeat = modal.mayRepeat ?? false;
  const [least, max] = [quantity(ctx, modal.min), Math.min(quantity(ctx, modal.max), distinctTargets(ctx, modal))];
  const min = modal.orNone ? 0 : least;
  const count = modal.orNone && Math.min(max, legal.length) < least ? 0 : Math.min(max, Math.max(least, 1));
  const hasMoreRules = modal.orNone || modal.modes.some(({ pawprints }) => pawprints);
  const assumed = Array.from({ length: count }, (_, at) => legal[at] ?? (mayRepeat ? legal[0] : undefined)).filter(
    (mode) => mode !== undefined,
  );
  const decision: Decision<"modes"> = {
    kind: "modes",
    player,
    allows: hasMoreRules ? (modes) => !whyNotTogether(ctx, modal, modes) : undefined,
    about: () => `the mode of ${nameOf(game, ctx.stackObject ?? ctx.source)}`,
    texts: modal.modes.map((mode) => mode.text),
    modes: modal.modes,
    source: ctx.source,
    legal,
    min,
    max,
    mayRepeat,
    assumed,
    forced: legal.length === 0 || (legal.length === min && (!mayRepeat || max === 1)),
    rule: "700.2",
  };
  const chosen = modal.atRandom
    ? byChance<"modes">(game, {
        ...decision,
        about: () => `${nameOf(game, ctx.source)}'s random mode`,
        assumed: shuffled(game.state, legal).slice(0, max),
      })
    : ask<"modes">(game, decision, (modes) => listed(modes.map((mode) => `mode ${mode + 1}`)));
  const illegal = chosen.find((mode) => !legal.includes(mode));
  if (illegal !== undefined)
    refuse(refusal(`Mode ${illegal + 1} of ${nameOf(game, ctx.source)} can't be chosen.`, "700.2a"));
  if (!mayRepeat && new Set(chosen).size < chosen.length) refuse(refusal("A mode can't be chosen twice.", "700.2d"));
  if (chosen.length < min || chosen.length > max) {
    refuse(
      refusal(
        `${nameOf(game, ctx.source)} takes ${min === max ? min : `from ${min} to ${max}`} of its modes.`,
        "700.2",
      ),
    );
  }
  const why = whyNotTogether(ctx, modal, chosen);
  if (why) refuse(why);
  if (modal.notChosen) for (const mode of chosen) countUse(game, ctx, `mode ${mode}`);
  return flatMap(
    chosen.toSorted((a, b) => a - b),
    (mode) => modal.modes[mode] ?? [],
  );
}

/** 601.2b, 700.2h: the instructions that will be followed, and what their modes add to the cost. */
export function chooseBodies(ctx: Context, bodies: readonly (Instructions | Modal)[]): Chosen {
  const instructions: Instructions[] = [];
  const cost: CostPart[] = [];
  for (const body of bodies) {
    const modes = "modes" in body ? chooseModes(ctx, body) : [];
    instructions.push(...("modes" in body ? modes : [body]));
    cost.push(...flatMap(modes, (mode) => mode.cost ?? []));
  }
  return { instructions, cost };
}

/** The cost of the legal mode that takes the least mana, where modes have costs. */
export function cheapestModeCost(ctx: Context, body: Instructions | Modal): Cost {
  if (!("modes" in body) || !body.modes.some((mode) => mode.cost)) return [];
  const size = (cost: Cost): number => manaValueOfCost(totalOf(ctx, cost).mana);
  const costs = legalModes(ctx, body).map((index) => body.modes[index]?.cost ?? []);
  return costs.sort((a, b) => size(a) - size(b))[0] ?? [];
}

const TAKEN = "the targets of other modes";
const NOT_TAKEN: Filter = { kind: "not", of: { kind: "is", of: { kind: "recall", name: TAKEN } } };

/** 601.2c, 601.2d, for each set of instructions in turn. See `chooseTargets` for `affectCost`. */
export function chooseAllTargets(ctx: Context, all: readonly Instructions[], affectCost?: () => boolean): Part[] {
  const parts: Part[] = [];
  for (const instructions of all) {
    const affects = instructions.targets.length > 0 && (affectCost?.() ?? false);
    if (instructions.targets.some(({ differsByMode }) => differsByMode)) {
      const own = copyContext(ctx, { memory: { ...ctx.memory, [TAKEN]: outcomeOf(targetsOf(parts)) } });
      const targets = instructions.targets.map((slot) => ({ ...slot, filter: allOf(slot.filter, NOT_TAKEN) }));
      parts.push({ ...chooseTargets(own, { ...instructions, targets }, affects), instructions });
    } else parts.push(chooseTargets(ctx, instructions, affects));
  }
  return parts;
}

/** Modes, then targets and divisions (601.2b to 601.2d). */
export function announce(ctx: Context, bodies: readonly (Instructions | Modal)[]): Part[] {
  return chooseAllTargets(ctx, chooseBodies(ctx, bodies).instructions);
}

export function targetsOf(parts: readonly Part[]): Id[] {
  return flatMap(parts, (part) => flat(part.targets));
}

/** ", choosing “…”, targeting …", to end a sentence about putting something on the stack. */
export function announcementText(game: Game, parts: readonly Part[]): string {
  const modes = flatMap(parts, ({ instructions }) => ("text" in instructions ? [`“${instructions.text}”`] : []));
  const targets = targetsOf(parts);
  return (
    (modes.length > 0 ? `, choosing ${listed(modes)}` : "") +
    (targets.length > 0 ? `, targeting ${namesOf(game, targets)}` : "")
  );
}

/** 601.2c: each becomes a target once, however often it was chosen. */
export function becomeTargets(ctx: Context, parts: readonly Part[], areChosen = true): void {
  commit(
    ctx.game,
    [...new Set(targetsOf(parts))].map((id) => targetEvent(ctx, id)),
  );
  if (!areChosen || ctx.stackObject === null || !indexOf(ctx.game).watchers.has("targetsChosen")) return;
  const slots = flatMap(parts, (part) =>
    part.instructions.targets.filter((slot, at) => !slot.atRandom && part.targets[at]?.length),
  );
  for (const _chooser of new Set(slots.map(({ chooser }) => chooser))) noteTargetsChosen(ctx.game, ctx.stackObject);
}

declare module "../events/event.ts" {
  interface EventKinds {
    /** One player has chosen targets, or new ones, for a spell or ability. Permanents with the name `unseenBy` take no notice. */
    targetsChosen: { object: ObjectId; unseenBy: string | undefined };
  }
}

export function noteTargetsChosen(game: Game, object: ObjectId, unseenBy?: string): void {
  if (indexOf(game).watchers.has("targetsChosen")) commit(game, [{ kind: "targetsChosen", object, unseenBy }]);
}

export const targeting = {
  events: {
    // The targets are in the record on the stack. The event is there for triggers and prohibitions to see.
    target: { subject: (event) => event.target, commit: () => undefined, would: null },
    targetsChosen: { subject: (event) => event.object, commit: () => undefined, would: null },
  },
} satisfies Mechanic;
