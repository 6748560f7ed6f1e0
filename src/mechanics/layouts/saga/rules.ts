import { abilitiesOf, hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { permanentsWith, subtypeTrait } from "../../../engine/characteristics/by-trait.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { sayOnce } from "../../../engine/characteristics/words/say.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { askNumber } from "../../../engine/decisions/ask.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { moveEvent, withCounters } from "../../../engine/events/move.ts";
import { perform } from "../../../engine/events/perform.ts";
import { triggersUnderWay } from "../../../engine/events/triggers/under-way.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isActive } from "../../../engine/state/players.ts";
import { counterCount } from "../../../engine/state/read.ts";
import { sortAbilities } from "../../../engine/state/sorted-abilities.ts";
import type { Ability } from "../../../ir/ability.ts";
import { onEntering } from "../../../ir/build.ts";
import type { Replacement } from "../../../ir/static.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import "./ir.ts";

const SAGA = subtypeTrait("Saga");

function entryAbility(text: string, rule: RuleNumber, replacement: Replacement): readonly Ability[] {
  return [
    {
      kind: "static",
      text,
      rule,
      effects: [onEntering(replacement)],
    },
  ];
}

const FIRST_CHAPTER = entryAbility("A Saga starts at its first chapter.", "714.3a", {
  kind: "entersWithCounters",
  counter: "lore",
  amount: 1,
});
const CHOSEN_CHAPTER = entryAbility("Read ahead", "714.3b", { kind: "readAhead" });

/** 714.2d */
export function finalChapter(game: Game, id: ObjectId): number {
  return Math.max(
    0,
    ...abilitiesOf(game, id).triggered.map(({ event }) => (event.kind === "chapter" ? event.number : 0)),
  );
}

function explainChapterless(game: Game): void {
  for (const id of permanentsWith(game, SAGA).filter((each) => finalChapter(game, each) === 0)) {
    const text = `${nameOf(game, id)} is a Saga without chapter abilities, so it gets no more lore counters and is not sacrificed`;
    sayOnce(game, fact(text, "714.4", "714.3c"), `chapterless ${id}`);
  }
}

/** 714.4 */
function isFinished(game: Game, id: ObjectId): boolean {
  if (counterCount(game, id, "lore") < finalChapter(game, id)) return false;
  if (!triggersUnderWay(game, id).some(({ event }) => event.kind === "chapter")) return true;
  if (game.log) sayOnce(game, fact(`${nameOf(game, id)} stays until its chapter ability has left the stack`, "714.4"));
  return false;
}

function sagas(game: Game): ObjectId[] {
  return permanentsWith(game, SAGA).filter((id) => finalChapter(game, id) > 0);
}

/** 702.155a */
function skipsEarlierChapters(game: Game, id: ObjectId): boolean {
  return (
    hasKeyword(game, id, "read ahead") &&
    eventsThisTurn(game.state.history, "move").some((move) => move.arriving === id)
  );
}

export const saga = {
  patterns: {
    chapter: {
      reads: ["source", "counters", "abilities"],
      on: () => ["putCounters"],
      fit: ({ game, source }, { number }, event) => {
        if (event.kind !== "putCounters" || event.on !== source || event.counter !== "lore") return undefined;
        const now = counterCount(game, source, "lore");
        const reached = now - event.amount < number && number <= now;
        return reached && (number === now || !skipsEarlierChapters(game, source)) ? {} : undefined;
      },
      words: ({ game, source }, { number }) => [
        nameOf(game, source),
        `reach chapter ${number}`,
        `reached chapter ${number}`,
      ],
    },
  },
  replacements: {
    readAhead: {
      changesCounters: true,
      apply: ({ game, controller, source }, _node, event) => {
        const about = (): string => `the chapter at which ${nameOf(game, source)} starts`;
        const max = Math.max(1, finalChapter(game, source));
        const chapter = askNumber(game, { purpose: "number", player: controller, about, min: 1, max, rule: "714.3b" });
        return [event.kind === "move" ? withCounters(event, "lore", chapter) : event];
      },
    },
  },
  hooks: {
    intrinsicAbilities: ({ subtypes, abilities }) => {
      if (!subtypes.includes("Saga")) return [];
      return sortAbilities(abilities).keywords.includes("read ahead") ? CHOSEN_CHAPTER : FIRST_CHAPTER;
    },
    stepBegins: onlyWhen({ steps: ["main1"], permanents: SAGA }, (game) => {
      const own = sagas(game).filter((id) => isActive(game, controllerOf(game, id)));
      if (own.length === 0) return;
      game.log?.say(`As the first main phase begins, a lore counter is added to ${namesOf(game, own)}.`, "714.3c");
      perform(
        game,
        own.map(
          (on): GameEvent => ({
            kind: "putCounters",
            on,
            counter: "lore",
            amount: 1,
            player: controllerOf(game, on),
            cause: null,
          }),
        ),
      );
    }),
    stateBasedActions: onlyWhen({ permanents: SAGA }, (game) => {
      if (game.log) explainChapterless(game);
      return sagas(game)
        .filter((id) => isFinished(game, id))
        .map((id) =>
          moveEvent(game, id, "graveyard", {
            verb: "sacrifice",
            because: { reason: "its last chapter is over", rule: "704.5s" },
          }),
        );
    }),
  },
} satisfies Mechanic;
