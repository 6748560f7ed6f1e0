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
const deckLists = z.array(deckList).min(1).max(6);
const games = z.int().min(1).max(100_000).default(100);
const PLAYING = {
  bot: z
    .enum(["default", "quick", "random"])
    .default("default")
    .describe("default looks ahead. quick does not, and is far faster."),
  seed: z.int().default(1),
  format: z
    .enum(["duel", "free-for-all", "commander", "two-headed-giant"])
    .optional()
    .describe("By default, what the decks call for"),
  blanks: z.boolean().optional().describe("Play unsupported cards with no abilities, where otherwise they are refused"),
};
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
      "Reads a deck list, and gives its size, its curve, how well its mana casts its spells, its unknown and unsupported cards and, with a format, " +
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
      "Has bots play decks against each other, and gives win rates with 95% intervals. The bots underrate combo " +
      `decks. After ${SIMULATION_SECONDS} seconds it reports the games played so far.`,
    input: z.strictObject({
      decks: deckLists.describe("One list for each player. One alone plays an opponent who does nothing."),
      games,
      cards: z.boolean().optional().describe("Also give mulligans, causes of loss, and how each card did"),
      ...PLAYING,
    }),
  },
  compare_decks: {
    description:
      "Plays two versions of a list on the same deals, and says whether the change helped, or how many games it " +
      `would take to tell. After ${SIMULATION_SECONDS} seconds it reports the games played so far.`,
    input: z.strictObject({
      old: deckList,
      new: deckList,
      against: z.array(deckList).min(1).max(30).describe("The opponents, each played in duels"),
      games: games.describe("For each list against each opponent"),
      ...PLAYING,
    }),
  },
  start_game: {
    description:
      "Starts a game in which you play one seat and bots the others, from deck lists or from the end of a scenario. " +
      "It gives the game's id, what you can see, and your first question. Go on with play_game.",
    input: z.strictObject({
      decks: deckLists.optional().describe("One list for each player"),
      scenario: z.string().optional().describe("YAML as for run_scenario, in place of decks"),
      seat: z.int().min(0).default(0).describe("Yours, counted from 0"),
      ...PLAYING,
    }),
  },
  see_game: {
    description: "Shows a game as your seat sees it, with your question. The structured view has each object's text.",
    input: z.strictObject({ game: words }),
  },
  play_game: {
    description:
      "Answers your question in a game. The bots then play, and you pass wherever you could do nothing else, until " +
      "you are asked again. An illegal answer changes nothing.",
    input: z.strictObject({
      game: words,
      choice: z.int().min(0).optional().describe("The number of a listed choice"),
      answer: z
        .union([
          z.boolean(),
          z.int(),
          z.string(),
          z.array(z.int()),
          z.strictObject({ attacks: z.array(z.strictObject({ attacker: z.int(), defender: z.int() })) }),
          z.strictObject({ blocks: z.array(z.strictObject({ blocker: z.int(), attacker: z.int() })) }),
        ])
        .optional()
        .describe(
          "In place of a choice: a yes or no, a number or index, a card's name, a list of ids, indexes or shares, or attacks or blocks",
        ),
      concede: z.boolean().optional(),
      skip: z.boolean().optional().describe("Also pass until your next main phase, or an opponent's spell or ability"),
    }),
  },
} as const;

export type ToolName = keyof typeof TOOLS;
export type Arguments<Name extends ToolName> = z.output<(typeof TOOLS)[Name]["input"]>;
