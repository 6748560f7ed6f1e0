/** The explanation of a game: its sentences, each with the rules that it rests on. */

import type { Ability } from "../ir/ability.ts";
import type { Effect } from "../ir/effect.ts";
import type { Replacement } from "../ir/static.ts";
import type { Step } from "../ir/terms.ts";
import type { RuleNumber } from "../rules/numbers.ts";
import type { EventKind } from "./events/event.ts";
import type { Game } from "./game.ts";
import type { Notice } from "./notices.ts";
import type { Id, ObjectId, PlayerId } from "./state/ids.ts";
import { isPlayer, MAX_PLAYERS } from "./state/ids.ts";
import type { State } from "./state/state.ts";

/** The event that a sentence tells of, or what else has happened. */
export type Topic = EventKind | "triggered" | "resolving";

/** The sorts of sentence that those who read an explanation have to tell from the rest. */
export type Sort =
  | "change of cost"
  | "total cost"
  | "illegal target"
  | "lost object"
  | "new object"
  | "no choice"
  | "replacement"
  | "change in a layer"
  | "unnamed effect";

export interface Sentence {
  readonly sort?: Sort;
  readonly topic?: Topic;
  /** Something happened, something did not happen, an answer was assumed, or an outcome rests on this fact. */
  readonly tone: "happened" | "did-not" | "assumed" | "because";
  readonly text: string;
  /** The players and objects that it names, in that order, with the source of any ability. Compare `origin`s to follow a card. */
  readonly about: readonly Id[];
  readonly rules: readonly RuleNumber[];
  readonly turn: number;
  readonly active: PlayerId;
  readonly step: Step;
  /** A judge would not mention it. It is on record, and left out of the short answer. */
  readonly routine?: true;
  /** The same for sentences that make the same point, of which only the first is said. */
  readonly point?: string;
  /** The ability of which it says why it did nothing. */
  readonly idle?: { readonly source: ObjectId; readonly ability: Ability | null };
  /** The instruction whose amount or condition it explains. */
  readonly basisOf?: Effect | Replacement;
}

type Cited = readonly (RuleNumber | undefined)[];

interface Naming {
  readonly name: string;
  /** Stands in for an object that was made by an action which has been undone since. */
  readonly origin: Id;
}

const LETTER = /[\p{L}\p{N}]/u;

/** Like `indexOf`, but the player "B" is not found in "Bolt". */
function indexOfWord(text: string, word: string): number {
  for (let at = text.indexOf(word); at >= 0 && at < text.length; at = text.indexOf(word, at + 1))
    if (!LETTER.test(text.charAt(at - 1) + text.charAt(at + word.length))) return at;
  return -1;
}

/** The explanation of a game so far. */
export class Explanation {
  readonly entries: Sentence[];
  /** The player to whom it is told, who is not told the names of cards hidden from them. Null to tell all. */
  reader: PlayerId | null;
  /** It is also told of actions that are later undone. Its agent's `checkpoint` is where to forget those. */
  listener: ((notice: Notice) => void) | undefined;
  /** Whether cards that differ have been put in a random order, for which no other order is tried. */
  hasShuffled = false;
  /** Of the sentences that are being said. */
  private topic: Topic | undefined;
  /** Of the next sentence. */
  private sort: Sort | undefined;
  private readonly game: { readonly state: State };
  /** The names made since the last sentence, and those that it used, which the next may use again. */
  private named = new Map<Id, Naming>();
  private lastNamed: readonly (readonly [Id, Naming])[] = [];

  constructor(game: { readonly state: State }, reader: PlayerId | null = null, entries: Sentence[] = []) {
    this.entries = entries;
    this.game = game;
    this.reader = reader;
  }

  say(text: string, ...rules: Cited): void {
    this.add("happened", text, rules);
  }

  sayOf(topic: Topic, text: string, ...rules: Cited): void {
    this.on(topic, () => this.say(text, ...rules));
  }

  /** Does work whose sentences are on this topic. */
  on(topic: Topic, work: () => void): void {
    const outer = this.topic;
    this.topic = topic;
    try {
      work();
    } finally {
      this.topic = outer;
    }
  }

  /** The next sentence is of this sort. */
  as(sort: Sort | undefined): this {
    this.sort = sort;
    return this;
  }

  didNot(text: string, ...rules: Cited): void {
    this.add("did-not", text, rules);
  }

  assumed(text: string, ...rules: Cited): void {
    this.add("assumed", text, rules);
  }

  because(text: string, ...rules: Cited): void {
    this.add("because", text, rules);
  }

  noteName(id: Id, naming: Naming): void {
    this.named.set(id, naming);
  }

  /** Names are also made for labels and for sentences that are never said, so only those that it uses count. */
  private takeNamed(sentence: string): Id[] {
    const placeOf = ([id, { name }]: readonly [Id, Naming]): number =>
      isPlayer(id) ? indexOfWord(sentence, name) : sentence.indexOf(name.replace(/^a /, ""));
    const isUsed = (named: readonly [Id, Naming]): boolean => placeOf(named) >= 0;
    const fresh = [...this.named].filter(isUsed);
    const again = this.lastNamed.filter((old) => isUsed(old) && !fresh.some(([, { name }]) => name === old[1].name));
    this.lastNamed = [...fresh, ...again].sort((a, b) => placeOf(a) - placeOf(b) || a[0] - b[0]);
    this.named = new Map();
    const exists = (id: Id): boolean => id < MAX_PLAYERS + this.game.state.objects.length;
    return [...new Set(this.lastNamed.map(([id, { origin }]) => (exists(id) ? id : origin)))].filter(exists);
  }

  private add(tone: Sentence["tone"], sentence: string, cited: Cited): void {
    const { number: turn, active, step } = this.game.state.turn;
    const rules = [...new Set(cited.filter((rule) => rule !== undefined))];
    const text = sentence.replace(/^(a|an|the) /, (article) => article.charAt(0).toUpperCase() + article.slice(1));
    const { topic, sort } = this;
    this.sort = undefined;
    this.entries.push({ tone, topic, sort, text, about: this.takeNamed(sentence), rules, turn, active, step });
  }
}

/**
 * Does the work, and marks what it says as routine if all of it cites only these rules. If anything else takes part, such
 * as a trigger or a replacement effect, the whole is worth telling.
 */
export function routinely(game: Game, rules: readonly RuleNumber[], work: () => void): void {
  const from = game.log?.entries.length ?? 0;
  work();
  if (!game.log) return;
  const { entries } = game.log;
  const said = entries.slice(from);
  const isPlain = said.every(
    (entry) => entry.routine || (entry.rules.length > 0 && entry.rules.every((rule) => rules.includes(rule))),
  );
  if (isPlain) entries.splice(from, said.length, ...said.map((entry) => ({ ...entry, routine: true as const })));
}
