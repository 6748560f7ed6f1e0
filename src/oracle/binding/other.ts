import type { Filter } from "../../ir/filter.ts";
import { SELF, YOU } from "../../ir/selector.ts";
import { factsOf } from "../said.ts";
import { contains } from "../tree.ts";
import { type Antecedent, selectorAt } from "./antecedents.ts";
import { withoutHost } from "./candidates.ts";
import type { Discourse, Resolution } from "./discourse.ts";
import { SEVERAL, visibleFrom } from "./discourse.ts";
import { fit, knownOf, NO, onOppositeSides, sortOf, YES } from "./knowledge.ts";
import { isWithin, nearest, type Site, verbOf } from "./sites.ts";

/** "Other" sets aside an earlier target or argument that fits the noun, and with none the source, or you. */
export function resolveOther(site: Site, noun: Filter, all: Discourse): Resolution {
  const isPlayer = sortOf(noun) === "player";
  const isPermanent = fit(noun, { kind: "in", zone: "battlefield" }) === YES;
  const couldBe = (known: Filter | undefined): boolean =>
    known !== undefined &&
    fit(known, noun) !== NO &&
    !onOppositeSides(known, noun) &&
    !(isPermanent && (fit(known, { kind: "card" }) === YES || fit(known, { kind: "spell" }) === YES));
  // In "a permanent with the same name as another permanent", it is each candidate that is set aside.
  const compared = nearest(
    nearest(site, ({ node }) => node.kind === "shares"),
    ({ facts }) => facts.as === "noun",
  );
  const described = compared && selectorAt(compared);
  if (described && couldBe(knownOf(described))) return SEVERAL;
  const isSubject = (each: Antecedent): boolean =>
    !isPlayer &&
    each.echo?.key === "source" &&
    each.echo.parent !== undefined &&
    isWithin(site, each.echo.parent) &&
    each.known !== undefined &&
    fit(each.known, noun) !== NO;
  // A second "each other creature" sets aside what the first did, and not all of the first.
  const isAllOthers = ({ site: { node } }: Antecedent): boolean =>
    node.kind === "each" &&
    contains(node, (part) => {
      const { pronoun } = factsOf(part);
      return pronoun !== undefined && "otherThan" in pronoun;
    });
  const isTarget = nearest(site, ({ key }) => key === "said") !== undefined;
  const isInView = (each: Antecedent): boolean => !each.aside || (isTarget && each.site.facts.slot !== undefined);
  const rivals = withoutHost(visibleFrom(site, all), noun)
    .filter((each) => isInView(each) && (couldBe(each.known) || isSubject(each)) && !isAllOthers(each))
    .filter((each) => !nearest(each.site, ({ key }) => key === "cost"));
  const [earlierTarget, ...more] = rivals.filter((each) => isTarget && each.site.facts.slot && !each.via);
  if (earlierTarget) return more.some((each) => each.identity !== earlierTarget.identity) ? SEVERAL : earlierTarget;
  const [latest] = rivals;
  // An Aura that is no creature says "another creature" of the one that it has spoken of as enchanted.
  const host = visibleFrom(site, all).find((each) => each.identity === "attached" && couldBe(each.known));
  if (!latest && host && fit(all.self, noun) === NO) return host;
  // So does "another creature would deal damage to equipped creature", which speaks of it afterwards.
  const damage = nearest(site, ({ key, parent }) => key === "source" && parent?.node.kind === "damage")?.parent;
  const isToHost = contains(damage?.node.to, ({ kind }) => kind === "attached");
  if (!latest && isToHost && fit(all.self, noun) !== YES) return { kind: "attached" };
  if (!latest) return isPlayer ? YOU : SELF;
  const verb = latest.from === "noun" ? verbOf(latest.echo ?? latest.site) : undefined;
  const couldBeSource = isPlayer
    ? fit(noun, { kind: "opponent", of: YOU }) !== YES
    : !all.selfIsSpell && fit(all.self, noun) !== NO;
  const isNamed = latest.from !== "role" && latest.known !== undefined && fit(latest.known, noun) === YES;
  const isThisWay = nearest(site, ({ node }) => node.kind === "among") !== undefined;
  // "Return a land. If another Desert was returned this way" asks about the one that was returned.
  const isAsked = nearest(site, ({ node }) => node.kind === "among")?.parent?.node.kind === "exists";
  if (isAsked && couldBeSource && latest.site.node.kind === "choose" && !latest.echo && !isPlayer) return SELF;
  if (latest.identity === "self" || !couldBeSource || isNamed || isThisWay || (verb && isWithin(site, verb)))
    return latest;
  const roles = rivals.filter((each) => each.from === "role" && !each.echo && each.identity !== "self");
  if (roles.length > 1) return SEVERAL;
  const test = nearest(site, ({ facts }) => facts.as === "condition");
  if (test && latest.echo && isWithin(latest.echo, test)) return latest;
  const setsSourceAside = contains(
    latest.known,
    (node) => factsOf(node).pronoun !== undefined && node.kind === "recall",
  );
  const mayBeSource = contains(latest.known, ({ kind }) => kind === "self") || !setsSourceAside;
  if (latest.from === "role" && mayBeSource && !nearest(site, ({ key }) => key === "event")) return latest;
  // "Whenever another creature enters, … each other creature" could set aside either.
  return latest.from === "role" && !isPlayer && nearest(site, ({ key }) => key === "event") ? SELF : SEVERAL;
}
