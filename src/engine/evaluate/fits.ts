import type { Filter, FilterKinds } from "../../ir/filter.ts";
import { ZONES, type Zone } from "../../ir/terms.ts";
import type { Context } from "../context.ts";
import { flatMap } from "../lists.ts";
import type { Id } from "../state/ids.ts";
import { isObject } from "../state/ids.ts";
import { apnapOrder } from "../state/players.ts";
import { objectOf, objectsIn } from "../state/read.ts";
import { inspect } from "./select.ts";

export function fits<K extends keyof FilterKinds>(ctx: Context, filter: Filter<K>, id: Id): boolean {
  return ctx.game.rules.filters[filter.kind](ctx, filter, id);
}

type Place = Zone | "players";
const EVERYWHERE: readonly Place[] = [...ZONES, "players"];
const domains = new WeakMap<Filter, readonly Place[]>();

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

/** The places where something that fits can be. Cards outside the game count only when asked for (400.11c). */
export function domainOf(filter: Filter): readonly Place[] {
  let places = domains.get(filter);
  if (!places) {
    places = narrow(filter);
    if (places.length === EVERYWHERE.length) places = places.filter((place) => place !== "outside");
    domains.set(filter, places);
  }
  return places;
}

/** 608.2h: what was attached to a permanent that has left, if that is what the filter asks for. */
function formerlyAttached(ctx: Context, filter: Filter): Id[] | undefined {
  if (filter.kind !== "and") return undefined;
  const on = filter.of.find((part) => part.kind === "attachedTo");
  if (!on || on.host.kind === "each") return undefined;
  const last = flatMap(inspect(ctx, on.host), (id) =>
    isObject(id) ? (objectOf(ctx.game, id).marks.lastAttachments ?? []) : [],
  );
  return last.length === 0
    ? undefined
    : last.filter((id) => filter.of.every((part) => part === on || fits(ctx, part, id)));
}

/** Goes through what fits until `stops` says so, and returns that one. A library is gone through from its top. */
export function firstThatFits(ctx: Context, filter: Filter, stops: (id: Id) => boolean): Id | undefined {
  const { game } = ctx;
  const former = formerlyAttached(ctx, filter);
  if (former) return former.find(stops);
  for (const place of domainOf(filter)) {
    if (place === "players") {
      for (const id of apnapOrder(game)) if (fits(ctx, filter, id) && stops(id)) return id;
      continue;
    }
    const ids = objectsIn(game, place);
    for (const id of place === "library" ? ids.toReversed() : ids) {
      if (!objectOf(game, id).phasedOut && fits(ctx, filter, id) && stops(id)) return id;
    }
  }
  return undefined;
}

/** Every object and player that fits. */
export function everythingThatFits(ctx: Context, filter: Filter): Id[] {
  const found: Id[] = [];
  firstThatFits(ctx, filter, (id) => {
    found.push(id);
    return false;
  });
  return found;
}
