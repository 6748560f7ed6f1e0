import type { Effect } from "../../ir/effect.ts";
import { contains, factsOf, isKind, pronoun, rewrite, said } from "../../oracle/index.ts";
import type { Branch } from "../../oracle/tree.ts";
import "./ir.ts";

const isExiledCard = (node: Branch): boolean => node.kind === "recall" && factsOf(node).pronoun?.done === "exiled";
const exiles = (node: Branch): boolean => node.kind !== "moves" && node.to === "exile";

/** Whether the instruction itself, and not an ability that it gives, has such a node. */
const itselfHas = (effect: Effect, test: (node: Branch) => boolean): boolean =>
  contains(effect, (node) => ("abilities" in node ? "skip" : test(node)));

/** Where instructions exile a card and give a token an ability that speaks of "the exiled card", that is the card. */
export function withLinkedTokens(effect: Effect): Effect {
  if (!itselfHas(effect, exiles) || !itselfHas(effect, ({ kind }) => kind === "create")) return effect;
  const linked = rewrite(effect, (node) => {
    if (!("abilities" in node)) return undefined;
    return contains(node, exiles)
      ? node
      : rewrite(node, (part) => (isExiledCard(part) ? { kind: "exiledForToken" } : undefined));
  });
  if (linked === effect) return effect;
  return rewrite(linked, (node) => {
    if (!isKind<Effect<"create">>(node, "create")) return "abilities" in node ? node : undefined;
    const { at = 0 } = factsOf(node);
    return {
      kind: "linkingTokens",
      effect: node,
      cards: said(pronoun({ wants: "object", done: "exiled" }), { at, end: at }),
    };
  });
}
