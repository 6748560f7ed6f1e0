/** A game in words, as plain data: what happened, and how it stands. */
import type { Step } from "../ir/terms.ts";

/** A later release may tell more kinds apart from `other`. */
// biome-ignore format: by family
export const EVENT_KINDS = [
  "cast", "activate", "trigger", "resolve", "attack", "block",
  "move", "damage", "gain-life", "lose-life", "put-counters", "remove-counters", "tap", "untap", "attach", "add-mana", "win", "lose",
  "did-not", "reason", "assumed", "other",
] as const;

/** One sentence of the explanation. */
export interface ExplainedEvent {
  readonly kind: (typeof EVENT_KINDS)[number];
  /** The ids of the players and objects that it names. An object's id is the one that it had then (400.7). */
  readonly objects: readonly number[];
  readonly text: string;
  readonly rules: readonly string[];
  readonly turn: number;
  readonly step: Step;
  /** The name of the player whose turn it is. */
  readonly active: string;
  /** Present on an answer that nobody gave. */
  readonly assumed?: true;
  /** Present on what the short answer leaves out, such as each land that is tapped to pay. */
  readonly routine?: true;
}

/** Objects that look alike are listed once. */
export interface Pile {
  readonly name: string;
  readonly count: number;
  readonly details: readonly string[];
}

export interface PlayerSummary {
  readonly name: string;
  readonly life: number;
  /** Counters, floating mana, designations, and having won or lost. */
  readonly details: readonly string[];
  /** The zones that hold something, without the library. */
  readonly zones: Readonly<Record<string, readonly Pile[]>>;
  readonly library: number;
}

export interface Board {
  readonly turn: number;
  readonly step: Step;
  readonly timeOfDay?: "day" | "night";
  readonly players: readonly PlayerSummary[];
  /** The top first. */
  readonly stack: readonly Pile[];
}
