/** The plainest events that fit a trigger condition, for an ability that is said to trigger with no cause told. */

import { allOf, type Filter, isSelf } from "../../ir/filter.ts";
import type { Pattern, PatternKinds } from "../../ir/pattern.ts";
import type { Zone } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import type { Written } from "../../scenario/write/written.ts";
import type { Entity } from "../meaning.ts";
import { holderFor } from "./described.ts";
import {
  type Draft,
  holdersFrom,
  opponentIn,
  type Placement,
  placementOf,
  startingWith,
  unnamed,
  withEntry,
  withSteps,
} from "./draft.ts";
import { partsOf } from "./plain-cards.ts";
import { place, placed } from "./provide.ts";
import type { Stage } from "./stage.ts";
import { standIn } from "./stand-ins.ts";
import { supplied } from "./stock.ts";

const LAND: Filter = { kind: "type", type: "Land" };
const CREATURE: Filter = { kind: "type", type: "Creature" };
const BLOCKER = allOf(CREATURE, { kind: "keyword", keyword: "reach" });

const TARGETING = standIn("Targeting Spell", "Instant", "Untap target permanent.");
const CRIME = standIn("Crime", "Instant", "Target player reveals their hand.");
const CYCLER = standIn("Cycling Card", "Creature", "Cycling {2}");

/** What has the ability whose words these are. */
export type Source = Pick<Placement, "entity" | "entry" | "label" | "name" | "player" | "zone">;

/** What the event is to be about, with the player who has it. */
export interface Subject {
  readonly entity: Entity;
  readonly holder: string;
}

interface Occasion {
  readonly stage: Stage;
  readonly draft: Draft;
  readonly source: Source;
  /** The player who brings the event about. */
  readonly by: string;
  readonly subject?: Subject;
}

/** The card that fits, with its label: the subject, the source itself, its host, or else a plain one. */
function* having(
  { stage, draft, source, by, subject }: Occasion,
  filter: Filter,
  zone: Zone,
): Generator<[Draft, string]> {
  const [main = filter] = filter.kind === "or" ? filter.of.filter((each) => !isSelf(each)) : [];
  const known = subject ? placementOf(draft, subject.entity) : isSelf(main) ? source : undefined;
  if (known) return yield* known.zone === zone ? [[draft, known.label] satisfies [Draft, string]] : [];
  const isHost = !subject && partsOf([main]).some((part) => part.kind === "is" && part.of.kind === "attached");
  if (isHost && source.entry.attachedTo !== undefined) return yield [draft, `${source.entry.attachedTo}`];
  const [next] = subject
    ? place(stage, draft, subject.entity, { zone, player: subject.holder })
    : [supplied(stage, draft, main, 1, zone, holderFor(draft, main, source.player) ?? by)];
  const own = next && (subject ? placementOf(next, subject.entity) : next.placed.at(-1));
  if (next && own) yield [isHost ? withEntry(next, source.entity, { attachedTo: own.label }) : next, own.label];
}

const inTurnOf = (draft: Draft, player: string): Draft =>
  draft.steps.length === 0 && draft.game.start === undefined ? startingWith(draft, player) : draft;

/** An effect that is about no object. Of several wordings, those that are no Oracle text do not play. */
const effect = ({ draft, by, subject }: Occasion, ...texts: readonly string[]): Draft[] =>
  subject ? [] : texts.map((text) => withSteps(draft, { effect: text, by }));

function* doneTo(
  occasion: Occasion,
  filter: Filter,
  text: string,
  zone: Zone = "battlefield",
  entry?: Written,
): Generator<Draft> {
  for (const [next, label] of having(occasion, filter, zone)) {
    const own = next.placed.find((each) => each.label === label);
    const ready = own && entry ? withEntry(next, own.entity, entry) : next;
    yield withSteps(ready, { effect: text, by: occasion.by, ...(zone === "hand" ? {} : { targets: [label] }) });
  }
}

/** Takes the action with a card that does nothing else. */
function withStandIn(
  { stage, draft, by, subject }: Occasion,
  card: Entity["card"],
  step: (label: string) => Written,
): Draft[] {
  if (subject) return [];
  const next = placed(stage, draft, { ...unnamed(draft), card }, { zone: "hand", player: by });
  return [withSteps(next, { ...step(next.placed.at(-1)?.label ?? ""), by })];
}

function* targeting(occasion: Occasion, target: Filter): Generator<Draft> {
  for (const [draft, label] of having(occasion, target, "battlefield"))
    yield* withStandIn({ ...occasion, draft, subject: undefined }, TARGETING, (cast) => ({ cast, targets: [label] }));
}

/** A subject that is to be cast is left to the caller. */
function* playing(occasion: Occasion, filter: Filter): Generator<Draft> {
  if (occasion.subject || isSelf(filter)) return;
  const aimed = partsOf([filter]).find((part) => part.kind === "targets");
  if (aimed) return yield* targeting(occasion, aimed.target);
  for (const [next, label] of having(occasion, filter, "hand")) {
    const isLand = next.placed.at(-1)?.printed.type_line?.includes("Land");
    const by = next.placed.at(-1)?.player ?? occasion.by;
    yield withSteps(inTurnOf(next, by), { [isLand ? "play" : "cast"]: label, by });
  }
}

function* attacking(
  occasion: Occasion,
  filter: Filter = CREATURE,
  company?: Pattern<"attacks">["company"],
): Generator<[Draft, string]> {
  const { stage, by } = occasion;
  for (const [next, label] of having(occasion, filter, "battlefield")) {
    const count = typeof company?.amount === "number" && company.comparison === ">=" ? company.amount : 0;
    const joined = company && count > 0 ? supplied(stage, next, company.of, count, "battlefield", by) : next;
    const others = Array.from({ length: count }, () => joined.placed.at(-1)?.label ?? "");
    yield [withSteps(inTurnOf(joined, by), { attack: [label, ...others] }), label];
  }
}

const attacks = (...args: Parameters<typeof attacking>): Draft[] => [...attacking(...args)].map(([draft]) => draft);

/** The side that the pattern is about has the subject. */
function* blocking(
  occasion: Occasion,
  own: Filter,
  other: Filter | undefined,
  as: "attacker" | "blocker",
): Generator<Draft> {
  const rival = { ...occasion, by: opponentIn(occasion.draft, occasion.by), subject: undefined };
  const [offense, defense] = as === "attacker" ? [occasion, rival] : [rival, occasion];
  const [attacker, blocker] = as === "attacker" ? [own, other ? allOf(other, BLOCKER) : BLOCKER] : [other, own];
  for (const [draft, first] of attacking(offense, attacker))
    for (const [next, card] of having({ ...defense, draft }, blocker, "battlefield"))
      yield withSteps(next, { block: [{ card, attacker: first }] });
}

function moving(occasion: Occasion, { object, verb, from, to }: Pattern<"moves">): Iterable<Draft> {
  if (verb === "discard") return doneTo(occasion, object, "Discard your hand.", "hand");
  if (verb === "sacrifice") return doneTo(occasion, object, "Target permanent's controller sacrifices it.");
  if (verb === "mill" || from?.join() === "library") return effect(occasion, "Mill a card.");
  if (from?.join() === "graveyard") return doneTo(occasion, object, "Exile target card from a graveyard.", "graveyard");
  if (from ? !from.includes("battlefield") : !to?.includes("graveyard")) return [];
  if (to?.join() === "hand") return doneTo(occasion, object, "Return target permanent to its owner's hand.");
  return doneTo(
    occasion,
    object,
    to && !to.includes("graveyard") ? "Exile target permanent." : "Destroy target permanent.",
  );
}

function* damaging(occasion: Occasion, { to, source, combat }: Pattern<"damage">): Generator<Draft> {
  if (to && !source && !combat && !occasion.subject)
    yield* doneTo(occasion, to, "This spell deals 1 damage to any target.");
  if (combat === false) return;
  yield* attacks(occasion, source);
  if (source && contains(to, ({ type }) => type === "Creature")) yield* blocking(occasion, source, to, "attacker");
}

const ACTIVATED_BY: Readonly<Record<string, Entity["card"]>> = { cycling: CYCLER };

const OCCASIONS: { readonly [K in keyof PatternKinds]?: (occasion: Occasion, event: Pattern<K>) => Iterable<Draft> } = {
  activates: (occasion, { ability: { keyword = "" } }) =>
    ACTIVATED_BY[keyword] ? withStandIn(occasion, ACTIVATED_BY[keyword], (activate) => ({ activate })) : [],
  attacks: (occasion, { object, company }) => attacks(occasion, object, company),
  becomesBlocked: (occasion, { object }) => blocking(occasion, object, undefined, "attacker"),
  becomesTapped: (occasion, { object }) => doneTo(occasion, object, "Tap target permanent."),
  becomesUntapped: (occasion, { object }) =>
    doneTo(occasion, object, "Untap target permanent.", "battlefield", { tapped: true }),
  blocks: (occasion, { object }) => blocking(occasion, object, undefined, "blocker"),
  casts: (occasion, { spell }) => playing(occasion, spell),
  commitsCrime: (occasion) =>
    withStandIn(occasion, CRIME, (cast) => ({ cast, targets: [opponentIn(occasion.draft, occasion.by)] })),
  countersPut: (occasion, { on, counter = "+1/+1" }) =>
    occasion.subject ? [] : doneTo(occasion, on, `Put a ${counter} counter on target permanent.`),
  creates: (occasion) => effect(occasion, "Create a 1/1 colorless Soldier creature token.", "Create a Treasure token."),
  damage: damaging,
  draws: (occasion) => effect(occasion, "Draw two cards."),
  enters: (occasion, { object }) => playing(occasion, object),
  expends: (occasion, { amount }) =>
    playing(occasion, { kind: "measures", measure: { kind: "manaValue" }, comparison: "=", amount }),
  faces: (occasion, { object, other, as }) => blocking(occasion, object, other, as === "blocker" ? as : "attacker"),
  flipsCoin: (occasion) => effect(occasion, "Flip a coin."),
  gainsLife: (occasion) => effect(occasion, "You gain 1 life."),
  goesUnblocked: (occasion, { object }) => attacks(occasion, object),
  losesLife: (occasion) => effect(occasion, "You lose 1 life."),
  mills: (occasion) => effect(occasion, "Mill a card."),
  moves: moving,
  playsLand: (occasion, { land }) => playing(occasion, allOf(LAND, ...partsOf([land]))),
  rollsDie: (occasion) => effect(occasion, "Roll a d6."),
  searches: (occasion) =>
    effect(occasion, "Search your library for a card, put that card into your hand, then shuffle."),
  shuffles: (occasion) => effect(occasion, "Shuffle your library."),
  takesAction: (occasion, { action, object }) =>
    object
      ? doneTo(occasion, object, `Target creature ${action}s.`)
      : effect(occasion, `You ${action} 1.`, `You ${action}.`),
  targeted: (occasion, { target }) => targeting(occasion, target),
  tempted: (occasion) => effect(occasion, "The Ring tempts you."),
  transforms: (occasion, { object }) => doneTo(occasion, object, "Transform target permanent."),
  turnedFaceUp: (occasion, { object }) =>
    doneTo(occasion, object, "Turn target face-down creature face up.", "battlefield", { faceDown: true }),
};

function occasionsOf<K extends keyof PatternKinds>(kind: K, event: Pattern<K>, occasion: Occasion): Iterable<Draft> {
  return OCCASIONS[kind]?.(occasion, event) ?? [];
}

/** Each is only a guess, which the caller checks by playing it. */
export function* eventsFitting(
  stage: Stage,
  draft: Draft,
  source: Source,
  event: Pattern,
  subject?: Subject,
): Generator<Draft> {
  if (event.kind === "anyOf") for (const each of event.of) yield* eventsFitting(stage, draft, source, each, subject);
  else if (event.kind === "nthThisTurn" && event.nth > 1 && event.of.kind === "casts" && !subject)
    for (const once of eventsFitting(stage, draft, source, event.of))
      yield* eventsFitting(stage, once, source, { ...event, nth: event.nth - 1 });
  else if (event.kind === "oneOrMore" || event.kind === "while" || event.kind === "nthThisTurn")
    yield* eventsFitting(stage, draft, source, event.of, subject);
  else {
    const players = holdersFrom(draft, source.player);
    const likeliest = contains(event, ({ kind }) => kind === "opponent") ? players.toReversed() : players;
    for (const by of subject ? [subject.holder] : likeliest)
      yield* occasionsOf(event.kind, event, { stage, draft, source, by, subject });
  }
}
