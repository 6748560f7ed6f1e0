/** A verb is declared once. That serves to tell it, and to ask whether, how often, who, or if it can or must be. */
import type { Game } from "../engine/game.ts";
import type { Id, ObjectId } from "../engine/state/ids.ts";
import type { Ability } from "../ir/ability.ts";
import type { Zone } from "../ir/terms.ts";
import type { RuleNumber } from "../rules/numbers.ts";
import type { Advice } from "../scenario/play/agent.ts";
import type { Conclusion } from "./answer/finding.ts";
import type { Clause, Mood, Referent, RoleName } from "./meaning.ts";
import type { Position } from "./play/denote.ts";
import type { Match } from "./play/match.ts";
import type { Scene } from "./play/trace.ts";
import type { Draft } from "./stage/draft.ts";
import type { Stage } from "./stage/stage.ts";

/** One instance of a verb in a game. A clause's `doer` is its `player` or its `source`, and `means` its `source`. */
export interface Sighting {
  readonly player?: Id;
  /** By default, the spell or ability that is resolving or was the last to. */
  readonly source?: Id;
  readonly object?: Id;
  readonly other?: Id;
  readonly amount?: number;
  /** Any of them answers to the clause's `word`. The first is the one that is said. */
  readonly words?: readonly string[];
  readonly from?: Zone;
  /** What the object became, which is what the clause's `qualities` describe. */
  readonly result?: ObjectId;
  /** The ability of the object that this is about. */
  readonly ability?: Ability;
}

/** What a verb takes in one of its roles. */
export interface Role {
  /** Guides pronouns. */
  readonly wants?: "player" | "spell" | "permanent" | "creature" | "newcomer" | "object";
  /** Where something that is first spoken of here may start, the likeliest first. Without it, none is supplied. */
  readonly zones?: readonly Zone[];
  /** It may instead start where a spell or ability takes it from, to put it onto the battlefield. */
  readonly mayArrive?: boolean;
  /** Whose it is, if that is not said. By default the doer's. */
  readonly holder?: "opponent" | "either";
  /** It can't be the doer's own, so "their" is another player. */
  readonly isOpponents?: boolean;
  /** "A Forest" is another one here, even if one was spoken of before. */
  readonly introduces?: boolean;
  /** A later "it" goes on meaning what it would have meant before: the copy, and not what is copied. */
  readonly keepsFocus?: boolean;
}

interface Declared {
  readonly name: string;
  readonly roles: Readonly<Partial<Record<RoleName, Role>>>;
  /** With the fields of a sighting in braces: "{player} gains {amount} life". `{amount:card}` counts a noun. */
  readonly says: string;
  /** The rule that defines it, which is cited when nothing more particular decides. */
  readonly rule?: RuleNumber;
  /** The ways to make it so, the plainest first, in the place of the general ones. */
  ways?(stage: Stage, draft: Draft, clause: Clause<Referent>): Iterable<Draft>;
  /** Whether a sighting is also what the clause's other words say, such as its `manner`. */
  fits?(match: Match, clause: Clause<Referent>): boolean;
  /** The players' answers that make it so, in the place of the general hints. It is asked for a negated clause too. */
  advice?(clause: Clause<Referent>, position: Position): Advice;
  /** Its own way to answer a question. Undefined leaves that to the general ones. */
  answers?(stage: Stage, draft: Draft, clause: Clause<Referent>, mood: Mood): Conclusion | undefined;
}

export interface EventVerb extends Declared {
  seenIn(scene: Scene): readonly Sighting[];
  /** Oracle words that bring it about when nothing is said to, with "target" for the object and "you" for the doer. */
  effect?(clause: Clause<Referent>): string | undefined;
  /** It puts its object, or an ability of its object, on the stack, where the next player can respond to it. */
  readonly stacks?: "object" | "ability";
  /** Where it is not seen to happen, a question asks whether this holds, as a static ability may have made it. */
  readonly result?: StateVerb;
  /** What it means of a player: "do I die?" */
  readonly ofPlayers?: EventVerb;
  /** It is the turns to come that a question with it is about. */
  readonly looksAhead?: boolean;
  /** A question with it presumes that it happens, and asks only about the particulars. */
  readonly isPresumed?: boolean;
}

export interface StateVerb extends Declared {
  holdsIn(game: Game): readonly Sighting[];
  /** In a combat, it is asked of the game after the damage, and not as the story left it. */
  readonly isSettledByCombat?: boolean;
}

export type Verb = EventVerb | StateVerb;

export function isState(verb: Verb): verb is StateVerb {
  return "holdsIn" in verb;
}

/** Something that an object or a player has, such as its power or its colours. */
export interface Aspect {
  readonly name: string;
  /** Guides "their". */
  readonly isOfPlayers?: boolean;
  /** A sentence without its subject: "has power 3". Undefined if that kind of thing has none. */
  of(game: Game, id: Id): string | undefined;
  readonly rule?: RuleNumber;
  /** What takes the place of that rule in a Commander game. */
  readonly commanderRule?: RuleNumber;
  readonly isSettledByCombat?: boolean;
}
