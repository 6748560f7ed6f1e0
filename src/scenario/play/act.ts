/** Carries out a `cast`, `play` or `activate`, by looking for the first object and answers that make it legal. */

import { activationsOf } from "../../engine/casting/offered-actions.ts";
import { nameOf, plainNameOf } from "../../engine/characteristics/words/names.ts";
import { CouldNotTell, type SearchBound } from "../../engine/could-not-tell.ts";
import { LISTED_ANSWERS, otherAnswers, sayAssumed } from "../../engine/decisions/other-answers.ts";
import type { Game } from "../../engine/game.ts";
import { attempt, type Refusal, refusal, refuse } from "../../engine/illegal.ts";
import { poolOf } from "../../engine/mana/pool.ts";
import { explainedFork, lostActivations } from "../../engine/reasons/obstacles.ts";
import { isObject, type ObjectId, type PlayerId } from "../../engine/state/ids.ts";
import { exists, objectOf, objectsIn } from "../../engine/state/read.ts";
import { canBeTaken, type Action as GameAction, takeAction } from "../../engine/turn/actions.ts";
import { givePriority } from "../../engine/turn/priority.ts";
import { holderOf, isInPlay } from "../../game/describe.ts";
import type { ManaType } from "../../ir/terms.ts";
import { listed, quoted } from "../problem.ts";
import type { Action } from "../read/action.ts";
import { startsAbility } from "./ability-words.ts";
import { type Adviser, adviser, ScenarioAgent } from "./agent.ts";
import { Announcement } from "./announcement.ts";
import { AnswerSheet } from "./choices.ts";
import { without } from "./mana-words.ts";
import type { Names } from "./names.ts";
import { search, type Try } from "./search.ts";
import type { Table } from "./table.ts";
import { firstOfEachPlayer, whose } from "./whose.ts";

/** How many sets of answers are tried for one way to take one action. */
const MOST_TRIES = 400;
const TRIES: SearchBound = { search: "answers", limit: MOST_TRIES, unit: "sets of answers" };

/** How many optional costs one try takes on. A cost that can be repeated would otherwise be tried without end. */
const MOST_OPTIONAL_COSTS = 12;
const OPTIONAL_COSTS: SearchBound = { search: "answers", limit: MOST_OPTIONAL_COSTS, unit: "optional costs" };

/** One thing that the step's words could mean. */
interface Meaning {
  readonly object: ObjectId;
  readonly player: PlayerId;
  /** Takes the action, or says why it is illegal. */
  perform(game: Game): Refusal | undefined;
  /** Whether it is illegal whatever the answers are. */
  isRuledOut?(game: Game): boolean;
  /** For an ability, its keyword and its text. */
  readonly labels: readonly string[];
}

/** A step's action, perhaps held to some objects or taken in another way than the usual. */
type Undertaken = Action & { readonly objects?: readonly ObjectId[]; readonly perform?: typeof takeAction };

/** The step's words do not settle what is meant, so that no answer would be safe. */
export class Unclear extends Error {}

export function manaText(types: readonly ManaType[]): string {
  return types.map((type) => `{${type}}`).join("");
}

/** In the file's order. Below the top of a library, cards of one name are all alike, so one stands for the rest. */
function objectsMeant(game: Game, names: Names, { verb, card }: Action): ObjectId[] {
  const named = names.everywhere(game, card, verb === "activate" ? "source" : "card").filter(isObject);
  const buriedFor = new Set<PlayerId>();
  return named.filter((id) => {
    const { zone, owner, nature } = objectOf(game, id);
    if (zone !== "library" || objectsIn(game, zone, owner).at(-1) === id) return nature !== "ability";
    return !buriedFor.has(owner) && buriedFor.add(owner);
  });
}

/** How unlikely it is that the step meant this object. When none is legal, the likeliest gives the reason. */
function remoteness(game: Game, names: Names, { verb, by }: Action, id: ObjectId): number {
  const object = objectOf(game, id);
  const actor = names.player(game, by);
  const isOthers = actor !== undefined && holderOf(game, id) !== actor;
  const isInPlace = verb === "activate" ? object.zone === "battlefield" : object.zone === "hand";
  const isUnlikely = object.zone === "library" || (verb !== "activate" && isInPlay(object));
  return (isOthers ? 3 : 0) + (isUnlikely ? 2 : Number(!isInPlace));
}

function meaningsOf(game: Game, names: Names, step: Undertaken, object: ObjectId): Meaning[] {
  const { verb, card, ability, by, perform = takeAction } = step;
  const player = names.player(game, by) ?? holderOf(game, object);
  const meaning = (action: GameAction, labels: readonly string[] = []): Meaning & { action: GameAction } => ({
    object,
    player,
    action,
    labels,
    perform: (now) => perform(now, player, action),
    isRuledOut: (now) => perform === takeAction && canBeTaken(now, player, action) === false,
  });
  if (verb !== "activate") return [meaning({ kind: verb, object, face: names.face(game, card, object) })];
  const fitting = activationsOf(game, object)
    .filter(({ labels }) => ability === undefined || startsAbility(ability, labels, plainNameOf(game, object)))
    .map(({ action, labels }) => meaning(action, labels));
  // A Room's door is picked by its name.
  const door = objectOf(game, object).card?.faces[names.face(game, card, object) ?? -1]?.name;
  const ofDoor = fitting.filter(({ labels }) => door !== undefined && labels.includes(door));
  return ofDoor.length > 0 ? fitting.filter((each) => each.action.kind !== "unlock" || ofDoor.includes(each)) : fitting;
}

function nothingMeant(game: Game, { verb, card, ability }: Action, object: ObjectId | undefined): Refusal {
  if (object === undefined) return refusal(`There is no ${card} to ${verb}.`);
  const texts = activationsOf(game, object).map(({ labels }) => quoted(labels.at(-1) ?? ""));
  const name = nameOf(game, object);
  const lost = lostActivations(game, object).find(
    (each) => ability === undefined || startsAbility(ability, [each.ability.text], name),
  );
  if (lost) return lost.why;
  if (texts.length === 0 || ability === undefined) return refusal(`${name} has nothing to activate.`, "602.1");
  return refusal(`No ability of ${name} starts with ${quoted(ability)}. It has ${listed(texts, "and")}.`, "602.1");
}

/** Where the assumed answer makes the action illegal, a later try takes another. It tells of those that it leaves out. */
function searching(
  attempt: Try,
  { targets = [], modes = [] }: Action,
  leavesOut: (bound: SearchBound | undefined) => void,
): Adviser {
  const payments = adviser({
    payment: (_game, { has, cutShort }) => {
      const index = attempt.branch(has);
      leavesOut(cutShort?.());
      return index || undefined;
    },
  });
  let optionalCosts = 0;
  return (game, decision) => {
    if (decision.kind === "payment") return attempt.path.length > 0 ? payments(game, decision) : undefined;
    const isOptionalCost = "purpose" in decision && decision.purpose === "pay";
    if (decision.forced || decision.bearing === "none") return undefined;
    // A payment that the action does not need can only make room for more of the step's targets or modes.
    if (isOptionalCost && decision.bearing && optionalCosts > targets.length + modes.length + 1) return undefined;
    if (isOptionalCost && optionalCosts >= MOST_OPTIONAL_COSTS) {
      leavesOut(OPTIONAL_COSTS);
      return undefined;
    }
    const { others, complete } = otherAnswers(game, decision);
    if (!complete && !decision.bearing) leavesOut(LISTED_ANSWERS);
    const answer = others[attempt.branch((index) => index <= others.length) - 1];
    if (isOptionalCost && answer !== undefined) optionalCosts += 1;
    return answer === undefined ? undefined : sayAssumed(game, decision, answer);
  };
}

interface Outcome {
  /** Absent if it was done. */
  readonly refused?: Refusal;
  /** It was refused only because the step says more than there was to choose. */
  readonly isMismatch?: boolean;
  /** There were too many answers to try them all. */
  readonly gaveUp?: SearchBound | undefined;
}

/** The refusal that tells the writer most: the first, unless that only says that the step meant something else. */
function telling(first: Outcome | undefined, next: Outcome): Outcome {
  const kept = !first || (first.isMismatch && !next.isMismatch) ? next : first;
  return { ...kept, gaveUp: first?.gaveUp ?? next.gaveUp };
}

/** `exactly` holds a mana ability to just the mana that the step names, before any that makes more is considered. */
function makesMana(made: readonly ManaType[], wanted: readonly ManaType[], said: boolean, exactly: boolean): boolean {
  const surplus = without(made, wanted);
  return exactly ? surplus?.length === 0 : surplus !== undefined || said;
}

function take(
  game: Game,
  names: Names,
  agent: ScenarioAgent,
  step: Action,
  meaning: Meaning,
  exactly: boolean,
): Outcome {
  const { object, player, labels } = meaning;
  const name = nameOf(game, object);
  if (!exists(game, player)) return { refused: refusal(`${nameOf(game, player)} has left the game.`, "800.4a") };
  const pool = (): ManaType[] => poolOf(game, player).map(({ type }) => type);
  let outcome: Outcome | undefined;
  let gaveUp: SearchBound | undefined;
  for (let way = 0, ways = 1; way < ways; way++) {
    const result = search(MOST_TRIES, (tried) => {
      const announcement = new Announcement(game, names, step, player, tried, name);
      const [assumeWay, other] = [announcement.assumeWay(way), searching(tried, step, (bound) => (gaveUp ??= bound))];
      agent.step = {
        given: announcement.advise,
        activateManaAbilities: (now, payer) => announcement.activateManaAbilities(now, payer),
        otherwise: (now, asked) => (announcement.isOver ? undefined : (assumeWay(now, asked) ?? other(now, asked))),
      };
      let isMismatch = false;
      const refused = attempt(game, () => {
        const before = pool();
        game.state.priority = player;
        const illegal = meaning.perform(game);
        if (illegal) refuse(illegal);
        isMismatch = true;
        const leftOver = announcement.leftOver();
        if (leftOver) refuse(leftOver);
        if (!step.mana) return;
        // A replacement effect may change the mana, and it is still the ability that the step means.
        const said =
          announcement.choseMana || labels.some((label) => label.includes(`Add ${manaText(step.mana ?? [])}`));
        if (makesMana(without(pool(), before) ?? pool(), step.mana, said, exactly)) return;
        refuse(refusal(`${name} can't make ${manaText(step.mana)} that way.`, "106.3"));
      });
      agent.step = undefined;
      ways = Math.max(ways, announcement.ways);
      if (refused) outcome = telling(outcome, { refused, isMismatch });
      return !refused;
    });
    if (result === "found") return {};
    if (result === "gave up") gaveUp ??= TRIES;
  }
  // What rules the action out whatever the answers are, such as a cost that is too high, needs no search.
  return { ...outcome, gaveUp: gaveUp && !meaning.isRuledOut?.(game) ? gaveUp : undefined };
}

/** The same, on a copy of the game and with none of the players' answers. */
function rehearse(game: Game, names: Names, step: Action, meaning: Meaning): Outcome {
  const agent = new ScenarioAgent(names, new AnswerSheet([]), { payments: [] });
  const fork = explainedFork(game, agent);
  agent.game = fork;
  return take(fork, names, agent, step, meaning, false);
}

/** Without `ability`, the rest of the step must leave only one that fits. */
function requireOneAbility({ game, names }: Table, step: Action, meanings: readonly Meaning[]): void {
  const texts = (some: readonly Meaning[]): string[] => [...new Set(some.map(({ labels }) => labels.at(-1) ?? ""))];
  if (step.ability !== undefined || step.mana || texts(meanings).length <= 1) return;
  const fitting = texts(meanings.filter((meaning) => !rehearse(game, names, step, meaning).refused));
  if (fitting.length <= 1) return;
  throw new Unclear(
    `${step.card} has ${listed(fitting.map(quoted), "and")}. Say which with "ability", by its first words.`,
  );
}

function firstLegal(
  table: Table,
  step: Undertaken,
  tryEach: (meanings: readonly Meaning[]) => Iterable<Outcome>,
): Refusal | undefined {
  const { game, names } = table;
  if (game.state.over) return refusal("The game is over.", "104.1");
  const objects = step.objects?.slice() ?? objectsMeant(game, names, step);
  const outcomes = new Map<ObjectId, Outcome>();
  for (const object of objects) {
    for (const next of tryEach(meaningsOf(game, names, step, object))) {
      if (!next.refused) return undefined;
      outcomes.set(object, telling(outcomes.get(object), next));
    }
  }
  objects.sort((a, b) => remoteness(game, names, step, a) - remoteness(game, names, step, b));
  const [outcome] = objects.flatMap((object) => outcomes.get(object) ?? []);
  for (const { gaveUp } of outcomes.values()) if (gaveUp) throw new CouldNotTell(gaveUp);
  return outcome?.refused ?? nothingMeant(game, step, objects[0]);
}

/** Where the objects of several players would do, those of the one who is taken to be meant come first. */
function likeliestFirst({ game, names }: Table, step: Undertaken): readonly ObjectId[] {
  const objects = step.objects ?? objectsMeant(game, names, step);
  if (firstOfEachPlayer(game, objects).length < 2) return objects;
  const able = new Map<PlayerId, ObjectId>();
  for (const id of objects) {
    if (able.has(holderOf(game, id))) continue;
    if (meaningsOf(game, names, step, id).some((meaning) => !rehearse(game, names, step, meaning).refused))
      able.set(holderOf(game, id), id);
  }
  const meant = able.size > 1 ? whose(game, step.card, [...able.values()]) : undefined;
  const isMeant = (id: ObjectId): number => Number(meant !== undefined && holderOf(game, id) === holderOf(game, meant));
  return objects.toSorted((a, b) => isMeant(b) - isMeant(a));
}

export function whyNoPriority({ state: { over, priority, turn } }: Game): Refusal | undefined {
  if (over || priority !== null) return undefined;
  return refusal(`Nobody gets priority in this ${turn.step} step.`, turn.step === "untap" ? "502.4" : "514.3");
}

/** Takes the action now, or says why it can't be taken. It throws `CouldNotTell` if a search runs out. */
export function act(table: Table, step: Undertaken): Refusal | undefined {
  const { game, names, agent } = table;
  const untimely = whyNoPriority(game);
  if (untimely) return untimely;
  const refused = firstLegal(table, { ...step, objects: likeliestFirst(table, step) }, function* (meanings) {
    requireOneAbility(table, step, meanings);
    for (const exactly of step.mana && meanings.length > 1 ? [true, false] : [false]) {
      for (const meaning of meanings) yield take(game, names, agent, step, meaning, exactly);
    }
  });
  if (refused && game.state.priority !== null) givePriority(game, game.state.priority);
  return refused;
}

/** Why the action could not be completed in any way if the player had priority now. It may throw `CouldNotTell`. */
export function whyNot(table: Table, step: Action): Refusal | undefined {
  return firstLegal(table, step, function* (meanings) {
    for (const meaning of meanings) yield rehearse(table.game, table.names, step, meaning);
  });
}

/** Does work that announces something, with the step's keys for answers. */
export function announceAs(
  { game, names, agent }: Table,
  step: Action,
  object: ObjectId,
  player: PlayerId,
  perform: Meaning["perform"],
): Refusal | undefined {
  const { refused, gaveUp } = take(game, names, agent, step, { object, player, perform, labels: [] }, false);
  if (refused && gaveUp) throw new CouldNotTell(gaveUp);
  return refused;
}
