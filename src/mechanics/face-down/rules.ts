import { fits, fitsIfGiven } from "../../engine/characteristics/evaluate/fits.ts";
import { applyChange } from "../../engine/characteristics/layers/apply.ts";
import { doing } from "../../engine/characteristics/words/events.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { sayOnce } from "../../engine/characteristics/words/say.ts";
import { fact } from "../../engine/characteristics/words/wording.ts";
import { type Context, outcomeOf } from "../../engine/context.ts";
import { askOne } from "../../engine/decisions/ask.ts";
import { available, selectFor } from "../../engine/decisions/choose.ts";
import type { Proposal } from "../../engine/effects/execute.ts";
import { NO_EVENTS } from "../../engine/effects/stages.ts";
import type { GameEvent } from "../../engine/events/event.ts";
import { asIfEntering } from "../../engine/events/lookalikes.ts";
import { movedBy, moveEvent } from "../../engine/events/move.ts";
import { act } from "../../engine/events/perform.ts";
import type { Game } from "../../engine/game.ts";
import { flatMap } from "../../engine/lists.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId } from "../../engine/state/ids.ts";
import { isIn, objectOf, topOfLibrary } from "../../engine/state/read.ts";
import { nextTimestamp, updateObject } from "../../engine/state/write.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Modification } from "../../ir/static.ts";
import { asAction, mayProceed, recordTaken } from "../actions/keyword-action/rules.ts";
import { componentsOf } from "../layouts/mutate/components.ts";
import { objectPattern } from "../triggers/simple-events.ts";
import { FACE_DOWN } from "./ir.ts";
import { canTurnUp, turnUpAction, turnUpEvent } from "./turning.ts";

const DOUBLE_FACED: readonly (string | undefined)[] = ["transform", "modal_dfc", "meld"];

/** 708.2b, 712.16, 730.2j */
function canTurnDown(game: Game, id: Id): boolean {
  if (!isIn(game, id, "battlefield")) return false;
  const object = objectOf(game, id);
  return !object.faceDown && !componentsOf(object).some(({ card }) => DOUBLE_FACED.includes(card?.layout));
}

/** For a permanent that can't be turned face down, so it is always false. */
function explainDoubleFaced(game: Game, id: Id): false {
  if (game.log && isIn(game, id, "battlefield") && !objectOf(game, id).faceDown)
    sayOnce(game, fact(`${nameOf(game, id)} is double-faced, so it can't be turned face down`, "712.16"));
  return false;
}

/** 708.2 */
function faceDownAs(ctx: Context, id: ObjectId, listed: readonly Modification[] = []): Characteristics {
  const as = listed.reduce<Characteristics>((old, change) => applyChange(ctx, change, old, id), FACE_DOWN);
  return as.types.includes("Creature") ? as : { ...as, power: null, toughness: null };
}

const actionFor = (as: Characteristics): "cloak" | "manifest" => (as.abilities.length > 0 ? "cloak" : "manifest");

/** The moves of those cards that nothing keeps from being manifested or cloaked. */
function manifesting(ctx: Context, cards: readonly ObjectId[], as: Characteristics, tapped = false): GameEvent[] {
  const { game } = ctx;
  const action = actionFor(as);
  return flatMap(cards, (card) => {
    const move = moveEvent(game, card, "battlefield", movedBy(ctx));
    updateObject(game, move.arriving, { faceDown: as, tapped, marks: { manifested: true } });
    if (!mayProceed(ctx, { action, object: move.arriving, isDoneTo: true })) return [];
    game.log?.say(
      `${nameOf(game, ctx.actor)} ${action}s ${nameOf(game, card)}.`,
      action === "cloak" ? "701.58a" : "701.40a",
    );
    return move;
  });
}

/** Records the action for each card that did arrive (701.40f), and returns those permanents. */
function manifested(ctx: Context, as: Characteristics, happened: readonly GameEvent[]): ObjectId[] {
  const ids = flatMap(happened, (event) =>
    event.kind === "move" && event.to === "battlefield" ? [event.arriving] : [],
  );
  recordTaken(
    ctx,
    ids.map((object) => ({ action: actionFor(as), object, isDoneTo: true })),
  );
  return ids;
}

/** Puts the cards onto the battlefield face down at the same time, and returns the permanents. */
function manifest(ctx: Context, cards: readonly ObjectId[], as: Characteristics, tapped = false): ObjectId[] {
  return manifested(ctx, as, act(ctx, manifesting(ctx, cards, as, tapped)));
}

function manifestDread(ctx: Context): Proposal {
  const { game, actor } = ctx;
  const seen = topOfLibrary(game, actor, 2);
  game.log?.say(`${nameOf(game, actor)} manifests dread.`, "701.62a");
  const chosen = askOne(game, actor, () => "which card to manifest", seen);
  return {
    events: manifesting(ctx, chosen === undefined ? [] : [chosen], FACE_DOWN),
    outcome: (happened) => ({
      events: seen
        .filter((card) => isIn(game, card, "library"))
        .map((card) => moveEvent(game, card, "graveyard", movedBy(ctx))),
      settled: NO_EVENTS,
      next: () => ({ ...outcomeOf(manifested(ctx, FACE_DOWN, happened)), done: true }),
    }),
  };
}

export const faceDown = {
  statics: { ownTurnUp: { phrase: null }, asTurnedFaceUp: { phrase: null } },
  actions: { turnFaceUp: turnUpAction },
  filters: {
    faceDown: {
      reads: ["board"],
      test: (ctx, _node, id) => isObject(id) && objectOf(ctx.game, id).faceDown !== null,
      words: () => ["adjective", "face-down"],
    },
  },
  events: {
    turnFaceUp: {
      ...turnUpEvent,
      // 702.37f
      xFor: ({ object, x = 0 }, source) => (object === source ? x : undefined),
      lookalikes: (game, { object }) => [
        {
          event: asIfEntering(game, object),
          fact: fact(`${nameOf(game, object)} was turned face up, which is not entering the battlefield`, "708.8"),
        },
      ],
    },
    turnFaceDown: {
      subject: (event) => event.object,
      occurs: (game, event) => canTurnDown(game, event.object),
      commit: (game, events) => {
        for (const { object, as } of events) {
          game.log?.say(`${nameOf(game, object)} is turned face down, and has no name or text of its own.`, "708.2");
          updateObject(game, object, { faceDown: as, timestamp: nextTimestamp(game) });
        }
      },
      would: null,
    },
  },
  effects: {
    manifest: {
      run: (ctx, { cards, as, tapped }) => {
        const ids = selectFor(ctx, cards, { about: "what to put onto the battlefield face down", usable: isObject });
        // 701.40e
        const fromLibrary = ids.some((id) => isIn(ctx.game, id, "library"));
        return outcomeOf(
          fromLibrary ? flatMap(ids, (id) => manifest(ctx, [id], as, tapped)) : manifest(ctx, ids, as, tapped),
        );
      },
      possible: (ctx, node) => available(ctx, node.cards),
      phrase: () => "put a card onto the battlefield face down",
    },
    putFaceDown: {
      run: (ctx, { cards, listed, tapped = false, underOwner }) => {
        const { game } = ctx;
        const ids = selectFor(ctx, cards, { about: "what to put onto the battlefield face down", usable: isObject });
        const events = ids.map((id) => {
          const controller = underOwner ? objectOf(game, id).owner : ctx.actor;
          const move = moveEvent(game, id, "battlefield", { controller, ...movedBy(ctx) });
          updateObject(game, move.arriving, { faceDown: faceDownAs(ctx, id, listed), tapped });
          return move;
        });
        return { events };
      },
      possible: (ctx, node) => available(ctx, node.cards),
      phrase: () => "put it onto the battlefield face down",
    },
    manifestDread: asAction<"manifestDread">("manifest dread", { run: manifestDread, phrase: () => "manifest dread" }),
    turnFaceUp: {
      run: (ctx, node) => ({
        events: selectFor(ctx, node.objects, {
          about: "what to turn face up",
          usable: (id) => isIn(ctx.game, id, "battlefield") && objectOf(ctx.game, id).faceDown !== null,
        }).map((object): GameEvent => ({ kind: "turnFaceUp", object, player: ctx.actor })),
        outcome: (happened) =>
          outcomeOf(flatMap(happened, (event) => (event.kind === "turnFaceUp" ? [event.object] : []))),
      }),
      possible: (ctx, node) => available(ctx, node.objects, (id) => canTurnUp(ctx.game, id)),
      phrase: () => "turn it face up",
    },
    turnFaceDown: {
      run: (ctx, node) => ({
        events: selectFor(ctx, node.objects, {
          about: "what to turn face down",
          usable: (id) => canTurnDown(ctx.game, id) || explainDoubleFaced(ctx.game, id),
        }).map((object): GameEvent => ({ kind: "turnFaceDown", object, as: faceDownAs(ctx, object, node.listed) })),
      }),
      possible: (ctx, node) => available(ctx, node.objects, (id) => canTurnDown(ctx.game, id)),
      phrase: () => "turn it face down",
    },
  },
  patterns: {
    turnedFaceDown: objectPattern("turnFaceDown", "be turned face down", "was turned face down"),
    turnedFaceUp: {
      reads: [],
      on: () => ["turnFaceUp"],
      fit: (ctx, node, event) =>
        event.kind === "turnFaceUp" &&
        fits(ctx, node.object, event.object) &&
        fitsIfGiven(ctx, node.player, event.player)
          ? { object: event.object, player: event.player }
          : undefined,
      words: (ctx, { object, player }) =>
        player
          ? doing(ctx, player, "turn face up", "turned face up", object)
          : doing(ctx, object, "be turned face up", "was turned face up"),
    },
  },
} satisfies Mechanic;
