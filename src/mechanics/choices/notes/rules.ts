import { amountOf, holds, measureOf } from "../../../engine/characteristics/evaluate/amount.ts";
import { linkOf } from "../../../engine/characteristics/evaluate/links.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf, inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Context } from "../../../engine/context.ts";
import { DONE, NOT_DONE, remember } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import { paymentsFor } from "../../../engine/mana/ability-payments.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import { CREATURE_TYPES, familyOf, newSubtypesOf } from "../../../ir/subtypes.ts";
import type { ManaType } from "../../../ir/terms.ts";

export interface Notes {
  readonly last: number;
  readonly turn: number;
  /** Of that turn. */
  readonly greatest: number;
}

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 607.2e, by the `linkOf` the ability that noted them. */
    numbersNoted: Readonly<Record<string, Notes>>;
    typesNoted: readonly string[];
    /** Likewise by link. */
    manaNoted: Readonly<Record<string, readonly ManaType[]>>;
  }
}

const notesFor = (ctx: Context): Notes | undefined => objectOf(ctx.game, ctx.source).marks.numbersNoted?.[linkOf(ctx)];

function greatestThisTurn(ctx: Context): number {
  const notes = notesFor(ctx);
  return notes?.turn === ctx.game.state.turn.number ? notes.greatest : 0;
}

function note(ctx: Context, last: number): void {
  const { game, source } = ctx;
  const notes = { last, turn: game.state.turn.number, greatest: Math.max(last, greatestThisTurn(ctx)) };
  markObject(game, source, { numbersNoted: { ...objectOf(game, source).marks.numbersNoted, [linkOf(ctx)]: notes } });
  game.log?.say(`The number ${last} is noted for ${nameOf(game, source)}.`, "607.2e");
}

export const notes = {
  statics: { notesExiled: { phrase: null } },
  conditions: {
    manaNoted: {
      reads: ["source", "marks"],
      holds: (ctx, { type }) => objectOf(ctx.game, ctx.source).marks.manaNoted?.[linkOf(ctx)]?.includes(type) ?? false,
      words: (ctx, node) => fact(`{${node.type}} was ${holds(ctx, node) ? "" : "not "}noted`, "607.2e"),
    },
  },
  effects: {
    noteManaSpent: {
      run: (ctx) => {
        const { game, source, stackObject } = ctx;
        const units = (stackObject === null ? undefined : paymentsFor(game, stackObject).mana) ?? [];
        const types = [...new Set(units.map(({ type }) => type))];
        if (types.length === 0) return NOT_DONE;
        markObject(game, source, { manaNoted: { ...objectOf(game, source).marks.manaNoted, [linkOf(ctx)]: types } });
        game.log?.say(`${types.map((type) => `{${type}}`).join("")} is noted for ${nameOf(game, source)}.`, "607.2e");
        return DONE;
      },
      phrase: null,
    },
    noteNumber: {
      run: (ctx, node) => {
        note(ctx, amountOf(ctx, node.amount));
        return DONE;
      },
      phrase: null,
    },
    noteType: {
      run: (ctx, node) => {
        const { game, source } = ctx;
        const { typesNoted = [] } = objectOf(game, source).marks;
        const offered = node.of
          ? flatMap(inspect(ctx, node.of), (id) => characteristicsOf(game, id).subtypes)
          : [...CREATURE_TYPES, ...newSubtypesOf("Creature", game.newSubtypes)];
        const types = offered.filter(
          (type) => familyOf(type, game.newSubtypes).includes("Creature") && !typesNoted.includes(type),
        );
        if (types.length === 0) return NOT_DONE;
        const type = askWord(game, ctx.actor, () => `a creature type to note for ${nameOf(game, source)}`, types);
        markObject(game, source, { typesNoted: [...typesNoted, type] });
        remember(ctx, "chosen type", { ...DONE, words: [type] });
        game.log?.say(`${type} is noted for ${nameOf(game, source)}.`, "607.2e");
        return DONE;
      },
      phrase: () => "note a creature type",
    },
  },
  amounts: {
    noted: {
      reads: ["source", "marks", "turn"],
      value: (ctx, { take }) => (take === "last" ? (notesFor(ctx)?.last ?? 0) : greatestThisTurn(ctx)),
      words: () => fact("the noted number", "607.2e"),
    },
  },
  measures: {
    typesNoted: {
      reads: ["marks"],
      value: ({ game }, _node, id) => (isObject(id) ? (objectOf(game, id).marks.typesNoted?.length ?? 0) : null),
      words: (_node, value) => `${value} creature types noted for it`,
    },
  },
  hooks: {
    afterChanges: onlyWhen({ events: ["move"], effect: "notesExiled" }, (game, batch) => {
      const cards = flatMap(batch?.events ?? [], (event) =>
        event.kind === "move" && event.to === "exile" && objectOf(game, event.arriving).nature === "card"
          ? [event.arriving]
          : [],
      );
      for (const { ctx, node } of cards.length > 0 ? inForce(game, "notesExiled") : [])
        for (const card of cards) note(ctx, measureOf(ctx, node.measure, card) ?? 0);
    }),
  },
} satisfies Mechanic;
