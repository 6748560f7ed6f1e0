/** What one player sees of a game, as plain data. */
import type { Step } from "../ir/terms.ts";

export interface ObjectView {
  /** An object gets a new id whenever it changes zones (400.7). */
  readonly id: number;
  readonly name: string;
  readonly nature: "card" | "token" | "copy" | "ability" | "emblem";
  /** The name of the card that it really is, where the player may know that. */
  readonly card: string | null;
  readonly owner: number;
  readonly controller: number;
  readonly manaCost: string;
  readonly manaValue: number;
  readonly colors: readonly string[];
  readonly typeLine: string;
  readonly types: readonly string[];
  /** The text of each ability that it has now. */
  readonly abilities: readonly string[];
  readonly keywords: readonly string[];
  readonly power: number | null;
  readonly toughness: number | null;
  readonly tapped: boolean;
  readonly faceDown: boolean;
  readonly phasedOut: boolean;
  readonly summoningSick: boolean;
  readonly commander: boolean;
  readonly damage: number;
  readonly counters: Readonly<Record<string, number>>;
  readonly attachedTo: number | null;
  readonly attacking: boolean;
  /** Whom or what it is attacking. */
  readonly defender: number | null;
  /** The attackers that it is blocking. */
  readonly blocking: readonly number[];
  /** On the stack. */
  readonly targets: readonly number[];
}

export interface PlayerView {
  readonly id: number;
  readonly name: string;
  readonly team: number;
  readonly life: number;
  readonly status: "playing" | "won" | "lost";
  readonly counters: Readonly<Record<string, number>>;
  /** Floating mana, such as "{R}{R}". */
  readonly mana: string;
  /** Such as being the monarch, and commander damage taken. */
  readonly designations: readonly string[];
  readonly librarySize: number;
  readonly handSize: number;
  /** The cards in it that the viewer may see. */
  readonly hand: readonly ObjectView[];
  readonly graveyard: readonly ObjectView[];
}

export interface View {
  readonly turn: number;
  readonly step: Step;
  readonly active: number;
  readonly players: readonly PlayerView[];
  readonly battlefield: readonly ObjectView[];
  /** The top first. */
  readonly stack: readonly ObjectView[];
  readonly exile: readonly ObjectView[];
  readonly command: readonly ObjectView[];
  /** Cards of libraries and sideboards that the viewer may see now, as during a search. */
  readonly shown: readonly ObjectView[];
}
