import { quantity } from "../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { inspect, selectObjects } from "../../engine/characteristics/evaluate/select.ts";
import { applyChange } from "../../engine/characteristics/layers/apply.ts";
import { copiedValues } from "../../engine/characteristics/layers/copy.ts";
import { foresee } from "../../engine/characteristics/layers/foresee.ts";
import { staticEffectsOf } from "../../engine/characteristics/static-abilities.ts";
import { copiableValuesOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { type Context, NOT_DONE, outcomeOf, remember } from "../../engine/context.ts";
import { selectFor } from "../../engine/decisions/choose.ts";
import { beginEffects } from "../../engine/effects/continuous.ts";
import { execute } from "../../engine/effects/execute.ts";
import type { Copying } from "../../engine/events/event.ts";
import { type Move, withCounters } from "../../engine/events/move.ts";
import type { Batch } from "../../engine/events/perform.ts";
import type { Game } from "../../engine/game.ts";
import { onlyWhen } from "../../engine/hook-conditions.ts";
import { flatMap } from "../../engine/lists.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import { isObject, type ObjectId } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { markObject, reserveObject, updateObject } from "../../engine/state/write.ts";
import type { Ability } from "../../ir/ability.ts";
import { recalling } from "../../ir/build.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Effect } from "../../ir/effect.ts";
import { kindsIn } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import { isChoice } from "../../ir/selector.ts";
import type { Replacement } from "../../ir/static.ts";

/** 616.1c */
const COPY_PRECEDENCE = 3;

function originalOf(ctx: Context, of: Selector): ObjectId | undefined {
  const ids = isChoice(of) ? selectFor(ctx, of, { about: "what to copy", usable: isObject }) : inspect(ctx, of);
  return ids.find(isObject);
}

/** "This ability" is one that an object can have, so in a reflexive ability it means the one that created it. */
function thisAbility(ability: Ability | null): Ability | null {
  return ability?.kind === "triggered" && ability.writtenIn ? thisAbility(ability.writtenIn) : ability;
}

function isThis(ctx: Context, ability: Ability): boolean {
  return (
    ability === thisAbility(ctx.ability) ||
    (ability.kind === "keyword" && ability.abilities.some((part) => isThis(ctx, part)))
  );
}

/** 707.9e, 707.9g: the move with this copy effect's counters and linked ability, and without an earlier one's. */
function withExtras(ctx: Context, node: Replacement<"entersAsCopy">, event: Move, original: ObjectId): Move {
  const { game } = ctx;
  const { originals = [], counters: earlier = [], triggerLinked } = event.copying ?? {};
  const name = (): string => nameOf(game, event.arriving);
  if (earlier.some(({ amount }) => amount > 0))
    game.log?.didNot(`${name()} does not get the counters of the earlier copy effect.`, "707.9e");
  if (triggerLinked)
    game.log?.didNot(`The ability that is linked to the earlier copy effect does not trigger.`, "707.9g");
  const counters = node.counters
    .filter(({ onlyIf }) => !onlyIf || fits(ctx, onlyIf, event.arriving))
    .filter(({ ifOriginal }) => !ifOriginal || fits(ctx, ifOriginal, original))
    .map(({ counter, amount }) => ({ counter, amount: quantity(ctx, amount) }));
  const { afterwards } = node;
  const copying: Copying = {
    originals: [...originals, original],
    counters,
    triggerLinked: afterwards && (() => void execute(ctx, afterwards)),
  };
  const without = earlier.reduce((move, { counter, amount }) => withCounters(move, counter, -amount), event);
  return { ...counters.reduce((move, { counter, amount }) => withCounters(move, counter, amount), without), copying };
}

declare module "../../engine/state/object.ts" {
  interface ObjectMarks {
    /** What its `isCopyOf` gives. */
    valuesToCopy: Characteristics;
  }
}

/** 607.5: what a permanent becomes by copying, with abilities that are linked to none that it had before. */
function valuesToTakeOn(ctx: Context, original: ObjectId, except: Effect<"becomeCopy">["except"]): Characteristics {
  const copied = { at: ctx.game.state.clock, abilities: copiableValuesOf(ctx.game, original).abilities };
  return { ...copiedValues(ctx, original, except), copied };
}

/** 707.2c: an Aura's copy effect first applies as it is first attached. */
function fixValuesToCopy(game: Game, batch: Batch | null): void {
  for (const event of batch?.events ?? []) {
    if (event.kind !== "attach" || objectOf(game, event.object).marks.valuesToCopy) continue;
    for (const { ctx, node } of staticEffectsOf(game, event.object, (ability) => kindsIn(ability).has("isCopyOf"))) {
      const change = node.kind === "modify" ? node.changes.find((each) => each.kind === "isCopyOf") : undefined;
      const original = change && originalOf(ctx, change.of);
      if (original !== undefined) markObject(game, event.object, { valuesToCopy: valuesToTakeOn(ctx, original, []) });
    }
  }
}

/** 707.9f */
function applyConditional(ctx: Context, { conditional = [] }: Replacement<"entersAsCopy">, arriving: ObjectId): void {
  const { game } = ctx;
  const { base, nature, owner } = objectOf(game, arriving);
  // Only its copiable values count, and not what other effects will make of it.
  const bare =
    conditional.length > 0 ? reserveObject(game, { zone: "outside", nature, owner, card: null, base }) : arriving;
  const changes = flatMap(conditional, ({ onlyIf, changes: own }) => (fits(ctx, onlyIf, bare) ? own : []));
  if (changes.length === 0) return;
  updateObject(game, arriving, {
    base: changes.reduce((old, change) => applyChange(ctx, change, old, arriving), base),
  });
  foresee(game, arriving);
}

export const copies = {
  effects: {
    becomeCopy: {
      run: (ctx, { objects, of, except, duration }) => {
        // What is still arriving can become a copy as it enters.
        const arriving = objectOf(ctx.game, ctx.source).presence === "arriving" && objects.kind === "self";
        const ids = arriving ? [ctx.source] : selectObjects(ctx, objects);
        const original = ids.length > 0 ? originalOf(ctx, of) : undefined;
        if (original === undefined) return NOT_DONE;
        const changes = [{ kind: "takeValues", values: valuesToTakeOn(ctx, original, except) } as const];
        remember(ctx, "copies", outcomeOf(ids));
        return beginEffects(ctx, [{ kind: "modify", affected: recalling("copies"), changes }], duration);
      },
      phrase: () => "have it become a copy",
    },
  },
  modifications: {
    takeValues: {
      reads: ["board"],
      changes: ["characteristics"],
      holdsText: true,
      layer: "1",

      // 613.2b: being face down applies after copy effects.
      apply: (ctx, { values }, _old, id) => objectOf(ctx.game, id).faceDown ?? values,
      phrase: (_ctx, { values }) => `becomes a copy of ${values.name || "a face-down permanent"}`,
    },
    keepOwnAbility: {
      reads: ["source"],
      changes: ["abilities"],
      layer: "6",
      apply: (ctx, { others }, old) => {
        const kept = thisAbility(ctx.ability);
        const own = others
          ? copiableValuesOf(ctx.game, ctx.source).abilities.filter((ability) => !isThis(ctx, ability))
          : kept
            ? [kept]
            : [];
        return { ...old, abilities: [...old.abilities, ...own] };
      },
      phrase: (_ctx, { others }) => (others ? "keeps its other abilities" : "keeps this ability"),
    },
    loseThisAbility: {
      reads: ["source"],
      changes: ["abilities"],
      layer: "6",

      apply: (ctx, _node, old) => ({ ...old, abilities: old.abilities.filter((ability) => !isThis(ctx, ability)) }),
      phrase: () => "loses this ability",
    },
    keepOwnColors: {
      reads: ["source"],
      changes: ["colors"],
      overrides: ["setColors"],
      layer: "5",
      apply: ({ game, source }, _node, old) => ({ ...old, colors: copiableValuesOf(game, source).colors }),
      phrase: () => "keeps its own colors",
    },
    isCopyOf: {
      reads: ["anything"],
      changes: ["characteristics"],
      layer: "1",
      apply: ({ game, source }, _node, old, id) =>
        objectOf(game, id).faceDown ?? objectOf(game, source).marks.valuesToCopy ?? old,
      phrase: ({ game, source }) => `is a copy of ${objectOf(game, source).marks.valuesToCopy?.name ?? "nothing"}`,
    },
    setLoyalty: {
      reads: [],
      changes: ["loyalty"],
      layer: "1",
      apply: (ctx, { loyalty }, old) => ({ ...old, loyalty: quantity(ctx, loyalty) }),
      phrase: (ctx, { loyalty }) => `has starting loyalty ${quantity(ctx, loyalty)}`,
    },
  },
  filters: {
    beingEmbalmed: {
      reads: ["anything"],
      test: ({ game }, _node, id) => {
        const resolving = objectsIn(game, "stack").at(-1);
        const ability = resolving === undefined ? null : objectOf(game, resolving).stack?.ability;
        return isObject(id) && objectOf(game, id).nature === "token" && ability?.rule === "702.128a";
      },
      words: () => ["is", "being embalmed", "702.128a"],
    },
  },
  hooks: { afterChanges: onlyWhen({ events: ["attach"] }, fixValuesToCopy) },
  replacements: {
    entersAsCopy: {
      precedence: COPY_PRECEDENCE,
      explainsItself: true,
      apply: (ctx, node, event, effect) => {
        const { game } = ctx;
        const original = originalOf(ctx, node.of);
        if (event.kind !== "move") return [event];
        const { arriving } = event;
        if (original === undefined) {
          game.log?.didNot(`There is nothing for ${nameOf(game, arriving)} to copy, so it enters as itself.`, "707.5");
          return [event];
        }
        game.log?.say(
          `${nameOf(game, arriving)} is to enter as a copy of ${nameOf(game, original)}.`,
          "707.5",
          "707.2",
        );
        updateObject(game, arriving, {
          base: copiedValues(ctx, original, node.except),
          ...(node.tapped ? { tapped: true } : {}),
        });
        foresee(game, arriving);
        applyConditional(ctx, node, arriving);
        const move = withExtras(ctx, node, event, original);
        return node.once ? [move, { kind: "usedUp", timestamp: effect.timestamp, controller: ctx.controller }] : [move];
      },
    },
  },
} satisfies Mechanic;
