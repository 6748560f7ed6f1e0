/** What is so of the whole game: its format, its teams, the time of day, and the order in which things entered. */

import { objectOf, permanents } from "../../engine/state/read.ts";
import type { Format } from "../../engine/state/state.ts";
import { many, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { category, rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import {
  active,
  adjunct,
  bareNoun,
  clause,
  complement,
  noun,
  question,
  relative,
  sentence,
  someone,
  statements,
} from "../grammar/categories.ts";
import { cardName, thing } from "../grammar/nouns.ts";
import { type Clause, entitiesOf, type Noun, playersOf, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { assuming, type Draft, placementOf, withGame } from "../stage/draft.ts";
import { confirmed, setting } from "../stage/facts.ts";
import { teamOf } from "../story/players.ts";
import type { StateVerb } from "../verb.ts";
import { onlyTold } from "./core.ts";
import { CONTROL } from "./states.ts";

function inTeams(draft: Draft, told: readonly string[]): Draft {
  const { players } = draft;
  const own = told.length > 0 ? told : teamOf(players, players[0] ?? "", told);
  const others = players.filter((name) => !own.includes(name));
  const isClear = told.length > 0 || others.every((name) => name[0] === others[0]?.[0]);
  if (!isClear || own.length > 2 || others.length > 2 || draft.steps.length + draft.placed.length > 0)
    throw new NotUnderstood("It is not clear who is on which team. Say that first.");
  const teams = [own, others].flatMap(([first = "Opponent", second]) => [first, second ?? `${first}'s teammate`]);
  return assuming({ ...draft, players: teams }, `${teams[0]} and ${teams[1]} are a team.`);
}

const UNNAMED_SEATS = ["Third player", "Fourth player", "Fifth player", "Sixth player"];

function playing(format: Format, isOfTeam = false, seats?: number): Clause {
  const verb: StateVerb = {
    name: `play ${format}${isOfTeam ? " together" : ""}`,
    roles: { doer: { wants: "player" } },
    says: `the format is ${format}`,
    holdsIn: () => [],
    answers: onlyTold(),
    *ways(stage, draft, { doer, negated }): Generator<Draft> {
      if (negated) return;
      const { players, game } = draft;
      if (players.length > (seats ?? Infinity)) return;
      const unnamed = UNNAMED_SEATS.slice(players.length - 2, (seats ?? (format === "free-for-all" ? 3 : 2)) - 2);
      const seated =
        format === "two-headed-giant"
          ? inTeams(
              { ...draft, players: players.filter((name) => !name.endsWith("'s teammate")) },
              isOfTeam ? playersOf(doer) : [],
            )
          : { ...draft, players: [...players, ...unnamed] };
      // A game of Commander is a multiplayer game too.
      yield* confirmed(stage, format === "free-for-all" && game.format ? seated : withGame(seated, { format }));
    },
  };
  return { verb };
}

const MOST_PLAYERS = 8;

/** The players who are not named sit after those who are. */
function seating(count: number): Clause | undefined {
  const verb: StateVerb = {
    name: `be ${count} players`,
    roles: {},
    says: `there are ${count} players`,
    holdsIn: () => [],
    answers: onlyTold(),
    *ways(stage, draft): Generator<Draft> {
      if (draft.players.length > count || draft.steps.length > 0) return;
      const players = Array.from({ length: count }, (_, at) => draft.players[at] ?? `Player ${at + 1}`);
      const seated = { ...draft, players };
      yield* confirmed(stage, count > 2 && !draft.game.format ? withGame(seated, { format: "free-for-all" }) : seated);
    },
  };
  return count >= 2 && count <= MOST_PLAYERS ? { verb } : undefined;
}

/** The clause's `doer` is the players, in turn order. */
const SIT_IN_ORDER: StateVerb = {
  name: "sit in that order",
  roles: { doer: { wants: "player" } },
  says: "that is the turn order",
  holdsIn: () => [],
  answers: onlyTold(),
  ways(stage, draft, { doer }): Iterable<Draft> {
    const players = playersOf(doer);
    const isAll = players.length === draft.players.length && draft.players.every((name) => players.includes(name));
    return isAll && draft.steps.length === 0 ? confirmed(stage, { ...draft, players }) : [];
  },
};

const TIME_OF_DAY: StateVerb = {
  name: "be day or night",
  roles: {},
  says: "it is {word}",
  rule: "731.1",
  holdsIn: ({ state: { marks } }) => (marks.timeOfDay ? [{ words: [marks.timeOfDay] }] : []),
  ways: setting((_stage, draft, { word }) => withGame(draft, { timeOfDay: word })),
};

const IN_THAT_ORDER: StateVerb = {
  name: "have entered in that order",
  roles: {},
  says: "they entered in that order",
  holdsIn: () => [],
  answers: onlyTold(),
  ways: (stage, draft) => (draft.steps.length > 0 ? [] : confirmed(stage, { ...draft, isOrderTold: true })),
};

/** The object's timestamp is before that of `other`, or else of every other permanent. */
function stamped(isEarlier: boolean): StateVerb {
  return {
    name: isEarlier ? "have the earlier timestamp" : "have the later timestamp",
    roles: {
      object: { wants: "permanent", zones: ["battlefield"] },
      other: { wants: "permanent", zones: ["battlefield"] },
    },
    says: `{object} has ${isEarlier ? "an earlier" : "a later"} timestamp than {other}`,
    rule: "613.7",
    answers: onlyTold(({ other }) => other === undefined),
    holdsIn: (game) =>
      permanents(game).flatMap((object) =>
        permanents(game)
          .filter(
            (other) =>
              other !== object && objectOf(game, object).timestamp < objectOf(game, other).timestamp === isEarlier,
          )
          .map((other) => ({ object, other })),
      ),
    ways: setting((_stage, draft, { object, other }) => {
      const own = entitiesOf(object).flatMap((entity) => placementOf(draft, entity) ?? []);
      const rest = draft.placed.filter((each) => !own.includes(each));
      const beside = rest.findIndex(({ entity }) => entitiesOf(other).includes(entity));
      const at = beside >= 0 ? beside + Number(!isEarlier) : isEarlier ? 0 : rest.length;
      return { ...draft, isOrderTold: true, placed: [...rest.slice(0, at), ...own, ...rest.slice(at)] };
    }),
  };
}

const [EARLIER, LATER] = [stamped(true), stamped(false)];
const TEAMS = "(two-headed giant|two headed giant|2hg|2 hg)";
const formatName = words<Format>({
  "(commander|edh|multiplayer commander)": "commander",
  [TEAMS]: "two-headed-giant",
  "(multiplayer|free-for-all|free for all)": "free-for-all",
  "(two-player|two player|1v1)": "duel",
});
const seats = words(
  Object.fromEntries(
    ["three", "four", "five", "six"].map((word, at) => [
      `(${word}-player|${word} player|${at + 3}-player|${at + 3} player)`,
      at + 3,
    ]),
  ),
);
const game = category<Clause>("a game of some format");
const dayOrNight = words({ "day|daytime": "day", "night|nighttime": "night" });
const IN_ORDER =
  "(entered|entered the battlefield|came in|were played|were cast|resolved) in (that|this|the listed) order";
const ENTERED = "(entered|entered the battlefield|came in|came into play|was played|was on the battlefield)";
const TOGETHER: Clause = { ...playing("two-headed-giant", true), doer: SUBJECT };

const sized = (count: number, format?: Clause | null): Clause[] | undefined => {
  const players = seating(count);
  return players && [...(format ? [format] : []), players];
};
const sizedGame = oneOf(
  phrase(t`a|the|this ${seats} ${opt(formatName)} game`, (count, format) => sized(count, format && playing(format))),
  phrase(t`a|the|this ${seats} game of ${formatName}`, (count, format) => sized(count, playing(format))),
  phrase(t`${oneOf<Clause | null>(game, words({ "a game": null }))} with ${number} players`, (format, count) =>
    sized(count, format),
  ),
);
const sooner = words({ before: EARLIER, after: LATER });
const SINCE = "(entered|entered the battlefield|came in|came into play|was played|was cast|resolved)";

export const gameStates: Text = [
  rule(game, t`a|the|this|our ${formatName} game|match`, (format) => playing(format)),
  rule(game, t`[a game of] ${formatName}`, (format) => playing(format)),
  rule(game, t`a|the|this|our ${seats} ${opt(formatName)} game|match|pod`, (count, format) =>
    format === "duel" ? undefined : playing(format ?? "free-for-all", false, count),
  ),
  rule(sentence, t`in|during ${game} ${sentence}`, (format, rest) => ({
    ...rest,
    statements: [format, ...rest.statements],
  })),
  rule(sentence, t`${sentence} in ${game}`, (rest, format) => ({ ...rest, statements: [format, ...rest.statements] })),
  rule(active, t`(play|play in|be in) ${game} ${opt(t`against ${someone}`)}`, (format, _against) => ({
    ...format,
    doer: SUBJECT,
  })),
  rule(clause, t`(it|this|the game) be ${game}`, (format) => format),
  rule(complement, t([`(on a|on the same|a) ${TEAMS} team`]), () => TOGETHER),
  rule(complement, t([`(teammates|on a team|on the same team) in [a game of|a] ${TEAMS} [game]`]), () => TOGETHER),

  rule(clause, t`it be ${dayOrNight}`, (word) => ({ verb: TIME_OF_DAY, word })),
  rule(question, t`(be it|will it be) ${dayOrNight}`, (word) => ({
    kind: "whether",
    clause: { verb: TIME_OF_DAY, word },
  })),
  rule(question, t`(be it|will it be) (day or night|night or day)`, () => ({
    kind: "either",
    clauses: ["day", "night"].map((word) => ({ verb: TIME_OF_DAY, word })),
  })),

  rule(
    adjunct,
    t([`(in that order|in this order|in timestamp order|in that timestamp order)`]),
    () => (said) => (said.verb === CONTROL ? { ...said, timing: "order" } : undefined),
  ),
  rule(
    adjunct,
    t([`[that|which] [all] ${IN_ORDER}`]),
    () => (said) => (said.verb === CONTROL ? { ...said, timing: "order" } : undefined),
  ),
  rule(clause, t([`(they|these|the permanents) [all] ${IN_ORDER}`]), () => ({ verb: IN_THAT_ORDER })),
  rule(
    active,
    t`have a|the ${words({ "earlier|earliest|older|oldest": EARLIER, "(later|latest|newer|newest|more recent|most recent)": LATER })} timestamp ${opt(t`than ${bareNoun}`)}`,
    (verb, other) => ({ verb, object: SUBJECT, other: other ?? undefined }),
  ),
  specific(
    rule(
      clause,
      t(["", `${ENTERED}`, ""], bareNoun, words({ first: EARLIER, "(last|second|most recently)": LATER })),
      (subject, verb) => ({ verb, subject, object: SUBJECT }),
    ),
  ),
  rule(
    clause,
    t(["", ENTERED, "", ""], bareNoun, words({ before: EARLIER, after: LATER }), bareNoun),
    (subject, verb, other) => ({ verb, subject, object: SUBJECT, other }),
  ),
  rule(sentence, t`in|during ${sizedGame} ${sentence}`, (told, rest) => ({
    ...rest,
    statements: [...told, ...rest.statements],
  })),
  rule(statements, t`${noun} be (playing|in|playing in) ${sizedGame}`, (subject, told) =>
    subject.kind === "thing" ? undefined : told.map((each) => ({ ...each, subject })),
  ),
  rule(active, t`(start|begin) [playing] ${game}`, (format) => ({ ...format, doer: SUBJECT })),
  specific(
    rule(relative, t([`that|which ${SINCE}`, "", "[did]"], sooner, bareNoun), (verb, other) => ({
      verb,
      object: SUBJECT,
      other,
    })),
  ),
  rule(clause, t(["", ENTERED, "", "did"], bareNoun, sooner, bareNoun), (subject, verb, other) => ({
    verb,
    subject,
    object: SUBJECT,
    other,
  })),
  specific(
    rule(
      relative,
      t([`that|which ${SINCE}`, ""], words({ first: EARLIER, "(last|most recently)": LATER })),
      (verb) => ({ verb, object: SUBJECT }),
    ),
  ),
  rule(
    statements,
    t`${statements} with ${bareNoun} having the ${words({ "earlier|older": EARLIER, "later|newer": LATER })} timestamp`,
    (told, subject, verb) => [...told, { verb, subject, object: SUBJECT }],
  ),
  rule(
    statements,
    t(
      [`(they|these|the permanents) ${SINCE} in (the|the following|this) order`, ""],
      many(oneOf(t`[and|then|and then] ${cardName}`), 1),
    ),
    (cards) =>
      new Set(cards.map(({ name }) => name)).size < cards.length
        ? undefined
        : cards.map((card) => ({ verb: LATER, object: thing("the", { card, qualities: [], number: "one" }) })),
  ),
  specific(
    rule(
      statements,
      t([``, `be (playing|in|playing in) [a game of|a] ${TEAMS} [game] (against|versus|vs)`, ``], noun, noun),
      (team, others) => (team.kind === "list" && others.kind === "list" ? [{ ...TOGETHER, subject: team }] : undefined),
    ),
  ),
  rule(clause, t`[the] (turn|seating) order be ${many(oneOf<Noun>(t`[and|then|and then] ${someone}`), 1)}`, (of) =>
    of.length > 2 ? { verb: SIT_IN_ORDER, doer: { kind: "list", join: "and", of } } : undefined,
  ),
];
