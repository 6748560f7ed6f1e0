/** "Repeat this process". */

import type { Filter } from "../../ir/filter.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { question } from "../grammar/categories.ts";
import { doing } from "../grammar/frames.ts";
import { actorOf } from "../meaning.ts";
import { nodesIn, printedNodes } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import { supplied } from "../stage/stock.ts";
import { byItself } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";

const REPEAT: EventVerb = {
  name: "repeat",
  roles: { doer: { wants: "player" } },
  says: "{player} repeats the process",
  rule: "608.2c",
  seenIn: ({ notice }) => (notice.kind === "repeating" ? [{ player: notice.player }] : []),

  *ways(stage, draft, clause): Generator<Draft> {
    const last = draft.placed.find(({ label }) => label === (draft.steps.at(-1)?.cast ?? draft.steps.at(-1)?.activate));
    const rounds = 1 + (typeof clause.repeats === "number" ? clause.repeats : 1);
    // Each round may take something of the player's.
    const taken = printedNodes(last, "sacrifice")
      .flatMap((node) => nodesIn(node, hasFilter))
      .slice(0, 1);
    const actor = actorOf(clause) ?? "";
    const ready = taken.reduce(
      (sofar, { filter }) => supplied(stage, sofar, filter, rounds, "battlefield", actor),
      draft,
    );
    yield* byItself(stage, ready, clause);
  },
};

const hasFilter = (node: object): node is { filter: Filter } => "filter" in node;

export const repeatingVerbs: Text = [
  doing(REPEAT, "repeat (the process|this process|that process)"),
  rule(question, t`(be|will) (the|this|that) process [be] repeated`, () => ({
    kind: "whether",
    clause: { verb: REPEAT },
  })),
  rule(question, t`how many times (be|will) (the|this|that) process [be] repeated`, () => ({
    kind: "whether",
    clause: { verb: REPEAT, repeats: "asked" },
  })),
];
