import { fitsIfGiven } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { counted, nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, copyContext, DONE, NOT_DONE, type Outcome } from "../../../engine/context.ts";
import { costText, type PaymentTerms, payCost, payGuided } from "../../../engine/costs/pay.ts";
import { ask } from "../../../engine/decisions/ask.ts";
import { choicesAhead } from "../../../engine/decisions/choose.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { perform } from "../../../engine/events/perform.ts";
import { ASSUMING_AGENT, forkGame } from "../../../engine/game.ts";
import { attempt, LimitReached } from "../../../engine/illegal.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { counterCount } from "../../../engine/state/read.ts";
import { asCost } from "../../../ir/build.ts";
import type { Cost, CostPart } from "../../../ir/cost.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF } from "../../../ir/selector.ts";
import { NOTICE_OF_OBJECT } from "../../triggers/simple-events.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    upkeepUnpaid: { object: ObjectId; player: PlayerId };
    upkeepPaid: { object: ObjectId; player: PlayerId; keyword: Pattern<"upkeepPaid">["keyword"] };
  }
}

const MOST_AGE = 1000;

/** 702.24a: the whole set of costs is one payment, so what is sacrificed or discarded goes at once, as does life. */
function timesOver(part: CostPart, times: number): Cost {
  const effect = part.kind === "action" && times > 1 ? part.effect : undefined;
  if (effect?.kind === "payLife" && typeof effect.amount === "number")
    return asCost({ ...effect, amount: effect.amount * times });
  if ((effect?.kind === "sacrifice" || effect?.kind === "discard") && effect.objects.kind === "choose") {
    const { min, max, together } = effect.objects;
    if (typeof min === "number" && min === max && !together) {
      const objects = { ...effect.objects, min: min * times, max: min * times };
      return asCost({ ...effect, objects });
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
    perform(game, [{ kind: "upkeepPaid", object: source, player, keyword: "cumulative upkeep" }]);
    return DONE;
  }
  game.log?.didNot(`${nameOf(game, player)} ${able ? "does not" : "can't"} pay the cumulative upkeep.`, "702.24a");
  perform(game, [{ kind: "upkeepUnpaid", object: source, player }]);
  execute(ctx, { kind: "sacrifice", objects: SELF });
  return NOT_DONE;
}

export const cumulativeUpkeepRules = {
  effects: { cumulativeUpkeep: { run: cumulativeUpkeep, phrase: null } },
  events: {
    upkeepPaid: NOTICE_OF_OBJECT,
    upkeepUnpaid: NOTICE_OF_OBJECT,
  },
  patterns: {
    upkeepPaid: {
      reads: ["source"],
      on: () => ["upkeepPaid"],
      fit: (ctx, { keyword, player }, event) =>
        event.kind === "upkeepPaid" &&
        event.object === ctx.source &&
        event.keyword === keyword &&
        fitsIfGiven(ctx, player, event.player)
          ? {}
          : undefined,
      words: (ctx, { keyword, player }) => {
        const cost = `the ${keyword} cost of ${nameOf(ctx.game, ctx.source)}`;
        return doing(ctx, player, `pay ${cost}`, `paid ${cost}`);
      },
    },
    upkeepUnpaid: {
      reads: ["source"],
      on: () => ["upkeepUnpaid"],
      fit: (ctx, _node, event) =>
        event.kind === "upkeepUnpaid" && event.object === ctx.source ? { player: event.player } : undefined,
      words: ({ game, source }) => [`the cumulative upkeep of ${nameOf(game, source)}`, "go unpaid", "went unpaid"],
    },
  },
} satisfies Mechanic;
