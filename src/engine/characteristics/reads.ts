/**
 * What a piece of IR can depend on, put together from what each of its nodes declares. A result stays good until one of
 * these inputs is written, and one effect can depend on another only by reading what that changes (613.8a).
 */

import type { StaticAbility } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import { isKind } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Game } from "../game.ts";
import { perNode } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { Declared, NodeFacts } from "../rulebook.ts";
import type { StateParts } from "../state/parts.ts";
import {
  ARRIVALS,
  CARDS,
  COMBAT,
  DAMAGE,
  EVERYTHING,
  GRAVEYARDS,
  HANDS,
  HISTORY,
  LIFE,
  MARKS,
  OTHER_ZONES,
  POOL,
  ROUTINE_HISTORY,
  SICKNESS,
  STACK,
  TAPPED,
  TURN,
} from "../state/parts.ts";
import { COMPOUND_PATTERNS } from "./evaluate/patterns.ts";

/** What effects change about an object. "types: Goblin" is that one type, and "abilities: flying" that one keyword. */
export type Characteristic =
  | "name"
  | "mana cost"
  | "colors"
  | "types"
  | "abilities"
  | "power and toughness"
  | "loyalty"
  | "controller"
  | `${"types" | "abilities"}: ${string}`
  /** All of them. */
  | "characteristics";

const STATE_INPUTS = {
  turn: TURN,
  history: HISTORY,
  "routine history": ROUTINE_HISTORY,
  tapped: TAPPED,
  "mana pools": POOL,
  /** And a player's counters. */
  life: LIFE,
  damage: DAMAGE,
  marks: MARKS,
  combat: COMBAT,
  "summoning sickness": SICKNESS,
  stack: STACK,
  hands: HANDS,
  graveyards: GRAVEYARDS,
  "other zones": OTHER_ZONES,
  /** In all those zones. */
  cards: CARDS,
  /** It goes through the permanents itself, and not by an `each`. */
  "all permanents": ARRIVALS,
  anything: EVERYTHING,
} satisfies Record<string, StateParts>;

export type Input =
  | Characteristic
  | keyof typeof STATE_INPUTS
  /** The rest of an object's record: its zone, its owner, what it is attached to, which face is up. */
  | "board"
  /** Those on an object. */
  | "counters"
  /** The ability's own source, grantor or choices, so that another object's like ability may get another result. */
  | "source"
  /** The object that an effect is being applied to. */
  | "candidate";

export interface Reads {
  readonly inputs: ReadonlySet<string>;
  /** The characteristics of which it reads only some words, as "types" for "types: Goblin". */
  readonly inPart: ReadonlySet<string>;
  /** The parts of the state that hold those inputs, apart from the board. */
  readonly parts: StateParts;
  /** The filters by which it looks for objects. */
  readonly filters: readonly Filter[];
  /** Every node of it `isLocal`. */
  readonly isLocal: boolean;
}

const UNKNOWN: NodeFacts<unknown> = { reads: ["anything"] };

/** A tree does not say of which family a node is, so where families share a kind's name, the facts of all count. */
function factsOfKind({ rules }: Game, kind: string): NodeFacts<never>[] {
  const { selectors, filters, measures, amounts, conditions, modifications, patterns } = rules;
  const tables: Readonly<Record<string, NodeFacts<never>>>[] = [
    selectors,
    filters,
    measures,
    amounts,
    conditions,
    modifications,
    patterns,
    COMPOUND_PATTERNS,
  ];
  const found = flatMap(tables, (table) => table[kind] ?? []);
  return found.length > 0 ? found : [UNKNOWN];
}

export function declaredFor<N, T>(game: Game, declared: Declared<N, T>, node: N): readonly T[] {
  return typeof declared === "function" ? declared(node, game) : declared;
}

const wholeOf = (input: string): string => input.split(":")[0] ?? input;

function gather(game: Game, tree: unknown, own: readonly Input[]): Reads {
  const inputs = new Set<string>(own);
  const filters: Filter[] = [];
  let isLocal = true;
  const visit = (node: unknown): void => {
    if (typeof node !== "object" || node === null) return;
    const all = "kind" in node ? factsOfKind(game, String(node.kind)) : [];
    for (const facts of all) {
      // These are the facts of the node's kind. A test holds that no kind whose facts depend on the node shares its name.
      for (const input of declaredFor(game, facts.reads, node as never)) inputs.add(input);
      isLocal &&= facts.isLocal ?? false;
    }
    if (isKind<Selector<"each">>(node, "each")) filters.push(node.filter);
    if (!all.some(({ holdsText }) => holdsText)) Object.values(node).forEach(visit);
  };
  visit(tree);
  const parts = Object.entries(STATE_INPUTS).reduce((all, [input, part]) => (inputs.has(input) ? all | part : all), 0);
  return {
    inputs,
    inPart: new Set([...inputs].filter((each) => each.includes(":")).map(wholeOf)),
    parts,
    filters,
    isLocal,
  };
}

/** For a selector, filter, amount, condition, change or pattern, or a list of them. */
export const readsOf = perNode((game, tree: object): Reads => gather(game, tree, []));

/** What decides whether a static ability's effects on objects exist, what they apply to and what they do. */
export const readsOfAbility = perNode((game, { effects, condition }: StaticAbility): Reads => {
  const modifying = effects.map((node) => node.kind === "modify" && [node.affected, node.changes]);
  return gather(game, [modifying, condition], ["controller", "abilities: this one"]);
});

export function mayRead({ inputs }: Reads, input: Input): boolean {
  return inputs.has(input) || inputs.has("anything");
}

/** False only if a change to this can't make a difference to what has these reads. */
export function mayNotice(reads: Reads, changed: Characteristic): boolean {
  const { inputs, inPart } = reads;
  if (changed === "characteristics" || mayRead(reads, changed) || inputs.has("characteristics")) return true;
  return (
    inPart.has(changed) ||
    (inputs.has("types") && changed.startsWith("types")) ||
    (inputs.has("abilities") && changed.startsWith("abilities"))
  );
}
