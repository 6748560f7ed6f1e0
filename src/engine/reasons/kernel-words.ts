/** The words of the IR's shared nouns and of the basic events. */

import type { Pattern } from "../../ir/pattern.ts";
import { COLOR_NAMES, type Zone } from "../../ir/terms.ts";
import { controllerOf, hasSubtype, hasType } from "../characteristics/view.ts";
import { listed, nameOf } from "../characteristics/words/names.ts";
import { namesFor, someone } from "../characteristics/words/nouns.ts";
import {
  type Deed,
  fact,
  type Lookalike,
  type Qualifier,
  type Wording,
  whole,
} from "../characteristics/words/wording.ts";
import type { Context } from "../context.ts";
import type { GameEvent } from "../events/event.ts";
import type { Move } from "../events/move.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { NO_COUNTERS } from "../state/object.ts";
import { objectOf } from "../state/read.ts";

const ZONE_NAMES: Readonly<Record<Zone, string>> = {
  battlefield: "the battlefield",
  stack: "the stack",
  exile: "exile",
  command: "the command zone",
  library: "a library",
  hand: "a hand",
  graveyard: "a graveyard",
  outside: "outside the game",
};

export function zonesText(zones: readonly Zone[]): string {
  return listed(
    zones.map((zone) => ZONE_NAMES[zone]),
    "or",
  );
}

const isOnly = (zones: readonly Zone[] | undefined, zone: Zone): boolean => zones?.length === 1 && zones[0] === zone;

export function isDying(pattern: Pattern): boolean {
  if (pattern.kind === "anyOf") return pattern.of.some(isDying);
  if ("of" in pattern) return isDying(pattern.of);
  return pattern.kind === "moves" && isOnly(pattern.from, "battlefield") && isOnly(pattern.to, "graveyard");
}

function moving(ctx: Context, node: Pattern<"moves">): Deed {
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

/** The event by which this permanent would have entered, had it done so just now. */
export function asIfEntering(game: Game, id: ObjectId): Move {
  const player = controllerOf(game, id);
  const place = { from: null, to: "battlefield", position: 0, counters: NO_COUNTERS } as const;
  return { kind: "move", object: id, arriving: id, verb: "put", player, cause: null, ...place };
}

function likeEntering(game: Game, { object, arriving, from, verb }: Move): Lookalike[] {
  const name = nameOf(game, arriving);
  const player = controllerOf(game, arriving);
  const { tapped, marks } = objectOf(game, arriving);
  const found: Lookalike[] = [];
  if (tapped) {
    const why = fact(`${name} entered tapped, and so never became tapped`, "603.2e");
    found.push({ event: { kind: "tap", object: arriving, player }, fact: why });
  }
  if (marks.attack && marks.attack.defender !== null) {
    const attack = { attacker: arriving, defender: marks.attack.defender };
    const why = fact(`${name} entered attacking, and was never declared as an attacker`, "508.3a", "508.4");
    found.push({ event: { kind: "attack", ...attack, player, declaration: [attack], combat: 0 }, fact: why });
  }
  if (verb === "put" && from !== null && hasType(game, arriving, "Land")) {
    const why = fact(`${name} was put onto the battlefield, which is not playing it`, "305.4");
    found.push({ event: { kind: "playLand", card: object, land: arriving, player, from }, fact: why });
  }
  return found;
}

function likeMove(game: Game, event: Move): Lookalike[] {
  if (event.to === "battlefield") return likeEntering(game, event);
  if (event.from !== "library" || event.to !== "hand" || event.verb === "draw") return [];
  const player = objectOf(game, event.object).owner;
  const why = fact(`${nameOf(game, player)} put a card into their hand without drawing it`, "121.5");
  return [{ event: { kind: "draw", player }, fact: why }];
}

export const kernelWords = {
  qualities: {
    supertype: (_ctx, { supertype }) => ["adjective", supertype.toLowerCase()],
    color: (_ctx, { color }) => ["adjective", COLOR_NAMES[color]],
    tapped: () => ["adjective", "tapped"],
    named: (_ctx, { name }) => ["is", `named ${name}`],
    keyword: (_ctx, { keyword }) => ["has", keyword],
    attachedTo: (ctx, { host }) => ["is", whole`attached to ${namesFor(ctx, host, "or")}`],
  },
  measures: {
    power: (_node, value) => `power ${value}`,
    toughness: (_node, value) => `toughness ${value}`,
    manaValue: (_node, value) => `mana value ${value}`,
    colors: (_node, value) => `${value === "0" ? "no" : value} color${value === "1" ? "" : "s"}`,
    life: (_node, value) => `${value} life`,
    startingLife: (_node, value) => `a starting life total of ${value}`,
    counters: ({ counter }, value) =>
      `${value === "0" ? "no" : value} ${counter ? `${counter} ` : ""}counter${value === "1" ? "" : "s"}`,
  },
  deeds: {
    enters: (ctx, node) => [node.from ? undefined : someone(ctx, node.object), "enter", "entered"],
    moves: moving,
    stepBegins: (ctx, { steps: [step, other], player }) => {
      const whose = player.kind === "is" ? someone(ctx, player) : undefined;
      return [
        whole`${whose}'s ${other ? undefined : step === "upkeep" ? step : step === "draw" || step === "end" ? `${step} step` : undefined}`,
        "begin",
        "began",
      ];
    },
  },
  qualifiers: {
    enters: (ctx, node, event) => (event.kind === "move" ? otherOrigin(ctx, node, event) : []),
    moves: otherMove,
  },
  lookalikes: {
    move: likeMove,
    attach: (game, { object, host }) => {
      if (!hasSubtype(game, object, "Aura") || objectOf(game, object).cast) return [];
      const event = {
        kind: "target",
        target: host,
        by: object,
        source: object,
        player: controllerOf(game, object),
      } as const;
      return [
        {
          event,
          fact: fact(
            `${nameOf(game, object)} was not cast, and so does not target what it enchants`,
            "303.4f",
            "115.10a",
          ),
        },
      ];
    },
    controlChange: (game, { object }) => [
      {
        event: asIfEntering(game, object),
        fact: fact(`${nameOf(game, object)} changed control without entering the battlefield`, "603.6a"),
      },
    ],
    copied: (game, { copy, player }) => {
      if (objectOf(game, copy).nature === "ability") return [];
      const why = fact(`the copy of ${nameOf(game, copy)} was put on the stack without being cast`, "707.10");
      return [{ event: { kind: "cast", spell: copy, player, from: "stack" }, fact: why }];
    },
  },
} satisfies Partial<Wording>;
