/** What a resolution as a whole rests on, and the state-based actions that are not performed. */

import type { Condition } from "../../ir/condition.ts";
import { whyNotDestroyed } from "../characteristics/abilities.ts";
import { characteristicsOf, controllerOf } from "../characteristics/view.ts";
import { conditionFact } from "../characteristics/words/facts.ts";
import { fullNameOf, nameOf, sourceOf } from "../characteristics/words/names.ts";
import { markIdle, sayOnce } from "../characteristics/words/say.ts";
import { fact } from "../characteristics/words/wording.ts";
import type { Context } from "../context.ts";
import { wouldText } from "../events/applicable.ts";
import { becauseText, type GameEvent } from "../events/event.ts";
import { prohibition } from "../events/prohibitions.ts";
import type { Game } from "../game.ts";
import { firstOf } from "../lists.ts";
import { type Id, isPlayer, type ObjectId } from "../state/ids.ts";
import { apnapOrder } from "../state/players.ts";
import { exists, objectOf } from "../state/read.ts";
import type { History } from "../state/state.ts";
import { MOST_EXAMINED } from "./near-misses.ts";

/** 603.3b: call as the abilities that have triggered are about to be put on the stack. */
export function explainTriggerOrder(game: Game): void {
  const controllers = new Set(game.state.triggered.map(({ frame }) => frame.controller));
  if (controllers.size < 2) return;
  const names = apnapOrder(game).flatMap((player) => (controllers.has(player) ? nameOf(game, player) : []));
  const text = `Triggered abilities go on the stack in turn order, first ${names.join("'s and then ")}'s, so ${names.at(-1)}'s resolve first.`;
  game.log?.because(text, "603.3b", "101.4");
}

/** 603.4: call for a triggered ability whose "if" is false as it would resolve. */
export function explainLapsed(ctx: Context, id: ObjectId, condition: Condition): void {
  const { game, ability } = ctx;
  const now = conditionFact(ctx, condition);
  if (now)
    game.log?.because(
      `The intervening “if” of ${nameOf(game, id)} is checked again as it resolves, and now ${now.text}.`,
      "603.4",
      ...now.rules,
    );
  // Only a clause that has no comma of its own can be cut out safely.
  const clause = /^[^,]*, (if [^,]+), [^,]*?(?:\.|$)/.exec(ability?.text ?? "")?.[1];
  const name = clause ? nameOf(game, id) : sourceOf(ctx);
  game.log?.didNot(
    `${name} does nothing, because ${clause ? `“${clause}”` : "its “if”"} is no longer true.`,
    "603.4",
    "608.2a",
    ability?.rule,
  );
  markIdle(ctx);
}

/** 113.7a. It goes without saying where the source left for the ability's own cost or trigger event. */
export function explainSourceGone({ game, source, moved, ability }: Context, id: ObjectId): void {
  const { presence, zone, known } = objectOf(game, source);
  if (!ability || presence !== "gone" || (zone !== "battlefield" && zone !== "stack") || moved[source] !== undefined)
    return;
  if (!known || known.since < objectOf(game, id).timestamp) return;
  sayOnce(
    game,
    fact(
      `${nameOf(game, source)} has left the ${zone}, but its ability exists on the stack independently of it`,
      "113.7a",
    ),
  );
}

/** 704.4: call after a resolution, with the history from before it. Tells of what was due only in the midst of it. */
export function explainReprieves(game: Game, start: History | null): void {
  const tell = (text: string, id: Id): void =>
    sayOnce(
      game,
      fact(
        `${nameOf(game, id)} ${text} for a moment, but state-based actions are not checked during a resolution`,
        "704.4",
        "704.3",
      ),
      `reprieve ${id} ${game.state.eventCount}`,
    );
  const isSafe = (id: ObjectId): boolean =>
    exists(game, id) && objectOf(game, id).damage < (characteristicsOf(game, id).toughness ?? 0);
  /** What each has lost or been dealt since the moment in hand. */
  const later = new Map<Id, number>();
  const add = (id: Id, amount: number): unknown => later.set(id, (later.get(id) ?? 0) + amount);
  for (let moment = game.state.history; moment && moment !== start; moment = moment.earlier) {
    for (const { id, life } of game.state.players)
      if (life > 0 && life + (later.get(id) ?? 0) <= 0) tell(`had ${life + (later.get(id) ?? 0)} life`, id);
    for (const [id, { types, toughness }] of firstOf(moment.after.changed, MOST_EXAMINED)) {
      const { zone, damage } = objectOf(game, id);
      if (zone !== "battlefield" || !types.includes("Creature") || toughness === null || !isSafe(id)) continue;
      if (toughness <= 0) tell(`had toughness ${toughness}`, id);
      else if (damage - (later.get(id) ?? 0) >= toughness && !whyNotDestroyed(game, id)) tell("had lethal damage", id);
    }
    for (const event of moment.events) {
      if (event.kind === "gainLife") add(event.player, -event.amount);
      if (event.kind === "loseLife") add(event.player, event.amount);
      if (event.kind === "damage" && !isPlayer(event.to)) add(event.to, event.amount);
    }
  }
}

/** Tells of the state-based actions that are due, but that an effect forbids. */
export function explainSpared(game: Game, due: readonly GameEvent[]): void {
  for (const event of due) {
    const forbidder = prohibition(game, event);
    const because = "because" in event ? event.because : undefined;
    if (!forbidder || !because) continue;
    const text = `${wouldText(game, event)}${becauseText(because)}, but ${sourceOf(forbidder.ctx)} forbids it`;
    sayOnce(
      game,
      fact(text, "101.2", because.rule),
      `spared ${forbidder.key} ${wouldText(game, event)} ${because.rule}`,
    );
  }
}

/** 704.5j: tells of legendary permanents with one name that the legend rule leaves alone. */
export function explainNamesakes(game: Game, legends: readonly ObjectId[]): void {
  for (const id of legends.slice(0, MOST_EXAMINED)) {
    const { name } = characteristicsOf(game, id);
    const others = legends.filter((other) => other !== id && characteristicsOf(game, other).name === name);
    if (name === "" || others.length === 0) continue;
    const isAlone = others.every((other) => controllerOf(game, other) !== controllerOf(game, id));
    if (!isAlone && !game.rules.hooks.ignoresLegendRule.some((hook) => hook(game, id))) continue;
    const why = isAlone ? `${nameOf(game, controllerOf(game, id))} controls only one` : "an effect says so";
    sayOnce(
      game,
      fact(`The legend rule does not apply to ${fullNameOf(game, id)}, because ${why}`, "704.5j"),
      `namesakes ${name}`,
    );
  }
}
