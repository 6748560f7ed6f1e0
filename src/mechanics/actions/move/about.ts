import { type About, type DoesTerm, when } from "../../../about/about.ts";
import { descriptionOf, includesLands } from "../../../about/described.ts";
import type { Site } from "../../../about/site.ts";
import type { Place, ZoneTracker } from "../../../about/zone-tracker.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Zone } from "../../../ir/terms.ts";
import { contains } from "../../../oracle/tree.ts";
import type { Arrival, Destination } from "./ir.ts";

export function citeArrival({ attacking, blocking, transformed, faceDown }: Arrival, at: Site): void {
  if (attacking) at.clause("508.4", /\b(?:and|that's|that are|battlefield|enters?) attacking\b/);
  if (blocking) at.clause("509.4", /\bblocking\b/);
  if (transformed) at.clause("712.14a", /\b(?:transformed|converted)\b/);
  if (faceDown) at.clause("406.3", /\bface[ -]down\b/);
}

export const EXILE = /(?<!\b(?:from|in|into) )\bexil(?:es?|ing)\b/i;

/** Not a "permanent", though its description lists lands too. */
const LAND = /\b(?:lands?|Plains|Island|Swamp|Mountain|Forest|Gate|Desert|Cave)\b/;

export function destination(where: Destination, at: Site): void {
  const { to, position, order } = where;
  citeArrival(where, at);
  if (to === "exile") at.clause("701.13a", EXILE);
  if (position === "shuffled") at.clause("701.24a", /\bshuffles?\b/i);
  else if (position !== undefined && position !== 0)
    at.clause("401.7", /\b(?:second|third|fourth|fifth|sixth|seventh) from the top\b/);
  if (order === "any") at.clause("401.4", /\bin any order\b/);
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
        if (untilLeaves)
          at.clause(
            ["610.3", at.abilityKind === "triggered" ? "610.3b" : "610.3a", "610.3c"],
            /\buntil\b[^.]*\bleaves\b/,
          );
        if (to !== "battlefield") return;
        const onto = /\b(?:onto|to) the battlefield\b/;
        at.clause(
          "400.7",
          /\breturns? (?:it|them|that card|those cards|the exiled cards?|this card|him|her) to the battlefield/i,
        );
        if (controller === undefined) at.clause("110.2a", onto);
        if (includesLands(descriptionOf(objects, at)) && at.says(LAND)) at.clause("305.4", onto);
      },
      does: moveTerms,
      cost: ({ to }) => [...when(to === "exile", "exile"), ...when(to === "hand", "bounce")],
    },
    exiledWith: {
      page(_, at) {
        const exiles = (tree: unknown, kind: string): boolean =>
          contains(tree, (node) => node.kind === kind && node.to === "exile");
        const { abilities } = at.face;
        const cue = /\bexiled\b/;
        at.clause("607.1", cue);
        if (abilities.some((each) => (each.kind === "activated" || each.kind === "triggered") && exiles(each, "move")))
          at.clause("607.2a", cue);
        if (abilities.some((each) => each.kind === "static" && exiles(each, "moveElsewhere"))) at.clause("607.2b", cue);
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
