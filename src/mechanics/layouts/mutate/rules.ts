import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import type { Move } from "../../../engine/events/move.ts";
import { depart } from "../../../engine/events/move-commit.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { whyNotTarget } from "../../../engine/stack/targets.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import type { GameObject } from "../../../engine/state/object.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject, placeObject, reserveObject, updateObject } from "../../../engine/state/write.ts";
import "./ir.ts";

/** 730.2: one of the cards or tokens that represent a merged permanent. */
export type Component = Pick<GameObject, "card" | "nature" | "owner" | "origin" | "base">;

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** The topmost first. */
    components: readonly Component[];
    /** 730.3c: the other objects that a merged permanent became as it became this one. */
    otherComponents: readonly ObjectId[];
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    merge: { spell: ObjectId; host: ObjectId; over: boolean };
  }
}

function isMutating({ game, source }: Context): boolean {
  return objectOf(game, source).cast?.paid?.mutate !== undefined;
}

/** 702.140b: undefined if its target has become illegal. */
function hostOf(ctx: Context): ObjectId | undefined {
  const [part] = objectOf(ctx.game, ctx.source).stack?.parts ?? [];
  const [slot, host] = [part?.instructions.targets[0], part?.targets[0]?.[0]];
  return slot && host !== undefined && !whyNotTarget(ctx, slot, host) ? host : undefined;
}

export function componentOf({ card, nature, owner, origin, base, faceDown }: GameObject): Component {
  return { card, nature: nature === "copy" ? "token" : nature, owner, origin, base: faceDown ?? base };
}

/** 702.140e, 730.2a, 730.2d */
export function merge(game: Game, spell: ObjectId, host: ObjectId, over: boolean): void {
  const record = objectOf(game, host);
  const added = componentOf(objectOf(game, spell));
  const old = record.marks.components ?? [componentOf(record)];
  const components = over ? [added, ...old] : [...old, added];
  const top = components[0] ?? added;
  game.log?.say(
    `${nameOf(game, spell)} merges with ${nameOf(game, host)}, ${over ? "over" : "under"} it.`,
    "702.140c",
    "730.2",
  );
  const base = { ...top.base, abilities: flatMap(components, (component) => component.base.abilities) };
  depart(game, spell, host);
  updateObject(game, host, {
    base,
    card: top.card,
    nature: top.nature,
    origin: top.origin,
    ...(over ? { faceDown: null, face: 0 } : {}),
  });
  markObject(game, host, { components, mergedIn: [...(record.marks.mergedIn ?? []), added.base] });
}

/** 730.3: the topmost component has moved, and the others go with it. */
function separate(game: Game, move: Move, components: readonly Component[]): void {
  const otherComponents = components.slice(1).map(({ origin, base, ...identity }) => {
    const id = reserveObject(game, { ...identity, zone: move.to, base: identity.card?.whole ?? base });
    updateObject(game, id, { origin });
    updateObject(game, origin, { next: id });
    placeObject(game, id, move.position);
    return id;
  });
  markObject(game, move.arriving, { otherComponents });
  game.log?.say(`Each card of ${nameOf(game, move.object)} goes there as an object of its own.`, "730.3");
}

export const mutate = {
  measures: {
    mutations: {
      reads: ["marks"],
      value: (ctx, _node, id) => (isObject(id) ? (objectOf(ctx.game, id).marks.mergedIn?.length ?? 0) : null),
      words: (_node, value) => `mutated ${value} times`,
    },
  },
  events: {
    merge: {
      subject: (event) => event.host,
      commit: (game, events) => {
        for (const { spell, host, over } of events) merge(game, spell, host, over);
      },
      would: null,
    },
  },
  patterns: {
    mutates: {
      reads: [],
      on: () => ["merge"],
      fit: (ctx, node, event) =>
        event.kind === "merge" && fits(ctx, node.object, event.host) ? { object: event.host } : undefined,
      words: (ctx, { object }) => doing(ctx, object, "mutate", "mutated"),
    },
  },
  hooks: {
    resolvesWithoutTargets: isMutating,
    // Once it has merged the spell is gone, so the move that it would have made does not happen.
    spellResolves: (ctx, move) => {
      const host = isMutating(ctx) ? hostOf(ctx) : undefined;
      if (host === undefined) return move;
      const about = (): string => `whether ${nameOf(ctx.game, ctx.source)} goes over or under`;
      const over = askWord(ctx.game, ctx.controller, about, ["over", "under"]) === "over";
      perform(ctx.game, [{ kind: "merge", spell: ctx.source, host, over }]);
      return move;
    },
    afterChanges: onlyWhen({ events: ["move"], marks: ["components"] }, (game, batch) => {
      for (const event of batch?.events ?? []) {
        const components =
          event.kind === "move" && event.from === "battlefield"
            ? objectOf(game, event.object).marks.components
            : undefined;
        if (event.kind === "move" && components) separate(game, event, components);
      }
    }),
  },
} satisfies Mechanic;
