import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { everythingThatFits, fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { follow, inspect, select, selectIn } from "../../../engine/characteristics/evaluate/select.ts";
import { copiedValues } from "../../../engine/characteristics/layers/copy.ts";
import { copiableValuesOf, inForce } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf, sourceOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { type Context, contextOf, outcomeOf } from "../../../engine/context.ts";
import { askNumber, askOrder } from "../../../engine/decisions/ask.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import { act } from "../../../engine/events/perform.ts";
import { prohibition } from "../../../engine/events/prohibitions.ts";
import { forkGame } from "../../../engine/game.ts";
import { LimitReached } from "../../../engine/illegal.ts";
import { flat, flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { becomeTargets, targetsOf } from "../../../engine/stack/announce.ts";
import { announceCopy, copyCard, copyChoices, offerNewTargets, putCopyOnStack } from "../../../engine/stack/copy.ts";
import { canRetarget, partsOf, setTargets } from "../../../engine/stack/retarget.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { exists, objectOf, objectsIn } from "../../../engine/state/read.ts";
import { reorder, updateObject } from "../../../engine/state/write.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Modification } from "../../../ir/static.ts";
import "./ir.ts";

const MOST_COPIES = 10_000;

function canBeCopied({ game, actor: player }: Context, original: ObjectId): boolean {
  const ability = objectOf(game, original).stack?.ability;
  if (ability?.kind === "activated" && ability.cantBeCopied) {
    game.log?.didNot(`${nameOf(game, original)} can't be copied.`, "101.2");
    return false;
  }
  const forbidder = prohibition(game, { kind: "copied", copy: original, original, player });
  if (forbidder)
    game.log?.didNot(`${sourceOf(forbidder.ctx)} keeps ${nameOf(game, original)} from being copied.`, "101.2");
  return !forbidder;
}

function copyForEach(ctx: Context, original: ObjectId, among: Filter): ObjectId[] {
  const { game, actor } = ctx;
  const old = targetsOf(partsOf(game, original));
  if (old.length === 0 || !canBeCopied(ctx, original)) return [];
  // What it could target is judged for the copy, whose controller may be another player.
  const trial = forkGame(game);
  const sample = putCopyOnStack(trial, original, actor);
  const others = everythingThatFits(ctx, among).filter(
    (id) =>
      !old.includes(id) &&
      canRetarget(
        trial,
        sample,
        old.map(() => id),
      ),
  );
  const about = (): string => `the order of the copies of ${nameOf(game, original)}`;
  const order = askOrder(game, { player: actor, about, candidates: others });
  return order.map((target) => {
    const copy = putCopyOnStack(game, original, actor);
    game.log?.say(`${nameOf(game, actor)} puts a copy of ${nameOf(game, original)} on the stack.`, "707.10d");
    setTargets(
      game,
      copy,
      old.map(() => target),
      false,
    );
    announceCopy(game, copy, original, actor);
    return copy;
  });
}

/** 405.3: a player orders the objects that they put on the stack at once. */
function inChosenOrder({ game, actor: player }: Context, originals: readonly ObjectId[]): readonly ObjectId[] {
  if (originals.length < 2) return originals;
  const about = (): string => "the order of the copies";
  return askOrder(game, { player, about, candidates: originals }).filter(isObject);
}

function copyOnce(ctx: Context, node: Effect<"copySpell">, original: ObjectId): ObjectId[] {
  const { game, actor } = ctx;
  const { stack, zone } = objectOf(game, original);
  if (!stack) return zone === "battlefield" || !exists(game, original) ? [] : [copyCard(game, original, actor)];
  if (!canBeCopied(ctx, original)) return [];
  const copy = putCopyOnStack(game, original, actor, node.except && copiedValues(ctx, original, node.except));
  game.log?.say(`${nameOf(game, actor)} puts a copy of ${nameOf(game, original)} on the stack.`, "707.10");
  if (node.newTargets) offerNewTargets(game, copy, actor);
  announceCopy(game, copy, original, actor);
  return [copy];
}

/** 614.1a: the copies that effects add to those of a spell. The player puts each anywhere among them. */
function withExtraCopies(
  ctx: Context,
  original: ObjectId,
  copies: readonly ObjectId[],
  except?: readonly Modification[],
): ObjectId[] {
  const { game, actor: player } = ctx;
  const { stack, nature } = objectOf(game, original);
  const all = [...copies];
  if (all.length === 0 || !stack || nature === "ability") return all;
  for (const { ctx: own } of inForce(game, "extraCopy").filter((each) => each.ctx.controller === player)) {
    game.log?.say(`${sourceOf(own)} adds a copy.`, "614.1a");
    const [copy] = copyOnce(
      ctx,
      { kind: "copySpell", object: SELF, count: 1, newTargets: true, ...(except && { except }) },
      original,
    );
    if (copy === undefined) break;
    const differs = all.some(
      (other) => targetsOf(partsOf(game, other)).join() !== targetsOf(partsOf(game, copy)).join(),
    );
    const about = (): string => "how many of the other copies go above the additional one";
    const above = differs ? askNumber(game, { purpose: "number", player, about, min: 0, max: all.length }) : 0;
    if (above > 0) reorder(game, "stack", 0, objectsIn(game, "stack").slice(0, -1).toSpliced(-above, 0, copy));
    all.splice(all.length - above, 0, copy);
  }
  return all;
}

function returnToStack(ctx: Context, card: ObjectId): void {
  const { game, actor } = ctx;
  const original = game.state.objects.find(({ next, stack }) => next === card && stack !== null);
  if (!original) return;
  const move = moveEvent(game, card, "stack", movedBy(ctx));
  updateObject(game, move.arriving, { face: original.face, base: copiableValuesOf(game, original.id) });
  copyChoices(game, original.id, move.arriving, actor);
  // 702.34a: it is still the card whose flashback cost was paid.
  const { cast } = objectOf(game, move.arriving);
  if (cast) updateObject(game, move.arriving, { cast: { ...cast, manner: original.cast?.manner } });
  act(ctx, [move]);
  const { stack } = objectOf(game, move.arriving);
  game.log?.say(`${nameOf(game, move.arriving)} is a copy of the spell that it was, and is not cast.`, "707.10");
  if (stack) becomeTargets(contextOf(game, stack.frame), stack.parts, false);
}

export const copySpells = {
  statics: { extraCopy: { phrase: null } },
  effects: {
    returnToStack: {
      run: (ctx, { card }) => {
        const cards = selectIn(ctx, card, "exile");
        for (const id of cards) returnToStack(ctx, id);
        return outcomeOf(cards);
      },
      phrase: () => "put it onto the stack",
    },
    copyForEach: {
      run: (ctx, node) =>
        outcomeOf(
          flatMap(inspect(ctx, node.object).filter(isObject), (id) =>
            withExtraCopies(ctx, id, copyForEach(ctx, id, node.among)),
          ),
        ),
      phrase: () => "copy it",
    },
    copySpell: {
      run: (ctx, node) => {
        const count = quantity(ctx, node.count);
        if (count > MOST_COPIES) throw new LimitReached(`${count} copies would pass the limit of ${MOST_COPIES}.`);
        // A spell that has left the stack is copied as it last was (608.2h), and a card as it is now.
        const originals = (node.cards ? select : inspect)(ctx, node.object)
          .filter(isObject)
          .map((id) => (objectOf(ctx.game, id).stack ? id : follow(ctx, id)));
        return outcomeOf(
          flatMap(node.object.kind === "each" && !node.cards ? inChosenOrder(ctx, originals) : originals, (id) =>
            withExtraCopies(ctx, id, flat(Array.from({ length: count }, () => copyOnce(ctx, node, id))), node.except),
          ),
        );
      },
      phrase: () => "copy it",
    },
  },
  events: {
    copied: {
      subject: (event) => event.copy,
      commit: () => undefined,
      would: null,
      lookalikes: (game, { copy, player }) => {
        if (objectOf(game, copy).nature === "ability") return [];
        const why = fact(`the copy of ${nameOf(game, copy)} was put on the stack without being cast`, "707.10");
        return [{ event: { kind: "cast", spell: copy, player, from: "stack" }, fact: why }];
      },
    },
  },
  patterns: {
    copies: {
      reads: [],
      on: () => ["copied"],
      fit: (ctx, node, event) =>
        event.kind === "copied" && fits(ctx, node.player, event.player) && fits(ctx, node.spell, event.copy)
          ? { player: event.player, object: event.copy, other: event.original }
          : undefined,
      words: (ctx, { player, spell }) => doing(ctx, player, "copy", "copied", spell),
    },
  },
} satisfies Mechanic;
