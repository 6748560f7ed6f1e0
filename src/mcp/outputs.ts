/** The structured part of each tool's reply. All of them have `text`, the reply as it is written for a model. */
import { z } from "zod";

const names = z.array(z.string());
const rate = z.object({ wins: z.int(), games: z.int(), rate: z.number(), low: z.number(), high: z.number() });
const reply = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape & { text: z.ZodString }> =>
  z.object({ ...shape, text: z.string() });

const game = reply({
  game: z.string(),
  seat: z.int(),
  question: z.looseObject({ kind: z.string(), prompt: z.string() }).nullable(),
  choices: z.array(z.string()).describe('By index, for "choice"'),
  result: z
    .object({ winners: z.array(z.int()), draw: z.boolean(), turns: z.int() })
    .loose()
    .nullable(),
  events: z.array(z.looseObject({ text: z.string(), rules: names })).describe("Since the last move"),
  view: z.looseObject({ turn: z.int(), step: z.string() }).optional().describe("From see_game"),
});

export const OUTPUTS = {
  ask: reply({
    status: z.string(),
    verdict: z.string().nullable(),
    answer: z.string(),
    because: z.array(z.object({ text: z.string(), rules: names })),
  }),
  search_cards: reply({ total: z.int(), names }),
  get_card: reply({ name: z.string(), supported: z.boolean(), rules: names }),
  get_rule: reply({ kind: z.string() }),
  run_scenario: reply({ results: z.array(z.object({ status: z.string(), message: z.string().optional() })) }),
  check_card_text: reply({ supported: z.boolean(), refusals: names, warnings: names, rules: names }),
  check_deck: reply({
    unknown: names,
    unsupported: names,
    legal: z.boolean().optional(),
    manaRemarks: names.optional(),
  }),
  simulate: reply({
    games: z.int(),
    draws: z.int(),
    errors: z.int(),
    decks: z.array(rate.extend({ name: z.string(), unused: names })),
  }),
  compare_decks: reply({
    games: z.int(),
    verdict: z.enum(["better", "worse", "unclear"]),
    difference: z.object({ rate: z.number(), low: z.number(), high: z.number() }),
    gamesNeeded: z.int().nullable(),
  }),
  start_game: game,
  see_game: game,
  play_game: game,
} as const;
