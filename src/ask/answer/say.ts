import { counted, listed, nameOf, namesOf } from "../../engine/characteristics/words/names.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { type Clause, entitiesOf, type Referent, ROLES } from "../meaning.ts";
import { askersName } from "../play/askers-name.ts";
import { type Match, totalOf } from "../play/match.ts";
import { zoneText } from "../verbs/zones.ts";

export function sentence(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}${/[.!?]”?$/.test(words) ? "" : "."}`;
}

const IRREGULAR: Readonly<Record<string, string>> = {
  is: "are",
  was: "were",
  has: "have",
  does: "do",
  goes: "go",
  dies: "die",
};

/** "Gains" is "gain". */
export function plainVerb(verb: string): string {
  return IRREGULAR[verb] ?? verb.replace(/(?<=ch|sh|ss)es$|(?<!s)s$/, "").replace(/(?<=\w[^aeiou])ie$/, "y");
}

export function article(noun: string): string {
  return `${/^([aeiou]|8|11\/|18\/)/i.test(noun) ? "an" : "a"} ${noun}`;
}

export function timesText(count: number): string {
  return ["not at all", "once", "twice"][count] ?? `${count} times`;
}

/** "Nico does not gain life". Undefined if the clause says more than the verb's template does, which might be so. */
export function denied(clause: Clause<Referent>, nouns: Readonly<Record<string, string>>): string | undefined {
  const { verb, word, qualities, manner, means, from, times, amount, repeats, nth, isAgain } = clause;
  const [, subject = "", finite = "", rest = ""] = /^\{(\w+)\} (\w+)(.*)$/.exec(verb.says) ?? [];
  const isNarrowed = [word, qualities, manner, means, from, amount, repeats, nth, isAgain, times?.[0]].some(
    (each) => each !== undefined,
  );
  const unsaid = ROLES.filter((role) => clause[role] && !verb.says.includes(role === "doer" ? "{player" : `{${role}`));
  const isCounted = unsaid.every(
    (role) =>
      role === "object" &&
      verb.says.includes("{amount:card}") &&
      entitiesOf(clause.object).every(({ card, qualities: own }) => !card && own.every(({ kind }) => kind === "card")),
  );
  const fields = [subject, ...(rest.match(/(?<=\{)\w+(?=\})/g) ?? [])].filter((field) => field !== "amount");
  const isNamed = (field: string): boolean =>
    !["nobody", "nothing", undefined].includes(nouns[field]) && !nouns[field]?.includes(" and ");
  if (isNarrowed || !isCounted || !fields.every(isNamed) || rest.includes("{word")) return undefined;
  const predicate = rest
    .replace(/\{amount(?::(\w+))?\} ?/, (_all, noun?: string) => (noun ? `a ${noun}` : ""))
    .replace(/\{(\w+)\}/g, (_all, field: string) => nouns[field] ?? "");
  if (subject === "amount") return sentence(`no ${finite}${predicate}`);
  return sentence(`${nouns[subject]} ${finite === "is" ? "is not" : `does not ${plainVerb(finite)}`}${predicate}`);
}

function askersNames(game: Game, ids: readonly Id[]): string {
  const names = ids.map((id) => askersName(game, id));
  const withCount = (name: string): string => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${count} × ${name}` : name;
  };
  return names.every((name, at) => name === nameOf(game, ids[at] ?? 0))
    ? namesOf(game, ids)
    : listed([...new Set(names)].map(withCount));
}

const ROLE_FIELDS = ["player", "source", "object", "other"] as const;

/** Each player and card once, though it may have been several objects. */
function idsIn(matches: readonly Match[], field: (typeof ROLE_FIELDS)[number]): Id[] {
  const all = matches.flatMap((match) => {
    const id = (field === "object" && match.from === undefined ? match.result : undefined) ?? match[field];
    return id === undefined ? [] : [[isPlayer(id) ? id : objectOf(match.position.game, id).origin, id] as const];
  });
  return [...new Map(all).values()];
}

/** Fills the verb's template in. What no match supplies comes from `otherwise`. */
export function said(
  { verb, word }: Clause<Referent>,
  matches: readonly Match[],
  otherwise: Readonly<Record<string, string>> = {},
): string {
  const game = matches.at(-1)?.position.game;
  const kinds = [...new Set(matches.flatMap(({ words = [] }) => words.slice(0, 1)))];
  const subject = /^\{(player|source|object|other)\} /.exec(verb.says)?.[1];
  const isPlural = ROLE_FIELDS.some((field) => field === subject && idsIn(matches, field).length > 1);
  const template = isPlural ? verb.says.replace(/(?<=^\S+ )\w+/, plainVerb) : verb.says;
  return sentence(
    template.replace(/\{(\w+)(?::(\w+))?\}/g, (_all, field: string, form: string | undefined) => {
      if (field === "amount" && form !== "counter")
        return form ? counted(totalOf(matches), form) : `${totalOf(matches)}`;
      if (field === "amount") {
        const ofKind = (kind: string): string =>
          counted(totalOf(matches.filter(({ words }) => words?.[0] === kind)), `${kind} counter`);
        return kinds.length > 0 ? listed(kinds.map(ofKind)) : `no ${word ? `${word} ` : ""}counters`;
      }
      if (field === "word")
        return form === "in" || form === "into" ? zoneText(kinds.at(-1) ?? word ?? "", form) : (word ?? listed(kinds));
      const role = ROLE_FIELDS.find((each) => each === field);
      if (!role) return field;
      const ids = idsIn(matches, role);
      const [only] = ids;
      if (!game || only === undefined) {
        const name = otherwise[field] ?? "nothing";
        return name === "nothing" && subject !== field && otherwise[subject ?? ""] === "nobody" ? "anything" : name;
      }
      return ids.length === 1 ? askersName(game, only) : askersNames(game, ids);
    }),
  );
}
