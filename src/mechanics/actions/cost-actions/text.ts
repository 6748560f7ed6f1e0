import {
  condition,
  effect,
  eventKind,
  NOTICE_ONLY,
  number,
  numeral,
  oneOf,
  outcome,
  payable,
  phrase,
  playerHappening,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { filterOfPhrase, nounPhrase } from "../../../oracle/nouns/descriptions.ts";
import { ADDITIONAL } from "../../casting/costs/text.ts";
import { wasPaid } from "../../casting/spells/ir.ts";
import "./ir.ts";

const quality = phrase(t`${nounPhrase}`, (noun) =>
  noun.modifiers.length > 0 ? undefined : filterOfPhrase(noun, true),
);

export const costActionWords: Text = [
  rule(effect, t`behold(s) ${oneOf(words({ a: 1 }), number)} ${quality}`, (size, wanted) => ({
    kind: "behold",
    quality: wanted,
    count: size,
  })),
  outcome("behold", ({ quality: filter, count: size }) => ({
    done: "beheld",
    introduces: { filter, plural: size > 1 },
  })),
  rule(effect, t`collect(s) evidence ${numeral}`, (least) => ({ kind: "payWithTotal", as: "evidence", least })),
  rule(effect, t`forage(s)`, () => ({ kind: "forage" })),
  payable("behold", "payWithTotal", "forage"),
  // 701.4b, 701.59c: these speak of the card's own additional cost.
  rule(condition, t`evidence was collected`, () => wasPaid(ADDITIONAL)),
  rule(condition, t`a ${quality} was beheld`, (wanted) => wanted && wasPaid(ADDITIONAL)),
  rule(
    playerHappening,
    t`${words({ "collect(s) evidence": "evidence", "forage(s)": "forage" })}`,
    (action) => (player) => ({
      kind: "paysBy",
      action,
      player,
    }),
  ),
  eventKind("paysBy", NOTICE_ONLY, ({ player }) => ({ player })),
];
