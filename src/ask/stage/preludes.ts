/** What a deed that is told needs to have gone before it, and the question leaves out. Each is only a guess. */

import type { Filter } from "../../ir/filter.ts";
import type { Zone } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import type { Written } from "../../scenario/write/written.ts";
import type { Clause, Entity, Referent } from "../meaning.ts";
import { actorOf, entitiesIn, entitiesOf, player, playersOf, things } from "../meaning.ts";
import { isKnownAs, SET_ASIDE_BY } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { BECOME } from "../verbs/becoming.ts";
import { DISCARD } from "../verbs/card-actions.ts";
import { ACTIVATE, CAST, USE } from "../verbs/casting.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { IS, TARGET } from "../verbs/core.ts";
import { labelsOf } from "../verbs/from-the-past.ts";
import { withAllowances } from "./allowances.ts";
import { faceOf, letsCast, nodesIn, printedNodes, targetSlotsIn, zonesIn } from "./card-facts.ts";
import { atMoment, settled } from "./clock.ts";
import { withCountsSupplied } from "./counted.ts";
import { discounted } from "./discounts.ts";
import type { Draft } from "./draft.ts";
import { assuming, newEpisode, opponentIn, placementOf, unnamed, withEntry, withSetUp, withSteps } from "./draft.ts";
import { fromWhereItIs, withSpellFirst, withSpellStocked } from "./left-out.ts";
import { placed, provide } from "./provide.ts";
import { withRequirementsMet } from "./requirements.ts";
import type { Stage } from "./stage.ts";
import { supplied } from "./stock.ts";
import { byItself } from "./tell.ts";
import { withPastPlayed } from "./told-past.ts";

type Bound = Clause<Referent>;

const CREATURE: Filter = { kind: "type", type: "Creature" };

const withEffect = (draft: Draft, effect: string, by: string, more: Written = {}): Draft =>
  assuming(withSteps(draft, { effect, by, ...more }), `An unnamed effect says “${effect}”`);

/** The card that is cast or activated, where the story has not put it anywhere. */
interface Deed {
  readonly stage: Stage;
  readonly draft: Draft;
  readonly entity: Entity;
  readonly player: string;
}

const having = ({ stage, draft, entity, player }: Deed, zone: Zone): Draft =>
  placementOf(draft, entity) ? draft : placed(stage, draft, entity, { zone, player });

function withCreature({ stage, draft, player }: Deed, power: number): Draft {
  const size: Filter = { kind: "measures", measure: { kind: "power" }, comparison: "=", amount: power };
  return supplied(stage, draft, { kind: "and", of: [CREATURE, size] }, 1, "battlefield", player);
}

function* withAttacker(deed: Deed): Generator<Draft> {
  const object = things({ ...unnamed(deed.draft), qualities: [CREATURE] });
  const told = assuming(deed.draft, `${deed.player} attacks with a plain creature, which is not blocked.`);
  if (deed.draft.steps.some(({ attack }) => attack)) return yield withSteps(deed.draft, { at: "blockers" });
  for (const next of deed.stage.tell(told, { verb: ATTACK, doer: player(deed.player), object }))
    yield withSteps(next, { at: "blockers" });
}

const setAside =
  (as: string) =>
  (deed: Deed): Draft[] =>
    placementOf(deed.draft, deed.entity) ? [] : [withEntry(having(deed, "exile"), deed.entity, { setAside: as })];
const crewed = (deed: Deed): Draft[] => [2, 4, 8].map((power) => withCreature(deed, power));

/** By the keyword with which it is cast or activated. */
const PRELUDES: Readonly<Record<string, (deed: Deed) => Iterable<Draft>>> = {
  ...Object.fromEntries(Object.entries(SET_ASIDE_BY).map(([as, keyword]) => [keyword, setAside(as)])),
  crew: crewed,
  emerge: (deed) => [withCreature(deed, 2)],
  madness: (deed) => {
    const { stage, draft, entity } = deed;
    return stage.tell(draft, { verb: DISCARD, doer: player(deed.player), object: things(entity) });
  },
  miracle: (deed) => {
    const then = atMoment(deed.stage, having(deed, "library"), {
      kind: "step",
      step: "draw",
      whose: player(deed.player),
    });
    return then ? [then] : [];
  },
  ninjutsu: withAttacker,
  saddle: crewed,
  sneak: withAttacker,
  spectacle: ({ draft, player: by }) => [withEffect(draft, "Each opponent loses 1 life.", by)],
  station: crewed,
  surge: ({ draft, player: by }) => [
    assuming(withSetUp(draft, by, { castThisTurn: 1 }), `${by} has cast another spell this turn.`),
  ],
};

/** Nothing in the story speaks of casting, so an unnamed effect lets the card be cast from there. */
function permitted(deed: Deed, clause: Bound): Draft[] {
  const { from, manner } = clause;
  const { draft, entity, player: by } = deed;
  const speaksOfCasting =
    draft.placed.some(letsCast) || entitiesIn(clause).some((each) => each !== entity && letsCast(each.card));
  const free = manner?.using === "free" ? " without paying its mana cost" : "";
  if (speaksOfCasting || placementOf(draft, entity) || (manner?.using && !free)) return [];
  if (from === "graveyard") {
    const ready = having(deed, from);
    return [
      withEffect(ready, `You may cast target card from your graveyard this turn${free}.`, by, {
        targets: labelsOf(ready, [entity]),
      }),
    ];
  }
  return from === "exile" || (free && !from)
    ? [
        withEffect(
          having(deed, "library"),
          `Exile the top card of your library. You may cast that card this turn${free}.`,
          by,
        ),
      ]
    : [];
}

/** A target that the story has not described is tapped or attacking, if that is what can be targeted. */
function* withTargetFit({ stage, draft, entity, player: actor }: Deed, clause: Bound): Generator<Draft> {
  const slots = targetSlotsIn(faceOf(entity)?.abilities);
  const [target, second] = [...(clause.details ?? []), ...(clause.purposes ?? [])].flatMap(({ object }) =>
    entitiesOf(object),
  );
  if (second || target === entity || draft.steps.length > 0) return;
  const holder = (target && (placementOf(draft, target)?.player ?? target.whose)) ?? opponentIn(draft, actor);
  const wants = (status: string): boolean => contains(slots, ({ kind }) => (kind === "not" ? "skip" : kind === status));
  if (!target && wants("attacking")) yield* withAttacker({ stage, draft, entity, player: holder });
  if (!target?.card) return;
  if (wants("attacking"))
    yield* stage.tell(assuming(draft, `${target.card.name} is attacking.`), {
      verb: ATTACK,
      doer: player(holder),
      object: things(target),
    });
  if (wants("tapped"))
    for (const ready of provide(stage, draft, { verb: IS, doer: player(holder), object: things(target) }))
      yield assuming(withEntry(ready, target, { tapped: true }), `${target.card.name} is tapped.`);
}

const isCounterCount = (node: object): node is { counter: string } =>
  "counter" in node && typeof node.counter === "string";

/** A permanent whose ability counts its counters has as many as the mana value of the card that it is used on. */
function withCountersFit(deed: Deed, clause: Bound): Draft[] {
  const { entity } = deed;
  const [counted] = printedNodes(entity.card, "measures")
    .filter(({ measure }) => contains(measure, ({ kind }) => kind === "manaValue"))
    .flatMap(({ amount }) => nodesIn(amount, isCounterCount));
  const kind = counted?.counter;
  const [other] = [...(clause.details ?? []), ...(clause.purposes ?? [])].flatMap(({ object }) => entitiesOf(object));
  const amount = other && faceOf(other)?.manaValue;
  if (kind === undefined || amount === undefined || placementOf(deed.draft, entity)?.entry.counters) return [];
  return [
    assuming(
      withEntry(having(deed, "battlefield"), entity, { counters: { [kind]: amount } }),
      `${entity.card?.name} has ${amount} ${kind} counters.`,
    ),
  ];
}

/** The drafts in which an action that could not be taken may be. */
function* preludesTo(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const [[entity, second], actor] = [entitiesOf(clause.object), actorOf(clause)];
  if (!entity?.card || second || actor === undefined || clause.negated) return;
  const deed = { stage, draft, entity, player: actor };
  const keyword = clause.manner?.using ?? (clause.object?.kind === "ability" ? clause.object.which.word : undefined);
  const prelude = PRELUDES[keyword ?? ""];
  // A question of what can be done is given an attacker only if it tells of nothing that the player has.
  const hasNothing = draft.placed.every((each) => each.player !== actor || each.zone !== "battlefield");
  if (!stage.maySupplyCause)
    return yield* prelude === withAttacker && hasNothing ? prelude({ ...deed, stage: stage.telling }) : [];
  if (clause.intended) return;
  yield* prelude?.(deed) ?? [];
  yield* permitted(deed, clause);
  yield* withTargetFit(deed, clause);
  yield* withCountersFit(deed, clause);
}

/** A permanent that is said to attack or block is made a creature first, by an ability of its own. */
function* animated(stage: Stage, draft: Draft, { doer, object, negated, intended }: Bound): Generator<Draft> {
  const [entity, second] = entitiesOf(object).filter((each) => faceOf(each)?.types.includes("Creature") === false);
  if (!entity || second || negated || intended || !stage.maySupplyCause) return;
  const isVehicle = faceOf(entity)?.subtypes.includes("Vehicle");
  const purposes = [{ verb: BECOME, object: things(entity), qualities: [CREATURE] }];
  const ability: Referent = { kind: "ability", of: things(entity), which: isVehicle ? { word: "crew" } : {} };
  for (const next of stage.tell(assuming(draft, `${entity.card?.name} is made a creature first.`), {
    verb: ACTIVATE,
    doer,
    object: ability,
    purposes,
  }))
    yield settled(stage, next);
}

/** Combat damage that is told of a creature that was not said to attack: it attacks, and is not blocked. */
function* attacksToDeal(
  stage: Stage,
  draft: Draft,
  { verb, doer, means, other, word, amount, details }: Bound,
): Generator<Draft> {
  const source = means ?? (doer?.kind === "things" ? doer : undefined);
  const isOfCombat =
    word === "combat" ||
    (word === undefined &&
      source?.kind === "things" &&
      other !== undefined &&
      entitiesOf(source).every((each) => isKnownAs(each, CREATURE)));
  if (verb.name !== "deal damage" || !isOfCombat || !stage.maySupplyCause || draft.steps.some(({ attack }) => attack))
    return;
  const [victim] = playersOf(other);
  const attacker =
    doer?.kind === "players"
      ? doer
      : victim === undefined || entitiesOf(source).some((each) => each.whose ?? placementOf(draft, each))
        ? undefined
        : player(opponentIn(draft, victim));
  const isCreatureHit = entitiesOf(other).some((each) => isKnownAs(each, CREATURE));
  // What else is said of the damage to a planeswalker or a battle is most likely that it is enough.
  const [hit] = entitiesOf(other).map(faceOf);
  const power = typeof amount === "number" ? amount : details && (hit?.defense ?? hit?.loyalty);
  const size: Filter[] = power
    ? [{ kind: "measures", measure: { kind: "power" }, comparison: "=", amount: power }]
    : [];
  const object = source ?? things({ ...unnamed(draft), qualities: [CREATURE, ...size] });
  yield* stage.tellAll(draft, [
    { verb: ATTACK, doer: attacker, object, other: isCreatureHit ? undefined : other },
    ...(isCreatureHit ? [{ verb: BLOCK, object: other, other: object }] : []),
  ]);
}

/** The card that lets it be cast is used first, on the card where it can get at it. */
function* enabled(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const { doer, object, means } = clause;
  if (!means || !object || clause.verb !== CAST || !stage.maySupplyCause) return;
  const spoken = zonesIn(entitiesOf(means).map((each) => faceOf(each)?.abilities));
  const details = [{ verb: TARGET, object, isHoped: true }];
  for (const from of spoken.filter((zone) => zone === "graveyard" || zone === "library"))
    for (const ready of provide(stage, draft, { verb: CAST, doer, object, from }))
      for (const used of stage.tell(ready, {
        verb: USE,
        doer,
        object: means,
        details: from === "graveyard" ? details : undefined,
      }))
        yield* stage.tell(settled(stage, used), { ...clause, means: undefined, times: undefined });
}

/** 601.2e: a permission may not cover the X that is usually taken. */
function* withLowerX(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const hasX = entitiesOf(clause.object).some((entity) =>
    faceOf(entity)?.manaCost?.some(({ symbol }) => symbol === "x"),
  );
  const isRefused = stage.failures.some(({ refusal }) => refusal?.rules.includes("601.2e"));
  if (clause.verb !== CAST || !hasX || clause.manner?.x !== undefined || !isRefused) return;
  for (const x of stage.maySupplyCause ? stage.either([1, 0], "The question does not say what X is.") : [1, 0])
    yield* stage.tell(draft, { ...clause, times: undefined, manner: { ...clause.manner, x } });
}

/** "Sacrifices a Treasure to pay for it": that is done in the course of the payment. */
function toPay(stage: Stage, draft: Draft, clause: Bound): Iterable<Draft> {
  const [payment] = clause.purposes ?? [];
  const deed = { ...clause, purposes: undefined, times: undefined };
  return payment?.verb.name === "pay" && !clause.negated ? stage.tell(draft, { ...payment, details: [deed] }) : [];
}

/** "Returns it by playing a land": the action comes first, and the rest comes of it. */
function* byAction(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const [action, more] = clause.details ?? [];
  if (!action || more || !("stacks" in action.verb) || "stacks" in clause.verb || isState(clause.verb)) return;
  const result = { ...clause, details: undefined, times: undefined };
  for (const ready of provide(
    stage,
    draft,
    clause.word === "battlefield" ? { ...result, from: clause.from ?? "graveyard" } : result,
  ))
    for (const done of stage.tell(ready, action)) yield* byItself(stage, done, result);
}

/** "Casts Mind Sculpt, milling a Forest": what is said with the action is what comes of it, to whichever player. */
function* withResultLater(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const result = clause.details?.at(-1);
  const isOfLibrary = result && /^(mill|exile|draw|reveal)$/.test(result.verb.name) && !result.negated;
  if (!result || !isOfLibrary || !("stacks" in clause.verb) || clause.intended || !stage.maySupplyCause) return;
  const verb = { ...result.verb, roles: { object: { zones: ["library" as const], holder: "either" as const } } };
  for (const done of stage.tell(draft, { ...clause, times: undefined, details: clause.details?.slice(0, -1) }))
    yield* byItself(stage, done, { ...result, verb, doer: undefined });
}

/** "Casts Shock, bringing Nico to 0 life" tells what Nico had before, which only the result shows. */
function* withLifeFit(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const result = clause.details?.at(-1);
  if (result?.verb.name === "reach a life total")
    yield* stage.tellAll(draft, [{ ...clause, times: undefined, details: clause.details?.slice(0, -1) }, result]);
}

const MOST_IN_TURN = 8;

/** "Sacrifices three lands to Zuran Orb": the ability is used for each. */
function* oneAtATime(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const each = entitiesOf(clause.object).flatMap((entity) =>
    Array.from({ length: Math.min(entity.count ?? 0, MOST_IN_TURN + 1) }, () => entity),
  );
  if (
    !clause.means ||
    clause.negated ||
    clause.isSimultaneous ||
    "stacks" in clause.verb ||
    each.length < 2 ||
    each.length > MOST_IN_TURN
  )
    return;
  const deeds = each.map(
    (entity): Bound => ({
      ...clause,
      times: undefined,
      object: { kind: "things", entities: [entity], join: "and", some: 1 },
    }),
  );
  const use = (deed: Bound): Bound => ({
    verb: ACTIVATE,
    doer: clause.doer,
    object: clause.means,
    purposes: [{ ...deed, means: undefined }],
  });
  for (const ready of provide(stage, newEpisode(settled(stage, draft)), clause))
    for (const done of stage.tellAll(ready, deeds.map(use))) yield { ...done, episode: ready.episode };
}

/** The ways of a clause that has none as the story stands. */
export function* afterPreludes(
  stage: Stage,
  draft: Draft,
  clause: Bound,
  ways: (ready: Draft) => Iterable<Draft>,
): Generator<Draft> {
  const { verb } = clause;
  const known = stage.failures.length;
  const isAction = verb === CAST || verb === ACTIVATE || verb === USE;
  const isDeclared = verb === ATTACK || verb === BLOCK;
  yield* discounted(stage, draft, clause);
  for (const ready of (isAction ? preludesTo : isDeclared ? animated : attacksToDeal)(stage, draft, clause))
    yield* ways(ready);
  for (const ready of withRequirementsMet(stage, draft, clause)) yield* ways(ready);
  // It may come of the ability that has just been activated.
  const last = draft.placed.find(({ label }) => label === draft.steps.at(-1)?.activate);
  for (const ready of last && !isAction && stage.maySupplyCause
    ? withCountersFit({ ...last, stage, draft }, { verb: ACTIVATE, purposes: [clause] })
    : [])
    yield* ways(ready);
  for (const ready of withAllowances(stage, draft, clause)) yield* ways(ready);
  for (const ready of withCountsSupplied(stage, draft, clause)) yield* ways(ready);
  for (const way of [
    toPay,
    withSpellStocked,
    withSpellFirst,
    fromWhereItIs,
    withLowerX,
    enabled,
    byAction,
    withResultLater,
    oneAtATime,
    withLifeFit,
    withPastPlayed,
  ])
    yield* way(stage, draft, clause);
  // That a guess came to nothing is no rule against what was told.
  stage.failures.splice(known);
}
