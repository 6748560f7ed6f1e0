import { anyOf, inZone, not, ofColor, ofSubtype, ofType } from "../../ir/build.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import { OUTLAW_TYPES, SUBTYPES, sharingSubtypes } from "../../ir/subtypes.ts";
import { CARD_TYPES, COLOR_NAMES, COLORS, type Comparison, PERMANENT_TYPES, SUPERTYPES } from "../../ir/terms.ts";
import { adjective, counterKind, headNoun, type Noun, typeWord } from "../categories.ts";
import { token, words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { newSubtypeIn } from "../new-words.ts";
import { rule, t } from "../rule.ts";
import { said } from "../said.ts";
import { digits } from "../terminals.ts";
import type { Token } from "../tokens.ts";

const colorCount = (comparison: Comparison, amount: number): Filter => ({
  kind: "measures",
  measure: { kind: "colors" },
  comparison,
  amount,
});

export const CARD: Filter = { kind: "card" };
export const ON_BATTLEFIELD: Filter = inZone("battlefield");
/** The word "permanent". Alone it means `ON_BATTLEFIELD`, and before "card" or "spell" these types (110.4a). */
export const PERMANENT: Filter = anyOf(...PERMANENT_TYPES.map(ofType));
/** 700.12 */
const OUTLAW: Filter = anyOf(...OUTLAW_TYPES.map(ofSubtype));

const UNCHANGED_PLURALS =
  /^(.*folk|.*fish|equipment|plains|eldrazi|djinn|efreet|kithkin|kor|myr|samurai|sheep|elk|aetherborn|zubera|kavu|astartes|custodes|spacecraft|food|blood|gold|junk|bison|caribou|aurochs|dauthi|soltari|thalakos|vedalken|nephilim|kirin|spawn|squid|graveborn|gith|kree|ninja|yeti|metathran|surrakar|azra|c'tan|drix|qu|shi'ar)$/;
const IRREGULAR_PLURALS: Readonly<Record<string, string>> = {
  mouse: "mice",
  ox: "oxen",
  child: "children",
  cyclops: "cyclopes",
  fungus: "fungi",
  homunculus: "homunculi",
  pegasus: "pegasi",
  locus: "loci",
  hero: "heroes",
  cyberman: "cybermen",
};

export function pluralOf(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  if (/(lf|rf)$/.test(word) && word !== "serf") return `${word.slice(0, -1)}ves`;
  return IRREGULAR_PLURALS[word] ?? (/(s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`);
}

const KINDS: readonly (readonly [string, Filter])[] = [
  ...CARD_TYPES.map((type) => [type.toLowerCase(), ofType(type)] as const),
  ...[...SUBTYPES.keys()].map((subtype) => [subtype.toLowerCase(), ofSubtype(subtype)] as const),
  ["permanent", PERMANENT],
  ["token", { kind: "token" }],
  ["outlaw", OUTLAW],
];

const TYPE_WORDS: ReadonlyMap<string, Noun> = new Map(
  KINDS.flatMap(([word, filter]): [string, Noun][] => [
    [pluralOf(word), { filter, number: "many" }],
    [word, { filter, number: UNCHANGED_PLURALS.test(word) ? "both" : "one" }],
  ]),
);

/** No rule gives a new subtype's plural, so each that English could give it is read, and it may be unchanged. */
const PLURAL_FORMS: readonly ((word: string) => string)[] = [
  pluralOf,
  (word) => `${word}s`,
  (word) => word.replace(/o$/, "oes").replace(/man$/, "men").replace(/us$/, "i").replace(/fe?$/, "ves"),
];

function typeWordIn(token: Token): Noun | undefined {
  const known = TYPE_WORDS.get(token.word);
  if (known || !token.newSubtypes) return known;
  const one = newSubtypeIn(token, String);
  const subtype = one ?? PLURAL_FORMS.map((form) => newSubtypeIn(token, form)).find(Boolean);
  if (!subtype) return undefined;
  return {
    filter: said(ofSubtype(subtype.name), { family: sharingSubtypes(subtype.of) }),
    number: one ? "both" : "many",
  };
}

/** Whether a type's plural differs from its singular. */
export const hasPlural = (word: string): boolean => TYPE_WORDS.get(word)?.number === "one";
export const isTypeWord = (word: string): boolean => TYPE_WORDS.has(word);

const PLAIN_ADJECTIVES: readonly (readonly [string, Filter])[] = [
  ...COLORS.map((color) => [COLOR_NAMES[color], ofColor(color)] as const),
  ...SUPERTYPES.map((supertype) => [supertype.toLowerCase(), { kind: "supertype", supertype }] as const),
];

const ADJECTIVES: ReadonlyMap<string, Filter> = new Map([
  ...PLAIN_ADJECTIVES,
  ["colorless", colorCount("=", 0)],
  ["monocolored", colorCount("=", 1)],
  ["multicolored", colorCount(">=", 2)],
  ["tapped", { kind: "tapped" }],
  ["untapped", not({ kind: "tapped" })],
  // 700.16
  [
    "worthy",
    allOf({ kind: "supertype", supertype: "Legendary" }, not(ofSubtype("Villain")), anyOf(ofColor("R"), ofColor("W"))),
  ],
  // 700.6
  ["historic", anyOf({ kind: "supertype", supertype: "Legendary" }, ofType("Artifact"), ofSubtype("Saga"))],
]);

function readAdjective(token: Token): Filter | undefined {
  const { word } = token;
  if (!word.startsWith("non")) return ADJECTIVES.get(word);
  const rest = word.replace(/^non-?/, "");
  const denied = ADJECTIVES.get(rest) ?? typeWordIn({ ...token, word: rest })?.filter;
  return denied && not(denied);
}

const both = (one: string, many: string, filter: Filter): Record<string, Noun> => ({
  [one]: { filter, number: "one" },
  [many]: { filter, number: "many" },
});
const ACTIVATED: Filter = { kind: "ability", sort: "activated" };
const TRIGGERED: Filter = { kind: "ability", sort: "triggered" };

const heads = words({
  ...both("card", "cards", CARD),
  ...both("spell", "spells", { kind: "spell" }),
  ...both("source", "sources", allOf(not({ kind: "player" }))),
  ...both("activated ability", "activated abilities", ACTIVATED),
  ...both("triggered ability", "triggered abilities", TRIGGERED),
  ...both("[activated or triggered] ability", "[activated or triggered] abilities", anyOf(ACTIVATED, TRIGGERED)),
});

const NOT_COUNTER_NAMES: ReadonlySet<string> = new Set(
  `a the of that those more many each all any no one two three four five six seven eight nine ten x and or with may then
   additional another other these its their you your same chosen fewer to do can't such less`.split(/\s+/),
);
const counterName = token("counter name", ({ word, namesCounter }) =>
  namesCounter && !NOT_COUNTER_NAMES.has(word) && word !== "strike" ? word : undefined,
);
const sign = words({ "+": "+", "-": "-" });

export const vocabulary: Text = [
  rule(typeWord, t`${token("type", typeWordIn)}`, (noun) => noun),
  rule(typeWord, t`time lord`, () => ({ filter: ofSubtype("Time Lord"), number: "one" })),
  rule(typeWord, t`urza's`, () => ({ filter: ofSubtype("Urza's"), number: "both" })),
  rule(adjective, t`${token("adjective", readAdjective)}`, (filter) => filter),
  rule(headNoun, t`${heads}`, (noun) => noun),
  rule(counterKind, t`${sign}${digits}/${sign}${digits}`, (a, power, b, toughness) => `${a}${power}/${b}${toughness}`),

  rule(counterKind, t`${counterName}`, (name) => name),
];
export { ofType };
