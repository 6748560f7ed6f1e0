import { controllerOf } from "../characteristics/view.ts";
import { nameOf, namesOf } from "../characteristics/words/names.ts";
import { type Context, contextOf, copyContext } from "../context.ts";
import { askEntities } from "../decisions/ask.ts";
import { targetEvent } from "../events/event.ts";
import { commit } from "../events/perform.ts";
import type { Game } from "../game.ts";
import type { Refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { isInDomain } from "../reasons/obstacles.ts";
import type { Id, ObjectId, PlayerId } from "../state/ids.ts";
import type { Part } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import { updateObject } from "../state/write.ts";
import { noteTargetsChosen, targetsOf } from "./announce.ts";
import { legalTargets, whyNotTargetAt, whyNotTogether } from "./targets.ts";

/** One target of a spell or ability, by where it stands. */
interface Place {
  readonly part: number;
  readonly slot: number;
  readonly at: number;
  readonly id: Id;
}

function placesIn(parts: readonly Part[]): Place[] {
  return flatMap(parts, ({ targets }, part) =>
    flatMap(targets, (ids, slot) => ids.map((id, at) => ({ part, slot, at, id }))),
  );
}

function contextOn(game: Game, id: ObjectId): Context {
  const { stack } = objectOf(game, id);
  if (!stack) throw new Error("An object that was never on the stack has no targets.");
  return contextOf(game, { ...stack.frame, controller: controllerOf(game, id), stackObject: id });
}

export const partsOf = (game: Game, id: ObjectId): readonly Part[] => objectOf(game, id).stack?.parts ?? [];

/** The parts with each target replaced by the one at its index. Each keeps its share of a division (115.7f). */
function withTargets(parts: readonly Part[], ids: readonly Id[]): Part[] {
  let next = 0;
  return parts.map((part) => {
    const targets = part.targets.map((old) => old.map((id) => ids[next++] ?? id));
    const division = part.division.map((shares, slot) =>
      Object.fromEntries(
        flatMap(part.targets[slot] ?? [], (id, at) => {
          const share = shares[id];
          return share === undefined ? [] : [[targets[slot]?.[at] ?? id, share]];
        }),
      ),
    );
    return { ...part, targets, division };
  });
}

function isLegalAt(ctx: Context, parts: readonly Part[], { part, slot, at, id }: Place): boolean {
  const own = parts[part];
  const wanted = own?.instructions.targets[slot];
  if (!own || !wanted) return false;
  if (wanted.differsByMode && targetsOf(parts).filter((other) => other === id).length > 1) return false;
  const within = copyContext(ctx, { targets: own.targets });
  if (whyNotTargetAt(within, own, slot, at, id) || whyNotTogether(within, slot, wanted)) return false;
  return own.targets[slot]?.filter((other) => other === id).length === 1;
}

/** 115.7d, 115.7e: each new target is legal, and makes no unchanged one illegal. */
export function canRetarget(game: Game, id: ObjectId, ids: readonly Id[]): boolean {
  const [ctx, old] = [contextOn(game, id), partsOf(game, id)];
  const [before, parts] = [placesIn(old), withTargets(old, ids)];
  return placesIn(parts).every(
    (place, index) => isLegalAt(ctx, parts, place) || (place.id === before[index]?.id && !isLegalAt(ctx, old, place)),
  );
}

/** What could stand at one place, given the targets before it. */
export function candidatesAt(game: Game, id: ObjectId, ids: readonly Id[], index: number): Id[] {
  const parts = withTargets(partsOf(game, id), ids);
  const place = placesIn(parts)[index];
  const part = place && parts[place.part];
  const slot = place && part?.instructions.targets[place.slot];
  if (!place || !part || !slot) return [];
  const taken = part.targets[place.slot]?.slice(0, place.at) ?? [];
  return legalTargets({ ...contextOn(game, id), targets: part.targets }, slot).filter((each) => !taken.includes(each));
}

/** Why something of the sort could not take one place among the targets. */
export function whyNotNewTarget(game: Game, id: ObjectId, index: number, other: Id): Refusal | undefined {
  const parts = partsOf(game, id);
  const place = placesIn(parts)[index];
  const part = place && parts[place.part];
  const slot = place && part?.instructions.targets[place.slot];
  if (!place || !part || !slot || !isInDomain(game, slot.filter, other)) return undefined;
  return whyNotTargetAt(copyContext(contextOn(game, id), { targets: part.targets }), part, place.slot, place.at, other);
}

/** Writes new targets. Those that are new become targets, unless the object is a copy that is yet to be announced. */
export function setTargets(game: Game, id: ObjectId, ids: readonly Id[], announces: boolean): void {
  const { stack } = objectOf(game, id);
  const old = targetsOf(partsOf(game, id));
  if (!stack || ids.every((each, index) => each === old[index])) return;
  updateObject(game, id, { stack: { ...stack, parts: withTargets(stack.parts, ids) } });
  game.log?.say(`${nameOf(game, id)} now targets ${namesOf(game, ids)}.`, announces ? "115.7" : "707.10c");
  const fresh = announces ? new Set(ids.filter((each) => !old.includes(each))) : [];
  commit(
    game,
    [...fresh].map((target) => targetEvent(contextOn(game, id), target)),
  );
}

/** Everything else that the object could target. */
export function otherTargets(game: Game, id: ObjectId): Id[] {
  const old = targetsOf(partsOf(game, id));
  return [...new Set(flatMap(old, (_each, index) => candidatesAt(game, id, old, index)))];
}

/** 115.7d, 707.10c: the player picks each target afresh, and may keep any. */
export function chooseNewTargets(game: Game, id: ObjectId, player: PlayerId): readonly Id[] {
  const old = targetsOf(partsOf(game, id));
  let ids: readonly Id[] = old;
  old.forEach((current, index) => {
    const candidates = [current, ...candidatesAt(game, id, ids, index).filter((each) => each !== current)];
    const about = (): string => `a target for ${nameOf(game, id)}`;
    const [chosen] = askEntities(game, {
      purpose: "target",
      player,
      about,
      candidates,
      min: 1,
      max: 1,
      whyNot: (other) => whyNotNewTarget(game, id, index, other),
      rule: "115.7d",
    });
    ids = ids.with(index, chosen ?? current);
  });
  if (canRetarget(game, id, ids)) return ids;
  game.log?.didNot(`${nameOf(game, id)} can't target ${namesOf(game, ids)}, so its targets stay.`, "115.7d", "115.7e");
  return old;
}

/** `setTargets`, for targets that a player has picked. */
export function setChosenTargets(
  game: Game,
  id: ObjectId,
  ids: readonly Id[],
  announces: boolean,
  unseenBy?: string,
): void {
  const old = partsOf(game, id);
  setTargets(game, id, ids, announces);
  if (partsOf(game, id) !== old) noteTargetsChosen(game, id, unseenBy);
}
