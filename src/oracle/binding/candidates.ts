/** Which of the things that were mentioned a pronoun could stand for. */

import type { Filter } from "../../ir/filter.ts";
import { wasDeclined } from "./absent.ts";
import { type Antecedent, isAside } from "./antecedents.ts";
import type { NounPronoun } from "./discourse.ts";
import { isForSeveralPlayers } from "./discourse.ts";
import { fit, NO, sortOf, YES } from "./knowledge.ts";
import { isWithin, lastingForEach, nearest, type Site, verbOf } from "./sites.ts";

const includesYou = ({ node, children }: Site): boolean =>
  node.kind === "union" && children.some((part) => part.node.kind === "you");

const isYourNewToken = (site: Site): boolean =>
  site.node.kind === "create" && !nearest(site, ({ node }) => node.kind === "by");

export function agrees(each: Antecedent, wanted: NounPronoun, site: Site): boolean {
  if (!each.known) return false;
  if (wanted.ofEvent && (each.from !== "role" || each.identity === "attached")) return false;
  // In "the upkeep of enchanted land's controller", the event's role stands for the land, which the Aura may have left since.
  if (
    each.from === "noun" &&
    each.identity === "attached" &&
    !each.via &&
    nearest(each.site, ({ node }) => node.kind === "stepBegins")
  )
    return false;
  const sort = sortOf(each.known);
  if (wanted.wants !== "either" && sort !== "either" && sort !== wanted.wants) return false;
  // "That player and each creature that player controls" are not the "they" who control something.
  if (wanted.wants === "player" && sort === "either" && each.site.node.kind === "union") return false;
  // After "you and target opponent each …", "they" are not both.
  if (wanted.wants !== "object" && !wanted.noun && includesYou(each.site) && !isWithin(site, each.site.parent ?? site))
    return false;
  if (each.identity === "self" && (wanted.notSelf || wanted.noun)) return false;
  // The controller of a token that you have just created would be called "you".
  if (site.parent?.node.kind === "controllerOf" && isYourNewToken(each.site)) return false;
  if (wasDeclined(each.site, site)) return false;
  // What was discarded has no targets.
  if (site.parent?.node.kind === "chooseNewTargets" && each.site.parent?.node.kind === "discard") return false;
  // Only a spell is still to enter.
  if (site.parent?.node.kind === "willEnter" && fit(each.known, { kind: "card" }) === YES) return false;
  if (wanted.expects && fit(each.known, wanted.expects) === NO) return false;
  const round = nearest(
    each.site.parent,
    ({ node }) => node.kind === "forEach" || node.kind === "repeat" || isForSeveralPlayers(node),
  );
  if (
    round &&
    !isWithin(site, round) &&
    (round !== each.site.parent || each.site.key === "effect") &&
    !each.site.facts.slot &&
    each.identity !== "self"
  )
    return wanted.plural !== false;
  // "For each …, create a token. Those tokens …": what each round made is many afterwards.
  if (round && !isWithin(site, round) && each.from === "outcome" && wanted.plural) return true;
  const mention = each.asPronoun ?? each.site;
  if (mention.parent?.node.kind === "forEach" && mention.key === "of" && isWithin(site, mention.parent))
    return wanted.plural !== true || sort === "player";
  if (wanted.plural === undefined || each.plural === undefined || each.plural === wanted.plural) return true;
  // "They" is also one player. "Each creature" is also "it", but only within its own instruction.
  // "Each creature card milled this way" is "they" afterwards.
  if (wanted.plural) return (sort === "player" && !wanted.noun) || each.site.node.kind === "among";
  if (lastingForEach(site, mention)) return true;
  return [each.site, mention].some((noun) => {
    const verb = verbOf(noun);
    return noun.facts.distributive === true && verb !== undefined && isWithin(site, verb);
  });
}

/** In an event with two parties, the text would call the equipped or enchanted one that again. */
export function withoutHost(candidates: readonly Antecedent[], noun: Filter): readonly Antecedent[] {
  const isParty = (each: Antecedent): boolean =>
    each.from === "role" && !each.aside && each.known !== undefined && fit(each.known, noun) !== NO;
  const hasOther = candidates.some((each) => isParty(each) && each.identity !== "attached" && each.identity !== "self");
  return hasOther ? candidates.filter((each) => each.identity !== "attached" || each.from !== "role") : candidates;
}

/** The other arguments of the same verb. */
export const coArgumentsOf = (site: Site, candidates: readonly Antecedent[]): Antecedent[] =>
  candidates.filter(
    (each) =>
      (each.from === "noun" || each.asPronoun) && !each.via && verbOf(each.asPronoun ?? each.site) === verbOf(site),
  );

/** A pronoun is never another argument of its own verb, nor the subject of its own condition. A possessive may be. */
export function withoutCoArguments(
  candidates: readonly Antecedent[],
  wanted: NounPronoun,
  site: Site,
): readonly Antecedent[] {
  // "Cast it if it's a spell with lesser mana value" does not compare the card with itself.
  const casting = nearest(site, ({ key }) => key === "spell")?.parent;
  const cast = casting && candidates.find(({ asPronoun, site: noun }) => (asPronoun ?? noun).parent === casting);
  if (wanted.possessive) return candidates.filter((each) => each.identity !== cast?.identity);
  const test = nearest(site, ({ key, parent }) => key === "filter" && parent?.facts.as === "condition")?.parent;
  const isArgument =
    site.parent?.node.kind !== "measured" &&
    site.parent?.node.kind !== "controllerOf" &&
    site.parent?.node.kind !== "ownerOf";
  const subjects = candidates.filter((each) => test && isArgument && (each.asPronoun ?? each.site).parent === test);
  const coArguments = isAside(site) || wanted.wants === "player" ? [] : coArgumentsOf(site, candidates);
  // "Target creature blocks it".
  const rule = site.parent?.node.kind === "is" ? site.parent.parent : undefined;
  const affected = candidates.filter((each) => {
    const mention = each.asPronoun ?? each.site;
    return !each.via && mention.key === "affected" && mention.parent === rule;
  });
  // "Its controller and that player" are two.
  const beside = candidates.filter(
    (each) => site.parent?.node.kind === "union" && !each.via && (each.asPronoun ?? each.site).parent === site.parent,
  );
  const excluded = new Set([...beside, ...subjects, ...coArguments, ...affected].map((each) => each.identity));
  return candidates.filter((each) => !excluded.has(each.identity));
}
