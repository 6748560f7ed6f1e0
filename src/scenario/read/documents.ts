import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments } from "yaml";
import { LIMITS } from "../limits.ts";
import type { Path, Problem } from "../problem.ts";
import { spellingsOf, tidied, withoutHeading } from "./as-typed.ts";
import { bareWord } from "./fields.ts";
import { plainValue } from "./plain-value.ts";
import { explainSyntaxError } from "./traps.ts";

/** One scenario's YAML as plain values, with the way back to their lines. */
export interface SourceDocument {
  /** As much as could be read, even if there are problems. */
  readonly value: unknown;
  readonly problems: readonly Problem[];
  /** A line of prose that stood above it. */
  readonly heading?: string;
  /** The line of that value, or of the nearest one round it that is written. */
  lineOf(path: Path): number;
  /** A map's keys in the file's order, which an object loses if they are numbers. */
  keysOf(path: Path): readonly string[];
}

/**
 * Each part between `---` lines is parsed by itself, so that a fault in one cannot spill into the next. A line that
 * starts with one of `keys` is not taken for a heading.
 */
export function* sourceDocuments(text: string, keys: readonly string[] = []): Generator<SourceDocument> {
  const whole = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const marker = /^---(?:\s|$)/gm;
  for (let [start, linesBefore] = [0, 0]; start < whole.length; ) {
    marker.lastIndex = start + 1;
    const part = whole.slice(start, marker.exec(whole)?.index);
    if (/\S/.test(part.replace(/^---/, ""))) yield* documentsIn(part, linesBefore, keys);
    for (let at = part.indexOf("\n"); at >= 0; at = part.indexOf("\n", at + 1)) linesBefore++;
    start += part.length;
  }
}

/** Told from the bare text, since YAML of this size takes seconds to parse. */
function whyTooLarge(text: string): string | undefined {
  if (text.length > LIMITS.length) return `This scenario is longer than ${LIMITS.length} characters.`;
  const marks = text.match(/[,[{\n]/g)?.length ?? 0;
  return marks > LIMITS.values ? `This scenario has more than ${LIMITS.values} lines, commas and brackets.` : undefined;
}

interface Parsed {
  readonly documents: readonly Document.Parsed[];
  readonly lineCounter: LineCounter;
}

/** If no spelling is valid YAML, the likeliest one's faults are told. */
function parsed(text: string): Parsed {
  let likeliest: Parsed | undefined;
  for (const spelling of spellingsOf(text)) {
    const lineCounter = new LineCounter();
    const documents = parseAllDocuments(spelling, { lineCounter, uniqueKeys: false, prettyErrors: false });
    if (documents.every(({ errors }) => errors.length === 0)) return { documents, lineCounter };
    likeliest ??= { documents, lineCounter };
  }
  return likeliest ?? { documents: [], lineCounter: new LineCounter() };
}

function* documentsIn(written: string, linesBefore: number, keys: readonly string[]): Generator<SourceDocument> {
  const tooLarge = whyTooLarge(written);
  if (tooLarge) {
    const message = `${tooLarge} Put a line of --- between scenarios.`;
    const line = linesBefore + 1;
    yield { value: undefined, problems: [{ line, message }], lineOf: () => line, keysOf: () => [] };
    return;
  }
  const { text, heading } = withoutHeading(tidied(written), keys);
  const { documents, lineCounter } = parsed(text);
  const lineAt = (offset: number): number => linesBefore + Math.max(1, lineCounter.linePos(offset).line);
  for (const document of documents) {
    const [error] = document.errors;
    const { contents } = document;
    if (!error && (contents === null || (isScalar(contents) && contents.value === null))) continue;
    const syntax: Problem[] = [];
    if (error) {
      const line = lineAt(Math.min(error.pos[0], text.trimEnd().length));
      syntax.push({ line, message: explainSyntaxError(error, text.split("\n")[line - linesBefore - 1] ?? "") });
    }
    const isList = !error && isSeq(contents) && contents.items.length > 0 && contents.items.every(isMap);
    for (const root of isList ? contents.items : [contents]) {
      const { value, problems } = plainValue(root, document, lineAt);
      yield {
        value,
        heading,
        problems: error ? syntax : problems,
        lineOf: (path) => lineAt(follow(root, path, document).offset),
        keysOf(path: Path): string[] {
          const { node } = follow(root, path, document);
          return isMap(node) ? node.items.map(({ key }) => keyText(key)) : [];
        },
      };
    }
  }
}

function keyText(key: unknown): string {
  return isScalar(key) ? (key.source ?? String(key.value)) : "";
}

function follow(root: unknown, path: Path, document: Document): { node: unknown; offset: number } {
  const start = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);
  let node = root;
  let offset = start(root) ?? 0;
  for (const key of path) {
    if (isSeq(node) && typeof key === "number") {
      node = node.items[key];
      offset = start(node) ?? offset;
    } else if (isMap(node) && typeof key === "string") {
      const pair =
        node.items.find((item) => keyText(item.key) === key) ??
        node.items.find((item) => bareWord(keyText(item.key)) === bareWord(key));
      node = pair?.value;
      offset = start(pair?.key) ?? offset;
    }
    if (isAlias(node)) node = node.resolve(document);
  }
  return { node, offset };
}
