/** Effects that change what untaps in the untap step (502.3). */

import { fits, includes } from "../../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents, selectPlayers } from "../../../../engine/characteristics/evaluate/select.ts";
import { controllerOf, hasType, inForce } from "../../../../engine/characteristics/view.ts";
import { nameOf, namesOf, sourceOf } from "../../../../engine/characteristics/words/names.ts";
import { namesFor } from "../../../../engine/characteristics/words/nouns.ts";
import { whole } from "../../../../engine/characteristics/words/wording.ts";
import { affectedText } from "../../../../engine/combat/statics.ts";
import { type Context, contextOf, DONE, type Frame, frameOf, outcomeOf } from "../../../../engine/context.ts";
import { askEntities, askOption, askYesNo } from "../../../../engine/decisions/ask.ts";
import { execute } from "../../../../engine/effects/execute.ts";
import type { Game } from "../../../../engine/game.ts";
import { onlyWhen } from "../../../../engine/hook-conditions.ts";
import { flatMap } from "../../../../engine/lists.ts";
import type { Mechanic } from "../../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../../engine/state/ids.ts";
import { activePlayers, areOpponents, isActive } from "../../../../engine/state/players.ts";
import { objectOf } from "../../../../engine/state/read.ts";
import { markGame } from "../../../../engine/state/write.ts";
import type { Effect } from "../../../../ir/effect.ts";
import type { Filter } from "../../../../ir/filter.ts";
import "../ir.ts";

/** An untap step that something is to miss. */
interface MissedUntap {
  readonly frame: Frame;
  /** One permanent, or all that a description fits when the step comes (611.2c). */
  readonly what: ObjectId | Filter;
  /** Null for whoever controls the permanent. */
  readonly player: PlayerId | null;
  /** How many more it is to miss after that one. */
  readonly further: number;
}

declare module "../../../../engine/state/state.ts" {
  interface GameMarks {
    missedUntaps: readonly MissedUntap[];
    dueAtUntap: readonly { readonly frame: Frame; readonly effect: Effect }[];
  }
}

function keepTapped(ctx: Context, ids: readonly ObjectId[], held: readonly ObjectId[]): readonly ObjectId[] {
  if (held.length === 0) return ids;
  const verbs = held.length > 1 ? "do not" : "does not";
  ctx.game.log?.didNot(`${namesOf(ctx.game, held)} ${verbs} untap, because of ${sourceOf(ctx)}.`, "502.3");
  return ids.filter((id) => !held.includes(id));
}

function applyMissedUntaps(game: Game, untapping: readonly ObjectId[]): readonly ObjectId[] {
  const all = game.state.marks.missedUntaps ?? [];
  if (all.length === 0) return untapping;
  const live = all.filter(({ what }) => typeof what !== "number" || objectOf(game, what).presence === "present");
  const due = live.filter(({ what, player }) =>
    isActive(game, player ?? (typeof what === "number" ? controllerOf(game, what) : game.state.turn.active)),
  );
  markGame(game, {
    missedUntaps: flatMap(live, (missed) =>
      !due.includes(missed) ? [missed] : missed.further > 0 ? [{ ...missed, further: missed.further - 1 }] : [],
    ),
  });
  return due.reduce((ids, { frame, what }) => {
    const ctx = contextOf(game, frame, true);
    return keepTapped(
      ctx,
      ids,
      ids.filter((id) => (typeof what === "number" ? id === what : fits(ctx, what, id))),
    );
  }, untapping);
}

function applyUntapLimits(game: Game, untapping: readonly ObjectId[]): readonly ObjectId[] {
  let ids = untapping;
  for (const { ctx, node } of inForce(game, "untapLimit")) {
    for (const player of activePlayers(game).filter((each) => includes(ctx, node.players, each))) {
      const candidates = ids.filter((id) => controllerOf(game, id) === player && fits(ctx, node.permanents, id));
      if (candidates.length <= node.most) continue;
      const about = (): string => `what to untap under ${nameOf(game, ctx.source)}`;
      const chosen = askEntities(game, {
        purpose: "choose",
        player,
        about,
        candidates,
        min: node.most,
        max: node.most,
      });
      ids = keepTapped(
        ctx,
        ids,
        candidates.filter((id) => !chosen.includes(id)),
      );
    }
  }
  return ids;
}

/** 502.3 */
function untapsInUntapStep(game: Game, own: readonly ObjectId[]): readonly ObjectId[] {
  const others = flatMap(inForce(game, "untapsWithOthers"), ({ ctx, node }) =>
    activePlayers(game).some((player) =>
      node.opponents ? areOpponents(game, player, ctx.controller) : player !== ctx.controller,
    )
      ? selectPermanents(ctx, node.affected)
      : [],
  );
  let ids = applyMissedUntaps(
    game,
    others.length === 0 ? own : [...new Set([...own, ...others.filter((id) => objectOf(game, id).tapped)])],
  );
  for (const { ctx, node } of inForce(game, "doesNotUntap")) {
    const isTheStep = (id: ObjectId): boolean =>
      (node.of ? selectPlayers(ctx, node.of) : [controllerOf(game, id)]).some((player) => isActive(game, player));
    ids = keepTapped(
      ctx,
      ids,
      ids.filter((id) => includes(ctx, node.affected, id) && isTheStep(id)),
    );
  }
  for (const { ctx, node } of inForce(game, "mayNotUntap")) {
    const stays = (id: ObjectId): boolean =>
      askYesNo(game, {
        purpose: "may",
        player: ctx.controller,
        about: () => `whether to leave ${nameOf(game, id)} tapped`,
      });
    if (isActive(game, ctx.controller))
      ids = keepTapped(
        ctx,
        ids,
        ids.filter((id) => includes(ctx, node.affected, id) && stays(id)),
      );
  }
  return applyUntapLimits(game, applyTypeChoices(game, ids));
}

function applyTypeChoices(game: Game, untapping: readonly ObjectId[]): readonly ObjectId[] {
  let ids = untapping;
  for (const { ctx, node } of inForce(game, "untapsOneType")) {
    for (const player of activePlayers(game)) {
      const own = ids.filter((id) => controllerOf(game, id) === player);
      if (own.length === 0) continue;
      const options = node.types.map((type) => ({ label: type, type }));
      const about = (): string => `the type to untap under ${nameOf(game, ctx.source)}`;
      const { type } = askOption(game, { purpose: "word", player, about, options });
      ids = keepTapped(
        ctx,
        ids,
        own.filter((id) => !hasType(game, id, type)),
      );
    }
  }
  return ids;
}

function followInstructionsDueAtUntap(game: Game): void {
  const all = game.state.marks.dueAtUntap ?? [];
  const due = all.filter(({ frame }) => isActive(game, frame.controller));
  if (due.length === 0) return;
  markGame(game, { dueAtUntap: all.filter((each) => !due.includes(each)) });
  for (const { frame, effect } of due) execute(contextOf(game, frame), effect);
}

export const untapStep = {
  effects: {
    asYouUntap: {
      run: (ctx, { later }) => {
        markGame(ctx.game, {
          dueAtUntap: [...(ctx.game.state.marks.dueAtUntap ?? []), { frame: frameOf(ctx), effect: later }],
        });
        return DONE;
      },
      phrase: null,
    },
    missUntap: {
      run: (ctx, { what, of, times = 1 }) => {
        const { game } = ctx;
        const ids = selectPermanents(ctx, what);
        const frame = frameOf(ctx);
        const players = of ? selectPlayers(ctx, of) : [null];
        const subjects = of && what.kind === "each" ? [what.filter] : ids;
        const missed = flatMap(players, (player) =>
          subjects.map((each) => ({ frame, what: each, player, further: times - 1 })),
        );
        markGame(game, { missedUntaps: [...(game.state.marks.missedUntaps ?? []), ...missed] });
        if (ids.length > 0) game.log?.say(`${namesOf(game, ids)} will miss an untap step.`, "611.2");
        return { ...outcomeOf(ids), done: true };
      },
      phrase: () => "keep it from untapping",
    },
  },
  statics: {
    doesNotUntap: {
      phrase: (ctx, { affected, of }) =>
        `${affectedText(ctx, affected)} will not untap during ${(of && whole`${namesFor(ctx, of, "or")}'s`) ?? "its controller's"} untap step`,
    },
    mayNotUntap: { phrase: null },
    untapsOneType: { phrase: null },
    untapLimit: { phrase: null },
    untapsWithOthers: { phrase: null },
  },
  hooks: {
    stepBegins: onlyWhen({ steps: ["untap"], marks: ["dueAtUntap"] }, followInstructionsDueAtUntap),
    untapsInUntapStep,
  },
} satisfies Mechanic;
