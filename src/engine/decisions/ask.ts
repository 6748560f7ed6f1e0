import type { Ability } from "../../ir/ability.ts";
import type { Instructions } from "../../ir/instructions.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { listed, nameOf, namesOf } from "../characteristics/words/names.ts";
import type { SearchBound } from "../could-not-tell.ts";
import type { Game } from "../game.ts";
import { type Refusal, refusal, refuse } from "../illegal.ts";
import type { Id, ObjectId, PlayerId } from "../state/ids.ts";
import { explainAnswer } from "./explain-answer.ts";

export interface Option {
  readonly label: string;
  /** The object that it comes from, by whose name it can be picked. */
  readonly source?: ObjectId;
  readonly ability?: Ability;
  /** For one of several triggers of an ability, what it triggered for, where it will act on that. */
  readonly occasion?: Id | undefined;
  /** For a replacement effect, which tells it from another of the same source. */
  readonly effectKey?: string;
  /** The objects among which it would lead to a choice. To name one of them is to pick it. */
  readonly leadsTo?: () => readonly Id[];
}

/** What is going to be done to the targets that are being chosen. */
export interface Aim {
  readonly instructions: Instructions;
  readonly source: ObjectId;
  /** The targets of the slots before this one. */
  readonly earlier: readonly (readonly Id[])[];
}

/** Each kind of question, with its answer. Answers are plain data, so that a game can be saved as its answers. */
export interface DecisionKinds {
  yesNo: {
    question: {
      purpose: "may" | "pay" | "phyrexian";
      /** The objects among which a yes would lead to a choice. */
      leadsTo?: () => readonly Id[];
    };
    answer: boolean;
  };
  number: {
    question: {
      purpose: "x" | "number";
      min: number;
      max: number;
      /** Where the rules set no `max` for X, the greatest with which the action can be completed. */
      most?: () => number;
    };
    answer: number;
  };
  /** The answer is an index into `options`. A `word` is a colour, a type or a named option. */
  option: {
    question: {
      purpose: "word" | "way" | "trigger" | "replacement" | "permission";
      options: readonly Option[];
      /** There are more than could be listed. */
      isPartial?: boolean;
    };
    answer: number;
  };
  /** The answer is indexes into `texts`, each of them among `legal`. */
  modes: {
    question: {
      texts: readonly string[];
      legal: readonly number[];
      min: number;
      max: number;
      mayRepeat: boolean;
      modes?: readonly Instructions[];
      /** Whether these can be chosen together, where their number does not settle that. */
      allows?: (modes: readonly number[]) => boolean;
      source?: ObjectId;
    };
    answer: readonly number[];
  };
  /** For `order`, the answer is all the candidates, in the order in which they are put. */
  entities: {
    question: {
      purpose: "target" | "choose" | "order";
      candidates: readonly Id[];
      min: number;
      max: number;
      aim?: Aim;
      /** Whether these can be chosen together, where one choice affects another. */
      allows?: (ids: readonly Id[]) => boolean;
      /** Why one that is not a candidate is not. Undefined if it is nothing like them. */
      whyNot?: (id: Id) => Refusal | undefined;
    };
    answer: readonly Id[];
  };
  /** The answer is each one's share, in the order of `among`. */
  divide: { question: { total: number; among: readonly Id[]; atLeast: number }; answer: readonly number[] };
}

export type DecisionKind = keyof DecisionKinds;
export type Answer<K extends DecisionKind = DecisionKind> = DecisionKinds[K]["answer"];

export type Decision<K extends DecisionKind = DecisionKind> = {
  [P in K]: Readonly<DecisionKinds[P]["question"]> & {
    readonly kind: P;
    readonly player: PlayerId;
    /** What is being decided, to follow "chooses": "a creature to sacrifice". */
    readonly about: () => string;
    /** A legal answer, taken when the agent gives none. */
    readonly assumed: Answer<P>;
    /** There is no other legal answer. */
    readonly forced: boolean;
    readonly rule?: RuleNumber;
    /**
     * Whether the action or payment could still be completed after this answer. Without it, it always could.
     * It may throw `CouldNotTell`.
     */
    readonly viable?: (answer: Answer<P>) => boolean;
    /** What is known of how the answer affects `viable`, which saves rehearsals. */
    readonly bearing?: Bearing;
    /** Where its answers are searched for as they are wanted: the bound at which that has stopped, if it has. */
    readonly cutShort?: () => SearchBound | undefined;
  };
}[K];

/** "none": the answer can't make the action fail, beyond what `viable` says. Or else no answer succeeds where the assumed one fails. */
export type Bearing = "none" | "assumed is safest";

/** Where nothing bounds X, this is the greatest that is offered. */
export const MOST_X = 999;

/** Answers for the players: a scenario's choices, a bot, or a recording. */
export interface Agent {
  /** Undefined leaves it to the assumed answer. An agent that must wait for a person throws. */
  decide<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined;
  /** For what is open but is no player's choice, such as a die's result. `about` then stands by itself. Nothing records it. */
  suppose?<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined;
  /** For an agent that uses answers up: returns how to get them back when an illegal action is undone. */
  checkpoint?(): () => void;
  /** 601.2g: the player's chance to activate mana abilities of their own choosing, before the rest are found. True if they did. */
  activateManaAbilities?(game: Game, player: PlayerId): boolean;
  /** A player is letting a loop run for now and will interrupt it, so it is not yet a draw (732.2a). */
  meansToRespond?(): boolean;
  /** It tries other answers itself when an action is refused, and so is not guided (see `guided`). */
  readonly findsItsOwnWay?: true;
  /** It has nothing to say to a forced question, so one that takes work to put may be left out. */
  readonly hearsOnlyChoices?: boolean | undefined;
  /** Nothing that is still to be asked in this action can lead to a dead end. */
  release?(): void;
}

/** 723.5: who makes a player's choices, which is another player while that one controls them. */
export function deciderFor(game: Game, player: PlayerId): PlayerId {
  return game.state.marks.playerControllers?.[player] ?? player;
}

function deciderText(game: Game, player: PlayerId): string {
  const decider = deciderFor(game, player);
  return decider === player ? nameOf(game, player) : `${nameOf(game, decider)}, for ${nameOf(game, player)},`;
}

function choiceSentence(game: Game, { player, about }: Pick<Decision, "player" | "about">, answer: string): string {
  return `${deciderText(game, player)} chooses ${about()}: ${answer}.`;
}

/** Puts a question. The caller checks the answer, since only it can say which rule a wrong one breaks. */
export function ask<K extends DecisionKind>(
  game: Game,
  decision: Decision<K>,
  worded: (answer: Answer<K>) => string,
): Answer<K> {
  const told = game.log?.entries.length ?? 0;
  const answer = game.agent.decide(game, decision);
  if (answer !== undefined) {
    // An agent that assumes an answer of its own has said so.
    if (game.log?.entries.slice(told).every(({ tone }) => tone !== "assumed"))
      explainAnswer(game, decision, () => choiceSentence(game, decision, worded(answer)));
    return answer;
  }
  if (!decision.forced) game.log?.assumed(choiceSentence(game, decision, worded(decision.assumed)), decision.rule);
  return decision.assumed;
}

/** A question less what the asking functions work out themselves. */
type Asked<K extends DecisionKind> = Omit<Decision<K>, "kind" | "assumed" | "forced"> & {
  readonly assumed?: Answer<K>;
};

/** A spread that adds fields would be several times slower. */
function question<K extends DecisionKind>(
  asked: Asked<K>,
  kind: K,
  assumed: Answer<K>,
  forced: boolean,
): Asked<K> & { kind: K; assumed: Answer<K>; forced: boolean } {
  return Object.assign({ kind, forced }, asked, { assumed });
}

function refuseAnswer(game: Game, asked: Pick<Decision, "player" | "about" | "rule">, cause: string): never {
  refuse(refusal(`${nameOf(game, asked.player)} chooses ${asked.about()}, but ${cause}.`, asked.rule ?? "608.2d"));
}

export function askYesNo(game: Game, asked: Asked<"yesNo">): boolean {
  const assumed = asked.assumed ?? asked.purpose === "may";
  return ask<"yesNo">(game, question<"yesNo">(asked, "yesNo", assumed, false), (yes) => (yes ? "yes" : "no"));
}

export function askNumber(game: Game, asked: Asked<"number">): number {
  const { min, max } = asked;
  const decision: Decision<"number"> = question<"number">(asked, "number", asked.assumed ?? min, min === max);
  const answer = ask<"number">(game, decision, String);
  if (!Number.isSafeInteger(answer) || answer < min || answer > max) {
    refuseAnswer(game, asked, `${answer} is not ${max === Infinity ? `${min} or more` : `from ${min} to ${max}`}`);
  }
  return answer;
}

/** Picks one of `options`, of which there is at least one. The first is assumed. */
export function askOption<T extends Option>(
  game: Game,
  asked: Omit<Asked<"option">, "options"> & { readonly options: readonly T[] },
): T {
  const { options } = asked;
  const forced = options.length === 1;
  const decision: Decision<"option"> = question<"option">(asked, "option", asked.assumed ?? 0, forced);
  const option = options[ask<"option">(game, decision, (index) => options[index]?.label ?? "")];
  return option ?? refuseAnswer(game, asked, "the answer is not one of the options");
}

export function askWord<T extends string>(game: Game, player: PlayerId, about: () => string, words: readonly T[]): T {
  return askOption(game, { purpose: "word", player, about, options: words.map((label) => ({ label })) }).label;
}

/** Puts a question about objects or players without checking the answer. */
export function askUnchecked(game: Game, asked: Asked<"entities">): readonly Id[] {
  const { candidates, min, max } = asked;
  const forced = asked.purpose === "order" ? candidates.length <= 1 : max === 0 || candidates.length <= min;
  const assumed = asked.assumed ?? candidates.slice(0, min);
  return ask<"entities">(game, question<"entities">(asked, "entities", assumed, forced), (ids) => namesOf(game, ids));
}

/** Picks from `min` to `max` of the candidates, or all of them if there are fewer (609.3). */
export function askEntities(game: Game, asked: Asked<"entities">): readonly Id[] {
  const { candidates } = asked;
  if (candidates.length === 0 || asked.max === 0) {
    // The agent is still asked, as it is for any question with one answer.
    askUnchecked(game, { ...asked, min: 0, max: 0, assumed: [] });
    return [];
  }
  const min = Math.min(asked.min, candidates.length);
  const max = Math.min(asked.max, candidates.length);
  const answer = askUnchecked(game, { ...asked, min, max });
  const stranger = answer.find((id) => !candidates.includes(id));
  if (stranger !== undefined) refuseAnswer(game, asked, `${nameOf(game, stranger)} can't be chosen`);
  if (new Set(answer).size < answer.length) refuseAnswer(game, asked, "nothing can be chosen twice");
  if (answer.length < min || answer.length > max) {
    refuseAnswer(game, asked, `${min === max ? min : `from ${min} to ${max}`} must be chosen`);
  }
  return answer;
}

/** Picks exactly one, if there is any. */
export function askOne(game: Game, player: PlayerId, about: () => string, candidates: readonly Id[]): Id | undefined {
  return askEntities(game, { purpose: "choose", player, about, candidates, min: 1, max: 1 })[0];
}

export function askDivision(game: Game, asked: Asked<"divide"> & { assumed: Answer<"divide"> }): readonly number[] {
  const { among, total, atLeast } = asked;
  const forced = among.length === 1 || total === among.length * atLeast;
  const shares = ask<"divide">(game, { ...asked, kind: "divide", forced, bearing: "none" }, (answer) =>
    listed(among.map((id, index) => `${answer[index]} to ${nameOf(game, id)}`)),
  );
  if (shares.length !== among.length || shares.some((share) => !Number.isSafeInteger(share) || share < atLeast)) {
    refuseAnswer(game, asked, `each must get at least ${atLeast}`);
  }
  if (shares.reduce((sum, share) => sum + share, 0) !== total) refuseAnswer(game, asked, `the total must be ${total}`);
  return shares;
}

/** Has a player put all the candidates in order. The order given is the assumed one. */
export function askOrder(game: Game, asked: Omit<Asked<"entities">, "purpose" | "min" | "max">): readonly Id[] {
  const { length } = asked.candidates;
  return askEntities(game, { ...asked, purpose: "order", min: length, max: length });
}
