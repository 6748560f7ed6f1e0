import { withEffects } from "../../../ir/build.ts";
import { defineKeyword, isKind, oneOf, singular, standsFor, type Text, t } from "../../../oracle/index.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";

export const enchant: Text = defineKeyword(
  "enchant",
  {
    rules: ["702.5a"],
    variants: [
      {
        when: standsFor(
          ({ kind, filter }) => kind === "enchant" && (isKind(filter, "player") || isKind(filter, "opponent")),
        ),
        adds: ["702.5d"],
      },
    ],
  },
  t`enchant ${oneOf(singular, playerNoun)}`,
  (filter) => [withEffects([{ kind: "enchant", filter }])],
);
