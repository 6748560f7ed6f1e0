/** Answers "can X hit Y?" and "does X kill tokens?" by using X on Y, wherever X looks for its objects. */

import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { traceLayers } from "../../engine/characteristics/layers/foresee.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { contextFor } from "../../engine/context.ts";
import { isObject } from "../../engine/state/ids.ts";
import { isIn } from "../../engine/state/read.ts";
import { sizeOf } from "../../game/describe.ts";
import type { Filter } from "../../ir/filter.ts";
import { SUBTYPES } from "../../ir/subtypes.ts";
import type { Zone } from "../../ir/terms.ts";
import { canonical, contains } from "../../oracle/tree.ts";
import { FORCE } from "../../scenario/force.ts";
import type { Reason } from "../../scenario/result.ts";
import { supposed } from "../answer/can.ts";
import { everDenoted, findingFrom } from "../answer/facts.ts";
import { type Conclusion, type Finding, settledBy } from "../answer/finding.ts";
import { saysText } from "../answer/grounds/card-text.ts";
import { toldGrounds } from "../answer/grounds/told.ts";
import { isDecisive } from "../answer/obstacles/refusals.ts";
import { despite, supposedTrace } from "../answer/playings.ts";
import { whyNotOnStack } from "../answer/responses.ts";
import { originsOf } from "../answer/stretches.ts";
import { measuring, suppositions } from "../answer/unknowns.ts";
import { type Clause, type Entity, entitiesOf, type NamedCard, player, type Referent, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted, isEntity } from "../play/denote.ts";
import { eventMatches, type Match } from "../play/match.ts";
import { entriesIn, type Trace } from "../play/trace.ts";
import { withSpellCast } from "../stage/actions.ts";
import { zonesIn } from "../stage/card-facts.ts";
import {
  assuming,
  type Draft,
  holdersFrom,
  opponentIn,
  placementOf,
  startingWith,
  unnamed,
  withEntry,
} from "../stage/draft.ts";
import { partsOf } from "../stage/plain-cards.ts";
import { placed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import type { EventVerb } from "../verb.ts";
import { CAST } from "../verbs/casting.ts";
import { ATTACK } from "../verbs/combat.ts";
import { TARGET } from "../verbs/core.ts";
import { COUNTER } from "../verbs/countering.ts";
import { DIE } from "../verbs/dying.ts";
import { DAMAGE, PUT_COUNTERS } from "../verbs/life.ts";
import { FIND } from "../verbs/searching.ts";
import { MOVE } from "../verbs/zones.ts";
import {
  cardFor,
  type Deed,
  deedsOf,
  doing,
  firstTold,
  type Held,
  onlyAimed,
  SMALL,
  type Sort,
  slotsOf,
  sortsIn,
  standing,
} from "./deeds.ts";
import { sidesOf } from "./holders.ts";
import { isInFull, resultsOf, sortOf } from "./results.ts";
import { guardsGraveyards, hasKind, hasOpenCondition, isHarmful, mayBecomeCreature } from "./traits.ts";

type Bound = Clause<Referent>;
type Acting = Deed & { kind: "ability" };

const UNTOLD = "It could not be told whether that can be done.";
const MOST_PLAYINGS = 40;
const LARGE_X = 16;
const LARGE: Filter[] = [...measuring(6, "power", "toughness"), ...measuring(7, "manaValue")];

/** One way to use a card on something. */
interface Use extends Sort {
  readonly deed: Acting;
  readonly isTargeted: boolean;
}

interface Tried {
  readonly entity: Entity;
  readonly trace: Trace;
  /** What was done to it, if anything. */
  readonly finding?: Finding;
  /** Why it could not be aimed at it. */
  readonly refusal?: readonly Reason[];
}

export function usesOf(card: NamedCard | undefined): Use[] {
  return (card ? deedsOf(card) : []).flatMap((deed) => {
    if (deed.kind !== "ability") return [];
    const targets = slotsOf(deed).flatMap(({ filter }) =>
      zonesIn(filter).map((zone) => ({ deed, filter, zone, isTargeted: true })),
    );
    return [...targets, ...sortsIn(deed).map((sort) => ({ ...sort, deed, isTargeted: false }))];
  });
}

/** The traits that the filter asks for, and of which the description says nothing. */
export function fitted(qualities: readonly Filter[], filter: Filter): Filter[] {
  const said = partsOf(qualities);
  const has = (kind: Filter["kind"]): boolean => said.some((each) => each.kind === kind);
  const isOfType = (subtype: string): boolean =>
    said.every((each) => each.kind !== "type" || SUBTYPES.get(subtype)?.includes(each.type));
  return partsOf([filter]).filter((part) => {
    if (part.kind === "type")
      return (
        !has("type") &&
        !has("subtype") &&
        !said.some((each) => each.kind === "not" && canonical(each.of) === canonical(part))
      );
    if (part.kind === "not") return part.of.kind === "type" && !has("type") && !has("subtype");
    if (part.kind === "subtype") return !has("subtype") && isOfType(part.subtype);
    if (part.kind === "measures") return typeof part.amount === "number";
    return (part.kind === "color" && !has("color")) || (part.kind === "supertype" && !has("not"));
  });
}

/** A named card as it is, and a kind of card as the likeliest to be hit and as the least likely. */
export function samples(entity: Entity, { filter, zone }: Sort): Entity[] {
  const status = zone === "battlefield" ? partsOf([filter]).filter(({ kind }) => kind === "tapped") : [];
  const qualities = [...entity.qualities, ...status];
  if (entity.card) return [{ ...entity, qualities }];
  const isSized = (what: string): boolean => contains(qualities, ({ kind }) => kind === what);
  const open = (more: readonly Filter[]): Filter[] =>
    more.filter((each) => each.kind !== "measures" || !isSized(each.measure.kind));
  const own = fitted(qualities, filter);
  const traits = own.filter(({ kind }) => kind !== "measures");
  return [
    [...own, ...SMALL],
    [...traits, ...LARGE],
  ].map((more) => ({ ...entity, qualities: [...qualities, ...open(more)] }));
}

/** It is where the card looks for it: on the stack as a spell, in combat, or just in that zone. */
function withSample(
  stage: Stage,
  draft: Draft,
  { entity, holder }: Held,
  { zone, filter }: Use,
  user: string,
): Draft | undefined {
  if (placementOf(draft, entity)) return draft;
  // The measures of a plain card are printed on it, and it need not keep them.
  const card = entity.card ?? { ...cardFor(stage, entity) };
  // It might never have got there.
  if (
    zone === "graveyard" &&
    draft.placed.some((each) => each.zone === "battlefield" && guardsGraveyards(each.entity.card))
  )
    return undefined;
  const x = entity.relatives.find(({ verb }) => verb.name === "have been cast with X")?.amount;
  if (zone === "stack" && typeof x === "number") {
    const object = things({ ...entity, relatives: [] });
    return firstTold(stage, startingWith(draft, holder), { verb: CAST, doer: player(holder), object, manner: { x } });
  }
  if (zone === "stack") {
    const [cast] = hasKind(entity.qualities, "token")
      ? []
      : withSpellCast(stage, draft, { ...entity, whose: holder }, user);
    return cast;
  }
  if (zone !== "battlefield")
    return hasKind(entity.qualities, "token")
      ? undefined
      : onlyAimed(placed(stage, draft, entity, { zone, player: holder }), draft);
  if (!isPermanentCard(card)) return undefined;
  const isPlain = !entity.card && entity.relatives.length === 0;
  const there = isPlain
    ? onlyAimed(placed(stage, draft, entity, { zone, player: holder }), draft)
    : standing(stage, draft, { entity, holder });
  const isWeak = there && isPlain && card.printed.loyalty !== undefined && card.printed.mana_cost !== "{7}";
  const ready = isWeak
    ? assuming(withEntry(there, entity, { counters: { loyalty: 1 } }), `${card.name} has 1 loyalty.`)
    : there;
  return ready && partsOf([filter]).some(({ kind }) => kind === "attacking")
    ? firstTold(stage, ready, { verb: ATTACK, doer: player(holder), object: things(entity) })
    : ready;
}

/** What the card does to it in that playing: the outcome that is asked about, or without one, anything. */
function doneTo(trace: Trace, user: Entity, entity: Entity, outcome: EventVerb | undefined): Finding | undefined {
  const { names, draft, final } = trace;
  const object = things(entity);
  const isUsers = ({ scene, source }: Match): boolean =>
    [source, scene?.cause].some((id) => id !== undefined && isEntity({ game: final, names, draft }, user, id));
  for (const verb of outcome ? [outcome] : [COUNTER, DIE, FIND, MOVE, DAMAGE, PUT_COUNTERS]) {
    const clause = verb === DAMAGE ? { verb, other: object } : { verb, object };
    // To be put back among the rest of a library is to have been passed over.
    const matches = eventMatches(trace, clause, { from: 0 }).filter(
      (each) => isUsers(each) && !(each.from === "library" && each.words?.[0] === "library"),
    );
    if (matches.length > 0) return findingFrom(trace, clause, matches);
  }
  const isChanged = traceLayers(final).steps.some(
    ({ effect, object: id }) =>
      isEntity({ game: final, names, draft }, user, effect.ctx.source) &&
      isEntity({ game: final, names, draft }, entity, id),
  );
  return isChanged && !outcome
    ? { trace, key: "true", verdict: true, focus: everDenoted(trace, object), scenes: [], reasons: [] }
    : undefined;
}

function tryOn(
  stage: Stage,
  draft: Draft,
  user: Held,
  sample: Held,
  use: Use,
  outcome: EventVerb | undefined,
): Tried | undefined {
  const { entity } = sample;
  const ready = withSample(stage, draft, sample, use, user.holder);
  const before = ready && stage.trace(ready);
  if (!ready || !before?.isWhole) return undefined;
  const known = stage.failures.length;
  const aim = use.isTargeted ? things(entity) : undefined;
  const done = doing(stage, onlyAimed(ready, draft), user, use.deed, {
    aim,
    victim: things(entity),
    isResponse: use.zone === "stack",
  });
  if (!done) {
    const failure = stage.failures
      .slice(known)
      .findLast(({ refusal, unmet }) => refusal ?? unmet?.clause.verb === TARGET);
    const unstacked = use.zone === "stack" ? whyNotOnStack(before) : undefined;
    const reason = unstacked ?? failure?.refusal;
    return use.isTargeted && (failure ?? unstacked)
      ? { entity, trace: failure?.trace ?? before, refusal: reason ? [reason] : [] }
      : undefined;
  }
  const { traces } = stage.variations(done, { all: true, most: MOST_PLAYINGS });
  const finding = traces.map((each) => doneTo(each, user.entity, entity, outcome)).find(Boolean);
  const [trace = before] = traces;
  // Only small values of X have been tried.
  if (!finding && use.deed.manner?.x === undefined && trace.forks.some(({ about }) => about.startsWith("X for"))) {
    const large = tryOn(
      stage,
      draft,
      user,
      sample,
      { ...use, deed: { ...use.deed, manner: { ...use.deed.manner, x: LARGE_X } } },
      outcome,
    );
    if (large && !large.refusal) return large;
  }
  return { entity, trace: finding?.trace ?? trace, finding };
}

/** What only some games make so of a card. */
const BY_CIRCUMSTANCE =
  "targets targeting dealtDamage blocking attacking tapped x count measured recall target chosen occurred".split(" ");

/** The card's own description of what it acts on leaves that thing out, whatever else is in the game. */
function isRuledOut({ use, agent, tried }: { use: Use; agent: Held; tried: readonly Tried[] }): boolean {
  const isLeftOut = ({ trace, entity }: Tried): boolean => {
    const { names, draft } = trace;
    const game = trace.before.get(draft.steps.length - 1) ?? trace.paused;
    const [[source], [object]] = [
      denoted({ game, names, draft }, things(agent.entity)),
      denoted({ game, names, draft }, things(entity)),
    ];
    const user = game.state.players.find(({ name }) => name === agent.holder)?.id;
    if (source === undefined || object === undefined || user === undefined || !isObject(source) || !isObject(object))
      return false;
    return isIn(game, object, use.zone) && !fits(contextFor(game, source, user, null), use.filter, object);
  };
  const isOfSize = hasKind(use.filter, "measures") && tried.some(({ entity }) => !entity.card || use.zone === "stack");
  return !hasKind(use.filter, ...BY_CIRCUMSTANCE) && !isOfSize && tried.every(isLeftOut);
}

/** How the question is meant where the card can be aimed at it, and does nothing to it. */
export type Sense = "aimed" | "done";

/** `outcome` is what is to be done to it. Undefined if the card has no use on such a thing. */
export function reachAnswer(stage: Stage, told: Draft, asked: Bound, sense: Sense, outcome?: EventVerb): Conclusion {
  const [draft, clause] = supposed(stage, told, asked);
  if (clause.times?.length || clause.negated || clause.details || clause.purposes || clause.object?.kind !== "things")
    throw new NotUnderstood("That question about two cards is not understood.");
  const zones: readonly Zone[] | undefined = outcome === COUNTER ? ["stack"] : outcome?.roles.object?.zones;
  const [target] = clause.object.entities;
  // "Can it get that land untapped?" asks how the card arrives, which is not tried here.
  if (
    target?.relatives.some(({ verb }) => /^(un)?tap$/.test(verb.name)) &&
    !usesOf(entitiesOf(clause.doer)[0]?.card).some(({ zone }) => zone === "battlefield")
  )
    throw new NotUnderstood(UNTOLD);
  const place = clause.from ?? (target && placementOf(draft, target)?.zone);
  const uses = usesOf(entitiesOf(clause.doer)[0]?.card).filter(
    ({ zone, deed }) =>
      (outcome === TARGET || (zones?.includes(zone) ?? true)) &&
      (place ?? zone) === zone &&
      (clause.manner?.using ?? deed.manner?.using) === deed.manner?.using,
  );
  const trials = uses.map((use) => {
    const isOfOwn = partsOf([use.filter]).some((part) => part.kind === "controlledBy" && part.player.kind === "you");
    const isHostile = isHarmful(use.deed.body) && use.zone !== "library" && !isOfOwn;

    const { agent, patient } = sidesOf(draft, clause, isHostile);
    const isOpen = !isHostile && patient.entity.whose === undefined;
    const holders = isOpen ? holdersFrom(draft, patient.holder) : [patient.holder];
    const tryAs = (entity: Entity): Tried | undefined => {
      const all = holders.flatMap((holder) => tryOn(stage, draft, agent, { entity, holder }, use, outcome) ?? []);
      return all.find(({ finding }) => finding) ?? all[0];
    };
    return {
      use,
      agent,
      patient,
      tryAs,
      tried: samples(
        outcome?.name === "untap"
          ? { ...patient.entity, qualities: [...patient.entity.qualities, { kind: "tapped" }] }
          : patient.entity,
        use,
      ).flatMap((each) => tryAs(each) ?? []),
    };
  });
  for (const { tried, agent, use, tryAs } of trials) {
    const hit = tried.find(({ finding }) => finding);
    if (!hit?.finding) continue;
    const isAgainstOwner = hit.entity.whose === ME && agent.entity.whose === undefined && agent.holder !== ME;
    if (isAgainstOwner && !use.isTargeted && hasKind(use.filter, "controlledBy"))
      throw new NotUnderstood(`That depends on whose ${cardFor(stage, agent.entity).name} it is.`);
    const reasons = whyItWorks(stage, hit, agent.entity, use);
    const sorts = ({ trace }: Tried): Set<string> =>
      new Set([...resultsOf(trace, agent.entity, use.deed).keys()].map(sortOf));
    const isWhole = outcome || sense === "aimed" || isInFull(use.deed, resultsOf(hit.trace, agent.entity, use.deed));
    const [control] = isWhole
      ? []
      : samples(unnamed(draft), use)
          .slice(0, 1)
          .flatMap((plain) => tryAs(plain) ?? []);
    if (control && [...sorts(control)].some((sort) => !sorts(hit).has(sort))) {
      const text = "Only in part.";
      return settledBy({
        ...hit.finding,
        key: text,
        verdict: undefined,
        text,
        reasons: [...failuresIn(hit.trace), ...reasons],
      });
    }
    const miss = tried.find(({ finding }) => !finding);
    return miss
      ? forSome(hit.finding, hit, miss)
      : despiteUnknowns(stage, hit, agent.entity, outcome, { ...hit.finding, reasons });
  }
  // "No" needs a control: the same use does work on a plain thing of the sort that the card asks for.
  const works = ({ use, tryAs }: (typeof trials)[number]): boolean => {
    const [plain] = samples(
      { ...unnamed(draft), qualities: outcome?.name === "untap" ? [{ kind: "tapped" }] : [] },
      use,
    );
    const colored = plain && { ...plain, qualities: [...plain.qualities, { kind: "color", color: "G" } as const] };
    return [plain, colored].some((each) => each !== undefined && tryAs(each)?.finding !== undefined);
  };
  const all = trials.filter(({ tried }) => tried.length > 0);
  // What a removal spell lets a player search for is beside the point.
  const isAimed = all.some(({ use }) => use.isTargeted);
  const relevant = all.filter(({ use }) => !isAimed || use.zone !== "library");
  const trial =
    relevant.find(({ tried }) => tried.some(({ refusal }) => !refusal)) ??
    relevant.find(
      ({ use, patient }) => use.zone !== "stack" && contains(patient.entity.qualities, ({ type }) => type === "Land"),
    ) ??
    relevant[0];
  const miss = trial?.tried[0];
  if (!trial || !miss) throw new NotUnderstood(UNTOLD);
  // What it does, such as "can't be blocked", leaves no trace on any target.
  const isUnseen =
    !outcome && hasKind(trial.use.deed.body, "continuous") && !hasOpenCondition(trial.use.deed.body) && !works(trial);
  const aimed = !miss.refusal && trial.use.isTargeted && (sense === "aimed" || isUnseen);
  const failures = failuresIn(miss.trace);
  const base = { trace: miss.trace, focus: everDenoted(miss.trace, things(miss.entity)), scenes: [] };
  if (aimed && failures.length === 0)
    return settledBy({
      ...findingFrom(
        miss.trace,
        { verb: TARGET, object: things(miss.entity) },
        eventMatches(miss.trace, { verb: TARGET, object: things(miss.entity) }, { from: 0 }),
      ),
    });
  const { name } = cardFor(stage, trial.agent.entity);
  const isOwn = miss.entity.whose === trial.agent.holder;
  // It may be left out only because we gave it to the other player.
  const isOfGuessedSide = ({ use, agent, patient }: (typeof trials)[number]): boolean =>
    !patient.entity.whose && patient.holder !== agent.holder && hasKind(use.filter, "controlledBy");

  if (
    !relevant.every(
      (each) =>
        (isRuledOut(each) && !isOfGuessedSide(each)) ||
        works(each) ||
        (isOwn &&
          works({
            ...each,
            tryAs: (entity) =>
              tryOn(
                stage,
                draft,
                each.agent,
                { entity: { ...entity, whose: undefined }, holder: opponentIn(draft, each.agent.holder) },
                each.use,
                outcome,
              ),
          })),
    ) &&
    !(failures.length > 0 && outcome) &&
    !relevant.every(
      ({ tried, use }) =>
        tried.every(({ refusal }) =>
          refusal?.some(({ text }) => /because .* (is|has) (?!not (attacking|blocking|tapped|being))/.test(text)),
        ) && !hasKind(use.filter, "targets", "targeting", "dealtDamage", "blocking", "attacking"),
    )
  )
    throw new NotUnderstood(UNTOLD);
  const words = { text: saysText(name, trial.use.deed.ability), rules: [trial.use.isTargeted ? "115.1" : "608.2c"] };
  const survives = outcome && !miss.refusal && doneTo(miss.trace, trial.agent.entity, miss.entity, undefined);
  const own = originsOf(miss.trace, base.focus);
  const grounds = toldGrounds(miss.trace).filter(
    ({ force, about }) =>
      FORCE[force] >= FORCE.particular && [...originsOf(miss.trace, about)].some((id) => own.has(id)),
  );
  const aimedAt = cardFor(stage, miss.entity).name;
  const refusal =
    miss.refusal &&
    (miss.refusal.find(
      ({ rules, text }) => (isDecisive({ rules, text }) && !text.includes("legal targets")) || text.includes("because"),
    ) ?? {
      text: `${name} can't target ${aimedAt}. ${words.text}`,
      rules: words.rules,
    });
  const reasons = refusal
    ? [refusal]
    : [...(failures.length > 0 ? failures : grounds.toReversed()), survives ? notEnough(survives, miss) : words];
  if (
    mayBecomeCreature(miss.entity.card) &&
    contains(trial.use.filter, ({ kind, type }) => kind === "type" && type === "Creature") &&
    clause.word === undefined &&
    grounds.length === 0
  ) {
    const text = `Not as long as ${aimedAt} has not become a creature.`;
    return settledBy({ ...base, key: text, text, reasons });
  }
  // What a spell passes over for its kind, it passes over whatever the condition.
  const isPassedOver =
    !trial.use.isTargeted &&
    !survives &&
    relevant.length === uses.length &&
    relevant.every(works) &&
    !hasKind(trial.use.filter, "measures");

  if (hasOpenCondition(trial.use.deed.body) && !miss.refusal && !isPassedOver && clause.word === undefined) {
    // The spell went at something else, so it is not the condition that was in the way.
    const aim = { verb: TARGET, object: things(miss.entity) };
    if (hasKind(trial.use.deed.body, "target") && eventMatches(miss.trace, aim, { from: 0 }).length === 0)
      throw new NotUnderstood(UNTOLD);
    const text = "Not unless a condition in its text is met, of which the question says nothing.";
    return settledBy({ ...base, key: text, text, reasons: [words, ...failures] });
  }
  if (aimed) {
    const text = "It can be targeted, but that does not work on it.";
    return settledBy({ ...base, key: text, text, reasons });
  }
  const denial = survives
    ? findingFrom(miss.trace, { verb: outcome, object: things(miss.entity) }, [])
    : { ...base, key: "false", verdict: false };
  return despiteUnknowns(stage, miss, trial.agent.entity, outcome, { ...denial, reasons });
}

/** Why a keyword of its own does not keep it from that, if it has one, and then what the card says. */
function whyItWorks(stage: Stage, { trace, entity, finding }: Tried, user: Entity, { deed }: Use): Reason[] {
  const own = originsOf(trace, everDenoted(trace, things(entity)));
  const telling = toldGrounds(trace).filter(
    ({ force, rules, about }) =>
      force !== "story" &&
      rules.some((rule) => /^(702|704\.5[fgh]|613\.[1-8])/.test(rule)) &&
      [...originsOf(trace, about)].some((id) => own.has(id)),
  );
  const words = { text: saysText(cardFor(stage, user).name, deed.ability), rules: finding?.rules ?? ["608.2c"] };
  return [...telling.sort((a, b) => FORCE[b.force] - FORCE[a.force]).slice(0, 2), words].map(({ text, rules }) => ({
    text,
    rules,
  }));
}

/** It is dealt damage or made smaller, and stays. */
function notEnough({ text, trace }: Finding, { entity }: Tried): Reason {
  const { final: game, names, draft } = trace;
  const [id] = denoted({ game, names, draft }, things(entity)).filter(isObject);
  const size = id !== undefined && isIn(game, id, "battlefield") ? sizeOf(game, id) : undefined;
  const left = id !== undefined && size ? `${nameOf(game, id)} is ${size}, so that is not lethal.` : "";
  return {
    text: [text ?? [], left].flat().join(" ").trim() || "It is not put into a graveyard.",
    rules: [size ? "704.5g" : "700.4"],
  };
}

/** What the engine says did not happen as the last spell or ability resolved. */
function failuresIn(trace: Trace): Reason[] {
  return entriesIn(trace, { from: trace.draft.steps.length - 1 })
    .filter(
      ({ tone, rules, idle, text }) =>
        trace.isWhole &&
        !idle &&
        !text.endsWith(" nothing.") &&
        rules.length > 0 &&
        (tone === "did-not" || (tone === "because" && rules[0] === "608.2c")),
    )
    .map(({ text, rules }) => ({ text, rules }))
    .reverse();
}

/** A kind of card of which only some can be hit. */
function forSome(finding: Finding, hit: Tried, miss: Tried): Conclusion {
  const [small, large] = [hit, miss].map(({ trace, entity }) => {
    const own = placementOf(trace.draft, entity);
    const loyalty = own?.entry.counters ? " with 1 loyalty" : "";
    return `${own?.name.replace(/^Plain/, "a plain")}${own?.printed.mana_cost ? ` that costs ${own.printed.mana_cost}` : ""}${loyalty}`;
  });
  const text = `That is so of some: of ${small}, but not of ${large}.`;
  return settledBy({ ...finding, reasons: [{ text, rules: finding.rules ?? [] }, ...(miss.refusal ?? [])] });
}

function despiteUnknowns(
  stage: Stage,
  { trace, entity }: Tried,
  user: Entity,
  outcome: EventVerb | undefined,
  finding: Finding,
): Conclusion {
  const draft = { ...trace.draft, departures: trace.departures };
  const others = entity.card && trace.isWhole ? suppositions(stage, draft).filter(({ keepsNames }) => keepsNames) : [];
  return despite(settledBy(finding), others, (other) => {
    const played = supposedTrace(stage, other);
    return played && (doneTo(played, user, entity, outcome) ?? { ...finding, key: "false", verdict: false });
  });
}
