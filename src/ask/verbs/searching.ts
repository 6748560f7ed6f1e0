/** Searching and shuffling a library, and revealing cards. */

import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { revealedIn } from "../../mechanics/actions/reveal/rules.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { active, adjunct, bareNoun, noun, predicate, question, whose } from "../grammar/categories.ts";
import { doing, transitive } from "../grammar/frames.ts";
import { entitiesOf, SUBJECT, things } from "../meaning.ts";
import { eventMatches } from "../play/match.ts";
import { hasPrinted } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import { placementOf, unnamed } from "../stage/draft.ts";
import { provide } from "../stage/provide.ts";
import { byItself, inGeneralWays } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { on } from "./core.ts";
import { moves, withDetail } from "./zone-changes.ts";
import { LEAVE } from "./zones.ts";

export const FIND: EventVerb = {
  name: "find",
  roles: { object: { wants: "object", zones: ["library"], introduces: true } },
  says: "{player} finds {object}",
  rule: "701.23a",
  seenIn: ({ notice, game }) => {
    if (notice.kind !== "chose" || notice.decision.kind !== "entities" || !Array.isArray(notice.answer)) return [];
    const { player } = notice.decision;
    return notice.answer
      .filter((object) => objectsIn(game, "library").includes(object))
      .map((object) => ({ player, object }));
  },
  *ways(stage, draft, clause): Generator<Draft> {
    // One that is on the battlefield all along is not the one that is searched for.
    const [entity, second] = entitiesOf(clause.object);
    const trace =
      entity && !second && placementOf(draft, entity)?.zone === "battlefield" ? stage.trace(draft) : undefined;
    const isNamesake =
      entity && trace && eventMatches(trace, { verb: LEAVE, object: clause.object }, { from: 0 }).length === 0;
    yield* inGeneralWays(
      stage,
      draft,
      isNamesake
        ? { ...clause, object: things({ ...unnamed(draft), card: entity.card, qualities: entity.qualities }) }
        : clause,
    );
    // A card that can be cast during a search is "found" by coming across it.
    const isComeAcross = entitiesOf(clause.object).some(({ card }) => hasPrinted(card, "castWhileSearching"));
    for (const ready of isComeAcross && !clause.negated && stage.maySupplyCause ? provide(stage, draft, clause) : [])
      yield* byItself(stage, ready, { verb: SEARCH, doer: clause.doer });
  },
};

export const REVEAL: EventVerb = {
  name: "reveal",
  roles: { object: { wants: "object", zones: ["library", "hand"] } },
  says: "{player} reveals {object}",
  rule: "701.20a",
  seenIn: (scene) =>
    (["reveal", "move"] as const).flatMap((kind) => on(kind, (event, game) => revealedIn(game, event) ?? false)(scene)),
  *ways(stage, draft, clause): Generator<Draft> {
    yield* inGeneralWays(stage, draft, clause);
    if (stage.maySupplyCause && !clause.negated) yield* inGeneralWays(stage, draft, { ...clause, verb: TURN_UP });
  },
};

/** Players also say that they reveal a card that is milled, or exiled face up from a library. By 701.20a it is not. */
const TURN_UP: EventVerb = {
  ...REVEAL,
  seenIn: (scene) => [
    ...REVEAL.seenIn(scene),
    ...moves(({ from, to }) => from === "library" && (to === "exile" || to === "graveyard"))(scene)
      .filter(({ result }) => result !== undefined && !objectOf(scene.game, result).faceDown)
      .map((seen) => ({ ...seen, player: seen.other })),
  ],
  ways: undefined,
};

const SEARCH: EventVerb = {
  name: "search",
  roles: {},
  says: "{player} searches a library",
  rule: "701.23a",
  seenIn: on("search", ({ player }) => ({ player })),
  effect: () => "Search your library for a card, put that card into your hand, then shuffle.",
};
const SHUFFLE: EventVerb = {
  name: "shuffle",
  roles: {},
  says: "{player} shuffles",
  rule: "701.24a",
  seenIn: on("shuffle", ({ player }) => ({ player })),
  effect: () => "Shuffle your library.",
};

export const searchingVerbs: Text = [
  transitive(FIND, "(find|fetch|search for|tutor for|search up|search out)"),
  transitive(REVEAL, "reveal"),
  rule(predicate, t`${predicate} revealing ${noun}`, (said, object) =>
    "stacks" in said.verb ? withDetail(said, { verb: TURN_UP, doer: SUBJECT, object }) : undefined,
  ),
  doing(SEARCH, "search [their library|my library|their deck|my deck]"),
  doing(SHUFFLE, "shuffle [their library|my library|their deck|my deck]"),
  rule(question, t`(be|will|do) ${whose} library|deck [be|get] shuffled`, (doer) => ({
    kind: "whether",
    clause: { verb: SHUFFLE, doer },
  })),
  rule(active, t`search (their|my) (library|deck) for ${noun}`, (object) => ({ verb: FIND, doer: SUBJECT, object })),
  rule(active, t`(reveal|exile|mill) cards until (they|i) (hit|find|reveal|exile|reach) ${bareNoun}`, (object) => ({
    verb: TURN_UP,
    doer: SUBJECT,
    object,
  })),
  rule(
    adjunct,
    t`(in|among|from|out of|from among) the top ${number} card [of their library]`,
    (_depth) => (said) =>
      said.verb === FIND || said.verb === REVEAL || said.verb.name === "choose" ? said : undefined,
  ),
  rule(adjunct, t`(in|from) their (library|deck)`, () => (said) => (said.verb === FIND ? said : undefined)),
];
