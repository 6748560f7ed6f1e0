/** The categories that mechanics use and add rules to. Pronouns and targets in their readings are not yet bound. */
import type { Ability, KeywordAbility, KeywordName } from "../ir/ability.ts";
import type { Amount, Measure } from "../ir/amount.ts";
import type { Condition } from "../ir/condition.ts";
import type { Cost } from "../ir/cost.ts";
import type { Duration } from "../ir/duration.ts";
import type { Effect } from "../ir/effect.ts";
import type { Filter } from "../ir/filter.ts";
import type { Instructions, Modal } from "../ir/instructions.ts";
import type { Pattern } from "../ir/pattern.ts";
import type { Selector } from "../ir/selector.ts";
import type { Modification, Static } from "../ir/static.ts";
import type { Comparison, Step, Zone } from "../ir/terms.ts";
import { type Category, category, type Span } from "./rule.ts";
import { placed } from "./said.ts";
import { rewrite } from "./tree.ts";

/** A `text` left empty becomes the words that were read. */
function withText<T>(value: T, span: Span): T {
  return rewrite(value, (node) => (node.text === "" ? withText({ ...node, text: span.text || " " }, span) : undefined));
}

const whole = <T>(of: Category<T>): Category<T> => ({ ...of, endsBefore: [".", "¶", "”"] });
/** A category of noun phrases, each of which a later pronoun can stand for. */
export const noun = (name: string): Category<Selector> => category(name, (value, span) => placed(value, "noun", span));
/** A category of instructions, each of which "if you do" can ask about. */
export const instruction = (name: string): Category<Effect> =>
  category(name, (value, span) => placed(value, "instruction", span));
const described = (name: string): Category<Filter> =>
  category(name, (value, span) => placed(value, "description", span));
const quantity = (name: string): Category<Amount> =>
  category<Amount>(name, (value, span) => (typeof value === "number" ? value : placed(value, "description", span)));

// Abilities. A paragraph has no final full stop, and "." stands between its sentences.

/** A whole paragraph. Add to it only what makes several abilities at once. */
export const line = whole(category<readonly Ability[]>("line", withText));
/** One ability. Leave `text` empty. */
export const ability = whole(category<Ability>("ability", withText));
/** One keyword with its parameters: "flying", "ward {2}". See `defineKeyword`. */
export const keyword = category<KeywordAbility>("keyword", withText);
/** A keyword without parameters, for "creature with flying" and "loses flying". */
export const keywordName = category<KeywordName>("keyword name");
/** What follows "has", "gains" or a token's "with": keywords and quoted abilities, joined by "and". */
export const abilities = category<readonly Ability[]>("abilities");
/** A last sentence that amends its ability: "Activate only as a sorcery". */
export const abilityRider = category<(ability: Ability) => Ability | undefined>("ability rider");
/** What follows "Activate only", joined by "and only": "as a sorcery", "once each turn". */
export const activationLimit = category<(ability: Ability) => Ability | undefined>("activation limit");

// Instructions, from the smallest up.

/** A player's verb phrase, in both forms: `draw(s) a card`. Its subject, "may" and "for each" are added for you. */
export const effect = instruction("effect");
/** An object's verb phrase, in both forms: `deal(s) 2 damage to …`, `fight(s) …`. */
export const action = category<(subject: Selector) => Effect | undefined>("action");
/** A whole clause that is neither of those: "there is an additional combat phase". */
export const clause = instruction("clause");
/** Clauses joined by "and" and "then", with their conditions. */
export const sentence = instruction("sentence");
/** A sentence that amends the ones before it, which it is given as one effect: "It can't be regenerated". */
export const rider = category<(before: Effect) => Effect | undefined>("rider");
/** The short clause of "If …, it deals 4 damage instead", which borrows the rest from the sentence that it replaces. */
export const elliptical = category<(replaced: Effect) => Effect | undefined>("elliptical");
/** One sentence or more. */
export const sentences = whole(category<Effect>("sentences"));
/** Sentences with their own targets. */
export const instructions = whole(category<Instructions>("instructions"));
/** Instructions, or "Choose one —" and its modes. */
export const body = whole(category<Instructions | Modal>("body"));

// Continuous effects. Each serves as a static ability, and with or without a duration as an instruction.

/** A predicate that changes characteristics: `get(s) +1/+1`. */
export const modification = category<readonly Modification[]>("modification");
/** Any other predicate of objects: "can't block". */
export const predicate = category<(subject: Selector) => readonly Static[] | undefined>("predicate");
/** A predicate of players: "can't gain life". */
export const playerPredicate = category<(subject: Selector) => readonly Static[] | undefined>("player predicate");
/** A whole clause: "if a creature would die, exile it instead", "damage can't be prevented". */
export const statics = category<readonly Static[]>("statics");
/** A whole clause that is only ever a static ability: "~ enters tapped", "as an additional cost to cast ~, …". */
export const staticSentence = category<readonly Static[]>("static sentence");
export const duration = category<Duration>("duration");

// Events.

/** What follows "when", "whenever" or "at". */
export const event = category<Pattern>("event", (value, span) => placed(value, "event", span));

// Costs.

/** One cost between commas. For a verb, see `payable`. */
export const costPart = category<Cost>("cost part");
/** "{1}, {T}, Sacrifice a creature". */
export const cost = category<Cost>("cost");
/** What follows "pay": "{2}", "3 life", "{1} for each …". */
export const payment = category<Cost>("payment");
/** A cost as a verb phrase, after "unless you" or "you may": "pay {1} and sacrifice a creature". */
export const costPhrase = category<Cost>("cost phrase");
/** What follows a keyword's name: "{2}{G}", or "—Pay 3 life". */
export const keywordCost = category<Cost>("keyword cost");

// Particular things: selectors.

/** "~", "it", "target creature", "each Elf", "a land you control" (chosen), "creatures you control". */
export const objects = noun("objects");
/** "You", "target opponent", "each player", "that player", "its controller". */
export const players = noun("players");
/** Objects, players or both: "any target", "each creature and each player". */
export const anything = noun("anything");
/** "Your", "their", "target player's", "its owner's". */
export const whose = noun("whose");
/** "Its", "~'s", "that creature's". */
export const its = noun("its");

// Descriptions: filters.

export interface Noun {
  readonly filter: Filter;
  /** "Both" is for words like "Merfolk". */
  readonly number: "one" | "many" | "both";
}

/** Before the noun: "tapped", "nonblack", "attacking". */
export const adjective = category<Filter>("adjective");
/** A noun that can also qualify another, and alone means a permanent: "creature", "Elves", "commander", "outlaw". */
export const typeWord = category<Noun>("type word");
/** A noun that says for itself where to look: "card", "spell", "source", "activated ability". */
export const headNoun = category<Noun>("head noun");
/** After the noun: "you control", "blocking it", "that attacked this turn". */
export const postModifier = category<Filter>("post-modifier");
/** After "with", "without" or a condition's "has": "flying", "power 2 or less", "a +1/+1 counter on it". */
export const feature = category<Filter>("feature");
/** After "is" or "that's": "tapped", "a creature card", "red or green". Every adjective is one. */
export const quality = category<Filter>("quality");
/** A past verb phrase, for both "creature that …" and "if ~ …": "attacked this turn", "was kicked". */
export const history = category<Filter>("history");
/** A noun with its modifiers and no determiner, in either number: "other red creatures you control". */
export const description = described("description");
export const singular = described("singular");
export const plural = described("plural");
/** Any one object that fits: "a creature you control", "another Elf", "~", "~ or another Ally", "that creature". */
export const anObject = described("an object");
/** Any one player who fits: "you", "a player", "an opponent", "that player". */
export const aPlayer = described("a player");
/** Either: "a player or planeswalker", "you or a permanent you control". */
export const aThing = described("a thing");
/** `anObject`, or "one or more creatures", for which see `counted`. */
export const someObjects = category<{ readonly filter: Filter; readonly oneOrMore: boolean }>("some objects");
/** Any fitting player's: "your", "an opponent's", "each player's". */
export const anyones = described("anyone's");
/** After "player" or "opponent": "who lost life this turn". */
export const playerModifier = category<Filter>("player modifier");
/** "Exiled", "sacrificed": the `done` of an `outcome`. */
export const participle = category<string>("participle");

export interface Place {
  /** "A graveyard", as against "all graveyards". */
  readonly isAnyOne?: true;
  readonly zones: readonly Zone[];
  /** Whose they are. Absent for "a graveyard" and the shared zones. */
  readonly owner?: Selector;
}

/** "Your graveyard", "an opponent's hand", "exile", "your hand or graveyard". */
export const place = category<Place>("place");
/** "Upkeep", "end step", "first main phase", "combat". */
export const step = category<readonly Step[]>("step");
/** Without the word "counter": "+1/+1", "charge", "first strike". */
export const counterKind = category<string>("counter kind");

// Numbers and conditions.

/** Before a noun: "a", "two", "3", "X", "that many", "twice X". */
export const count = quantity("count");
/** A noun phrase: "the number of Elves you control", "its power", "your life total", "2". */
export const amount = quantity("amount");
/** What follows "for each", as how many there are: "creature you control", "charge counter on ~". */
export const perEach = quantity("per each");
/** "Power", "mana value", "life total". */
export const measure = category<Measure>("measure");

export interface Bound {
  readonly comparison: Comparison;
  readonly amount: Amount;
}

/** After a measure: "3", "2 or less", "greater than ~'s power". */
export const bound = category<Bound>("bound");
/** Before a noun: "a", "no", "two or more", "at least three", "exactly one". */
export const howMany = category<Bound>("how many");
/** What follows "if", "unless" or "as long as". */
export const condition = category<Condition>("condition", (value, span) => placed(value, "condition", span));
/** What is so of a player, in both forms: `control(s) an artifact`. It serves "if you …" and "opponent who …". */
export const playerState = category<(player: Selector) => Condition | undefined>("player state");
/** "During your turn", "during combat". */
export const during = category<Condition>("during");
