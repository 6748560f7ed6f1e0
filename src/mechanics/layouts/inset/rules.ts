import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf, controllerOf, hasSubtype } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import type { Because, GameEvent } from "../../../engine/events/event.ts";
import { type Move, redirected } from "../../../engine/events/move.ts";
import { depart } from "../../../engine/events/move-commit.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { asItLeavesStack, divertingSpell, isResolvedToGraveyard } from "../../../engine/stack/leaving.ts";
import type { Id, ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import type { ObjectMarks } from "../../../engine/state/object.ts";
import { exists, marksOf, objectOf } from "../../../engine/state/read.ts";
import { markObject, placeObject, reserveObject } from "../../../engine/state/write.ts";
import type { Characteristics } from "../../../ir/card.ts";
import type { Zone } from "../../../ir/terms.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 715.3d: who may play this exiled card. */
    adventurer: PlayerId;
    prepared: boolean;
    /** 720.3d: it goes to the library as an Omen resolves. */
    omen: boolean;
    /** 722.3c: the permanent whose prepare spell this is a copy of. */
    preparedBy: ObjectId;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    prepared: { object: ObjectId };
  }
}

function prepareSpellOf(game: Game, id: ObjectId): Characteristics | undefined {
  const { inset } = characteristicsOf(game, id);
  return inset?.subtypes.some((subtype) => subtype === "Adventure" || subtype === "Omen") ? undefined : inset;
}

function isPrepared(game: Game, id: Id): boolean {
  return marksOf(game, id).prepared === true;
}

/** 722.3c */
function createCopy(game: Game, id: ObjectId): void {
  const spell = prepareSpellOf(game, id);
  if (!spell) return;
  const base: Characteristics = { ...spell, isPrepareSpell: true };
  const copy = reserveObject(game, { zone: "exile", nature: "copy", owner: controllerOf(game, id), card: null, base });
  markObject(game, copy, { staysAsCopy: true, preparedBy: id });
  placeObject(game, copy);
  game.log?.say(`${nameOf(game, id)} is prepared, so a copy of ${base.name} waits in exile to be cast.`, "722.3c");
}

function removeStaleCopies(game: Game): void {
  for (const copy of game.state.watched) {
    const by = objectOf(game, copy).marks.preparedBy;
    if (by !== undefined && !(exists(game, by) && isPrepared(game, by))) depart(game, copy, null);
  }
}

function noticeEvent(game: Game, event: GameEvent): void {
  if (event.kind === "move" && event.to === "battlefield" && isPrepared(game, event.arriving))
    createCopy(game, event.arriving);
  // 720.3d
  if (event.kind === "move" && objectOf(game, event.arriving).marks.omen) {
    perform(game, [{ kind: "shuffle", player: objectOf(game, event.object).owner }]);
  }
  const card = event.kind === "cast" ? objectOf(game, event.spell).cast?.card : undefined;
  const by = card === undefined ? undefined : objectOf(game, card).marks.preparedBy;
  if (by === undefined) return;
  markObject(game, by, { prepared: false });
  game.log?.say(`${nameOf(game, by)} is no longer prepared.`, "722.3c");
}

function divert(game: Game, move: Move, to: Zone, because: Because, marks: Partial<ObjectMarks>): Move {
  const diverted = redirected(game, { ...move, because }, to);
  markObject(game, diverted.arriving, marks);
  return diverted;
}

export const insets = {
  filters: {
    hasInset: {
      reads: ["types"],
      test: (ctx, { subtype }, id) => {
        const { inset, subtypes } = characteristicsOf(ctx.game, id);
        return (inset?.subtypes ?? subtypes).includes(subtype);
      },
      words: (_ctx, { subtype }) => ["has", `an ${subtype}`],
    },
    hasPrepareSpell: {
      reads: ["types"],
      test: ({ game }, _node, id) => isObject(id) && prepareSpellOf(game, id) !== undefined,
      words: () => ["has", "a prepare spell"],
    },
    prepared: {
      reads: ["marks"],
      test: ({ game }, _node, id) =>
        isPrepared(game, id) || (isObject(id) && objectOf(game, id).base.isPrepareSpell === true),
      words: () => ["adjective", "prepared", "722.3a"],
    },
  },
  effects: {
    prepare: {
      run: (ctx, { objects, prepared }) => {
        const { game } = ctx;
        const ids = selectPermanents(ctx, objects).filter(
          (id) => isPrepared(game, id) !== prepared && prepareSpellOf(game, id),
        );
        for (const id of ids) {
          markObject(game, id, { prepared });
          if (prepared) createCopy(game, id);
          else game.log?.say(`${nameOf(game, id)} is no longer prepared.`, "722.3b");
        }
        removeStaleCopies(game);
        const events = prepared ? ids.map((object): GameEvent => ({ kind: "prepared", object })) : [];
        return { events, outcome: () => outcomeOf(ids) };
      },
      phrase: null,
    },
  },
  events: { prepared: { subject: (event) => event.object, commit: () => undefined, would: null } },
  patterns: {
    becomesPrepared: {
      reads: [],
      on: () => ["prepared"],
      fit: (ctx, { object }, event) =>
        event.kind === "prepared" && fits(ctx, object, event.object) ? { object: event.object } : undefined,
      words: (ctx, { object }) => doing(ctx, object, "become prepared", "became prepared"),
    },
  },
  replacements: {
    entersPrepared: {
      explainsItself: true,
      apply: ({ game }, _node, event) => {
        if (event.kind === "move" && prepareSpellOf(game, event.arriving))
          markObject(game, event.arriving, { prepared: true });
        return [event];
      },
    },
    goesOnAdventure: divertingSpell<"goesOnAdventure">("adventure", ({ game, controller }, move) =>
      divert(
        game,
        move,
        "exile",
        { reason: "it was cast as an Adventure", rule: "715.3d" },
        { adventurer: controller },
      ),
    ),
    returnsAsOmen: divertingSpell<"returnsAsOmen">("omen", ({ game }, move) =>
      divert(game, move, "library", { reason: "it was cast as an Omen", rule: "720.3d" }, { omen: true }),
    ),
  },
  hooks: {
    inherentReplacements: onlyWhen({ events: ["move"] }, (game, event) => {
      if (!isResolvedToGraveyard(event)) return [];
      const spell = event.object;
      if (hasSubtype(game, spell, "Omen"))
        return [asItLeavesStack(game, spell, { kind: "returnsAsOmen" }, "Omen", "720.3d")];
      if (!hasSubtype(game, spell, "Adventure")) return [];
      return [asItLeavesStack(game, spell, { kind: "goesOnAdventure" }, "Adventure", "715.3d")];
    }),
    permissions: (game, player, card) => {
      const { adventurer, preparedBy } = objectOf(game, card).marks;
      if (adventurer === player) return [{ manner: {}, printedOn: 0, rule: "715.3d" }];
      return preparedBy !== undefined && controllerOf(game, preparedBy) === player
        ? [{ manner: {}, rule: "722.3c" }]
        : [];
    },
    afterChanges: onlyWhen({ marks: ["prepared", "preparedBy", "omen"] }, (game, batch) => {
      if (batch) for (const event of batch.events) noticeEvent(game, event);
      removeStaleCopies(game);
    }),
  },
} satisfies Mechanic;
