import { normalizeName } from "../../cards/names.ts";
import type { CardSource } from "../../cards/printed.ts";
import { compileCard } from "../../compile/compile.ts";
import { newWordsAmong } from "../../compile/new-words.ts";
import type { CompiledCard } from "../../ir/card.ts";
import { hasPermanentType } from "../../ir/card.ts";
import type { NewSubtype } from "../../ir/subtypes.ts";
import { withLights } from "../../mechanics/variants/attractions/ir.ts";
import { type Problem, quoted } from "../problem.ts";
import { given } from "../read/fields.ts";
import type { Scenario } from "../read/scenario.ts";
import { isToken, type Listed, listCards, withCustomCards } from "./card-list.ts";
import { type Extras, notSupported, prepareExtras } from "./extras.ts";
import { unknownWords } from "./vocabulary.ts";

export interface SetUpEntry extends Listed {
  readonly card: CompiledCard;
  readonly isToken: boolean;
}

/** A scenario whose names all mean something and whose cards are all understood. */
export interface Prepared extends Extras {
  readonly scenario: Scenario;
  readonly cards: CardSource;
  readonly entries: readonly SetUpEntry[];
  readonly newSubtypes: readonly NewSubtype[];
  readonly warnings: readonly Problem[];
  /** See `Game`. */
  readonly usesCaches?: boolean;
}

export type Preparation =
  | { readonly status: "ready"; readonly prepared: Prepared }
  | { readonly status: "invalid" | "unsupported"; readonly problems: readonly Problem[] };

/** What an entry says that its place in the set-up does not allow. */
function misplaced({ entry, list, printed }: Listed): string | undefined {
  const [record] = given(entry, ["timesCast", "damageDealt"]);
  if (record && !(entry.commander ?? list === "command"))
    return `"${record}" is for a commander. Add "commander: true".`;
  if (entry.commander && (entry.token ?? isToken(printed))) return "A commander is a card, and never a token (903.3).";
  if (printed.type_line === "Stickers")
    return `${printed.name} is a sticker sheet, and no card (123.2). List it under "stickerSheets".`;
  if (entry.lights && !printed.type_line?.includes("Attraction"))
    return `"lights" is for an Attraction, and ${printed.name} is none.`;
  if (entry.stickers && ["hand", "library", "sideboard"].includes(list))
    return `A card under "${list}" can't have stickers (123.5).`;
  if (entry.setAside && list !== "exile") return `"setAside" is for a card in exile, and this one is under "${list}".`;
  if (list === "battlefield")
    return entry.bestowed && !entry.attachedTo ? 'A bestowed Aura needs "attachedTo" (702.103f).' : undefined;
  if (isToken(printed)) return `${printed.name} is a token, and a token exists only on the battlefield (111.7).`;
  const [key] = given(entry, [
    "tapped",
    "damage",
    "attachedTo",
    "new",
    "owner",
    "token",
    "faceDown",
    "bestowed",
    "chose",
    "under",
  ]).filter((each) => entry[each]);
  return key && `"${key}" is for a card on the battlefield, and this one is under "${list}".`;
}

function clashes({ players, format, lineOf }: Scenario, listed: readonly Listed[]): Problem[] {
  const keys = players.map(({ name }) => normalizeName(name));
  const problems: Problem[] = [];
  for (const [index, { name, life }] of players.entries()) {
    const line = lineOf(["players", name]);
    if (keys.indexOf(keys[index] ?? "") < index)
      problems.push({ line, message: `Two players are called ${quoted(name)}.` });
    const shared = format === "two-headed-giant" && index % 2 === 1 ? players[index - 1]?.life : undefined;
    if (life !== undefined && shared !== undefined && life !== shared) {
      problems.push({
        line,
        message: `A team has one life total, and this one is given ${shared} and ${life}. Keep one.`,
      });
    }
  }
  for (const { entry, path } of listed) {
    if (entry.id === undefined || !keys.includes(normalizeName(entry.id))) continue;
    problems.push({
      line: lineOf([...path, "id"]),
      message: `${quoted(entry.id)} is a player's name. Choose another id.`,
    });
  }
  return problems;
}

/** Tokens of one name differ from card to card, and the data can give only one of them. */
function tokenWarnings(scenario: Scenario, listed: readonly Listed[]): Problem[] {
  return listed
    .filter(({ printed }) => isToken(printed) && printed.power !== undefined && !scenario.cards.includes(printed))
    .map(({ printed: { name, power, toughness, oracle_text }, path }) => ({
      line: scenario.lineOf(path),
      message: `${name} is taken to be a ${power}/${toughness} token${oracle_text ? ` with ${quoted(oracle_text)}` : ""}. For another, describe it under "cards".`,
    }));
}

export function prepare(scenario: Scenario, source: CardSource): Preparation {
  const cards = withCustomCards(source, scenario.cards);
  const { listed, problems, warnings } = listCards(scenario, cards);
  const newWords = newWordsAmong(
    [...scenario.cards, ...new Set(listed.map(({ printed }) => printed))],
    source.newWords?.(),
  );
  for (const each of listed) {
    const message = misplaced(each);
    if (message) problems.push({ line: scenario.lineOf(each.path), message });
  }
  // A card that is misspelt in the set-up would be reported again at each use.
  if (problems.length === 0)
    problems.push(...clashes(scenario, listed), ...unknownWords(scenario, listed, cards, newWords.subtypes));
  if (problems.length > 0) return { status: "invalid", problems };

  const entries: SetUpEntry[] = [];
  const unread = new Map<string, Problem>();
  for (const each of listed) {
    const compiled = compileCard(each.printed, newWords);
    const line = (): number => scenario.lineOf(each.path);
    if (!compiled.ok) {
      const message = notSupported(each.printed.name, compiled.refusals);
      if (!unread.has(message)) unread.set(message, { line: line(), message });
      continue;
    }
    const { card } = compiled;
    if (each.list === "battlefield" && !each.entry.faceDown && !card.faces.some(hasPermanentType)) {
      problems.push({
        line: line(),
        message: `${card.name} is not a permanent card, so it can't be on the battlefield (400.4a).`,
      });
    }
    entries.push({
      ...each,
      card: withLights(card, each.entry.lights),
      isToken: each.entry.token ?? isToken(each.printed),
    });
  }
  const { extras, invalid, unsupported } = prepareExtras(scenario, cards, newWords);
  problems.push(...invalid);
  for (const problem of unsupported) if (!unread.has(problem.message)) unread.set(problem.message, problem);
  if (problems.length > 0) return { status: "invalid", problems };
  if (unread.size > 0) return { status: "unsupported", problems: [...unread.values()] };
  return {
    status: "ready",
    prepared: {
      ...extras,
      scenario,
      cards,
      entries,
      newSubtypes: newWords.subtypes,
      warnings: [...warnings, ...tokenWarnings(scenario, listed)],
    },
  };
}
