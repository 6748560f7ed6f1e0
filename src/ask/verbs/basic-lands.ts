/** Basic lands that are called by their type. */
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { subtype } from "../../oracle/terminals.ts";
import { bareNoun } from "../grammar/categories.ts";
import { thing } from "../grammar/nouns.ts";

export const basicLandNames: Text = [
  // A basic land's name is its type, so it needs no article.
  rule(bareNoun, t`${subtype}`, (name) =>
    BASIC_LAND_TYPES.has(name)
      ? thing("bare", { qualities: [{ kind: "subtype", subtype: name }], number: "one" }, { isName: true })
      : undefined,
  ),
];
