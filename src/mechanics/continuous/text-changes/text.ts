import type { Effect } from "../../../ir/effect.ts";
import { CREATURE_TYPES } from "../../../ir/subtypes.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  abilities,
  amend,
  effect,
  factsOf,
  list,
  modification,
  objects,
  oneOf,
  phrase,
  rider,
  rule,
  subtype,
  t,
  UNSTATED,
  words,
} from "../../../oracle/index.ts";
import type { WordSort } from "./ir.ts";

type Replacing = Pick<Effect<"changeText">, "sorts" | "to">;

const sort = words<WordSort>({
  "color word": "color word",
  "basic land type": "basic land type",
  "creature type": "creature type",
});
const replacing = oneOf<Replacing>(
  phrase(t`${list(oneOf(t`one ${sort} with another`), "or")}`, (sorts) => ({ sorts })),
  phrase(t`one creature type with ${subtype}`, (to) =>
    CREATURE_TYPES.includes(to) ? { sorts: ["creature type"], to } : undefined,
  ),
);

export const textChanges: Text = [
  rule(effect, t`change(s) the text of ${objects} by replacing all instances of ${replacing}`, (of, how) => ({
    kind: "changeText",
    of,
    ...how,
    duration: UNSTATED,
  })),
  rule(
    rider,
    t`the new creature type can't be ${subtype}`,
    (barred) => (before) => amend(before, "changeText", (found) => ({ ...found, barred })),
  ),
  rule(modification, t`has the full text of ${objects} and has the text ${abilities}`, (of, more) => [
    { kind: "takeFullText", of, plus: { abilities: more } },
  ]),
  rule(effect, t`exchange(s) the text boxes of ${objects}`, (of) =>
    factsOf(of).plural ? { kind: "exchangeTextBoxes", of, duration: UNSTATED } : undefined,
  ),
];
