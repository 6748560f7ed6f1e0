import { staticEffectsOf } from "../../../engine/characteristics/static-abilities.ts";
import { controllerOf, type InForce } from "../../../engine/characteristics/view.ts";
import { contextFor, copyContext } from "../../../engine/context.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { type Move, redirected } from "../../../engine/events/move.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { NO_COUNTERS } from "../../../engine/state/object.ts";
import { counterCount, countersOn, isIn, objectOf } from "../../../engine/state/read.ts";
import type { Ability } from "../../../ir/ability.ts";
import type { Effect } from "../../../ir/effect.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Replacement, Static } from "../../../ir/static.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import "./ir.ts";

const staticAbility = (text: string, rule: RuleNumber, node: Static): Ability => ({
  kind: "static",
  text,
  rule,
  effects: [node],
});

interface Inherent {
  readonly counter: string;
  readonly node: Static<"replace">;
  readonly ability: Ability;
}

function inherent(counter: string, rule: RuleNumber, event: Pattern, change: Replacement): Inherent {
  const node: Static<"replace"> = { kind: "replace", event, with: change };
  return { counter, node, ability: staticAbility(`its ${counter} counter`, rule, node) };
}

const REMOVE_SHIELD: Effect = { kind: "removeCounters", from: SELF, counter: "shield", amount: 1 };
const STUN = inherent(
  "stun",
  "122.1d",
  { kind: "becomesUntapped", object: IS_SELF },
  { kind: "losesCounter", counter: "stun" },
);
const SHIELD = inherent(
  "shield",
  "122.1c",
  { kind: "moves", object: IS_SELF, verb: "destroy" },
  { kind: "losesCounter", counter: "shield" },
);
const SHIELD_FROM_DAMAGE = inherent(
  "shield",
  "122.1c",
  { kind: "damage", to: IS_SELF },
  { kind: "prevent", afterwards: REMOVE_SHIELD },
);
const FINALITY = inherent(
  "finality",
  "122.1h",
  { kind: "moves", object: IS_SELF, from: ["battlefield"], to: ["graveyard"] },
  { kind: "isFinal" },
);

function effectsOn(game: Game, id: ObjectId, all: readonly Inherent[]): InForce<"replace">[] {
  if (countersOn(game, id) === NO_COUNTERS) return [];
  return all.flatMap(({ counter, node, ability }) => {
    if (counterCount(game, id, counter) === 0 || !isIn(game, id, "battlefield")) return [];
    const ctx = copyContext(contextFor(game, id, controllerOf(game, id), ability), { cantChoose: true });
    return [
      {
        node,
        ctx,
        condition: undefined,
        timestamp: objectOf(game, id).timestamp,
        key: `${id}.${counter}.${node.event.kind}`,
      },
    ];
  });
}

/** A state-based action has no cause, and so is no effect. */
const isByEffect = (move: Move): boolean => move.cause !== null;

/** 614.12, 614.17d: a permanent's own "can't" or replacement effect about its own counters holds already as it enters. */
function ownEffectsOnCounters(game: Game, id: ObjectId): InForce<"replace">[] {
  const isOwn = (node: Static): boolean =>
    (node.kind === "cant" || node.kind === "replace") &&
    node.event.kind === "countersPut" &&
    node.event.on.kind === "is" &&
    node.event.on.of.kind === "self";
  return staticEffectsOf(game, id, ({ effects }) => effects.some(isOwn)).flatMap(
    ({ node, ...effect }): InForce<"replace">[] => {
      if (!isOwn(node)) return [];
      if (node.kind === "cant")
        return [{ ...effect, node: { kind: "replace", event: node.event, with: { kind: "skip" } } }];
      return node.kind === "replace" ? [{ ...effect, node }] : [];
    },
  );
}

function inherentReplacements(game: Game, event: GameEvent): readonly InForce<"replace">[] {
  if (event.kind === "putCounters") {
    return isObject(event.on) && objectOf(game, event.on).presence === "arriving"
      ? ownEffectsOnCounters(game, event.on)
      : [];
  }
  if (event.kind === "untap") return effectsOn(game, event.object, [STUN]);
  if (event.kind === "damage") return isObject(event.to) ? effectsOn(game, event.to, [SHIELD_FROM_DAMAGE]) : [];
  if (event.kind !== "move" || event.from !== "battlefield") return [];
  return effectsOn(game, event.object, isByEffect(event) ? [SHIELD, FINALITY] : [FINALITY]);
}

export const specialCounters = {
  replacements: {
    losesCounter: {
      apply: ({ source }, { counter }) => [{ kind: "removeCounters", from: source, counter, amount: 1 }],
    },
    isFinal: { apply: ({ game }, _node, event) => [event.kind === "move" ? redirected(game, event, "exile") : event] },
  },
  hooks: {
    inherentReplacements: onlyWhen({ events: ["putCounters", "untap", "damage", "move"] }, inherentReplacements),
  },
} satisfies Mechanic;
