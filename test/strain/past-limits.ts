/** A scenario past each limit, with how it must be refused. */

export interface PastLimit {
  readonly what: string;
  readonly text: () => string;
  readonly status: "failed" | "invalid" | "unsupported";
  readonly words: string;
  /** It runs for seconds, so only the benchmark plays it. */
  readonly isSlow?: true;
}

const duel = (own: string, steps: string) => (): string => `players: {A: {${own}}, B: {}}\nsteps: [${steps}]`;

function casting(oracle_text: string, copies = 1): () => string {
  const cards = Array.from({ length: copies }, (_, at) => ({
    name: `Z${at}`,
    type_line: "Sorcery",
    mana_cost: "{0}",
    oracle_text,
  }));
  return () => JSON.stringify({ cards, players: { A: { hand: ["Z0"] }, B: {} }, steps: [{ cast: "Z0" }] });
}

const invalid = (what: string, words: string, text: () => string): PastLimit => ({
  what,
  words,
  text,
  status: "invalid",
});
const failed = (what: string, words: string, text: () => string): PastLimit => ({
  what,
  words,
  text,
  status: "failed",
});
const endless = (what: string, text: () => string): PastLimit => ({
  ...failed(what, "limit of 4000 events in a loop", text),
  isSlow: true,
});

export const PAST_LIMITS: readonly PastLimit[] = [
  invalid("length", "longer than 1000000 characters", () => "# x\n".repeat(2_000_000)),
  invalid("values", "more than 100000 lines, commas and brackets", () => `[${"a,".repeat(400_000)}]`),
  invalid("nesting", "40 levels deep", () => "[".repeat(20_000)),
  invalid("aliases", "more than 1000 aliases", () => `x: &a b\ny: [${"*a, ".repeat(1500)}]`),
  invalid("players", "at most 6 players", () => "players: {A: , B: , C: , D: , E: , F: , G: }"),
  invalid("cards", "more than 5000 cards", duel("hand: [5001 Forest]", "")),
  invalid("X", "to 1000000000", duel("hand: [Blaze]", "{cast: Blaze, x: 9007199254740993}")),
  invalid("all card text", "more than 100000 characters", casting("You gain 1 life.\n".repeat(500), 20)),
  {
    what: "one card's text",
    words: "limit of 10000 characters",
    status: "unsupported",
    text: casting("You gain 1 life.\n".repeat(700)),
  },
  { what: "a paragraph", words: "too long", status: "unsupported", text: casting("Draw a card. ".repeat(200)) },
  failed("tokens", "limit of 20000 at once", casting("Create 999999999 Treasure tokens.")),
  failed(
    "exact numbers",
    "the largest that is counted exactly",
    duel("battlefield: [60 Furnace of Rath, Mountain], hand: [Shock]", "{cast: Shock, targets: [B]}"),
  ),
  failed(
    "triggers",
    "More than 20000 abilities",
    duel("battlefield: [150 Soul Warden, 151 Plains], hand: [Secure the Wastes]", "{cast: Secure the Wastes, x: 150}"),
  ),
  failed(
    "continuous effects",
    "continuous effects takes more than the limit",
    duel("battlefield: [200 Opalescence, 200 Humility]", "{at: end}"),
  ),
  endless(
    "events, in an optional loop",
    duel("battlefield: [9 Plains], hand: [3 Fiend Hunter]", "{repeat: 3, steps: [{cast: Fiend Hunter}]}"),
  ),
  endless(
    "events, in a growing loop that another order of triggers would end",
    duel("battlefield: [8 Forest, Impact Tremors, Marauding Raptor], hand: [Polyraptor]", "{cast: Polyraptor}"),
  ),
];
