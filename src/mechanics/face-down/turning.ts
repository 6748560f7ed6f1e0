import { announceX } from "../../engine/casting/announce-x.ts";
import { abilitiesOf } from "../../engine/characteristics/abilities.ts";
import { controllerOf, viewOf } from "../../engine/characteristics/view.ts";
import { nameOf, sourceOf } from "../../engine/characteristics/words/names.ts";
import { contextFor, copyContext } from "../../engine/context.ts";
import { canPay, type PaymentTerms, payCost } from "../../engine/costs/pay.ts";
import { execute } from "../../engine/effects/execute.ts";
import type { GameEvent } from "../../engine/events/event.ts";
import { perform } from "../../engine/events/perform.ts";
import { prohibition } from "../../engine/events/prohibitions.ts";
import { forkGame, type Game } from "../../engine/game.ts";
import { refusal, refuse } from "../../engine/illegal.ts";
import { flatMap } from "../../engine/lists.ts";
import type { ActionHandler, EventHandler } from "../../engine/rulebook.ts";
import type { View } from "../../engine/state/cached-view.ts";
import type { ObjectId, PlayerId } from "../../engine/state/ids.ts";
import { isIn, objectOf, permanents } from "../../engine/state/read.ts";
import { markObject, nextTimestamp, updateObject } from "../../engine/state/write.ts";
import { paying } from "../../ir/build.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Cost } from "../../ir/cost.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { memoized } from "../../text/memoized.ts";
import { componentsOf } from "../layouts/mutate/components.ts";
import type { MorphWord } from "./ir.ts";

declare module "../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 701.40a, 701.58a */
    manifested: boolean;
  }
}

declare module "../../engine/events/event.ts" {
  interface EventKinds {
    turnFaceUp: { object: ObjectId; player: PlayerId; x?: number; megamorph?: boolean };
    turnFaceDown: { object: ObjectId; as: Characteristics };
  }
}

declare module "../../engine/turn/actions.ts" {
  interface ActionKinds {
    /** 116.2b. `way` counts among the ways in which it can be turned. */
    turnFaceUp: { object: ObjectId; way: number };
  }
}

interface Way {
  readonly word: MorphWord | "manifest";
  readonly text: string;
  readonly cost: Cost;
  readonly rule: RuleNumber;
}

function waysToTurn(game: Game, id: ObjectId): Way[] {
  const { faceDown, marks, card } = objectOf(game, id);
  if (!faceDown || !isIn(game, id, "battlefield")) return [];
  const faceUp = forkGame(game);
  updateObject(faceUp, id, { faceDown: null });
  const ways = flatMap(abilitiesOf(faceUp, id).static, ({ effects, text }) =>
    flatMap(effects, (node): Way[] =>
      node.kind === "ownTurnUp"
        ? [{ word: node.word, cost: node.cost, text, rule: node.word === "disguise" ? "702.168d" : "702.37e" }]
        : [],
    ),
  );
  const mana = marks.manifested && card?.whole.types.includes("Creature") ? card.whole.manaCost : null;
  if (!mana) return ways;
  return [...ways, { word: "manifest", text: manaCostText(mana), cost: paying(mana), rule: "701.40b" }];
}

/** To find them is to go through all the layers. */
const knownWays = memoized((_view: View) => new Map<ObjectId, readonly Way[]>());

function cachedWaysToTurn(game: Game, id: ObjectId): readonly Way[] {
  if (!game.usesCaches || !objectOf(game, id).faceDown) return waysToTurn(game, id);
  const known = knownWays(viewOf(game));
  const ways = known.get(id) ?? waysToTurn(game, id);
  known.set(id, ways);
  return ways;
}

function faceDownPermanentsOf(game: Game, player: PlayerId): ObjectId[] {
  return permanents(game).filter((id) => objectOf(game, id).faceDown && controllerOf(game, id) === player);
}

// 702.37b: a megamorph cost is a morph cost.
const termsFor = (object: ObjectId, { word }: Way): PaymentTerms => ({
  purpose: { for: "special", object, action: "turn face up", keyword: word === "megamorph" ? "morph" : word },
});

export const turnUpAction: ActionHandler<"turnFaceUp"> = {
  of: (game, object) =>
    waysToTurn(game, object).map(({ word, text }, way) => ({
      action: { kind: "turnFaceUp", object, way },
      labels: ["turn face up", word, text],
    })),
  candidates: (game, player) =>
    flatMap(game.state.hasHadFaceDown ? faceDownPermanentsOf(game, player) : [], (object) =>
      cachedWaysToTurn(game, object).map((_way, way) => ({ kind: "turnFaceUp", object, way }) as const),
    ),
  isLegal: (game, player, { object, way }) => {
    const found = cachedWaysToTurn(game, object)[way];
    if (!found || controllerOf(game, object) !== player || prohibition(game, { kind: "turnFaceUp", object, player }))
      return false;
    return canPay(contextFor(game, object, player, null), found.cost, termsFor(object, found));
  },
  take: (game, player, { object, way: index }) => {
    const way = waysToTurn(game, object)[index];
    if (!way) refuse(refusal(`${nameOf(game, object)} has no way to be turned face up.`, "708.7"));
    if (controllerOf(game, object) !== player) {
      refuse(refusal(`Only its controller can turn ${nameOf(game, object)} face up.`, way.rule));
    }
    const forbidder = prohibition(game, { kind: "turnFaceUp", object, player });
    if (forbidder) refuse(refusal(`${sourceOf(forbidder.ctx)} keeps it from being turned face up.`, "101.2"));
    const ctx = contextFor(game, object, player, null);
    const withX = announceX(ctx, way.cost);
    const how = way.word === "manifest" ? "mana" : way.word;
    game.log?.say(
      `${nameOf(game, player)} pays the ${how} cost of ${nameOf(game, object)}${withX}, as a special action.`,
      way.rule,
      "116.2b",
    );
    payCost(ctx, way.cost, termsFor(object, way));
    const x = way.word === "manifest" ? 0 : ctx.x;
    perform(game, [{ kind: "turnFaceUp", object, player, x, megamorph: way.word === "megamorph" }]);
  },
};

export function canTurnUp(game: Game, id: ObjectId): boolean {
  if (!isIn(game, id, "battlefield") || !objectOf(game, id).faceDown) return false;
  // 701.40g, 730.2g
  return componentsOf(objectOf(game, id)).every(
    ({ base }) => !base.types.includes("Instant") && !base.types.includes("Sorcery"),
  );
}

function turnUp(game: Game, { object, x = 0, megamorph }: GameEvent<"turnFaceUp">): void {
  // 613.7f
  updateObject(game, object, { faceDown: null, timestamp: nextTimestamp(game) });
  markObject(game, object, { manifested: false });
  game.log?.say(`${nameOf(game, object)} is turned face up.`, "708.8");
  const player = controllerOf(game, object);
  if (megamorph) {
    game.log?.say(`Its megamorph cost was paid, so it gets a +1/+1 counter.`, "702.37b");
    perform(game, [{ kind: "putCounters", on: object, counter: "+1/+1", amount: 1, player, cause: object }]);
  }
  for (const ability of abilitiesOf(game, object).static) {
    for (const node of ability.effects) {
      const turning =
        node.kind === "replace" && node.with.kind === "first" && node.with.orTurnedFaceUp ? node.with : node;
      if (turning.kind !== "asTurnedFaceUp" && turning.kind !== "first") continue;
      const ctx = copyContext(contextFor(game, object, player, ability), { x });
      game.log?.say(`${sourceOf(ctx)} applies as it is turned.`, "708.11");
      execute(ctx, turning.effect);
    }
  }
}

export const turnUpEvent: EventHandler<"turnFaceUp"> = {
  subject: (event) => event.object,
  would: () => "be turned face up",
  occurs: (game, { object }) => {
    if (canTurnUp(game, object)) return true;
    if (isIn(game, object, "battlefield") && objectOf(game, object).faceDown) {
      game.log?.didNot("The face-down permanent is an instant or sorcery card, so it stays face down.", "701.40g");
    }
    return false;
  },
  commit: (game, events) => {
    for (const event of events) turnUp(game, event);
  },
};
