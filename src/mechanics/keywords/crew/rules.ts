import { fits, includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf, hasType, inForce, permanentsOf } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, outcomeOf } from "../../../engine/context.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import type { Game } from "../../../engine/game.ts";
import { refusal, refuse } from "../../../engine/illegal.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { marksOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { CrewOrSaddle, TappedTo } from "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    crews: { to: CrewOrSaddle; object: ObjectId; other: ObjectId };
    crewedOrSaddled: { to: CrewOrSaddle; object: ObjectId };
  }
}

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    saddledOnTurn: number;
  }
}

const RULES = { crew: "702.122a", saddle: "702.171a" } as const;

/** Its power, or what an effect has it use in place of that. */
export function powerWhenTappedTo(game: Game, id: ObjectId, to: TappedTo): number {
  const { power, toughness } = characteristicsOf(game, id);
  const changes = inForce(game, "crewsAsThough")
    .filter(({ ctx, node }) => node.to.includes(to) && includes(ctx, node.affected, id))
    .map(({ node }) => node.more);
  if (changes.includes("toughness")) return toughness ?? 0;
  return changes.reduce<number>((sum, more) => sum + Number(more), power ?? 0);
}

function candidatesFor({ game, actor, source }: Context, to: CrewOrSaddle): ObjectId[] {
  return permanentsOf(game, actor).filter(
    (object) =>
      object !== source &&
      hasType(game, object, "Creature") &&
      canHappen(game, { kind: "tap", object, player: actor }) &&
      canHappen(game, { kind: "crews", to, object, other: source }),
  );
}

/** As few as will do, the first ones first. Undefined if all of them are too weak. */
function fewest(
  candidates: readonly ObjectId[],
  needed: number,
  strength: (id: ObjectId) => number,
): ObjectId[] | undefined {
  const best = (ids: readonly ObjectId[], size: number): number =>
    ids
      .map(strength)
      .sort((a, b) => b - a)
      .slice(0, size)
      .reduce((sum, each) => sum + each, 0);
  let size = 0;
  while (best(candidates, size) < needed) if (++size > candidates.length) return undefined;
  const chosen: ObjectId[] = [];
  for (const [at, id] of candidates.entries()) {
    const room = size - chosen.length - 1;
    const reach = best([...chosen, id], size) + best(candidates.slice(at + 1), room);
    if (room >= 0 && reach >= needed) chosen.push(id);
  }
  return chosen;
}

export const crew = {
  statics: { crewsAsThough: { phrase: null } },
  effects: {
    tapWithPower: {
      run: (ctx, { to, power }) => {
        const { game, actor: player, source: other } = ctx;
        const strength = (id: ObjectId): number => powerWhenTappedTo(game, id, to);
        const candidates = candidatesFor(ctx, to);
        const assumed = fewest(candidates, power, strength) ?? candidates;
        const about = (): string => `which creatures ${to} ${nameOf(game, other)}`;
        const size = { min: assumed.length, max: candidates.length };
        const ids = askEntities(game, {
          purpose: "choose",
          player,
          about,
          candidates,
          ...size,
          assumed,
          rule: RULES[to],
        });
        const total = ids.reduce((sum, id) => sum + strength(id), 0);
        if (total < power) {
          refuse(refusal(`The total power of ${namesOf(game, ids)} is ${total}, and ${power} is needed.`, RULES[to]));
        }
        return {
          events: flatMap(ids, (object): GameEvent[] => [
            { kind: "tap", object, player },
            { kind: "crews", to, object, other },
          ]),
          outcome: () => ({ ...outcomeOf(ids), done: true }),
        };
      },
      possible: (ctx, { to, power }) =>
        candidatesFor(ctx, to).reduce((sum, id) => sum + Math.max(0, powerWhenTappedTo(ctx.game, id, to)), 0) >= power,
      phrase: (_ctx, { power }) => `tap other untapped creatures with total power ${power} or greater`,
    },
    becomeCrewed: {
      run: (ctx) => ({
        events: selectPermanents(ctx, { kind: "self" }).map((object) => ({
          kind: "crewedOrSaddled",
          to: "crew",
          object,
        })),
      }),
      phrase: null,
    },
    becomeSaddled: {
      run: (ctx, node) => ({
        events: selectPermanents(ctx, node.objects).map((object) => ({
          kind: "crewedOrSaddled",
          to: "saddle",
          object,
        })),
      }),
      phrase: null,
    },
  },
  events: {
    crews: {
      subject: (event) => event.object,
      commit: (game, events) => {
        for (const { to, object, other } of events) {
          game.log?.say(
            `${nameOf(game, object)} ${to}s ${nameOf(game, other)}.`,
            to === "crew" ? "702.122b" : "702.171c",
          );
        }
      },
      would: null,
    },
    crewedOrSaddled: {
      subject: (event) => event.object,
      commit: (game, events) => {
        for (const { object } of events.filter(({ to }) => to === "saddle")) {
          markObject(game, object, { saddledOnTurn: game.state.turn.number });
          game.log?.say(`${nameOf(game, object)} is saddled until end of turn.`, "702.171b");
        }
      },
      would: null,
    },
  },
  filters: {
    saddled: {
      reads: ["marks", "turn"],
      test: ({ game }, _node, id) => marksOf(game, id).saddledOnTurn === game.state.turn.number,
      words: () => ["adjective", "saddled", "702.171b"],
    },
  },
  patterns: {
    crews: {
      reads: [],
      on: () => ["crews"],
      fit: (ctx, node, event) =>
        event.kind === "crews" &&
        event.to === node.to &&
        fits(ctx, node.object, event.object) &&
        fits(ctx, node.other, event.other)
          ? { object: event.object, other: event.other }
          : undefined,
      words: (ctx, { to, object, other }) => doing(ctx, object, to, to === "crew" ? "crewed" : "saddled", other),
    },
    becomesCrewedOrSaddled: {
      reads: [],
      on: () => ["crewedOrSaddled"],
      fit: (ctx, node, event) =>
        event.kind === "crewedOrSaddled" && event.to === node.to && fits(ctx, node.object, event.object)
          ? { object: event.object }
          : undefined,
      words: (ctx, { to, object }) => {
        const state = to === "crew" ? "crewed" : "saddled";
        return doing(ctx, object, `become ${state}`, `became ${state}`);
      },
    },
  },
} satisfies Mechanic;
