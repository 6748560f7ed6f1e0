/**
 * Runs a program in time that grows only with the length of the text. JavaScript's own engine backtracks, so that
 * /(.*)*x/ takes years on one card, and a browser gives no way to interrupt it.
 */
import type { Edge, Program } from "./program.ts";

/** What stands on one side of a place in the text. */
type Side = "line-end" | "word" | "other";

/** A state of the deterministic automaton, which is built as the text asks for it. */
interface State {
  readonly steps: readonly number[];
  readonly behind: Side;
  /** Whether a match ended just before the character that led here. */
  readonly matched: boolean;
  /** By the symbol that is read next. */
  readonly next: (State | undefined)[];
}

const END_OF_TEXT = 0;
const CODE_UNITS = 0x10000;
/** Beyond so many, the states are forgotten and built again, which bounds memory. */
const MAX_STATES = 5000;

function sideOf(code: number): Side {
  if (code === END_OF_TEXT || code === 0x0a) return "line-end";
  return /\w/.test(String.fromCharCode(code)) ? "word" : "other";
}

function isAt(edge: Edge, behind: Side, ahead: Side): boolean {
  if (edge === "start" || edge === "end") return (edge === "start" ? behind : ahead) === "line-end";
  return ((behind === "word") !== (ahead === "word")) === (edge === "word");
}

export class Automaton {
  readonly #program: Program;
  readonly #looks: readonly Automaton[];
  readonly #onWork: () => void;
  readonly #states = new Map<string, State>();
  /** A symbol is a character together with the lookarounds that hold before it. Those of plain ASCII are its codes. */
  readonly #symbols = new Map<number, number>();
  #first: State;

  /** `onWork` is called for each new transition, and may throw to stop the search. */
  constructor(program: Program, onWork: () => void) {
    this.#program = program;
    this.#onWork = onWork;
    this.#looks = program.looks.map((look) => new Automaton(look, onWork));
    this.#first = this.#state([], "line-end", false);
  }

  test(text: string): boolean {
    return this.#scan(text);
  }

  /** Stops at the first match, unless each place where a match ends is to get `bit` in `marks`. */
  #scan(text: string, marks?: Uint16Array, bit = 0): boolean {
    const holding = this.#looks.length > 0 ? new Uint16Array(text.length + 1) : undefined;
    if (holding) for (const [place, look] of this.#looks.entries()) look.#scan(text, holding, 1 << place);
    const { isBackward } = this.#program;
    const { length } = text;
    let state = this.#first;
    for (let read = 0; read <= length; read++) {
      const place = isBackward ? length - read : read;
      const code = read === length ? END_OF_TEXT : text.charCodeAt(isBackward ? place - 1 : place);
      const looks = holding ? (holding[place] ?? 0) : 0;
      const symbol = looks === 0 && code < 128 ? code : this.#symbol(looks * CODE_UNITS + code);
      state = state.next[symbol] ?? this.#follow(state, symbol, code, looks);
      if (!state.matched) continue;
      if (!marks) return true;
      marks[place] = (marks[place] ?? 0) | bit;
    }
    return false;
  }

  #symbol(key: number): number {
    const symbol = this.#symbols.get(key) ?? 128 + this.#symbols.size;
    this.#symbols.set(key, symbol);
    return symbol;
  }

  #follow(from: State, symbol: number, code: number, looks: number): State {
    this.#onWork();
    const ahead = sideOf(code);
    const character = String.fromCharCode(code);
    // A match may start anywhere. The loop also visits what is added to the set on the way.
    const reached = new Set([this.#program.start, ...from.steps]);
    const onward = new Set<number>();
    let matched = false;
    for (const place of reached) {
      const step = this.#program.steps[place];
      if (step?.kind === "match") matched = true;
      else if (step?.kind === "fork") for (const next of step.next) reached.add(next);
      else if (step?.kind === "character" && step.set.test(character)) onward.add(step.next);
      else if (step?.kind === "edge" && isAt(step.edge, from.behind, ahead)) reached.add(step.next);
      else if (step?.kind === "look" && ((looks >> step.look) & 1) !== Number(step.negate)) reached.add(step.next);
    }
    if (this.#states.size > MAX_STATES) {
      this.#states.clear();
      this.#first = this.#state([], "line-end", false);
    }
    const state = this.#state([...onward].sort(), ahead, matched);
    from.next[symbol] = state;
    return state;
  }

  #state(steps: readonly number[], behind: Side, matched: boolean): State {
    const key = `${behind} ${matched} ${steps.join()}`;
    const state = this.#states.get(key) ?? { steps, behind, matched, next: new Array(128).fill(undefined) };
    this.#states.set(key, state);
    return state;
  }
}
