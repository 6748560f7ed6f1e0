/** A question of several parts, of which only some are so, gets neither "yes" nor "no". */
import { listed } from "../../engine/characteristics/words/names.ts";
import { type Clause, entitiesOf, player, playersOf, type Referent, ROLES, things } from "../meaning.ts";
import { countOf, eventMatches, type Match, totalOf } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import type { Stage } from "../stage/stage.ts";
import { isState } from "../verb.ts";
import { reasonsFor } from "./because.ts";
import { factFinding } from "./consequences.ts";
import { findingFrom, matchesOf } from "./facts.ts";
import type { Finding } from "./finding.ts";
import { said, timesText } from "./say.ts";

type Bound = Clause<Referent>;

interface Part {
  readonly clause: Bound;
  /** Of the player or card of a list that it is about. */
  readonly name?: string;
}

/** The members of "X and Y", if each has a name of its own. */
function membersOf(referent: Referent | undefined): [string, Referent][] {
  if (!referent || referent.kind === "ability") return [];
  if (referent.kind !== "mixed" && referent.join === "or") return [];
  if (referent.kind === "things" && referent.some !== undefined) return [];
  const members = [
    ...playersOf(referent).map((name): [string, Referent] => [name, player(name)]),
    ...entitiesOf(referent).map((entity): [string, Referent] => [entity.card?.name ?? "", things(entity)]),
  ];
  const names = new Set(members.map(([name]) => name));
  return members.length > 1 && names.size === members.length && !names.has("") ? members : [];
}

function partsOf(clause: Bound): Part[] {
  const { sequels, times } = clause;
  if (sequels?.length)
    return [{ ...clause, sequels: undefined }, ...sequels].map((each) => ({
      clause: { ...each, times: each.times ?? times },
    }));
  // An amount may be the total of them all.
  if (clause.amount !== undefined || clause.repeats !== undefined || clause.isSimultaneous) return [];
  return (["object", "doer", "other"] as const)
    .map((role) => membersOf(clause[role]).map(([name, one]) => ({ name, clause: { ...clause, [role]: one } })))
    .filter((parts) => parts.length > 0)
    .slice(0, 1)
    .flat();
}

/** That it is not so, and who does it instead. */
function denialOf({ trace, clause, denial }: Finding): string {
  const anyones = clause?.doer?.kind === "players" ? { ...clause, doer: undefined } : undefined;
  const instead = anyones && findingFrom(trace, anyones, matchesOf(trace, anyones, trace.draft.episode));
  return [denial ?? "The rest is not so.", ...(instead?.verdict && instead.text ? [instead.text] : [])].join(" ");
}

function seenFor({ trace, scenes }: Finding, clause: Bound): Match[] {
  return eventMatches(trace, clause, { from: 0 }).filter(({ scene }) => scene && scenes.includes(scene));
}

/** "Do they gain 1 life?", where they gain that much several times over. */
function severalTimes(whole: Finding, clause: Bound): Finding | undefined {
  const { amount, repeats, verb } = clause;
  if (!whole.verdict || typeof amount !== "number" || repeats !== undefined || isState(verb)) return undefined;
  const matches = seenFor(whole, clause);
  const parties = new Set(matches.map(({ player, object, other }) => `${player} ${object} ${other}`));
  // 701.22a, 701.25a: to scry or surveil 1 twice is not to look at two cards.
  const addsUp = totalOf(matches) === amount && (matches.length === 1 || !/^(scry|surveil)$/.test(verb.name));
  if (parties.size !== 1 || addsUp) return undefined;
  const text = `${said(clause, matches)} That is ${matches[0]?.amount} each time, ${timesText(matches.length)}.`;
  return { ...whole, key: text, verdict: undefined, text };
}

/** "Do they draw two cards?", where they draw three. */
function moreThanAsked(whole: Finding, clause: Bound): Finding | undefined {
  const { object, verb, negated } = clause;
  const [entity, second] = object?.kind === "things" && object.isNumbered ? object.entities : [];
  if (!whole.verdict || negated || !entity?.count || second || isState(verb)) return undefined;
  const matches = seenFor(whole, clause);
  const players = new Set(matches.map(({ player }) => player));
  if (players.size > 1 || countOf(matches, clause, "object") <= entity.count) return undefined;
  const text = `${said(clause, matches)} That is more than ${entity.count}.`;
  return { ...whole, key: text, verdict: undefined, text };
}

export function wholeOrInPart(stage: Stage, trace: Trace, clause: Bound): Finding {
  const whole = factFinding(stage, trace, clause);
  const isDenied = whole.verdict === false && !clause.negated && !clause.timing;
  const parts = (isDenied ? partsOf(clause) : []).map((part) => ({
    name: part.name,
    finding: factFinding(stage, trace, part.clause),
  }));
  const [so, notSo] = [parts.filter(({ finding }) => finding.verdict), parts.filter(({ finding }) => !finding.verdict)];
  const [failed] = notSo;
  if (so.length === 0 || !failed) return severalTimes(whole, clause) ?? moreThanAsked(whole, clause) ?? whole;
  const names = (some: typeof parts): string => listed(some.flatMap(({ name }) => name ?? []));
  const told =
    failed.name === undefined
      ? [...so.flatMap(({ finding }) => finding.text ?? []), ...notSo.map(({ finding }) => denialOf(finding))]
      : [`That is so of ${names(so)}, but not of ${names(notSo)}.`];
  const isOfAll = ROLES.map((role) => clause[role]).some((each) => each?.kind === "things" && each.isAll);
  if (isOfAll && failed.name !== undefined)
    return { ...whole, reasons: told.map((text) => ({ text, rules: whole.rules ?? [] })) };
  const text = ["Only in part.", ...new Set(told)].join(" ");
  const [reasons = []] = reasonsFor(stage, [failed.finding]).deciding;
  return { ...whole, key: text, verdict: undefined, text, denial: undefined, reasons: reasons.slice(0, 1) };
}
