/** A player's life total. */
import { playerOf } from "../../engine/state/read.ts";
import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { digits, number } from "../../oracle/terminals.ts";
import { active, clause, complement, someone, statements, whose } from "../grammar/categories.ts";
import { type Clause, playersOf, SUBJECT } from "../meaning.ts";
import { withSetUp } from "../stage/draft.ts";
import { setting } from "../stage/facts.ts";
import type { StateVerb } from "../verb.ts";
import { onlyTold } from "./core.ts";

export const LIFE: StateVerb = {
  name: "have life",
  roles: { doer: { wants: "player" } },
  says: "{player} has {amount} life",
  isSettledByCombat: true,
  holdsIn: (game) => game.state.players.map(({ id }) => ({ player: id, amount: playerOf(game, id).life })),
  answers: onlyTold(({ doer, amount }) => typeof amount === "string" && playersOf(doer).length > 1),
  ways: setting((_stage, draft, { doer, amount }) =>
    playersOf(doer).reduce((sofar, name) => withSetUp(sofar, name, { life: Number(amount) }), draft),
  ),
};

const total = oneOf<Clause["amount"]>(
  number,
  phrase(t`- ${digits}`, (size) => -size),
  words({ "how much": "asked" }),
);

export const havingLife: Text = [
  rule(active, t`have ${total} life`, (amount) => ({ verb: LIFE, doer: SUBJECT, amount })),
  rule(complement, t`at ${total} [life]`, (amount) => ({ verb: LIFE, doer: SUBJECT, amount })),
];

export const lifeTotalIs: Text = [
  rule(clause, t`${whose} life total be ${total}`, (subject, amount) => ({
    verb: LIFE,
    subject,
    doer: SUBJECT,
    amount,
  })),
];

export const twoLifeTotals: Text = [
  rule(
    statements,
    t`${someone} (have|be at) ${number} life and ${someone} (have|be at) ${number}`,
    (first, life, second, other) => [
      { verb: LIFE, subject: first, doer: SUBJECT, amount: life },
      { verb: LIFE, subject: second, doer: SUBJECT, amount: other },
    ],
  ),
];
