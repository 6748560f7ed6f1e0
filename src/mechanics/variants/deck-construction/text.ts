import type { Text } from "../../../oracle/index.ts";
import { ability, number, oneOf, rule, t, words } from "../../../oracle/index.ts";

const limit = oneOf<number>(words({ "any number of": Infinity }), t`(up to|only) ${number}`);

export const deckConstruction: Text = [
  rule(ability, t`a deck can have ${limit} card(s) named ~`, (most) =>
    most > 0 ? { kind: "static", text: "", rule: "113.6n", zones: [], effects: [{ kind: "copiesInDeck" }] } : undefined,
  ),
];
