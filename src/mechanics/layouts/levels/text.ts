import type { Ability } from "../../../ir/ability.ts";
import type { Condition } from "../../../ir/condition.ts";
import {
  type Category,
  digits,
  joins,
  line,
  many,
  oneOf,
  phrase,
  powerToughness,
  rule,
  type Text,
  t,
  token,
} from "../../../oracle/index.ts";
import { conditionalSection, ownNumberIs } from "./ir.ts";

/** The paragraphs under a heading. None of them is itself a spell's instruction or another heading. */
export const section: Category<readonly Ability[]> = phrase(t`${many(t`¶ ${line}`)}`, (lines) =>
  lines.flat().some(({ kind }) => kind === "spell") ? undefined : lines.flat(),
);

const LEVEL = { kind: "counters", counter: "level" } as const;

const levels = oneOf<Condition>(
  phrase(t`${digits} +`, (least) => ownNumberIs(LEVEL, ">=", least)),
  phrase(
    t`${digits} - ${digits}`,
    (least, most): Condition => ({
      kind: "and",
      of: [ownNumberIs(LEVEL, ">=", least), ownNumberIs(LEVEL, "<=", most)],
    }),
  ),
);

const charged = (least: number): Condition => ownNumberIs({ kind: "counters", counter: "charge" }, ">=", least);
const bar = token("bar", ({ word }) => word === "|" || undefined);
const LEVEL_HEADING = /^LEVEL \d/;
const STATION_HEADING = /^(STATION \d+\+|\d+\+ \|)/;

export const levelsAndStations: Text = [
  joins((next, paragraph) => LEVEL_HEADING.test(paragraph) && !LEVEL_HEADING.test(next)),
  rule(line, t`level ${levels} ¶ ${powerToughness} ${section}`, (range, size, granted) => [
    conditionalSection(range.kind === "and" ? "711.2a" : "711.2b", range, granted, [
      { kind: "setPowerToughness", ...size },
    ]),
  ]),
  joins((next, paragraph) => STATION_HEADING.test(paragraph) && !STATION_HEADING.test(next)),
  rule(line, t`station ${digits} + ${section}`, (least, granted) => [
    conditionalSection("721.2a", charged(least), granted),
  ]),
  rule(line, t`${digits} + ${bar} ${line} ${section}`, (least, _bar, first, more) =>
    first.some(({ kind }) => kind === "spell")
      ? undefined
      : [conditionalSection("721.2a", charged(least), [...first, ...more])],
  ),
];
