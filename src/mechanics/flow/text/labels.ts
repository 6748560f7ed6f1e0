import { hasMeaning } from "../../../ir/ability-words.ts";
import type { Category } from "../../../oracle/index.ts";

const SMALL_WORDS = /^(of|the|and|a|to|in|for|from|on|with|or|at|by|into|de|as|is)$/;

/** An ability word or a flavour word, with its dash (207.2c, 207.2d). A keyword's dash has no space around it. */
export const label: Category<true> = {
  name: "ability word",
  starts: ({ text }) => /^(\p{Lu}|\d+,\d{3}$)/u.test(text),
  scan(tokens, index): [true, number][] {
    const length = tokens.slice(index, index + 10).findIndex(({ word }) => word === "—");
    const words = tokens.slice(index, index + Math.max(0, length));
    const [first, last, dash] = [words[0], words.at(-1), tokens[index + length]];
    if (!first || !last || !dash || last.end === dash.at || !/^(\p{Lu}|\d+,\d{3}$)/u.test(first.text)) return [];
    if (
      first.startsKeyword ||
      hasMeaning(words.map(({ word }) => word).join(" ")) ||
      tokens[index + length + 1]?.word === "¶"
    )
      return [];
    if (words.some(({ word }) => /[{:¶“|]/.test(word))) return [];
    const lower = words.filter(({ text }) => /^\p{Ll}/u.test(text) && !SMALL_WORDS.test(text));
    return first.startsAbilityWord || lower.length <= 1 ? [[true, length + 1]] : [];
  },
};
