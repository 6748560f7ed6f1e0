import { controllerOf } from "../../engine/characteristics/view.ts";
import { listed, nameOf } from "../../engine/characteristics/words/names.ts";
import { type Agent, type Answer, type Decision, type DecisionKind, deciderFor } from "../../engine/decisions/ask.ts";
import { answerWords, otherAnswers } from "../../engine/decisions/other-answers.ts";
import type { Game } from "../../engine/game.ts";
import { targetsOf } from "../../engine/stack/announce.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { isIn, objectOf, objectsIn } from "../../engine/state/read.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import { adviser } from "../../scenario/play/agent.ts";
import type { Names } from "../../scenario/play/names.ts";
import { type Clause, entitiesOf, playersOf, type Referent } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import type { Departures, Draft, Expectation } from "../stage/draft.ts";
import { isState } from "../verb.ts";
import { TARGET } from "../verbs/core.ts";
import { askersName } from "./askers-name.ts";
import { denotes } from "./denote.ts";
import { toldApart } from "./twin-triggers.ts";

/** An unnamed X is taken to be this, and varied from 0 up to `MOST_TRIED`, or to the mana value of a named card. */
export const USUAL_X = 2;
const MOST_TRIED = 6;

function mostTried({ placed }: Draft): number {
  const sought = placed.filter(({ zone }) => zone === "library" || zone === "graveyard");
  return Math.max(MOST_TRIED, ...sought.map(({ entity }) => faceOf(entity)?.manaValue ?? 0));
}

/** A question that had several answers. */
export interface Fork {
  /** The same for this question in each playing. */
  readonly key: string;
  readonly answers: number;
  /** Whether those are all its answers. */
  readonly isComplete: boolean;
  readonly taken: number;
  /** The question's own words settle it. */
  readonly isTold: boolean;
  /** A "may" that is taken, an optional cost that is not, or harm that goes to the opponent: what anyone would assume. */
  readonly isObvious: boolean;
  /** The player aims harm at themselves, which nothing that was told has them do. */
  readonly isSelfHarm: boolean;
  /** Nobody chooses: it is a coin, a die or a pick at random, which `about` names by itself. */
  readonly isChance: boolean;
  readonly player: string;
  /** What is chosen, and the answer. */
  readonly about: string;
  readonly answer: string;
  readonly rule?: string;
}

/** A card that is chosen while it is a copy goes by its own name, which tells it from its original. */
function copiesIn(game: Game, { kind }: { kind: DecisionKind }, answer: unknown): string | undefined {
  const ids = kind === "entities" && Array.isArray(answer) ? answer.filter((id) => typeof id === "number") : [];
  return ids.some((id) => askersName(game, id) !== nameOf(game, id))
    ? listed(ids.map((id) => askersName(game, id)))
    : undefined;
}

export interface Progress {
  step: number;
  isInAction: boolean;
  names?: Names;
}

/** Of two players, the one who is not choosing, for a target that only loses life, is dealt damage, is controlled, sacrifices or discards. */
function playerToHarm({ aim, candidates, player }: Decision<"entities">): Id[] | undefined {
  const does = (kinds: RegExp): boolean => contains(aim?.instructions.effect, ({ kind }) => kinds.test(`${kind}`));
  const givesUp = contains(
    aim?.instructions.effect,
    ({ kind, players, effect }) =>
      kind === "by" &&
      contains(players, (who) => who.kind === "target") &&
      contains(effect, (deed) => deed.kind === "sacrifice" || deed.kind === "discard"),
  );
  const isHarm = (givesUp || does(/^(loseLife|damage|controlPlayer)$/)) && !does(/^(draw|create)/);
  return isHarm && candidates.length === 2 && candidates.every(isPlayer)
    ? candidates.filter((id) => id !== player)
    : undefined;
}

/** Harm goes to an opponent, or else to their permanent, in the plainest playing. */
function victim(game: Game, decision: Decision<"entities">): Id[] | undefined {
  const { candidates, player, min } = decision;
  const others = candidates.filter((id) => !isOwn(game, player, id));
  const first = others.find(isPlayer) ?? others[0];
  return aimsHarm(decision) && first !== undefined && (min === 1 || (min === 0 && isPlayer(first)))
    ? [first]
    : undefined;
}

export const isOwn = (game: Game, player: Id, id: Id): boolean =>
  isPlayer(id) ? id === player : isIn(game, id, "battlefield") && controllerOf(game, id) === player;

/** Its one target is only dealt damage, destroyed or exiled for good. */
export const aimsHarm = (decision: Decision<"entities">): boolean =>
  aimsDamage(decision) ||
  (decision.aim?.instructions.targets.length === 1 &&
    contains(decision.aim.instructions.effect, ({ kind, to }) => kind === "destroy" || to === "exile") &&
    !contains(decision.aim.instructions.effect, ({ to }) => to === "battlefield"));

const aimsDamage = ({ aim }: Decision<"entities">): boolean =>
  contains(aim?.instructions.effect, ({ kind }) => kind === "dealDamage" || kind === "dealShares");

const OBVIOUS: { readonly [K in DecisionKind]?: (decision: Decision<K>, isInAction: boolean) => boolean } = {
  // 903.9b: a commander's owner may well want it in their hand.
  yesNo: ({ purpose, rule }, isInAction) => (purpose === "may" && rule !== "903.9b") || isInAction,
  option: ({ purpose }) => purpose === "way" || purpose === "permission",
  // 702.19b: a trampler's one blocker is assigned lethal damage, and the player the rest.
  divide: ({ rule, among }) => rule === "702.19b" && among.length === 2,
  entities: (decision, isInAction) =>
    decision.purpose === "choose"
      ? decision.min === 0 && (isInAction || decision.assumed.length > 0)
      : playerToHarm(decision) !== undefined,
};

/** Of permanents that are alike, one that something on the stack targets is not like the rest. */
const untargetedTwin = adviser({
  entities: (game, { purpose, candidates, min }) => {
    const taken = objectsIn(game, "stack").flatMap((id) => targetsOf(objectOf(game, id).stack?.parts ?? []));
    const names = candidates.filter((id) => taken.includes(id)).map((id) => nameOf(game, id));
    const twin = candidates.find((id) => !taken.includes(id) && names.includes(nameOf(game, id)));
    return purpose === "target" && min <= 1 && twin !== undefined ? [twin] : undefined;
  },
});

const isOfTriggers = (decision: object): decision is Decision<"option"> =>
  "purpose" in decision && decision.purpose === "trigger";

export class Chooser implements Agent {
  forks: readonly Fork[] = [];
  /** The hints that have been followed. */
  #used: readonly Clause<Referent>[] = [];
  /** The player who is choosing, unless it is for a copy. */
  #decider: string | undefined;
  /** What has been chosen by them. */
  #taken: readonly Id[] = [];
  readonly #draft: Draft;
  readonly #departures: Departures;
  readonly #progress: Progress;

  constructor(draft: Draft, departures: Departures, progress: Progress) {
    this.#draft = draft;
    this.#departures = departures;
    this.#progress = progress;
  }

  /** The targets of one spell say nothing of those of a later spell or of a trigger, but for the spell's own copy. */
  #isOfEarlierAction({ clause, span }: Expectation): boolean {
    const { step, isInAction } = this.#progress;
    const { targets, by } = this.#draft.steps[span.from] ?? {};
    const isSuperseded = this.#draft.steps.slice(span.from + 1, step).some(({ cast, activate }) => cast ?? activate);
    const isLater = isInAction ? span.from < step : this.#decider !== undefined;
    const isOver = isLater || isSuperseded || (this.#decider ?? by) !== by;
    return clause.verb === TARGET && !clause.means && targets !== undefined && isOver;
  }

  #hints(): Clause<Referent>[] {
    return this.#draft.expected
      .filter(({ clause, span }) => span.from <= this.#progress.step && !clause.negated && !isState(clause.verb))
      .filter((each) => !this.#isOfEarlierAction(each))
      .map(({ clause }) => clause)
      .filter((clause) => !this.#used.includes(clause) && !clause.verb.advice);
  }

  /** The mana values of the named cards that the story has turn up in a library, which X may have to reach. */
  get #reached(): number[] {
    const shown = this.#draft.expected.flatMap(({ clause }) =>
      clause.verb.name === "reveal" ? entitiesOf(clause.object) : [],
    );
    return shown.flatMap((entity) => faceOf(entity)?.manaValue ?? []);
  }

  get #hasToldTarget(): boolean {
    return this.#draft.expected.some(({ clause }) => clause.verb === TARGET);
  }

  /** The answer that some verb has for its own clause, the latest first. */
  #advised<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    const { names, step } = this.#progress;
    for (const { clause, span } of this.#draft.expected.toReversed()) {
      const advice = names && span.from <= step && clause.verb.advice?.(clause, { game, names, draft: this.#draft });
      const answer = advice ? adviser(advice)(game, decision) : undefined;
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** The candidates that a hint speaks of, in its order. */
  #meant(game: Game, hint: Clause<Referent>, candidates: readonly Id[]): Id[] {
    const { names } = this.#progress;
    const among = (referent: Referent | undefined): Id[] => {
      const fitting = (part: Referent): Id[] =>
        candidates.filter((id) => names && denotes({ game, names, draft: this.#draft }, part, id));
      if (referent?.kind === "ability") return fitting(referent).slice(-1);
      const some = referent?.kind === "things" ? referent.some : undefined;
      return [
        ...entitiesOf(referent).flatMap((entity) =>
          fitting({ kind: "things", entities: [entity], join: "and" }).slice(0, some ?? entity.count),
        ),
        ...fitting({ kind: "players", names: playersOf(referent), join: "and" }),
      ];
    };
    const objects = among(hint.object);
    return [...new Set(objects.length > 0 ? objects : among(hint.other))];
  }

  #follow<T>(read: (hint: Clause<Referent>) => T | undefined): T | undefined {
    for (const hint of this.#hints()) {
      const answer = read(hint);
      if (answer === undefined) continue;
      this.#used = [...this.#used, hint];
      return answer;
    }
    return undefined;
  }

  readonly #hinted = adviser({
    entities: (game, decision) => {
      const { purpose, candidates, min, max } = decision;
      if (purpose === "order") return undefined;
      const read = (hint: Clause<Referent>): Id[] | undefined => {
        // What is sacrificed is chosen, and is not the target of the spell that it pays for.
        const isOtherChoice = purpose === "target" ? hint.verb.name === "sacrifice" : hint.verb === TARGET;
        // That a creature arrives, or is killed by another player, is no reason to aim damage at it.
        const isOthersDeed = playersOf(hint.doer).some((name) => name !== nameOf(game, decision.player));
        const isBeside =
          (/^(enter|reanimate|return|cast|resolve|be next|kick|pay)/.test(hint.verb.name) ||
            (/^(kill|destroy)$/.test(hint.verb.name) && isOthersDeed)) &&
          aimsDamage(decision);
        const meant = isOtherChoice || isBeside ? [] : this.#meant(game, hint, candidates);
        return meant.length >= Math.max(1, Math.min(min, candidates.length)) ? meant.slice(0, max) : undefined;
      };
      // "Exiles X and then Y with the triggers": what one choice leaves over is for the next.
      const further = (): Id[] | undefined => {
        const hint = this.#used.findLast((each) => entitiesOf(each.object).length > 1 && (read(each)?.length ?? 0) > 0);
        const left = hint ? this.#meant(game, hint, candidates).filter((id) => !this.#taken.includes(id)) : [];
        return left.length >= Math.max(1, min) ? left.slice(0, max) : undefined;
      };
      // One clause may name the targets of several modes or abilities.
      const again = (): Id[] | undefined =>
        this.#used.map((hint) => (hint.verb === TARGET ? read(hint) : undefined)).findLast(Boolean);
      const answer = this.#follow(read) ?? (purpose === "target" && this.#progress.isInAction ? again() : further());
      this.#taken = [...this.#taken, ...(answer ?? [])];
      return answer;
    },
    yesNo: (game, { leadsTo }) => {
      const ahead = this.#hints().length > 0 ? (leadsTo?.() ?? []) : [];
      return (
        this.#hints().some((hint) => hint.verb !== TARGET && this.#meant(game, hint, ahead).length > 0) || undefined
      );
    },
    option: (_game, { purpose, options }) =>
      this.#follow(({ word, qualities = [] }) => {
        const traits = qualities.flatMap((each) =>
          each.kind === "subtype" ? each.subtype : each.kind === "color" ? COLOR_NAMES[each.color] : [],
        );
        const index = options.findIndex(({ label }) =>
          [word, ...traits].some((each) => label.toLowerCase() === each?.toLowerCase()),
        );
        return purpose === "word" && index >= 0 ? index : undefined;
      }),
    cardName: (_game, { allows }) =>
      this.#follow(({ word }) => (word && this.#progress.names?.cardName(word) && allows(word) ? word : undefined)),
  });

  readonly #usual = adviser({
    entities: (game, decision) => playerToHarm(decision) ?? victim(game, decision),
    number: (_game, { purpose, min, max }) =>
      purpose === "x" && this.#progress.isInAction
        ? Math.max(min, Math.min(max, Math.max(USUAL_X, ...this.#reached)))
        : undefined,
  });

  decide<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    if (decision.forced) return undefined;
    this.#decider = decision.rule === "115.7d" ? undefined : nameOf(game, decision.player);
    const hinted = this.#advised(game, decision) ?? this.#hinted(game, decision);
    const first = hinted ?? this.#usual(game, decision);
    const tried =
      "most" in decision || decision.kind === "number"
        ? { most: (): number => Math.min(mostTried(this.#draft), "max" in decision ? Number(decision.max) : 0) }
        : {};
    const apart = isOfTriggers(decision) ? { options: toldApart(game, decision.options) } : {};
    return this.#fork<K>(game, { ...decision, ...tried, ...apart }, first, {
      isHinted: hinted !== undefined,
      isChance: false,
    });
  }

  suppose<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    const hinted = this.#hinted(game, decision);
    return this.#fork(game, decision, hinted, { isHinted: hinted !== undefined, isChance: true });
  }

  #fork<K extends DecisionKind>(
    game: Game,
    decision: Decision<K>,
    first: Answer<K> | undefined,
    { isHinted, isChance }: { isHinted: boolean; isChance: boolean },
  ): Answer<K> | undefined {
    const { others: unlike, complete } = otherAnswers<K>(game, { ...decision, assumed: first ?? decision.assumed });
    const twin = untargetedTwin(game, decision);
    const isNew = twin !== undefined && ![first ?? decision.assumed, ...unlike].some((each) => `${each}` === `${twin}`);
    const others = isNew ? [...unlike, twin] : unlike;
    // A name or a type that the question gives is not worth the search of all the others.
    if (others.length === 0 || (isHinted && !complete && decision.kind === "option")) return first;
    const player = nameOf(game, deciderFor(game, decision.player));
    const about = decision.about();
    const kin = `${this.#progress.step} ${decision.player} ${about} `;
    const key = kin + this.forks.filter((fork) => fork.key.startsWith(kin)).length;
    const taken = Math.min(this.#departures.get(key) ?? 0, others.length);
    const answer = others[taken - 1] ?? first;
    // 707.10c: a copy is taken to keep its target, even if it was only of the original that this was told.
    const keepsTarget = decision.rule === "115.7d" && `${first ?? decision.assumed}` === `${decision.assumed}`;
    const fork: Fork = {
      key,
      answers: others.length + 1,
      isComplete: complete,
      taken,
      player,
      about,
      rule: decision.rule,
      isChance,
      isSelfHarm:
        taken > 0 &&
        !isHinted &&
        adviser({ entities: (_game, each) => playerToHarm(each) })(game, decision) !== undefined,
      isTold: (isHinted && !keepsTarget) || this.#draft.departures.has(key),
      isObvious:
        (keepsTarget && this.#hasToldTarget) ||
        (about.startsWith("X for") && this.#reached.length > 0) ||
        (!isChance && (OBVIOUS[decision.kind]?.(decision, this.#progress.isInAction) ?? false)),
      answer:
        copiesIn(game, decision, answer ?? decision.assumed) ?? answerWords(game, decision, answer ?? decision.assumed),
    };
    this.forks = [...this.forks, fork];
    return answer;
  }

  checkpoint(): () => void {
    const [forks, used, taken] = [this.forks, this.#used, this.#taken];
    return () => {
      this.forks = forks;
      this.#used = used;
      this.#taken = taken;
    };
  }
}
