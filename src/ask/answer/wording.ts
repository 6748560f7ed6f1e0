/** Says the engine's sentences in the asker's terms: their names for cards, and "you" where they wrote "I". */

import { keywordsWith } from "../../compile/keywords.ts";
import { plainNameOf } from "../../engine/characteristics/words/names.ts";
import { withoutQuotes } from "../../scenario/force.ts";
import type { Trace } from "../play/trace.ts";
import { ME, OPPONENT } from "../story/players.ts";
import { plainVerb } from "./say.ts";
import { castOf } from "./stretches.ts";

export interface Wording {
  /** With any quoted card text kept. */
  full(text: string): string;
  /** As one sentence without quoted card text. */
  brief(text: string): string;
  /** For the middle of a sentence. */
  lowered(text: string): string;
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const anyOf = (names: Iterable<string>): string =>
  [...names]
    .sort((a, b) => b.length - a.length)
    .map(escaped)
    .join("|") || "(?!)";

/** After these words a player is the object, so what follows is not their verb. */
const BEFORE_OBJECT = /\b(to|of|by|for|from|than|attacks?|attacking|targets?|targeting|chooses|on|with|against) $/;
const NO_VERBS = /^(as|its|this|unless|plus|less)$/;

/** "Player gains 2 life, and has 22" is "you gain 2 life, and have 22". */
function inSecondPerson(text: string): string {
  const subject = new RegExp(
    `\\b${ME}\\b(?!'s)( (?:now|still|also|then|only|never))?( [a-z]+s\\b)?([^.;:“]*?(?=\\b(?:${ME}|${OPPONENT})\\b|[.;:“]|$))`,
    "g",
  );
  return text
    .replace(subject, (all: string, adverb = "", verb = "", rest: string, at: number) => {
      if (BEFORE_OBJECT.test(text.slice(0, at))) return `you${all.slice(ME.length)}`;
      const agreeing = (word: string): string => (NO_VERBS.test(word) ? word : plainVerb(word));
      const later = rest
        .replace(
          /(?<=\b(?:and|but|so|then) )(has|is|does|finds|puts|gets|loses|gains|draws|chooses|reveals|wins|pays)\b/g,
          plainVerb,
        )
        .replace(/\btheir\b/g, "your")
        .replace(/\bthey\b/g, "you");
      return `you${adverb}${verb && ` ${agreeing(verb.trim())}`}${later}`;
    })
    .replace(new RegExp(`\\b${ME}'s\\b`, "g"), "your")
    .replace("your control since their", "your control since your")
    .replace(/\bno opponent of you\b/g, "no opponent");
}

function plural(name: string): string {
  if (/[s,]|\b(of|the)\b/.test(name.replace(/s(?!$)/g, ""))) return name;
  const stem = name
    .replace(/(?<=[^aeiou])y$/, "ie")
    .replace(/(?<=[Eo]l)f$/, "ve")
    .replace(/(?<=ch|sh|x)$/, "e");
  return `${stem}s`;
}

/** What the asker would call each card that was supplied for them: "the creature", or "a card" for one of a library. */
function suppliedNames(trace: Trace): Map<string, string> {
  const { final, draft } = trace;
  const own = new Set(draft.placed.flatMap(({ entity }) => entity.card?.name ?? []));
  const filler = [...castOf(trace).filler].map((id) => plainNameOf(final, id)).filter((name) => !own.has(name));
  const plain = new Set(draft.placed.filter(({ isInvented }) => isInvented).map(({ name }) => name));
  const described = (name: string): string =>
    name
      .replace(/^Plain /, "")
      .replace(
        /\b(Creature|Artifact|Enchantment|Land|Instant|Sorcery|Planeswalker|Battle|Legendary|Basic|Snow|Kill Spell|Board Wipe)\b/g,
        (word) => word.toLowerCase(),
      );
  const bare = (name: string): string =>
    described(name)
      .replace(/^\d+\/\d+ /, "")
      .replace(/^(ETB|Stolen) (?=creature)/, "")
      .replace(/(?<=\b[A-Z]\w+) creature\b/, "");
  const isClear = (name: string): boolean => [...plain].every((other) => other === name || bare(other) !== bare(name));
  return new Map([
    ...filler.filter((name) => name === "Wastes").map((name): [string, string] => [name, "a card"]),
    ...[...plain].map((name): [string, string] => [name, `the ${isClear(name) ? bare(name) : described(name)}`]),
  ]);
}

function faceDownName(trace: Trace): string | undefined {
  const { named } = castOf(trace);
  const hidden = trace.final.state.objects.filter(({ faceDown, presence }) => faceDown && presence !== "arriving");
  const [only, other] = new Set(hidden.map(({ origin, base }) => (named.has(origin) ? base.name : undefined)));
  return other === undefined && hidden.every(({ origin }) => named.has(origin)) ? only : undefined;
}

/** A clause that begins with the only card that the clause before it names begins with "it". */
function withPronouns(text: string, aName: string): string {
  const opening = new RegExp(`^(?:[Tt]he (?:face-down )?)?(${aName})(?=[ ']|$)`);
  const anywhere = new RegExp(aName, "g");
  let subject: string | undefined;
  return text
    .split(/(; |: |,? because (?!of)|, and |, so )/)
    .map((clause, at) => {
      if (at % 2 === 1) return clause;
      const [whole = "", name] = opening.exec(clause) ?? [];
      const isSame = name !== undefined && name === subject && /^ (?!and\b)/.test(clause.slice(whole.length));
      subject = new Set(clause.match(anywhere)).size === 1 && !clause.includes("token") ? name : undefined;
      return isSame ? `it${clause.slice(whole.length)}` : clause;
    })
    .join("");
}

export function wordingFor(trace: Trace): Wording {
  const { final, draft } = trace;
  const supplied = suppliedNames(trace);
  const faceDown = faceDownName(trace);
  const labels = new Map(draft.placed.map(({ label, name }) => [label, name]));
  const names = new Set(
    final.state.objects.flatMap(({ base, card }) => [base.name, ...(card?.faces.map(({ name }) => name) ?? [])]),
  );
  names.delete("");
  const opponent = draft.players.includes(ME) ? "your opponent" : "the opponent";
  const others = draft.players.filter((name) => name !== ME && name !== OPPONENT);
  const properName = new RegExp(`^(${anyOf([...names, ...others])}|X\\b)`);
  const [aName, aLabel] = [anyOf(names), new RegExp(`(?<![\\w-])(${anyOf(labels.keys())})(?![\\w-])`, "g")];

  const called = (_all: string, before: string | undefined, count: string | undefined, name: string): string => {
    const phrase = (supplied.get(name) ?? name).replace(/ Token$/, " token");
    const noun = phrase.replace(/^(a|the) /, "");
    if (count) return `${before ?? ""}${count} ${noun.replace(/^.*?(?= with |$)/, plural)}`;
    if (phrase === name) return `${before ?? ""}${name}`;
    if (before?.endsWith("'s ")) return before + noun;
    const article = before ? (/^[AEIOU]/i.test(noun) ? "an" : "a") : "the";
    return `${before ?? ""}${phrase === noun ? `${article} ${noun}` : phrase}`;
  };
  const unquoted = (text: string): string => {
    const told = text
      .replace(/(\bare put into [^.;]*) because it has /, "$1 because they have ")
      .replace(aLabel, (label) => labels.get(label) ?? label)
      .replace(/\b[Aa] face-down (?:permanent|spell|card)\b/g, (all) => (faceDown ? `the face-down ${faceDown}` : all))
      .replace(new RegExp(`(creates |'s )?(?:(\\d+) × )?(${aName})(?!\\w)`, "g"), called)
      .replace(
        /\b(creature(?: token)?) with ([a-z ]+?) has ([a-z]+(?: strike)?)\b/g,
        (all, noun: string, had: string, has: string) => (had.includes(has) ? `${noun} has ${has}` : all),
      );
    // A card may have "Player" or "Opponent" in its name.
    const isClashing = [...names].some((name) => told.includes(name) && /\b(Player|Opponent)\b/.test(name));
    return isClashing ? told : inSecondPerson(told).replace(new RegExp(`\\b${OPPONENT}\\b`, "g"), opponent);
  };
  const full = (text: string): string =>
    text
      .replace(/^Assumed: /, "")
      .split(/(“.*?”)/)
      .map((part, at) => (at % 2 === 0 ? unquoted(part) : part))
      .join("")
      .replace(/(^|[.?] )([a-z])(?![^“]*”)/g, (_all, start: string, letter: string) => start + letter.toUpperCase())
      .replace(/^[a-z]/, (letter) => letter.toUpperCase());
  const lowered = (text: string): string =>
    properName.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1);
  const brief = (text: string): string => {
    const short = withoutQuotes(
      text
        .replace(
          / \(“([^”]*)”\)(?= (?:does|did) not (?:apply|function)| is removed| makes no difference| stops applying| applies)/g,
          (_all, quoted: string) =>
            `'s ${/^[\w ]{1,30}$/.exec(quoted)?.[0].toLowerCase() ?? keywordsWith("protects").find((name) => quoted.toLowerCase().startsWith(name)) ?? "ability"}`,
        )
        .replace(
          / \(“([A-Z][a-z]+)(?:[ —][^ ”]+)?”\)(?= triggers)/g,
          (_all, keyword: string) => `'s ${keyword.toLowerCase()} ability`,
        )
        .replace(
          / \(“([\w ]{1,30})\.?”\)(?= forbids it| keeps | prevents )/g,
          (_all, keyword: string) => `'s ${keyword.toLowerCase()}`,
        )
        .replace(
          /its own ability \(“([A-Z][a-z]+)(?: \{[^ ”]+)?”\)/g,
          (_all, keyword: string) => `its ${keyword.toLowerCase()} ability`,
        )
        // What a card forbids is the reason itself.
        .replace(
          /^([^“]*) \((“[^”]{1,140}”)\)( keeps [^“.]* from (?:casting|activating|playing) [^“]*| forbids it| replaces that|(?<=because of [^“]* \(“.*”\)))\.$/,
          "$1$3: $2",
        ),
    );
    // A full stop inside a name or a quotation ends no sentence.
    const parts = full(short).split(/(?<=[^A-Z]\.)(?<!\b(?:Mr|Mrs|Dr|St|Ms)\.) (?=[A-Z\d])(?![^“]*”)/);
    const isList = parts.every((part) => /^[^:;]* (is|are) in (its|their) owner/.test(part));
    const joined = parts.reduce(
      (sofar, part, at) => `${sofar.slice(0, -1)}${at === 1 && !isList ? ":" : ";"} ${lowered(part)}`,
    );
    const plain = joined.replace(/, and ha(s|ve) -?\d+(?=\.$)/, "").replace(/ with ([a-z ]+)'s \1\b/g, "'s $1");
    return withPronouns(plain, aName);
  };
  return { full, brief, lowered };
}
