import type { Filter } from "../../ir/filter.ts";
import { kindsIn } from "../../ir/node.ts";
import type { MoveVerb, Pattern } from "../../ir/pattern.ts";
import type { Step } from "../../ir/terms.ts";
import { type About, type EventTerm, when } from "../about.ts";
import { includesLands, isSelf } from "../described.ts";
import type { Site } from "../site.ts";

function moves({ from, to, verb, object }: Pattern<"moves">, at: Site): void {
  const leaves = from?.length === 1 && from[0] === "battlefield";
  if (leaves && !verb && to?.length === 1 && to[0] === "graveyard") at.cite("700.4");
  if (verb === "counter" && at.role === "cant") at.cite(isSelf(object) ? ["701.6a", "113.6g"] : "701.6a");
  if (at.role !== "trigger") return;
  if (verb === "sacrifice") at.cite(["603.10a", "701.21a"]);
  else if (verb === "discard") at.cite("701.9a");
  else if (verb === "mill") at.cite("701.17a");
  else if (verb === "counter") at.cite(["603.10e", "701.6a"]);
  else if (leaves) at.citeEvenIfImplied(["603.6c", "603.10a"]);
  else if (from?.length === 1 && from[0] === "graveyard") at.cite("603.10a");
  else at.cite("603.6");
}

function stepBegins({ steps }: Pattern<"stepBegins">, at: Site): void {
  if (at.role !== "trigger") return;
  at.cite(steps.includes("end-combat") ? "511.2" : "603.2b");
  if (steps.includes("upkeep")) at.cite("503.1a");
  if (steps.length === 1 && steps[0]?.startsWith("main")) at.cite(["505.1a", "505.1b"]);
}

const STEPS: Partial<Record<Step, EventTerm>> = {
  untap: "untap-step",
  upkeep: "upkeep",
  draw: "draw-step",
  main1: "main-phase",
  main2: "main-phase",
  "begin-combat": "combat",
  "end-combat": "end-of-combat",
  end: "end-step",
};

const VERBS: Partial<Record<MoveVerb, EventTerm>> = {
  destroy: "destroy",
  sacrifice: "sacrifice",
  exile: "exile",
  discard: "discard",
  mill: "mill",
  draw: "draw",
  counter: "countered",
};

function movesTerms({ from, to, verb, cause }: Pattern<"moves">): EventTerm[] {
  if (kindsIn(cause).has("cyclingAbility")) return ["cycle"];
  const isFromBattlefield = from?.includes("battlefield");
  return [
    ...[verb && VERBS[verb]].filter((term) => term !== undefined),
    // 700.4
    ...when(isFromBattlefield && to?.includes("graveyard"), "dies"),
    ...when(isFromBattlefield && !verb && (!to || to.length > 3), "leaves"),
    ...when(from?.includes("graveyard") && from.length <= 2, "leaves-graveyard"),
    ...when(to?.includes("graveyard") && to.length <= 3, "graveyard"),
    ...when(to?.includes("exile") && to.length <= 3, "exile"),
  ];
}

export const entering = ({ object }: { readonly object: Filter }): EventTerm[] => [
  "enters",
  ...when(includesLands(object), "landfall"),
];

export const about = {
  kinds: {
    enters: {
      page(_, at) {
        if (at.role === "trigger") at.citeEvenIfImplied("603.6a");
        if (at.role === "cant") at.cite("614.17d");
      },
      events: entering,
    },
    moves: { page: moves, events: movesTerms },
    stepBegins: { page: stepBegins, events: ({ steps }) => steps.flatMap((step) => STEPS[step] ?? []) },
    oneOrMore: { page: (_, at) => at.role === "trigger" && at.cite("603.2c"), events: [] },
    state: {
      page(_, at) {
        if (!at.isImplied) at.cite("603.8");
      },
      events: ["state"],
    },
  },
  withoutFacts: ["anyOf", "while", "nthThisTurn"],
  terms: {
    events: {
      combat: "combat begins",
      countered: "a spell is countered",
      destroy: "a permanent is destroyed",
      dies: ["a permanent is put into a graveyard from the battlefield", "death", "die"],
      discard: "a card is discarded",
      "draw-step": "a draw step begins",
      "end-of-combat": "the end of combat step begins",
      "end-step": ["an end step begins", "end"],
      enters: ["a permanent enters", "enter", "etb"],
      exile: "something is exiled",
      graveyard: "something is put into a graveyard",
      landfall: "a land enters",
      leaves: ["a permanent leaves the battlefield, for whatever zone", "leave", "ltb"],
      "leaves-graveyard": "a card leaves a graveyard",
      "main-phase": "a main phase begins",
      mill: "a card is milled",
      sacrifice: "a permanent is sacrificed",
      state: "the game comes to be in some state",
      "untap-step": "an untap step begins",
      upkeep: "an upkeep begins",
    },
  },
} satisfies About;
