/** The words of rules and questions, in the form in which they are compared. */
export const WORD: RegExp = /\{[^{}\s]+\}|[+\-−][\dx]+\/[+\-−][\dx]+|[\p{L}\d]+(?:['’]t\b)?/giu;

/** Words that say nothing of a question's subject. */
const FILLER: ReadonlySet<string> = new Set(
  (
    "a about actually an and any are as at be been being but by can could did do does for from get gets got had " +
    "happen happens has have he her his how i if in into is it its just m me mean means much my of on or our re " +
    "really s she should so some someone something still that the their them then there these they this to ve was " +
    "we were what when where which while who why will with work works you your"
  ).split(" "),
);

/** The same for the forms of one word: "copies", "copied" and "copying"; "tap" and "tapped". */
export function stem(word: string): string {
  const plain = word.toLowerCase().replaceAll("’", "'").replaceAll("−", "-").replace("colour", "color");
  if (plain.length <= 3) return plain;
  return plain
    .replace(/^(?:dies|died|dying)$/, "die")
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/(?<=...)(?:ing|ed)$|(?<!s)s$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/([bgmnpl])\1$/, "$1");
}

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
const isFiller = (word: string): boolean => FILLER.has(word.toLowerCase());
export const stemsOf = (text: string): string[] => wordsOf(text).map(stem);

export function tellingStems(text: string): string[] {
  return wordsOf(text).flatMap((word) => (isFiller(word) ? [] : stem(word)));
}

/** The same for much text, in which the same words keep coming up. */
export function stemmer(): typeof tellingStems {
  const known = new Map<string, string>();
  const stemOf = (word: string): string => {
    const plain = known.get(word) ?? (isFiller(word) ? "" : stem(word));
    known.set(word, plain);
    return plain;
  };
  return (text) => wordsOf(text).map(stemOf).filter(Boolean);
}
