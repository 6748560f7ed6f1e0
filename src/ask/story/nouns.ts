/** Settles what each noun of a question refers to. */

import { contains } from "../../oracle/tree.ts";
import {
  type Clause,
  type Entity,
  entitiesOf,
  type Gender,
  type Noun,
  player,
  playersOf,
  type Referent,
  SUBJECT,
  type Thing,
  things,
} from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { faceOf } from "../stage/card-facts.ts";
import type { Role } from "../verb.ts";
import { isState } from "../verb.ts";
import { PAY_OPTIONAL_COST } from "../verbs/announcing.ts";
import { CAST } from "../verbs/casting.ts";
import { stateLeftBy } from "../verbs/origins.ts";
import { CREATE } from "../verbs/tokens.ts";
import type { Discourse } from "./discourse.ts";
import { isAnyCard, isKnownAs } from "./discourse.ts";
import { oddsAgainst } from "./genders.ts";
import { areAlike, isAmbiguous, mayBeWhatIsFetched, singledOut, unclear } from "./namesakes.ts";
import { ME, nextAfter, OPPONENT, teamOf } from "./players.ts";

type Bound = Clause<Referent>;
type BindClause = (clause: Clause, subject: Referent, around: readonly Entity[]) => Bound;

/** Where a noun stands. */
interface Place {
  readonly role: Role;
  /** The clause's subject, unless this is it. */
  readonly subject?: Referent;
  readonly isDoer?: boolean;
  /** Its clause tells or supposes that something happens. */
  readonly isAffirmed?: boolean;
  readonly isResponse?: boolean;
  /** Its clause is negated, so that "one of them" is none. */
  readonly isDenied?: boolean;
  /** The other things in its clause, which "it" is not. */
  readonly besides: readonly Entity[];
}

const MOST_APART = 4;
export const ANYWHERE: Place = { role: {}, besides: [] };

/** A single named card that reacts to or changes what happens to others. */
export function isAtIssue(entity: Pick<Entity, "card" | "count">): boolean {
  const abilities = entity.count === 1 ? faceOf(entity)?.abilities : undefined;
  const watched = abilities?.map((each) =>
    each.kind === "triggered" ? each.event : each.kind === "static" && !each.defining ? each.effects : [],
  );
  return contains(watched, ({ kind }) => kind === "type" || kind === "subtype");
}

function joined(parts: readonly Referent[], join: "and" | "or"): Referent {
  if (parts.every(({ kind }) => kind === "players")) return { kind: "players", names: parts.flatMap(playersOf), join };
  if (parts.every(({ kind }) => kind === "things"))
    return { kind: "things", entities: parts.flatMap(entitiesOf), join };
  if (join === "or") throw new NotUnderstood("A choice between players and things is not understood.");
  return { kind: "mixed", of: parts };
}

/** "A Hill Giant that they reanimated" was not there from the start, so its coming is told first. */
function isArrival({ verb, word, object, negated }: Bound): boolean {
  const isByAbility = object?.kind === "ability" && /^(unearth|ninjutsu)$/.test(object.which.word ?? "");
  return (
    !negated &&
    (isByAbility ||
      /^(cast|reanimate|return|pay an optional cost)$/.test(verb.name) ||
      (verb.name === "move" && word === "battlefield"))
  );
}

/** With no time given, it was on that player's last turn, unless it lasts only for one. */
function asEarlier(arrival: Bound, { subject }: Place): Bound {
  const doer = arrival.doer ?? (subject?.kind === "players" ? subject : undefined);
  const { verb, object, manner, times = [] } = arrival;
  const isBrief = object?.kind === "ability" || /^(dash|blitz|warp|evoke)$/.test(manner?.using ?? "");
  const deed = verb.name === "pay an optional cost" ? { verb: CAST, object, details: [arrival] } : arrival;
  return { ...deed, doer, times: times.length > 0 || isBrief ? times : [{ kind: "last turn", whose: doer }] };
}

export class NounBinder {
  /** The clause is only observed, and no player has to be made to act on it. */
  isObserved = false;
  readonly #players: readonly string[];
  readonly #discourse: Discourse;
  /** "Two Forests" are two things, since one of them is singled out later. */
  readonly #keepsApart: boolean;
  readonly #bindClause: BindClause;
  /** What is said in passing of things that were spoken of before. It is told before the clause that it stands in. */
  readonly #asides: Bound[] = [];
  #hasTheyBeenPlayer = false;

  constructor(players: readonly string[], discourse: Discourse, keepsApart: boolean, bindClause: BindClause) {
    this.#players = players;
    this.#discourse = discourse;
    this.#keepsApart = keepsApart;
    this.#bindClause = bindClause;
  }

  takeAsides(): Bound[] {
    return this.#asides.splice(0);
  }

  #speaker(place: Place): string {
    const name = playersOf(place.subject)[0] ?? this.#discourse.subject;
    // Someone who says "I" means another by "they".
    return name ?? this.#players[0] ?? ME;
  }

  #opponentOf(name: string): string {
    const { team } = this.#discourse;
    if (!team) return nextAfter(this.#players, name);
    const own = teamOf(this.#players, name, team);
    return this.#players.find((each) => !own.includes(each)) ?? OPPONENT;
  }

  #they(place: Place, gender: Gender | undefined): Referent {
    const { wants } = place.role;
    // Among named players, "he" and "she" are one of them, unless only a card can be meant.
    const isCard =
      wants !== undefined &&
      wants !== "player" &&
      (place.subject !== undefined || (wants !== "creature" && !place.isDoer));
    const isPlayer = gender !== undefined && !this.#players.includes(ME) && !isCard;
    if (gender && isCard && !place.isDoer && !this.#players.includes(ME)) return things();
    // A card with a plural name, such as Grizzly Bears, is "they" too.
    const plural = this.#discourse.latest("permanent", []);
    const isPluralName =
      plural?.card?.name.endsWith("s") && (this.#discourse.isInFocus(plural) || this.#discourse.group.length === 0);
    const group = isPlayer
      ? []
      : plural && isPluralName && !place.isDoer && !this.#discourse.isGroupLatest
        ? [plural]
        : this.#discourse.group;
    // Someone who has been "they" still is, where a player can be meant: "how much damage can they deal?"
    const isStillPlayer = this.#hasTheyBeenPlayer && wants === "object" && !place.role.zones;
    const isEither = place.isDoer && wants === "object" && !group.some((entity) => this.#discourse.isLatest(entity));
    if (isEither && !isStillPlayer && group.some((entity) => this.#discourse.isInFocus(entity)))
      throw new NotUnderstood("It is not clear whether “they” is a player.");
    if (wants !== undefined && wants !== "player" && group.length > 0 && !isStillPlayer && !isEither)
      return things(...group);
    if (wants === undefined && place.role.zones && place.subject && !group.every(isAnyCard)) return things(...group);
    this.#hasTheyBeenPlayer = true;
    if (this.#players.includes(ME)) return player(this.#opponentOf(ME));
    const isObject = place.subject?.kind === "players" && place.role !== ANYWHERE.role;
    const { doubts, player: latest } = this.#discourse;
    const name = isObject ? this.#opponentOf(this.#speaker(place)) : this.#speaker(place);
    const orElse = place.subject || latest === name ? undefined : latest;
    // As an object it is not the subject, who would be "himself".
    const others = this.#players.filter((each) => each !== name && !(isObject && each === this.#speaker(place)));
    const rival = others.find((each) => each === latest);
    const other = orElse ?? (gender ? (rival ?? others[0] ?? name) : rival);
    if (other === undefined || other === OPPONENT) return player(name);
    const meant = doubts.player(name, other, gender, orElse !== undefined && place.isResponse === true);
    const isTold =
      doubts.tellsApart(gender) || (gender !== undefined && oddsAgainst(other, gender) > oddsAgainst(name, gender));
    return {
      kind: "players",
      names: [meant],
      join: "and",
      orElse: meant !== name || isTold ? undefined : orElse,
    };
  }

  #pronoun({ word, isSingular, gender }: Extract<Noun, { kind: "pronoun" }>, place: Place): Referent | undefined {
    const discourse = this.#discourse;
    if (word === "they") {
      const meant = this.#they(place, gender);
      if (!isSingular || meant?.kind !== "things") return meant;
    }
    const pair = discourse.met.length > 0 ? discourse.met : discourse.onlyPair;
    const group = discourse.group.length > 0 ? discourse.group : pair;
    if (word === "both")
      return group.length > 0 ? { kind: "things", entities: group, join: "and", isAll: true } : undefined;
    if (word === "themselves") return place.subject?.kind === "things" ? place.subject : player(this.#speaker(place));
    const itself = word === "itself" ? (place.besides[0] ?? discourse.latest(undefined, [])) : undefined;
    if (itself) return things(itself);
    const stacked = discourse.stacked.findLast(
      (each) => !entitiesOf(each).some((entity) => place.besides.includes(entity)),
    );
    if (place.role.wants === "spell" && stacked) return stacked;
    // What has only been said to be on the battlefield is not what is cast or discarded.
    const elsewhere =
      place.role.zones?.includes("battlefield") === false
        ? [...discourse.idlePermanents, ...(place.role.zones.join() === "library" ? discourse.spent : [])]
        : place.role.zones?.length === 1
          ? [...discourse.discarded, ...(place.role.wants ? [] : discourse.spent)]
          : [];
    const entity =
      discourse.latest(place.role.wants, [...place.besides, ...elsewhere]) ??
      discourse.latest(place.role.wants, place.besides) ??
      discourse.latest(place.role.wants, []) ??
      discourse.latest(undefined, place.besides);
    const other =
      entity && place.isAffirmed ? discourse.latest(place.role.wants, [...place.besides, entity]) : undefined;
    return entity && things(other ? discourse.doubts.thing(entity, other) : entity);
  }

  #holder({ as, of }: Extract<Noun, { kind: "holder" }>): Referent | undefined {
    const held = this.noun(of, { role: { wants: "object" }, besides: [] });
    const [entity, second] = entitiesOf(held);
    if (!entity || second) return undefined;
    if (this.isObserved)
      return { kind: "players", names: this.#players, join: "or", holding: { as, of: things(entity) } };
    const name = this.#discourse.holderOf(entity);
    return name === undefined ? undefined : player(name);
  }

  /** "The other one", "theirs". */
  #elliptical(said: Thing, place: Place): Referent {
    const discourse = this.#discourse;
    if (said.which === "former" || said.which === "latter") {
      const [former, latter, third] = discourse.lastListed;
      if (!former || !latter || third) throw unclear(said);
      return things(said.which === "former" ? former : latter);
    }
    if (place.role.wants === "spell" && discourse.stacked.at(-1)?.kind === "ability") {
      if (said.ordinal === undefined) throw unclear(said);
      return { kind: "ability", which: { place: said.ordinal } };
    }
    // "The original" is what has been copied, or the spell that was cast.
    const [copied] = discourse.deeds.findLast(({ verb }) => verb.name === "copy")?.entities ?? [];
    const original = copied ?? (place.role.wants === "spell" ? entitiesOf(discourse.stacked.at(-1))[0] : undefined);
    if (said.which === "oldest" && original && !discourse.repeated) return things(original);
    const isFurther = said.determiner === "another" || said.whose !== undefined;
    // "A third", after "two lands", is a land.
    const counted = discourse.mentioned.findLast(
      ({ count }) => said.ordinal !== undefined && count === said.ordinal - 1 && count > 1,
    );
    const model = counted ?? discourse.repeated ?? (isFurther ? discourse.latest(undefined, []) : undefined);
    if (!model) throw unclear(said);
    return this.#thing({ ...said, card: model.card, qualities: model.card ? [] : model.qualities }, place);
  }

  #apart(entity: Entity, { relatives }: Thing): Entity[] {
    const { card, count = 1, isGiven } = entity;
    const isDefinite = card !== undefined || (!isGiven && isKnownAs(entity, { kind: "token" }));
    if (!this.#keepsApart || !isDefinite || relatives.length > 0 || count < 2 || count > MOST_APART) return [entity];
    return Array.from({ length: count }, () => ({ ...entity, key: this.#discourse.newKey(), count: 1 }));
  }

  /** "The exiled card" is what the story has exiled. If it has not said so, that is told now. */
  #byItsDeed(thing: Thing, place: Place): Referent | undefined {
    const { deeds } = this.#discourse;
    const [deed, more] = thing.relatives;
    const isDescribed = thing.determiner === "the" && !thing.card && deed?.object?.kind === "subject" && !more;
    if (!isDescribed || isState(deed.verb) || deed.negated || deeds.length === 0) return undefined;
    const fitting = this.#discourse.fitting(thing, undefined);
    const told = deeds
      .filter(({ verb }) => verb.name === deed.verb.name)
      .flatMap(({ entities }) => entities.filter((each) => fitting.includes(each)));
    if (thing.count === 1 && new Set(told).size > 1) throw unclear(thing);
    if (told.length > 0) return things(...new Set(told));
    const isToken = isKnownAs(thing, { kind: "token" });
    const fresh = this.#thing({ ...thing, determiner: isToken ? "the" : "a", relatives: [] }, place);
    const idle = this.#discourse.controlled.filter((each) => !deeds.some(({ entities }) => entities.includes(each)));
    const bound = this.#bindClause(deed, fresh, entitiesOf(fresh));
    // What was only said to be on the battlefield did it before the story.
    const isPast = entitiesOf(bound.doer).some((each) => idle.includes(each));
    this.#asides.push((isPast ? stateLeftBy(bound) : undefined) ?? bound);
    return fresh;
  }

  /** "Taps one Swamp", after "controls three Swamps", is one of those. */
  #amongTheirs(thing: Thing, { role, subject, isAffirmed }: Place): Referent | undefined {
    const { determiner, isNumbered, count, card, relatives, wanted } = thing;
    const [actor, second] = playersOf(subject);
    const isOfOwn = isAffirmed && !role.introduces && role.holder !== "opponent" && role.zones?.[0] === "battlefield";
    if (
      determiner !== "a" ||
      !isNumbered ||
      count === undefined ||
      wanted ||
      relatives.length > 0 ||
      !isOfOwn ||
      second
    )
      return undefined;
    const own = this.#discourse
      .fitting(thing, actor)
      .filter((each) => this.#discourse.controlled.includes(each) && this.#discourse.holderOf(each) === actor);
    const [group, more] = own;
    const isNamed = card !== undefined || thing.qualities.some(({ kind }) => kind === "subtype");
    return group && !more && isNamed && (group.count ?? 0) > count
      ? { kind: "things", entities: [group], join: "and", some: count }
      : undefined;
  }

  #thing(thing: Thing, place: Place): Referent {
    const discourse = this.#discourse;
    const { determiner, card, qualities, count, wanted } = thing;
    if (thing.wayCast && discourse.fitting(thing, undefined).length === 0)
      return this.#thing({ ...thing, wayCast: undefined, relatives: [thing.wayCast, ...thing.relatives] }, place);
    const [paid] =
      thing.card && place.role.introduces && !place.role.zones
        ? thing.qualities.filter((each) => each.kind === "paid")
        : [];
    if (paid) {
      const paying: Clause = { verb: PAY_OPTIONAL_COST, word: paid.word, object: SUBJECT };
      return this.#thing(
        { ...thing, qualities: qualities.filter((each) => each !== paid), relatives: [paying, ...thing.relatives] },
        place,
      );
    }
    // "The first triggered ability" is told by its source's text, and is no thing of its own.
    if (thing.ordinal !== undefined && qualities.some(({ kind }) => kind === "ability")) throw unclear(thing);
    const singled = this.#byItsDeed(thing, place) ?? this.#amongTheirs(thing, place);
    if (singled) return singled;
    const isMade = thing.whose?.kind === "thing" || (thing.whose?.kind === "pronoun" && thing.whose.word === "it");
    // "Blade Splicer and its token": the one that it has created.
    if (isMade && isKnownAs(thing, { kind: "token" })) {
      const creation: Clause = { verb: CREATE, object: SUBJECT, means: thing.whose };
      const isFresh = place.role.introduces && !place.role.zones && !this.isObserved;
      const relatives = isFresh ? [...thing.relatives, creation] : thing.relatives;
      return this.#thing({ ...thing, whose: undefined, determiner: isFresh ? "a" : "the", relatives }, place);
    }
    const said = thing.whose && playersOf(this.noun(thing.whose, { ...ANYWHERE, subject: place.subject }))[0];
    // Nobody blocks a creature of their own.
    const isOpposed =
      place.role.isOpponents &&
      thing.whose?.kind === "pronoun" &&
      said !== undefined &&
      playersOf(place.subject).includes(said);
    const whose = isOpposed ? this.#opponentOf(said) : said;
    if (thing.whose && whose === undefined) throw new NotUnderstood("Only a player can have a card.");
    const [only, second] = place.role.introduces && !this.isObserved ? playersOf(place.subject) : [];
    const holder = second === undefined ? only : undefined;
    const isAnew =
      determiner === "another" ||
      determiner === "no" ||
      wanted ||
      (determiner === "a" && (!card || place.role.introduces));
    // "Do all the creatures die?" is not so if just one does, so it has to be known which they are.
    const isEvery = !card && determiner === "all" && this.isObserved;
    const isGeneric = !card && !thing.isName && !isEvery && (determiner === "bare" || determiner === "all");
    // A card that has been exiled may be cast by another than its owner.
    const isExiled = (entity: Entity): boolean =>
      entity.card?.printed === card?.printed && place.role.zones?.includes("hand") === true;
    const isOthers =
      card &&
      holder !== undefined &&
      determiner !== "the" &&
      place.role.wants !== "spell" &&
      !discourse.exiled.some(isExiled);
    const spoken = isAnew || isGeneric ? [] : discourse.fitting(thing, whose ?? (isOthers ? holder : undefined));
    // In a chat, "my creatures" are more than the one that was named.
    const isMore =
      !card &&
      count === undefined &&
      whose !== undefined &&
      this.#players.includes(ME) &&
      spoken.length === 1 &&
      spoken.every((each) => each.card && each.count === 1 && !each.card.name.endsWith("s"));
    // Nor is "my creature" the named card that acts on it.
    const isActing = (each: Entity): boolean =>
      !card &&
      whose !== undefined &&
      this.#players.includes(ME) &&
      each.card !== undefined &&
      place.besides.includes(each);
    const fitting = isMore ? [] : spoken.filter((each) => !isActing(each));
    const narrowed = this.#narrowed(thing, fitting, place);
    const isDoubtful = !card && count === 1 && place.isAffirmed && narrowed.length > 1 && !thing.isName;
    const known = isDoubtful ? discourse.doubts.thing(narrowed, narrowed.slice(1)) : narrowed;
    if (isEvery && known.length === 0) throw unclear(thing);
    const again =
      count === 1 && !isEvery
        ? known.filter((entity) => !card || !place.besides.includes(entity) || known.length === 1).slice(0, 1)
        : known;
    // "The two creatures" is not said of three.
    if (thing.isNumbered && count !== undefined && count > 1 && again.length > count) throw unclear(thing);
    const relatives: Bound[] = [];
    const isGiven = !card && (isGeneric || wanted !== undefined || (determiner === "the" && whose === undefined));
    const made = {
      key: discourse.newKey(),
      card,
      qualities,
      count: determiner === "no" ? 0 : count,
      whose,
      isGiven,
      otherThan: this.#otherThan(thing, place)?.map(({ key }) => key),
      relatives,
    };
    const entities = again.length > 0 ? again : this.#apart(made, thing);
    const some = count === 1 && !isEvery && again.length === 1 && again[0]?.count !== 1 ? 1 : undefined;
    const isAll = determiner === "all" || count === 2 || thing.isAll;
    const referent: Referent = {
      kind: "things",
      entities,
      join: "and",
      some,
      wanted,
      isAll,
      isNumbered: thing.isNumbered,
    };
    const told = thing.relatives.map((each) => this.#bindClause(each, referent, entities));
    const arrivals =
      card && again.length === 0 && told.length === 1 && place.role.introduces && !place.role.zones
        ? told.filter(isArrival)
        : [];
    if (arrivals.length > 0) this.#asides.push(...arrivals.map((each) => asEarlier(each, place)));
    else (again.length > 0 ? this.#asides : relatives).push(...told);
    if (card && again.length > 0 && card.name !== again[0]?.card?.name)
      return { ...referent, entities: again.map((each) => ({ ...each, card })) };
    for (const entity of entities)
      discourse.mention(entity, holder ?? (again.length > 0 ? undefined : this.#likelyHolder(place)));
    return referent;
  }

  /** "Another creature" is none that was spoken of, and "a creature" that something is done to is not the card at issue. */
  #otherThan(thing: Thing, { besides, isAffirmed }: Place): readonly Entity[] | undefined {
    const { mentioned } = this.#discourse;
    if (thing.determiner === "a")
      return isAffirmed && !thing.card && !thing.wanted && thing.count === 1 ? mentioned.filter(isAtIssue) : undefined;
    if (thing.determiner !== "another") return undefined;
    if (!this.isObserved) return mentioned;
    // "Does it pump other creatures?" is asked of those that were spoken of, too.
    const fitting = this.#discourse.fitting(thing, undefined);
    const own = fitting.filter((each) => besides.includes(each));
    if (own.length > 0) return own;
    if (fitting.length > 1 || fitting.some(({ count }) => count !== 1)) throw unclear(thing);
    return fitting;
  }

  /** What a player attacks with or sacrifices is theirs, and what they block is an opponent's. */
  #likelyHolder({ role, subject }: Place): string | undefined {
    const [actor, second] = role.zones && role.holder !== "either" ? playersOf(subject) : [];
    if (actor === undefined || second !== undefined) return undefined;
    return role.holder === "opponent" ? this.#opponentOf(actor) : actor;
  }

  /** Those of the things that fit its words, the latest first, that a noun can mean where it stands. */
  #narrowed(thing: Thing, fitting: Entity[], { role, subject }: Place): Entity[] {
    if (thing.determiner === "the" && (thing.ordinal !== undefined || thing.which)) {
      const entity = singledOut(thing, fitting);
      if (!entity && !role.introduces && (thing.card || thing.isElliptical || thing.which !== "newest"))
        throw unclear(thing);
      return entity ? [entity] : [];
    }
    // "The cards" that are drawn are not the cards that the question names.
    const isHidden = role.zones?.length === 1 && role.zones[0] === "library";
    if (isHidden && isAnyCard(thing)) return fitting.filter(({ card }) => !card);
    // Nor are the cards that a spell handles that spell, or the permanents that stand by.
    const { stacked, idlePermanents } = this.#discourse;
    const others = [...stacked.flatMap(entitiesOf), ...idlePermanents];
    // "The three cards" are those that the question names only if it names just so many.
    const named = fitting.filter(({ card }) => card);
    const counted = [named, named.filter((each) => !this.#discourse.spent.includes(each))].find(
      ({ length }) => length === thing.count,
    );
    if (isAnyCard(thing) && counted && counted.length > 1 && this.isObserved) return counted;
    if (isAnyCard(thing) && thing.qualities.length > 0 && thing.count !== 1 && stacked.length > 0)
      return fitting.filter((each) => !others.includes(each));
    // "The Elves" is Llanowar Elves, and not every Elf.
    const [kind, more] = thing.count === undefined && thing.determiner === "the" && !thing.card ? thing.qualities : [];
    const isCalled = ({ card }: Entity): boolean =>
      kind?.kind === "subtype" && new RegExp(` ${kind.subtype.slice(0, -1)}\\w*s$`).test(card?.name ?? "");
    if (!more && fitting.some(isCalled)) return fitting.filter(isCalled);
    if (thing.count !== 1 || thing.determiner === "all") return fitting;
    if (this.isObserved && mayBeWhatIsFetched(thing, fitting)) throw unclear(thing);
    const [actor] = role.zones && !role.holder ? playersOf(subject) : [];
    const own = fitting.filter((entity) => actor !== undefined && this.#discourse.holderOf(entity) === actor);
    if (own.length === 0 && isAmbiguous(this.#discourse, fitting)) throw unclear(thing);
    return own.length > 0 ? own : fitting;
  }

  #ability({ of, which }: Extract<Noun, { kind: "ability" }>, place: Place): Referent {
    const discourse = this.#discourse;
    const isIts = of?.kind === "pronoun" && of.word === "it";
    const stacked = isIts && which.sort === "triggered" ? entitiesOf(discourse.stacked.at(-1)) : [];
    const likeliest = isIts
      ? (discourse.bearerOf(which, stacked) ?? discourse.bearerOf(which) ?? stacked[0])
      : undefined;
    const rest = discourse.mentioned.filter((each) => each !== likeliest);
    const other = likeliest && place.isAffirmed ? discourse.bearerOf(which, rest) : undefined;
    const entity = other ? discourse.doubts.thing(likeliest, other) : likeliest;
    if (entity) discourse.mention(entity);
    const owner = entity ? things(entity) : of && this.noun(of, { ...place, role: { wants: "object" }, besides: [] });
    // "My trigger" is any of that player's.
    return { kind: "ability", of: owner?.kind === "players" ? undefined : owner, which };
  }

  noun(noun: Noun, place: Place): Referent {
    const referent = this.#referent(noun, place);
    if (!referent) throw new NotUnderstood("It is not clear what a pronoun stands for.");
    const entities = entitiesOf(referent);
    if (referent.kind === "things" && (entities.length > 1 || (entities[0]?.count !== 1 && entities[0]?.count !== 0)))
      this.#discourse.group = entities;
    if (referent.kind === "things") this.#discourse.isGroupLatest = this.#discourse.group === entities;
    if (noun.kind === "player" || noun.kind === "opponent") [this.#discourse.player] = playersOf(referent);
    if (noun.kind === "who") this.#discourse.player = undefined;
    if (noun.kind === "pronoun") for (const entity of entities) this.#discourse.mention(entity);
    return noun.kind === "pronoun" && referent.kind === "things" ? { ...referent, isPronoun: true } : referent;
  }

  /** "Three of their creatures", where fewer have been spoken of, brings in three. */
  #areTooFew(of: Thing, count: number, { isAffirmed }: Place): boolean {
    if (!isAffirmed || of.card || !of.whose || of.count !== undefined) return false;
    const spoken = this.#discourse.fitting(of, undefined);
    return count > 1 && spoken.reduce((sum, each) => sum + (each.count ?? count), 0) < count;
  }

  #referent(noun: Noun, place: Place): Referent | undefined {
    const names = this.#players;
    switch (noun.kind) {
      case "subject":
        return place.subject;
      case "player":
        // "Does casting it trigger…?" is the asker's deed, or among named players that of the one who is spoken of.
        if (noun.name === ME && !names.includes(ME)) return player(this.#speaker(place));
        if (noun.aside) this.#asides.push(this.#bindClause(noun.aside, player(noun.name), []));
        return player(noun.name);
      case "opponent":
        // A player who has no other name stays "the opponent", even once they have acted.
        return player(
          names.includes(OPPONENT) ? OPPONENT : this.#opponentOf(names.includes(ME) ? ME : this.#speaker(place)),
        );
      case "that player":
        return this.#discourse.player === undefined ? undefined : player(this.#discourse.player);
      case "holder":
        return this.#holder(noun);
      case "anyone":
      case "everyone":
        return { kind: "players", names, join: noun.kind === "anyone" ? "or" : "and" };
      case "who":
        return { kind: "players", names, join: "or", wanted: "which" };
      case "pronoun":
        return this.#pronoun(noun, place);
      case "thing":
        return noun.isElliptical ? this.#elliptical(noun, place) : this.#thing(noun, place);
      case "some": {
        if (noun.of.kind === "thing" && typeof noun.count === "number" && this.#areTooFew(noun.of, noun.count, place))
          return this.#thing({ ...noun.of, determiner: "a", count: noun.count, isNumbered: true }, place);
        const whole: Noun =
          noun.of.kind === "pronoun" && noun.of.word === "they" ? { kind: "pronoun", word: "both" } : noun.of;
        const of = this.noun(whole, { ...place, role: { ...place.role, wants: place.role.wants ?? "object" } });
        if (of.kind !== "things") return undefined;
        if (
          of.entities.length > 1 &&
          of.entities.length === noun.count &&
          of.entities.every(({ count }) => count === 1)
        )
          return { ...of, isAll: true };
        if (this.#keepsApart && !this.isObserved && typeof noun.count === "number" && areAlike(of.entities))
          return things(...of.entities.slice(0, noun.count));
        const differ = new Set(of.entities.map(({ card }) => card?.name)).size > 1;
        if (
          !this.isObserved &&
          typeof noun.count === "number" &&
          noun.count < of.entities.length &&
          differ &&
          !place.isDenied
        )
          throw new NotUnderstood("It is not said which of them. Name it.");

        return typeof noun.count === "number" ? { ...of, some: noun.count } : { ...of, wanted: noun.count };
      }
      case "ability":
        return this.#ability(noun, place);
      case "list": {
        const parts: Referent[] = [];
        for (const each of noun.of)
          parts.push(this.noun(each, { ...place, besides: [...place.besides, ...parts.flatMap(entitiesOf)] }));
        const all = joined(parts, noun.join);
        this.#discourse.lastListed = entitiesOf(all);
        // "Does X or Y die?" is answered by which.
        return this.isObserved && noun.join === "or" && "join" in all && !place.subject
          ? { ...all, wanted: "which" }
          : all;
      }
    }
  }
}
