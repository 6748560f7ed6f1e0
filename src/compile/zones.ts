import type { Ability } from "../ir/ability.ts";
import { SELF } from "../ir/selector.ts";
import { ZONES, type Zone } from "../ir/terms.ts";
import { zonesOf } from "../oracle/build.ts";
import { factsOf } from "../oracle/said.ts";
import { contains, rewrite } from "../oracle/tree.ts";
import type { Language } from "./language.ts";

const movesSelf = (tree: unknown): boolean =>
  contains(
    tree,
    (node) => node.kind === "moves" && contains(node, ({ kind }) => kind === "self" || kind === "attached"),
  );

/**
 * 113.6m: an ability that moves its card out of a zone functions only there, unless its own trigger event or cost
 * puts it there. An intervening "if" that says where the card is does the same (113.6b). It reads the unbound ability.
 */
export function statedZones(ability: Ability): readonly Zone[] | undefined {
  let zones: readonly Zone[] | undefined;
  const search = (tree: unknown): boolean =>
    contains(tree, (node) => {
      zones ??= factsOf(node).zones;
      return zones !== undefined || ("abilities" in node && "skip");
    });
  const mentionsSelf = (tree: unknown): boolean => contains(tree, ({ kind }) => kind === "self");

  if (ability.kind === "activated") {
    const costMovesSelf = ability.cost.some((part) => part.kind === "action" && mentionsSelf(part));
    if (!search(ability.cost) && !costMovesSelf && !search(ability.body)) search(ability.onlyIf);
  }
  if (ability.kind === "triggered" && !movesSelf(ability.event))
    search([ability.event, ability.interveningIf, ability.body]);
  if (ability.kind === "static") search(ability.condition);
  return zones?.length === 1 && zones[0] === "battlefield" ? undefined : zones;
}

/** 604.3a */
function isDefining(ability: Ability, { definingKinds }: Language): boolean {
  if (ability.kind !== "static" || ability.condition || ability.effects.length === 0) return false;
  return ability.effects.every(
    (effect) =>
      effect.kind === "modify" &&
      effect.affected.kind === "self" &&
      effect.changes.every(({ kind }) => definingKinds.has(kind)),
  );
}

/** 113.6b: "whenever …, if it's exiled, …" functions in exile, unless its own event is what takes the card there. */
function asksIfItIsExiled(ability: Ability): boolean {
  if (ability.kind !== "triggered" || ability.interveningIf?.kind !== "still") return false;
  const { subject, filter } = ability.interveningIf;
  const isOwn = subject.kind === "grantor" || (subject.kind === "self" && !movesSelf(ability.event));
  return isOwn && zonesOf(filter).join() === "exile";
}

/** 113.6c: "as long as ~ isn't on the battlefield" functions everywhere else. */
function excludesBattlefield(ability: Ability): boolean {
  const test = ability.kind === "static" && ability.condition?.kind === "not" ? ability.condition.of : undefined;
  if (test?.kind !== "fits" || test.subject.kind !== "self") return false;
  return test.filter.kind === "in" && test.filter.zone === "battlefield";
}

/** Gives a bound ability, and a keyword's parts, the zones that they function in. */
export function withZones(ability: Ability, language: Language, printed: boolean): Ability {
  if (ability.kind === "spell") return ability;
  if (ability.kind === "keyword") {
    return { ...ability, abilities: ability.abilities.map((part) => withZones(part, language, printed)) };
  }
  if (printed && ability.kind === "static" && isDefining(ability, language)) return { ...ability, defining: true };
  if (ability.zones) return ability;
  if (excludesBattlefield(ability)) return { ...ability, zones: ZONES.filter((zone) => zone !== "battlefield") };
  if (asksIfItIsExiled(ability)) {
    // The name means the card in exile, which is a new object and no longer the one that gave the ability (400.7).
    return { ...rewrite(ability, ({ kind }) => (kind === "grantor" ? SELF : undefined)), zones: ["exile"] };
  }
  const zones = [...new Set(language.zones.flatMap(({ of }) => of(ability) ?? []))].sort();
  return zones.length > 0 ? { ...ability, zones } : ability;
}
