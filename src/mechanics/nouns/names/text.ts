import { allOf } from "../../../ir/filter.ts";
import {
  ability,
  cardName,
  contains,
  each,
  event,
  instructions,
  not,
  objects,
  plural,
  postModifier,
  rewrite,
  rule,
  said,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
/** Names that are compared (201.2a), and names with quotation marks in them. */
export const sharedNames: Text = [
  rule(objects, t`each ${singular}, except for ${plural}`, (filter, spared) =>
    contains(filter, ({ trait }) => trait === "name")
      ? said(each(allOf(filter, not(spared))), { plural: true, distributive: true })
      : undefined,
  ),
  // No name has been chosen, so "that name" is the name of what entered.
  rule(ability, t`whenever ${event}, ${instructions}`, (event, does) => {
    if (event.kind !== "enters" || contains(does, ({ kind }) => kind === "chooseName")) return undefined;
    const body = rewrite(does, (node) =>
      node.kind === "chosen" && node.slot === "name" && node.made
        ? { kind: "shares", trait: "name", with: { kind: "recall", name: "object" } }
        : undefined,
    );
    return body === does ? undefined : { kind: "triggered", text: "", event, body };
  }),
  rule(postModifier, t`named “ ${cardName} ” ${cardName}`, (quoted, rest) => ({
    kind: "named",
    name: `"${quoted}" ${rest}`,
  })),
];
