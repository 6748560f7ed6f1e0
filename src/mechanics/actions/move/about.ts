import { type About, type DoesTerm, when } from "../../../about/about.ts";
import { allows, descriptionOf, has, includesLands, isBattle } from "../../../about/described.ts";
import type { Site } from "../../../about/site.ts";
import { wordingOf } from "../../../about/site.ts";
import type { Place, ZoneTracker } from "../../../about/zone-tracker.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import { contains } from "../../../oracle/tree.ts";
import type { Arrival, Destination } from "./ir.ts";

export function citeArrival({ attacking, blocking, transformed, faceDown }: Arrival, at: Site): void {
  if (attacking) at.cite("508.4");
  if (blocking) at.cite("509.4");
  if (transformed) at.cite("712.14a");
  if (faceDown) at.cite("406.3");
}

/** Not a "permanent", though its description lists lands too. */
const namesLands = (filter: Filter | undefined): boolean => includesLands(filter) && !allows(filter, isBattle);

export function destination(where: Destination, at: Site): void {
  const { to, position, order } = where;
  citeArrival(where, at);
  if (to === "exile") at.cite("701.13a");
  if (position === "shuffled") at.cite("701.24a");
  else if (position === "second or bottom" || (typeof position === "number" && position > 0)) at.cite("401.7");
  if (order === "any") at.cite("401.4");
}

/** Whether it is an object that has just left, as against a card that is picked where it is. */
function comesBack(objects: Selector, at: Site): boolean {
  const printed = at.path[0]?.node;
  if (has(objects, "exiledWith")) return true;
  const isElsewhere = allows(descriptionOf(objects, at), (part) => part.kind === "in" && part.zone !== "battlefield");
  if (isElsewhere || wordingOf(objects).zones || has(printed, "search", "dig", "topOfLibrary")) return false;
  // `at.ability` differs from the printed one if it is granted.
  if (has(printed, "moves") || has(at.ability, "moves")) return true;
  return contains(printed, ({ kind, to }) => kind === "move" && to === "exile");
}

function moving(from: readonly Place[], to: Zone): DoesTerm[] {
  const isFrom = (...places: Place[]): boolean => from.some((place) => places.includes(place));
  switch (to) {
    case "exile":
      return ["exile"];
    case "hand":
      return [...when(isFrom("battlefield", "stack"), "bounce"), ...when(isFrom("graveyard"), "regrow")];
    case "library":
      return when(isFrom("battlefield", "stack"), "tuck");
    case "battlefield":
      if (isFrom("blinked")) return ["blink", ...when(isFrom("library"), "put-onto-battlefield")];
      return ["put-onto-battlefield", ...when(isFrom("graveyard"), "reanimate")];
    default:
      return [];
  }
}

function moveTerms(effect: Effect<"move">, zones: ZoneTracker): DoesTerm[] {
  const { to, position, counters, transformed } = effect;
  const origins = zones.move(effect);
  if (transformed && origins.includes("blinked")) return ["transform"];
  return [...moving(origins, to), ...when(position === "shuffled", "shuffle"), ...when(counters, "put-counters")];
}

export const about = {
  kinds: {
    move: {
      page(node, at) {
        const { to, objects, untilLeaves, controller } = node;
        destination(node, at);
        if (untilLeaves) at.cite(["610.3", at.abilityKind === "triggered" ? "610.3b" : "610.3a", "610.3c"]);
        if (to !== "battlefield") return;

        if (comesBack(objects, at)) at.cite("400.7");
        if (controller === undefined) at.cite("110.2a");
        if (namesLands(descriptionOf(objects, at))) at.cite("305.4");
      },
      does: moveTerms,
      cost: ({ to }) => [...when(to === "exile", "exile"), ...when(to === "hand", "bounce")],
    },
    exiledWith: {
      page(_, at) {
        const exiles = (tree: unknown, kind: string): boolean =>
          contains(tree, (node) => node.kind === kind && node.to === "exile");
        const { abilities } = at.face;

        at.cite("607.1");
        if (abilities.some((each) => (each.kind === "activated" || each.kind === "triggered") && exiles(each, "move")))
          at.cite("607.2a");
        if (abilities.some((each) => each.kind === "static" && exiles(each, "moveElsewhere"))) at.cite("607.2b");
      },
      zones: ["exile"],
    },
    rest: { zones: ({ of }, zones) => zones.of(of) },
  },
  withoutFacts: ["cameFrom", "everExiledWith", "exiledByPlayer"],
  terms: {
    does: {
      blink: ["exiles a permanent and returns it to the battlefield", "flicker"],
      bounce: "returns a permanent or spell to a hand",
      exile: "exiles",
      "put-onto-battlefield": "puts a card onto the battlefield",
      reanimate: "puts a card from a graveyard onto the battlefield",
      regrow: "returns a card from a graveyard to a hand",
      tuck: "puts a permanent or spell into a library",
    },
    cost: { bounce: "returning a permanent to a hand", exile: "exiling" },
  },
} satisfies About;
