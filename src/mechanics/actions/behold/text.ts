import type { Effect } from "../../../ir/effect.ts";
import {
  condition,
  number,
  oneOf,
  outcome,
  participle,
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

export const behold: Text = [
  playerAction(
    "behold",
    phrase(
      t`${oneOf(words({ a: 1 }), number)} ${quality}`,
      (size, wanted): Effect => ({ kind: "behold", quality: wanted, count: size }),
    ),
  ),
  outcome("behold", ({ quality: filter, count: size }) => ({
    done: "beheld",
    introduces: { filter, plural: size > 1 },
  })),
  payable("behold"),
  rule(participle, t`beheld`, () => "beheld"),
  rule(condition, t`a ${quality} was beheld`, (wanted) => wanted && wasPaid(ADDITIONAL)),
];
