import { recalling, whenever } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import {
  ability,
  cardName,
  contains,
  eachOne,
  event,
  instructions,
  not,
  objects,
  plural,
  postModifier,
  rewrite,
  rule,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { hasKind } from "../../../oracle/tree.ts";
/** Names that are compared (201.2a), and names with quotation marks in them. */
export const sharedNames: Text = [
  rule(objects, t`each ${singular}, except for ${plural}`, (filter, spared) =>
    contains(filter, ({ trait }) => trait === "name") ? eachOne(allOf(filter, not(spared))) : undefined,
  ),
  // No name has been chosen, so "that name" is the name of what entered.
  rule(ability, t`whenever ${event}, ${instructions}`, (event, does) => {
    if (event.kind !== "enters" || hasKind(does, "chooseName")) return undefined;
    const body = rewrite(does, (node) =>
      node.kind === "chosen" && node.slot === "name" && node.made
        ? { kind: "shares", trait: "name", with: recalling("object") }
        : undefined,
    );
    return body === does ? undefined : whenever(event, body);
  }),
  rule(postModifier, t`named “ ${cardName} ” ${cardName}`, (quoted, rest) => ({
    kind: "named",
    name: `"${quoted}" ${rest}`,
  })),
];
