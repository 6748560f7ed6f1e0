import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { permanentsOf } from "../../../engine/characteristics/view.ts";
import { counted, nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { type Context, copyContext, DONE, NOT_DONE, type Outcome } from "../../../engine/context.ts";
import { costText, type PaymentTerms, payCost, payGuided } from "../../../engine/costs/pay.ts";
import { ask } from "../../../engine/decisions/ask.ts";
import { choicesAhead } from "../../../engine/decisions/choose.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { perform } from "../../../engine/events/perform.ts";
import { ASSUMING_AGENT, forkGame, type Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { attempt, LimitReached } from "../../../engine/illegal.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { TURN_MARKS } from "../../../engine/state/parts.ts";
import { activePlayers } from "../../../engine/state/players.ts";
import { counterCount, objectOf, playerOf } from "../../../engine/state/read.ts";
import { markPlayer } from "../../../engine/state/write.ts";
import type { Cost, CostPart } from "../../../ir/cost.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import "./ir.ts";

declare module "../../../engine/state/state.ts" {
  interface PlayerMarks {
    /** What the player has controlled ever since the upkeep that is under way began, and since the one before it. */
    heldSinceThisUpkeep: readonly ObjectId[];
    heldSinceLastUpkeep: readonly ObjectId[];
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    upkeepUnpaid: { object: ObjectId; player: PlayerId };
  }
}

const MOST_AGE = 1000;

/** 702.24a: the whole set of costs is one payment, so what is sacrificed or discarded goes at once, as does life. */
function timesOver(part: CostPart, times: number): Cost {
  const effect = part.kind === "action" && times > 1 ? part.effect : undefined;
  if (effect?.kind === "payLife" && typeof effect.amount === "number")
    return [{ kind: "action", effect: { ...effect, amount: effect.amount * times } }];
  if ((effect?.kind === "sacrifice" || effect?.kind === "discard") && effect.objects.kind === "choose") {
    const { min, max, together } = effect.objects;
    if (typeof min === "number" && min === max && !together) {
      const objects = { ...effect.objects, min: min * times, max: min * times };
      return [{ kind: "action", effect: { ...effect, objects } }];
    }
  }
  return Array.from({ length: times }, () => part);
}

function cumulativeUpkeep(ctx: Context, node: Effect<"cumulativeUpkeep">): Outcome {
  const { game, source, actor: player } = ctx;
  const age = counterCount(game, source, "age");
  if (age > MOST_AGE) throw new LimitReached(`A cumulative upkeep is counted only up to ${MOST_AGE} age counters.`);
  const cost = node.cost.flatMap((part) => timesOver(part, age));
  const terms: PaymentTerms = { purpose: { for: "special", object: source, action: "cumulative upkeep" } };
  const trial = forkGame(game, ASSUMING_AGENT);
  const able = !attempt(trial, () => payCost(copyContext(ctx, { game: trial }), cost, terms));
  const about = (): string =>
    `whether to ${costText(ctx, node.cost)} ${counted(age, "time")} for ${nameOf(game, source)}`;
  const question = { kind: "yesNo", purpose: "pay", player, about, assumed: false, forced: !able } as const;
  if (ask<"yesNo">(game, { ...question, leadsTo: () => choicesAhead(ctx, node.cost) }, () => "no") && able) {
    payGuided(ctx, cost, terms);
    return DONE;
  }
  game.log?.didNot(`${nameOf(game, player)} ${able ? "does not" : "can't"} pay the cumulative upkeep.`, "702.24a");
  perform(game, [{ kind: "upkeepUnpaid", object: source, player }]);
  execute(ctx, { kind: "sacrifice", objects: SELF });
  return NOT_DONE;
}

function echoIsDue({ game, source, controller }: Context): boolean {
  const held = playerOf(game, controller).marks.heldSinceLastUpkeep;
  if (held) return !held.includes(source);
  // Before the player's first upkeep, only what the game was set up with has been there long enough.
  const { origin, nature, defaultController } = objectOf(game, source);
  return origin !== source || nature !== "card" || defaultController !== controller;
}

function forget(game: Game, player: PlayerId, object: ObjectId): void {
  const { heldSinceThisUpkeep: now, heldSinceLastUpkeep: last } = playerOf(game, player).marks;
  if (now) markPlayer(game, player, { heldSinceThisUpkeep: now.filter((id) => id !== object) });
  if (last) markPlayer(game, player, { heldSinceLastUpkeep: last.filter((id) => id !== object) });
}

export const upkeepKeywords = {
  effects: { cumulativeUpkeep: { run: cumulativeUpkeep, phrase: null } },
  conditions: {
    echoIsDue: {
      reads: ["anything"],
      holds: echoIsDue,
      words: (ctx, node) =>
        fact(
          `${nameOf(ctx.game, ctx.source)} came under its controller's control ${holds(ctx, node) ? "since" : "before"} their last upkeep began`,
        ),
    },
  },
  events: { upkeepUnpaid: { subject: (event) => event.object, commit: () => undefined, would: null } },
  patterns: {
    upkeepUnpaid: {
      reads: ["source"],
      on: () => ["upkeepUnpaid"],
      fit: (ctx, _node, event) =>
        event.kind === "upkeepUnpaid" && event.object === ctx.source ? { player: event.player } : undefined,
      words: null,
    },
  },
  hooks: {
    stepBegins: onlyWhen({ steps: ["upkeep"] }, (game) => {
      for (const player of activePlayers(game))
        markPlayer(game, player, { heldSinceThisUpkeep: permanentsOf(game, player) }, TURN_MARKS);
    }),
    stepEnds: onlyWhen({ steps: ["upkeep"] }, (game) => {
      for (const player of activePlayers(game)) {
        markPlayer(
          game,
          player,
          { heldSinceLastUpkeep: playerOf(game, player).marks.heldSinceThisUpkeep ?? [] },
          TURN_MARKS,
        );
      }
    }),
    afterChanges: onlyWhen({ events: ["controlChange"] }, (game, batch) => {
      for (const event of batch?.events ?? [])
        if (event.kind === "controlChange") forget(game, event.from, event.object);
    }),
  },
} satisfies Mechanic;
