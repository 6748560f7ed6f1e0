import { NO_CHARACTERISTICS } from "../../../ir/card.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { ZONES, type Zone } from "../../../ir/terms.ts";
import { memoized } from "../../../text/memoized.ts";
import type { Context } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import type { Id } from "../../state/ids.ts";
import { isObject, isPlayer } from "../../state/ids.ts";
import { apnapOrder } from "../../state/players.ts";
import { objectOf, objectsIn } from "../../state/read.ts";
import { characteristicsIn, viewOf } from "../view.ts";
import { follow, inspect, named } from "./select.ts";
import type { Test } from "./tests.ts";
import { compileFilter, passes } from "./tests.ts";

type Place = Zone | "players";
const EVERYWHERE: readonly Place[] = [...ZONES, "players"];

function narrow(filter: Filter): readonly Place[] {
  switch (filter.kind) {
    case "in":
      return [filter.zone];
    case "player":
    case "opponent":
      return ["players"];
    case "spell":
    case "ability":
      return ["stack"];
    case "and":
      return EVERYWHERE.filter((place) => filter.of.every((part) => narrow(part).includes(place)));
    case "or":
      return EVERYWHERE.filter((place) => filter.of.some((part) => narrow(part).includes(place)));
    default:
      return EVERYWHERE;
  }
}

interface Compiled {
  readonly test: Test;
  readonly places: readonly Place[];
  /** Its part that asks what something is attached to. */
  readonly on: Filter<"attachedTo"> | undefined;
}

export const compiledFilter = memoized((filter: Filter): Compiled => {
  const places = narrow(filter);
  return {
    test: compileFilter(filter),
    places: places.length === EVERYWHERE.length ? places.filter((place) => place !== "outside") : places,
    on: filter.kind === "and" ? filter.of.find((part) => part.kind === "attachedTo") : undefined,
  };
});

/** The places where something that fits can be. Cards outside the game count only when asked for (400.11c). */
export function domainOf(filter: Filter): readonly Place[] {
  return compiledFilter(filter).places;
}

export function fits(ctx: Context, filter: Filter, id: Id): boolean {
  const { test } = compiledFilter(filter);
  if (isPlayer(id)) return passes(ctx, test, id, null, NO_CHARACTERISTICS);
  const object = objectOf(ctx.game, id);
  return passes(ctx, test, id, object, characteristicsIn(viewOf(ctx.game).appearances, object));
}

export function fitsIfGiven(ctx: Context, filter: Filter | undefined, id: Id): boolean {
  return !filter || fits(ctx, filter, id);
}

/** 608.2h: what was attached to a permanent that has left, if that is what the filter asks for. */
function formerlyAttached(ctx: Context, filter: Filter, on: Filter<"attachedTo">): Id[] | undefined {
  if (filter.kind !== "and" || on.host.kind === "each") return undefined;
  const last = flatMap(inspect(ctx, on.host), (id) =>
    isObject(id) ? (objectOf(ctx.game, id).marks.lastAttachments ?? []) : [],
  );
  return last.length === 0
    ? undefined
    : last.filter((id) => filter.of.every((part) => part === on || fits(ctx, part, id)));
}

/** Adds what fits to `found`, until `stops` says so. A library is gone through from its top. */
function gather(ctx: Context, filter: Filter, found: Id[] | null, stops: ((id: Id) => boolean) | null): Id | undefined {
  const { game } = ctx;
  const { test, places, on } = compiledFilter(filter);
  const former = on && formerlyAttached(ctx, filter, on);
  if (former) {
    found?.push(...former);
    return stops ? former.find(stops) : undefined;
  }
  const { appearances } = viewOf(game);
  for (const place of places) {
    const ids = place === "players" ? apnapOrder(game) : objectsIn(game, place);
    for (const id of place === "library" ? ids.toReversed() : ids) {
      const object = isPlayer(id) ? null : objectOf(game, id);
      const looks = object ? characteristicsIn(appearances, object) : NO_CHARACTERISTICS;
      if (object?.phasedOut || !passes(ctx, test, id, object, looks)) continue;
      if (stops?.(id)) return id;
      found?.push(id);
    }
  }
  return undefined;
}

/** Goes through what fits until `stops` says so, and returns that one. */
export function firstThatFits(ctx: Context, filter: Filter, stops: (id: Id) => boolean): Id | undefined {
  return gather(ctx, filter, null, stops);
}

/** Every object and player that fits. */
export function everythingThatFits(ctx: Context, filter: Filter): Id[] {
  const found: Id[] = [];
  gather(ctx, filter, found, null);
  return found;
}

/** Whether a selector stands for this one, which may be gone or still arriving. */
export function includes(ctx: Context, selector: Selector, id: Id): boolean {
  if (selector.kind === "you") return id === ctx.controller;
  if (selector.kind === "actor") return id === ctx.actor;
  if (selector.kind === "each") return fits(ctx, selector.filter, id);
  if (selector.kind === "union") return selector.of.some((part) => includes(ctx, part, id));
  if (selector.kind === "bind" && selector.of.kind === "each") return includes(ctx, selector.of, id);
  return named(ctx, selector).some((other) => other === id || follow(ctx, other) === id);
}
