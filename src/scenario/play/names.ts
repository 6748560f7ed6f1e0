import { normalizeName, ownName } from "../../cards/names.ts";
import type { CardSource } from "../../cards/printed.ts";
import { characteristicsOf } from "../../engine/characteristics/view.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isPlayer, type ObjectId, type PlayerId } from "../../engine/state/ids.ts";
import { objectOf, playerOf } from "../../engine/state/read.ts";
import { holderOf, isHiddenBearer, isInPlay } from "../../game/describe.ts";
import { isDoubleFaced } from "../../ir/card.ts";
import { whose } from "./whose.ts";

/** `card` is for `cast` and `play`, where any face names the card. `source` is for `activate`. */
export type Use = "any" | "card" | "source";

/** "Soldier #2" is the second of those that answer to "Soldier". */
export const NUMBERED = /^(.+) #([1-9]\d{0,3})$/;

/** Players, then the set-up in the file's order, then the order of creation. */
function inFileOrder(game: Game, ids: readonly Id[]): Id[] {
  const rank = (id: Id): number => (isPlayer(id) ? id : objectOf(game, id).origin);
  return ids.toSorted((a, b) => rank(a) - rank(b) || a - b);
}

/** What the names in a scenario mean. */
export class Names {
  readonly #cards: CardSource;
  readonly #keys = new Map<string, string>();
  readonly #ownKeys = new Map<string, string>();
  /** Each `id` of the set-up, with the first ids of the objects that have it. */
  readonly #labels = new Map<string, ObjectId[]>();

  constructor(cards: CardSource) {
    this.#cards = cards;
  }

  key(name: string): string {
    const key = this.#keys.get(name) ?? normalizeName(name);
    this.#keys.set(name, key);
    return key;
  }

  /** The name of the card or face that the words name, in the game or not. */
  cardName(words: string): string | undefined {
    const card = words === "" ? undefined : this.#cards.find(words);
    const faces = card?.card_faces ?? [];
    return (faces.find((face) => this.key(face.name) === this.key(ownName(card, words))) ?? faces[0] ?? card)?.name;
  }

  /** 201.6: a name that a printing shows in place of a card's own means that one. */
  #own(game: Game, key: string): string {
    const known = this.#ownKeys.get(key);
    if (known !== undefined) return known;
    if (this.#labels.has(key) || this.player(game, key) !== undefined) return key;
    const own = this.key(ownName(this.#cards.find(key), key));
    this.#ownKeys.set(key, own);
    return own;
  }

  label(label: string, id: ObjectId): void {
    this.#labels.set(this.key(label), [...(this.#labels.get(this.key(label)) ?? []), id]);
  }

  labelOf(game: Game, id: ObjectId): string | undefined {
    const { origin } = objectOf(game, id);
    return [...this.#labels].find(([, ids]) => ids.includes(origin))?.[0];
  }

  /** 730.2: a merged permanent is each of its cards. */
  hasLabel(game: Game, id: ObjectId, label: string): boolean {
    const object = objectOf(game, id);
    return (object.marks.components ?? [object]).some(({ origin }) => this.#labels.get(label)?.includes(origin));
  }

  player(game: Game, name: string | undefined): PlayerId | undefined {
    return name === undefined
      ? undefined
      : game.state.players.find((each) => this.key(each.name) === this.key(name))?.id;
  }

  /** Those that answer to the name, in the file's order. */
  among(game: Game, name: string, ids: readonly Id[], use: Use = "any"): Id[] {
    const numbered = this.#numbered(game, name, use);
    return inFileOrder(
      game,
      ids.filter((id) => id === numbered || this.#fitsPlainly(game, name, id, use)),
    );
  }

  /** Every player and object that answers to the name. */
  everywhere(game: Game, name: string, use: Use = "any"): Id[] {
    const { players, zones } = game.state;
    const objects = zones.flat().filter((id) => !isHiddenBearer(objectOf(game, id)));
    return this.among(game, name, [...players.map(({ id }) => id), ...objects], use);
  }

  fits(game: Game, name: string, id: Id, use: Use = "any"): boolean {
    return id === this.#numbered(game, name, use) || this.#fitsPlainly(game, name, id, use);
  }

  #numbered(game: Game, name: string, use: Use): Id | undefined {
    const key = this.key(name);
    const [, common, place] = (key.includes("#") && NUMBERED.exec(key)) || [];
    const id = common && !NUMBERED.test(common) ? this.everywhere(game, common, use)[Number(place) - 1] : undefined;
    return id === undefined || isPlayer(id) ? undefined : id;
  }

  #fitsPlainly(game: Game, name: string, id: Id, use: Use): boolean {
    const key = this.key(name);
    if (isPlayer(id)) return key === this.key(playerOf(game, id).name);
    return this.#isCalled(game, key, id, use) || this.#isCalled(game, this.#withoutHolder(game, key, id), id, use);
  }

  /** The face that a name picks out, unless it names the whole card. */
  face(game: Game, name: string, id: ObjectId): number | undefined {
    const faces = objectOf(game, id).card?.faces ?? [];
    const keys = [this.key(name), this.#withoutHolder(game, this.key(name), id)].map(
      (key) => key && this.#own(game, key),
    );
    const index = faces.findIndex((face) => keys.includes(this.key(face.name)));
    return faces.length > 1 && index >= 0 ? index : undefined;
  }

  #withoutHolder(game: Game, key: string, id: ObjectId): string | undefined {
    if (!key.includes("'s ")) return undefined;
    const prefix = `${this.key(playerOf(game, holderOf(game, id)).name)}'s `;
    return key.startsWith(prefix) ? key.slice(prefix.length) : undefined;
  }

  #isCalled(game: Game, written: string | undefined, id: ObjectId, use: Use): boolean {
    if (written === undefined) return false;
    const key = this.#own(game, written);
    const object = objectOf(game, id);
    const { card, nature, stack, faceDown } = object;
    if (nature === "ability" && stack) return this.#isCalled(game, key, stack.frame.source, use);
    const labelled = this.#labels.get(key);
    if (labelled?.includes(object.origin)) return true;
    if (key === "face-down") return faceDown !== null;
    const current = this.key(characteristicsOf(game, id).name);
    if (key === current) return true;
    const isToken = nature === "token" || current.endsWith(" token");
    if (isToken && current !== "" && key.replace(/ token$/, "") === current.replace(/ token$/, "")) return true;
    const isFace = (name: string): boolean => card?.faces.some((face) => this.key(face.name) === name) ?? false;
    if (isInPlay(object) && !(use === "card" && nature === "card")) {
      // 709.4a: it has both halves' names.
      if (current.split(" // ").includes(key)) return true;
      if (!card || faceDown) return false;
      // A locked door has no name (709.5), and there must still be a way to say which Room to unlock.
      const isRoom = card.layout === "room" && (use === "source" || current === "");
      return (key === this.key(card.name) && (isFace(current) || isRoom)) || (isRoom && isFace(key));
    }
    if (!card) return false;
    if (key === this.key(card.name) || key === this.key(card.faces[0].name)) return true;
    if (!isFace(key)) return false;
    if (use === "card") return !game.state.objects.some((other) => other.card && this.key(other.card.name) === key);
    return !isDoubleFaced(card) && this.key(this.#cards.find(key)?.name ?? "") !== key;
  }
}

/** Takes the objects for one list of names, in which a repeated name means the next object. */
export class Picker {
  readonly #taken = new Set<Id>();
  readonly #game: Game;
  readonly #names: Names;

  constructor(game: Game, names: Names) {
    this.#game = game;
    this.#names = names;
  }

  /** The first legal one that is not taken. With none left, the name means the same one again. */
  legal(name: string, candidates: readonly Id[]): Id | undefined {
    const fitting = this.#names.among(this.#game, name, candidates);
    return fitting.find((id) => !this.#taken.has(id)) ?? fitting[0];
  }

  /** Like `legal`, for the one that will be used. A list that has the name `times` more times may leave nothing open. */
  meant(name: string, candidates: readonly Id[], times = 1): Id | undefined {
    const left = this.#names.among(this.#game, name, candidates).filter((id) => !this.#taken.has(id));
    return left.length > times ? whose(this.#game, name, left) : this.legal(name, candidates);
  }

  /** The one to try, and have refused, when none is legal. Those in play are the likeliest to be meant. */
  illegal(name: string): Id | undefined {
    const all = this.#names.everywhere(this.#game, name);
    const inPlay = all.filter((id) => isPlayer(id) || isInPlay(objectOf(this.#game, id)));
    return this.legal(name, inPlay.length > 0 ? inPlay : all);
  }

  has(id: Id): boolean {
    return this.#taken.has(id);
  }

  take(id: Id): Id {
    this.#taken.add(id);
    return id;
  }

  /** For a list that can't hold one object twice: an illegal one that is not taken comes before a repeat. */
  next(name: string, candidates: readonly Id[], times = 1): Id | undefined {
    const found = [this.meant(name, candidates, times), this.illegal(name)].filter((id) => id !== undefined);
    const id = found.find((each) => !this.#taken.has(each)) ?? found[0];
    return id === undefined ? undefined : this.take(id);
  }
}
