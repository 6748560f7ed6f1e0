import { decodeText } from "../text/decode.ts";
import { UserError } from "../text/user-error.ts";
import type { GlossaryEntry, Rule, RulesEdition } from "./edition.ts";

/** Editions add and drop the dot and the space after a number: "119.1d. In", "606.5 If", "901.4.All". */
const RULE = /^(\d{3}\.\d+[a-z]{0,2})(?:\.?\s+|\.(?=\p{Lu}))(\S.*)$/u;
const HEADING = /^(\d{3}|\d)\.?\s+(\p{Lu}.{0,70}(?<![.”)]))$/u;
const EXAMPLE = /^Example:\s*/i;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** Reads Wizards' text file of the Comprehensive Rules. `origin` names the file in errors. */
export function parseRules(bytes: Uint8Array, origin: string): RulesEdition {
  if (/^\s*(%PDF|PK\W|\{\\rtf|<)/.test(new TextDecoder().decode(bytes.subarray(0, 1024)))) {
    throw new UserError(`${origin}: this is a PDF, Word or web document. Use the .txt version of the rules.`);
  }
  const text = decodeText(bytes, origin);
  const lines = text.split(/[\n\u2028\u2029]/).map((line) => line.replace(/\s+/g, " ").trim());
  const firstRule = lines.findIndex((line) => RULE.test(line));
  if (firstRule < 0) {
    throw new UserError(
      `${origin}: no numbered rule such as "100.1." was found. ` +
        "Use the .txt file of the Comprehensive Rules, from https://magic.wizards.com/en/rules.",
    );
  }
  const glossary = findClosingPart(lines, "Glossary", firstRule, origin);
  const credits = findClosingPart(lines, "Credits", firstRule, origin);
  return {
    effective: effectiveDate(text),
    rules: readRules(lines, startOfBody(lines, firstRule), Math.min(glossary, credits), origin),
    glossary: readGlossary(lines.slice(glossary + 1, credits)),
  };
}

/** The line of a part that follows the rules, or the end. One that only the table of contents has was cut off. */
function findClosingPart(lines: readonly string[], title: string, firstRule: number, origin: string): number {
  const isTitle = (line: string): boolean => line.toLowerCase() === title.toLowerCase();
  const last = lines.findLastIndex(isTitle);
  if (last > firstRule) return last;
  if (last < 0) return lines.length;
  throw new UserError(
    `${origin}:${lines.length}: the file ends before its ${title}. It was cut short: download it again.`,
  );
}

/** The first rule's section and chapter headings stand just above it, below the table of contents. */
function startOfBody(lines: readonly string[], firstRule: number): number {
  let start = firstRule;
  for (const digits of [3, 1]) {
    const above = lines.slice(0, start).findLastIndex((line) => line !== "");
    if (HEADING.exec(lines[above] ?? "")?.[1]?.length === digits) start = above;
  }
  return start;
}

function readRules(lines: readonly string[], start: number, end: number, origin: string): Rule[] {
  const rules = new Map<string, { number: string; text: string; examples: string[] }>();
  let current: { text: string; examples: string[] } | undefined;
  for (let index = start; index < end; index++) {
    const line = lines[index] ?? "";
    const [, number, text] = RULE.exec(line) ?? HEADING.exec(line) ?? [];
    if (number && text) {
      if (rules.has(number)) {
        throw new UserError(
          `${origin}:${index + 1}: a second rule is numbered ${number}. ` +
            "Use the file as Wizards publishes it, with one paragraph a line, or correct that number.",
        );
      }
      const rule = { number, text, examples: [] };
      rules.set(number, rule);
      current = rule;
    } else if (current && EXAMPLE.test(line)) current.examples.push(line.replace(EXAMPLE, ""));
    else if (current && line !== "") {
      if (current.examples.length > 0) current.examples.push(`${current.examples.pop()}\n${line}`);
      else current.text += `\n${line}`;
    }
  }
  return [...rules.values()];
}

/** An entry is a term on a line of its own, then its definition. */
function readGlossary(lines: readonly string[]): GlossaryEntry[] {
  const entries: { term: string; definition: string[] }[] = [];
  for (const line of lines) {
    if (line === "") continue;
    const last = entries.at(-1);
    // Blank lines between entries are not reliable, but a definition is made of sentences and a term is not.
    const isSentence = /^\d+\. |[.:][”")]*$/.test(line) || line.length > 70;
    if (last && (isSentence || last.definition.length === 0)) last.definition.push(line);
    else entries.push({ term: line, definition: [] });
  }
  return entries.map(({ term, definition }) => ({ term, text: definition.join("\n") }));
}

function effectiveDate(text: string): string | undefined {
  const [, month = "", day = "", year] =
    /rules are (?:effective|current) as of\s+(\p{L}{3})\p{L}*\.?\s+(\d{1,2})\w*,?\s+(\d{4})/iu.exec(text) ?? [];
  const index = MONTHS.indexOf(month.toLowerCase());
  return index < 0 ? undefined : `${year}-${String(index + 1).padStart(2, "0")}-${day.padStart(2, "0")}`;
}
