/** Reasons in the explanation, each point made once. */

import { kindsIn } from "../../../ir/node.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { memoized } from "../../../text/memoized.ts";
import type { Context } from "../../context.ts";
import type { Explanation, Sentence } from "../../explanation.ts";
import type { Game } from "../../game.ts";
import { characteristicsOf } from "../view.ts";
import { isConcealed, sourceOf } from "./names.ts";
import type { Fact } from "./wording.ts";

/** Where each point was made. An action that is undone takes its sentences back, so the place must be checked. */
const placesOf = memoized(
  ({ entries }: Explanation) => new Map(entries.flatMap(({ point }, at) => (point ? [[point, at] as const] : []))),
);

function isMade({ log }: Game, point: string): boolean {
  return !log || log.entries[placesOf(log).get(point) ?? -1]?.point === point;
}

/** A point that is worth making again in another turn. */
export function thisTurn(game: Game, point: string): string {
  return `${game.state.turn.number} ${point}`;
}

function amendLast(log: Explanation, fields: Pick<Sentence, "point" | "idle" | "basisOf">): void {
  const entry = log.entries.pop();
  if (entry) log.entries.push({ ...entry, ...fields });
  if (fields.point) placesOf(log).set(fields.point, log.entries.length - 1);
}

/** States a fact on which an outcome rests, unless that point has been made. By default, the point is its words. */
export function sayOnce(
  game: Game,
  { text, rules, sort }: Fact,
  point: string = thisTurn(game, text),
  basisOf?: Sentence["basisOf"],
): void {
  if (!game.log || isMade(game, point)) return;
  game.log.as(sort).because(`${text}.`, ...rules);
  amendLast(game.log, { point, basisOf });
}

/** Marks the sentence that was just said as what this instruction rests on. */
export function markBasis({ log }: Game, basisOf: Sentence["basisOf"]): void {
  if (log) amendLast(log, { basisOf });
}

/** Marks the sentence that was just said as the reason why this ability did nothing. */
export function markIdle({ game, source, ability }: Context): void {
  if (game.log) amendLast(game.log, { idle: { source, ability } });
}

function ruleOfStatic({ ability }: Context): RuleNumber {
  const kinds = kindsIn(ability?.kind === "static" ? ability.effects : undefined);
  return kinds.has("skip") ? "614.10" : kinds.has("replace") ? "614.1" : "604.1";
}

/** "Blood Artist (“…”) does not trigger, because …", with the rules of the cause first. */
export function idleFact(ctx: Context, cause: Fact, doesNot?: string): Fact {
  const isTriggered = ctx.ability?.kind === "triggered";
  const own: RuleNumber[] = ctx.ability?.rule ? [ctx.ability.rule] : [];
  const rules = [...cause.rules, ...own];
  return {
    text: `${sourceOf(ctx)} ${doesNot ?? `does not ${isTriggered ? "trigger" : "apply"}`}, because ${cause.text}`,
    rules: rules.length > 0 ? rules : [isTriggered ? "603.2" : ruleOfStatic(ctx)],
  };
}

/** The same for abilities that are alike, such as those of many tokens. */
function idlePoint({ game, source, controller, ability }: Context, point: string): string {
  return `${controller} ${characteristicsOf(game, source).name} ${ability?.text} ${point}`;
}

export function isIdleTold(ctx: Context, point: string): boolean {
  return isMade(ctx.game, idlePoint(ctx, point));
}

/** Says why an ability does nothing. With a `point`, it does so only once for that. */
export function sayIdle(ctx: Context, cause: Fact, point?: string, doesNot?: string): void {
  const { game, source, ability } = ctx;
  const own = point && idlePoint(ctx, point);
  if (!game.log || (own && (isMade(game, own) || isConcealed(game, source)))) return;
  const { text, rules } = idleFact(ctx, cause, doesNot);
  game.log.didNot(`${text}.`, ...rules);
  amendLast(game.log, { point: own, idle: { source, ability } });
}
