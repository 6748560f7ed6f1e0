/** Results tables (706.3). */

import { stepsOf, when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Instructions } from "../../../ir/instructions.ts";
import type { Comparison } from "../../../ir/terms.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  ability,
  abilityRider,
  cost,
  digits,
  effect,
  factsOf,
  instructions,
  joins,
  many,
  number,
  oneOf,
  opt,
  phrase,
  placedAs,
  rewrite,
  rule,
  sentences,
  t,
  thatMuch,
  token,
} from "../../../oracle/index.ts";
import { unplace } from "../../../oracle/said.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { label } from "../../flow/text/labels.ts";
import { withDefinitions } from "../../flow/text/variables.ts";

const compare = (comparison: Comparison, right: number): Condition => ({
  kind: "compare",
  left: thatMuch({ done: "rolled" }),
  comparison,
  right,
});

const range = placedAs(
  "condition",
  oneOf<Condition>(
    phrase(t`${digits}`, (only) => compare("=", only)),
    phrase(t`${digits} or ${digits}`, (one, other) => ({ kind: "or", of: [compare("=", one), compare("=", other)] })),
    phrase(t`${digits} +`, (least) => compare(">=", least)),
    phrase(t`${digits} or less`, (most) => compare("<=", most)),
    phrase(t`${digits} —|- ${digits}`, (least, most) => ({
      kind: "and",
      of: [compare(">=", least), compare("<=", most)],
    })),
  ),
  { exclusive: true, cites: ["706.3a"] },
);

/** The bar is the one character that a template can't hold. */
const bar = token("bar", ({ word }) => (word === "|" || word === "—" ? true : undefined));
const heading = phrase(t`¶ ${range} ${bar} ${opt(label)}`, (test, _bar, _label) => test);

/** What a row says, given what the row above it does. */
type Row = (above: Effect | undefined) => Effect | undefined;

/** "Those cards" are the ones that the row above describes, although that row is not followed. */
function withCardsAbove(does: Effect, above: Effect | undefined): Effect {
  const isThose = does.kind === "move" && factsOf(does.objects).pronoun !== undefined && factsOf(does.objects).plural;
  return isThose && above?.kind === "move" && above.objects.kind === "each"
    ? { ...does, objects: above.objects }
    : does;
}

const rowText = oneOf<Row>(
  phrase(t`${sentences}`, (does) => (above) => withCardsAbove(does, above)),
  phrase(
    t`create ${number} of those tokens ${opt(t`. ${sentences}`)}`,
    (count, more) => (above) =>
      above?.kind === "create" && above.tokens.length === 1
        ? inOrder(count === above.count ? above : { ...unplace(above), count }, ...(more ? [more] : []))
        : undefined,
  ),
);
const rows = phrase(
  t`${many(
    phrase(t`${heading} ${rowText}`, (test, row) => ({ test, row })),
    1,
  )}`,
  (all) => {
    const branches: Effect<"if">[] = [];
    for (const { test, row } of all) {
      const ifSo = row(branches.at(-1)?.ifSo);
      if (!ifSo) return undefined;
      branches.push(when(test, ifSo));
    }
    return branches;
  },
);

const ROLL_AGAIN: Effect = { kind: "again" };

function withTable(before: Effect, table: readonly Effect[]): Instructions | undefined {
  if (!hasKind(table, "again")) return { targets: [], effect: withDefinitions(inOrder(before, ...table)) };
  // 706.3c: only the roll is repeated, with its table.
  const steps = stepsOf(before);
  const roll = steps.at(-1);
  if (roll?.kind !== "rollDice") return undefined;
  return {
    targets: [],
    effect: withDefinitions(inOrder(...steps.slice(0, -1), { kind: "process", effect: inOrder(roll, ...table) })),
  };
}

/** Where each row only says what X is, the instructions after the roll use it. */
function withTableOfX(
  before: Effect,
  values: readonly { readonly test: Condition; readonly x: number }[],
): Instructions | undefined {
  const [roll, ...rest] = before.kind === "sequence" ? before.effects : [];
  const uses = rewrite(rest, ({ kind }) => (kind === "x" ? { kind: "recalled", name: "X" } : undefined));
  if (roll?.kind !== "rollDice" || uses === rest) return undefined;
  const table = values.map(({ test, x }) => when(test, { kind: "define", name: "X", amount: x }));
  return { targets: [], effect: inOrder(roll, ...table, ...uses) };
}

export const tables: Text = [
  joins((next, paragraph) => /^\d+((\+|[—-]\d+| or less)? \||( or \d+)? — )/.test(next) && /\broll/i.test(paragraph)),
  rule(instructions, t`${sentences} ${rows}`, withTable),
  rule(
    instructions,
    t`${sentences} ${many(
      phrase(t`${heading} x is ${number}`, (test, x) => ({ test, x })),
      1,
    )}`,
    withTableOfX,
  ),
  rule(ability, t`${cost}: ${sentences}. ${abilityRider} ${rows}`, (paid, before, change, table) => {
    const does = withTable(before, table);
    return does && change({ kind: "activated", text: "", cost: paid, body: does });
  }),
  rule(effect, t`roll again`, () => ROLL_AGAIN),
];
