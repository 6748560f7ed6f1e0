/** Settles what each noun of a question refers to. */
import {
  type Asked,
  type Clause,
  type Entity,
  entitiesOf,
  type Noun,
  player,
  playersOf,
  type Question,
  type Referent,
  ROLES,
  type Sentence,
  type Story,
  type Thing,
  type Time,
  things,
} from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { isState, type Role } from "../verb.ts";
import { Discourse } from "./discourse.ts";
import { followedUp } from "./follow-ups.ts";
import { areAlike, isAmbiguous, singledOut, singlesOut, unclear } from "./namesakes.ts";
import { inOrderOfEvents } from "./order.ts";
import { ME, nextAfter } from "./players.ts";

type Bound = Clause<Referent>;

/** Where a noun stands. */
interface Place {
  readonly role: Role;
  /** The clause's subject, unless this is it. */
  readonly subject?: Referent;
  /** The other things in its clause, which "it" is not. */
  readonly besides: readonly Entity[];
}

const MOST_APART = 4;
const ANYWHERE: Place = { role: {}, besides: [] };

function joined(parts: readonly Referent[], join: "and" | "or"): Referent {
  if (parts.every(({ kind }) => kind === "players")) return { kind: "players", names: parts.flatMap(playersOf), join };
  if (parts.every(({ kind }) => kind === "things"))
    return { kind: "things", entities: parts.flatMap(entitiesOf), join };
  if (join === "or") throw new NotUnderstood("A choice between players and things is not understood.");
  return { kind: "mixed", of: parts };
}

/** "The second trigger" is the second to resolve, where "its second trigger" is the second in its text. */
function countedIn(object: Referent | undefined, role: Role | undefined): Pick<Bound, "object" | "nth"> {
  if (object?.kind !== "ability" || object.of || object.which.place === undefined) return {};
  const { place: nth, ...which } = object.which;
  if (role?.wants !== "spell" || nth < 0) throw unclear({});
  return { object: { ...object, which }, nth };
}

class Binder {
  readonly #players: readonly string[];
  readonly #discourse = new Discourse();
  /** What is said in passing of things that were spoken of before. It is told before the clause that it stands in. */
  #asides: Bound[] = [];
  #lastSubject: Referent | undefined;
  /** The clause is only observed, and no player has to be made to act on it. */
  #isObserved = false;

  /** "Two Forests" are two things, since one of them is singled out later. */
  readonly #keepsApart: boolean;

  constructor(players: readonly string[], keepsApart: boolean) {
    this.#players = players;
    this.#keepsApart = keepsApart;
  }

  #speaker(place: Place): string {
    const name = playersOf(place.subject)[0] ?? this.#discourse.subject;
    // Someone who says "I" means another by "they".
    return name ?? this.#players[0] ?? ME;
  }

  #they(place: Place): Referent {
    const { group } = this.#discourse;
    const { wants } = place.role;
    if (wants !== undefined && wants !== "player" && group.length > 0) return things(...group);
    if (wants === undefined && place.role.zones && place.subject && group.length > 0) return things(...group);
    if (this.#players.includes(ME)) return player(nextAfter(this.#players, ME));
    const isObject = place.subject?.kind === "players" && place.role !== ANYWHERE.role;
    return player(isObject ? nextAfter(this.#players, this.#speaker(place)) : this.#speaker(place));
  }

  #pronoun({ word }: Extract<Noun, { kind: "pronoun" }>, place: Place): Referent | undefined {
    const discourse = this.#discourse;
    if (word === "they") return this.#they(place);
    if (word === "both") return discourse.group.length > 0 ? things(...discourse.group) : undefined;
    if (word === "themselves") return place.subject?.kind === "things" ? place.subject : player(this.#speaker(place));
    const itself = word === "itself" ? (place.besides[0] ?? discourse.latest(place.role.wants, [])) : undefined;
    if (itself) return things(itself);
    const stacked = discourse.stacked.findLast(
      (each) => !entitiesOf(each).some((entity) => place.besides.includes(entity)),
    );
    if (place.role.wants === "spell" && stacked) return stacked;
    const entity = discourse.latest(place.role.wants, place.besides) ?? discourse.latest(place.role.wants, []);
    return entity && things(entity);
  }

  #holder({ as, of }: Extract<Noun, { kind: "holder" }>): Referent | undefined {
    const held = this.noun(of, { role: { wants: "object" }, besides: [] });
    const [entity, second] = entitiesOf(held);
    if (!entity || second) return undefined;
    if (this.#isObserved)
      return { kind: "players", names: this.#players, join: "or", holding: { as, of: things(entity) } };
    const name = this.#discourse.holderOf(entity);
    return name === undefined ? undefined : player(name);
  }

  #thing(said: Thing, place: Place): Referent {
    const discourse = this.#discourse;
    const isFurther = said.determiner === "another" || said.whose !== undefined;
    const model = said.isElliptical
      ? (discourse.repeated ?? (isFurther ? discourse.latest(undefined, []) : undefined))
      : undefined;
    const stacked = discourse.stacked.at(-1);
    if (said.isElliptical && said.ordinal && place.role.wants === "spell" && stacked?.kind === "ability")
      return { kind: "ability", which: { place: said.ordinal } };
    if (said.isElliptical && !model) throw unclear(said);
    const thing = model
      ? { ...said, card: model.card, qualities: [...said.qualities, ...(model.card ? [] : model.qualities)] }
      : said;
    const { determiner, card, qualities, count, wanted } = thing;
    const whose = thing.whose && playersOf(this.noun(thing.whose, { ...ANYWHERE, subject: place.subject }))[0];
    if (thing.whose && whose === undefined) throw new NotUnderstood("Only a player can have a card.");
    const [only, second] = place.role.introduces && !this.#isObserved ? playersOf(place.subject) : [];
    const holder = second === undefined ? only : undefined;
    const isAnew =
      determiner === "another" ||
      determiner === "no" ||
      wanted ||
      (determiner === "a" && (!card || place.role.introduces));
    // "Do all the creatures die?" is not so if just one does, so it has to be known which they are.
    const isEvery = !card && determiner === "all" && this.#isObserved;
    const isGeneric = !card && !isEvery && (determiner === "bare" || determiner === "all");
    const isOthers = card && holder !== undefined && determiner !== "the" && place.role.wants !== "spell";
    const fitting = isAnew || isGeneric ? [] : discourse.fitting(thing, whose ?? (isOthers ? holder : undefined));
    const known = this.#narrowed(thing, fitting, place);
    if (isEvery && known.length === 0) throw unclear(thing);
    const again =
      count === 1 && !isEvery
        ? known.filter((entity) => !card || !place.besides.includes(entity) || known.length === 1).slice(0, 1)
        : known;
    const relatives: Bound[] = [];
    const isGiven = !card && (isGeneric || wanted !== undefined || (determiner === "the" && whose === undefined));
    const made = {
      key: discourse.newKey(),
      card,
      qualities,
      count: determiner === "no" ? 0 : count,
      whose,
      isGiven,
      relatives,
    };
    const isSplit =
      this.#keepsApart &&
      card &&
      thing.relatives.length === 0 &&
      made.count !== undefined &&
      made.count > 1 &&
      made.count <= MOST_APART;
    const fresh = isSplit
      ? Array.from({ length: count ?? 1 }, () => ({ ...made, key: discourse.newKey(), count: 1 }))
      : [made];
    const entities = again.length > 0 ? again : fresh;
    const some = count === 1 && !isEvery && again.length === 1 && again[0]?.count !== 1 ? 1 : undefined;
    const referent: Referent = { kind: "things", entities, join: "and", some, wanted };
    const told = thing.relatives.map((each) => this.clause(each, referent, entities));
    (again.length > 0 ? this.#asides : relatives).push(...told);
    if (card && again.length > 0 && card.name !== again[0]?.card?.name)
      return { ...referent, entities: again.map((each) => ({ ...each, card })) };
    for (const entity of entities)
      discourse.mention(entity, holder ?? (again.length > 0 ? undefined : this.#likelyHolder(place)));
    return referent;
  }

  /** What a player attacks with or sacrifices is theirs, and what they block is an opponent's. */
  #likelyHolder({ role, subject }: Place): string | undefined {
    const [actor, second] = role.zones && role.holder !== "either" ? playersOf(subject) : [];
    if (actor === undefined || second !== undefined) return undefined;
    return role.holder === "opponent" ? nextAfter(this.#players, actor) : actor;
  }

  /** Those of the things that fit its words, the latest first, that a noun can mean where it stands. */
  #narrowed(thing: Thing, fitting: Entity[], { role, subject }: Place): Entity[] {
    if (thing.determiner === "the" && (thing.ordinal !== undefined || thing.which)) {
      const entity = singledOut(thing, fitting);
      if (!entity && !role.introduces && (thing.card || thing.isElliptical || thing.which !== "newest"))
        throw unclear(thing);
      return entity ? [entity] : [];
    }
    if (thing.count !== 1 || thing.determiner === "all") return fitting;
    const [actor] = role.zones && !role.holder ? playersOf(subject) : [];
    const own = fitting.filter((entity) => actor !== undefined && this.#discourse.holderOf(entity) === actor);
    if (own.length === 0 && isAmbiguous(this.#discourse, fitting)) throw unclear(thing);
    return own.length > 0 ? own : fitting;
  }

  #ability({ of, which }: Extract<Noun, { kind: "ability" }>, place: Place): Referent {
    const discourse = this.#discourse;
    const isIts = of?.kind === "pronoun" && of.word === "it";
    const stacked = isIts && which.sort === "triggered" ? entitiesOf(discourse.stacked.at(-1)) : [];
    const entity = isIts ? (discourse.bearerOf(which, stacked) ?? discourse.bearerOf(which) ?? stacked[0]) : undefined;
    if (entity) discourse.mention(entity);
    const owner = entity ? things(entity) : of && this.noun(of, { ...place, role: { wants: "object" }, besides: [] });
    // "My trigger" is any of that player's.
    return { kind: "ability", of: owner?.kind === "players" ? undefined : owner, which };
  }

  noun(noun: Noun, place: Place): Referent {
    const referent = this.#referent(noun, place);
    if (!referent) throw new NotUnderstood("It is not clear what a pronoun stands for.");
    const entities = entitiesOf(referent);
    if (referent.kind === "things" && (entities.length > 1 || entities[0]?.count !== 1))
      this.#discourse.group = entities;
    if (noun.kind === "player" || noun.kind === "opponent") [this.#discourse.player] = playersOf(referent);
    if (noun.kind === "who") this.#discourse.player = undefined;
    if (noun.kind === "pronoun") for (const entity of entities) this.#discourse.mention(entity);
    return referent;
  }

  #referent(noun: Noun, place: Place): Referent | undefined {
    const names = this.#players;
    switch (noun.kind) {
      case "subject":
        return place.subject;
      case "player":
        return player(noun.name);
      case "opponent":
        return player(nextAfter(names, names.includes(ME) ? ME : this.#speaker(place)));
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
        return this.#thing(noun, place);
      case "some": {
        const of = this.noun(noun.of, { ...place, role: { ...place.role, wants: place.role.wants ?? "object" } });
        if (of.kind !== "things") return undefined;
        if (this.#keepsApart && !this.#isObserved && typeof noun.count === "number" && areAlike(of.entities))
          return things(...of.entities.slice(0, noun.count));
        return typeof noun.count === "number" ? { ...of, some: noun.count } : { ...of, wanted: noun.count };
      }
      case "ability":
        return this.#ability(noun, place);
      case "list": {
        const parts: Referent[] = [];
        for (const each of noun.of)
          parts.push(this.noun(each, { ...place, besides: [...place.besides, ...parts.flatMap(entitiesOf)] }));
        return joined(parts, noun.join);
      }
    }
  }

  time(time: Time, subject?: Referent): Time<Referent> {
    switch (time.kind) {
      case "step":
      case "turn":
      case "last turn":
        return { ...time, whose: time.whose && this.noun(time.whose, { ...ANYWHERE, subject }) };
      case "response":
        return {
          ...time,
          to: time.to ? this.noun(time.to, { role: { wants: "spell" }, besides: [] }) : this.#discourse.stacked.at(-1),
        };
      case "before":
      case "after":
      case "as":
        return { ...time, clause: this.clause(time.clause, subject ?? this.#lastSubject) };
      default:
        return time;
    }
  }

  /** `inherited` is the subject of a clause that has none of its own. `around` are the things of the clause around it. */
  clause(clause: Clause, inherited?: Referent, around: readonly Entity[] = []): Bound {
    const {
      subject: said,
      doer: _doer,
      object: _object,
      other: _other,
      means: _means,
      details,
      purposes,
      sequels,
      times,
      ...rest
    } = clause;
    const { roles } = clause.verb;
    const subjectRole = ROLES.find((role) => clause[role]?.kind === "subject");
    const subject = said ? this.noun(said, { role: roles[subjectRole ?? "doer"] ?? {}, besides: [] }) : inherited;
    if (said) this.#lastSubject = subject;
    if (said && subject?.kind === "players" && !subject.wanted) this.#discourse.subject = subject.names[0];
    const besides = [...around, ...entitiesOf(subject)];
    const focus = roles.object?.keepsFocus ? this.#discourse.latest(undefined, []) : undefined;
    const bound: Partial<Record<(typeof ROLES)[number], Referent>> = {};
    for (const role of ROLES) {
      const noun = clause[role];
      if (!noun) continue;
      const referent = this.noun(noun, { role: roles[role] ?? {}, subject, besides: [...besides] });
      bound[role] = referent;
      besides.push(...entitiesOf(referent));
    }
    // What a player "causes" or "triggers" is just what comes of their deed.
    if (subject?.kind === "players" && clause.means?.kind === "subject") bound.means = undefined;
    const isIdle = subject?.kind === "players" && clause.other?.kind === "subject" && roles.other?.wants === "object";
    if (isIdle) bound.other = undefined;
    const ofPlayers = isState(clause.verb) || bound.object?.kind !== "players" ? undefined : clause.verb.ofPlayers;
    if (ofPlayers) Object.assign(bound, { verb: ofPlayers, doer: bound.object, object: undefined, means: undefined });
    // "Alex attacks" is said of a player as "it attacks" is of a creature.
    if (subjectRole === "object" && roles.object?.wants === "creature" && subject?.kind === "players" && !bound.doer)
      Object.assign(bound, { doer: subject, object: undefined });
    // The direct object is what a later "it" most likely means.
    for (const entity of focus ? [focus] : entitiesOf(bound.object)) this.#discourse.mention(entity);
    if (!isState(clause.verb)) this.#discourse.involve(besides);
    const counted = countedIn(bound.object, roles.object);
    this.#noteStacked(clause, bound.object, bound.means);
    const doer = subject?.kind === "players" ? subject : (bound.doer ?? subject);
    // A spell does not target itself, and nor does an ability such as equip, where another ability may.
    const isApart =
      bound.object?.kind === "ability"
        ? /^(equip|reconfigure|fortify|scavenge|crew|saddle|station)$/.test(bound.object.which.word ?? "")
        : "stacks" in clause.verb && clause.verb.stacks === "object";
    const inner = (each: Clause): Bound => this.clause(each, doer, isApart ? besides : []);
    return {
      ...rest,
      ...bound,
      ...counted,
      details: details?.map(inner),
      purposes: purposes?.map(inner),
      sequels: sequels?.map((each) => this.clause(each, subject)),
      times: times?.map((each) => this.time(each, subject)),
    };
  }

  #noteStacked({ verb }: Clause, object: Referent | undefined, means: Referent | undefined): void {
    const stacks = isState(verb) ? undefined : verb.stacks;
    const top = stacks ? object : means;
    if (!top) return;
    this.#discourse.stacked.push(
      stacks === "ability" && top.kind === "things" ? { kind: "ability", of: top, which: {} } : top,
    );
  }

  /** Times that open a sentence are bound first, since their nouns come first. */
  told(clause: Clause): Bound[] {
    const hasOwnSubject = ({ subject, doer, object }: Clause): boolean =>
      subject !== undefined || ![doer, object].some((noun) => noun?.kind === "subject");
    const opening: Time[] = (clause.times ?? []).filter(
      (time) => time.kind === "response" || ("clause" in time && !time.looksBack && hasOwnSubject(time.clause)),
    );
    const inherited = this.#lastSubject;
    const times = opening.map((time) => this.time(time));
    const rest = this.clause({ ...clause, times: clause.times?.filter((time) => !opening.includes(time)) }, inherited);
    return [...this.takeAsides(), { ...rest, times: [...times, ...(rest.times ?? [])] }];
  }

  takeAsides(): Bound[] {
    return this.#asides.splice(0);
  }

  question(question: Question): { asides: Bound[]; question: Question<Referent> } {
    if ("clause" in question) {
      this.#isObserved = question.kind === "whether";
      const asides = this.told(question.clause);
      this.#isObserved = false;
      const [clause] = asides.splice(-1);
      if (clause) return { asides, question: { ...question, clause } };
    }
    if ("clauses" in question) {
      const [first] = question.clauses;
      const asides = first ? this.told(first) : [];
      const [bound] = asides.splice(-1);
      const clauses = question.clauses.flatMap((each) => {
        if (!bound) return [];
        const isVariant = each.verb === bound.verb && ROLES.every((role) => each[role] === first?.[role]);
        const { qualities, amount, word, negated } = each;
        if (isVariant) return { ...bound, qualities, amount, word, negated };
        const subject = ROLES.find((role) => first?.[role]?.kind === "subject");
        const own = each.subject === first?.subject ? undefined : each.subject;
        return {
          ...this.clause({ ...each, subject: own, times: undefined }, subject && bound[subject]),
          times: bound.times,
        };
      });
      return { asides, question: { kind: "either", clauses } };
    }
    if (!("times" in question)) throw new NotUnderstood("Nothing is asked.");
    const times = question.times.map((time) => this.time(time));
    const of = (noun: Noun): Referent => this.noun(noun, { role: { wants: "permanent" }, besides: [] });
    const bound: Question<Referent> =
      question.kind === "aspects"
        ? { ...question, times, of: of(question.of) }
        : { ...question, times, of: question.of && of(question.of) };
    return { asides: this.takeAsides(), question: bound };
  }
}

/** "Ariel and Niko each control a Forest" is two clauses, each with a Forest of its own. */
function distributed(clause: Clause, players: readonly string[]): Clause[] {
  const { subject, verb, object } = clause;
  const each: readonly Noun[] =
    subject?.kind === "everyone"
      ? players.map((name) => ({ kind: "player", name }))
      : subject?.kind === "list"
        ? subject.of
        : [];
  const isEach =
    each.length > 1 &&
    each.every(({ kind }) => kind !== "thing") &&
    object !== undefined &&
    verb.roles.object?.introduces;
  return isEach ? each.map((one) => ({ ...clause, subject: one })) : [clause];
}

export function bind(sentences: readonly Sentence[], players: readonly string[]): Story {
  const binder = new Binder(players, singlesOut(sentences));
  const asked: Asked[] = [];
  let statements: Bound[] = [];
  let lastSaid: Question | undefined;
  for (const { statements: told, question, onlyIf } of sentences) {
    statements.push(...told.flatMap((clause) => distributed(clause, players)).flatMap((clause) => binder.told(clause)));
    if (!question) continue;
    statements = inOrderOfEvents(statements);
    if (question.kind === "particulars" || question.kind === "what about") {
      const last = asked.at(-1)?.question;
      const next =
        last &&
        lastSaid &&
        followedUp(question, lastSaid, last, (noun, role) => binder.noun(noun, { role, besides: [] }));
      if (!next || statements.length > 0) throw new NotUnderstood("It is not clear what the last question asks about.");
      if (next !== last)
        asked.push({ statements, onlyIf: question.kind === "particulars" ? true : onlyIf, question: next });
    } else if (question.kind === "can that") {
      const from = statements.findIndex(({ intended }) => intended);
      const [first, ...rest] = statements.splice(from);
      if (!first) throw new NotUnderstood("It is not clear what is to be done.");
      // What comes after the first deed is part of what is asked.
      asked.push({
        statements,
        onlyIf,
        question: { kind: "can", clause: { ...first, sequels: rest } },
      });
    } else {
      const bound = binder.question(question);
      lastSaid = question;
      asked.push({ statements: [...statements, ...bound.asides], onlyIf, question: bound.question });
    }
    statements = [];
  }
  const [first, ...others] = asked;
  // What is so may be added after the question. What is done may not, since it could come before or after.
  const isSetting = statements.every(({ verb, times }) => isState(verb) && !times?.length);
  if (!first || !isSetting) throw new NotUnderstood("There is no question at the end.");
  return { players, asked: [{ ...first, statements: [...first.statements, ...statements] }, ...others] };
}
