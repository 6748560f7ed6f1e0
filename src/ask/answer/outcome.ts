/** Answers "what happens?" with what came of the last part of the story. */

import { characteristicsOf, controllerOf } from "../../engine/characteristics/view.ts";
import { likeness } from "../../engine/characteristics/words/layer-words.ts";
import { listed, nameOf, plainNameOf } from "../../engine/characteristics/words/names.ts";
import { whereIn } from "../../engine/characteristics/words/zones.ts";
import type { Game } from "../../engine/game.ts";
import type { Id, ObjectId } from "../../engine/state/ids.ts";
import { isObject } from "../../engine/state/ids.ts";
import { exists, objectOf, objectsIn } from "../../engine/state/read.ts";
import { holderOf } from "../../game/describe.ts";
import { playersOf, type Question, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { askersName } from "../play/askers-name.ts";
import { eventMatches } from "../play/match.ts";
import { scenesIn, type Trace } from "../play/trace.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { everyObject, IS_NEXT, RESOLVE } from "../verbs/core.ts";
import { everDenoted } from "./facts.ts";
import { type Conclusion, concluded, type Finding } from "./finding.ts";
import type { Ground } from "./grounds/ground.ts";
import { toldGrounds } from "./grounds/told.ts";
import { changesBetween, type Happening, happeningsIn } from "./happenings.ts";
import { withoutIncidentals } from "./incidental.ts";
import { purposeful, supposedTrace } from "./playings.ts";
import { requireCombat } from "./presumptions.ts";
import { sentence } from "./say.ts";
import {
  castOf,
  eventsIn,
  isWithin,
  leadingTo,
  originsOf,
  type Stretch,
  stretchesOf,
  stretchWith,
} from "./stretches.ts";
import { stepText } from "./timing.ts";
import { suppositions } from "./unknowns.ts";

type Asked = Extract<Question<Referent>, { kind: "outcome" }>;

/** With more results than this, a summary can't be trusted to hold the one that is meant. */
const MOST_CLAUSES = 10;
const UNNAMED = "the rest depends on cards that the question does not name";
const MOST_OUTCOMES = 4;
const MOST_CHOICES = 2;
const LEADING_TO_LOOP = 2;
const MOST_SAID_OF_EACH = 5;

interface Outcome extends Finding {
  readonly clauses: readonly string[];
}

/** The last part of the story, or with "as it resolves", that resolution and what it leads to. */
function stretchesMeant(trace: Trace, { times }: Asked): Stretch[] {
  const { episode } = trace.draft;
  const told = new Set(scenesIn(trace, episode));
  const all = stretchesOf(trace).filter(
    ({ scenes }) => scenes.slice(1).some((each) => told.has(each)) || scenes.every((each) => told.has(each)),
  );
  const moments = times
    .flatMap((time) => (time.kind === "as" && time.clause.verb === RESOLVE ? time.clause : []))
    .flatMap((clause) => eventMatches(trace, { ...clause, verb: IS_NEXT, doer: undefined }, episode))
    .flatMap(({ scene }) => (scene && stretchWith(trace, scene)) ?? []);
  return moments.length === 0
    ? all
    : all.filter((each) => leadingTo(trace, each).some((cause) => moments.includes(cause)));
}

/** How things stand for all that is in question. Where a spent instant ends up, and what fills a hand, are not. */
function standing(
  trace: Trace,
  game: Game,
  asked: ReadonlySet<ObjectId> | undefined,
  players: readonly string[],
): string {
  const objects = everyObject(game).flatMap((id) => {
    const { origin, zone, nature, tapped, counters, attachedTo, phasedOut } = objectOf(game, id);
    const now = characteristicsOf(game, id);
    const isSpent = now.types.includes("Instant") || now.types.includes("Sorcery");
    if (nature === "ability" || !(asked ? asked.has(origin) : castOf(trace).spoken.has(origin) && !isSpent)) return [];
    const host = attachedTo === null ? null : nameOf(game, attachedTo);
    return JSON.stringify([now.name, zone, holderOf(game, id), likeness(now), tapped, counters, host, phasedOut]);
  });
  const lives = game.state.players
    .filter(({ name }) => !asked || players.includes(name))
    .map(({ life, status, counters }) => JSON.stringify([life, status, counters]));
  return [...objects.sort(), ...lives].join();
}

/** What a spell or ability came to, which its results alone may not show. */
function fates(trace: Trace, stretches: readonly Stretch[]): string {
  const { spoken } = castOf(trace);
  const spells = stretches.flatMap(({ resolving }) =>
    resolving === undefined ? [] : objectOf(trace.final, resolving),
  );
  const drawers = stretches
    .flatMap(({ scenes }) => scenes.flatMap((scene) => eventsIn(scene, "move")))
    .filter(({ from, to }) => from === "library" && to === "hand")
    .map(({ player }) => player);
  return [
    ...spells.filter(({ nature, origin }) => nature !== "ability" && spoken.has(origin)).map(({ base }) => base.name),
    // How many cards are drawn matters where a player picks among replacement effects.
    ...(trace.forks.some(({ rule }) => rule === "616.1") ? drawers : new Set(drawers)),
  ]
    .sort()
    .join();
}

/** What the delayed abilities that are still waiting go on to do (603.7). */
function later(stage: Stage, near: Trace): (Happening & { readonly grounds?: readonly Ground[] })[] {
  const waiting = near.final.state.delayed.map(({ ability }) => ability);
  const far = waiting.length > 0 ? stage.trace({ ...near.draft, departures: near.departures }, "far") : undefined;
  if (!far?.isWhole) return [];
  return stretchesOf(far).flatMap((stretch) => {
    const ability = stretch.resolving === undefined ? undefined : objectOf(far.final, stretch.resolving).stack?.ability;
    const [scene] = stretch.scenes;
    if (!scene || stretch.from < near.entries.length || !waiting.some((each) => each === ability)) return [];
    const [first, ...rest] = happeningsIn(far, [stretch]).filter(({ isMinor }) => !isMinor);
    const about = originsOf(far, stretch.resolving === undefined ? [] : [stretch.resolving]);
    const { text = "the delayed ability does nothing", ...others } = first ?? {};
    const grounds = toldGrounds(far)
      .filter(({ at, isNegative }) => isNegative && isWithin(stretch, at))
      .map((each) => ({
        ...each,
        at: undefined,
        about: [...originsOf(far, each.about)].filter((id) => castOf(near).spoken.has(id)),
      }));
    return [
      { about, isMinor: false, ...others, text: `${stepText(scene, far)}, ${text}`, grounds },
      ...rest.filter((each) => each.text !== text),
    ];
  });
}

/** 614.10: an extra turn is skipped only as it would begin, which is after all that the summary tells. */
function requireTurnsTaken(stage: Stage, near: Trace): void {
  const owed = near.final.state.extraTurns.length;
  const far = owed > 0 ? stage.trace({ ...near.draft, departures: near.departures }, "far") : undefined;
  const turns = (far?.scenes ?? [])
    .filter(({ said }) => said >= near.entries.length)
    .flatMap((scene) => eventsIn(scene, "turnBegins"));
  if (turns.slice(0, owed).some(({ extra }) => !extra))
    throw new NotUnderstood("An extra turn is made that may not be taken. Ask whether that player takes it.");
}

/** ", which stays in exile", for one card. */
function whereItStays(game: Game, focus: readonly Id[]): string {
  const [id, second] = focus.filter(isObject).filter((each) => exists(game, each));
  if (id === undefined || second !== undefined) return "";
  const { zone, owner } = objectOf(game, id);
  const controller = zone === "battlefield" ? controllerOf(game, id) : owner;
  return `, which stays ${whereIn(zone)}${controller === owner ? "" : ` under ${nameOf(game, controller)}'s control`}`;
}

function outcomeOf(stage: Stage, trace: Trace, question: Asked): Outcome {
  const { of, times } = question;
  const stretches = stretchesMeant(trace, question);
  const scenes = stretches.flatMap((each) => each.scenes);
  const before = scenes[0]?.game ?? trace.final;
  const after =
    stretchesOf(trace).find(({ scenes: [first] }) => first?.earlier === scenes.at(-1))?.scenes[0]?.game ?? trace.final;
  const focus = everDenoted(trace, of);
  const asked = of && originsOf(trace, focus);
  const players = playersOf(of);
  if (of && focus.length + players.length === 0)
    throw new NotUnderstood("Something that is spoken of is not in the game.");
  const own = stretches.filter(
    ({ resolving }) =>
      resolving !== undefined &&
      objectOf(trace.final, resolving).nature !== "ability" &&
      asked?.has(objectOf(trace.final, resolving).origin),
  );
  const ofItsOwn = new Set(happeningsIn(trace, own).map(({ text }) => text));
  const isMeant = ({ about, text }: Happening): boolean =>
    !asked ||
    ofItsOwn.has(text) ||
    [...about].some((id) => asked.has(id)) ||
    players.some((name) => text.includes(name));
  const events = happeningsIn(trace, stretches).filter(isMeant);
  const isSizeTold = ({ about, text }: Happening): boolean =>
    !of &&
    /now \d/.test(text) &&
    events.some((each) => / gets? [+-]/.test(each.text) && [...about].every((id) => each.about.has(id)));
  const changes = changesBetween(trace, before, after).filter((each) => isMeant(each) && !isSizeTold(each));
  const isOpenEnded = times.every((time) => time.kind === "as" && time.clause.verb !== RESOLVE);
  const delayed = isOpenEnded ? later(stage, trace).filter(isMeant) : [];
  const all = [...events, ...changes, ...delayed];
  const major = all.filter(({ isMinor }) => !isMinor);
  if (major.length === 0) requireCombat(trace);
  requireTurnsTaken(stage, trace);
  const stays = focus.filter(
    (id) => objectsIn(before, "battlefield").includes(id) && objectsIn(after, "battlefield").includes(id),
  );
  const isHurt = (id: ObjectId): boolean => objectOf(after, id).damage > objectOf(before, id).damage;
  const subject = listed([...new Set([...players, ...focus.slice(-1).map((id) => nameOf(after, id))])]);
  const nothing = of ? `nothing happens to ${subject}${whereItStays(after, focus)}` : "nothing happens";
  const minor = all.filter(({ text }) => !/^The effect of|searches their/.test(text)).map(({ text }) => text);
  const clauses = [
    ...(major.length > 0 ? major.map(({ text }) => text) : minor),
    ...stays.filter(isHurt).map((id) => `${nameOf(after, id)} survives`),
  ];
  // What an unnamed effect does is what the question itself has told.
  const isOnlyTold =
    major.length === 1 &&
    stretches.some(({ from, to }) => trace.entries.slice(from, to).some(({ sort }) => sort === "unnamed effect"));
  const bystanders = objectsIn(after, "battlefield").filter((id) =>
    castOf(trace).named.has(objectOf(after, id).origin),
  );
  if (isOnlyTold && !of && major[0]?.about.size === 0 && bystanders.length > 0)
    clauses.push(
      `nothing happens to ${listed(
        bystanders.map((id) => askersName(after, id)),
        "or",
      )}`,
    );
  if (clauses.length === 0 && !of && times.some(({ kind }) => kind === "turn"))
    throw new NotUnderstood("It is not clear which part of that turn is asked about.");
  const loop = stretches.some(({ from, to }) =>
    trace.entries.slice(from, to).some(({ rules }) => rules[0] === "104.4b"),
  )
    ? "a loop follows that nobody can end, so the game is a draw"
    : undefined;
  const isInVain = major.length === 0 && minor.length > 0 && minor.every((text) => /triggers|replaces that/.test(text));
  return {
    trace,
    key: `${standing(trace, after, asked, players)} ${of ? "" : fates(trace, stretches)}`,
    clauses: loop
      ? [...clauses.slice(0, LEADING_TO_LOOP), loop]
      : clauses.length === 0
        ? [nothing]
        : isInVain
          ? [...clauses, "nothing comes of it"]
          : clauses,
    focus,
    scenes: stretches.flatMap(({ scenes: [first] }) => first ?? []),
    reasons: [],
    grounds: delayed.flatMap(({ grounds = [] }) => grounds),
  };
}

/** A clause without the names of players and of supplied cards, which differ with what is supposed of them. */
function masked({ trace: { draft } }: Outcome, clause: string): string {
  const names = [...draft.placed.flatMap(({ isInvented, name }) => (isInvented ? name : [])), ...draft.players];
  return names.reduce((sofar, name) => sofar.replaceAll(name, "#"), clause);
}

const shapeOf = (outcome: Outcome): string =>
  outcome.clauses
    .map((clause) => masked(outcome, clause).replace(/^\d+ /, ""))
    .sort()
    .join();

/** Says only what is so in all the playings that come to the same. */
function worded(outcome: Outcome, all: readonly Outcome[], unnamed: readonly Outcome[]): Finding {
  const isIn = (others: readonly Outcome[], clause: string): boolean =>
    others.every(
      (other) =>
        other.key !== outcome.key || other.clauses.some((each) => masked(other, each) === masked(outcome, clause)),
    );
  const sure = outcome.clauses.filter((clause) => isIn(unnamed, clause));
  if (sure.length === 0) throw new NotUnderstood("What happens rests on cards that the question does not name.");
  // Where it depends, each outcome is told by what sets it apart.
  const rivals = all.filter(({ key }) => key !== outcome.key);
  const apart = sure.filter(
    (clause) => rivals.length === 0 || !rivals.every(({ clauses }) => clauses.includes(clause)),
  );
  const own = apart.length > 0 ? apart : sure;
  const common = own.filter((clause) => isIn(all, clause));
  const clauses = common.length * 2 > own.length ? common : own;
  if (clauses.length > MOST_CLAUSES)
    throw new NotUnderstood("Too much happens to sum it up. Ask about one card or player.");
  const rest = sure.length < outcome.clauses.length ? [UNNAMED] : [];
  const parts = [...clauses, ...rest].map((clause, at) =>
    at === 0 ? clause : clause.replace(/^(An?|The|There|Other|Each|It) (?=[a-z])|^For /, (word) => word.toLowerCase()),
  );
  const isList = parts.length > 2 || parts.some((clause) => /,| and /.test(clause));
  return {
    ...outcome,
    unsure: outcome.clauses.filter((clause) => !sure.includes(clause)),
    text: sentence(parts.join(isList ? "; " : ", and ")),
  };
}

/** 707.10c: where the original's target was only supplied, nobody is thinking of other targets for a copy. */
function keepsSuppliedTargets(plainest: Trace, { forks, departures }: Trace): boolean {
  const { filler } = castOf(plainest);
  const targets = plainest.scenes.flatMap((scene) => eventsIn(scene, "target").map(({ target }) => target));
  const isChanged = forks.some(
    ({ key, rule }) => rule === "115.7d" && departures.get(key) !== plainest.departures.get(key),
  );
  return !isChanged || ![...originsOf(plainest, targets)].some((id) => filler.has(id));
}

export function outcome(stage: Stage, draft: Draft, question: Asked): Conclusion {
  const traces = purposeful(stage.variations(draft).traces);
  try {
    return outcomeOver(stage, draft, question, traces);
  } catch (error) {
    const fewer = error instanceof NotUnderstood ? withoutIncidentals(traces) : traces;
    if (fewer.length === traces.length) throw error;
    return outcomeOver(stage, draft, question, fewer);
  }
}

function outcomeOver(stage: Stage, draft: Draft, question: Asked, traces: readonly Trace[]): Conclusion {
  const all = traces
    .filter((trace) => keepsSuppliedTargets(traces[0] ?? trace, trace))
    .map((trace) => outcomeOf(stage, trace, question));
  const [plain] = all;
  if (!plain) throw new NotUnderstood("The story does not play out.");
  const supposed = suppositions(stage, draft).flatMap((supposition) => {
    const trace = supposedTrace(stage, supposition.draft);
    return trace ? [{ ...supposition, found: outcomeOf(stage, trace, question) }] : [];
  });
  const unnamed = supposed.map(({ found }) => found);
  const rest = all.slice(1).filter(({ key }) => key !== plain.key);
  const shown = worded(plain, all, unnamed);
  const others = rest.map((each) => worded(each, all, []));
  // A choice that changes nothing of what is told is nothing that the answer depends on.
  const conclusion = concluded(shown, others.every(({ text }) => text === shown.text) ? [] : others);
  const { outcomes } = conclusion;
  if (outcomes.length > MOST_OUTCOMES || outcomes.some(({ when }) => when.length > MOST_CHOICES))
    throw new NotUnderstood("What happens turns on too many choices that the question leaves open.");
  const fillers = [...castOf(plain.trace).filler].map((id) => plainNameOf(plain.trace.final, id));
  if (
    outcomes.some(
      ({ when, answer }) =>
        answer.includes(UNNAMED) || when.some((choice) => fillers.some((name) => choice.includes(name))),
    )
  )
    throw new NotUnderstood("What happens rests on cards that the question does not name.");
  // Where all that is sure is what does not happen, what the unnamed cards bring about is the answer.
  const { unsure = [] } = conclusion.finding;
  const isMostlyUnsure =
    unsure.length > 0 &&
    plain.clauses.every((each) => unsure.includes(each) || /\b(can't|does not)\b/.test(each)) &&
    plain.clauses.length <= MOST_SAID_OF_EACH;
  const other = supposed.find(
    ({ found }) => (isMostlyUnsure || found.key !== plain.key) && shapeOf(found) !== shapeOf(plain),
  );
  if (conclusion.outcomes.length > 0 || !other) return conclusion;
  return {
    finding: conclusion.finding,
    dependsOn: other.on,
    outcomes: [
      { answer: (isMostlyUnsure ? worded(plain, [], []) : conclusion.finding).text ?? "", when: [other.plainly] },
      { answer: worded(other.found, [], []).text ?? "", when: [other.otherwise] },
    ],
  };
}
