/** Keyword actions (701), and the titles and times of day that effects give. */

import { hasKeyword } from "../../engine/characteristics/abilities.ts";
import { characteristicsOf } from "../../engine/characteristics/view.ts";
import type { Game } from "../../engine/game.ts";
import type { Id } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { active, adjunct, bareNoun, clause, question } from "../grammar/categories.ts";
import { doing, happening, transitive } from "../grammar/frames.ts";
import { actorOf, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { assuming, type Draft, expecting, withSteps } from "../stage/draft.ts";
import { provide } from "../stage/provide.ts";
import { inGeneralWays } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { on } from "./core.ts";
import { SACRIFICE } from "./dying.ts";
import { MOVE } from "./zones.ts";

const BY_PLAYER: EventVerb["roles"] = { doer: { wants: "player" } };
const BY_CREATURE: EventVerb["roles"] = { object: { wants: "creature", zones: ["battlefield"] } };

function textOf(game: Game, id: Id): string {
  const ability = objectOf(game, id).stack?.ability;
  return (ability ? [ability] : characteristicsOf(game, id).abilities).map(({ text }) => text).join(" ");
}

const action = (name: string): EventVerb["seenIn"] =>
  on("keywordAction", ({ action: done, player, object }) => done === name && { player, object });

/** The number in "scry 2" is checked against the instruction's own words, since the event has none. */
function ofPlayer(name: string, says: string, number: EventVerb["rule"], seenIn = action(name)): EventVerb {
  const written = new RegExp(`${name}s?(?: \\w+)? (\\d+)\\b`, "gi");
  return {
    name,
    roles: BY_PLAYER,
    says: `{player} ${says}`,
    rule: number,
    seenIn: (scene) =>
      seenIn(scene).map((seen) => {
        const text = scene.cause === undefined ? "" : textOf(scene.game, scene.cause);
        const [only, second] = [...text.matchAll(written)].map(([, amount]) => Number(amount));
        return { ...seen, amount: second === undefined ? only : undefined };
      }),
    fits: (seen, { amount }) => {
      if (amount === undefined || seen.amount !== undefined) return true;
      throw new NotUnderstood(`It could not be told what number goes with “${name}”.`);
    },
  };
}

const COUNTED = {
  scry: { ...ofPlayer("scry", "scries", "701.22a"), effect: ({ amount = 1 }) => `Scry ${amount}.` },
  surveil: { ...ofPlayer("surveil", "surveils", "701.25a"), effect: ({ amount = 1 }) => `Surveil ${amount}.` },
  amass: { ...ofPlayer("amass", "amasses", "701.47a"), effect: ({ amount = 1 }) => `Amass Zombies ${amount}.` },
  discover: {
    ...ofPlayer("discover", "discovers", "701.57a"),
    effect: ({ amount }) => (amount === undefined ? amount : `Discover ${amount}.`),
  },
} satisfies Record<string, EventVerb>;

const INVESTIGATE: EventVerb = { ...ofPlayer("investigate", "investigates", "701.16a"), effect: () => "Investigate." };
const PROLIFERATE: EventVerb = { ...ofPlayer("proliferate", "proliferates", "701.34a"), effect: () => "Proliferate." };
const CLASH = ofPlayer(
  "clash",
  "clashes",
  "701.30a",
  on("clash", ({ player }) => ({ player })),
);
const VENTURE: EventVerb = {
  ...ofPlayer(
    "venture",
    "ventures into the dungeon",
    "701.49a",
    on("enterRoom", ({ player }) => ({ player })),
  ),
  effect: () => "Venture into the dungeon.",
};
const COMPLETE = ofPlayer(
  "complete",
  "completes a dungeon",
  "309.7",
  on("completeDungeon", ({ player }) => ({ player })),
);

const ofCreature = (name: string, says: string, number: EventVerb["rule"], seenIn = action(name)): EventVerb => ({
  name,
  roles: BY_CREATURE,
  says: `{object} ${says}`,
  rule: number,
  seenIn,
});

const EXPLORE: EventVerb = {
  ...ofCreature("explore", "explores", "701.44a"),
  effect: () => "Target creature explores.",
};
const CONNIVE: EventVerb = {
  ...ofCreature("connive", "connives", "701.50a"),
  effect: () => "Target creature connives.",
};
const EVOLVE = ofCreature(
  "evolve",
  "evolves",
  "702.100b",
  on("evolve", ({ object }) => ({ object })),
);

const EXPLOIT: EventVerb = {
  ...SACRIFICE,
  name: "exploit",
  says: "{source} exploits {object}",
  rule: "702.110b",
  seenIn: on("exploit", ({ object, victim }, game) => ({
    source: object,
    object: victim,
    player: objectOf(game, object).owner,
  })),
  effect: undefined,
  ways: undefined,
};

const DEVOUR: EventVerb = {
  ...EXPLOIT,
  name: "devour",
  says: "{source} devours {object}",
  rule: "702.82b",
  seenIn: (scene) =>
    SACRIFICE.seenIn(scene).filter(
      ({ source = scene.cause }) => source !== undefined && hasKeyword(scene.game, source, "devour"),
    ),
};

const DREDGE: EventVerb = {
  name: "dredge",
  roles: { object: { wants: "object", zones: ["graveyard"] } },
  says: "{player} dredges {object}",
  rule: "702.52a",
  seenIn: (scene) =>
    MOVE.seenIn(scene).filter(
      ({ object, source, from, words: [to] = [] }) =>
        from === "graveyard" &&
        to === "hand" &&
        object !== undefined &&
        source === object &&
        hasKeyword(scene.game, object, "dredge"),
    ),
  // It replaces a draw, so one is supplied where the story has none.
  *ways(stage, draft, clause): Generator<Draft> {
    yield* inGeneralWays(stage, draft, clause);

    const by = actorOf(clause);
    for (const ready of by !== undefined && draft.steps.length === 0 && !clause.means && !clause.negated
      ? provide(stage, draft, clause)
      : [])
      yield* stage.check(
        expecting(assuming(withSteps(ready, { effect: "Draw a card.", by }), `${by} would draw a card.`), [clause], {
          from: 0,
        }),
      );
  },
};

/** The object is the spell card, and `other` the creature. */
const ENCODE: EventVerb = {
  name: "encode",
  roles: { object: { wants: "spell" }, other: BY_CREATURE.object },
  says: "{object} is encoded on {other}",
  rule: "702.99a",
  seenIn: ({ notice, cause }) =>
    notice.kind === "chose" && Array.isArray(notice.answer) && notice.decision.about().endsWith("is encoded")
      ? notice.answer.map((other) => ({ object: cause, other, player: notice.decision.player }))
      : [],
};

const TAKE_TITLE: EventVerb = {
  name: "take a title",
  roles: BY_PLAYER,
  says: "{player} gets the {word}",
  seenIn: on("takeTitle", ({ player, title }) => ({ player, words: [title] })),
  effect: ({ word }) => (word === "monarch" ? "You become the monarch." : "You take the initiative."),
};

const TIME_OF_DAY: EventVerb = {
  name: "become day or night",
  roles: {},
  says: "it becomes {word}",
  rule: "731.1",
  seenIn: on("timeOfDay", ({ to }) => ({ words: [to] })),
  effect: ({ word }) => `It becomes ${word}.`,
};

const dayOrNight = words({ day: "day", night: "night" });

export const keywordActions: Text = [
  rule(active, t`${words<EventVerb>(COUNTED)} ${opt(number)}`, (verb, amount) => ({
    verb,
    doer: SUBJECT,
    amount: amount ?? undefined,
  })),
  doing(INVESTIGATE, "investigate"),
  doing(PROLIFERATE, "proliferate"),
  doing(CLASH, "clash"),
  doing(VENTURE, "venture [into the dungeon]"),
  doing(COMPLETE, "complete a|the dungeon"),
  happening(EXPLORE, "explore"),
  happening(CONNIVE, "connive"),
  happening(EVOLVE, "evolve"),
  transitive(EXPLOIT, "exploit"),
  transitive(DEVOUR, "devour"),
  transitive(DREDGE, "dredge"),
  transitive(ENCODE, "encode|cipher"),
  rule(
    adjunct,
    t`on|onto ${bareNoun}`,
    (other) => (said) => (said.verb === ENCODE && !said.other ? { ...said, other } : undefined),
  ),
  rule(active, t`end up encoded`, () => ({ verb: ENCODE, object: SUBJECT })),
  doing(
    { ...TAKE_TITLE, says: "{player} becomes the monarch", rule: "725.1" },
    "(become monarch|become the monarch|take the crown|get the crown|steal the crown|take the monarchy|get the monarchy|steal the monarchy)",
    {
      word: "monarch",
    },
  ),
  doing({ ...TAKE_TITLE, says: "{player} takes the initiative", rule: "726.1" }, "take|get|gain the initiative", {
    word: "initiative",
  }),
  rule(clause, t`it become ${dayOrNight}`, (word) => ({ verb: TIME_OF_DAY, word })),
  rule(question, t`do|will|would it become ${dayOrNight}`, (word) => ({
    kind: "whether",
    clause: { verb: TIME_OF_DAY, word },
  })),
  doing(DREDGE, "dredge"),
];
