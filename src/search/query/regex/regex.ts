import { RegExpParser, RegExpSyntaxError } from "@eslint-community/regexpp";
import { typeable } from "../../index/fold.ts";
import { badValue, type Context } from "../matcher.ts";
import type { Term } from "../parse.ts";
import { Automaton } from "./automaton.ts";
import { compileProgram, type Program, Refused } from "./program.ts";

/** For all the regular expressions of one query together. */
export const REGEX_MILLISECONDS = 1000;
const MAX_LENGTH = 1000;

const AMOUNT = String.raw`(?:\d+|x|\*)`;
/** Scryfall's shorthands, which all start with \s. */
const SHORTHANDS: Readonly<Record<string, string>> = {
  m: String.raw`\{(?:\d+|[wubrgcsxyz]|[2wubrgc](?:/[wubrgp])+)\}`,
  c: String.raw`\{(?:[2c]/)?[wubrg](?:/[wubrgp])*\}`,
  s: String.raw`\{[^{}]+\}`,
  mh: String.raw`\{[2wubrgc]/[wubrg](?:/p)?\}`,
  mp: String.raw`\{[wubrgc/]+/p\}`,
  pt: `${AMOUNT}/${AMOUNT}`,
  pp: String.raw`\+${AMOUNT}/\+${AMOUNT}`,
  mm: `-${AMOUNT}/-${AMOUNT}`,
};

/** Spells out the shorthands. {2} is a mana symbol where nobody would mean a count, as after ^ or a space. */
function standardForm(pattern: string): string {
  const parts = /\\s(m[hpm]|p[tp]|[mcs])(?![a-z])|\\.|\[(?:\\.|[^\]\\])*\]|(?<=^|[\^|(}*+? ,:=!"—]|\\b)\{(\d+)\}/gs;
  return typeable(pattern).replace(parts, (whole, shorthand?: string, generic?: string) => {
    if (shorthand) return `(?:${SHORTHANDS[shorthand]})`;
    return generic ? `\\{${generic}\\}` : whole;
  });
}

function programOf(term: Term, context: Context): Program {
  try {
    if (term.value.length > MAX_LENGTH) throw new Refused(`it has more than ${MAX_LENGTH} characters`);
    const source = standardForm(term.value);
    if (/(?<!\\)\\p\{|\[\[:\w+:\]/i.test(source))
      throw new Refused(String.raw`named classes are not read. Use \w, \d or [a-z]`);
    return compileProgram(new RegExpParser({ ecmaVersion: 2018 }).parsePattern(source).alternatives);
  } catch (error) {
    if (error instanceof Refused) badValue(term, context, `this regular expression is refused: ${error.message}.`);
    if (!(error instanceof RegExpSyntaxError)) throw error;
    const cause = error.message.replace(/^.*: /s, "").toLowerCase();
    return badValue(
      term,
      context,
      `this is not a regular expression: ${cause}. A \\ makes a sign literal, as in \\+1.`,
    );
  }
}

/** Whatever the letter case, with ^ and $ at each line. It throws once the query's time has been used up. */
export function regexTest(term: Term, context: Context): (text: string) => boolean {
  let since = 0;
  const spend = (): void => {
    const now = performance.now();
    context.regexTime -= now - since;
    since = now;
    if (context.regexTime >= 0) return;
    const advice = "Simplify it, or add other terms, so that it has fewer cards to read.";
    badValue(term, context, `this regular expression takes too long, and was cut off. ${advice}`);
  };
  const automaton = new Automaton(programOf(term, context), spend);
  return (text) => {
    since = performance.now();
    const isMatch = automaton.test(text);
    spend();
    return isMatch;
  };
}
