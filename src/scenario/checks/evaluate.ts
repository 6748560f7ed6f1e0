import { nameOf } from "../../engine/characteristics/words/names.ts";
import { poolOf } from "../../engine/mana/pool.ts";
import { isActive, teamOf } from "../../engine/state/players.ts";
import { counterCount, playerOf } from "../../engine/state/read.ts";
import { countersText } from "../../game/describe.ts";
import { MANA_TYPES } from "../../ir/terms.ts";
import { importedNumbers } from "../../rules/renumber.ts";
import { manaText } from "../play/act.ts";
import type { Table } from "../play/table.ts";
import { listed } from "../problem.ts";
import type { Check, CitationCheck, GameCheck, PlayerCheck } from "../read/check.ts";
import { checkAction, checkDeclaration } from "./actions.ts";
import { checkAnswer } from "./answers.ts";
import { checkRevealed, checkTriggered } from "./happenings.ts";
import { checkObjects, type Verdict } from "./objects.ts";

/** Statements that hold if the words for what is found are the words for what is wanted. */
class Comparison {
  readonly #wanted: string[] = [];
  readonly #found: string[] = [];

  compare<T>(wanted: T | undefined, found: T, words: (value: T) => string): void {
    if (wanted === undefined) return;
    this.#wanted.push(words(wanted));
    this.#found.push(words(found));
  }

  verdict(subject: string): Verdict {
    const expected = subject + listed(this.#wanted, "and");
    const actual = subject + listed(this.#found, "and");
    return { held: expected === actual, expected, actual: expected === actual ? undefined : actual };
  }
}

function checkPlayer({ game, names }: Table, check: PlayerCheck): Verdict {
  const id = names.player(game, check.player) ?? 0;
  const player = playerOf(game, id);
  const facts = new Comparison();
  facts.compare(check.life, player.life, (life) => `has ${life} life`);
  for (const [kind, amount] of Object.entries(check.counters ?? {})) {
    facts.compare(amount, counterCount(game, id, kind), (count) => `has ${countersText(kind, count)}`);
  }
  const pool = check.mana ? poolOf(game, id) : [];
  const inPool = (type: string): number => pool.filter((mana) => mana.type === type).length;
  if (check.mana?.whole) {
    const { amounts } = check.mana;
    const text = (count: (type: (typeof MANA_TYPES)[number]) => number): string =>
      manaText(MANA_TYPES.flatMap((type) => Array.from({ length: count(type) }, () => type)));
    facts.compare(
      text((type) => amounts.get(type) ?? 0),
      text(inPool),
      (mana) => `has ${mana || "nothing"} in their mana pool`,
    );
  } else {
    for (const [type, amount] of check.mana?.amounts ?? []) {
      facts.compare(amount, inPool(type), (count) => `has ${count} {${type}} in their mana pool`);
    }
  }
  facts.compare(check.lost, player.status === "lost", (lost) => (lost ? "has lost" : "has not lost"));
  facts.compare(check.won, player.status === "won", (won) => (won ? "has won" : "has not won"));
  return facts.verdict(`${player.name} `);
}

function checkGame({ game, names }: Table, check: GameCheck): Verdict {
  const { over, players, turn, priority } = game.state;
  const facts = new Comparison();
  const isDraw = over && players.every(({ status }) => status !== "won");
  facts.compare(check.draw, isDraw, (draw) => `the game is ${draw ? "" : "not "}a draw`);
  facts.compare(check.turn, turn.number, (number) => `it is turn ${number}`);
  const active = names.player(game, check.active);
  // 805.4: a turn is the whole team's.
  const taking = active !== undefined && isActive(game, active) ? active : turn.active;
  facts.compare(active, taking, (id) => `it is ${nameOf(game, id)}'s turn`);
  const wanted = names.player(game, check.priority);
  // 805.5: and so is priority.
  const holder =
    wanted !== undefined && priority !== null && teamOf(game, priority).includes(wanted) ? wanted : priority;
  facts.compare(wanted, holder, (id) => `${id === null ? "nobody" : nameOf(game, id)} has priority`);
  return facts.verdict("");
}

/** `106.12a` is under `106.12`, which is under `106` and not under `106.1`. */
export function isUnder(rule: string, above: string): boolean {
  return (
    rule === above ||
    (rule.startsWith(above) && /^(\.\d|[a-z])/.test(rule.slice(above.length)) && !/[a-z]$/.test(above))
  );
}

/** A rule may be given by its number in the imported edition, or in the pinned one. */
function checkCitation({ game, cards }: Table, { rules }: CitationCheck): Verdict {
  const pinned = [...new Set(game.log?.entries.flatMap((entry) => entry.rules))];
  const cited = importedNumbers(pinned, cards);
  const held = rules.every((wanted) => [...cited, ...pinned].some((rule) => isUnder(rule, wanted)));
  const expected = `the explanation cites ${listed(rules, "and")}`;
  if (held) return { held, expected };
  return {
    held,
    expected,
    actual: `it cites ${
      listed(
        cited.sort((a, b) => a.localeCompare(b, "en", { numeric: true })),
        "and",
      ) || "no rule"
    }`,
  };
}

/** A check that waits for a later question gives a function, to be called when the playing is over. */
export function evaluate(table: Table, check: Check): Verdict | (() => Verdict) {
  switch (check.about) {
    case "objects":
      return checkObjects(table, check);
    case "player":
      return checkPlayer(table, check);
    case "action":
      return checkAction(table, check);
    case "declaration":
      return checkDeclaration(table, check);
    case "answer":
      return checkAnswer(table, check);
    case "game":
      return checkGame(table, check);
    case "triggered":
      return checkTriggered(table, check);
    case "revealed":
      return checkRevealed(table, check);
    case "citation":
      return checkCitation(table, check);
  }
}
