import type { Effect } from "../../ir/effect.ts";
import { kindsIn } from "../../ir/node.ts";
import { selectPlayers } from "../characteristics/evaluate/select.ts";
import { asActor, type Context, copyContext } from "../context.ts";
import { choicesIn } from "../decisions/choose.ts";
import { ASSUMING_AGENT, forkGame } from "../game.ts";
import { execute, isFlow, type VerbKind, verbOf } from "./execute.ts";

/** The verb with which an instruction begins. */
export function firstVerb(effect: Effect): Effect<VerbKind> | undefined {
  if (!isFlow(effect)) return effect;
  if ("effects" in effect) return effect.effects[0] && firstVerb(effect.effects[0]);
  return firstVerb(effect.kind === "if" ? effect.ifSo : effect.effect);
}

/** Whether the actor could do it in full (118.3, 608.2d). Later actions may rest on earlier ones, so only the first counts. */
export function isPossible(ctx: Context, effect: Effect): boolean {
  if (!isFlow(effect)) return verbOf<VerbKind>(ctx.game, effect).possible?.(ctx, effect) ?? true;
  switch (effect.kind) {
    case "sequence":
      return effect.effects.slice(0, 1).every((part) => isPossible(ctx, part));
    case "simultaneously":
      return effect.effects.every((part) => isPossible(ctx, part));
    case "remember":
      return isPossible(ctx, effect.effect);
    case "by":
      if (choicesIn(effect.players).length > 0) return true;
      return selectPlayers(ctx, effect.players).some((player) =>
        asActor(ctx, player, () => isPossible(ctx, effect.effect)),
      );
    case "may":
    case "if":
    case "unless":
      return true;
  }
}

/**
 * 118.3: each action of a cost must be possible after those before it. Past a choice, one is known to be impossible only
 * if it was so all along, and does not refer to what was chosen.
 */
export function isPossibleInFull(outer: Context, effect: Effect): boolean {
  if (effect.kind !== "sequence") return isPossible(outer, effect);
  const ctx = copyContext(outer, { game: forkGame(outer.game, ASSUMING_AGENT) });
  let isPastChoice = false;
  for (const part of effect.effects) {
    if (isPastChoice && kindsIn(part).has("recall")) break;
    if (!isPossible(ctx, part)) return isPastChoice && isPossible(outer, part);
    if (part === effect.effects.at(-1) || kindsIn(part).has("search")) break;
    isPastChoice ||= choicesIn(part).length > 0;
    execute(ctx, part);
  }
  return true;
}

/** A verb phrase for a question or an explanation. */
export function phraseOf(ctx: Context, effect: Effect): string {
  const verb = firstVerb(effect);
  // A verb's phrase may look things up, and must not make or keep a choice by doing so.
  return (verb && verbOf<VerbKind>(ctx.game, verb).phrase?.(copyContext(ctx), verb)) ?? "do what it says";
}
