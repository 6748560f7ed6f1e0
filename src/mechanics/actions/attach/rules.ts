import { everythingThatFits, fits, includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsAtOnceWith } from "../../../engine/characteristics/evaluate/history.ts";
import type { Roles } from "../../../engine/characteristics/evaluate/patterns.ts";
import { follow, inspect, selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { controllerOf, hasSubtype } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { namesFor, someone } from "../../../engine/characteristics/words/nouns.ts";
import { whole } from "../../../engine/characteristics/words/wording.ts";
import { type Context, NOT_DONE, outcomeOf, recall, remember } from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import { available, selectFor } from "../../../engine/decisions/choose.ts";
import { executeUnder } from "../../../engine/effects/continuous.ts";
import { isPossible, phraseOf } from "../../../engine/effects/possible.ts";
import { canAttach } from "../../../engine/events/attach.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Batch } from "../../../engine/events/perform.ts";
import { act } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { countersOn, isIn, marksOf, objectOf, permanents } from "../../../engine/state/read.ts";
import { markObject, updateObject } from "../../../engine/state/write.ts";
import { ofSubtype } from "../../../ir/build.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { isChoice } from "../../../ir/selector.ts";
import { canTake, takeKeywordActionOn } from "../keyword-action/rules.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** What was attached to it as it left the battlefield (608.2h). */
    lastAttachments: readonly ObjectId[];
    /** The source of the ability that put it onto the battlefield (607.2c). */
    putWith: ObjectId;
  }
}

/** What is attached to it, or for a permanent that has left, what last was. */
export function attachmentsOf(game: Game, host: Id): readonly ObjectId[] {
  if (isObject(host) && objectOf(game, host).presence === "gone")
    return objectOf(game, host).marks.lastAttachments ?? [];
  return permanents(game).filter((id) => objectOf(game, id).attachedTo === host);
}

function noteLastAttachments(game: Game, batch: Batch | null): void {
  const left: ObjectId[] = [];
  for (const event of batch?.events ?? [])
    if (event.kind === "move" && event.from === "battlefield") left.push(event.object);
  if (left.length === 0) return;
  const attached = [...permanents(game), ...left].filter((id) => objectOf(game, id).attachedTo !== null);
  for (const host of left) {
    const lastAttachments = attached.filter((id) => objectOf(game, id).attachedTo === host);
    if (lastAttachments.length > 0) markObject(game, host, { lastAttachments });
  }
}

function noteWhatPutThem(game: Game, batch: Batch | null): void {
  for (const event of batch?.events ?? []) {
    if (event.kind !== "move" || event.to !== "battlefield" || event.cause === null) continue;
    if (event.verb !== "put" && event.verb !== "create") continue;
    const { stack } = objectOf(game, event.cause);
    if (stack?.ability) markObject(game, event.arriving, { putWith: stack.frame.source });
  }
}

function isAttached(game: Game, id: Id): boolean {
  return isIn(game, id, "battlefield") && objectOf(game, id).attachedTo !== null;
}

function pairRoles(
  ctx: Context,
  node: Pattern<"becomesAttached" | "becomesUnattached">,
  object: ObjectId,
  host: Id | null,
): Roles | undefined {
  return host !== null && fits(ctx, node.object, object) && fits(ctx, node.host, host)
    ? { object, other: host }
    : undefined;
}

export const attach = {
  effects: {
    attach: {
      run: (ctx, node) => {
        const { game } = ctx;
        const objects = selectPermanents(ctx, node.objects);
        if (objects.length === 0) return NOT_DONE;
        const isChosen = isChoice(node.host);
        const hosts = selectFor(ctx, node.host, {
          about: `what to attach ${namesOf(game, objects)} to`,
          usable: (id) =>
            !isChosen || objects[node.together ? "every" : "some"]((object) => canAttach(game, object, id)),
        });
        const events = flatMap(objects, (object): GameEvent[] => {
          // 301.5c, 303.4d: it goes on only one.
          const about = (): string => `what to attach ${nameOf(game, object)} to`;
          const host = hosts.length > 1 ? askOne(game, controllerOf(game, object), about, hosts) : hosts[0];
          return host === undefined ? [] : [{ kind: "attach", object, host, asCreature: node.asCreature }];
        });
        return {
          events,
          outcome: (happened) => {
            const entities = flatMap(happened, (event) => (event.kind === "attach" ? [event.object] : []));
            return { done: entities.length > 0, entities, amount: entities.length };
          },
        };
      },
      possible: (ctx, node) => available(ctx, node.objects) && available(ctx, node.host),
      phrase: () => "attach it",
    },
    enchantingOnly: {
      run: (ctx, { hosts, effect }) => {
        const object: Filter = ofSubtype("Aura");
        const outcome = executeUnder(
          ctx,
          { kind: "cant", event: { kind: "becomesAttached", object, host: { kind: "not", of: hosts } } },
          effect,
        );
        // A card that stayed where it was is not one of "those Auras".
        if (effect.kind === "move" && effect.objects.kind === "bind") {
          const { name } = effect.objects;
          remember(ctx, name, outcomeOf(recall(ctx, name).entities.filter((id) => follow(ctx, id) !== id)));
        }
        return outcome;
      },
      possible: (ctx, node) => isPossible(ctx, node.effect),
      phrase: (ctx, node) => phraseOf(ctx, node.effect),
    },
    unattach: {
      run: (ctx, node) => {
        const ids = selectFor(ctx, node.objects, {
          about: "what to unattach",
          usable: (id) => isAttached(ctx.game, id),
        });
        return takeKeywordActionOn(ctx, "unattach", ids, (allowed) => {
          act(
            ctx,
            flatMap(allowed, (object): GameEvent[] => {
              const host = objectOf(ctx.game, object).attachedTo;
              return host === null ? [] : [{ kind: "unattach", object, host }];
            }),
          );
          return outcomeOf(allowed);
        });
      },
      possible: (ctx, node) =>
        available(
          ctx,
          node.objects,
          (id) => isAttached(ctx.game, id) && canTake(ctx, { action: "unattach", object: id }),
        ),
      phrase: () => "unattach it",
    },
  },
  replacements: {
    entersAttached: {
      apply: (ctx, { host }, event) => {
        if (event.kind !== "move") return [event];
        const { game } = ctx;
        const hosts = everythingThatFits(ctx, host).filter((id) => canAttach(game, event.arriving, id));
        const attachedTo = askOne(
          game,
          ctx.controller,
          () => `what ${nameOf(game, event.arriving)} enters attached to`,
          hosts,
        );
        if (attachedTo !== undefined) updateObject(game, event.arriving, { attachedTo });
        return [event];
      },
    },
  },
  selectors: {
    hostOf: {
      reads: ["board"],
      select: (ctx, node) =>
        flatMap(inspect(ctx, node.of), (id) => (isObject(id) ? (objectOf(ctx.game, id).attachedTo ?? []) : [])),
    },
  },
  filters: {
    bears: {
      reads: ["board"],
      test: (ctx, node, id) => attachmentsOf(ctx.game, id).some((each) => fits(ctx, node.attachment, each)),
      words: (ctx, { attachment }) => ["has", whole`${someone(ctx, attachment)} attached`],
    },
    putWith: {
      reads: ["marks"],
      test: (ctx, node, id) => {
        const source = marksOf(ctx.game, id).putWith;
        return source !== undefined && includes(ctx, node.source, source);
      },
      words: (ctx, { source }) => ["was", whole`put onto the battlefield with ${namesFor(ctx, source)}`, "607.2c"],
    },
    enchantsCreatures: {
      reads: ["abilities"],
      test: ({ game }, _node, id) =>
        isObject(id) &&
        ownOf(game, id, "enchant").some(
          ({ node: { filter } }) =>
            filter.kind === "and" &&
            filter.of.length === 2 &&
            filter.of.every((part) =>
              part.kind === "type" ? part.type === "Creature" : part.kind === "in" && part.zone === "battlefield",
            ),
        ),
      words: () => ["has", "enchant creature"],
    },
    modified: {
      reads: ["counters", "board", "types", "controller"],
      test: ({ game }, _node, id) =>
        Object.values(countersOn(game, id)).some((count) => count > 0) ||
        attachmentsOf(game, id).some(
          (each) =>
            hasSubtype(game, each, "Equipment") ||
            (hasSubtype(game, each, "Aura") && controllerOf(game, each) === controllerOf(game, id)),
        ),
      words: () => ["adjective", "modified", "700.9"],
    },
  },
  patterns: {
    becomesAttached: {
      reads: [],
      on: () => ["attach"],
      fit: (ctx, node, event) => {
        if (event.kind !== "attach") return undefined;
        const isArrival = (other: GameEvent): boolean => other.kind === "move" && other.arriving === event.object;
        return node.entering && !eventsAtOnceWith(ctx.game, event).some(isArrival)
          ? undefined
          : pairRoles(ctx, node, event.object, event.host);
      },
      words: (ctx, { object, host, entering }) =>
        entering
          ? doing(ctx, object, "enter attached to", "entered attached to", host)
          : doing(ctx, object, "become attached to", "became attached to", host),
    },
    becomesUnattached: {
      reads: ["board"],
      on: () => ["unattach", "move"],
      // 603.10c
      looksBack: () => true,
      fit: (ctx, node, event) => {
        if (event.kind === "unattach") return pairRoles(ctx, node, event.object, event.host);
        // 701.3d
        if (event.kind !== "move" || event.from !== "battlefield") return undefined;
        return pairRoles(ctx, node, event.object, objectOf(ctx.game, event.object).attachedTo);
      },
      words: (ctx, { object, host }) => doing(ctx, object, "become unattached from", "became unattached from", host),
    },
  },
  hooks: {
    afterChanges: onlyWhen({ events: ["move"] }, (game, batch) => {
      noteLastAttachments(game, batch);
      noteWhatPutThem(game, batch);
    }),
  },
} satisfies Mechanic;
