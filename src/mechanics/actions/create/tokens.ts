/** Proposes tokens, and lets replacement effects change which are created. */

import { amountOf } from "../../../engine/characteristics/evaluate/amount.ts";
import { chosenWords } from "../../../engine/characteristics/evaluate/chosen.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { copiedValues } from "../../../engine/characteristics/layers/copy.ts";
import { indexOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, type Outcome, outcomeOf } from "../../../engine/context.ts";
import type { Proposal } from "../../../engine/effects/execute.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { causeOf, type Move, tokenEvent } from "../../../engine/events/move.ts";
import { prohibition } from "../../../engine/events/prohibitions.ts";
import { replaced } from "../../../engine/events/replace.ts";
import { ASSUMING_AGENT, forkGame } from "../../../engine/game.ts";
import { LimitReached } from "../../../engine/illegal.ts";
import { isObject, type ObjectId, type PlayerId } from "../../../engine/state/ids.ts";
import type { GameObject } from "../../../engine/state/object.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { updateObject } from "../../../engine/state/write.ts";
import { type Characteristics, type CompiledCard, isDoubleFaced, NO_CHARACTERISTICS } from "../../../ir/card.ts";
import { manaValueOfCost } from "../../../ir/mana-cost.ts";
import type { Modification } from "../../../ir/static.ts";
import { chosenColors } from "../../choices/chosen.ts";
import { arriving } from "../move/arrival.ts";
import type { Arrival } from "../move/ir.ts";
import { movesIn } from "../move/moving.ts";
import type { Described, Token } from "./ir.ts";

/** What a token is to be. */
export interface Blueprint {
  readonly base: Characteristics;
  /** For one with two faces, of which `face` is up. */
  readonly card: CompiledCard | null;
  readonly face: number;
  readonly creator?: ObjectId;
}

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** What a token's text means by the name of the card that described it. */
    creator: ObjectId;
  }
}

export function blueprintOf({ base, card, face, marks }: GameObject): Blueprint {
  return { base, card, face, creator: marks.creator };
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** Only ever proposed: what happens is a move for each token. `make` proposes one more in the same manner. */
    create: { player: PlayerId; tokens: readonly Move[]; make: (token: Blueprint) => readonly Move[] };
  }
}

const MOST_TOKENS = 20_000;

export function checkTokenCount(count: number): void {
  if (count > MOST_TOKENS)
    throw new LimitReached(`Creating ${count} tokens would pass the limit of ${MOST_TOKENS} at once.`);
}

function characteristicsFor(ctx: Context, token: Described): Characteristics {
  const { supertypes, types, power, toughness, chosen } = token;
  const colors = chosen?.includes("color") ? chosenColors(ctx) : token.colors;
  const subtypes = chosen?.includes("type") ? [...token.subtypes, ...chosenWords(ctx, "type")] : token.subtypes;
  const absent = types.includes("Creature") ? 0 : null;
  return {
    ...NO_CHARACTERISTICS,
    ...(token.manaCost && { manaCost: token.manaCost, manaValue: manaValueOfCost(token.manaCost) }),
    name: token.name ?? [...subtypes, "Token"].join(" "),
    colors,
    supertypes,
    types,
    subtypes,
    abilities: token.has.abilities,
    power: power === undefined ? absent : amountOf(ctx, power),
    toughness: toughness === undefined ? absent : amountOf(ctx, toughness),
  };
}

export function copyOf(ctx: Context, original: ObjectId, except: readonly Modification[]): Blueprint {
  const base = copiedValues(ctx, original, except);
  const { card, face, faceDown } = objectOf(ctx.game, original);
  if (!isDoubleFaced(card) || faceDown || card?.faces[face]?.name !== copiedValues(ctx, original, []).name) {
    return { base, card: null, face: 0, creator: objectOf(ctx.game, original).marks.creator };
  }
  // 707.8a: each face is a copy of the same face of the original.
  const faces = card.faces.map((values, at) => {
    if (at === face) return base;
    const turned = tokenEvent(ctx.game, values, ctx.actor, null).arriving;
    return copiedValues(ctx, turned, except);
  });
  const [front = base, ...others] = faces;
  return { base, card: { ...card, faces: [front, ...others], whole: front }, face };
}

export function blueprintsOf(ctx: Context, token: Token): Blueprint[] {
  if ("copyOf" in token) {
    if (token.copyOf.kind === "attached" && objectOf(ctx.game, ctx.source).marks.outlivedHost) {
      ctx.game.log?.didNot(
        `${nameOf(ctx.game, ctx.source)} was attached to nothing as it last existed, so there is nothing to copy.`,
        "608.2h",
      );
      return [];
    }
    return inspect(ctx, token.copyOf)
      .filter(isObject)
      .map((id) => copyOf(ctx, id, token.except));
  }
  const base = characteristicsFor(ctx, token);
  const back = token.back && characteristicsFor(ctx, token.back);
  const card: CompiledCard | null = back
    ? { name: base.name, layout: "transform", faces: [base, back], whole: base }
    : null;
  return [{ base, card, face: 0, creator: ctx.source }];
}

/** The actor creates these tokens. The outcome is all that are created in the end (701.7c). */
export function createTokens(ctx: Context, blueprints: readonly Blueprint[], arrival: Arrival = {}): Proposal {
  const { game, actor: player } = ctx;
  const cause = causeOf(ctx);
  const arrive = arriving(ctx, arrival);
  const make = ({ base, card, face, creator }: Blueprint): Move[] => {
    const event = tokenEvent(game, base, player, cause, card);
    updateObject(game, event.arriving, { face, marks: { creator } });
    const move = arrive(event);
    return move ? [move] : [];
  };
  const results = replaced(game, { kind: "create", player, tokens: blueprints.flatMap(make), make });
  const settled = results.filter((event) => event.kind !== "create");
  const outcome = (happened: readonly GameEvent[]): Outcome =>
    outcomeOf(movesIn(game, happened).map((event) => event.arriving));
  return { events: results.flatMap((event) => (event.kind === "create" ? event.tokens : [])), settled, outcome };
}

/** 614.17b. Proposing a token reserves its record, so it is tried on a fork. */
export function canCreateTokens({ game, actor: player }: Context): boolean {
  if (!indexOf(game).prohibitions.has("create")) return true;
  const fork = forkGame(game, ASSUMING_AGENT);
  return !prohibition(fork, {
    kind: "create",
    player,
    tokens: [tokenEvent(fork, NO_CHARACTERISTICS, player, null)],
    make: () => [],
  });
}
