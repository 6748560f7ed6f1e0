/** Ways to take a long sentence apart into short ones that say the same. Each is only a guess until its parts are read. */

import { isPastParticiple } from "../../words/inflection.ts";
import {
  added,
  endsAfter,
  finiteForm,
  hasWord,
  isCard,
  isPlayer,
  joined,
  nounBefore,
  type Run,
  type Shape,
  startsQuestion,
  subjectOf,
  type Version,
  without,
  wordAt,
} from "./runs.ts";

const LINK = /^(and|but|then|so|while|whereas)$/;
/** The main clause comes once the other is over. */
const SEQUENCE = /^(after|once)$/;
/** The other clause is part of the story, and comes first. */
const PREMISE = /^(if|assuming|provided|since|because|while|although|though|whilst|when|whenever|as|upon)$/;
const PRONOUN = /^(it|its|itself|them|they|their|he|she|his|her|him)$/;

/** A clause that lacks its subject has that of the main clause: "after casting it", "while at 2 life". */
function* asSentences(part: Run, main: Run): Generator<Run> {
  const subject = subjectOf(main);
  const verb = finiteForm(part);
  if (!verb) yield part;
  if (subject && verb) yield joined(subject, verb);
  else if (subject && /^(at|in|on)$/.test(wordAt(part, 0))) yield joined(subject, added("is", part), part);
  // "After Ada casting it", "in response to Ada casting it".
  const later = isPlayer(part[0]) || isCard(part[0]) ? finiteForm(part.slice(1)) : undefined;
  if (later) yield joined(part.slice(0, 1), later);
}

const isAskedAfterPreposition = (run: Run): boolean =>
  /^(in|at|to|under|on|for|by)$/.test(wordAt(run, 0)) && /^(what|which|whose|whom|how)$/.test(wordAt(run, 1));

/** "A does this and that", "A does this, doing that", "this happens, and that does". */
function* coordinated(run: Run, isAsked: boolean): Generator<Version> {
  for (let at = run.length - 1; at >= 2; at--) {
    const isLink = LINK.test(wordAt(run, at));
    if (!isLink && !run[at]?.followsComma) continue;
    const [left, right] = [run.slice(0, at), run.slice(at + Number(isLink))];
    if (isAsked && !startsQuestion(right) && !isAskedAfterPreposition(right) && !PREMISE.test(wordAt(right, 0)))
      continue;
    yield [left, right];
    const [subject, verb] = [subjectOf(left), finiteForm(right)];
    // What a player only wants or fails to do does not go on as something that is done.
    if (isAsked || hasWord(left.slice(-4), /^(not|without)$/)) continue;
    if (subject && !isPlayer(right[0])) yield [left, joined(subject, verb ?? right)];
    if (verb) yield [left, joined(added("it", right), verb)];
    // "Has one card in their library and 2 life".
    const shared =
      subject &&
      left
        .slice(left.findLastIndex((token) => subject.includes(token)) + 1)
        .find(({ word }) => !/^(who|then)$/.test(word));
    if (subject && shared && isLink && !verb) yield [left, joined(subject, [shared], right)];
  }
}

/** "No cards in their hand or library" says it of each. */
function* deniedOfEach(run: Run, isAsked: boolean): Generator<Version> {
  const at = run.findLastIndex(({ word }) => word === "or");
  if (isAsked || !hasWord(run.slice(0, Math.max(0, at)), /^(no|not)$/)) return;
  for (const shared of [at - 1, at - 2, at - 3])
    yield [run.slice(0, at), joined(run.slice(0, shared), run.slice(at + 1))];
}

/** "Does it get +1/+1 and islandwalk?" and "does it die and trigger it?" are asked one part at a time. */
function* askedInTurn(run: Run, isAsked: boolean): Generator<Version> {
  if (!isAsked || !/^(do|does|will|would|is|are)$/.test(wordAt(run, 0)) || hasWord(run, /^(not|able|to|both)$/)) return;
  for (let at = run.length - 2; at >= 3; at--)
    for (let shared = at - 1; /^(and|or)$/.test(wordAt(run, at)) && shared >= 2; shared--)
      yield [run.slice(0, at), joined(run.slice(0, shared), run.slice(at + 1))];
}

/** A relative clause as a sentence, with its noun as the subject or in the place of an object. */
function* aboutNoun(noun: Run, rest: Run): Generator<Run> {
  const hasSubject = isPlayer(rest[0]) && wordAt(rest, 1) !== "'s";
  if (!hasSubject) return yield joined(noun, rest);
  for (let at = 2; at <= Math.min(rest.length, 6); at++) yield joined(rest.slice(0, at), noun, rest.slice(at));
}

/** "Hill Giant, which is enchanted with Pacifism", "Noor, who has no cards", "Shock, which Noor counters". */
function* relatives(run: Run, isAsked: boolean): Generator<Version> {
  for (const [at, { word }] of run.entries()) {
    const isQuantified = wordAt(run, at - 1) === "of" && /^(both|all|each)$/.test(wordAt(run, at - 2));
    const fronting =
      word === "which" && /^(with|on|to|for|from|by|onto)$/.test(wordAt(run, at - 1)) ? run.slice(at - 1, at) : [];
    const from = isQuantified ? at - 2 : at - fronting.length;
    const noun = /^(which|who|that|whose)$/.test(word) && at > 0 ? nounBefore(run, from) : undefined;
    // Said of any creature, "that" narrows what is asked about, and tells nothing.
    if (!noun || (word === "that" && isAsked && !isCard(run[from - 1]))) continue;
    for (const end of endsAfter(run, at)) {
      const [main, rest] = [without(run, from, end), run.slice(at + 1, end)];
      const verb = wordAt(rest, Number(isPlayer(rest[0])));
      const isPast = /^(was|were|had)$/.test(verb) || (isPastParticiple(verb) && !/^(cast|put)$/.test(verb));
      const isState = /^(is|are|'s|has|have|controls?|owns?)$/.test(verb) || word === "whose";
      const whole =
        word === "whose" ? joined(noun, added("'s", rest), rest) : fronting.length > 0 && joined(rest, fronting, noun);
      const told = whole ? [whole] : aboutNoun(noun, rest);
      for (const aside of told) {
        // Whose it is shows only in the main clause, so a card's state comes after that.
        if (isAsked || isPast || (isState && isPlayer(noun.at(-1)))) yield [aside, main];
        else yield [main, aside];
      }
    }
  }
}

/** "Which is copying it" says what "copying it" does, and "that has two counters" what "with two counters" does. */
function* reduced(run: Run): Generator<Version> {
  for (const [at, { word }] of run.entries()) {
    const [before, rest] = [run.slice(0, at), run.slice(at + 2)];
    const verb = /^(which|that)$/.test(word) ? wordAt(run, at + 1) : "";
    if (/^(is|are|'s|was|were)$/.test(verb)) yield [joined(before, rest)];
    if (/^(has|have)$/.test(verb))
      yield [
        joined(
          before,
          wordAt(rest, 0) === "been" ? rest.slice(1) : added("with", rest),
          wordAt(rest, 0) === "been" ? [] : rest,
        ),
      ];
    if (isCard(before.at(-1)) && /^(\w+ed|\w+ing|currently|now)$/.test(word))
      yield [joined(before, added("that is", before), run.slice(at))];
  }
}

/** "After this and that happen, …", "If A does this, …". */
function* fronted(run: Run, isAsked: boolean): Generator<Version> {
  const isResponse =
    run
      .slice(0, 3)
      .map(({ word }) => word)
      .join(" ") === "in response to";
  const start = isResponse
    ? 3
    : /^(even|given|now|assuming)$/.test(wordAt(run, 0)) && /^(though|if|that)$/.test(wordAt(run, 1))
      ? 2
      : 1;
  const word = wordAt(run, 0);
  if (start === 1 && !SEQUENCE.test(word) && !PREMISE.test(word)) return;
  if (!isAsked && hasWord(run.slice(0, start), /^(if|whenever|provided)$/)) return;
  for (let at = start + 2; at < run.length - 1; at++) {
    const main = run.slice(at);
    if (!run[at]?.followsComma && !(isAsked ? startsQuestion(main) : isPlayer(run[at]))) continue;
    const lead = isResponse ? added("in response", main) : SEQUENCE.test(word) ? added("afterwards", main) : [];
    for (const premise of asSentences(run.slice(start, at), main)) yield [premise, joined(lead, main)];
  }
}

/** A pronoun that is to come first gives way to the name that it stands for. */
function withNames(part: Run, main: Run): Run | undefined {
  const [card, otherCard] = main.filter(isCard);
  const player = subjectOf(main);
  const at = part.findIndex(({ word }) => PRONOUN.test(word));
  const word = wordAt(part, at);
  if (at < 0) return part;
  const isOfCard = word.startsWith("it");
  if (isOfCard ? !card : !player?.[0]?.mention) return part;
  const name = isOfCard ? (card && !otherCard ? [card] : undefined) : player;
  if (!name || /^(her|them|itself)$/.test(word)) return undefined;
  return joined(part.slice(0, at), name, /^(its|their|his)$/.test(word) ? added("'s", name) : [], part.slice(at + 1));
}

/** "… if A does this and B does that", "… because it has that", "… before attacking with it". */
function* trailing(run: Run, isAsked: boolean): Generator<Version> {
  for (let at = 2; at < run.length - 2; at++) {
    const word = wordAt(run, at);
    const isSecond = /^(even|given|now)$/.test(wordAt(run, at - 1)) && /^(though|if|that)$/.test(word);
    const [main, part] = [run.slice(0, at - Number(isSecond)), run.slice(at + 1)];
    const next = word === "before" && !isAsked && finiteForm(part) ? asSentences(part, main) : [];
    for (const later of next) yield [main, later];
    if (!isSecond && !SEQUENCE.test(word) && !PREMISE.test(word)) continue;
    if ((word === "if" && !isAsked) || (word === "as" && finiteForm(part))) continue;
    // The main clause's "it" would be taken for the card that has come before it.
    const isConfused = hasWord(main, /^its?$/) && part.some(isCard) && !main.some(isCard);
    const named = isConfused ? undefined : withNames(part, main);
    for (const premise of named ? asSentences(named, main) : [])
      yield [premise, joined(SEQUENCE.test(word) ? added("afterwards", main) : [], main)];
  }
}

const HELD_BY_PLAYERS =
  /^(life|cards?|hand|mana|devotion|graveyard|library|lands?|creatures?|poison|energy|permanents?)$/;
const HELD_BY_CARDS = /^(counters?|damage|loyalty|defense|power|toughness|abilities)$/;

/** What is so meanwhile: "with no cards in hand", "with two counters on it", "with Shock targeting it", "at 3 life". */
function* circumstantial(run: Run): Generator<Version> {
  for (const [at, { word }] of run.entries()) {
    const isLife = word === "at" && /^(\d+|-)$/.test(wordAt(run, at + 1));
    if (word !== "with" && !isLife) continue;
    const noun = nounBefore(run, at);
    const player = noun?.at(-1)?.mention?.player ? noun : subjectOf(run);
    const lifeEnd = at + 2 + Number(wordAt(run, at + 1) === "-");
    const ends = isLife ? [lifeEnd + Number(wordAt(run, lifeEnd) === "life")] : endsAfter(run, at);
    for (const end of ends) {
      const [main, part] = [without(run, wordAt(run, at - 1) === "while" ? at - 1 : at, end), run.slice(at + 1, end)];
      if (main.length < 2) continue;
      if (player && isLife) yield [joined(player, added("is at", part), part), main];
      else if (player && hasWord(part, HELD_BY_PLAYERS)) yield [joined(player, added("has", part), part), main];
      if (isLife) continue;
      if (noun && noun !== player && hasWord(part, HELD_BY_CARDS)) yield [main, joined(noun, added("has", part), part)];
      for (let verb = 1; verb < Math.min(part.length, 6); verb++) {
        const [subject, rest] = [part.slice(0, verb), part.slice(verb)];
        const deed = finiteForm(rest);
        if (deed) yield at === 0 ? [joined(subject, deed), main] : [main, joined(subject, deed)];
        else if (/^(in|on|at|tapped|untapped|empty|attached)$/.test(wordAt(rest, 0)) && !hasWord(rest, /^stack$/))
          yield [joined(subject, added("is", rest), rest), main];
      }
    }
  }
}

/** "Hill Giant, a 3/3," and "Noor, the monarch,". */
function* appositive(run: Run, isAsked: boolean): Generator<Version> {
  for (const [at, token] of run.entries()) {
    const isAside =
      token.followsComma && /^(a|the|their|his|her|currently|[a-z]+ed)$/.test(token.word) && run[at - 1]?.mention;
    const noun = isAside ? nounBefore(run, at) : undefined;
    for (const end of noun ? endsAfter(run, at - 1) : []) {
      const part = run.slice(at, end);
      const aside = joined(noun ?? [], added("is", part), part);
      // In a list, "a Forest" is another thing.
      if (
        token.word === "a" &&
        (end === run.length ? hasWord(part, /^and$/) : !run[end]?.followsComma || wordAt(run, end) === "and")
      )
        continue;
      yield isAsked ? [aside, without(run, at, end)] : [without(run, at, end), aside];
    }
  }
}

const STARTS_TIME =
  /^(during|in|on|at|after|before|while|when|once|next|this|that|last|later|earlier|afterwards|then)$/;
const LONGEST_TIME = 9;
const NAMES_TIME =
  /^(turn|step|phase|upkeep|combat|response|stack|resolves?|resolved|resolution|later|earlier|afterwards)$/;

/** A time that stands where the grammar has none is tried at either end, and an adverb at the end. */
function* displaced(run: Run): Generator<Version> {
  for (const [at, { word }] of run.entries()) {
    if (
      /^(again|instead|twice|simultaneously|too|tapped|first|alone|anyway)$/.test(word) &&
      at < run.length - 1 &&
      !/^(the|their|its|'s)$/.test(wordAt(run, at - 1))
    )
      yield [joined(without(run, at, at + 1), run.slice(at, at + 1))];
    for (let end = Math.min(run.length, at + LONGEST_TIME); STARTS_TIME.test(word) && end > at; end--) {
      const [main, part] = [without(run, at, end), run.slice(at, end)];
      if (!hasWord(part.slice(-3), NAMES_TIME) || (end < run.length && !NAMES_TIME.test(wordAt(run, end - 1))))
        continue;
      if (at > 0 && !hasWord(part, /^its?$/)) yield [joined(part, main)];
      if (end < run.length) yield [joined(main, part)];
    }
  }
}

/** The likeliest first. */
export const SHAPES: readonly Shape[] = [
  reduced,
  relatives,
  fronted,
  coordinated,
  circumstantial,
  appositive,
  displaced,
  trailing,
  askedInTurn,
  deniedOfEach,
];
