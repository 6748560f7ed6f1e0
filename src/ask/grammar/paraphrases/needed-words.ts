/** To compile all the patterns would take a quarter of a first question's time, so each waits for a sentence that has its words. */

/** A sentence that matches has at least one piece of text from each list. */
export type NeededWords = readonly (readonly string[])[];

const INNERMOST_GROUP = /\((\?:|\?<?[=!])?([^()]*)\)([?*{]?)/;
/** Letters, less a last one that may be left out, or the number of a group. */
const PIECE = /[a-z]{2,}(?![?*{])|<(\d+)>/g;

function neededBy(alternatives: string, groups: readonly NeededWords[]): NeededWords {
  const each = alternatives
    .split("|")
    .map((one) => [...one.matchAll(PIECE)].flatMap(([text, group]) => (group ? (groups[+group] ?? []) : [[text]])));
  if (each.length === 1) return each.flat();
  return each.every((lists) => lists.length > 0) ? [each.flatMap((lists) => lists.at(-1) ?? [])] : [];
}

/** `pattern` is a regular expression whose placeholders are still in capitals. They need nothing. */
export function neededWords(pattern: string): NeededWords {
  const groups: NeededWords[] = [];
  let text = pattern.replace(/\\.|\[[^\]]*\]/g, "#");
  while (INNERMOST_GROUP.test(text))
    text = text.replace(INNERMOST_GROUP, (_group, opening = "?:", inside: string, repeat: string) => {
      const isNeeded = opening === "?:" && repeat === "";
      return `<${groups.push(isNeeded ? neededBy(inside, groups) : []) - 1}>`;
    });
  return neededBy(text, groups);
}

export const hasNeededWords = (sentence: string, needed: NeededWords): boolean =>
  needed.every((texts) => texts.some((text) => sentence.includes(text)));
