/** What the board shows of a scenario and the changes that it can make to it, as plain data. */
import type { Answer, Asking, Question } from "../game/asked.ts";
import type { View } from "../game/seen.ts";
import type { ExplainedEvent } from "../game/told.ts";
import type { Step } from "../ir/terms.ts";
import type { CardList } from "../scenario/read/player.ts";
import type { CheckResult, Reason } from "../scenario/result.ts";
import type { Value, Written } from "../scenario/write/written.ts";

/** A scenario, and how far into it the board is. */
export interface Place {
  readonly text: string;
  /** How many of its steps have been taken. Without it, all that can be. */
  readonly at?: number;
  /** The number of a choice that is being made. The board is then as it was when that question was put. */
  readonly asking?: number;
}

export interface ChoiceMade {
  readonly number: number;
  /** "A chooses a target: B." */
  readonly text: string;
  readonly isAssumed: boolean;
}

export type Line =
  | { readonly kind: "event"; readonly event: ExplainedEvent; readonly times: number }
  | ({ readonly kind: "choice"; readonly rules: readonly string[] } & ChoiceMade)
  | { readonly kind: "check"; readonly check: CheckResult };

/** The set-up, one step, or the resolving of what the last step left on the stack. */
export interface Chapter {
  readonly title: string;
  /** How many steps have been taken once it is over. The last resolving has none. */
  readonly at?: number;
  readonly lines: readonly Line[];
  /** Why the step could not be taken. */
  readonly failure?: string;
}

export type DeclarationKind = "attackers" | "blockers";

export interface Declaration {
  readonly kind: DeclarationKind;
  readonly creatures: Extract<Asking, { creatures: unknown }>["creatures"];
  /** What the step that is being amended says now. */
  readonly declared: Answer;
}

/** The sentence that tells most of the step that has just been taken. */
export interface Gist extends Reason {
  /** `ahead` is what is to come if everyone passes. */
  readonly when: "earlier" | "now" | "ahead";
}

export interface LifeChange {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

/** A card of the set-up. */
export interface Labelled {
  readonly origin: number;
  readonly label: string;
}

/** Whose turn it is, and which step. */
export interface Start {
  readonly player: number;
  readonly step: Step;
}

/** What the set-up says of the game as a whole. */
export interface GameSetUp {
  readonly format: string;
  readonly isManaAssumed: boolean;
  readonly start: Start;
  readonly openingHands: boolean;
  readonly monarch?: number;
  readonly initiative?: number;
  readonly timeOfDay?: string;
  readonly flips: readonly string[];
  readonly rolls: readonly number[];
  readonly seed: number;
  /** From the bottom up. */
  readonly stack: readonly string[];
  /** The cards whose timestamps can matter, the earliest first. */
  readonly order: readonly Labelled[];
}

export interface Scene {
  readonly title?: string;
  readonly note?: string;
  readonly setUp: GameSetUp;
  /** The names of the scenario's own cards. */
  readonly customNames: readonly string[];
  readonly view: View;
  readonly isOver: boolean;
  readonly at: number;
  /** The values of `at` that stepping visits. */
  readonly stops: readonly number[];
  /** How many steps an action here would replace. */
  readonly later: number;
  readonly chapters: readonly Chapter[];
  readonly gist?: Gist;
  /** What the step that has just been taken did to the life totals. */
  readonly lifeChanges: readonly LifeChange[];
  /** Why the next step can't be taken. */
  readonly failure?: { readonly message: string; readonly wayOut?: WayOut };
  readonly warnings: readonly Message[];
  /** The steps of this turn that are still to come. */
  readonly upcoming: readonly Step[];
  readonly declarations: readonly Declaration[];
  /** With `asking`. Its `assumed` is the answer that stands now. */
  readonly question?: Question;
  /** By id, why a player or an object is no answer to the question. */
  readonly objections?: Readonly<Record<number, Reason>>;
  /** Those of the view's `shown` cards that are outside the game. */
  readonly outside: readonly number[];
  /** Each player's set-up. */
  readonly seats: readonly Seat[];
  /** By an object's id, the card of the set-up that it is. It stays the same from zone to zone. */
  readonly origins: Readonly<Record<number, number>>;
}

export interface PlayerSetUp {
  readonly life?: number;
  readonly counters?: Readonly<Record<string, number>>;
  /** In their pool, such as "{G}{G}". */
  readonly mana?: string;
  /** The names of the cards that gave them. */
  readonly emblems?: readonly string[];
  readonly castThisTurn?: number;
}

export interface Seat extends PlayerSetUp {
  /** The Auras that have nothing to enchant yet. */
  readonly waiting: readonly Labelled[];
}

/** In words for the board, and with its line for whoever reads the text. */
export interface Message {
  readonly plain: string;
  readonly inText: string;
}

/** A text that is no playable scenario has a message and no scene. */
export type Showing = { readonly scene: Scene } | { readonly problem: Message };

export interface CardSetUp {
  readonly tapped?: boolean;
  readonly new?: boolean;
  readonly faceDown?: boolean;
  readonly commander?: boolean;
  readonly token?: boolean;
  readonly bestowed?: boolean;
  readonly damage?: number;
  readonly timesCast?: number;
  /** By seat, the combat damage that it has dealt as a commander. */
  readonly damageDealt?: readonly number[];
  /** How a card in exile got there. Empty for no way in particular. */
  readonly setAside?: string;
  /** A seat. */
  readonly owner?: number;
  readonly counters?: Readonly<Record<string, number>>;
  /** The origin of a card, or a seat. Null for nothing. */
  readonly attachedTo?: number | null;
}

export type SetUpEdit =
  | {
      readonly kind: "addCard";
      readonly player: number;
      readonly list: CardList;
      readonly name: string;
      readonly count: number;
      /** The description of the token that is meant, unless a card has that name. */
      readonly token?: string;
    }
  | { readonly kind: "setCard"; readonly origin: number; readonly to: CardSetUp }
  | { readonly kind: "moveCard"; readonly origin: number; readonly player: number; readonly list: CardList }
  | { readonly kind: "removeCard"; readonly origin: number }
  | { readonly kind: "addPlayer"; readonly name: string }
  | { readonly kind: "renamePlayer"; readonly player: number; readonly name: string }
  | { readonly kind: "setPlayer"; readonly player: number; readonly to: PlayerSetUp }
  | { readonly kind: "removePlayer"; readonly player: number }
  | { readonly kind: "setGame"; readonly key: GameKey; readonly value: Value }
  | { readonly kind: "designate"; readonly key: "monarch" | "initiative"; readonly player?: number }
  | { readonly kind: "setStart"; readonly to: Start }
  | { readonly kind: "assumeMana"; readonly isAssumed: boolean }
  | { readonly kind: "addToStack"; readonly player: number; readonly name: string }
  | { readonly kind: "removeFromStack"; readonly index: number };

export type GameKey = "title" | "note" | "format" | "timeOfDay" | "openingHands" | "flips" | "rolls" | "seed";

export type Edit =
  | SetUpEdit
  /** Gives the card that place in the set-up's `order`. */
  | { readonly kind: "reorder"; readonly origin: number; readonly place: number }
  | { readonly kind: "several"; readonly edits: readonly Edit[] }
  /** Takes a step here, in place of those that follow. */
  | { readonly kind: "step"; readonly step: Written }
  | { readonly kind: "declare"; readonly what: DeclarationKind; readonly answer: Answer }
  /** Drops the steps that follow. */
  | { readonly kind: "cut" }
  | { readonly kind: "answer"; readonly number: number; readonly answer: Answer }
  /** Gives the answers that lead to one of the outcomes. */
  | { readonly kind: "outcome"; readonly path: readonly number[] };

/** A change after which something that was refused can be done. */
export interface WayOut {
  readonly label: string;
  readonly edit: Edit;
}

export interface Offer {
  readonly label: string;
  readonly edit?: Edit;
  /** Why it is not legal now. */
  readonly refused?: Reason;
  readonly wayOut?: WayOut;
}

/** What a click on an object shows. */
export interface Inspection {
  readonly id: number;
  readonly offers: readonly Offer[];
  /** Why there is nothing to try, if there is not. */
  readonly idle?: Reason;
  /** Why it is what it is. */
  readonly why: readonly Reason[];
  /** Present for a card of the set-up. */
  readonly setUp?: CardSetUp & {
    readonly origin: number;
    readonly player: number;
    readonly list: CardList;
    readonly hosts: readonly Labelled[];
    readonly hasBestow: boolean;
    readonly isPrintedToken: boolean;
  };
}
