import type { Definition, TokenCard } from "../ir/new-words.ts";
import type { NewSubtype } from "../ir/subtypes.ts";
import { CARD_TYPES } from "../ir/terms.ts";

export interface Token {
  /** What rules match: lower case, and in the current wording. */
  readonly word: string;
  /** As printed. */
  readonly text: string;
  /** Offsets into the face's text. */
  readonly at: number;
  readonly end: number;
  /** The card's name starts here. It may equally be ordinary words, as on the card named Exile, so both are tried. */
  readonly name?: { readonly word: string; readonly length: number };
  /** It comes before "counter", where any word may be the name of a kind. */
  readonly namesCounter?: true;
  /** The subtypes beyond the grammar's own of which it may be a form. */
  readonly newSubtypes?: readonly NewSubtype[];
  /** The name of a card starts here, of which the text creates a token. */
  readonly tokenCard?: TokenCard;
  /** An ability word that the imported rules list starts here. */
  readonly startsAbilityWord?: true;
  /** A keyword that is new to the engine starts here, with a dash after it. */
  readonly startsKeyword?: true;
  /** A keyword action or ability starts here that only the imported rules define. */
  readonly definition?: Definition;
}

/** The object that has the ability. */
const SELF_WORD = "~";
/** The card's name inside an ability that it grants (201.5a). */
export const GRANTOR_WORD = "{grantor}";

/** The name of a legendary token that the paragraph creates, outside that token's own abilities. */
export const CREATED_WORD = "{created}";

/** The name of a token, inside an ability that the token itself grants (201.5a). */
export const GRANTING_TOKEN_WORD = "{granting-token}";

const TOKEN =
  /\{[^{}\s]*\}|and\/or|\d{1,3}(?:,\d{3})+|'s\b|[\p{L}\p{M}]+(?:(?:-|'(?!s\b))[\p{L}\p{M}]+)*|d?\d+|\n|\S/giu;

const SAME_WORD: ReadonlyMap<string, string> = new Map([
  ["an", "a"],
  ["\n", "¶"],
  ["cardname", SELF_WORD],
  ["cannot", "can't"],
]);

/** What "this …" may call the object that has the ability (201.5). */
const SELF_NOUNS: ReadonlySet<string> = new Set([
  ...CARD_TYPES.map((type) => type.toLowerCase()),
  ..."permanent spell card token aura equipment vehicle saga class case room siege spacecraft mount attraction".split(
    " ",
  ),
  ..."fortification planet emblem".split(" "),
]);

/** Old wordings, and what they are now. */
const REWORDED: readonly (readonly [readonly string[], readonly string[]])[] = [
  ["enters the battlefield", "enters"],
  ["enter the battlefield", "enter"],
  ["entered the battlefield", "entered"],
  ["entering the battlefield", "entering"],
  ["comes into play", "enters"],
  ["come into play", "enter"],
  ["converted mana cost", "mana value"],
  ["converted mana costs", "mana values"],
  ["for every", "for each"],
  ["his or her", "their"],
  ["he or she", "they"],
  ["him or her", "them"],
  ["to your mana pool", ""],
  ["to their mana pool", ""],
  ["to his or her mana pool", ""],
  ["shuffle your library", "shuffle"],
  ["shuffles their library", "shuffles"],
  ["shuffles his or her library", "shuffles"],
].map(([old = "", now = ""]) => [old.split(" "), now === "" ? [] : now.split(" ")]);

const REWORDED_STARTS: ReadonlySet<string | undefined> = new Set(REWORDED.map(([old]) => old[0]));

/** 207.2a */
export const REMINDER: RegExp = /[ \t]*\((?:[^()\n]|\([^()\n]*\))*\)/g;

/** Drops reminder text (207.2a) and blank lines, and settles the spelling of quotes and dashes. */
export function plainText(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(REMINDER, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/−|–(?=[\dX])/g, "-")
    .replace(/--|–|(?<= )-(?= |$)/gm, "—")
    .split("\n")
    .map((line) => line.trim().replace(/\s+/g, " "))
    .filter((line) => line !== "")
    .join("\n");
}

function split(text: string, offset: number): Token[] {
  const tokens: Token[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const lower = match[0].toLowerCase();
    const at = offset + match.index;
    tokens.push({ word: SAME_WORD.get(lower) ?? lower, text: match[0], at, end: at + match[0].length });
  }
  return tokens;
}

function reworded(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  let skip = 0;
  for (const [index, token] of tokens.entries()) {
    if (skip-- > 0) continue;
    const next = tokens[index + 1];
    const change = REWORDED_STARTS.has(token.word)
      ? REWORDED.find(([old]) => old.every((word, step) => tokens[index + step]?.word === word))
      : undefined;
    if (change) {
      const end = tokens[index + change[0].length - 1]?.end ?? token.end;
      result.push(...change[1].map((word) => ({ word, text: word, at: token.at, end })));
      skip = change[0].length - 1;
    } else if (token.word === "this" && next && SELF_NOUNS.has(next.word)) {
      result.push({ word: SELF_WORD, text: `${token.text} ${next.text}`, at: token.at, end: next.end });
      skip = 1;
    } else result.push(token);
  }
  return result;
}

/** The words of a rule's template, read as a card's are. */
export function wordsOf(text: string): string[] {
  if (/^[a-z]+$/.test(text)) return [SAME_WORD.get(text) ?? text];
  return reworded(split(text, 0)).map((token) => (token.word === "'" ? "'s" : token.word));
}

/** Turns quotation marks into “ and ”, and moves the enclosing sentence's punctuation outside them. */
function quoted(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  const open: string[] = [];
  for (const [index, token] of tokens.entries()) {
    const previous = result.at(-1);
    const touches = tokens[index - 1]?.end === token.at;
    if (token.word !== '"' && token.word !== "'") result.push(token);
    else if (token.word === "'" && touches && /s$|^~$/.test(previous?.word ?? "")) {
      result.push({ ...token, word: "'s" });
    } else if (open.at(-1) !== token.word) {
      open.push(token.word);
      result.push({ ...token, word: "“" });
    } else {
      open.pop();
      const stop = previous?.word === "." || previous?.word === "," ? result.pop() : undefined;
      result.push({ ...token, word: "”" });
      const goesOn = /^[a-z,.]/.test(tokens[index + 1]?.text ?? "");
      if (stop && (stop.word === "," || !goesOn)) result.push({ ...stop, at: token.end, end: token.end });
    }
  }
  return result;
}

/** How the text may call the token of "create Smaug, a legendary …" afterwards. */
function createdNames(text: string): Token[][] {
  const name = /\b[Cc]reates? (\p{Lu}[^."]{0,40}?), a legendary /u.exec(text)?.[1];
  return name ? [name, name.replace(/,.*/, "")].map((each) => split(each, 0)) : [];
}

/** Whether it is the "Rock" of "token named Rock with". */
const namesToken = (tokens: readonly Token[], at: number): boolean =>
  tokens[at - 2]?.word === "token" && tokens[at - 1]?.word === "named" && tokens[at + 1]?.word === "with";

function named(tokens: readonly Token[], names: readonly string[], created: readonly Token[][]): Token[] {
  const spellings = names.map((name) => split(name, 0)).filter((spelling) => spelling.length > 0);
  let depth = 0;
  return tokens.map((token, index) => {
    if (token.word === "“") depth++;
    if (token.word === "”") depth--;
    const word = depth > 0 ? GRANTOR_WORD : SELF_WORD;
    if (token.text === "~" || token.text === "CARDNAME") return { ...token, word };
    const isSubject = index === 0 && tokens[2]?.word === "can't";
    if (tokens[index + 1]?.word.match(/^counters?$/) && (isSubject || /^[a-z]/.test(token.text)))
      return { ...token, namesCounter: true };
    const startsHere = (parts: readonly Token[]): boolean =>
      parts.every((part, step) => tokens[index + step]?.text === part.text);
    const name = spellings.find(startsHere);
    const ofToken = created.find(startsHere);
    if (ofToken && ofToken.length > (name?.length ?? 0))
      return { ...token, name: { word: depth > 0 ? SELF_WORD : CREATED_WORD, length: ofToken.length } };
    if (!name && depth > 1 && tokens.some((each, at) => each.text === token.text && namesToken(tokens, at)))
      return { ...token, name: { word: GRANTING_TOKEN_WORD, length: 1 } };
    return name ? { ...token, name: { word, length: name.length } } : token;
  });
}

/**
 * The tokens of one paragraph, which starts `offset` into its face's plain text. `names` are what the card calls
 * itself, the longest first. A full stop is kept only between sentences of one line.
 */
export function tokenize(text: string, offset = 0, names: readonly string[] = []): Token[] {
  const tokens = quoted(reworded(split(text, offset)));
  const inner = tokens.filter((token, index) => token.word !== "." || (tokens[index + 1]?.word ?? "¶") !== "¶");
  return named(inner, names, createdNames(text));
}

/** The name, and for a legendary card the shortened forms that its text may use (201.5c). */
export function namesOf(name: string, legendary: boolean): string[] {
  // The text of a card that Arena has rebalanced goes by the original's name.
  if (name.startsWith("A-")) return [plainText(name), ...namesOf(name.slice(2), legendary)];
  const full = plainText(name);
  if (!legendary) return [full];
  const words = (full.split(",")[0] ?? full).split(" ");
  const starts = words.map((_, dropped) => words.slice(0, words.length - dropped).join(" "));
  const short = [...starts, ...words.slice(1).slice(-1)].filter((form) => !/(^| )(The|A|[a-z]+)$/.test(form));
  return [...new Set([full, ...short])];
}
