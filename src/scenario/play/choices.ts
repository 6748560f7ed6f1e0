/** Answers questions from the players' `choices`. */

import { plainNameOf } from "../../engine/characteristics/words/names.ts";
import { type Answer, type Decision, type DecisionKind, deciderFor, type Option } from "../../engine/decisions/ask.ts";
import { sayAssumed } from "../../engine/decisions/other-answers.ts";
import type { Game } from "../../engine/game.ts";
import type { Id, PlayerId } from "../../engine/state/ids.ts";
import { subsets } from "../../engine/subsets.ts";
import type { Choice } from "../read/player.ts";
import { readManaType } from "../read/terms.ts";
import { startsAbility } from "./ability-words.ts";
import { explainIllegalAnswer } from "./illegal-answers.ts";
import { manaIn, without } from "./mana-words.ts";
import { type Names, Picker } from "./names.ts";
import { whose } from "./whose.ts";

/** One of a player's answers, with its place in their list. */
export interface Unused {
  readonly choice: Choice;
  readonly index: number;
  /** Empty for an answer that is a map. */
  readonly word: string;
}

export interface Used {
  readonly player: PlayerId;
  readonly answer: Unused;
}

/** The answers that each player has left. */
export class AnswerSheet {
  #unused: readonly (readonly Unused[])[];
  readonly #used: Used[] = [];
  /** The answer that was used last. A card that it picked by one face's name is cast as that face. */
  latest: Unused | undefined;

  constructor(choices: readonly (readonly Choice[])[]) {
    this.#unused = choices.map((list) =>
      list.map((choice, index) => ({ choice, index, word: choice.kind === "word" ? choice.word : "" })),
    );
  }

  unused(player: PlayerId): readonly Unused[] {
    return this.#unused[player] ?? [];
  }

  use(player: PlayerId, ...answers: readonly Unused[]): void {
    this.latest = answers.at(-1);
    for (const answer of answers) this.#used.push({ player, answer });
    this.#unused = this.#unused.with(
      player,
      this.unused(player).filter((each) => !answers.includes(each)),
    );
  }

  /**
   * For one round of a `repeat`, puts the last round's answers behind those that are left. The function that it
   * returns takes them away again, and gives the answers of this round.
   */
  beginRound(last: readonly Used[]): () => Used[] {
    const from = this.#used.length;
    const lent = last.map(({ player, answer }) => ({ player, answer: { ...answer } }));
    this.#unused = this.#unused.map((own, player) => [
      ...own,
      ...lent.flatMap((each) => (each.player === player ? each.answer : [])),
    ]);
    return () => {
      const answers = new Set(lent.map(({ answer }) => answer));
      this.#unused = this.#unused.map((own) => own.filter((answer) => !answers.has(answer)));
      return this.#used.slice(from);
    };
  }

  checkpoint(): () => void {
    const [unused, latest, used] = [this.#unused, this.latest, this.#used.length];
    return () => {
      this.#used.splice(used);
      this.latest = latest;
      this.#unused = unused;
    };
  }
}

interface Asking {
  readonly game: Game;
  readonly names: Names;
  /** The answers that may be taken, in order. */
  readonly unused: readonly Unused[];
  /** With one legal answer, the question does not look past the player's next. */
  readonly reach: number;
  readonly latest: Unused | undefined;
  use(...answers: readonly Unused[]): void;
}

function is({ word }: Unused, expected: string): boolean {
  return word.toLowerCase() === expected;
}

/** Uses up the first answer that `read` can make something of. */
function first<T>({ unused, reach, use }: Asking, read: (answer: Unused) => T | undefined): T | undefined {
  for (const answer of unused.slice(0, reach)) {
    const value = read(answer);
    if (value === undefined) continue;
    use(answer);
    return value;
  }
  return undefined;
}

/** The first answer that fits, and those that directly follow while they fit and there is room. */
function several<T>(
  { unused, reach, use }: Asking,
  { min, max }: { readonly min: number; readonly max: number },
  read: (answer: Unused, chosen: readonly T[]) => T | undefined,
  take: typeof read = read,
): T[] | undefined {
  const start = unused
    .slice(0, reach)
    .findIndex((each) => (is(each, "done") ? min === 0 : read(each, []) !== undefined));
  if (start < 0) return undefined;
  const chosen: T[] = [];
  for (const answer of unused.slice(start)) {
    if (chosen.length >= max && chosen.length > 0) break;
    const value = is(answer, "done") ? undefined : take(answer, chosen);
    if (value !== undefined || (is(answer, "done") && chosen.length >= min)) use(answer);
    if (value !== undefined) chosen.push(value);
    // While more must be chosen, the question is as good as put again.
    else if (chosen.length >= min) break;
  }
  return chosen;
}

/** The answer that a yes-or-no question would take: a yes or a no, or what stands for one. */
export function yesOrNo(
  { game, names, unused }: Pick<Asking, "game" | "names" | "unused">,
  { leadsTo }: Decision<"yesNo">,
): { answer: Unused; yes: boolean } | undefined {
  let ahead: readonly Id[] | undefined;
  for (const answer of unused) {
    if (is(answer, "yes") || is(answer, "no")) return { answer, yes: is(answer, "yes") };
    if (answer.word === "") continue;
    ahead ??= leadsTo?.() ?? [];
    if (ahead.length > 0 && is(answer, "done")) return { answer, yes: false };
    if (ahead.some((id) => names.fits(game, answer.word, id))) return { answer, yes: true };
  }
  return undefined;
}

/** Whether a way to cast answers to a `using` word. */
export function isWay({ words = [] }: Option, word: string): boolean {
  return words.includes(word);
}

function fitsOption({ game, names }: Asking, decision: Decision<"option">, option: Option, answer: Unused): boolean {
  const { purpose, options } = decision;
  const { choice, word } = answer;
  const { label, source, ability } = option;
  if (purpose === "trigger") {
    if (choice.kind !== "trigger" || source === undefined || !names.fits(game, choice.source, source)) return false;
    if (choice.for !== undefined && (option.occasion === undefined || !names.fits(game, choice.for, option.occasion)))
      return false;
    return (
      choice.ability === undefined || startsAbility(choice.ability, [ability?.text ?? ""], plainNameOf(game, source))
    );
  }
  if (word === "") return false;
  if (option.spends) {
    const named = word.startsWith("{") ? manaIn(word) : undefined;
    return named !== undefined && without(option.spends, named) !== undefined;
  }
  if (names.key(word) === names.key(label) || isWay(option, names.key(word))) return true;
  if (purpose === "way" && names.key(label).startsWith(`${names.key(word)}, `)) return true;
  // A name that tells no way to cast from another is meant for a later question.
  if (purpose === "way" && options.every((other) => other.source === source)) return false;
  if (purpose !== "word") return source !== undefined && names.fits(game, word, source);
  const type = readManaType(label);
  return type !== undefined && word.length > 1 && type === readManaType(word);
}

const MOST_FILLINGS = 2_000;

/** Too few answers, with the first of the `rest` that make them an allowed set of that size. */
function filledUp(
  chosen: readonly Id[],
  rest: readonly Id[],
  size: number,
  allows: Decision<"entities">["allows"],
): Id[] {
  let tries = allows ? MOST_FILLINGS : 0;
  for (const more of subsets(rest, size - chosen.length)) {
    if (tries-- <= 0) break;
    if (allows?.([...chosen, ...more])) return [...chosen, ...more];
  }
  return [...chosen, ...rest].slice(0, size);
}

type Answerer<K extends DecisionKind> = (asking: Asking, decision: Decision<K>) => Answer<K> | undefined;

const ANSWERERS: { readonly [K in DecisionKind]?: Answerer<K> } = {
  yesNo(asking, decision) {
    const found = yesOrNo({ ...asking, unused: asking.unused.slice(0, asking.reach) }, decision);
    if (!found || (decision.forced && found.yes !== decision.assumed)) return undefined;
    // A name that stands for yes is kept for the choice that follows.
    if (!found.yes || is(found.answer, "yes")) asking.use(found.answer);
    return found.yes;
  },

  number: (asking, { min, max }) =>
    first(asking, ({ word }) => {
      const value = Number(/^(?:x *= *)?(-?\d{1,15})$/i.exec(word)?.[1]);
      return value >= min && value <= max ? value : undefined;
    }),

  option(asking, decision) {
    const { game, latest, names } = asking;
    const indexOf = (fits: (option: Option) => boolean): number | undefined => {
      const index = decision.options.findIndex(fits);
      return index < 0 ? undefined : index;
    };
    const given = first(asking, (answer) => {
      const fitting = decision.options.filter((option) => fitsOption(asking, decision, option, answer));
      const isByName = decision.purpose === "replacement" || decision.purpose === "permission";
      const source = isByName
        ? whose(
            game,
            answer.word,
            fitting.flatMap((option) => option.source ?? []),
          )
        : undefined;
      return indexOf((option) => fitting.includes(option) && (source === undefined || option.source === source));
    });
    if (given !== undefined) return given;
    if (decision.purpose === "word") {
      const ahead = decision.options.map((option) => option.leadsTo?.() ?? []);
      const leadingTo = ({ word }: Unused): number =>
        ahead.findIndex((ids) => ids.some((id) => names.fits(game, word, id)));
      return asking.unused
        .filter(({ word }) => word !== "")
        .map(leadingTo)
        .find((index) => index >= 0);
    }
    if (decision.purpose !== "way" || !latest) return undefined;
    // The first way is the front face's, and stays open to be assumed.
    return indexOf(({ label }) => names.key(label).startsWith(`${names.key(latest.word)}, `)) || undefined;
  },

  cardName: (asking, { allows }) =>
    first(asking, ({ word }) => {
      const name = asking.names.cardName(word);
      return name !== undefined && allows(name) ? name : undefined;
    }),

  modes(asking, decision) {
    const { legal, min, mayRepeat } = decision;
    const chosen = several<number>(asking, decision, ({ word }, sofar) => {
      const mode = Number(/^mode *(\d+)$/i.exec(word)?.[1]) - 1;
      return legal.includes(mode) && (mayRepeat || !sofar.includes(mode)) ? mode : undefined;
    });
    if (!chosen || chosen.length >= min) return chosen;
    const rest = [...legal.filter((mode) => !chosen.includes(mode)), ...(mayRepeat ? decision.assumed : [])];
    return sayAssumed<"modes">(asking.game, decision, [...chosen, ...rest].slice(0, min));
  },

  entities(asking, decision) {
    const { game, names } = asking;
    const { purpose, candidates, forced, allows } = decision;
    const [min, max] = purpose === "order" ? [candidates.length, candidates.length] : [decision.min, decision.max];
    // Too few may fail a test of the whole, such as a total to be reached, so only a set that was allowed is kept so.
    const goesWith = (sofar: readonly Id[], id: Id): boolean =>
      !allows || sofar.length === 0 || !allows(sofar) || allows([...sofar, id]);
    const fitting = ({ word }: Unused, sofar: readonly Id[]): Id[] =>
      word === "" || max === 0
        ? []
        : names.among(game, word, candidates).filter((id) => !sofar.includes(id) && goesWith(sofar, id));
    const meant = (answer: Unused, sofar: readonly Id[]): Id | undefined => {
      const ids = fitting(answer, sofar);
      const coming = asking.unused.slice(asking.unused.indexOf(answer)).slice(0, max - sofar.length);
      const takesAll = forced || coming.filter(({ word }) => word === answer.word).length >= ids.length;
      return takesAll ? ids[0] : whose(game, answer.word, ids);
    };
    const chosen = several<Id>(asking, { min, max }, (answer, sofar) => fitting(answer, sofar)[0], meant);
    if (!chosen || chosen.length >= min) return chosen;
    const rest = [...new Set([...decision.assumed, ...candidates])].filter((id) => !chosen.includes(id));
    const answer = filledUp(chosen, rest, min, allows);
    const isDetermined = forced || (purpose === "order" && rest.length === 1);
    return isDetermined ? answer : sayAssumed<"entities">(game, decision, answer);
  },

  divide: (asking, { among, total }) =>
    first(asking, ({ choice }) => {
      if (choice.kind !== "divide") return undefined;
      const picker = new Picker(asking.game, asking.names);
      const shares = among.map(() => 0);
      for (const [name, amount] of choice.shares) {
        const id = picker.meant(name, among, choice.shares.filter(([other]) => other === name).length);
        if (id === undefined) return undefined;
        const at = among.indexOf(picker.take(id));
        shares[at] = (shares[at] ?? 0) + amount;
      }
      return shares.reduce((sum, share) => sum + share, 0) === total ? shares : undefined;
    }),
};

/** The player's first unused answer that fits, which is then used up. */
export function answerFromChoices<K extends DecisionKind>(
  game: Game,
  names: Names,
  sheet: AnswerSheet,
  decision: Decision<K>,
): Answer<K> | undefined {
  const { forced } = decision;
  const player = deciderFor(game, decision.player);
  const unused = sheet.unused(player);
  const answerer: Answerer<K> | undefined = ANSWERERS[decision.kind];
  if (!answerer) return undefined;
  if (unused[0]) explainIllegalAnswer(game, names, decision, player, unused[0]);
  const reach = forced ? 1 : unused.length;
  return answerer(
    { game, names, unused, reach, latest: sheet.latest, use: (...answers) => sheet.use(player, ...answers) },
    decision,
  );
}
