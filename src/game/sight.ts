/** A bot's window on a game. It holds the game privately, and gives out nothing that its player may not see. */

import { permissionsFor } from "../engine/casting/permissions.ts";
import { everythingThatFits } from "../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../engine/characteristics/evaluate/history.ts";
import { characteristicsOf } from "../engine/characteristics/view.ts";
import { type Attacking, attackOf } from "../engine/combat/state.ts";
import { type Context, contextFor } from "../engine/context.ts";
import type { Answer, Decision, DecisionKind } from "../engine/decisions/ask.ts";
import { otherAnswers } from "../engine/decisions/other-answers.ts";
import type { Game } from "../engine/game.ts";
import { poolOf } from "../engine/mana/pool.ts";
import { productionsOf } from "../engine/mana/predict.ts";
import { targetsOf } from "../engine/stack/announce.ts";
import { legalTargets } from "../engine/stack/targets.ts";
import { type Id, isPlayer, type ObjectId, type PlayerId } from "../engine/state/ids.ts";
import type { GameObject } from "../engine/state/object.ts";
import { areOpponents } from "../engine/state/players.ts";
import { objectOf, objectsIn, permanents } from "../engine/state/read.ts";
import type { Player, Turn } from "../engine/state/state.ts";
import { lengthOfCascade } from "../engine/turn/loops/draw.ts";
import type { ActivatedAbility } from "../ir/ability.ts";
import { type Characteristics, type CompiledCard, NO_CHARACTERISTICS } from "../ir/card.ts";
import type { Filter } from "../ir/filter.ts";
import type { Instructions } from "../ir/instructions.ts";
import { isKind, walk } from "../ir/node.ts";
import type { Zone } from "../ir/terms.ts";
import { memoized } from "../text/memoized.ts";
import type { Question } from "./asked.ts";
import { holderOf } from "./describe.ts";
import type { Dice } from "./dice.ts";
import { canSee, shownBy } from "./hidden.ts";
import type { Bookmark } from "./lookahead.ts";
import type { Match } from "./match.ts";
import { questionOf } from "./prompt.ts";
import type { Chance } from "./sample.ts";
import type { View } from "./seen.ts";
import { playerView } from "./view.ts";

/** In events. */
const LONG_CASCADE = 100;
const LONGEST_CASCADE = 2000;
/** Where each yes triggers a hundred more, the stack grows far faster than the count of events. */
const TALLEST_STACK = 500;

/** What anyone can tell of an object, even a hidden one. */
export type Status = Pick<
  GameObject,
  "origin" | "zone" | "nature" | "tapped" | "damage" | "counters" | "attachedTo" | "summoningSick"
>;

/** Whether it can be judged with no choice and no look at hidden cards. */
const isPlainToSee = memoized((filter: Filter): boolean => {
  let isPlain = true;
  walk(filter, (node) => {
    const isHidden = isKind<Filter<"in">>(node, "in") && (node.zone === "hand" || node.zone === "library");
    if (isHidden || isKind(node, "topOfLibrary") || isKind(node, "choose")) isPlain = false;
  });
  return isPlain;
});

export class Sight implements Chance {
  readonly player: PlayerId;
  readonly dice: Dice;
  readonly #match: Match;
  readonly #game: Game;
  readonly #decision: Decision | null;

  /** The question at hand, to look ahead from. In a real game, each call deals the hidden cards anew. */
  readonly bookmark: () => Bookmark;

  /** `decision` is the question that the player is being asked, which may show them hidden cards. */
  constructor(
    match: Match,
    game: Game,
    player: PlayerId,
    dice: Dice,
    decision: Decision | null,
    bookmark: () => Bookmark,
  ) {
    this.bookmark = bookmark;
    this.#match = match;
    this.#game = game;
    this.#decision = decision;
    this.player = player;
    this.dice = dice;
  }

  get turn(): Turn {
    return this.#game.state.turn;
  }

  get players(): readonly Player[] {
    return this.#game.state.players;
  }

  /** The objects of a zone, hidden ones too. A library is only counted, by `librarySize`. */
  objectsIn(zone: Exclude<Zone, "library" | "outside">, owner?: PlayerId): readonly ObjectId[] {
    return zone === "battlefield" && owner === undefined ? permanents(this.#game) : objectsIn(this.#game, zone, owner);
  }

  librarySize(player: PlayerId): number {
    return objectsIn(this.#game, "library", player).length;
  }

  canSee(id: ObjectId): boolean {
    return isPlayer(id) || canSee(this.#game, this.player, id) || shownBy(this.#game, this.#decision).includes(id);
  }

  /** The card's IR, or null for a token, an ability or a hidden card. */
  card(id: ObjectId): CompiledCard | null {
    return !isPlayer(id) && this.canSee(id) ? objectOf(this.#game, id).card : null;
  }

  /** What it is now. A hidden card has none, and a face-down permanent those that it shows. */
  characteristics(id: ObjectId): Characteristics {
    return this.canSee(id) || objectOf(this.#game, id).faceDown
      ? characteristicsOf(this.#game, id)
      : NO_CHARACTERISTICS;
  }

  status(id: ObjectId): Status {
    const { origin, zone, nature, tapped, damage, counters, attachedTo, summoningSick } = objectOf(this.#game, id);
    return { origin, zone, nature, tapped, damage, counters, attachedTo, summoningSick };
  }

  /** The controller on the battlefield and the stack, the owner elsewhere, and a player themself. */
  holder(id: Id): PlayerId {
    return holderOf(this.#game, id);
  }

  /** Whether it is an opponent, or an opponent's. */
  isHostile(id: Id): boolean {
    return areOpponents(this.#game, this.player, this.holder(id));
  }

  attack(id: ObjectId): Attacking | undefined {
    return attackOf(this.#game, id);
  }

  /** Whether anything is attached to it. */
  isHost(id: ObjectId): boolean {
    return permanents(this.#game).some((each) => objectOf(this.#game, each).attachedTo === id);
  }

  /** How many of the monarchy and the initiative the player has. */
  titlesOf(player: PlayerId): number {
    return Object.values(this.#game.state.marks.titles ?? {}).filter((holder) => holder === player).length;
  }

  /** Its own deck, without the commanders, in the order of the list. */
  get deckList(): readonly CompiledCard[] {
    return this.#match.seats[this.player]?.library ?? [];
  }

  /** Whether anything lets the player cast or play a card from where it is, timing and mana aside. */
  mayPlay(id: ObjectId): boolean {
    return this.canSee(id) && permissionsFor(this.#game, this.player, id, "spells").length > 0;
  }

  otherAnswers<K extends DecisionKind>(decision: Decision<K>): readonly Answer<K>[] {
    return otherAnswers(this.#game, decision).others;
  }

  /** What a spell or ability on the stack will do. */
  instructions(id: ObjectId): readonly Instructions[] {
    return objectOf(this.#game, id).stack?.parts.map(({ instructions }) => instructions) ?? [];
  }

  /** The targets of a spell or ability on the stack. */
  targets(id: ObjectId): readonly Id[] {
    return targetsOf(objectOf(this.#game, id).stack?.parts ?? []);
  }

  /** What it can see that fits a description on `source`, or, given the earlier `targets`, that `source` could target. */
  fitting(
    source: ObjectId,
    filter: Filter,
    { actor = this.player, targets }: Partial<Pick<Context, "actor" | "targets">> = {},
  ): readonly Id[] {
    if (!isPlainToSee(filter)) return [];
    const ctx = { ...contextFor(this.#game, source, this.player, null), actor, targets: targets ?? [] };
    const ids = targets ? legalTargets(ctx, { filter, min: 1, max: 1 }) : everythingThatFits(ctx, filter);
    return ids.filter((id) => this.canSee(id) || this.status(id).zone === "battlefield");
  }

  /** The most mana that a permanent's ability would add now. */
  manaFrom(source: ObjectId, ability: ActivatedAbility): number {
    const productions = productionsOf(contextFor(this.#game, source, this.holder(source), ability), ability.body);
    return Math.max(0, ...productions.map(({ events }) => events.flatMap(({ types }) => types).length));
  }

  get spellsThisTurn(): number {
    return eventsThisTurn(this.#game.state.history, "cast").length;
  }

  get hasExtraTurnComing(): boolean {
    return this.#game.state.extraTurns.includes(this.player);
  }

  get manaInPool(): number {
    return poolOf(this.#game, this.player).length;
  }

  /** How many abilities have been activated this turn of the object and its namesakes, which a loop may keep making. */
  timesActivated(id: ObjectId): number {
    const nameOf = (object: ObjectId): string => objectOf(this.#game, object).base.name;
    return eventsThisTurn(this.#game.state.history, "activate").filter(({ source }) => nameOf(source) === nameOf(id))
      .length;
  }

  /** To look ahead from here would show what the other players have chosen in secret. */
  get isChoosingSecretly(): boolean {
    return this.#game.state.marks.choosingSecretly === true;
  }

  /** The player has let so many triggers go by that a bot need not weigh its actions again at each of the rest. */
  get isInLongCascade(): boolean {
    return lengthOfCascade(this.#game) > LONG_CASCADE;
  }

  /** A bot that said yes to every "may" would never end a loop that is optional, so by now it says no (732.2a). */
  get hasLoopedEnough(): boolean {
    return lengthOfCascade(this.#game) > LONGEST_CASCADE || objectsIn(this.#game, "stack").length > TALLEST_STACK;
  }

  /** The question at hand and the game, as a program's own bot gets them. */
  question(): Question {
    const player = this.#decision?.player ?? this.#game.state.priority ?? this.player;
    return questionOf(this.#game, { decider: this.player, player, decision: this.#decision }, this);
  }

  view(): View {
    return playerView(this.#game, this.player, shownBy(this.#game, this.#decision));
  }

  knownNames(): readonly string[] {
    const seen = this.#game.state.zones.flat().flatMap((id) => this.card(id) ?? []);
    return [...new Set([...this.deckList, ...seen].flatMap(({ faces }) => faces.map(({ name }) => name)))].sort();
  }
}
