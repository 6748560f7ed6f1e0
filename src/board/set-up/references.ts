/**
 * A name in a step, an answer or `attachedTo` means the first object that it fits, so a change to the set-up could turn
 * it to another. What each name means is found by playing, and the name is made as exact as it must be to go on meaning that.
 */
import { nameOf, plainNameOf } from "../../engine/characteristics/words/names.ts";
import type { Game } from "../../engine/game.ts";
import { isPlayer } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { holderOf } from "../../game/describe.ts";
import { playerView } from "../../game/view.ts";
import { NUMBERED } from "../../scenario/play/names.ts";
import { isWritten, readWritten, type Written } from "../../scenario/write/written.ts";
import { UserError } from "../../text/user-error.ts";
import type { PlayedScenario } from "../played-scenario.ts";
import type { SetUpEdit } from "../scene.ts";
import { withSetUpEdit } from "./edits.ts";
import { type Moves, movesOf } from "./places.ts";
import { withWords } from "./words.ts";

/** Stands in a scenario for the reference of that number. No text that can be typed has this character. */
const MARK = "\0";
const NO_SUCH_NUMBER = 9999;
/** Of the tokens that are made in play, so many are tried as what a name means. */
const MOST_TOKENS = 20;

/** A check looks at every object that a name fits, unless the name has a number. */
function isReference(word: string, keys: readonly string[]): boolean {
  if (keys[0] === "steps") return !keys.includes("expect") || NUMBERED.test(word);
  return keys.includes("choices") || keys.at(-1) === "targets" || keys.at(-1) === "attachedTo";
}

function worded(marked: Written, words: readonly string[]): Written {
  const written = withWords(marked, (word) => (word.startsWith(MARK) ? (words[Number(word.slice(1))] ?? "") : word));
  return isWritten(written) ? written : {};
}

/** "Forest" of "B's Forest #2". */
function plainName({ prepared }: PlayedScenario, word: string): string {
  const name = NUMBERED.exec(word)?.[1] ?? word;
  const holder = prepared.scenario.players.find((player) =>
    name.toLowerCase().replace("’", "'").startsWith(`${player.name.toLowerCase()}'s `),
  );
  return holder && !prepared.cards.find(name) ? name.slice(holder.name.length + 3) : name;
}

/** The cards of the set-up that answer to the name, in the order in which they are numbered. */
function calledSo(played: PlayedScenario, name: string): number[] {
  const { game, names } = played.start;
  const objects = names.everywhere(game, name).flatMap((id) => (isPlayer(id) ? [] : objectOf(game, id)));
  return objects.flatMap(({ origin }) => (played.entryOf(origin) ? origin : []));
}

/** The table before each step and at the end, and that with the choices that were assumed. */
interface Course {
  readonly shown: string;
  readonly told: string;
}

function courseOf(played: PlayedScenario, written: Written): Course | undefined {
  const views: unknown[] = [];
  const pausesBefore = (_index: number, game: Game): boolean => {
    views.push(playerView(game, null, []));
    return false;
  };
  try {
    const { game } = played.rewritten(written).watch({ pausesBefore }).table;
    const shown = JSON.stringify([views, playerView(game, null, [])]);
    return {
      shown,
      told: shown + JSON.stringify(game.log?.entries.flatMap(({ text, tone }) => (tone === "assumed" ? text : []))),
    };
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** The cards without what is done with them, which is enough to number them. */
function withoutReferences(written: Written): Written {
  const bare: unknown = JSON.parse(
    JSON.stringify(written, (key, value: unknown) =>
      ["steps", "stack", "attachedTo"].includes(key) ? undefined : value,
    ),
  );
  return isWritten(bare) ? bare : {};
}

class References {
  readonly #before: PlayedScenario;
  readonly #marked: Written;
  readonly #words: string[] = [];

  constructor(before: PlayedScenario) {
    this.#before = before;
    const marked = withWords(readWritten(before.text), (word, keys) =>
      isReference(word, keys) ? `${MARK}${this.#words.push(word) - 1}` : word,
    );
    this.#marked = isWritten(marked) ? marked : {};
  }

  through(edit: SetUpEdit): Written {
    const before = this.#before;
    const edited = withSetUpEdit(before, structuredClone(this.#marked), edit);
    if (this.#words.length === 0) return edited;
    const after = before.rewritten(withoutReferences(worded(edited, this.#words)));
    const moves = movesOf(before, after, edit);
    const left = JSON.stringify(edited);
    const wordings = this.#words.map((word, at) =>
      left.includes(JSON.stringify(MARK + at)) && this.#mayTurn(word, after, moves, edit)
        ? this.#wordings(word, at, after, moves)
        : [word],
    );
    let words = wordings.map((each) => each.at(-1) ?? "");
    const wanted = wordings.some(({ length }) => length > 1) ? courseOf(before, worded(edited, words)) : undefined;
    for (const [at, options] of wordings.entries()) {
      const plainest = options
        .slice(0, -1)
        .find((word) => courseOf(before, worded(edited, words.with(at, word)))?.told === wanted?.told);
      if (plainest !== undefined) words = words.with(at, plainest);
    }
    return worded(edited, words);
  }

  #mayTurn(word: string, after: PlayedScenario, moves: Moves, edit: SetUpEdit): boolean {
    const name = plainName(this.#before, word);
    const old = calledSo(this.#before, name);
    const isMoved = edit.kind === "moveCard" && old.includes(edit.origin);
    return isMoved || old.map((origin) => moves.get(origin)).join() !== calledSo(after, name).join();
  }

  /** The number of the object that it means among those of its name. Undefined if the playing never uses it. */
  #numberMeant(at: number, name: string): number | undefined {
    const before = this.#before;
    const course = (word: string | undefined): Course | undefined =>
      courseOf(before, worded(this.#marked, this.#words.with(at, word ?? "")));
    const actual = course(this.#words[at]);
    if (course(`${name} #${NO_SUCH_NUMBER}`)?.told === actual?.told) return undefined;
    const tokens = before.playing.table.game.state.objects.filter(({ nature }) => nature === "token").length;
    const most = calledSo(before, name).length + Math.min(tokens, MOST_TOKENS);
    for (let number = 1; number <= most; number++)
      if (course(`${name} #${number}`)?.shown === actual?.shown) return number;
    return undefined;
  }

  /** Ways to name after the edit what the word means now: the word itself first, and a sure way last. */
  #wordings(word: string, at: number, after: PlayedScenario, moves: Moves): string[] {
    const name = plainName(this.#before, word);
    const number = this.#numberMeant(at, name);
    if (number === undefined) return [word];
    const [old, now] = [calledSo(this.#before, name), calledSo(after, name)];
    const meant = old[number - 1];
    // Tokens that are made in play are numbered after the set-up.
    if (meant === undefined) return [word, `${name} #${number - old.length + now.length}`];
    const origin = moves.get(meant);
    if (origin === undefined) {
      if (now.length === 0) return [word];
      throw new UserError(
        `A step or a choice uses this ${name}. Step back to before it, press "Play on from here", and try again.`,
      );
    }
    const { game } = after.start;
    const own = now.includes(origin) ? name : plainNameOf(game, origin);
    const held = `${nameOf(game, holderOf(game, origin))}'s ${own}`;
    return [word, own, held, `${own} #${calledSo(after, own).indexOf(origin) + 1}`];
  }
}

/** The scenario after the edit, in which every name means what it meant before. */
export function withReferencesKept(before: PlayedScenario, edit: SetUpEdit): Written {
  return new References(before).through(edit);
}
