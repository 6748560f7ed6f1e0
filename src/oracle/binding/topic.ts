/** Whether the latest of several things that fit a pronoun is the topic of the text, and so what it means. */
import type { Antecedent } from "./antecedents.ts";
import type { Preference, Preferred } from "./contest.ts";
import { departedTo } from "./departed.ts";
import { NOTHING, SEVERAL } from "./discourse.ts";
import { sideOf } from "./knowledge.ts";
import { isWithin, mentionOf, nearest, type Site, verbOf } from "./sites.ts";

/** The other things that the latest one's verb takes. The source only does the damage, or the attaching, to it. */
function otherArguments(latest: Antecedent, candidates: readonly Antecedent[]): Antecedent[] {
  const isArgument = (each: Antecedent): boolean =>
    (each.from === "noun" || !!each.asPronoun) && !each.via && !each.aside;
  if (!isArgument(latest)) return [];
  const verb = verbOf(mentionOf(latest));
  return candidates.filter((each) => {
    const mention = mentionOf(each);
    if (each.identity === latest.identity || !isArgument(each) || verbOf(mention) !== verb) return false;
    const isInstrument = each.identity === "self" && (mention.key === "source" || verb?.node.kind === "attach");
    return !isInstrument && !isWithin(mention, mentionOf(latest));
  });
}

/** In "you may tap a creature. If you do, it gets +1/+1", the creature is a price, and "it" may be who gains by it. */
function isOptionalCost(latest: Antecedent, candidates: readonly Antecedent[], pronoun: Site): boolean {
  if (latest.asPronoun || latest.from !== "noun" || (pronoun.key !== "affected" && pronoun.key !== "source"))
    return false;
  if (pronoun.key === "source" && departedTo(latest, candidates, pronoun) && latest.identity !== "self") return true;
  const verb = verbOf(latest.site);
  const isOffered = nearest(verb, ({ node, key }) => node.kind === "may" || key === "cost") !== undefined;
  const isPaid = ["tap", "untap", "removeCounters"].includes(String(verb?.node.kind));
  return latest.site.node.kind === "choose" && isOffered && isPaid;
}

function reasonFor(latest: Antecedent, pronoun: Site): Preference | undefined {
  const mention = mentionOf(latest);
  const clause = nearest(mention.parent, ({ facts }) => facts.as === "instruction" || facts.as === "condition");
  const isSpoken = latest.from === "noun" || latest.asPronoun !== undefined;
  if (isSpoken && clause && clause.node.kind !== "sequence" && isWithin(pronoun, clause)) return "its own clause";
  if (latest.asPronoun || latest.site.node.kind === "among") return "the topic goes on";
  if (latest.from === "outcome") return "just made";
  if (latest.from === "role") return "the event's subject";
  const isSingledOut = !latest.aside || latest.via || mention.facts.slot;
  return isSingledOut ? "just acted on" : undefined;
}

/** `candidates` are mentions of at least two things, the latest first. */
export function topicAmong(candidates: readonly Antecedent[], pronoun: Site): Preferred | string {
  const [latest] = candidates;
  if (!latest) return NOTHING;
  const rule = reasonFor(latest, pronoun);
  if (rule === "its own clause") return { rule, chosen: latest };
  const others = otherArguments(latest, candidates);
  if (others.length > 0) {
    const [yours, another] = [latest, ...others].filter(({ known }) => known && sideOf(known) === "yours");
    const isSacrificed =
      verbOf(pronoun)?.node.kind === "sacrifice" && !nearest(pronoun, ({ node }) => node.kind === "by");
    return isSacrificed && yours && !another ? { rule: "yours to sacrifice", chosen: yours } : SEVERAL;
  }
  return rule && !isOptionalCost(latest, candidates, pronoun) ? { rule, chosen: latest } : SEVERAL;
}
