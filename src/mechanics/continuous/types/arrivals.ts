import type { Duration } from "../../../ir/duration.ts";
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

/** The instruction, with what it puts onto the battlefield or turns face down being as the statement says. */
function stated(effect: Effect, changes: readonly Modification[], duration: Duration): Effect | undefined {
  if (effect.kind === "delayed" && "effect" in effect.ability.body) {
    const { body } = effect.ability;
    const inner = stated(body.effect, changes, duration);
    return inner && { ...effect, ability: { ...effect.ability, body: { ...body, effect: inner } } };
  }
  return (
    listing(effect, changes) ??
    (putsOntoBattlefield(effect) ? { kind: "arrivingAs", effect, changes, duration } : undefined)
  );
}

function joined(effects: readonly Effect[]): Effect[] {
  const result: Effect[] = [];
  for (const next of effects) {
    const said = statement(next);
    const [first, ...others] = said?.effects ?? [];
    const at = result.findLastIndex(({ kind }) => kind !== "putCounters");
    const before = result[at];
    const standsAlone = said && first?.kind === "modify" && said.duration.lasts !== "while" && !speaksOfItself(first);
    const whole = standsAlone && before ? stated(before, first.changes, said.duration) : undefined;
    if (whole) result[at] = whole;
    if (!whole || !said) result.push(next);
    else if (others.length > 0) result.push({ ...said, effects: others });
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
