/** What the board shows of a scenario and the changes that it can make to it, as plain data. */
import type { PrintedCard } from "../cards/printed.ts";
import type { Answer, Asking, Question } from "../game/asked.ts";
import type { View } from "../game/seen.ts";
import type { ExplainedEvent } from "../game/told.ts";
import type { Step } from "../ir/terms.ts";
import type { CardList } from "../scenario/read/player.ts";
import type { CheckResult, Derivation, Reason } from "../scenario/result.ts";
import type { Written } from "../scenario/write/written.ts";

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

export interface Scene {
  readonly title?: string;
  readonly note?: string;
  readonly format: string;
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
  readonly warnings: readonly string[];
  /** The steps of this turn that are still to come. */
  readonly upcoming: readonly Step[];
  readonly declarations: readonly Declaration[];
  /** With `asking`. Its `assumed` is the answer that stands now. */
  readonly question?: Question;
  /** Each player's set-up. */
  readonly seats: readonly Seat[];
  /** By an object's id, the card of the set-up that it is. It stays the same from zone to zone. */
  readonly origins: Readonly<Record<number, number>>;
}

export interface Seat {
  readonly life?: number;
  readonly counters: Readonly<Record<string, number>>;
}

/** A text that is no playable scenario has a message and no scene. */
export type Showing = { readonly scene: Scene } | { readonly problem: string };

export interface CardSetUp {
  readonly tapped?: boolean;
  readonly new?: boolean;
  readonly faceDown?: boolean;
  readonly commander?: boolean;
  readonly damage?: number;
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
      readonly custom?: PrintedCard;
    }
  | { readonly kind: "setCard"; readonly origin: number; readonly to: CardSetUp }
  | { readonly kind: "moveCard"; readonly origin: number; readonly player: number; readonly list: CardList }
  | { readonly kind: "removeCard"; readonly origin: number }
  | { readonly kind: "addPlayer"; readonly name: string }
  | { readonly kind: "renamePlayer"; readonly player: number; readonly name: string }
  | { readonly kind: "setPlayer"; readonly player: number; readonly to: Partial<Seat> }
  | { readonly kind: "removePlayer"; readonly player: number }
  | { readonly kind: "setGame"; readonly key: "title" | "format"; readonly value: string };

export type Edit =
  | SetUpEdit
  /** Takes a step here, in place of those that follow. */
  | { readonly kind: "step"; readonly step: Written }
  | { readonly kind: "declare"; readonly what: DeclarationKind; readonly answer: Answer }
  /** Drops the steps that follow. */
  | { readonly kind: "cut" }
  | { readonly kind: "answer"; readonly number: number; readonly answer: Answer }
  /** Gives the answers that lead to one of the outcomes. */
  | { readonly kind: "outcome"; readonly path: readonly number[] };

export interface Offer {
  readonly label: string;
  readonly edit?: Edit;
  /** Why it is not legal now. */
  readonly refused?: Reason;
}

/** What a click on an object shows. */
export interface Inspection {
  readonly id: number;
  readonly offers: readonly Offer[];
  /** Why there is nothing to try, if there is not. */
  readonly idle?: Reason;
  readonly why: readonly Derivation[];
  /** Present for a card of the set-up. */
  readonly setUp?: CardSetUp & {
    readonly origin: number;
    readonly player: number;
    readonly list: CardList;
    readonly hosts: readonly { readonly origin: number; readonly label: string }[];
  };
}
