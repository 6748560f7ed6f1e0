/** What has been spoken of so far, which is what names and pronouns refer back to. */

import type { Filter } from "../../ir/filter.ts";
import { SUBTYPES } from "../../ir/subtypes.ts";
import { contains } from "../../oracle/tree.ts";
import {
  type Entity,
  entitiesIn,
  entitiesOf,
  type NamedCard,
  type Referent,
  type Thing,
  type WhichAbility,
} from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import type { Role, Verb } from "../verb.ts";
import type { Doubts } from "./doubts.ts";

export function typeLineOf({ name, printed }: NamedCard): string {
  const face = printed.card_faces?.find((each) => each.name === name) ?? printed.card_faces?.[0];
  return (face ?? printed).type_line ?? "";
}

export const isPermanentCard = (card: NamedCard): boolean => !/Instant|Sorcery/.test(typeLineOf(card));

/** The keyword by which a card comes to be set aside as that. */
export const SET_ASIDE_BY: Readonly<Record<string, string>> = { foretold: "foretell", plotted: "plot" };

/** Whether the entity is known to be that, from its words or its card. */
export function isKnownAs({ card, qualities }: Pick<Entity, "card" | "qualities">, filter: Filter): boolean {
  if (qualities.some((each) => JSON.stringify(each) === JSON.stringify(filter))) return true;
  if (filter.kind === "or") return filter.of.some((each) => isKnownAs({ card, qualities }, each));
  const implied = qualities.flatMap((each) => (each.kind === "subtype" ? (SUBTYPES.get(each.subtype) ?? []) : []));
  if (filter.kind === "type" && filter.type !== "Kindred" && implied.includes(filter.type)) return true;
  if (filter.kind === "setAside")
    return contains(faceOf({ card })?.abilities, ({ keyword }) => keyword === SET_ASIDE_BY[filter.as]);
  const line = card ? typeLineOf(card).split(" ") : [];
  if (filter.kind === "type") return line.includes(filter.type);
  return filter.kind === "subtype" ? line.includes(filter.subtype) : filter.kind === "card" && card !== undefined;
}

export const isAnyCard = ({ card, qualities }: Pick<Entity, "card" | "qualities">): boolean =>
  !card && qualities.every(({ kind }) => kind === "card");

function suits(entity: Entity, wants: Role["wants"]): boolean {
  if (wants !== "permanent" && wants !== "creature" && wants !== "newcomer") return true;
  if (entity.qualities.some(({ kind }) => kind === "ability")) return false;
  if (entity.card) return isPermanentCard(entity.card) || isKnownAs(entity, { kind: "faceDown" });
  return !(["Instant", "Sorcery"] as const).some((type) => isKnownAs(entity, { kind: "type", type }));
}

export class Discourse {
  /** The latest last. */
  #mentioned: Entity[] = [];
  readonly #holders = new Map<Entity, string>();
  /** The things that have had a part in some event. */
  readonly #involved = new Set<Entity>();
  #keys = 0;
  /** The player who was last a subject. */
  subject: string | undefined;
  /** The player who was last spoken of. */
  player: string | undefined;
  /** In a game of teams, the players who are said to be one. */
  team: readonly string[] | undefined;
  /** The things that were last spoken of together. */
  group: readonly Entity[] = [];
  /** The things of the last list, in its order. */
  lastListed: readonly Entity[] = [];
  /** The creatures that last blocked or fought one another. */
  met: readonly Entity[] = [];
  /** The spells and abilities that were put on the stack, the latest last. */
  readonly stacked: Referent[] = [];

  /** What has been told to happen, and to which things. */
  readonly deeds: { readonly verb: Verb; readonly entities: readonly Entity[] }[] = [];
  /** The things that a player was said to control. */
  readonly controlled: Entity[] = [];

  /** What the last deed gave up or showed as a cost. */
  paid: readonly Entity[] = [];
  /** What was last said, or asked, to have another's abilities. */
  withAbilities: Referent | undefined;
  /** What is first named after the pronoun that is being bound: "Does it die if Noor casts X?" */
  namedLater: readonly Entity[] = [];
  readonly doubts: Doubts;

  constructor(doubts: Doubts) {
    this.doubts = doubts;
  }

  get mentioned(): readonly Entity[] {
    return this.#mentioned;
  }

  /** "Both", where just two permanents have been spoken of. */
  get onlyPair(): readonly Entity[] {
    const all = this.#mentioned.filter((entity) => suits(entity, "permanent"));
    const busy = all.filter((entity) => this.#involved.has(entity));
    return [all, busy].find(({ length }) => length === 2) ?? [];
  }

  /** The cards of which the last that was told is that they were discarded or milled. */
  get discarded(): Entity[] {
    return this.#mentioned.filter((entity) => /^(discard|mill)$/.test(this.#lastDeed(entity)));
  }

  /** The cards of which the last that was told is that they were exiled. */
  get exiled(): Entity[] {
    return this.#mentioned.filter((entity) => this.#lastDeed(entity) === "exile");
  }

  /** The instants and sorceries of which the last that was told is that they were cast. */
  get spent(): Entity[] {
    return this.#mentioned.filter(
      (entity) => !suits(entity, "permanent") && /^(cast|resolve)$/.test(this.#lastDeed(entity)),
    );
  }

  #lastDeed(entity: Entity): string {
    return this.deeds.findLast(({ entities }) => entities.includes(entity))?.verb.name ?? "";
  }

  get idlePermanents(): Entity[] {
    return this.controlled.filter((entity) => !this.#involved.has(entity));
  }

  /** That player is taken for the subject, and the last subject becomes the other who may be meant. */
  turnTo(name: string): void {
    if (name !== this.subject) [this.player, this.subject] = [this.subject, name];
  }

  newKey(): number {
    return this.#keys++;
  }

  mention(entity: Entity, holder?: string): void {
    this.#mentioned = [...this.#mentioned.filter((each) => each !== entity), entity];
    if (holder !== undefined && !this.#holders.has(entity)) this.#holders.set(entity, holder);
  }

  involve(entities: readonly Entity[]): void {
    for (const entity of entities) this.#involved.add(entity);
  }

  /** Nothing has been spoken of by itself since the group was. */
  isGroupLatest = false;

  isLatest(entity: Entity): boolean {
    return this.#mentioned.at(-1) === entity;
  }

  isInFocus(entity: Entity): boolean {
    return this.#involved.has(entity);
  }

  holderOf(entity: Entity): string | undefined {
    return entity.whose ?? this.#holders.get(entity);
  }

  /** The things spoken of that fit the words, the latest first. */
  fitting({ card, qualities }: Thing, holder: string | undefined): Entity[] {
    // "The Hill Giant token" is a token that copies it, if there is one.
    const isCopy = (entity: Entity): boolean =>
      isKnownAs(entity, { kind: "token" }) &&
      entity.relatives.some(({ other }) => entitiesOf(other).some((each) => each.card?.printed === card?.printed));
    const copies = card && qualities.some(({ kind }) => kind === "token") ? this.#mentioned.filter(isCopy) : [];
    const isFitting = (entity: Entity): boolean =>
      card
        ? entity.card?.printed === card.printed
        : qualities.every((each) => isKnownAs(entity, each) || this.#hasBecome(entity, each));
    return (copies.length > 0 ? copies : this.#mentioned.filter(isFitting))
      .filter(
        (entity) =>
          holder === undefined || [entity.whose, this.#holders.get(entity) ?? entity.whose ?? holder].includes(holder),
      )
      .reverse();
  }

  /** A card that was cast is "the spell", and one that is face down is a creature (708.2a). */
  #hasBecome(entity: Entity, filter: Filter): boolean {
    const was = (deed: RegExp): boolean =>
      this.deeds.some(({ verb, entities }) => deed.test(verb.name) && entities.includes(entity));
    if (filter.kind === "spell") return entity.card !== undefined && was(/^cast$/);
    const isOfFaceDown = filter.kind === "faceDown" || (filter.kind === "type" && filter.type === "Creature");
    return isOfFaceDown && (was(/^manifest$/) || isKnownAs(entity, { kind: "faceDown" }));
  }

  /** What "one" stands for: the latest card that was spoken of more than once. */
  get repeated(): Entity | undefined {
    const isRepeated = (entity: Entity): boolean =>
      entity.count !== 1 ||
      this.#mentioned.some((each) => each !== entity && each.card?.printed === entity.card?.printed);
    return this.#mentioned.findLast((entity) => entity.card && isRepeated(entity));
  }

  /** "Its trigger": the latest single card whose text may have such an ability. */
  bearerOf({ sort, word, chapter }: WhichAbility, among: readonly Entity[] = this.#mentioned): Entity | undefined {
    const sign = sort === "triggered" ? /\b(when|whenever|at)\b/ : sort === undefined ? /./ : /:/;
    const later = among.filter((entity) => this.namedLater.includes(entity));
    return [...later, ...among.filter((entity) => !later.includes(entity))].findLast(({ card, count, relatives }) => {
      // A copy has the abilities of what it copies.
      const originals = relatives
        .filter(({ verb }) => /copy$/.test(verb.name))
        .flatMap(entitiesIn)
        .map((each) => each.card);
      const faces = [card, ...originals].flatMap((each) =>
        each ? [each.printed, ...(each.printed.card_faces ?? [])] : [],
      );
      const text = faces.map(({ oracle_text = "" }) => oracle_text.toLowerCase().replaceAll("−", "-")).join("\n");
      if (!card || count !== 1) return false;
      return chapter === undefined
        ? word === undefined
          ? sign.test(text)
          : text.includes(word)
        : /Saga/.test(typeLineOf(card));
    });
  }

  /** "It": the latest single thing that suits the verb, and that is not in the same clause already. */
  latest(wants: Role["wants"], besides: readonly Entity[]): Entity | undefined {
    const fitting = this.#mentioned.filter(
      (entity) => entity.count === 1 && !besides.includes(entity) && suits(entity, wants),
    );
    const earlier = fitting.filter((entity) => !this.namedLater.includes(entity));
    const all = earlier.length > 0 ? earlier : fitting;
    // The card of "to draw a card" is seldom spoken of again.
    const notable = all.filter(({ card, qualities }) => card ?? qualities.some(({ kind }) => kind !== "card"));
    // Nor is one of several plain things that were spoken of together.
    const alone = notable.filter((entity) => entity.card ?? !this.group.includes(entity));
    const singles = [alone, notable].find(({ length }) => length > 0) ?? all;
    const isCreature = (entity: Entity): boolean =>
      isKnownAs(entity, { kind: "type", type: "Creature" }) ||
      isKnownAs(entity, { kind: "subtype", subtype: "Vehicle" }) ||
      (!entity.card && isKnownAs(entity, { kind: "token" }));
    if (wants === "newcomer") {
      const involved = singles.filter((entity) => this.#involved.has(entity));
      // A card that is revealed as a land is played stays where it is.
      const isPlayed = involved.some(
        (entity) => this.#lastDeed(entity) === "cast" && isKnownAs(entity, { kind: "type", type: "Land" }),
      );
      return involved.findLast((entity) => !isPlayed || this.#lastDeed(entity) !== "reveal") ?? singles.at(-1);
    }
    return (wants === "creature" ? singles.findLast(isCreature) : undefined) ?? singles.at(-1);
  }
}
