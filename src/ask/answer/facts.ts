/** Answers "does it…?", "is it…?", "how many…?", "who…?" and "where…?" from one playing. */

import { listed, nameOf } from "../../engine/characteristics/words/names.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { STEP_NAMES } from "../../scenario/report/answer.ts";
import {
  type Clause,
  entitiesIn,
  entitiesOf,
  playersOf,
  type Question,
  type Referent,
  ROLES,
  type RoleName,
  things,
} from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { askersName } from "../play/askers-name.ts";
import { denoted, denotes, hasQualities, isEntity, isSingledOut } from "../play/denote.ts";
import { castAs, countOf, eventMatches, isTrue, type Match, stateMatches, totalOf } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import { placementOf, type Span } from "../stage/draft.ts";
import { isState } from "../verb.ts";
import { requireClearCause } from "./cause-meant.ts";
import type { Finding } from "./finding.ts";
import { settersOf } from "./grounds/card-text.ts";
import type { Ground } from "./grounds/ground.ts";
import type { Trait } from "./relevance/bearing.ts";
import { denied, said, sentence, timesText } from "./say.ts";

type Bound = Clause<Referent>;

const MOST_PARTS = 4;

export function askedRole(clause: Bound): RoleName | undefined {
  return ROLES.find((role) => {
    const referent = clause[role];
    return referent && "wanted" in referent && referent.wanted !== undefined;
  });
}

export function isNumberAsked(clause: Bound): boolean {
  const role = askedRole(clause);
  const referent = role && clause[role];
  return (
    typeof clause.amount === "string" ||
    typeof clause.repeats === "string" ||
    (referent?.kind === "things" && referent.wanted === "how many")
  );
}

export function isYesOrNo(clause: Bound): boolean {
  return !isNumberAsked(clause) && !askedRole(clause) && !clause.wordIsAsked;
}

/** The objects that a noun has stood for at any time in the playing. */
export function everDenoted({ final: game, names, draft }: Trace, referent: Referent | undefined): Id[] {
  const ids = game.state.objects
    .filter(({ presence, nature }) => presence !== "arriving" && nature !== "ability")
    .map(({ id }) => id);
  return referent ? ids.filter((id) => denotes({ game, names, draft }, referent, id)) : [];
}

/** "The token" and "the copies of Grapeshot" presume that there are some. */
function requireGiven(trace: Trace, clause: Bound): void {
  const given = entitiesIn(clause).filter(
    (entity) =>
      (entity.isGiven ||
        (entity.whose !== undefined && !entity.card && entity.qualities.some(({ kind }) => kind === "type"))) &&
      (entity.count === 1 ||
        entity.qualities.some(({ kind }) => kind === "named") ||
        (clause.verb.name === "be" && isYesOrNo(clause))) &&
      !placementOf(trace.draft, entity),
  );
  if (given.some((entity) => everDenoted(trace, things(entity)).length === 0))
    throw new NotUnderstood("Something that is spoken of is not in the game.");
}

export function focusOf(trace: Trace, clause: Bound): Id[] {
  return entitiesIn(clause)
    .filter((entity) => entity.card || entity.isGiven || isSingledOut(trace.draft, entity))
    .flatMap((entity) => everDenoted(trace, things(entity)));
}

const gameFor = (trace: Trace, isSettledByCombat: boolean | undefined): Game =>
  isSettledByCombat ? trace.final : trace.resolved;

export function matchesOf(trace: Trace, clause: Bound, span: Span): Match[] {
  const { verb } = clause;
  return isState(verb)
    ? stateMatches(trace, clause, gameFor(trace, verb.isSettledByCombat))
    : eventMatches(trace, clause, span);
}

/** The clause's own nouns, for saying that nothing happened to them. */
function nounsOf(clause: Bound): Record<string, string> {
  const name = (referent: Referent | undefined): string | undefined => {
    const names = [...playersOf(referent), ...entitiesOf(referent).flatMap(({ card }) => card?.name ?? [])];
    return names.length > 0 && !(referent && "wanted" in referent && referent.wanted) ? listed(names) : undefined;
  };
  const [doer, object, other] = [name(clause.doer), name(clause.object), name(clause.other)];
  return {
    player: doer ?? "nobody",
    source: doer ?? "nothing",
    object: object ?? "nothing",
    other: other ?? doer ?? "nobody",
  };
}

/** Where the parts of a total come from, if there are a few. */
function sumOf(matches: readonly Match[], rules: readonly string[] = []): Ground[] {
  const parts = [
    ...new Set(
      matches.map(({ scene, source }) => matches.find((each) => each.scene === scene && each.source === source)),
    ),
  ].flatMap((first) => {
    const amount = totalOf(matches.filter(({ scene, source }) => scene === first?.scene && source === first?.source));
    return first?.scene ? [{ ...first, scene: first.scene, amount }] : [];
  });
  const last = parts.at(-1);
  if (!last || parts.length < 2 || parts.length > MOST_PARTS || parts.every(({ source }) => source === last.source))
    return [];
  const told = parts.map(
    ({ amount, source, scene: { game } }) =>
      `${amount} ${source === undefined ? `in the ${STEP_NAMES[game.state.turn.step]}` : `from ${nameOf(game, source)}`}`,
  );
  const grouped = [...new Set(told)].map((part) => {
    const times = told.filter((each) => each === part).length;
    return times > 1 ? `${part}, ${timesText(times)}` : part;
  });
  const about = parts.flatMap(({ source }) => source ?? []);
  return [
    {
      text: `That is ${listed(grouped)}.`,
      rules,
      force: grouped.length > 1 ? "particular" : "usual",
      about,
      at: last.scene.said - 1,
    },
  ];
}

/** "Who" is answered first, where the verb's template does not tell of that role. */
function withPlayers(text: string, { final }: Trace, ids: readonly Id[]): string {
  const names = [...new Set(ids.filter(isPlayer))].map((id) => nameOf(final, id));
  return names.every((name) => text.includes(name)) ? text : `${sentence(listed(names))} ${text}`;
}

function gistOf(matches: readonly Match[]): string {
  const cardOf = ({ position: { game } }: Match, id: Id | undefined): Id | undefined =>
    id === undefined || isPlayer(id) ? id : objectOf(game, id).origin;
  return JSON.stringify(
    matches.map((each) => [each.player, cardOf(each, each.object), cardOf(each, each.other), each.amount, each.words]),
  );
}

export function findingFrom(trace: Trace, clause: Bound, matches: readonly Match[]): Finding {
  if (matches.length === 0 && clause.verb.name === "control" && clause.object?.kind === "ability")
    throw new NotUnderstood("The ability that is asked about does not come onto the stack in this story.");
  if (clause.details?.length || clause.purposes?.length)
    throw new NotUnderstood("The question asks for several things in one clause.");
  requireGiven(trace, clause);
  requireClearCause(trace, clause);
  const role = askedRole(clause);
  const seen = matches.flatMap((match) => (role ? (castAs(match, clause, role) ?? []) : []));
  const base = {
    trace,
    focus: [...focusOf(trace, clause), ...seen],
    scenes: matches.flatMap(({ scene }) => scene ?? []),
    reasons: [],
    rules: clause.verb.rule && [clause.verb.rule],
    clause,
    stateIn: isState(clause.verb) ? (game: Game): string => gistOf(stateMatches(trace, clause, game)) : undefined,
  };
  // Of each card, it is where it went last that is asked for.
  const lasts = new Map(
    matches.map((match) => [
      entitiesOf(clause.object).findIndex(
        (entity) => match.object !== undefined && isEntity(match.position, entity, match.object),
      ),
      match,
    ]),
  );
  const text = (clause.wordIsAsked && lasts.size > 0 ? [...lasts.values()].map((match) => [match]) : [matches])
    .map((some) => said(clause, some, nounsOf(clause)))
    .join(" ");
  if (isYesOrNo(clause)) {
    const verdict = isTrue(matches, clause);
    const isTelling = matches.length > 0 && !clause.qualities;
    const denial = matches.length === 0 ? denied(clause, nounsOf(clause)) : undefined;
    return { ...base, key: `${verdict}`, verdict, text: isTelling ? text : undefined, denial };
  }
  if (clause.negated) throw new NotUnderstood("A question about what does not happen is not understood.");
  if (typeof clause.repeats === "string") {
    const value = matches.length;
    const what = said(clause, matches, nounsOf(clause)).replace(/\.$/, "");
    return {
      ...base,
      key: `${value}`,
      value,
      lead: value === 0 ? undefined : sentence(timesText(value)).slice(0, -1),
      text: value === 0 ? "0 times." : `${what} ${timesText(value)}.`,
    };
  }
  if (isNumberAsked(clause)) {
    if (matches.length === 0 && clause.verb.name === "deal damage" && !clause.other)
      return { ...base, key: "0", value: 0, text: "No damage is dealt." };
    const value = role && typeof clause.amount !== "string" ? countOf(matches, clause, role) : totalOf(matches);
    return {
      ...base,
      key: `${value}`,
      value,
      text,
      grounds: value === totalOf(matches) ? sumOf(matches, base.rules) : [],
    };
  }
  if (clause.wordIsAsked && matches.length === 0) throw new NotUnderstood("It is not clear where that is.");
  const whole = withPlayers(text, trace, seen);
  return { ...base, key: whole, text: whole };
}

/** By the rule that defines an aspect. */
const TRAITS_BY_RULE: Partial<Record<RuleNumber, readonly Trait[]>> = {
  "105.2": ["colors"],
  "109.3": ["colors", "abilities", "power and toughness"],
  "113.1": ["abilities"],
  "208.1": ["power and toughness"],
};

export function aspectsFinding(
  trace: Trace,
  { of, aspects }: Extract<Question<Referent>, { kind: "aspects" }>,
): Finding {
  const game = gameFor(
    trace,
    aspects.some(({ isSettledByCombat }) => isSettledByCombat),
  );
  const ids = denoted({ game, names: trace.names, draft: trace.draft }, of).filter(
    (id) =>
      of.kind === "players" ||
      ((of.kind === "ability" || objectOf(game, id).nature !== "ability") &&
        (objectOf(game, id).zone !== "library" || entitiesOf(of).every(({ card }) => card))),
  );
  // An Aura has no power or toughness, so "its" was meant of something else.
  const isAura = (id: Id): boolean =>
    hasQualities(game, id, [
      { kind: "subtype", subtype: "Aura" },
      { kind: "not", of: { kind: "type", type: "Creature" } },
    ]);
  if (of.kind === "things" && of.isPronoun && aspects.some(({ rule }) => rule === "208.1") && ids.some(isAura))
    throw new NotUnderstood("It is not clear what a pronoun stands for.");
  const lines = ids.map((id) => {
    const parts = aspects.map((aspect) => aspect.of(game, id));
    if (parts.includes(undefined))
      throw new NotUnderstood(
        `${nameOf(game, id)} has no ${listed(
          aspects.map(({ name }) => name),
          "or",
        )}.`,
      );
    const zone = of.kind === "players" ? "battlefield" : objectOf(game, id).zone;
    return `${askersName(game, id)}${zone === "battlefield" ? "" : ` (${zone})`} ${listed(parts.flatMap((part) => part ?? []))}`;
  });
  if (lines.length === 0) throw new NotUnderstood("Something that is spoken of is not in the game.");
  const text = sentence(
    [...new Set(lines)].join("; ").replace(/has power (\S+) and has toughness (-?\d+)/g, "is $1/$2"),
  );
  const rules = aspects.flatMap(
    ({ rule, commanderRule = rule }) => (game.state.format === "commander" ? commanderRule : rule) ?? [],
  );
  return {
    trace,
    key: text,
    text,
    focus: ids,
    scenes: [],
    reasons: [],
    rules,
    grounds: aspects.flatMap(({ name }) => settersOf(trace, game, name)),
    stateIn: (then) =>
      denoted({ game: then, names: trace.names, draft: trace.draft }, of)
        .flatMap((id) => aspects.map((aspect) => aspect.of(then, id)))
        .join(),
    traits: [...new Set(rules.flatMap((rule) => TRAITS_BY_RULE[rule] ?? []))],
  };
}
