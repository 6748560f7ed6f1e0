import type { Ability } from "../ir/ability.ts";
import { isKind } from "../ir/node.ts";
import { EXPANSION } from "../oracle/build.ts";
import { line } from "../oracle/categories.ts";
import { Locator } from "../oracle/located.ts";
import { markNewWords } from "../oracle/new-words.ts";
import { MAX_TOKENS, parse, type Reading } from "../oracle/parser.ts";
import { plainText, tokenize } from "../oracle/tokens.ts";
import { rewrite } from "../oracle/tree.ts";
import { wordsAtFault } from "./at-fault.ts";
import type { Language } from "./language.ts";
import type { Refusal } from "./refusal.ts";
import { suggestionFor } from "./suggestions.ts";
import { statedZones } from "./zones.ts";

/** The lines that are parsed as one, and where they start in the face's plain text. */
export interface Paragraph {
  readonly text: string;
  readonly at: number;
}

export function paragraphsOf(text: string, { joins }: Language): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let at = 0;
  for (const next of text === "" ? [] : text.split("\n")) {
    const last = paragraphs.at(-1);
    if (last && joins.some(({ test }) => test(next, last.text))) {
      paragraphs[paragraphs.length - 1] = { text: `${last.text}\n${next}`, at: last.at };
    } else paragraphs.push({ text: next, at });
    at += next.length + 1;
  }
  return paragraphs;
}

export type Fault = Omit<Refusal, "face">;

/** Every reading of a paragraph of `source`, or what is wrong with it. */
export function readParagraph(
  { text, at }: Paragraph,
  source: string,
  names: readonly string[],
  language: Language,
): readonly Reading<readonly Ability[]>[] | Fault {
  const tokens = markNewWords(tokenize(text, at, names), source, language.newWords);
  const locator = language.locatesNodes ? new Locator() : undefined;
  const { readings, furthest, overflowed } = parse(language.grammar, line, tokens, source, locator);
  if (overflowed) {
    const reason = tokens.length > MAX_TOKENS ? "it is too long" : "it can be read in too many ways";
    return { line: text, words: text, column: 0, cause: "ambiguous", reason };
  }
  if (readings.length > 0)
    return locator ? readings.map((each) => ({ ...each, value: locator.located(each.value) })) : readings;
  const stuck = tokens[furthest];
  // Where a rule took a whole sentence and then rejected it, that sentence is at fault.
  const stop = stuck && stuck.word !== "." ? undefined : (stuck?.at ?? at + text.length) - at;
  const column =
    stop === undefined ? (stuck?.at ?? at) - at : text.slice(0, stop - 1).search(/(?<=^|[.:] |\n)(?!.*(?:[.:] |\n))/s);
  const isReadable = (other: string): boolean =>
    parse(language.grammar, line, tokenize(other, 0, names), other).readings.length > 0;
  const suggestion = suggestionFor(text, column, language.grammar, isReadable);
  return {
    line: text,
    ...wordsAtFault(text, column, suggestion, names, language.grammar),
    cause: "unread",
    reason: "these words are not understood",
    ...(suggestion ? { suggestion } : {}),
  };
}

/** Reads the text that a keyword stands for. Undefined unless it has exactly one meaning. */
export type Expander = (text: string) => readonly Ability[] | undefined;

/** Replaces each `expansion` by its abilities, and marks the zones that the words state. Undefined if one fails. */
export function prepared(abilities: readonly Ability[], expand: Expander): readonly Ability[] | undefined {
  let failed = false;
  const each = (ability: Ability, keywordText?: string): readonly Ability[] => {
    if (ability.text.startsWith(EXPANSION)) {
      const parts = expand(plainText(ability.text.slice(EXPANSION.length)));
      failed ||= !parts;
      const cited = ability.rule ? { rule: ability.rule } : {};
      return (parts ?? []).map((part) => ({ ...cited, ...part, text: keywordText ?? part.text }));
    }
    const inner = rewrite(ability, (node) => {
      if (Array.isArray(node.abilities) && node.abilities.length > 0) {
        const text = isKind<Ability>(node, "keyword") ? node.text : undefined;
        return { ...node, abilities: node.abilities.flatMap((part: Ability) => each(part, text)) };
      }
      return undefined;
    });
    const zones = "zones" in inner ? undefined : statedZones(inner);
    return [zones && inner.kind !== "spell" && inner.kind !== "keyword" ? { ...inner, zones } : inner];
  };
  const result = abilities.flatMap((ability) => each(ability));
  return failed ? undefined : result;
}
