/** What an event introduces besides its parties, and other ways of calling those. */

import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import { isKind } from "../../../ir/node.ts";
import { leavesOf, type Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { participleOf } from "../../inflection.ts";
import { factsOf } from "../../said.ts";
import { type Branch, contains, isBranch } from "../../tree.ts";
import type { Antecedent } from "../antecedents.ts";
import { ANYTHING, sortOf } from "../knowledge.ts";
import { isWithin, type Site } from "../sites.ts";
import { referenceTo } from "../written.ts";
import { childAt, conditionsOver, conjunctsAt, impliedBy, isInNumber, type Question, suits } from "./question.ts";

const isParty = ({ from, via, known }: Antecedent): boolean => from === "role" && !via && known !== undefined;

function patternsOf({ site: { node } }: Antecedent): Branch[] {
  const { event } = node;
  return isBranch(event) && isKind<Pattern>(event, String(event.kind))
    ? leavesOf(event).map((leaf) => ({ ...leaf }))
    : [];
}

function holdsOfEvent(party: Antecedent, test: (pattern: Branch) => boolean): boolean {
  const patterns = isParty(party) ? patternsOf(party) : [];
  return patterns.length > 0 && patterns.every(test);
}

/** "Whenever you discard one or more cards, … for each card discarded this way". */
export function theEventsVerb({ wanted: { done, ...wanted }, visible }: Question): Antecedent | undefined {
  if (!done || visible.some((each) => each.done.includes(done))) return undefined;
  const isDoneTo = ({ role, known }: Antecedent, { kind, verb, to }: Branch): boolean =>
    kind === "damage"
      ? done === "dealt damage" && to === known
      : role === "object" && typeof verb === "string" && participleOf(verb) === done;
  return visible.find((each) => suits(wanted, each.known) && holdsOfEvent(each, (pattern) => isDoneTo(each, pattern)));
}

/** "A spell that targets one or more creatures, those creatures". */
export function severalInOneRole({ wanted, visible }: Question): Antecedent | undefined {
  if (!wanted.plural || wanted.done) return undefined;
  const [only, another] = visible.filter(
    (each) => isParty(each) && !each.asPronoun && factsOf(each.known ?? {}).plural && suits(wanted, each.known),
  );
  return only && !another ? { ...only, plural: true } : undefined;
}

/** "The blocking creature", "that source". */
export function itsPartInTheEvent({ wanted: { noun, plural, done }, visible }: Question): Antecedent | undefined {
  if (!noun || plural || done) return undefined;
  const says = (word: string): boolean => contains(noun, ({ kind }) => kind === word);
  const isSource = noun.kind === "not" && noun.of.kind === "player";
  const plays = ({ role, known }: Antecedent, { kind, as, source }: Branch): boolean => {
    if (isSource) return kind === "damage" && source === known;
    const part =
      kind === "faces"
        ? as
        : kind === "blocks"
          ? "blocker"
          : /^(attacks|goesUnblocked|becomesBlocked)$/.test(String(kind)) && "attacker";
    const [same, opposite] = says("blocking")
      ? ["blocker", "attacker"]
      : says("attacking")
        ? ["attacker", "blocker"]
        : [];
    return same !== undefined && (role === "object" ? part === same : kind === "faces" && part === opposite);
  };
  return visible.find((each) => holdsOfEvent(each, (pattern) => plays(each, pattern)));
}

function targetsOf(spell: Selector, parts: readonly Site[], { wanted }: Question): Antecedent | undefined {
  const said = parts.find(({ node }) => node.kind === "targets");
  if (!said || !isKind<Filter<"targets">>(said.node, "targets")) return undefined;
  const { target, only } = said.node;
  if (!suits(wanted, target) || !isInNumber(wanted, !only) || sortOf(target) === "either") return undefined;
  const targets: Filter = { kind: "targets", target: { kind: "is", of: { kind: "candidate" } } };
  const filter = allOf(target, { kind: "suchThat", condition: { kind: "fits", subject: spell, filter: targets } });
  return impliedBy(said, { written: { kind: "each", filter }, known: target, plural: !only });
}

/** "If it targets one or more permanents you control, … one of those permanents". */
export function whatItTargets(question: Question): Antecedent | undefined {
  const { site, wanted, visible, all } = question;
  if (wanted.done || wanted.otherThan || !wanted.noun) return undefined;
  const asked = conditionsOver(site).map((test) => {
    const filter = childAt(test, "filter");
    return filter && isKind<{ kind: "fits"; subject: Selector }>(test.node, "fits")
      ? targetsOf(test.node.subject, conjunctsAt(filter), question)
      : undefined;
  });
  const described = visible.filter(isParty).map((party) => {
    const filter = all.sites.find((each) => each.node === party.known && isWithin(each, party.site));
    return filter && targetsOf(referenceTo(party), conjunctsAt(filter), question);
  });
  return [...asked, ...described].find((each) => each !== undefined);
}

/** In an ability that is granted, "its controller" is said of the source, since "you" might be taken for the grantor's. */
export function theGrantedSource({ wanted, visible, all }: Question): Antecedent | undefined {
  const things = visible.filter(({ known }) => known);
  const isAlone = all.self === ANYTHING && things.every(({ identity }) => identity === "self");
  return wanted.notSelf && isAlone ? things.find(({ from }) => from === "role") : undefined;
}
