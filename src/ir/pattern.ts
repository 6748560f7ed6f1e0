import type { Condition } from "./condition.ts";
import type { Filter } from "./filter.ts";
import type { Node } from "./node.ts";
import type { Step, Zone } from "./terms.ts";

/**
 * The names under which an event that fits a pattern is kept, for `recall` and `recalled`. Each pattern says which
 * it fills. Most often `object` is what the event is about, `player` who acts or is affected, and `other` a second party.
 */
export type EventRole = "object" | "player" | "other" | "amount";

/** The keyword action, if any, that is moving an object. */
export interface MoveVerbs {
  put: true;
  destroy: true;
  sacrifice: true;
  exile: true;
  discard: true;
  mill: true;
  draw: true;
  counter: true;
  cast: true;
  play: true;
  resolve: true;
  create: true;
}
export type MoveVerb = keyof MoveVerbs;

/** A description of events. The same patterns serve triggers, replacement effects and looking back over the turn. */
export interface PatternKinds {
  /** "Enters or attacks". */
  anyOf: { of: readonly Pattern[] };
  /** "One or more": events at the same time count as one, or as one for each different `per` (603.2c). */
  oneOrMore: { of: Pattern; per?: EventRole };
  /** A condition that is part of the event, and so is checked once: "attacks while you control a Dragon". */
  while: { of: Pattern; condition: Condition };
  /** "For the first time each turn", "your second card each turn", counted apart for each different `per`. */
  nthThisTurn: { of: Pattern; nth: number; per?: EventRole };
  /** A state trigger (603.8). */
  state: { condition: Condition };
  /** Fills `player` with the active player. */
  stepBegins: { steps: readonly Step[]; player: Filter };
  /** Fills `object` with the permanent. */
  enters: { object: Filter; from?: readonly Zone[] };
  /**
   * Any other zone change. `object` is tested as it was before if `from` is given (603.10a), and otherwise, unless a
   * `verb` is, as it is after (603.6c). Fills `object`, `player` with who moved it, and `other` with its `cause`.
   */
  moves: {
    object: Filter;
    from?: readonly Zone[];
    to?: readonly Zone[];
    verb?: MoveVerb;
    player?: Filter;
    /** The spell or ability that makes it happen. */
    cause?: Filter;
  };
}

export type Pattern<K extends keyof PatternKinds = keyof PatternKinds> = Node<PatternKinds, K>;

export function eitherOf(of: readonly Pattern[]): Pattern {
  return of.length === 1 && of[0] ? of[0] : { kind: "anyOf", of };
}

/** The simple patterns that a pattern is made of. */
export function leavesOf(pattern: Pattern): Pattern[] {
  if (pattern.kind === "anyOf") return pattern.of.flatMap(leavesOf);
  const holdsOne = pattern.kind === "oneOrMore" || pattern.kind === "while" || pattern.kind === "nthThisTurn";
  return holdsOne ? leavesOf(pattern.of) : [pattern];
}

/** "Enchanted creature's controller". */
export function isOfHostsController(player: Filter): boolean {
  return player.kind === "is" && player.of.kind === "controllerOf" && player.of.of.kind === "attached";
}
