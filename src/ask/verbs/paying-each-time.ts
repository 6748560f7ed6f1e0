/** Paying for one trigger after another with the same source, which something has to make ready in between. */

import type { Id } from "../../engine/state/ids.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { oneOf, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { adjunct } from "../grammar/categories.ts";
import { entitiesOf, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes } from "../play/denote.ts";
import { type Draft, expecting, withSteps } from "../stage/draft.ts";
import type { EventVerb } from "../verb.ts";
import { PAY_WITH } from "./paying.ts";

/** Only its advice matters: the triggers that ask for payment alternate with the others. */
const ALTERNATE: EventVerb = {
  name: "alternate triggers",
  roles: {},
  says: "the triggers alternate",
  seenIn: () => [],
  advice: ({ object }, position) => ({
    option: (game, { purpose, options }) => {
      const asks = (id: Id | undefined): boolean =>
        id !== undefined && denotes(position, things(...entitiesOf(object)), id);
      const index = options.findIndex(({ source }) => asks(source) !== asks(objectsIn(game, "stack").at(-1)));
      return purpose === "trigger" && index >= 0 ? index : undefined;
    },
  }),
};

/** The clause's amount is how often. */
const PAY_EACH_TIME: EventVerb = {
  ...PAY_WITH,
  name: "pay each time",
  *ways(stage, draft, { amount, ...clause }): Generator<Draft> {
    function* paying(sofar: Draft, left: number): Generator<Draft> {
      if (left === 0) return yield sofar;
      const [paid] = stage.tell(sofar, { ...clause, verb: PAY_WITH, times: undefined });
      if (paid) yield* paying({ ...withSteps(paid, { resolve: 1 }), isResponding: true }, left - 1);
    }
    yield* paying(draft, Number(amount));
    const order = { verb: ALTERNATE, object: clause.object, isHoped: true };
    yield* paying(expecting(draft, [order], draft.episode), Number(amount));
  },
  answers: (_stage, _draft, _clause, mood) => {
    if (mood === "can") return undefined;
    throw new NotUnderstood("The question asks for several things in one clause.");
  },
};

export const payingEachTime: Text = [
  specific(
    rule(
      adjunct,
      t`${oneOf<number>(words({ "(twice|both times)": 2 }), t`[all] ${number} times`)}`,
      (amount) => (said) =>
        said.verb === PAY_WITH && said.object?.kind === "ability" && said.object.which.sort === "triggered"
          ? { ...said, verb: PAY_EACH_TIME, amount }
          : undefined,
    ),
  ),
];
