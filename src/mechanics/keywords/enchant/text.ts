import { withEffects } from "../../../ir/build.ts";
import { defineKeyword, oneOf, singular, type Text, t } from "../../../oracle/index.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";

export const enchant: Text = defineKeyword(
  "enchant",
  { rules: ["702.5a"], variants: [{ written: /^enchant (?:player|opponent)/i, adds: ["702.5d"] }] },
  t`enchant ${oneOf(singular, playerNoun)}`,
  (filter) => [withEffects([{ kind: "enchant", filter }])],
);
