import { cardName, definedBy, defineKeyword, simpleKeyword, type Text, t } from "../../../oracle/index.ts";

export const partner: Text = [
  simpleKeyword("partner", {
    rules: ["702.124h"],
    variants: [
      { when: definedBy("702.124j"), rules: ["702.124j"] },
      { when: definedBy("702.124i"), rules: ["702.124i"] },
    ],
  }),
  defineKeyword(
    "partner",
    "702.124i",
    t`(partner — character select|partner — father & son|partner — survivors|partner — friends forever|friends forever)`,
    () => [],
  ),
  defineKeyword(
    "partner",
    "702.124j",
    t`partner with ${cardName}`,
    (name) =>
      `When ~ enters, target player may search their library for a card named ${name}, reveal it, put it into their hand, then shuffle.`,
  ),
];
