/** Words that stand for one that the grammar has, in any of their forms and wherever that one stands. */

const byWord = (groups: Readonly<Record<string, string>>): ReadonlyMap<string, string> =>
  new Map(
    Object.entries(groups).flatMap(([known, others]) => others.split(" ").map((other) => [other, known] as const)),
  );

/** None of them is in a template, or is the name of a card. */
export const STANDS_FOR: ReadonlyMap<string, string> = byWord({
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
});

/** These have templates of their own, and stand for the commoner word wherever they have none. */
export const COMMONER: ReadonlyMap<string, string> = byWord({
  choose: "pick select",
  put: "place",
  get: "receive",
  stay: "remain",
  begin: "start",
  want: "wish intend",
  try: "attempt",
});
