/** What the sentences of a question say. `N` is a `Noun` as the grammar gives it, and a `Referent` once it is bound. */

import type { PrintedCard } from "../cards/printed.ts";
import type { Filter } from "../ir/filter.ts";
import type { ManaCost } from "../ir/mana-cost.ts";
import type { Step, Zone } from "../ir/terms.ts";
import type { Aspect, Verb } from "./verb.ts";

/** A card, or one face of it, that the question names. */
export interface NamedCard {
  /** Of the face, if one was named. */
  readonly name: string;
  readonly printed: PrintedCard;
}

/** Which of an object's abilities is meant. */
export interface WhichAbility {
  readonly sort?: "activated" | "triggered" | "loyalty" | "mana";
  /** Counted from 1, or -1 for the last. */
  readonly place?: number;
  /** A keyword, an ability word, a loyalty cost or a word of its text. */
  readonly word?: string;
  /** Of a Saga (714.2b), or -1 for its final one. */
  readonly chapter?: number;
  /** It is not printed on the object. */
  readonly isGranted?: true;
}

/** What a question asks for in the place of a noun. */
export type Wanted = "which" | "how many";

export interface Thing {
  readonly kind: "thing";
  readonly determiner: "the" | "a" | "another" | "no" | "all" | "bare";
  readonly card?: NamedCard;
  readonly qualities: readonly Filter[];
  /** Absent for a plural without a number. */
  readonly count?: number;
  /** Its count is said as a number: "one card", and not "a card". */
  readonly isNumbered?: boolean;
  readonly ordinal?: number;
  /** "The kicked Burst Lightning": it is told only of a card that has not been spoken of. */
  readonly wayCast?: Clause;
  /** "All their creatures": what is asked must be so of each. */
  readonly isAll?: boolean;
  /** Among things of one name: "the other Forest", "the new one". */
  readonly which?: "other" | "newest" | "oldest" | "former" | "latter";
  /** "One" stands for the card or kind that was spoken of last. */
  readonly isElliptical?: boolean;
  /** A type that is used as a name: "Forest". */
  readonly isName?: boolean;
  readonly whose?: Noun;
  /** "My own": the card that is asked to act on it is the asker's too. */
  readonly isOwn?: true;
  /** What is said of it in passing: "enchanted with Pacifism". Their subject is this thing. */
  readonly relatives: readonly Clause[];
  readonly wanted?: Wanted;
}

export type Gender = "he" | "she";

export type Holding = "controller" | "owner";

export type Noun =
  | Thing
  | { readonly kind: "player"; readonly name: string /** What is said of them in passing. */; readonly aside?: Clause }
  | { readonly kind: "opponent" | "anyone" | "everyone" | "who" | "that player" }
  | { readonly kind: "holder"; readonly as: Holding; readonly of: Noun }
  | {
      readonly kind: "pronoun";
      readonly word: "it" | "they" | "itself" | "themselves" | "both" | "that";
      /** "He", "she" or "him": a player or one thing, and never a group. */
      readonly isSingular?: true;
      readonly gender?: Gender;
    }
  /** "One of them", "which of them". */
  | { readonly kind: "some"; readonly count: number | Wanted; readonly of: Noun }
  | { readonly kind: "ability"; readonly of?: Noun; readonly which: WhichAbility }
  | { readonly kind: "list"; readonly join: "and" | "or"; readonly of: readonly Noun[] }
  /** Stands for the subject in a predicate, which is read before its subject is known. */
  | { readonly kind: "subject" };

export const SUBJECT: Noun = { kind: "subject" };

/** Something that the question speaks of, perhaps several times. */
export interface Entity {
  readonly key: number;
  readonly card?: NamedCard;
  readonly qualities: readonly Filter[];
  /** Absent for a plural without a number. */
  readonly count?: number;
  /** The player whose it is said to be. */
  readonly whose?: string;
  /** It is spoken of as something that is there already ("the token"), so none is supplied. */
  readonly isGiven: boolean;
  /** The keys of the things spoken of before that it is not: "another creature". */
  readonly otherThan?: readonly number[];
  readonly relatives: readonly Clause<Referent>[];
}

export type Referent =
  | {
      readonly kind: "players";
      readonly names: readonly string[];
      readonly join: "and" | "or";
      readonly wanted?: Wanted;
      /** Another player whom the pronoun could stand for. */
      readonly orElse?: string;
      /** "Its controller": which of them that is, only the game can tell. */
      readonly holding?: { readonly as: Holding; readonly of: Referent };
    }
  | {
      readonly kind: "things";
      readonly entities: readonly Entity[];
      readonly join: "and" | "or";
      /** How many of them, if not all. */
      readonly some?: number;
      /** Which it is was worked out from "it" or "them". */
      readonly isPronoun?: boolean;
      /** "Both", "all": what is said is not so unless it is so of each. */
      readonly isAll?: boolean;
      readonly isNumbered?: boolean;
      readonly wanted?: Wanted;
    }
  | { readonly kind: "ability"; readonly of?: Referent; readonly which: WhichAbility }
  /** Players and things together. */
  | { readonly kind: "mixed"; readonly of: readonly Referent[] };

/** A number that is asked for: the one that it comes to, or the greatest or least that it can. */
export type AskedNumber = "asked" | "most" | "least";

export type Time<N = Noun> =
  /** With `isLastChance`, it is named for what follows it: "before combat". */
  | {
      readonly kind: "step";
      readonly step: Step;
      readonly whose?: N;
      readonly next?: boolean;
      readonly inNextTurn?: boolean;
      readonly isLastChance?: boolean;
      readonly follows?: true;
    }
  | { readonly kind: "last turn"; readonly whose?: N }
  /** It comes before what was told before it. */
  | { readonly kind: "earlier" }
  | { readonly kind: "turn"; readonly whose?: N; readonly next?: boolean; readonly follows?: true }
  | {
      readonly kind: "before" | "after" | "as";
      readonly clause: Clause<N>;
      /** Its pronouns stand for things of the main clause, which it follows. */
      readonly looksBack?: true;
      /** It opens a question. */
      readonly leads?: true;
      /** It stands after the main clause, whose pronouns it can't explain. */
      readonly follows?: true;
      /** The main clause is done in response to it. */
      readonly isResponded?: true;
    }
  /** While that spell or ability is on top of the stack. */
  | { readonly kind: "response"; readonly to?: N }
  /** Once the stack is empty. */
  | { readonly kind: "afterwards" }
  | { readonly kind: "this turn" }
  /** Over the whole story, and not just its last part. */
  | { readonly kind: "in total" };

/** How a spell is cast or an ability activated. */
export interface Manner {
  readonly x?: number;
  /** Counted from 1, or from the end if negative, or given by their words. */
  readonly modes?: readonly (number | string)[];
  readonly using?: string;
  /** The mana that is paid, spent or added. */
  readonly mana?: ManaCost;
  /** No other creature attacks or blocks with it. */
  readonly isAlone?: boolean;
}

export interface Clause<N = Noun> {
  readonly verb: Verb;
  /** The asker's own words for it. */
  readonly quote?: string;
  /** Unbound, what `SUBJECT` stands for. Absent where it is that of the clause around or before it. */
  readonly subject?: Noun;
  /** The player who does it, or the source that does. */
  readonly doer?: N;
  /** What it is done to, or happens to. */
  readonly object?: N;
  /** A second party: who is attacked, dealt damage or enchanted. */
  readonly other?: N;
  /** The spell or ability by which it is done. */
  readonly means?: N;
  readonly amount?: number | AskedNumber;
  /** A kind of counter, a zone, a colour or a name. */
  readonly word?: string;
  readonly wordIsAsked?: boolean;
  readonly from?: Zone;
  /** What the object is, as or once it happens: "enters tapped". */
  readonly qualities?: readonly Filter[];
  readonly manner?: Manner;
  /** What happens in the course of it: "sacrificing Grizzly Bears". */
  readonly details?: readonly Clause<N>[];
  /** What it is meant to do, and would if nobody responded: "to destroy it". */
  readonly purposes?: readonly Clause<N>[];
  /** In a question of what can be done, what is to follow it: "and then cast Shock". */
  readonly sequels?: readonly Clause<N>[];
  readonly times?: readonly Time<N>[];
  /** The event of the story that it comes of: "from the damage". */
  readonly cause?: Clause<N>;
  readonly repeats?: number | AskedNumber;
  /** It is that one of all the times that this happens: "the second trigger resolves". */
  readonly nth?: number;
  /** All of it happens at once. */
  readonly isSimultaneous?: boolean;
  /** It is done in each round of what was told before it. */
  readonly isEachTime?: boolean;
  /** It is said to happen "instead", without saying of what. */
  readonly isInstead?: boolean;
  /** It has happened before. */
  readonly isAgain?: boolean;
  /** What is asked about its place in time. */
  readonly timing?: "first" | "last" | "order" | "when";
  readonly negated?: boolean;
  /** It is asked whether the thing that one of its times supposes is what keeps it from happening. */
  readonly isHindered?: boolean;
  /** It is asked whether the doer multiplies what the object does by this. */
  readonly factor?: number;
  /** It is a purpose that need not be achieved: "hoping to destroy it". */
  readonly isHoped?: boolean;
  /** The player only wants or tries to. */
  readonly intended?: boolean;
}

export type Mood = "whether" | "can" | "must";

export type Question<N = Noun> =
  /** With a noun, amount or word that is asked for, these are "who", "how much" and "where" questions too. */
  | { readonly kind: Mood; readonly clause: Clause<N> }
  /** "Tapped or untapped?" */
  | { readonly kind: "either"; readonly clauses: readonly Clause<N>[] }
  | {
      readonly kind: "aspects";
      readonly of: N;
      readonly aspects: readonly Aspect[];
      readonly times: readonly Time<N>[];
    }
  | { readonly kind: "outcome"; readonly of?: N; readonly times: readonly Time<N>[] };

/** "Can they do this?" asks about what was said last, and the others about what was asked last. */
export type AskedAgain = { readonly kind: "can that" } | FollowUp;

export type FollowUp =
  | {
      readonly kind: "particulars";
      readonly of: "when" | "where" | "which" | "how often" | "how much" | "why" | "must";
    }
  | { readonly kind: "what about then"; readonly times: readonly Time[] }
  | { readonly kind: "what about"; readonly subject: Noun };

export interface Sentence {
  readonly statements: readonly Clause[];
  readonly question?: Question | AskedAgain;
  /** Its statements came after its question. */
  readonly isToldAfter?: boolean;
  /** "If so", "if not": it is asked only if the question before it has this answer. */
  readonly onlyIf?: boolean;
}

export interface Asked {
  /** What is told between the last question and this one. */
  readonly statements: readonly Clause<Referent>[];
  readonly question: Question<Referent>;
  readonly onlyIf?: boolean;
}

/** A whole question, with every noun bound. */
export interface Story {
  /** In turn order. */
  readonly players: readonly string[];
  readonly asked: readonly Asked[];
}

export function entitiesOf(referent: Referent | undefined): readonly Entity[] {
  if (referent?.kind === "things") return referent.entities;
  if (referent?.kind === "mixed") return referent.of.flatMap(entitiesOf);
  return referent?.kind === "ability" ? entitiesOf(referent.of) : [];
}

export function playersOf(referent: Referent | undefined): readonly string[] {
  if (referent?.kind === "mixed") return referent.of.flatMap(playersOf);
  return referent?.kind === "players" ? referent.names : [];
}

export function things(...entities: readonly Entity[]): Referent {
  return { kind: "things", entities, join: "and" };
}

export function player(name: string): Referent {
  return { kind: "players", names: [name], join: "and" };
}

export const ROLES = ["doer", "object", "other", "means"] as const;
export type RoleName = (typeof ROLES)[number];

/** The things that a clause and its details speak of. */
export function entitiesIn(clause: Clause<Referent>): Entity[] {
  const inner = [...(clause.details ?? []), ...(clause.purposes ?? [])].flatMap(entitiesIn);
  return [...ROLES.flatMap((role) => entitiesOf(clause[role])), ...inner];
}

/** The player who does it, if it is one player. */
export function actorOf(clause: Clause<Referent>): string | undefined {
  const [only, second] = playersOf(clause.doer);
  return second === undefined ? only : undefined;
}

export const THAT: Noun = { kind: "pronoun", word: "that" };
