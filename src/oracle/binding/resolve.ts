/** The written rules that say what a pronoun points at. Each gives an antecedent, or the reason that there is none. */

import type { Filter } from "../../ir/filter.ts";
import type { Pronoun } from "../said.ts";
import { contains, isBranch } from "../tree.ts";
import type { Antecedent } from "./antecedents.ts";
import { isExclusive } from "./branches.ts";
import { agrees, coArgumentsOf, withoutCoArguments, withoutHost } from "./candidates.ts";
import { decided, distinct } from "./contest.ts";
import { stillThere } from "./departed.ts";
import type { Discourse, NounPronoun, Resolution } from "./discourse.ts";
import { DIFFERENT_SETS, isForSeveralPlayers, NOTHING, SEVERAL, SEVERAL_DONE, visibleFrom } from "./discourse.ts";
import { fit, NO } from "./knowledge.ts";
import { resolveOther } from "./other.ts";
import { resolveAmount, resolveWhetherDone } from "./outcomes.ts";
import { byNoun, byTopic } from "./preference.ts";
import { copiedBefore, withoutOtherBranch, withoutUndone } from "./restated.ts";
import { isWithin, lastingForEach, mentionOf, nearest, rivalBranch, type Site } from "./sites.ts";

function preferred(possible: readonly Antecedent[], noun: Filter | undefined, site: Site, all: Discourse): Resolution {
  const fitting = noun ? withoutHost(possible, noun).filter(({ known }) => known && fit(known, noun) !== NO) : possible;
  const present = stillThere(fitting, site);
  const left = present.length > 0 ? present : fitting;
  const verdict = noun ? byNoun(left, noun, site, all) : byTopic(left, site, all);
  const isLastLeft = typeof verdict !== "string" && distinct(left).length === 1;
  return decided(isLastLeft ? { ...verdict, rule: "still there" } : verdict, fitting, site, all.contests);
}

function resolveNoun(site: Site, wanted: NounPronoun, all: Discourse): Resolution {
  if (wanted.otherThan) return resolveOther(site, wanted.otherThan, all);
  // What one row of a results table makes is not there in another.
  const row = nearest(site, isExclusive);
  const isOfOtherRow = ({ from, site: made }: Antecedent): boolean =>
    row !== undefined &&
    from === "outcome" &&
    !isWithin(made, row) &&
    nearest(made, isExclusive)?.parent === row.parent;
  const visible = visibleFrom(site, all).filter((each) => !isOfOtherRow(each));
  const { done, noun } = wanted;
  if (done === undefined) {
    // "Draw a card and reveal it" is the card, which no noun has named.
    if (!noun && site.parent?.node.kind === "reveal" && visible[0]?.done.includes("drawn")) return NOTHING;
    const candidates = withoutUndone(withoutOtherBranch(visible, wanted, site), site).filter((each) =>
      agrees(each, wanted, site),
    );
    if (wanted.targetedBy) {
      const isMeant = ({ site: { facts }, via }: Antecedent): boolean =>
        !via && facts.slot !== undefined && !facts.slot.chooser === (wanted.targetedBy === "you");
      const [only, another] = distinct(candidates.filter(isMeant));
      return another ? SEVERAL : (only ?? NOTHING);
    }
    if (wanted.nth)
      return distinct(candidates.filter(({ identity }) => identity !== "self").toReversed())[wanted.nth - 1] ?? NOTHING;
    const copied = noun && copiedBefore(candidates, site, all);
    if (copied) return copied;
    if (wanted.reflexive) return coArgumentsOf(site, candidates)[0] ?? NOTHING;
    // What was only counted is "those creatures" if nothing else is, and never "them".
    const spoken = withoutCoArguments(candidates, wanted, site).filter(
      (each) => !each.site.facts.counted || each.asPronoun,
    );
    const isSpokenOf = !noun || spoken.some(({ known }) => known && fit(known, noun) !== NO);
    const possible = isSpokenOf ? spoken : candidates.filter((each) => each.site.facts.counted && !each.via);
    return preferred(possible, noun, site, all);
  }
  const doers = visible.filter((each) => each.done.includes(done));
  const fitting = doers.filter((each) => !noun || !each.known || fit(each.known, noun) !== NO);
  const [latest, earlier] = fitting;
  if (!latest) return NOTHING;
  const isMany =
    latest.plural === true || (done === "chosen" && latest.site.children.some(({ node }) => node.kind === "union"));
  if (wanted.plural === false && isMany && site.parent?.node.kind !== "among") return SEVERAL_DONE;
  // Each player's own part of an outcome is known only while that player is acting.
  const isOwnPart =
    site.parent?.node.kind !== "partOf" && /\b(they|that player) \w+ this way/.test(all.text.slice(site.at, site.end));
  const isAmongSeveral = (inner: Site): boolean =>
    nearest(inner, ({ node }) => isForSeveralPlayers(node)) !== undefined;
  if (isOwnPart && isAmongSeveral(latest.site) && !isAmongSeveral(site)) return DIFFERENT_SETS;
  const by = nearest(latest.site, ({ node }) => node.kind === "by")?.node.players;
  if (wanted.byYou && isBranch(by) && by.kind !== "you") return "other players were doing it too";
  // The parts of one instruction are done as one.
  const whole = latest.site.parent;
  if (earlier && whole?.node.kind === "simultaneously" && fitting.every((each) => each.site.parent === whole))
    return { ...latest, site: whole, identity: `outcome ${whole.phrase}` };
  const rival = rivalBranch(latest.site, site);
  const isAlternative = earlier && rival && isWithin(earlier.site, rival) && fitting.length === 2;
  return earlier && earlier.site.phrase !== latest.site.phrase && !isAlternative ? SEVERAL : latest;
}

/** Why a pronoun that fits its antecedent still can't be bound: it would have to be each of several in turn. */
function needsEachInTurn(site: Site, wanted: NounPronoun, found: Antecedent): string | undefined {
  if (
    site.key === "of" &&
    site.parent?.node.kind === "matchCounters" &&
    contains(found.site.node.event, ({ kind }) => kind === "countersPut")
  )
    return "it speaks of the counters that were just put on, and not of all that are there";
  if (found.plural && !found.via && lastingForEach(site, mentionOf(found))) return undefined;
  if (site.parent?.node.lasts === "during next turn" && found.plural) return "each player has a next turn of their own";
  const lasting = nearest(site, ({ key }) => key === "duration")?.parent;
  const isEach = lasting?.children.some(({ children }) =>
    children.some(({ key, facts }) => key === "affected" && facts.plural),
  );
  if (isEach && found.identity === "self" && !wanted.otherThan)
    return "it could be the source, or each of them in turn";
  // "For each card exiled this way, …. If it …" goes on speaking of one of them.
  const loop = found.from === "outcome" ? nearest(found.asPronoun, ({ node }) => node.kind === "forEach") : undefined;
  if (loop && !isWithin(site, loop) && !isWithin(found.site, loop) && wanted.plural === false && !wanted.done)
    return "it is a different one for each of them";
  const round = nearest(found.site, ({ key, parent }) => key === "effect" && parent?.node.kind === "forEach");
  if (!round || isWithin(site, round) || found.site.facts.slot) return undefined;
  const isPerRound = wanted.wants === "player" ? wanted.plural === true : !!wanted.done && wanted.plural === false;
  return isPerRound && site.parent?.node.kind !== "among" ? "it is a different one for each of them" : undefined;
}

export function resolve(site: Site, wanted: Pronoun, all: Discourse): Resolution {
  if (wanted.wants === "amount") return resolveAmount(site, wanted, all);
  if (wanted.wants === "outcome") return resolveWhetherDone(site, wanted, all);
  const found = resolveNoun(site, wanted, all);
  return typeof found !== "string" && "identity" in found ? (needsEachInTurn(site, wanted, found) ?? found) : found;
}
