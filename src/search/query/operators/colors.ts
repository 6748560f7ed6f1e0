import { badValue, type Context, compare, holds, type Operator, plainWord, where } from "../matcher.ts";
import type { Comparison, Term } from "../parse.ts";

// biome-ignore format: a line for each family
const NAMES: ReadonlyMap<string, string> = new Map(Object.entries({
  white: "w", blue: "u", black: "b", red: "r", green: "g", colorless: "c", colourless: "c",
  azorius: "wu", dimir: "ub", rakdos: "br", gruul: "rg", selesnya: "gw",
  orzhov: "wb", izzet: "ur", golgari: "bg", boros: "rw", simic: "gu",
  silverquill: "wb", prismari: "ur", witherbloom: "bg", lorehold: "rw", quandrix: "gu",
  bant: "gwu", esper: "wub", grixis: "ubr", jund: "brg", naya: "rgw",
  abzan: "wbg", jeskai: "urw", sultai: "bgu", mardu: "rwb", temur: "gur",
  artifice: "wubr", chaos: "ubrg", aggression: "brgw", altruism: "rgwu", growth: "gwub",
}));

/** `colon` is what ":" means. Colourless is a kind of mana that can be produced, but otherwise the lack of a colour. */
function colorTest(term: Term, context: Context, colon: Comparison, isMana = false): (letters: string) => boolean {
  const word = plainWord(term.value).replace(/[{}]/g, "");
  if (/^\d$/.test(word)) return (letters) => compare(letters.length, term.comparison, Number(word));
  if (/^(m|multi|multicolou?r(ed)?|gold)$/.test(word)) {
    const comparison = term.comparison === ">" ? ">=" : term.comparison;
    return (letters) => holds(comparison, true, letters.length > 1);
  }
  const written = (NAMES.get(word) ?? word).toUpperCase();
  if (!(isMana ? /^[WUBRGC]+$/ : /^([WUBRG]+|C)$/).test(written)) {
    const problem =
      "Write letters of WUBRG, c for colourless, m for multicoloured, a number, or a name such as red or esper.";
    badValue(term, context, `"${term.value}" is not a set of colours. ${problem}`);
  }
  const wanted = isMana ? written : written.replace("C", "");
  const comparison = term.comparison !== ":" ? term.comparison : wanted === "" ? "=" : colon;
  const within = (some: string, others: string): boolean => [...some].every((letter) => others.includes(letter));
  return (letters) => holds(comparison, within(letters, wanted), within(wanted, letters));
}

export const color: Operator = (term, context) => {
  const test = colorTest(term, context, ">=");
  return where("colors", (faces) => faces.some(test));
};

export const identity: Operator = (term, context) => where("identity", colorTest(term, context, "<="));

export const produces: Operator = (term, context) => {
  const test = colorTest(term, context, ">=", true);
  return where("produces", (letters) => (letters !== "" || term.value === "0") && test(letters));
};
