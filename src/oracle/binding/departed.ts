/** 400.7: what has left the battlefield can't be what a later instruction does something to there. */
import { factsOf } from "../said.ts";
import { type Branch, contains, isBranch } from "../tree.ts";
import type { Antecedent } from "./antecedents.ts";
import { isWithin, mentionOf, nearest, type Site, verbOf } from "./sites.ts";

const BURYING: ReadonlySet<unknown> = new Set(["sacrifice", "destroy", "discard"]);
const BURIED: ReadonlySet<unknown> = new Set(["sacrificed", "destroyed", "discarded"]);
const ONLY_TO_PERMANENTS: ReadonlySet<unknown> = new Set(["tap", "untap", "transform", "sacrifice", "fight", "goad"]);

const destinationOf = (verb: Branch): unknown =>
  BURYING.has(verb.kind) ? "graveyard" : verb.kind === "move" ? verb.to : undefined;

/** Whether the pronoun is reached only if the verb was carried out. */
function isSureBy(verb: Site, pronoun: Site): boolean {
  const isOpen = (site: Site): boolean =>
    ["if", "unless", "either", "delayed"].includes(String(site.parent?.node.kind)) && !isWithin(pronoun, site);
  const isElse = ({ key, parent }: Site): boolean =>
    key === "otherwise" || (key === "ifSo" && isBranch(parent?.node.condition) && parent.node.condition.kind === "not");
  return !nearest(verb, isOpen) && !nearest(pronoun, (site) => isElse(site) && !isWithin(verb, site));
}

function sentBy(verb: Site | undefined, pronoun: Site): unknown {
  const zone = verb && !isWithin(pronoun, verb) ? destinationOf(verb.node) : undefined;
  return verb && zone && zone !== "battlefield" && !isSureBy(verb, pronoun) ? "unknown" : zone;
}

/** The zone that one mention sends a thing to, or says that it went to. */
function sentTo(each: Antecedent, pronoun: Site): unknown {
  const { from, site, asPronoun, role } = each;
  const sent = from === "noun" || asPronoun ? sentBy(verbOf(mentionOf(each)), pronoun) : undefined;
  if (sent || from === "outcome") return sent ?? sentBy(site, pronoun);
  const { kind, event, of } = site.node;
  const dies = kind === "triggered" && role === "object" && isBranch(event) && `${event.to}` === "graveyard";
  const isBuried = kind === "among" && contains(of, (node) => BURIED.has(factsOf(node).pronoun?.done));
  return !asPronoun && (dies || isBuried) ? "graveyard" : undefined;
}

/** The zone other than the battlefield where the text has surely left a thing, given its mentions, the latest first. */
export function departedTo({ identity, via }: Antecedent, mentions: readonly Antecedent[], pronoun: Site): unknown {
  const zones = via ? [] : mentions.filter((each) => each.identity === identity).map((each) => sentTo(each, pronoun));
  const zone = zones.find((each) => each !== undefined);
  return zone === "battlefield" || zone === "unknown" ? undefined : zone;
}

/** Those that the pronoun's verb could still be done to. A card in exile may get counters and abilities (702.62b). */
export function stillThere(candidates: readonly Antecedent[], pronoun: Site): readonly Antecedent[] {
  const verb = verbOf(pronoun)?.node;
  const isAffected = pronoun.key === "affected";
  const needsPermanent =
    ONLY_TO_PERMANENTS.has(verb?.kind) || (isAffected && contains(verb?.changes, ({ kind }) => kind === "boost"));
  if (!needsPermanent && !(isAffected && verb?.kind === "modify") && verb?.kind !== "putCounters") return candidates;
  return candidates.filter((each) => {
    const zone = departedTo(each, candidates, pronoun);
    return zone === undefined || (!needsPermanent && zone !== "graveyard");
  });
}
