import type { Effect } from "../../../ir/effect.ts";
import {
  condition,
  number,
  numeral,
  oneOf,
  outcome,
  payable,
  phrase,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { filterOfPhrase, nounPhrase } from "../../../oracle/nouns/descriptions.ts";
import { ADDITIONAL } from "../../casting/costs/text.ts";
import { wasPaid } from "../../casting/spells/ir.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

const quality = phrase(t`${nounPhrase}`, (noun) =>
  noun.modifiers.length > 0 ? undefined : filterOfPhrase(noun, true),
);

export const costActionWords: Text = [
  playerAction(
    "behold",
    phrase(
      t`${oneOf(words({ a: 1 }), number)} ${quality}`,
      (size, wanted): Effect => ({ kind: "behold", quality: wanted, count: size }),
    ),
  ),
  outcome("behold", ({ quality: filter, count: size }) => ({
    introduces: { filter, plural: size > 1 },
  })),
  playerAction(
    "collect evidence",
    phrase(t`${numeral}`, (least): Effect => ({ kind: "payWithTotal", as: "evidence", least })),
  ),
  playerAction("forage", { kind: "forage" }),
  payable("behold", "payWithTotal", "forage"),
  // 701.4b, 701.59c: these speak of the card's own additional cost.
  rule(condition, t`evidence was collected`, () => wasPaid(ADDITIONAL)),
  rule(condition, t`a ${quality} was beheld`, (wanted) => wanted && wasPaid(ADDITIONAL)),
];
