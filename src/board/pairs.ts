/** Attacks and blocks in one form. */
import type { Answer } from "../game/asked.ts";
import type { DeclarationKind } from "./scene.ts";

export type Pair = readonly [creature: number, against: number];

export function pairsOf(answer: Answer): Pair[] {
  if (typeof answer !== "object") return [];
  if ("attacks" in answer) return answer.attacks.map(({ attacker, defender }) => [attacker, defender]);
  return "blocks" in answer ? answer.blocks.map(({ blocker, attacker }) => [blocker, attacker]) : [];
}

export function answerOf(kind: DeclarationKind, pairs: readonly Pair[]): Answer {
  return kind === "attackers"
    ? { attacks: pairs.map(([attacker, defender]) => ({ attacker, defender })) }
    : { blocks: pairs.map(([blocker, attacker]) => ({ blocker, attacker })) };
}
