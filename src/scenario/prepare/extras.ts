/** Compiles what a scenario brings besides the cards in its zones: emblems, earlier spells, the stack and effects. */

import type { CardSource, PrintedCard } from "../../cards/printed.ts";
import { compileCard, describeRefusal, type Refusal } from "../../compile/compile.ts";
import type { CompiledCard } from "../../ir/card.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import type { NewWords } from "../../ir/new-words.ts";
import { type Emblem, emblemsOf } from "../../mechanics/actions/emblem/set-up.ts";
import { isAttractionCard, withLights } from "../../mechanics/variants/attractions/ir.ts";
import { isStickerSheet } from "../../mechanics/variants/stickers/ir.ts";
import { type Path, type Problem, quoted } from "../problem.ts";
import type { Scenario } from "../read/scenario.ts";
import type { ScenarioStep } from "../read/step.ts";
import { faceNamed, isToken, noSuchCard } from "./card-list.ts";

/** A card that is named outside the zones' lists. */
export interface NamedCard {
  readonly card: CompiledCard;
  readonly face: number | undefined;
  readonly isToken: boolean;
}

export interface Extras {
  /** By player. */
  readonly emblems: readonly (readonly Emblem[])[];
  readonly attractions: readonly (readonly CompiledCard[])[];
  readonly stickerSheets: readonly (readonly CompiledCard[])[];
  /** By player. Null is a spell of which nothing is known. */
  readonly earlierSpells: readonly (readonly (NamedCard | null)[])[];
  /** By the item of `stack`: the card to use if the set-up has none of that name. */
  readonly stack: readonly (NamedCard | undefined)[];
  readonly effects: ReadonlyMap<ScenarioStep, readonly (Instructions | Modal)[]>;
}

/** What is wrong with the file, and what the compiler refuses. */
export interface Faults {
  readonly invalid: Problem[];
  readonly unsupported: Problem[];
}

export function prepareExtras(
  scenario: Scenario,
  cards: CardSource,
  newWords: NewWords,
): Faults & { readonly extras: Extras } {
  const faults: Faults = { invalid: [], unsupported: [] };
  const fault = (status: keyof Faults, path: Path, message: string): undefined =>
    void faults[status].push({ line: scenario.lineOf(path), message });

  function compiled(printed: PrintedCard, path: Path): CompiledCard | undefined {
    const result = compileCard(printed, newWords);
    if (result.ok) return result.card;
    return fault("unsupported", path, notSupported(printed.name, result.refusals));
  }

  function named(name: string, path: Path): NamedCard | undefined {
    const printed = cards.find(name);
    const card = printed && compiled(printed, path);
    return card && { card, face: faceNamed({ printed, name }), isToken: isToken(printed) };
  }

  /** Each card of a list, as `read` makes it. */
  function each<T>(names: readonly string[], path: Path, read: (card: NamedCard, path: Path) => T | undefined): T[] {
    return names.flatMap((name, index) => {
      const here = [...path, index];
      if (!cards.find(name) && faults.invalid.length < 20) fault("invalid", here, noSuchCard(names, index, cards));
      const card = named(name, here);
      return (card && read(card, here)) ?? [];
    });
  }

  function emblem({ card }: NamedCard, path: Path): Emblem | undefined {
    const [only, ...more] = emblemsOf(card);
    if (only && more.length === 0) return only;
    const count = only ? "more than one emblem" : "no emblem";
    return fault("invalid", path, `${card.name} makes ${count}. Name a card that makes the one that you mean.`);
  }

  function spell(found: NamedCard, path: Path): NamedCard | undefined {
    const { types } = found.card.faces[found.face ?? 0] ?? found.card.whole;
    if (!types.includes("Land") && !found.isToken) return found;
    return fault("invalid", path, `${found.card.name} is a ${found.isToken ? "token" : "land"}, which is never cast.`);
  }

  const effects = new Map<ScenarioStep, (Instructions | Modal)[]>();
  function compileEffects(steps: readonly ScenarioStep[], path: Path): void {
    for (const [index, step] of steps.entries()) {
      if (step.kind === "repeat") compileEffects(step.steps, [...path, index, "steps"]);
      if (step.kind !== "effect") continue;
      const here = [...path, index, "effect"];
      const cost = step.x === undefined ? "{0}" : "{X}";
      const printed = { name: "The effect", mana_cost: cost, type_line: "Instant", oracle_text: step.text };
      const abilities = compiled(printed, here)?.whole.abilities ?? [];
      const other = abilities.find(({ kind }) => kind !== "spell");
      if (other)
        fault(
          "invalid",
          here,
          `${quoted(other.text)} is an ability, not an instruction. Put it on a card under "cards".`,
        );
      effects.set(
        step,
        abilities.flatMap((ability) => (ability.kind === "spell" ? ability.body : [])),
      );
    }
  }
  compileEffects(scenario.steps, ["steps"]);

  const extras: Extras = {
    attractions: scenario.players.map(({ name, attractions = [] }) =>
      each(
        attractions.map(({ card }) => card),
        ["players", name, "attractions"],
        ({ card }, path) =>
          isAttractionCard(card)
            ? withLights(card, attractions[Number(path.at(-1))]?.lights)
            : fault("invalid", path, `${card.name} is not an Attraction. List it under "library".`),
      ),
    ),
    stickerSheets: scenario.players.map(({ name, stickerSheets = [] }) =>
      each(stickerSheets, ["players", name, "stickerSheets"], ({ card }, path) =>
        isStickerSheet(card)
          ? card
          : fault("invalid", path, `${card.name} is not a sticker sheet. Name one such as Giant Mana Cake.`),
      ),
    ),
    emblems: scenario.players.map(({ name, emblems = [] }) =>
      each(
        emblems.map((written) => written.replace(/('s)? emblem$/i, "")),
        ["players", name, "emblems"],
        emblem,
      ),
    ),
    earlierSpells: scenario.players.map(({ name, castThisTurn = 0 }) =>
      typeof castThisTurn === "number"
        ? Array.from({ length: castThisTurn }, () => null)
        : each(castThisTurn, ["players", name, "castThisTurn"], spell),
    ),
    stack: (scenario.stack ?? []).map(({ card }, index) => named(card, ["stack", index])),
    effects,
  };
  return { ...faults, extras };
}

export function notSupported(name: string, refusals: readonly Refusal[]): string {
  return `${name} is not supported: ${refusals.map(describeRefusal).join("; ")}.`;
}
