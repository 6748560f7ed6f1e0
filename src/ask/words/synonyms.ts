/** Words that stand for one that the grammar has, in any of their forms and wherever that one stands. */

/** None of them is in a template, or is the name of a card. */
export const STANDS_FOR: ReadonlyMap<string, string> = new Map(
  Object.entries({
    apply: "function",
    choose: "designate nominate specify",
    create: "spawn",
    deal: "inflict",
    gain: "acquire obtain",
    happen: "occur transpire",
    need: "require",
    reduce: "decrease",
    return: "resurrect",
    take: "sustain incur",
    want: "propose desire",
    use: "utilize employ",
  }).flatMap(([known, others]) => others.split(" ").map((other) => [other, known] as const)),
);
