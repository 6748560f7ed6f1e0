/** A scenario in the making, with what the question says must happen in it. */

import type { PrintedCard } from "../../cards/printed.ts";
import type { Color, Step, Zone } from "../../ir/terms.ts";
import type { Written } from "../../scenario/write/written.ts";
import type { Clause, Entity, Referent } from "../meaning.ts";

/** Cards of the set-up that stand for one entity. */
export interface Placement {
  readonly entity: Entity;
  /** Their `id` in the scenario. */
  readonly label: string;
  /** Of the card, or of the face that is up. */
  readonly name: string;
  readonly printed: PrintedCard;
  /** It is no real card, so the scenario describes it. */
  readonly isInvented: boolean;
  readonly zone: Zone;
  readonly player: string;
  readonly count: number;
  /** The other keys of its entry, such as `tapped`. */
  readonly entry: Written;
  /** It has only the traits that were said, and others that are guesses. */
  readonly isPlain: boolean;
  /** Where the set-up has it, if something of `earlier` has moved it since. */
  readonly listed?: { readonly zone: Zone; readonly player: string };
  /** It is a token that something of `earlier` creates, so the set-up does not list it. */
  readonly isMade?: boolean;
  /** Its counters are a guess: all that is known is that this many are removed as a cost. */
  readonly spent?: { readonly counter: string; readonly amount: number };
  /** It is there to make up this devotion. */
  readonly devotion?: { readonly colors: readonly Color[]; readonly amount: number };
}

/** A stretch of a playing. */
export interface Span {
  /** The index of its first step. The set-up and the history come before 0. */
  readonly from: number;
  /** It is only these steps of that turn. */
  readonly during?: { readonly turn: number; readonly steps: readonly Step[] };
}

export const WHOLE_GAME: Span = { from: -Infinity };

export interface Expectation {
  readonly clause: Clause<Referent>;
  /** An event happens in this span. A state holds as it begins. */
  readonly span: Span;
  /** It still guides the players' choices, but a response may keep it from happening. */
  readonly isOnlyAim?: boolean;
}

/** For some of the questions that the scenario leaves open, which of their other answers is given. */
export type Departures = ReadonlyMap<string, number>;

export interface Margin {
  /** To follow "It depends on". */
  readonly on: string;
  readonly least: number;
  withAmount(draft: Draft, amount: number): Draft;
}

export interface Draft {
  /** In turn order, from the one whose turn it is. */
  readonly players: readonly string[];
  /** Keys of the scenario, such as `format` and `start`. */
  readonly game: Written;
  /** Keys of each player's set-up, such as `life`. */
  readonly setUps: Readonly<Record<string, Written>>;
  /** In the order of their timestamps. */
  readonly placed: readonly Placement[];
  /** The question says that they entered in that order. */
  readonly isOrderTold?: boolean;
  /** The items of the scenario's key of that name. */
  readonly earlier: readonly Written[];
  /** More is still to be told of how things stand, so the draft need not play out yet. */
  readonly awaitsFacts?: boolean;
  /** The thing that has just been placed, while what is said of it in passing is told. */
  readonly describing?: Entity;
  /** Steps that bring about what is so before the story begins. */
  readonly history: readonly Written[];
  readonly steps: readonly Written[];
  readonly expected: readonly Expectation[];
  /** With these, all that is expected comes true. */
  readonly departures: Departures;
  /** What was supplied because the question left it out, as sentences. */
  readonly assumed: readonly string[];
  /** Where just enough of something was supplied, and there may as well be more. */
  readonly margins?: readonly Margin[];
  /** What was supplied against a card's own text, which the answer itself has to say. */
  readonly provisos?: readonly string[];
  /** The keys of tokens that the story has created, and in whose place a replacement effect created others. */
  readonly replacedTokens?: readonly number[];
  /** The last part of the story, which is what a question is about. */
  readonly episode: Span;
  /** What is on the stack after this many steps is said to resolve. */
  readonly resolvesAfter?: number;
  /** The next action is taken with the stack as it is. */
  readonly isResponding: boolean;
}

export function emptyDraft(players: readonly string[]): Draft {
  return {
    players,
    game: { mana: "enough" },
    setUps: {},
    placed: [],
    earlier: [],
    history: [],
    steps: [],
    expected: [],
    departures: new Map(),
    assumed: [],
    episode: { from: 0 },
    isResponding: false,
  };
}

export function placementOf(draft: Draft, entity: Entity): Placement | undefined {
  return draft.placed.find((each) => each.entity.key === entity.key);
}

/** For something that is supplied, and of which the question does not speak. */
export function unnamed(draft: Draft): Entity {
  return { key: -1 - draft.placed.length, qualities: [], count: 1, isGiven: false, relatives: [] };
}

/** 810.1: in a game of teams, the first two players are against the last two. */
const hasTeams = ({ game }: Draft): boolean => game.format === "two-headed-giant";

export function opponentIn(draft: Draft, player: string): string {
  const { players } = draft;
  return players[(players.indexOf(player) + (hasTeams(draft) ? 2 : 1)) % players.length] ?? player;
}

/** How many turns after the one player's the other's comes. Teammates share theirs (805.4). */
export function turnsBetween(draft: Draft, from: string, to: string): number {
  const size = hasTeams(draft) ? 2 : 1;
  const seatOf = (player: string): number => Math.floor(draft.players.indexOf(player) / size);
  const seats = draft.players.length / size;
  return (seatOf(to) - seatOf(from) + seats) % seats;
}

/** Whose something may be: that player's, or else an opponent's. */
export const holdersFrom = (draft: Draft, player: string): string[] => [player, opponentIn(draft, player)];

export function replacing(draft: Draft, entity: Entity, change: (old: Placement) => Partial<Placement>): Draft {
  return {
    ...draft,
    placed: draft.placed.map((each) => (each.entity.key === entity.key ? { ...each, ...change(each) } : each)),
  };
}

/** It turns out to be another card than was first supplied, so what was assumed of that one no longer is. */
export function asCard(draft: Draft, entity: Entity, printed: PrintedCard, more: Partial<Placement> = {}): Draft {
  const old = placementOf(draft, entity)?.name;
  const next = replacing(draft, entity, () => ({ name: printed.name, printed, isInvented: true, ...more }));
  return { ...next, assumed: next.assumed.filter((sentence) => !sentence.startsWith(`${old} has `)) };
}

export function withEntry(draft: Draft, entity: Entity, keys: Written): Draft {
  return replacing(draft, entity, ({ entry }) => ({ entry: { ...entry, ...keys } }));
}

export function withSetUp(draft: Draft, player: string, keys: Written): Draft {
  return { ...draft, setUps: { ...draft.setUps, [player]: { ...draft.setUps[player], ...keys } } };
}

/** Adds to one of a player's lists, such as `emblems`. */
export function withItem(draft: Draft, player: string, key: string, item: string): Draft {
  return withSetUp(draft, player, { [key]: [draft.setUps[player]?.[key] ?? [], item].flat() });
}

export function withGame(draft: Draft, keys: Written): Draft {
  return { ...draft, game: { ...draft.game, ...keys } };
}

export function withSteps(draft: Draft, ...steps: readonly Written[]): Draft {
  return { ...draft, steps: [...draft.steps, ...steps] };
}

/** The steps that follow are a new part of the story. */
export function newEpisode(draft: Draft): Draft {
  return { ...draft, episode: { from: draft.steps.length } };
}

export function expecting(draft: Draft, clauses: readonly Clause<Referent>[], span: Span): Draft {
  return {
    ...draft,
    expected: [...draft.expected, ...clauses.map((clause) => ({ clause, span, isOnlyAim: clause.isHoped }))],
  };
}

export function assuming(draft: Draft, sentence: string): Draft {
  return draft.assumed.includes(sentence) ? draft : { ...draft, assumed: [...draft.assumed, sentence] };
}

/** Makes it that player's turn at the start. */
export function startingWith(draft: Draft, player: string): Draft {
  const seat = draft.players.indexOf(player);
  const at = hasTeams(draft) ? seat - (seat % 2) : seat;
  return { ...draft, players: [...draft.players.slice(at), ...draft.players.slice(0, at)] };
}
