/** Binds the sentences of a question, clause by clause, into a story. */

import { KEYWORDS } from "../../compile/keywords.ts";
import { contains } from "../../oracle/tree.ts";
import {
  type Asked,
  actorOf,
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
  type Time,
} from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Verb } from "../verb.ts";
import { isState, type Role } from "../verb.ts";
import { TARGET } from "../verbs/core.ts";
import { abilityMeant } from "./abilities-meant.ts";
import { beyondItsAim } from "./aims.ts";
import { Discourse, isPermanentCard } from "./discourse.ts";
import { Doubts } from "./doubts.ts";
import { unexpectedIn } from "./expected.ts";
import { followedUp, oneForEach } from "./follow-ups.ts";
import { singlesOut, unclear } from "./namesakes.ts";
import { ANYWHERE, NounBinder } from "./nouns.ts";
import { inOrderOfEvents } from "./order.ts";
import { ME } from "./players.ts";

type Bound = Clause<Referent>;

/** "The second trigger" is the second to resolve, where "its second trigger" is the second in its text. */
function countedIn(object: Referent | undefined, verb: Verb): Pick<Bound, "object" | "nth"> {
  if (object?.kind !== "ability" || object.of || object.which.place === undefined) return {};
  const { place: nth, ...which } = object.which;
  if (verb.roles.object?.wants !== "spell" || verb.name === "counter" || nth < 0) throw unclear({});
  return { object: { ...object, which }, nth };
}

/** In "does its ability trigger?", "it" is something that has a triggered ability. */
const asTriggered = (noun: Noun): Noun =>
  noun.kind === "ability" && noun.of?.kind === "pronoun" && Object.keys(noun.which).length === 0
    ? { ...noun, which: { sort: "triggered" } }
    : noun;

/** Only a permanent card can be on the battlefield or go there. */
function rolesIn({ verb: { roles, name }, word, doer }: Clause): Verb["roles"] {
  // 510.1
  if (name === "deal damage" && word === "combat") return { ...roles, doer: { ...roles.doer, wants: "creature" } };
  // "He" has loyalty counters only as a planeswalker. A suspended card of any type has time counters.
  if (name.endsWith(" counters") && word !== undefined && !/^(poison|energy|experience|rad|time)$/.test(word))
    return { ...roles, object: { ...roles.object, wants: "permanent" } };
  // A spell that a player resolves is theirs.
  if (name === "resolve" && doer?.kind === "subject") return { object: { ...roles.object, zones: ["hand"] } };
  return word === "battlefield" && roles.object?.wants === "object"
    ? { ...roles, object: { ...roles.object, wants: "permanent" } }
    : roles;
}

class Binder {
  readonly #discourse: Discourse;
  readonly nouns: NounBinder;
  #lastSubject: Referent | undefined;
  /** The player who was the subject before this sentence. */
  #formerSubject: string | undefined;
  #hasSaidThisTurn = false;
  #isAsking = false;
  /** The clause that is being bound tells how a spell is cast or an ability activated. */
  #isInAction = false;
  /** A chat's clauses are retold in another order than that of its words. */
  readonly #keepsWordOrder: boolean;

  constructor(players: readonly string[], keepsApart: boolean, doubts: Doubts) {
    this.#keepsWordOrder = !players.includes(ME);
    this.#discourse = new Discourse(doubts);
    this.nouns = new NounBinder(players, this.#discourse, keepsApart, (...parts) => this.clause(...parts));
  }

  time(time: Time, subject?: Referent): Time<Referent> {
    switch (time.kind) {
      case "step":
      case "turn":
      case "last turn":
        // Once something has been told of "this turn", "their end step" is that turn's.
        if (time.kind === "step" && this.#hasSaidThisTurn && !time.next && time.whose?.kind === "pronoun")
          return { ...time, whose: undefined };
        return { ...time, whose: this.#whose(time, subject) };
      case "response":
        return {
          ...time,
          to: time.to
            ? this.nouns.noun(time.to, { role: { wants: "spell" }, besides: [] })
            : this.#discourse.stacked.at(-1),
        };
      case "before":
      case "after":
      case "as":
        return { ...time, clause: this.#supposed(time.clause, subject ?? this.#lastSubject) };
      default:
        return time;
    }
  }

  /** A question's times are bound before it, but its pronouns stand for what was named before those that trail it. */
  #timesOfQuestion(times: readonly Time[]): Time<Referent>[] {
    return times.map((time) => {
      const known = this.#discourse.mentioned;
      const bound = this.time(time);
      const fresh = this.#discourse.mentioned.filter((entity) => !known.includes(entity));
      if (this.#keepsWordOrder && "clause" in time && !time.leads)
        this.#discourse.namedLater = [...this.#discourse.namedLater, ...fresh];
      return bound;
    });
  }

  /** In "on their next upkeep, Nia counters it", the upkeep may be that of the player who was spoken of before. */
  #whose(time: Extract<Time, { whose?: Noun }>, subject: Referent | undefined): Referent | undefined {
    const meant = time.whose && this.nouns.noun(time.whose, { ...ANYWHERE, subject });
    const [[name], other] = [playersOf(meant), this.#formerSubject];
    const isOpen = time.whose?.kind === "pronoun" && !time.whose.gender && !("follows" in time) && !this.#isAsking;
    return isOpen && name !== undefined && other !== undefined && other !== name && ![name, other].includes(ME)
      ? player(this.#discourse.doubts.player(name, other, undefined, false))
      : meant;
  }

  /** What a question supposes is told, and not asked. */
  #supposed(clause: Clause, subject: Referent | undefined): Bound {
    const wasAsking = this.#isAsking;
    this.#isAsking = false;
    const bound = this.clause(clause, subject);
    this.#isAsking = wasAsking;
    return bound;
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
      cause,
      ...rest
    } = clause;
    const isOfSpell =
      clause.verb.name === "copy" &&
      entitiesOf(this.#discourse.stacked.at(-1)).some(({ card }) => card && !isPermanentCard(card));
    const roles: Verb["roles"] =
      isOfSpell && clause.means
        ? { object: { ...clause.verb.roles.object, wants: "spell" as const } }
        : rolesIn(clause);
    const subjectRole = ROLES.find((role) => clause[role]?.kind === "subject");
    const isAffirmed = !this.#isAsking && !clause.negated && !isState(clause.verb);
    const isResponse = isAffirmed && (times ?? []).some(({ kind }) => kind === "response");
    const place = {
      role: roles[subjectRole ?? "doer"] ?? {},
      isDoer: subjectRole === "doer",
      isDenied: clause.negated,
      isAffirmed,
      isResponse,
      besides: said?.kind === "pronoun" && subjectRole ? unexpectedIn(clause, subjectRole, this.#discourse) : [],
    };
    this.#discourse.doubts.quote = clause.quote ?? this.#discourse.doubts.quote;
    // In "Nia's Bears is equipped with her Bonesplitter", it is Nia who is spoken of.
    if (said?.kind === "thing" && said.whose?.kind === "player") this.#discourse.subject = said.whose.name;
    const doubt = this.#discourse.doubts.all.length;
    const subject = said
      ? ((subjectRole === "object" ? abilityMeant(clause, said, this.#discourse) : undefined) ??
        this.nouns.noun(clause.verb.name === "trigger" ? asTriggered(said) : said, place))
      : inherited;

    // The subject of "which Nia counters" is not the sentence's.
    const isAside =
      clause.object?.kind === "pronoun" && clause.object.word === "that" && clause.verb.name === "counter";
    if (said && !isAside) this.#lastSubject = subject;
    if (said && subject?.kind === "players" && !subject.wanted && !isAside) this.#discourse.subject = subject.names[0];
    // In "how many counters are put on it?" the last subject has no part, and may be what "it" is.
    const besides = [...around, ...(said || subjectRole || !this.#isAsking ? entitiesOf(subject) : [])];
    let focus = roles.object?.keepsFocus ? this.#discourse.latest(undefined, []) : undefined;
    const bound: Partial<Record<(typeof ROLES)[number], Referent>> = {};
    for (const role of ROLES) {
      const written = clause[role];
      if (!written) continue;
      // "Activates a loyalty ability" is said of the last thing that has one.
      const isUnowned =
        clause.verb.name === "activate" &&
        written.kind === "ability" &&
        !written.of &&
        this.#discourse.bearerOf({ sort: "activated", ...written.which });
      const noun: Noun =
        isUnowned && written.kind === "ability" && (isAffirmed || written.which.word !== undefined)
          ? { ...written, of: { kind: "pronoun", word: "it" } }
          : written;
      // In "on top of their library" the player is the one who was just spoken of, and no other.
      const isPossessor = role === "doer" && isState(clause.verb);
      // In "Nia has the copy target her", it is another that does it, so she can be Nia.
      const isSubjectAgain =
        noun.kind === "pronoun" && noun.gender !== undefined && bound.doer?.kind === "things" && !roles[role]?.wants;
      const ability = role === "object" ? abilityMeant(clause, noun, this.#discourse) : undefined;
      // Its source has not been spoken of, so "it" stays what it was.
      if (ability) focus = this.#discourse.latest(undefined, []);
      // "Sacrifices a creature to it" is not said of its sacrificing itself.
      const isFodder =
        role === "object" && isAffirmed && clause.verb.name === "sacrifice" && clause.means?.kind === "ability";
      const meant: Noun =
        isFodder && noun.kind === "thing" && noun.determiner === "a" && !noun.card
          ? { ...noun, determiner: "another" }
          : noun;
      const referent =
        ability ??
        this.nouns.noun(meant, {
          role: isPossessor || isSubjectAgain ? ANYWHERE.role : (roles[role] ?? {}),
          // In "makes Ari discard it", the card is Ari's.
          subject:
            subject?.kind === "players" && bound.doer?.kind === "players" && !isState(clause.verb)
              ? bound.doer
              : subject,
          isAffirmed,
          besides: [...besides, ...(noun.kind === "pronoun" ? unexpectedIn(clause, role, this.#discourse) : [])],
        });
      bound[role] = referent;
      besides.push(...entitiesOf(referent));
    }
    // What a player "causes" or "triggers" is just what comes of their deed.
    if (subject?.kind === "players" && clause.means?.kind === "subject") bound.means = undefined;
    const isIdle = subject?.kind === "players" && clause.other?.kind === "subject" && roles.other?.wants === "object";
    if (isIdle) bound.other = undefined;
    if (
      said?.kind === "pronoun" &&
      said.gender &&
      subjectRole === "doer" &&
      this.#isOthers(subject, bound.object, roles.object)
    )
      this.#discourse.doubts.mistrust(doubt);
    const ofPlayers = isState(clause.verb) || bound.object?.kind !== "players" ? undefined : clause.verb.ofPlayers;
    if (ofPlayers) Object.assign(bound, { verb: ofPlayers, doer: bound.object, object: undefined, means: undefined });
    // "Alex attacks" is said of a player as "it attacks" is of a creature.
    if (subjectRole === "object" && roles.object?.wants === "creature" && subject?.kind === "players" && !bound.doer)
      Object.assign(bound, { doer: subject, object: undefined });
    // The direct object is what a later "it" most likely means.
    for (const entity of focus ? [focus] : entitiesOf(bound.object ?? (bound.means && bound.other)))
      this.#discourse.mention(entity);
    // After "the Forest is enchanted with an Aura", it is the Forest.
    if (said && subjectRole === "other" && isState(clause.verb))
      for (const entity of entitiesOf(subject)) this.#discourse.mention(entity);
    if (!isState(clause.verb)) this.#discourse.involve(besides);
    if (isAffirmed) this.#discourse.deeds.push({ verb: clause.verb, entities: entitiesOf(bound.object) });
    // "Which of them?" may be asked of the two that have just met.
    const met = [...entitiesOf(bound.object), ...entitiesOf(bound.other)];
    if (/^(block|fight)$/.test(clause.verb.name) && met.length === 2) this.#discourse.met = met;
    if (clause.verb.name === "control") this.#discourse.controlled.push(...entitiesOf(bound.object));
    if (clause.verb.name.startsWith("play two-headed-giant"))
      this.#discourse.team = clause.verb.name.endsWith("together")
        ? playersOf(bound.doer)
        : (this.#discourse.team ?? []);
    // "Nia's only creature is X" is about Nia, though she is not its subject.
    if (!said && !inherited?.kind.startsWith("things") && isState(clause.verb) && clause.doer?.kind === "player")
      this.#discourse.subject = clause.doer.name;
    const isCost =
      (this.#isInAction
        ? /^(sacrifice|discard|reveal|return|move|tap)$/.test(clause.verb.name)
        : clause.verb.name === "sacrifice" && bound.means?.kind === "ability") && clause.word !== "battlefield";
    if (isAffirmed) this.#discourse.paid = isCost ? entitiesOf(bound.object) : [];
    if (/abilities of$/.test(clause.verb.name)) this.#discourse.withAbilities = bound.object;
    const counted = countedIn(bound.object, clause.verb);
    this.#noteStacked(
      clause,
      bound.object,
      bound.means ?? (bound.doer?.kind === "ability" && isAffirmed ? bound.doer : undefined),
    );
    const doer = subject?.kind === "players" ? subject : (bound.doer ?? subject);
    // A spell does not target itself, and nor does an ability such as equip, where another ability may.
    const isOnlyTargeting = !purposes && details?.every(({ verb }) => verb === TARGET) === true;
    const isApart =
      bound.object?.kind === "ability"
        ? KEYWORDS.get(bound.object.which.word ?? "")?.involvesAnother
        : "stacks" in clause.verb &&
          (clause.verb.stacks === "object" || (clause.object?.kind === "thing" && isOnlyTargeting));
    const unfit = details
      ? beyondItsAim(bound.object, this.#discourse.mentioned).filter(
          (each) =>
            !this.#discourse.deeds.some(({ verb, entities }) => verb.name === "manifest" && entities.includes(each)),
        )
      : [];
    const inner = (each: Clause): Bound => {
      this.#isInAction = "stacks" in clause.verb && details?.includes(each) === true;
      const part = this.clause(each, doer, [...(isApart ? besides : []), ...(each.verb === TARGET ? unfit : [])]);
      this.#isInAction = false;
      return part;
    };
    return {
      ...rest,
      ...bound,
      ...counted,
      details: details?.map(inner),
      purposes: purposes?.map(inner),
      sequels: sequels?.map((each) => this.clause(each, subject)),
      times: times?.map((each) => this.time(each, subject)),
      cause: cause && this.#supposed(cause, subject),
    };
  }

  /** What a player attacks with or activates is theirs, unless something has been done to it that may have made it so. */
  #isOthers(actor: Referent | undefined, object: Referent | undefined, role: Role | undefined): boolean {
    const discourse = this.#discourse;
    return (
      role?.zones !== undefined &&
      !role.holder &&
      !role.introduces &&
      role.wants !== "object" &&
      entitiesOf(object).some((entity) => {
        const holder = discourse.holderOf(entity);
        const isTaken = discourse.deeds.some(
          ({ verb, entities }) => /^(target|gain control|lose control)$/.test(verb.name) && entities.includes(entity),
        );
        return (
          holder !== undefined &&
          !playersOf(actor).includes(holder) &&
          !isTaken &&
          entity.relatives.every(({ verb }) => !/stolen|control/.test(verb.name))
        );
      })
    );
  }

  #noteStacked({ verb }: Clause, object: Referent | undefined, means: Referent | undefined): void {
    const stacks = isState(verb) ? undefined : verb.stacks;
    const top = stacks ? object : means;
    if (!top) return;
    // "That" is the one that was activated, however its place was counted.
    if (top.kind === "ability" && top.of && top.which.place !== undefined && verb.name === "activate") {
      this.#discourse.stacked.push({ ...top, which: { ...top.which, place: undefined } });
      return;
    }
    this.#discourse.stacked.push(
      stacks === "ability" && top.kind === "things" ? { kind: "ability", of: top, which: {} } : top,
    );
  }

  /** Times that open a sentence are bound first, since their nouns come first. */
  told(clause: Clause): Bound[] {
    const hasOwnSubject = ({ subject, doer, object }: Clause): boolean =>
      subject !== undefined || ![doer, object].some((noun) => noun?.kind === "subject");
    // Where nothing has been spoken of yet, a pronoun stands for something of the main clause.
    const looksAhead = (time: Time): boolean =>
      this.#discourse.mentioned.length === 0 && contains(time, ({ kind, word }) => kind === "pronoun" && word === "it");
    const opening: Time[] = (clause.times ?? []).filter(
      (time) =>
        (time.kind === "response" && !looksAhead(time)) ||
        ("clause" in time &&
          !time.looksBack &&
          !(
            time.follows &&
            (this.#isAsking
              ? clause.subject?.kind === "pronoun" && this.#discourse.mentioned.length > 0
              : contains(time, ({ determiner }) => determiner === "another") ||
                (clause.object?.kind === "pronoun" && this.#discourse.mentioned.length > 0))
          ) &&
          (hasOwnSubject(time.clause) ||
            (clause.subject?.kind === "pronoun" && time.clause.object?.kind === "ability" && !looksAhead(time))) &&
          !(looksAhead(time) && time.clause.subject?.kind === "pronoun")),
    );
    // In "on Nia's turn they attack", it is most likely Nia who does.
    const [active] = (clause.times ?? []).flatMap((time) =>
      (time.kind === "turn" || time.kind === "last turn" || time.kind === "step") &&
      !("follows" in time) &&
      time.whose?.kind === "player"
        ? time.whose.name
        : [],
    );
    // In "can they cast it on Nia's turn?" it is another.
    const isInstant = this.#isAsking && /^(cast|activate|use)$/.test(clause.verb.name);
    if (active !== undefined && clause.subject?.kind === "pronoun" && !isState(clause.verb) && !isInstant)
      this.#discourse.turnTo(active);
    const inherited = this.#lastSubject;
    this.#formerSubject = this.#discourse.subject;
    const times = this.#isAsking ? this.#timesOfQuestion(opening) : opening.map((time) => this.time(time));
    // In "after it is blocked by X, they pump it", it is the same "it".
    for (const time of times)
      for (const each of "clause" in time ? [time.clause.object, time.clause.other] : [])
        if (each?.kind === "things" && each.isPronoun && !isState(clause.verb))
          for (const entity of each.entities) this.#discourse.mention(entity);
    const rest = this.clause({ ...clause, times: clause.times?.filter((time) => !opening.includes(time)) }, inherited);
    // What a clause ends with in passing, "after it is blocked by X", is not what is spoken of next.
    const trails = clause.times?.some((time) => "looksBack" in time && time.looksBack) && !this.#isAsking;
    for (const entity of trails && clause.verb.name !== "cast" ? entitiesOf(rest.object) : [])
      this.#discourse.mention(entity);
    // An "it" there goes on being "it".
    for (const time of this.#isAsking ? [] : (rest.times ?? []))
      for (const each of "clause" in time ? [time.clause.object, time.clause.other] : [])
        if (each?.kind === "things" && each.isPronoun)
          for (const entity of each.entities) this.#discourse.mention(entity);
    // In "has X out when Y is destroyed", it is Y that is spoken of next.
    for (const time of isState(clause.verb) ? times : [])
      for (const entity of "clause" in time ? entitiesOf(time.clause.object) : []) this.#discourse.mention(entity);
    this.#hasSaidThisTurn ||= clause.times?.some(({ kind }) => kind === "this turn") ?? false;
    return [...this.nouns.takeAsides(), { ...rest, times: [...times, ...(rest.times ?? [])] }];
  }

  /** After "Ada sacrifices it while Noor controls X", "they" is most likely Ada. */
  backToActor(told: readonly Bound[]): void {
    const [deed, state] = told.slice(-2);
    const actor =
      deed && state && !isState(deed.verb) && isState(state.verb) && actorOf(state) ? actorOf(deed) : undefined;
    if (actor !== undefined) this.#discourse.turnTo(actor);
  }

  question(question: Question): { asides: Bound[]; question: Question<Referent> } {
    this.#isAsking = true;
    const bound = this.#asked(question);
    this.#isAsking = false;
    this.#discourse.namedLater = [];
    return bound;
  }

  #asked(question: Question): { asides: Bound[]; question: Question<Referent> } {
    if ("clause" in question) {
      this.nouns.isObserved = question.kind === "whether";
      const asides = this.told(question.clause);
      this.nouns.isObserved = false;
      const [clause] = asides.splice(-1);
      // The next question's "it" is most likely this one's subject.
      const role = ROLES.find((each) => question.clause[each]?.kind === "subject");
      for (const entity of entitiesOf(role && clause?.[role])) this.#discourse.mention(entity);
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
    // In "what is its power while it is …", the pronoun stands for what is asked about.
    if (
      question.of?.kind === "thing" &&
      question.of.card &&
      question.of.relatives.length === 0 &&
      question.times.some(
        (time) =>
          "clause" in time &&
          !time.leads &&
          time.clause.subject?.kind === "pronoun" &&
          time.clause.verb.name !== "resolve",
      )
    )
      this.nouns.noun(question.of, ANYWHERE);
    const times = this.#timesOfQuestion(question.times);
    const [aspect] = question.kind === "aspects" ? question.aspects : [];
    // 208.1: it is creatures that have power and toughness.
    const wants = aspect?.isOfPlayers ? "player" : aspect?.rule === "208.1" ? "creature" : "permanent";
    // What has only been given up as a cost is not what "it" is. A spell has a mana value too.
    const besides = question.kind === "aspects" ? this.#discourse.paid : [];
    const role = { wants: aspect?.name === "mana value" && besides.length > 0 ? "object" : wants } as const;
    const of = (noun: Noun): Referent => this.nouns.noun(noun, { role, besides });
    const bound: Question<Referent> =
      question.kind === "aspects"
        ? { ...question, times, of: of(question.of) }
        : { ...question, times, of: question.of && of(question.of) };
    const [asked, second] = playersOf(bound.of);
    if (asked !== undefined && second === undefined) this.#discourse.subject = asked;
    return { asides: this.nouns.takeAsides(), question: bound };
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
    verb.roles.object?.introduces &&
    (object !== undefined || isState(verb));
  return isEach ? each.map((one) => ({ ...clause, subject: one })) : [clause];
}

function supposedIn(question: Sentence["question"]): Clause[] {
  const times = question && ("clause" in question ? question.clause.times : "times" in question ? question.times : []);
  return (times ?? []).flatMap((time) => ("clause" in time ? time.clause : []));
}

export function bind(sentences: readonly Sentence[], players: readonly string[], doubts = new Doubts()): Story {
  const binder = new Binder(players, singlesOut(sentences), doubts);
  const asked: Asked[] = [];
  let statements: Bound[] = [];
  let lastSaid: Question | undefined;
  for (const { statements: told, question, onlyIf } of sentences) {
    const own = told.flatMap((clause) => distributed(clause, players)).flatMap((clause) => binder.told(clause));
    binder.backToActor(own);
    if (asked.length > 0 && [...told, ...supposedIn(question)].some(({ isInstead }) => isInstead))
      throw new NotUnderstood("What would happen instead is another story. Ask it by itself.");
    statements.push(...own);
    if (!question) continue;
    statements = inOrderOfEvents(statements);
    if (question.kind === "particulars" || question.kind === "what about" || question.kind === "what about then") {
      const last = asked.at(-1)?.question;
      const next =
        last &&
        lastSaid &&
        followedUp(
          question,
          lastSaid,
          last,
          (noun, role) => binder.nouns.noun(noun, { role, besides: [] }),
          (time) => binder.time(time),
        );
      if (!next || statements.length > 0) throw new NotUnderstood("It is not clear what the last question asks about.");
      if (next !== last)
        asked.push({ statements, onlyIf: question.kind === "particulars" ? true : onlyIf, question: next });
    } else if (question.kind === "can that") {
      const wished = statements.findIndex(({ intended }) => intended);
      const deeds = statements.splice(wished >= 0 ? wished : statements.findLastIndex(({ verb }) => !isState(verb)));
      // How things stand may be told after the deed, and is not what is asked.
      const isSetting = ({ verb, intended }: Bound): boolean =>
        isState(verb) && (wished < 0 || !(intended || deeds[0]?.purposes));
      statements.push(...deeds.filter(isSetting));
      const [first, ...rest] = deeds.filter((each) => !isSetting(each));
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
      for (const [at, each] of oneForEach(question, bound.question).entries())
        asked.push({ statements: at === 0 ? [...statements, ...bound.asides] : [], onlyIf, question: each });
    }
    statements = [];
  }
  const [first, ...others] = asked;
  // What is so may be added after the question. What is done may not, since it could come before or after.
  const isSetting = statements.every(({ verb, times }) => isState(verb) && !times?.length);
  if (!first || !isSetting) throw new NotUnderstood("There is no question at the end.");
  return { players, asked: [{ ...first, statements: [...first.statements, ...statements] }, ...others] };
}
