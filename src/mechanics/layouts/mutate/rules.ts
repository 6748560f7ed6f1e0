import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { viewOf } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { contextFor } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import { lasting } from "../../../engine/events/durations.ts";
import { depart } from "../../../engine/events/move-commit.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { carryEffectsOver } from "../../../engine/stack/resolve.ts";
import { whyNotTarget } from "../../../engine/stack/targets.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject, updateState } from "../../../engine/state/write.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { componentOf, componentsOf, setComponents } from "./components.ts";
import { separate } from "./separate.ts";
import "./ir.ts";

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

/** 702.140c, 730.2 */
export function merge(game: Game, spell: ObjectId, host: ObjectId, over: boolean): void {
  const record = objectOf(game, host);
  const added = componentOf(objectOf(game, spell));
  const old = componentsOf(record);
  game.log?.say(
    `${nameOf(game, spell)} merges with ${nameOf(game, host)}, ${over ? "over" : "under"} it.`,
    "702.140c",
    "730.2",
  );
  const isCopy = viewOf(game).appearances.copiable.has(host);
  depart(game, spell, host);
  setComponents(game, host, over ? [added, ...old] : [...old, added]);
  markObject(game, host, { mergedIn: [...(record.marks.mergedIn ?? []), added.base] });
  if (!isCopy) return;
  const node: Static = { kind: "modify", affected: SELF, changes: [{ kind: "mergeWith", values: added.base, over }] };
  const effect = { node, affected: [host], ...lasting(contextFor(game, host, record.owner, null), INDEFINITELY) };
  updateState(game, { effects: [...game.state.effects, effect] });
}

export const mutate = {
  measures: {
    mutations: {
      reads: ["marks"],
      value: (ctx, _node, id) => (isObject(id) ? (objectOf(ctx.game, id).marks.mergedIn?.length ?? 0) : null),
      words: (_node, value) => `mutated ${value} times`,
    },
  },
  modifications: {
    mergeWith: {
      reads: [],
      changes: ["characteristics"],
      holdsText: true,
      layer: "1",
      apply: (_ctx, { values, over }, old) => ({
        ...(over ? values : old),
        abilities: [...old.abilities, ...values.abilities.filter((each) => !old.abilities.includes(each))],
      }),
      phrase: (_ctx, { values }) => `is merged with ${values.name}`,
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
      carryEffectsOver(ctx.game, ctx.source, host);
      perform(ctx.game, [{ kind: "merge", spell: ctx.source, host, over }]);
      return move;
    },
    afterChanges: onlyWhen({ events: ["move"], marks: ["components"] }, (game, batch) => {
      for (const event of batch?.events ?? []) {
        const components =
          event.kind === "move" && event.from === "battlefield"
            ? objectOf(game, event.object).marks.components
            : undefined;
        if (event.kind === "move" && components) batch?.events.push(...separate(game, event, components));
      }
    }),
  },
} satisfies Mechanic;
