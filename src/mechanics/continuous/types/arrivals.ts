import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Modification, Static } from "../../../ir/static.ts";
import { amend, contains, factsOf, isKind, rewrite } from "../../../oracle/index.ts";
import { isAbility } from "../../../oracle/tree.ts";

const putsOntoBattlefield = (effect: Effect): boolean =>
  contains(effect, (node) =>
    isAbility(node) ? "skip" : node.to === "battlefield" || String(node.kind).startsWith("create"),
  );

/** The statement that "it is" something, if that is how this instruction begins. */
function statement(effect: Effect | undefined): Effect<"continuous"> | undefined {
  const bare = effect?.kind === "if" && effect.condition.kind === "did" && !effect.otherwise ? effect.ifSo : effect;
  const first = bare?.kind === "continuous" ? bare.effects[0] : undefined;
  if (bare?.kind !== "continuous" || first?.kind !== "modify" || !factsOf(first.affected).pronoun) return undefined;
  return first.changes.some((change) => factsOf(change).lasting) ? bare : undefined;
}

const speaksOfItself = (node: Static | undefined): boolean =>
  node?.kind === "modify" && contains(node.changes, (part) => (isAbility(part) ? "skip" : !!factsOf(part).pronoun));

/** 708.2: the statement lists what objects that are turned face down are. */
function listing(effect: Effect, listed: readonly Modification[]): Effect | undefined {
  return (
    amend(effect, "turnFaceDown", (found) => ({ ...found, listed })) ??
    amend(effect, "putFaceDown", (found) => ({ ...found, listed }))
  );
}

function joined(effects: readonly Effect[]): Effect[] {
  const result: Effect[] = [];
  for (const next of effects) {
    const [before, said] = [result.at(-1), statement(next)];
    const [first, ...others] = said?.effects ?? [];
    const standsAlone = said?.duration.lasts !== "while" && !speaksOfItself(first);
    const changes = first?.kind === "modify" && standsAlone ? first.changes : undefined;
    if (!before || !said || !changes) {
      result.push(next);
      continue;
    }
    const arriving: Effect = { kind: "arrivingAs", effect: before, changes, duration: said.duration };
    const whole = listing(before, changes) ?? (putsOntoBattlefield(before) ? arriving : undefined);
    if (whole) result.splice(-1, 1, whole, ...(others.length > 0 ? [{ ...said, effects: others }] : []));
    else result.push(next);
  }
  return result;
}

/** 611.2e: "Return it to the battlefield. It's an enchantment" is one event. */
export function withArrivals(effect: Effect): Effect {
  if (!contains(effect, (node) => factsOf(node).lasting === true && node.kind !== "still")) return effect;
  return rewrite(effect, (node) =>
    isKind<Effect<"sequence">>(node, "sequence") ? inOrder(...joined(node.effects.map(withArrivals))) : undefined,
  );
}
