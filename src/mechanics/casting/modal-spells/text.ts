import type { Text } from "../../../oracle/index.ts";
import { adjective, perEach, rule, t } from "../../../oracle/index.ts";
import { group, measured } from "../../../oracle/nouns/amounts.ts";

export const modalSpells: Text = [
  rule(adjective, t`modal`, () => ({ kind: "modal" })),
  rule(perEach, t`time(s) you chose a mode for ${group}`, (spell) => measured({ kind: "modesChosen" }, spell)),
];
