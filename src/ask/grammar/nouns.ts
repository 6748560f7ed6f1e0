/** Players, cards, descriptions and abilities. Adjectives and types are those of Oracle text. */

import type { Filter } from "../../ir/filter.ts";
import { allOf } from "../../ir/filter.ts";
import { adjective, headNoun, keywordName, typeWord } from "../../oracle/categories.ts";
import { flag, list, located, many, oneOf, opt, phrase, token, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, category, rule, specific, t } from "../../oracle/rule.ts";
import { digits, number, ordinal } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import type { Clause, NamedCard, Noun, Thing, WhichAbility } from "../meaning.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import type { Mention } from "../words/names.ts";
import { bareNoun, comma, noun, qualities, quantity, relative, someone, whose, zone } from "./categories.ts";
import { afterBe, finite, isOfPermanent } from "./clauses.ts";

function mentioned<T>(name: string, read: (mention: Mention) => T | undefined): Category<T> {
  return {
    name,
    scan(tokens, index): [T, number][] {
      const mention = tokens[index]?.mention;
      const value = mention && read(mention);
      return mention && value !== undefined ? [[value, mention.length]] : [];
    },
  };
}

/** A name that is also ordinary words, taken as a name. Readings that do so are tried after the others. */
export const DOUBTFUL = "isDoubtfulName";

type Head = Pick<Thing, "card" | "qualities"> & { readonly number: "one" | "many" | "both" };

export const cardName: Category<NamedCard> = mentioned("card", ({ card }) => card);
export const quotation: Category<string> = token("quotation", ({ quote }) => quote);
const headOf = ({ card, ending, isDoubtful }: Mention): Head | undefined =>
  !card || (ending && ending !== "s")
    ? undefined
    : {
        card: isDoubtful ? Object.assign({ [DOUBTFUL]: true }, card) : card,
        qualities: [],
        number: ending ? "many" : "one",
      };

const namedHead = mentioned("card", headOf);

/** A token's name that the data lacks is no short name for a card that has it in its own. */
const namedToken = mentioned("card", (mention) =>
  mention.isGuess && !mention.card?.printed.type_line?.includes("Creature") ? undefined : headOf(mention),
);
export const head = category<Head>("head");
/** Any word of a template may be inflected, so the singular would also be read in "cards". Abilities have rules of their own. */
const plainHead = located(headNoun, (said, { first }) =>
  (said.number === "one" && /[^s]s$/.test(first)) || /^abilit/.test(first) ? undefined : said,
);
/** "Will" is a planeswalker type too. */
const kind = located(oneOf(typeWord, plainHead), (said, { first }) => (first === "will" ? undefined : said));
export const nth = oneOf(ordinal, t`${digits} (st|nd|rd|th)`);

export const thing = (
  determiner: Thing["determiner"],
  { card, qualities, number }: Head,
  more: Partial<Thing> = {},
): Thing => ({
  kind: "thing",
  determiner,
  card,
  qualities,
  count: number === "many" ? undefined : 1,
  relatives: [],
  ...more,
});
const isObject = ({ kind }: Noun): boolean => kind === "thing" || kind === "ability";
const pronoun = (word: Extract<Noun, { kind: "pronoun" }>["word"]): Noun => ({ kind: "pronoun", word });

/** Just these words, and not "he" or "her", which they stand for in other templates. */
const ungendered = (spelt: string): Category<true> =>
  located(words({ [spelt]: true }), (found, { text }) => (/^(s?he|him|his|her)\b/i.test(text) ? undefined : found));

export const abilityKind = words<WhichAbility>({
  "ability|effect": {},
  "activated ability": { sort: "activated" },
  "(triggered ability|trigger|delayed trigger|delayed triggered ability|reflexive trigger)": { sort: "triggered" },
  "loyalty ability": { sort: "loyalty" },
  "mana ability": { sort: "mana" },
  "(etb|enters-the-battlefield|enters) [trigger|ability|triggered ability]": { sort: "triggered", word: "enters" },
  "(death|dies) (trigger|ability|triggered ability)": { sort: "triggered", word: "dies" },
  "upkeep (trigger|triggered ability)": { sort: "triggered", word: "upkeep" },
  "(cast|on-cast) (trigger|triggered ability)": { sort: "triggered", word: "cast" },
  "end step (trigger|triggered ability)": { sort: "triggered", word: "end step" },
  "combat damage (trigger|triggered ability)": { sort: "triggered", word: "combat damage" },
  "(leaves-the-battlefield|leaves the battlefield|ltb) (trigger|ability|triggered ability)": {
    sort: "triggered",
    word: "leaves",
  },
  "enters the battlefield (trigger|ability|triggered ability)": { sort: "triggered", word: "enters" },
  "attack (trigger|triggered ability)": { sort: "triggered", word: "attack" },
  "ultimate [ability]": { sort: "loyalty", place: -1 },
  "[static] (replacement effect|prevention effect|static ability|continuous effect)": {},
});
const loyaltyCost = phrase(t`${words({ "+": "+", "-": "-" })}${digits}`, (sign, size) => `${sign}${size}:`);
export const ability = category<WhichAbility>("ability");
const plainAbility = oneOf<WhichAbility>(
  abilityKind,
  phrase(t`${oneOf(nth, words({ "last|final": -1 }))} ${abilityKind}`, (place, which) => ({ ...which, place })),
  phrase(t`${keywordName} ${abilityKind}`, (word, which) => ({ ...which, word })),
  phrase(t`${loyaltyCost} [ability|loyalty ability]`, (word) => ({ sort: "loyalty" as const, word })),
);

const item = category<Noun>("item");
const items = category<readonly Noun[]>("items");
/** Takes no token. */
const beforeAnd: Category<true> = {
  name: "before and",
  scan: (tokens, index) =>
    tokens[index]?.word === "and" &&
    tokens[index]?.followsComma &&
    !tokens[index + 1]?.mention &&
    /s$/.test(tokens[index + 1]?.word ?? "")
      ? [[true, 0]]
      : [],
};
const conjunction = words({ and: "and", "as well as": "and", or: "or" });

const ofEach = oneOf<Clause>(
  phrase(t`${comma} (each|both|all) [of them] ${afterBe}`, (_comma, said) => (isState(said.verb) ? said : undefined)),
  phrase(t`(each|both|all) ${relative}`, (said) => (isState(said.verb) ? said : undefined)),
  phrase(t`${words({ "each|both|all": false, "none|neither": true })} of which ${finite}`, (isDenied, said) =>
    said.subject ? undefined : isDenied ? { ...said, negated: !said.negated } : said,
  ),
);

/** In "Hill Giant and Gray Ogre, each enchanted with Pacifism", each has a Pacifism of its own. */
function describedEach(all: Noun, said: Clause): Noun | undefined {
  if (all.kind === "list") {
    const { object } = said;
    const own: Clause =
      object?.kind === "thing" && object.determiner !== "the"
        ? { ...said, object: { ...object, determiner: "another" } }
        : said;
    const of = all.of.flatMap((each) => describedEach(each, own) ?? []);
    return of.length === all.of.length ? { ...all, of } : undefined;
  }
  if (all.kind !== "thing") return undefined;
  return said.negated && said.qualities && said.verb.name === "be" && !all.card
    ? { ...all, qualities: [...all.qualities, { kind: "not", of: allOf(...said.qualities) }] }
    : { ...all, relatives: [...all.relatives, said] };
}

/** Takes no token, and is there once a helping verb has opened a question. */
export const inQuestion: Category<true> = {
  name: "in a question",
  scan: (tokens, index) =>
    tokens
      .slice(0, index)
      .some(
        ({ word, followsComma }, at) =>
          (at === 0 || followsComma) && /^(do|does|did|will|would|can|could|is|are)$/.test(word),
      )
      ? [[true, 0]]
      : [],
};
/** Takes no token, and is there unless the players have names. */
export const inChat: Category<true> = {
  name: "in a chat",
  scan: (tokens) => (tokens.some(({ isFormal }) => isFormal) ? [] : [[true, 0]]),
};
const bound = phrase(
  t`${inQuestion} ${oneOf(t`(at least|at most|more than|less than|fewer than|no more than) ${number}`, t`${number} or (more|less|fewer)`)}`,
  (_asked, count) => count,
);

const isWanted = (said: Noun): boolean => said.kind === "who" || (said.kind === "thing" && said.wanted !== undefined);

export const nouns: Text = [
  rule(ability, t`${plainAbility}`, (which) => which),
  rule(head, t`${namedHead}`, (named) => named),
  rule(head, t`${namedToken} token`, (named) => ({ ...named, qualities: [{ kind: "token" }] })),
  rule(head, t`${many(kind, 1)}`, (kinds) => ({
    qualities: kinds.map(({ filter }) => filter),
    number: kinds.at(-1)?.number ?? "one",
  })),
  rule(head, t`${adjective} ${head}`, (filter, rest) => ({ ...rest, qualities: [filter, ...rest.qualities] })),
  rule(head, t`${words({ "face down": "faceDown", "manifested|morphed": "faceDown" })} ${head}`, (kind, rest) => ({
    ...rest,
    qualities: [{ kind }, ...rest.qualities],
  })),

  rule(bareNoun, t`${head}`, (only) => (only.card || only.number !== "one" ? thing("bare", only) : undefined)),
  rule(
    bareNoun,
    t`${words({ "(the|that|those|these|this|that same|this same)": "the", "a|some|any|several|multiple": "a", "(another|other|a different|some other|a additional|a extra|a new|several other)": "another", "all|each|every": "all", no: "no" })} ${head}`,
    thing,
  ),
  rule(bareNoun, t`${flag("both|all")} ${whose} [own] ${head}`, (isAll, owner, rest) =>
    owner.kind === "who"
      ? thing("a", rest, { wanted: "which", count: undefined })
      : isObject(owner) || contains(rest.qualities, ({ kind }) => kind === "ability")
        ? undefined
        : thing("the", rest, { whose: owner, isAll: isAll || undefined }),
  ),
  rule(bareNoun, t`[only|a total of] ${number} [x|copies of] ${head}`, (count, rest) =>
    thing("a", rest, { count, isNumbered: true }),
  ),
  rule(bareNoun, t`${number} other|more|additional ${head}`, (count, rest) => thing("another", rest, { count })),
  rule(bareNoun, t`(the|all|all of the) ${number} ${head}`, (count, rest) => thing("the", rest, { count })),
  rule(bareNoun, t`${whose} ${number} ${head}`, (owner, count, rest) => thing("the", rest, { count, whose: owner })),
  rule(bareNoun, t`both [of the|the] ${head}`, (rest) => thing("the", rest, { count: 2 })),
  rule(bareNoun, t`a ${nth} [copy of] ${head}`, (place, rest) => thing("another", rest, { ordinal: place })),
  rule(bareNoun, t`which|what ${head}`, (rest) => thing("a", rest, { wanted: "which", count: undefined })),
  rule(bareNoun, t`how many [more|total|additional|extra] ${head}`, (rest) =>
    thing("a", rest, { wanted: "how many", count: undefined }),
  ),
  rule(bareNoun, t`what`, () => thing("a", { qualities: [], number: "many" }, { wanted: "which" })),
  rule(bareNoun, t`${number} of ${bareNoun}`, (count, of) =>
    of.kind === "player" ? undefined : { kind: "some", count, of },
  ),
  rule(bareNoun, t`it|~`, () => pronoun("it")),
  rule(bareNoun, t`${words({ "that|this": "that", itself: "itself", "both [of them]": "both" })}`, pronoun),
  rule(bareNoun, t`${whose} [own|only] ${ability}`, (of, which) => ({ kind: "ability", of, which })),
  rule(
    bareNoun,
    t`(the|that|this|those|these|a|any|both|either|each|all|all the|all of the|both of the|the two|the same) ${ability} ${opt(t`of|on|from ${bareNoun}`)}`,
    (which, of) => ({
      kind: "ability",
      of: of ?? undefined,
      which,
    }),
  ),
  rule(bareNoun, t`[the|a] ${namedHead} ${abilityKind}`, (named, which) => ({
    kind: "ability",
    of: thing("the", named),
    which,
  })),
  rule(bareNoun, t`${someone}`, (who) => who),

  rule(someone, t`${mentioned("player", ({ player }) => player)}`, (name) => ({ kind: "player", name })),
  rule(someone, t`i|me|myself|you`, () => ({ kind: "player", name: ME })),
  rule(someone, t`[my|a|the|their|your] opponent`, () => ({ kind: "opponent" })),
  rule(someone, t`${ungendered("they|them")}`, (_they) => pronoun("they")),
  rule(someone, t`${words({ "he|him": "he", "she|her": "she" })}`, (gender) => ({
    kind: "pronoun",
    word: "they",
    isSingular: true,
    gender,
  })),
  rule(someone, t`themselves|themself|himself|herself`, () => pronoun("themselves")),
  rule(someone, t`(anyone|anybody|either player|a player|any player|any players|players)`, () => ({ kind: "anyone" })),
  rule(
    someone,
    t`(everyone|everybody|each player|every player|both players|all players|all the players|the players|we)`,
    () => ({ kind: "everyone" }),
  ),
  rule(someone, t`(who|whom|which player)`, () => ({ kind: "who" })),

  rule(whose, t`${bareNoun}'s`, (owner) => (owner.kind === "pronoun" ? undefined : owner)),
  rule(whose, t`my|your`, () => ({ kind: "player", name: ME })),
  rule(whose, t`${ungendered("their")}`, (_their) => pronoun("they")),
  rule(whose, t`${words({ his: "he", her: "she" })}`, (gender) => ({ kind: "pronoun", word: "they", gender })),
  rule(whose, t`its`, () => pronoun("it")),
  rule(whose, t`whose`, () => ({ kind: "who" })),

  rule(item, t`${bareNoun}`, (only) => only),
  rule(item, t`${item} ${relative}`, (of, said) =>
    of.kind === "thing" ? { ...of, relatives: [...of.relatives, said] } : undefined,
  ),
  // "The last ability of Jace Beleren, which has ten loyalty".
  rule(item, t`the ${ability} of ${item}`, (which, of) =>
    of.kind === "thing" && of.relatives.length > 0 ? { kind: "ability", of, which } : undefined,
  ),
  // "That entered this turn and is enchanted with Pacifism".
  rule(item, t`${item} and ${finite}`, (of, said) =>
    of.kind === "thing" && of.relatives.length > 0 && isOfPermanent(said) && !said.subject
      ? { ...of, relatives: [...of.relatives, said] }
      : undefined,
  ),
  rule(item, t`${item} ${ofEach}`, (of, said) =>
    of.kind === "thing" && of.count !== 1 ? describedEach(of, said) : undefined,
  ),
  rule(noun, t`${noun} ${ofEach}`, (of, said) => (of.kind === "list" ? describedEach(of, said) : undefined)),
  rule(items, t`${item}`, (only) => [only]),
  rule(items, t`${items} ${comma} ${item}`, (before, _comma, next) => [...before, next]),
  rule(noun, t`${item}`, (only) => only),
  // In "Can they, and how many cards are milled?", a second question begins after the "and".
  rule(noun, t`${items} ${conjunction} ${item}`, (before, join, last) =>
    isWanted(last) && !before.some(isWanted) ? undefined : { kind: "list", join, of: [...before, last] },
  ),
  // "Controls X, Y, and has Z".
  rule(noun, t`${items} ${comma} ${item} ${beforeAnd}`, (before, _comma, last, _and) => ({
    kind: "list",
    join: "and",
    of: [...before, last],
  })),
  specific(
    rule(noun, t`both ${item} and ${item}`, (first, second) => ({ kind: "list", join: "and", of: [first, second] })),
  ),
  rule(noun, t`${item} and ${item} and ${item}`, (first, second, third) => ({
    kind: "list",
    join: "and",
    of: [first, second, third],
  })),

  rule(qualities, t`${list(adjective)}`, (filters) => filters),
  rule(qualities, t`${words({ "face down": true, "face up": false })}`, (isDown): Filter[] => [
    isDown ? { kind: "faceDown" } : { kind: "not", of: { kind: "faceDown" } },
  ]),
  rule(qualities, t`a ${head}`, (rest) => (rest.card ? undefined : rest.qualities)),

  rule(quantity, t`${number}`, (count) => count),
  // Whether a bound is reached is answered by how much, so it can be asked and not told.
  rule(quantity, t`${bound}`, (_bound) => "asked"),
  rule(bareNoun, t`${bound} ${head}`, (_bound, rest) =>
    rest.card ? undefined : thing("a", rest, { wanted: "how many", count: undefined }),
  ),
  rule(quantity, t`${words({ a: 1, no: 0, "how much|many": "asked" })}`, (count) => count),
  rule(
    quantity,
    t`what be the ${words({ "maximum|max|greatest|most|highest|largest": "most", "minimum|least|lowest|smallest|fewest": "least" })} [possible] [total] [amount of|number of]`,
    (end) => end,
  ),

  rule(
    zone,
    t`${opt(oneOf(whose, t`the ${whose}`))} ${words({ "graveyard|yard": "graveyard", hand: "hand", "library|deck": "library" })}`,
    (owner, name) => ({ zone: name, whose: owner ?? undefined }),
  ),
  rule(
    zone,
    t`${words({ "(a|the) graveyard": "graveyard", "the library": "library", exile: "exile", "(the battlefield|play|the field|the board)": "battlefield", "the stack": "stack", "the command zone": "command", "(their|my) sideboard": "outside" })}`,
    (name) => ({ zone: name }),
  ),
];
