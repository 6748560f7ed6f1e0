/** What a client is told of each tool. The tools' work is in `tasks.ts`. */
import { z } from "zod";
import { SCENARIO_EXAMPLE, SCENARIO_GUIDE } from "./scenario-guide.ts";

export const INSTRUCTIONS: string =
  "judgecall is a Magic: The Gathering rules engine. For a question on what happens in a game, call ask, or " +
  "run_scenario if ask can't read it, and do not answer from memory. Cite only rule numbers that a tool gave you. If a card is unsupported, say that " +
  "the engine could not check the answer, and use get_card's rulings and get_rule.";

/** A simulation reports the games that it has finished by then. */
export const SIMULATION_SECONDS = 25;

export const MOST_WITH_TEXT = 20;

const words = z.string().trim().min(1).max(1000);
const deckList = z
  .string()
  .describe(
    'A deck list, with a card on each line as in "4 Lightning Bolt". Other sections start with a line "Sideboard" or "Commander". Exports of Arena, MTGO, Moxfield and the like work.',
  );
const statistic = z
  .union([z.string().max(20), z.number()])
  .transform(String)
  .optional();

const SYNTAX = `Scryfall's syntax: words of a name, o:"draw a card" or o:/regex/ for text, t:creature, c:rg, id<=esper, mv<=2, pow>=4, m:{G}{G}, kw:flying, f:modern, is:commander, order:edhrec (most played first); "or", parentheses, and - for not.
Also by what the text means: does:draw, trigger:dies, replaces:mana, cost:tap; rule:603.4 (cards that a rule applies to); is:supported (the engine can play it). An unknown value is answered with the known ones.`;

export const TOOLS = {
  ask: {
    description:
      "Answers a rules question in plain English by playing it out: the answer, the deciding rules, how the question " +
      "was read, what was assumed, and rulings on the point. Two card names alone give how they bear on each other, " +
      "and a general question gets its rule.",
    input: z.strictObject({
      question: z.string().trim().min(1).describe('Such as "I control Soul Warden and cast Clone. Do I gain life?"'),
      play: z.boolean().optional().describe("Also tell the whole play"),
      skip_unsupported: z.boolean().optional().describe("Play an unsupported card without its unread lines"),
    }),
  },
  search_cards: {
    description:
      "Finds cards, and gives each one's cost, types and Oracle text. Example: t:instant c:u mv<=2 does:counter order:edhrec",
    input: z.strictObject({
      query: words.describe(SYNTAX),
      limit: z.int().min(1).max(100).default(10).describe(`Above ${MOST_WITH_TEXT}, the cards come without their text`),
      offset: z.int().min(0).default(0).describe("How many matches to pass over"),
    }),
  },
  get_card: {
    description:
      "Gives a card's current Oracle text, its legality, whether the engine supports it, the numbers of the rules " +
      "that apply to it, and its official rulings.",
    input: z.strictObject({
      name: words.describe("The card's name, one face's, or a part of either"),
      rulings: words.optional().describe("Only the rulings that hold one of these words"),
    }),
  },
  get_rule: {
    description:
      "Quotes the Comprehensive Rules: a rule with its subrules and examples, a glossary term with its rules, or the " +
      "best matches for some words. Use it to check a rule's number before you cite it.",
    input: z.strictObject({
      query: words.describe(
        'A number ("603.4", "702.19b"), a term ("first strike") or words ("copy of a kicked spell")',
      ),
    }),
  },
  run_scenario: {
    description:
      "Answers a rules question by playing it out with the real cards' text. It tells each event with its " +
      "Comprehensive Rules numbers, what did not happen and why, the choices that it assumed, and the final board. " +
      'An "Assumed" choice is only a default, and may be unwise: set it with that player\'s "choices". ' +
      "The status is passed (every step was legal and every check held), failed (an illegal step or a false check, " +
      "with the reason), invalid (mend the YAML as told) or unsupported (the engine can't read a card). Example:\n\n" +
      SCENARIO_EXAMPLE,
    input: z.strictObject({
      scenario: z.string().describe(SCENARIO_GUIDE),
      why: words.optional().describe("An object's name: adds each continuous effect on it at the end, by layer"),
      whyNot: words.optional().describe("A card's name: adds why each of its abilities did not trigger or apply"),
      explore: z
        .boolean()
        .optional()
        .describe("Also try the other answers to each assumed choice, and list the outcomes"),
      rules: z.boolean().optional().describe("Also quote the rules that are cited, other than everyday ones"),
    }),
  },
  check_card_text: {
    description:
      "Checks whether the engine understands the rules text of a custom card. It gives the rules that apply to it, or " +
      'the words that it can\'t read. To play the card, put it under "cards" in run_scenario.',
    input: z.strictObject({
      text: z
        .string()
        .max(10_000)
        .describe("Rules text in Oracle wording, an ability on each line. ~ is the card itself."),
      type_line: words.optional().describe('Such as "Enchantment — Aura". By default a creature, or else a sorcery.'),
      name: words.optional(),
      mana_cost: z.string().max(200).optional().describe('Such as "{X}{R}"'),
      power: statistic,
      toughness: statistic,
      loyalty: statistic,
    }),
  },
  check_deck: {
    description:
      "Reads a deck list, and gives its size, its mana curve, its unknown and unsupported cards and, with a format, " +
      "whether it is legal and why not.",
    input: z.strictObject({
      deck: deckList,
      format: words
        .optional()
        .describe("standard, pioneer, modern, legacy, vintage, pauper, commander, brawl, limited, ..."),
    }),
  },
  simulate: {
    description:
      "Has bots play decks against each other, and gives win rates with 95% intervals. The bots are simple: they " +
      `underrate combo and control decks. After ${SIMULATION_SECONDS} seconds it reports the games played so far.`,
    input: z.strictObject({
      decks: z
        .array(deckList)
        .min(1)
        .max(6)
        .describe("One list for each player. One alone plays an opponent who does nothing."),
      games: z.int().min(1).max(100_000).default(100),
      seed: z.int().default(1),
      format: z
        .enum(["duel", "free-for-all", "commander", "two-headed-giant"])
        .optional()
        .describe("By default, what the decks call for"),
      blanks: z
        .boolean()
        .optional()
        .describe("Play unsupported cards with no abilities, where otherwise they are refused"),
    }),
  },
} as const;

export type ToolName = keyof typeof TOOLS;
export type Arguments<Name extends ToolName> = z.output<(typeof TOOLS)[Name]["input"]>;
