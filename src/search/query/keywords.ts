import { type Operator, ofPrintings } from "./matcher.ts";
import { color, identity, produces } from "./operators/colors.ts";
import { has, is, isNot, meaning, rule } from "./operators/facts.ts";
import { devotion, mana } from "./operators/mana.ts";
import { defense, edhrec, loyalty, manaValue, power, statistic, total, toughness } from "./operators/numbers.ts";
import {
  artist,
  collectorNumber,
  date,
  game,
  layout,
  legality,
  oracleId,
  printedIn,
  rarity,
  set,
  setType,
} from "./operators/printing.ts";
import { flavor, fullOracle, keyword, name, oracle, ruling, type } from "./operators/text.ts";

export interface Keyword {
  readonly names: readonly string[];
  /** A text may be a regular expression, and an amount may be compared by `<` and `>`. */
  readonly takes: "text" | "amount" | "word";
  readonly operator: Operator;
  readonly example: string;
  readonly finds: string;
}

type Row = readonly [names: string, takes: Keyword["takes"], operator: Operator, example: string, finds: string];

// biome-ignore format: one keyword a line
const ROWS: readonly Row[] = [
  ["name", "text", name, "name:/^bolt/", "words of the name, as bare words do"],
  ["t type", "text", type, "t:legend", "a supertype, type or subtype"],
  ["o oracle", "text", oracle, 'o:"~ enters tapped"', "Oracle text without reminders; ~ is the card itself"],
  ["fo fulloracle", "text", fullOracle, "fo:draw", "Oracle text with reminders"],
  ["ft flavor flavour", "text", flavor, "ft:mishra", "flavour text"],
  ["kw keyword", "word", keyword, "kw:flying", "a keyword that the card has"],
  ["c color colors colour colours", "amount", color, "c:rg", "at least these colours"],
  ["id identity ci commander", "amount", identity, "id:esper", "a colour identity within these colours"],
  ["m mana", "amount", mana, "m:2GG", "at least these symbols in the mana cost"],
  ["mv cmc manavalue", "amount", statistic(manaValue), "mv<=3", "mana value, or even or odd"],
  ["devotion", "amount", devotion, "devotion:GGG", "what a permanent adds to devotion"],
  ["produces", "amount", produces, "produces:wu", "at least these kinds of mana"],
  ["pow power", "amount", statistic(power), "pow>tou", "power"],
  ["tou toughness", "amount", statistic(toughness), "tou>=5", "toughness"],
  ["pt powtou", "amount", statistic(total), "pt=4", "power plus toughness"],
  ["loy loyalty", "amount", statistic(loyalty), "loy=3", "starting loyalty"],
  ["def defense", "amount", statistic(defense), "def>4", "a battle's defense"],
  ["f format legal", "word", legality("legal", "restricted"), "f:modern", "legal or restricted in a format"],
  ["banned", "word", legality("banned"), "banned:legacy", "banned in a format"],
  ["restricted", "word", legality("restricted"), "restricted:vintage", "restricted in a format"],
  ["r rarity", "amount", ofPrintings(rarity), "r>=rare", "the printing's rarity"],
  ["e s set edition", "word", ofPrintings(set), "e:blb", "the printing's set, by code or name"],
  ["st settype", "word", ofPrintings(setType), "st:core", "the kind of that set"],
  ["cn number", "amount", ofPrintings(collectorNumber), "cn<=10", "the printing's collector number"],
  ["date year", "amount", ofPrintings(date), "year>=2024", "the printing's release: a year, a day or a set's code"],
  ["a artist", "word", ofPrintings(artist), "a:guay", "part of the name of the printing's artist"],
  ["game", "word", ofPrintings(game), "game:arena", "a printing for paper, arena or mtgo"],
  ["in", "word", ofPrintings(printedIn), "in:lea", "a card with any printing of that set, set type, game or rarity"],
  ["edhrec edhrecrank", "amount", edhrec, "edhrec<=100", "rank by play in Commander"],
  ["layout", "word", layout, "layout:saga", "Scryfall's word for the frame"],
  ["oracleid oracle_id", "word", oracleId, "oracleid:ID", "Scryfall's id of the card"],
  ["is", "word", is, "is:commander", "a kind of card; is:supported, what the engine can play"],
  ["not", "word", isNot, "not:permanent", "the opposite of is:"],
  ["has", "word", has, "has:rulings", "indicator, flavor or rulings"],
  ["rule", "word", rule, "rule:106.7", "the cards that a rule or its subrules apply to"],
  ["ruling rulings", "text", ruling, 'ruling:"two-headed giant"', "the text of rulings"],
  ["does", "word", meaning("does"), "does:draw", "what the card does, however it is worded"],
  ["trigger triggers", "word", meaning("trigger"), "trigger:dies", "the event that an ability triggers on"],
  ["cost", "word", meaning("cost"), "cost:sacrifice", "what a cost asks for"],
  ["replaces", "word", meaning("replaces"), "replaces:mana", "the event that an effect replaces"],
];

/** Every keyword that filters cards, with a line of help. */
export const KEYWORDS: readonly Keyword[] = ROWS.map(([names, takes, operator, example, finds]) => ({
  names: names.split(" "),
  takes,
  operator,
  example,
  finds,
}));

/** Scryfall's keywords that the imported data can't answer, by what they ask about. */
export const LACKING: Readonly<Record<string, readonly string[]>> = {
  prices: ["usd", "eur", "tix", "cheapest"],
  pictures: ["art", "atag", "arttag", "illustrations"],
  "frames or watermarks": ["wm", "watermark", "border", "frame", "stamp"],
  "counts or comparisons of printings": ["new", "prints", "sets", "paperprints", "papersets", "artists", "prefer"],
  "other languages": ["lang", "language"],
  "blocks or cubes": ["b", "block", "cube"],
  "Scryfall's tags (does: searches by meaning)": ["function", "otag", "oracletag"],
};
