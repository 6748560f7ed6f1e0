import * as z from "zod/mini";
import { normalizeName } from "../../cards/names.ts";
import type { PrintedCard } from "../../cards/printed.ts";
import { LIMITS } from "../limits.ts";
import type { Path, Problem } from "../problem.ts";
import { type Action, stackItem } from "./action.ts";
import { customCard } from "./custom-card.ts";
import { type SourceDocument, sourceDocuments } from "./documents.ts";
import { type Earlier, earlierItem } from "./earlier.ts";
import { bareWord, fields, flag, integer, list, name, oneOf, refined, table, text } from "./fields.ts";
import { problemsOf } from "./issues.ts";
import { CARD_LISTS, type PlayerSetUp, player } from "./player.ts";
import { type ScenarioStep, stepCount, steps, textOfEffects } from "./step.ts";
import { type Moment, moment } from "./terms.ts";

const FORMATS = ["duel", "free-for-all", "commander", "two-headed-giant"] as const;
export type ScenarioFormat = (typeof FORMATS)[number];

const FLIPS = ["win", "lose", "heads", "tails"] as const;

const FIELDS = {
  title: z.nullable(text),
  id: z.nullable(text),
  note: z.nullable(text),
  source: z.nullable(text),
  format: oneOf("a format", FORMATS),
  players: table("a map from each player's name to their set-up, such as {A: {}, B: {}}", player),
  mana: oneOf("an amount of mana for every player", ["enough"] as const),
  start: moment,
  openingHands: flag,
  monarch: name,
  initiative: name,
  timeOfDay: oneOf("day or night", ["day", "night"] as const),
  cards: list("cards", customCard),
  flips: list("coin flips", oneOf("the result of a coin flip", FLIPS)),
  rolls: list("die results", integer(1)),
  seed: integer(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  earlier: list("spells and abilities", earlierItem),
  stack: list("spells and abilities", stackItem),
  steps,
};

const written = fields('a scenario, which has "players" and "steps"', FIELDS);

/** The shape of one scenario. */
export const scenarioSchema = refined(written, (map, reject) => {
  const { players } = map;
  if (!players) return reject('A scenario needs "players", such as "players: {A: {hand: [Shock]}, B: {}}".');
  const count = Object.keys(players).length;
  if (count === 0) return reject('A game needs a player. One with nothing is written "A: {}".', "players");
  if (count > LIMITS.players) return reject(`A game has at most ${LIMITS.players} players.`, "players");
  const format = map.format ?? (count <= 2 ? "duel" : "free-for-all");
  if (format === "duel" && count > 2)
    return reject(`A duel has two players, not ${count}. Use free-for-all.`, "format");
  if (format === "two-headed-giant" && count !== 4) {
    return reject(`Two-Headed Giant has four players, not ${count}.`, "format");
  }
  if (map.openingHands && map.start && ((map.start.turn ?? 1) > 1 || map.start.step !== "untap")) {
    return reject('Opening hands are used before the first turn. Leave "start" out.', "start");
  }
  const faces = (map.cards ?? []).flatMap((card) => card.card_faces ?? card);
  if (faces.reduce((sum, face) => sum + (face.oracle_text?.length ?? 0), 0) > LIMITS.cardText) {
    return reject(`These cards have more than ${LIMITS.cardText} characters of text. Leave some out.`, "cards");
  }
  if ((map.earlier?.length ?? 0) > LIMITS.cards) {
    return reject(`At most ${LIMITS.cards} things can have resolved earlier.`, "earlier");
  }
  if ((map.stack?.length ?? 0) > LIMITS.cards) {
    return reject(`The stack starts with at most ${LIMITS.cards} objects.`, "stack");
  }
  if (textOfEffects(map.steps ?? []).length > LIMITS.cardText) {
    return reject(`These effects have more than ${LIMITS.cardText} characters of text. Leave some out.`, "steps");
  }
  if (stepCount(map.steps ?? []) > LIMITS.steps) {
    return reject(`There are more than ${LIMITS.steps} steps, with each "repeat" written out.`, "steps");
  }
  return { ...map, players, format };
});

export interface Scenario {
  readonly format: ScenarioFormat;
  /** In turn order. */
  readonly players: readonly (PlayerSetUp & { readonly name: string })[];
  /** Every player can pay any mana cost. */
  readonly mana?: "enough";
  readonly start: Required<Moment>;
  readonly cards: readonly PrintedCard[];
  readonly flips: readonly (typeof FLIPS)[number][];
  readonly rolls: readonly number[];
  readonly seed: number;
  /** The hands are opening hands, and the game begins with what their cards allow (103.6). */
  readonly openingHands?: boolean;
  readonly monarch?: string;
  readonly initiative?: string;
  readonly timeOfDay?: "day" | "night";
  readonly earlier?: readonly Earlier[];
  /** From the bottom up. */
  readonly stack?: readonly Action[];
  readonly steps: readonly ScenarioStep[];
  lineOf(path: Path): number;
  keysOf(path: Path): readonly string[];
}

/** What identifies a scenario, whether or not the rest of it could be read. */
export interface Heading {
  readonly id?: string;
  readonly title: string;
  readonly note?: string;
  readonly file: string;
  readonly line: number;
}

export type Reading = Heading & ({ readonly scenario: Scenario } | { readonly problems: readonly Problem[] });

/** Reads each scenario of a file. `file` is the name for messages, and the title of a scenario that has none. */
export function* readScenarios(source: string, file: string): Generator<Reading> {
  let isEmpty = true;
  for (const document of sourceDocuments(source, Object.keys(FIELDS))) {
    isEmpty = false;
    yield readDocument(document, file);
  }
  const message = 'There is no scenario here. One has at least "players", such as "players: {A: {}, B: {}}".';
  if (isEmpty) yield { title: baseName(file), file, line: 1, problems: [{ line: 1, message }] };
}

function baseName(file: string): string {
  return file.split(/[\\/]/).at(-1) ?? file;
}

/** "B", or the next name that is neither the lone player's nor an id. */
function opponentName(player: Scenario["players"][number]): string {
  const ids = CARD_LISTS.flatMap((list) => player[list] ?? []).flatMap(({ id }) => id ?? []);
  const taken = new Set([player.name, ...ids].map(normalizeName));
  let name = ["B", "A", "Opponent"].find((each) => !taken.has(normalizeName(each))) ?? "B";
  for (let number = 2; taken.has(normalizeName(name)); number++) name = `B${number}`;
  return name;
}

function readDocument({ value, problems, heading: above, lineOf, keysOf }: SourceDocument, file: string): Reading {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  const label = (key: string): string | undefined =>
    text.safeParse(entries.find(([written]) => bareWord(written) === key)?.[1]).data;
  const title = label("title")?.replace(/\s+/g, " ") || above || baseName(file);
  const heading: Heading = { id: label("id"), title, note: label("note") || undefined, file, line: lineOf([]) };
  if (problems.length > 0) return { ...heading, problems };
  const parsed = scenarioSchema.safeParse(value);
  if (!parsed.success) return { ...heading, problems: problemsOf(parsed.error.issues, lineOf) };
  const { format, start, cards = [], flips = [], rolls = [], seed = 0, steps = [] } = parsed.data;
  const order = keysOf(["players"]);
  const players = Object.entries(parsed.data.players)
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([name, setUp]) => ({ ...setUp, name }));
  if (players.length === 1 && players[0]) players.push({ name: opponentName(players[0]) });
  const from = { turn: start?.turn ?? 1, step: start?.step ?? (parsed.data.openingHands ? "untap" : "main1") };
  return {
    ...heading,
    scenario: { ...parsed.data, format, players, start: from, cards, flips, rolls, seed, steps, lineOf, keysOf },
  };
}

/** Reads a scenario that a program has built as plain values, and that so has no lines. */
export function scenarioFrom(value: object): Reading {
  const keysOf = (path: Path): string[] =>
    Object.keys(path.reduce((part: object, key) => Reflect.get(part, key) ?? {}, value));
  return readDocument({ value, problems: [], lineOf: () => 0, keysOf }, "");
}
