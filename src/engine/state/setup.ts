import type { CompiledCard } from "../../ir/card.ts";
import type { NewSubtype } from "../../ir/subtypes.ts";
import { STEPS, type Step, type Zone } from "../../ir/terms.ts";
import type { Agent } from "../decisions/ask.ts";
import { Explanation } from "../explanation.ts";
import type { Game } from "../game.ts";
import type { Rulebook } from "../rulebook.ts";
import type { ObjectId, PlayerId } from "./ids.ts";
import { NO_COUNTERS } from "./object.ts";
import { seeded } from "./random.ts";
import { zoneCount } from "./read.ts";
import type { Format, State } from "./state.ts";
import { NO_TRAITS } from "./traits.ts";
import { placeObject, reserveObject } from "./write.ts";

/** 103.4 */
export const STARTING_LIFE: Readonly<Record<Format, number>> = {
  duel: 20,
  "free-for-all": 20,
  commander: 40,
  "two-headed-giant": 30,
};

const DEFAULT_EVENT_LIMIT = 100_000;

export interface GameOptions {
  readonly format: Format;
  /** In turn order. */
  readonly players: readonly string[];
  readonly seed: number;
  readonly agent: Agent;
  readonly explain: boolean;
  /** The step that is about to begin. By default the first turn's untap step. */
  readonly start?: { readonly turn: number; readonly step: Step };
  readonly eventLimit?: number;
  /** True by default. See `Game`. */
  readonly usesCaches?: boolean;
  readonly newSubtypes?: readonly NewSubtype[];
}

/** A game with empty zones. `proceed` begins it. */
export function emptyGame(rules: Rulebook, options: GameOptions): Game {
  const { format, agent } = options;
  const { turn: number, step } = options.start ?? { turn: 1, step: "untap" };
  const teamSize = format === "two-headed-giant" ? 2 : 1;
  const active = ((number - 1) * teamSize) % options.players.length;
  const zones = Array.from({ length: zoneCount(options.players.length) }, (): ObjectId[] => []);
  const state: State = {
    format,
    objects: [],
    zones,
    zoneTraits: zones.map(() => NO_TRAITS),
    players: options.players.map((name, id) => ({
      id,
      name,
      team: Math.floor(id / teamSize),
      life: STARTING_LIFE[format],
      counters: NO_COUNTERS,
      status: "playing",
      marks: {},
    })),
    watched: [],
    turn: {
      number,
      active,
      lastInOrder: active,
      extra: undefined,
      step,
      stage: "beginning",
      upcoming: STEPS.slice(STEPS.indexOf(step) + 1),
    },
    extraTurns: [],
    priority: null,
    passes: 0,
    effects: [],
    delayed: [],
    triggered: [],
    history: null,
    lastTurnHistory: null,
    earlierHistory: null,
    marks: {},
    marksMade: 0,
    hasHadPhasing: false,
    hasHadFaceDown: false,
    over: false,
    clock: 0,
    eventCount: 0,
    random: seeded(options.seed),
  };
  const eventLimit = options.eventLimit ?? DEFAULT_EVENT_LIMIT;
  const game: Game = {
    state,
    rules,
    newSubtypes: options.newSubtypes ?? [],
    agent,
    log: null,
    view: null,
    lastIndex: null,
    batch: null,
    replacing: [],
    causer: null,
    eventLimit,
    usesCaches: options.usesCaches ?? true,
  };
  if (options.explain) game.log = new Explanation(game);
  return game;
}

/** The record of a card that is to start in a zone. Change it with `updateObject`, then call `placeObject`. */
export function reserveCard(game: Game, card: CompiledCard, owner: PlayerId, zone: Zone): ObjectId {
  return reserveObject(game, { zone, nature: "card", owner, card, base: card.whole });
}

/** Puts a card on top of a zone, as if it had always been there. */
export function addCard(game: Game, card: CompiledCard, owner: PlayerId, zone: Zone): ObjectId {
  const id = reserveCard(game, card, owner, zone);
  placeObject(game, id);
  return id;
}
