/** The forms of an English verb. */

/**
 * For "draw": "draw", "draw|draws", "drew|has drawn", "drawn", "didn't draw|hasn't drawn" and "drawing". A passive such
 * as "be drawn" also has `afterNoun`, which is "drawn".
 */
export type Form = "plain" | "present" | "past" | "participle" | "pastNegative" | "gerund" | "afterNoun";

const IRREGULAR: Readonly<Record<string, readonly [past: string, participle: string, gerund: string]>> = {
  become: ["became", "become", "becoming"],
  begin: ["began", "begun", "beginning"],
  behold: ["beheld", "beheld", "beholding"],
  cast: ["cast", "cast", "casting"],
  choose: ["chose", "chosen", "choosing"],
  commit: ["committed", "committed", "committing"],
  deal: ["dealt", "dealt", "dealing"],
  die: ["died", "died", "dying"],
  draw: ["drew", "drawn", "drawing"],
  fight: ["fought", "fought", "fighting"],
  flip: ["flipped", "flipped", "flipping"],
  foretell: ["foretold", "foretold", "foretelling"],
  get: ["got", "gotten", "getting"],
  leave: ["left", "left", "leaving"],
  lose: ["lost", "lost", "losing"],
  pay: ["paid", "paid", "paying"],
  put: ["put", "put", "putting"],
  surveil: ["surveilled", "surveilled", "surveilling"],
  take: ["took", "taken", "taking"],
  tap: ["tapped", "tapped", "tapping"],
  untap: ["untapped", "untapped", "untapping"],
  win: ["won", "won", "winning"],
};

function principalParts(verb: string): readonly [past: string, participle: string, gerund: string] {
  const stem = verb.replace(/e$/, "");
  const past = verb.endsWith("bend") ? verb.replace(/d$/, "t") : `${stem.replace(/(?<=[^aeiou])y$/, "i")}ed`;
  return IRREGULAR[verb] ?? [past, past, `${stem}ing`];
}

const thirdPerson = (verb: string): string =>
  /[^aeiou]y$/.test(verb) ? `${verb.slice(0, -1)}ies` : /(s|sh|ch)$/.test(verb) ? `${verb}es` : `${verb}s`;

/** Changes each word that is marked with "*", or else the first. */
const inflected = (words: string, change: (verb: string) => string): string =>
  words.includes("*") ? words.replace(/\*(\w+)/g, (_, verb: string) => change(verb)) : words.replace(/^\w+/, change);

export const plainOf = (words: string): string => words.replaceAll("*", "");
export const participleOf = (words: string): string => inflected(words, (verb) => principalParts(verb)[1]);

/** The ways to write each form of a verb phrase such as "gain life", "time *travel" or "be dealt", as templates. */
export function formsOf(words: string): Readonly<Record<Form, readonly string[]>> {
  const plain = plainOf(words);
  const rest = /^be\b(.*)/.exec(plain)?.[1];
  if (rest !== undefined) {
    return {
      plain: [plain],
      present: [`(is|are|'s)${rest}`],
      past: [`(was|were|has been|have been)${rest}`],
      participle: [`been${rest}`],
      pastNegative: [`(wasn't|weren't|hasn't been|haven't been)${rest}`],
      gerund: [`being${rest}`],
      afterNoun: [rest.trim()],
    };
  }
  const participle = participleOf(words);
  return {
    plain: [plain],
    present: [plain, inflected(words, thirdPerson)],
    past: [inflected(words, (verb) => principalParts(verb)[0]), `has|have ${participle}`],
    participle: [participle],
    pastNegative: [`didn't ${plain}`, `hasn't|haven't ${participle}`],
    gerund: [inflected(words, (verb) => principalParts(verb)[2])],
    afterNoun: [],
  };
}
