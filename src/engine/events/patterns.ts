import type { Filter } from "../../ir/filter.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { isOfHostsController } from "../../ir/pattern.ts";
import type { Zone } from "../../ir/terms.ts";
import { fits } from "../characteristics/evaluate/fits.ts";
import { select } from "../characteristics/evaluate/select.ts";
import { mayNotice, readsOf } from "../characteristics/reads.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { someone } from "../characteristics/words/nouns.ts";
import type { EventWords, Qualifier } from "../characteristics/words/wording.ts";
import { fact, whole } from "../characteristics/words/wording.ts";
import { ZONE_NAMES, zonesText } from "../characteristics/words/zones.ts";
import type { Context } from "../context.ts";
import type { Mechanic } from "../rulebook.ts";
import { activePlayers } from "../state/players.ts";
import { objectOf } from "../state/read.ts";
import type { GameEvent } from "./event.ts";
import type { Move } from "./move.ts";

const isOnly = (zones: readonly Zone[] | undefined, zone: Zone): boolean => zones?.length === 1 && zones[0] === zone;

export function isDying(pattern: Pattern): boolean {
  if (pattern.kind === "anyOf") return pattern.of.some(isDying);
  if ("of" in pattern) return isDying(pattern.of);
  return pattern.kind === "moves" && isOnly(pattern.from, "battlefield") && isOnly(pattern.to, "graveyard");
}

function moving(ctx: Context, node: Pattern<"moves">): EventWords {
  const who = node.cause || node.verb || node.player ? undefined : someone(ctx, node.object);
  if (isDying(node)) return [who, "die", "died"];
  const from = node.from && zonesText(node.from);
  if (!node.to) return [who, whole`leave ${from}`, whole`left ${from}`];
  const where = `to ${zonesText(node.to)}${from ? ` from ${from}` : ""}`;
  return [who, `go ${where}`, `went ${where}`];
}

function otherOrigin({ game }: Context, node: Pattern<"moves" | "enters">, event: Move): Qualifier[] {
  if (!node.from || event.from === null) return [];
  const text = `${nameOf(game, event.object)} came from ${ZONE_NAMES[event.from]}, and not from ${zonesText(node.from)}`;
  return [{ without: { ...node, from: [event.from] }, fact: fact(text) }];
}

function otherMove(ctx: Context, node: Pattern<"moves">, event: GameEvent): Qualifier[] {
  if (event.kind !== "move" || event.verb === "cast") return [];
  const name = nameOf(ctx.game, event.object);
  const went = `${name} went to ${ZONE_NAMES[event.to]}`;
  const elsewhere = isDying(node)
    ? fact(`${went}, and so did not die`, "700.4")
    : fact(`${went}, and not to ${zonesText(node.to ?? [])}`);
  const isLost = event.from === "battlefield" && event.to === "graveyard";
  const otherwise =
    node.verb === "destroy"
      ? fact(`${name} was not destroyed`, "701.8b")
      : fact(`${name} was not sacrificed`, "701.21a");
  return [
    ...(event.from === "battlefield" ? [{ without: { ...node, to: undefined }, fact: elsewhere }] : []),
    ...(isLost && (node.verb === "destroy" || node.verb === "sacrifice")
      ? [{ without: { ...node, verb: event.verb }, fact: otherwise }]
      : []),
    ...(node.to && event.verb !== "resolve" ? otherOrigin(ctx, node, event) : []),
  ];
}

function asksWhatItIs({ game }: Context, filter: Filter): boolean {
  const reads = readsOf(game, filter);
  return mayNotice(reads, "types") || mayNotice(reads, "colors");
}

export const patterns = {
  patterns: {
    stepBegins: {
      reads: ["turn"],
      on: () => ["stepBegins"],
      fit: (ctx, node, event) => {
        if (event.kind !== "stepBegins" || !node.steps.includes(event.step)) return undefined;
        const player = activePlayers(ctx.game).filter((id) => fits(ctx, node.player, id));
        if (player.length === 0) return undefined;
        return isOfHostsController(node.player) ? { player, object: select(ctx, { kind: "attached" }) } : { player };
      },
      words: (ctx, { steps: [step, other], player }) => {
        const whose = player.kind === "is" ? someone(ctx, player) : undefined;
        return [
          whole`${whose}'s ${other ? undefined : step === "upkeep" ? step : step === "draw" || step === "end" ? `${step} step` : undefined}`,
          "begin",
          "began",
        ];
      },
    },
    enters: {
      reads: [],
      on: () => ["move"],
      fit: (ctx, node, event) => {
        if (event.kind !== "move" || event.to !== "battlefield") return undefined;
        if (node.from && (event.from === null || !node.from.includes(event.from))) return undefined;
        return fits(ctx, node.object, event.arriving) ? { object: event.arriving } : undefined;
      },
      words: (ctx, node) => [node.from ? undefined : someone(ctx, node.object), "enter", "entered"],
      qualifiers: (ctx, node, event) => (event.kind === "move" ? otherOrigin(ctx, node, event) : []),
    },
    moves: {
      reads: ["source"],
      on: () => ["move"],
      // 603.10a. A card that is discarded or milled is first seen where it lands, and its abilities trigger from there.
      looksBack: (node) =>
        node.from
          ? node.from.some((zone) => zone !== "hand" && zone !== "library")
          : node.verb !== undefined && node.verb !== "discard" && node.verb !== "mill" && node.verb !== "draw",
      fit: (ctx, node, event) => {
        if (event.kind !== "move" || (node.to && !node.to.includes(event.to))) return undefined;
        if (
          event.from === null
            ? !event.isOfComponent || node.from || node.verb
            : node.from?.includes(event.from) === false
        )
          return undefined;
        if (node.verb && node.verb !== event.verb) return undefined;
        // 701.9c: a card that is discarded into a library unseen has no characteristics to go by.
        if (event.verb === "discard" && event.to === "library" && asksWhatItIs(ctx, node.object)) return undefined;
        if (node.player && !fits(ctx, node.player, event.player)) return undefined;
        if (node.cause && (event.cause === null || !fits(ctx, node.cause, event.cause))) return undefined;
        const proposed = objectOf(ctx.game, event.arriving).presence === "arriving";
        const asItWas = proposed || node.from !== undefined || node.verb !== undefined;
        const object = asItWas && ctx.source !== event.arriving ? event.object : event.arriving;
        if (!fits(ctx, node.object, object)) return undefined;
        return node.cause && event.cause !== null
          ? { object, player: event.player, other: event.cause }
          : { object, player: event.player };
      },
      words: moving,
      qualifiers: otherMove,
    },
  },
} satisfies Mechanic;
