/** English endings. A template with a plain form takes any inflection of it, so a slip in agreement does no harm. */

const IRREGULAR_PAST: ReadonlyMap<string, string> = new Map(
  Object.entries({
    be: "was were been",
    become: "became",
    begin: "began begun",
    blow: "blew blown",
    bring: "brought",
    choose: "chose chosen",
    come: "came",
    deal: "dealt",
    do: "did done",
    draw: "drew drawn",
    fight: "fought",
    find: "found",
    foretell: "foretold",
    get: "got gotten",
    give: "gave given",
    go: "went gone",
    have: "had",
    hold: "held",
    keep: "kept",
    throw: "threw thrown",
    leave: "left",
    lose: "lost",
    make: "made",
    pay: "paid",
    shrink: "shrank shrunk",
    spend: "spent",
    steal: "stole stolen",
    swing: "swung",
    take: "took taken",
    win: "won",
  }).flatMap(([plain, forms]) => forms.split(" ").map((form) => [form, plain] as const)),
);
const IRREGULAR_PRESENT: ReadonlyMap<string, string> = new Map(
  Object.entries({ is: "be", are: "be", am: "be", "'s": "be", being: "be", has: "have", dying: "die" }),
);
/** A template says "they" of a player, whom a question may call "he" or "she". */
const GENDERED: ReadonlyMap<string, string> = new Map(
  Object.entries({ he: "they", she: "they", him: "them", his: "their", her: "their" }),
);

const UNCHANGED_PAST: ReadonlySet<string> = new Set(["cast", "recast", "put", "hit", "cost", "become", "come", "let"]);
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/s$/, ""],
  [/es$/, ""],
  [/ie[sd]$/, "y"],
  [/ed$/, "e"],
  [/ing$/, "e"],
  [/(ed|ing)$/, ""],
  [/(.)\1(ed|ing)$/, "$1"],
];

/** The plain form of which the word is an inflection, among those that `isPlain`. */
export function plainFormOf(word: string, isPlain: (form: string) => boolean): string | undefined {
  const irregular = IRREGULAR_PAST.get(word) ?? IRREGULAR_PRESENT.get(word) ?? GENDERED.get(word);
  if (irregular || word === "its") return irregular;
  const forms = ENDINGS.filter(([ending]) => ending.test(word)).map(([ending, rest]) => word.replace(ending, rest));
  return forms.find((form) => form.length > 1 && isPlain(form));
}

export function isPresentParticiple(word: string): boolean {
  return /[aeiouy].*ing$/.test(word);
}

export function isPastParticiple(word: string): boolean {
  return word.endsWith("ed") || IRREGULAR_PAST.has(word) || UNCHANGED_PAST.has(word);
}
