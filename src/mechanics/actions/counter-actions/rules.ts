import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf, controllerOf, hasType, permanentsOf } from "../../../engine/characteristics/view.ts";
import { counted, nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, DONE, NOT_DONE, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { askEntities, askOne, askWord, askYesNo } from "../../../engine/decisions/ask.ts";
import { combined, type Proposal } from "../../../engine/effects/execute.ts";
import { atOnce, type Progress } from "../../../engine/effects/stages.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { act } from "../../../engine/events/perform.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, isPlayer, type ObjectId, type PlayerId } from "../../../engine/state/ids.ts";
import { apnapOrder, areOpponents } from "../../../engine/state/players.ts";
import { counterCount, countersOn, isIn, objectOf, objectsIn, permanents } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import { NO_CHARACTERISTICS } from "../../../ir/card.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { putEvent } from "../counters/verbs.ts";
import { createTokens } from "../create/tokens.ts";
import { asAction, isAllowedFor, takeKeywordAction } from "../keyword-action/rules.ts";
import type { CounterAction } from "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** The action has been carried out. `object` is the source of the ability. */
    counterAction: { action: CounterAction; object: ObjectId; player: PlayerId; amount: number };
  }
}

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 701.37b */
    monstrous: boolean;
  }
}

function chooseAny(ctx: Context, candidates: readonly Id[], about: string): readonly Id[] {
  return askEntities(ctx.game, {
    purpose: "choose",
    player: ctx.actor,
    about: () => about,
    candidates,
    min: 0,
    max: candidates.length,
  });
}

/** 701.34 */
function proliferate(ctx: Context): Outcome {
  const { game, actor: player } = ctx;
  const kindsOn = (id: Id): string[] =>
    Object.keys(countersOn(game, id)).filter((kind) => counterCount(game, id, kind) > 0);
  const candidates = [...permanents(game), ...apnapOrder(game)].filter((id) => kindsOn(id).length > 0);
  const chosen = chooseAny(ctx, candidates, "what to proliferate");
  const teammateFirst = (id: Id, at: number): boolean =>
    chosen.slice(0, at).some((other) => isPlayer(other) && !areOpponents(game, id, other));
  game.log?.say(`${nameOf(game, player)} proliferates.`, "701.34a");
  const events = flatMap(chosen, (id, at) =>
    flatMap(kindsOn(id), (kind) =>
      kind === "poison" && isPlayer(id) && teammateFirst(id, at) ? [] : [putEvent(ctx, id, kind, 1)],
    ),
  );
  act(ctx, events);
  return outcomeOf(chosen);
}

/** 701.56a */
function timeTravel(ctx: Context): Proposal {
  const { game, actor } = ctx;
  const suspended = objectsIn(game, "exile", actor).filter((id) =>
    abilitiesOf(game, id).keywords.some((name: string) => name === "suspend"),
  );
  const candidates = [...permanentsOf(game, actor), ...suspended].filter((id) => counterCount(game, id, "time") > 0);
  game.log?.say(`${nameOf(game, actor)} time travels.`, "701.56a");
  const events = chooseAny(ctx, candidates, "what travels in time").map(
    (id): GameEvent =>
      askWord(game, actor, () => `whether to add or remove a time counter of ${nameOf(game, id)}`, [
        "remove",
        "add",
      ]) === "add"
        ? putEvent(ctx, id, "time", 1)
        : { kind: "removeCounters", from: id, counter: "time", amount: 1 },
  );
  return { events };
}

/** 701.39a */
function bolster(ctx: Context, node: Effect<"bolster">): Proposal {
  const { game, actor } = ctx;
  const creatures = permanentsOf(game, actor).filter((id) => hasType(game, id, "Creature"));
  const toughness = (id: Id): number => characteristicsOf(game, id).toughness ?? 0;
  const least = Math.min(...creatures.map(toughness));
  const chosen = askOne(
    game,
    actor,
    () => "a creature with the least toughness",
    creatures.filter((id) => toughness(id) === least),
  );
  const amount = quantity(ctx, node.amount);
  game.log?.say(`${nameOf(game, actor)} bolsters ${amount}.`, "701.39a");
  return { events: chosen === undefined ? [] : [putEvent(ctx, chosen, "+1/+1", amount)] };
}

/** 701.37a */
function monstrosity(ctx: Context, node: Effect<"monstrosity">): Outcome {
  const { game, source: object, actor: player } = ctx;
  if (!isIn(game, object, "battlefield")) return NOT_DONE;
  if (objectOf(game, object).marks.monstrous) {
    game.log?.didNot(`${nameOf(game, object)} is monstrous already, so nothing happens.`, "701.37a");
    return NOT_DONE;
  }
  const amount = quantity(ctx, node.amount);
  act(ctx, [
    putEvent(ctx, object, "+1/+1", amount),
    { kind: "counterAction", action: "monstrosity", object, player, amount },
  ]);
  return DONE;
}

/** 701.46a */
function adapt(ctx: Context, node: Effect<"adapt">): Proposal {
  const { game, source } = ctx;
  if (counterCount(game, source, "+1/+1") > 0) {
    game.log?.didNot(`${nameOf(game, source)} has a +1/+1 counter, so adapting gives it none.`, "701.46a");
    return { events: [] };
  }
  game.log?.say(`${nameOf(game, source)} adapts.`, "701.46a");
  return { events: [putEvent(ctx, source, "+1/+1", quantity(ctx, node.amount))] };
}

/** 701.63a */
function endure(ctx: Context, id: ObjectId, size: number): Proposal {
  const { game, actor: player } = ctx;
  game.log?.say(`${nameOf(game, id)} endures ${size}.`, "701.63a");
  const about = (): string =>
    `whether to put ${counted(size, "+1/+1 counter")} on ${nameOf(game, id)}, and not create a Spirit`;
  if (isIn(game, id, "battlefield") && askYesNo(game, { purpose: "may", player, about }))
    return { events: [putEvent(ctx, id, "+1/+1", size)] };
  const spirit = { name: "Spirit Token", colors: ["W"], types: ["Creature"], subtypes: ["Spirit"] } as const;
  return createTokens(ctx, [
    { base: { ...NO_CHARACTERISTICS, ...spirit, power: size, toughness: size }, card: null, face: 0 },
  ]);
}

function endureEach(ctx: Context, node: Effect<"endure">): Progress {
  const size = quantity(ctx, node.amount);
  // 701.63b
  const parts = (size === 0 ? [] : inspect(ctx, node.permanents).filter(isObject)).map((object) => ({
    actor: controllerOf(ctx.game, object),
    begin: () => takeKeywordAction(ctx, { action: "endure", object }, () => endure(ctx, object, size)),
  }));
  return atOnce(ctx, parts, (finished) => combined(finished.map(({ outcome }) => outcome)));
}

export const counterActions = {
  effects: {
    adapt: {
      run: (ctx, node) => takeKeywordAction(ctx, { action: "adapt", object: ctx.source }, () => adapt(ctx, node)),
      possible: (ctx) => isAllowedFor(ctx, "adapt", SELF),
      phrase: () => "adapt",
    },
    bolster: asAction<"bolster">("bolster", { run: bolster, phrase: () => "bolster" }),
    endure: {
      run: endureEach,
      possible: (ctx, node) => isAllowedFor(ctx, "endure", node.permanents),
      phrase: () => "have it endure",
    },
    monstrosity: { run: monstrosity, phrase: null },
    proliferate: asAction<"proliferate">("proliferate", { run: proliferate, phrase: () => "proliferate" }),
    timeTravel: asAction<"timeTravel">("time travel", { run: timeTravel, phrase: () => "time travel" }),
  },
  filters: {
    monstrous: {
      reads: ["marks"],
      test: ({ game }, _node, id) => !isPlayer(id) && (objectOf(game, id).marks.monstrous ?? false),
      words: () => ["adjective", "monstrous"],
    },
  },
  events: {
    counterAction: {
      subject: (event) => event.player,

      commit: (game, events) => {
        for (const { action, object } of events) {
          if (action !== "monstrosity") continue;
          markObject(game, object, { monstrous: true });
          game.log?.say(`${nameOf(game, object)} becomes monstrous.`, "701.37a");
        }
      },
      would: null,
    },
  },
  patterns: {
    counterAction: {
      reads: [],
      on: () => ["counterAction"],
      fit: (ctx, node, event) => {
        if (event.kind !== "counterAction" || event.action !== node.action) return undefined;
        const { object, player, amount } = event;
        return fits(ctx, node.object, object) ? { object, player, amount } : undefined;
      },
      words: null,
    },
  },
} satisfies Mechanic;
