import type { YAMLError } from "yaml";
import { LIMITS } from "../limits.ts";
import { quoted } from "../problem.ts";

const MANA_SYMBOLS = /(?:^|[:,[-]\s*)((?:\{(?:\d+|[A-Z0-9](?:\/[A-Z]){0,2})\})+)/;
const KEY_AND_VALUE = /^\s*(?:- )?([\w-]+):\s+(.*?)\s*$/;

export function quoteSymbols(symbols: string): string {
  return `YAML reads ${symbols} as a map. Put the whole value in quotes, as in "${symbols}".`;
}

export function quoteName(name: string): string {
  return `Inside [...] and {...} a comma ends a name. Put the name in quotes: ${quoted(name)}.`;
}

export const TOO_DEEP = `This is nested more than ${LIMITS.nesting} levels deep, which no scenario needs.`;

/** Says what a writer who does not know YAML's rules has probably done on this line. */
export function explainSyntaxError(error: YAMLError, line: string): string {
  if (error.code === "RESOURCE_EXHAUSTION") return TOO_DEEP;
  if (error.code === "TAB_AS_INDENT" || /^ *\t/.test(line)) return "YAML cannot be indented with tabs. Use spaces.";
  const unquoted = line.replace(/"[^"]*"|(?<!\w)'[^']*'/g, '""');
  const symbols = MANA_SYMBOLS.exec(unquoted)?.[1];
  if (symbols) return quoteSymbols(symbols);
  const [, key, value = ""] = KEY_AND_VALUE.exec(line) ?? [];
  if (key && /^[^"'[{].*:(\s|$)/.test(value)) {
    return `A colon in a value starts a new key. Put the value in quotes: ${key}: ${quoted(value)}`;
  }
  if (/[:,[]\s*\*/.test(unquoted)) return 'YAML reads * as an alias. Put the value in quotes, as in "*".';
  if (/[:,[]\s*'[^']*\w'\w/.test(line)) return "An apostrophe ends a value in 'single quotes'. Use \"double quotes\".";
  if (/^\s*[\w-]+:[^\s/]/.test(line)) return "Put a space after the colon.";
  if (/^\s*-[^\s-]/.test(line)) return "Put a space after the dash that starts an item.";
  const cause = `This is not valid YAML: ${error.message.replace(/^./, (first) => first.toLowerCase())}.`;
  return `${cause} ${likelyFix(error)}`;
}

function likelyFix(error: YAMLError): string {
  if (/end with a [\]}]/.test(error.message)) return "Look for a [ or { that is not closed, here or just above.";
  if (/closing .quote/.test(error.message)) return "Look for a quote that is not closed, here or above.";
  if (error.code === "BLOCK_IN_FLOW") return "Inside [...] and {...}, put a value that holds a colon in quotes.";
  if (/Missing , /.test(error.message)) return "Put a comma between items, and quotes round text with { or [ in it.";
  return "Check that the line is indented like its neighbours, and put text with : { [ or # in quotes.";
}
