/** The saved game: what is needed to play it again, and what happened, for when a corrected rule makes that differ. */
import * as z from "zod";
import { STEPS } from "../ir/terms.ts";
import { UserError } from "../text/user-error.ts";
import type { Stop } from "./asked.ts";
import { boardOf, explained } from "./board.ts";
import { unlessIllegal } from "./check-answer.ts";
import type { Match } from "./match.ts";
import { pack, packedMatch } from "./packed.ts";
import { begin, type Position } from "./position.ts";
import type { GameRecord, Input } from "./record.ts";
import { type Board, EVENT_KINDS, type ExplainedEvent } from "./told.ts";

export const SAVED_GAME_VERSION = 1;
const KIND = "judgecall game";

const id = z.int().min(0);
const orLegalPart = z.boolean().optional();
const input: z.ZodType<Input> = z.union([
  z.boolean(),
  z.int(),
  z.string(),
  z.array(id),
  z.object({ attacks: z.array(z.object({ attacker: id, defender: id })), orLegalPart }),
  z.object({ blocks: z.array(z.object({ blocker: id, attacker: id })), orLegalPart }),
  z.object({ kind: z.literal("concede"), player: id }),
  z.object({ kind: z.literal("redeal"), player: id, seed: z.int() }),
  z.looseObject({ kind: z.string().regex(/^(?!concede$|redeal$)/), object: id.optional() }),
]);

const step = z.enum(STEPS);
const texts = z.array(z.string());
const flag = z.literal(true).optional();
const piles = z.array(z.object({ name: z.string(), count: z.int(), details: texts }));

const event: z.ZodType<ExplainedEvent> = z.object({
  text: z.string(),
  // Not every saved game has these two.
  kind: z.enum(EVENT_KINDS).catch("other"),
  objects: z.array(id).default([]),
  rules: texts,
  turn: z.int(),
  step,
  active: z.string(),
  assumed: flag,
  routine: flag,
});

const board: z.ZodType<Board> = z.object({
  turn: z.int(),
  step,
  timeOfDay: z.enum(["day", "night"]).optional(),
  players: z.array(
    z.object({ name: z.string(), life: z.int(), details: texts, zones: z.record(z.string(), piles), library: z.int() }),
  ),
  stack: piles,
});

const savedGame = z.object({
  kind: z.literal(KIND),
  version: z.literal(SAVED_GAME_VERSION),
  seed: z.int(),
  starter: id.optional(),
  match: packedMatch,
  answers: z.array(input),
  stop: z.object({ cause: z.enum(["limit", "crash"]), message: z.string() }).optional(),
  events: z.array(event),
  board,
});

export type SavedGame = z.infer<typeof savedGame>;

export function eventsOf({ game }: Position): ExplainedEvent[] {
  return explained(game, game.log?.entries ?? []);
}

/** `told` is the game played with every explanation on. */
export function savedText(told: Position, answers: readonly Input[], stop: Stop | undefined = told.stop): string {
  const { seed, starter } = told.deal;
  const saved: SavedGame = {
    kind: KIND,
    version: SAVED_GAME_VERSION,
    seed,
    starter,
    match: pack(told.match.setup),
    answers: [...answers],
    stop,
    events: eventsOf(told),
    board: boardOf(told.game),
  };
  return JSON.stringify(saved);
}

/** Plays as many of the inputs as fit. */
function beginAsFarAsFits(table: Parameters<typeof begin>[0], inputs: readonly Input[]): Position {
  const tried = (count: number): Position | undefined => unlessIllegal(() => begin(table, inputs.slice(0, count)));
  const whole = tried(inputs.length);
  if (whole) return whole;
  let [position, fits, fails] = [begin(table), 0, inputs.length];
  while (fails - fits > 1) {
    const middle = (fits + fails) >>> 1;
    const outcome = tried(middle);
    if (outcome) [position, fits] = [outcome, middle];
    else fails = middle;
  }
  return position;
}

/** For a game that bots played without explanations. */
export function saveRecord(match: Match, { deal, inputs, stop }: GameRecord): string {
  return savedText(beginAsFarAsFits({ match, deal, reader: "all" }, inputs), inputs, stop);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    const cause = error instanceof Error ? error.message.slice(0, 100) : "";
    throw new UserError(`This is not a saved game, or it was cut short: it is not JSON (${cause}).`);
  }
}

export function readSavedGame(text: string): SavedGame {
  const value = parsed(text);
  const heading = z.object({ kind: z.literal(KIND), version: z.int() }).safeParse(value);
  if (!heading.success) throw new UserError(`This is not a saved game: it lacks "kind": "${KIND}" and a "version".`);
  if (heading.data.version > SAVED_GAME_VERSION)
    throw new UserError(
      `This game was saved in format ${heading.data.version}, by a later judgecall. Upgrade to open it.`,
    );
  const saved = savedGame.safeParse(value);
  if (saved.success) return saved.data;
  const [issue] = saved.error.issues;
  throw new UserError(`This saved game is damaged at ${issue?.path.join(".")}: ${issue?.message}. Save it again.`);
}
