import { closest } from "../cards/names.ts";
import type { RuleNumber } from "../rules/numbers.ts";
import { UserError } from "../text/user-error.ts";

/** A format's rules for building a deck. Its card pool and bans come with the card data, under `name`. */
export interface DeckFormat {
  readonly name: string;
  /** The fewest cards, commanders included. */
  readonly size: number;
  readonly isExactSize: boolean;
  readonly copies: number;
  readonly sideboard: number;
  /** Who may lead the deck, if it has a commander. */
  readonly leader?: "commander" | "brawl" | "oathbreaker" | "pauper";
  /** Where the Comprehensive Rules define the format. */
  readonly rules: { readonly size?: RuleNumber; readonly copies?: RuleNumber; readonly sideboard?: RuleNumber };
}

const ANY = Number.POSITIVE_INFINITY;
const CONSTRUCTED = {
  size: 60,
  isExactSize: false,
  copies: 4,
  sideboard: 15,
  rules: { size: "100.2a", copies: "100.2a", sideboard: "100.4a" },
} as const;
const SINGLETON = { size: 100, isExactSize: true, copies: 1, sideboard: 0, rules: {} } as const;
const COMMANDER = {
  ...SINGLETON,
  leader: "commander",
  rules: { size: "903.5a", copies: "903.5b", sideboard: "903.5e" },
} as const;

export const DECK_FORMATS: readonly DeckFormat[] = [
  ..."standard pioneer modern legacy vintage pauper premodern oldschool penny alchemy historic timeless future"
    .split(" ")
    .map((name) => ({ ...CONSTRUCTED, name })),
  ...["commander", "duel", "predh"].map((name) => ({ ...COMMANDER, name })),
  { ...SINGLETON, name: "paupercommander", leader: "pauper" },
  { ...SINGLETON, name: "brawl", leader: "brawl" },
  { ...COMMANDER, name: "standardbrawl", size: 60, leader: "brawl", rules: { ...COMMANDER.rules, size: "903.12d" } },
  { ...SINGLETON, name: "oathbreaker", size: 60, leader: "oathbreaker" },
  { ...SINGLETON, name: "gladiator", isExactSize: false },
  { name: "limited", size: 40, isExactSize: false, copies: ANY, sideboard: ANY, rules: { size: "100.2b" } },
];

export const OTHER_FORMAT_NAMES: ReadonlyMap<string, string> = new Map([
  ["edh", "commander"],
  ["cedh", "commander"],
  ["duelcommander", "duel"],
  ["pdh", "paupercommander"],
  ["historicbrawl", "brawl"],
  ["pennydreadful", "penny"],
  ["draft", "limited"],
  ["sealed", "limited"],
]);

export function deckFormatNamed(written: string): DeckFormat {
  const plain = written.toLowerCase().replace(/[\s_-]/g, "");
  const format = DECK_FORMATS.find(({ name }) => name === (OTHER_FORMAT_NAMES.get(plain) ?? plain));
  if (format) return format;
  const names = DECK_FORMATS.map(({ name }) => name);
  const [likeliest] = closest(plain, names);
  const hint = likeliest ? `Did you mean "${likeliest}"?` : `The formats are ${names.join(", ")}.`;
  throw new UserError(`There is no format "${written}". ${hint}`);
}
