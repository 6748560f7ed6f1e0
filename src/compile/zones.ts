import type { Ability } from "../ir/ability.ts";
import { SELF } from "../ir/selector.ts";
import { ZONES, type Zone } from "../ir/terms.ts";
import { zonesOf } from "../oracle/build.ts";
import { factsOf } from "../oracle/said.ts";
import { contains, rewrite } from "../oracle/tree.ts";
import type { Language } from "./language.ts";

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
  const movesSelf = (tree: unknown): boolean =>
    contains(
      tree,
      (node) => node.kind === "moves" && contains(node, ({ kind }) => kind === "self" || kind === "attached"),
    );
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

/** 113.6b: a card that gives itself "whenever …, if ~ is exiled, …" has that ability in exile. */
function asksIfGrantorIsExiled(ability: Ability): boolean {
  const test = ability.kind === "triggered" ? ability.interveningIf : undefined;
  return test?.kind === "still" && test.subject.kind === "grantor" && zonesOf(test.filter).join() === "exile";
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
  if (asksIfGrantorIsExiled(ability)) {
    // The name means the card in exile, which is a new object and no longer the one that gave the ability (400.7).
    return { ...rewrite(ability, ({ kind }) => (kind === "grantor" ? SELF : undefined)), zones: ["exile"] };
  }
  const zones = [...new Set(language.zones.flatMap(({ of }) => of(ability) ?? []))].sort();
  return zones.length > 0 ? { ...ability, zones } : ability;
}
