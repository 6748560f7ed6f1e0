/** Land plays that are counted and not named: "has used both land drops", "gets another land play". */

import { many, oneOf, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, bareNoun, question, someone, time } from "../grammar/categories.ts";
import { timed } from "../grammar/clauses.ts";
import { nth, thing } from "../grammar/nouns.ts";
import { asking } from "../grammar/questions.ts";
import { type Clause, type Noun, SUBJECT } from "../meaning.ts";
import { CAST } from "./casting.ts";

const lands = (count: number): Noun =>
  thing("another", { qualities: [{ kind: "type", type: "Land" }], number: "one" }, { count });
const playing = (count: number): Clause => ({ verb: CAST, doer: SUBJECT, object: lands(count) });

const DROP = "land (drop|play) [for the turn|for this turn|for turn]";
const further = oneOf<number | true>(nth, words({ "(another|a additional|a extra|one more)": true }));

export const landDrops: Text = [
  rule(active, t([`(make|use|take) (both|both of their|both their|their two|two) ${DROP}`]), () => playing(2)),
  rule(active, t(["(make|use|take) [a|their]", DROP], further), (_further) => playing(1)),
  specific(
    rule(active, t(["make", `(their|my) ${DROP}`], bareNoun), (object) => ({ verb: CAST, doer: SUBJECT, object })),
  ),
  rule(
    question,
    t(
      ["", "[a]", DROP, ""],
      oneOf(t`do|will ${someone} (get|have)`, t`be ${someone} (allowed|entitled to)`),
      further,
      many(time),
    ),
    (subject, _further, times) => asking("can", subject, timed(playing(1), times)),
  ),
];
