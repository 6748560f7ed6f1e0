/** An answer in the words of a scenario. */
import { plainNameOf } from "../../engine/characteristics/words/names.ts";
import type { Decision, Option } from "../../engine/decisions/ask.ts";
import type { Game } from "../../engine/game.ts";
import type { Answer } from "../../game/asked.ts";
import { isWay } from "../play/choices.ts";
import type { Names } from "../play/names.ts";
import { nameAmong } from "./naming.ts";
import type { Value } from "./written.ts";

export interface Phrase {
  /** What it is under `choices`. */
  readonly choices: readonly Value[];
  /** What it is as a key of the step whose action asks, if there is such a key. */
  readonly key?: { readonly name: "targets" | "x" | "modes" | "using"; readonly value: Value };
}

/** As few of the first words as tell the text from the others. */
export function openingWords(text: string, others: readonly string[]): string {
  const words = (text.split("\n")[0] ?? "").split(" ");
  for (let count = Math.min(words.length <= 6 ? 6 : 4, words.length); count < words.length; count++) {
    const start = words.slice(0, count).join(" ");
    if (!others.some((other) => other !== text && other.startsWith(start))) return start;
  }
  return words.join(" ");
}

function optionPhrase(game: Game, names: Names, { purpose, options }: Decision<"option">, option: Option): Phrase {
  const { label, source, ability, words = [] } = option;
  const sources = options.flatMap((each) => each.source ?? []);
  const name = source === undefined ? label : nameAmong(game, names, source, [...new Set(sources)]);
  const isOnly = (fits: (other: Option) => boolean): boolean => options.filter(fits).length === 1;
  if (purpose === "trigger") {
    const siblings = options.flatMap((each) => (each.source === source && each.ability?.text) || []);
    const needsAbility = ability && new Set(siblings).size > 1;
    const opening = needsAbility ? openingWords(ability.text, siblings) : undefined;
    const occasion = option.occasion === undefined ? {} : { for: plainNameOf(game, option.occasion) };
    return { choices: [{ trigger: name, ability: opening, ...occasion }] };
  }
  if (purpose === "word") return { choices: [label] };
  const isNamedBySource = purpose !== "way" && isOnly((other) => other.source === source);
  const choices = [isNamedBySource || !isOnly((other) => other.label === label) ? name : label];
  const using = words.find((word) => isOnly((other) => isWay(other, word)));
  return { choices, key: using === undefined ? undefined : { name: "using", value: using } };
}

export function phraseOf(game: Game, names: Names, decision: Decision, answer: Answer): Phrase {
  const numbers: readonly number[] = Array.isArray(answer) ? answer : [];
  // Without it, the question would go on to take the answers that are meant for the next.
  const done = (max: number): string[] => (numbers.length < max ? ["done"] : []);
  switch (decision.kind) {
    case "yesNo":
      return { choices: [answer ? "yes" : "no"] };
    case "number":
      return {
        choices: [`X=${answer}`],
        key: decision.purpose === "x" ? { name: "x", value: Number(answer) } : undefined,
      };
    case "option":
      return optionPhrase(game, names, decision, decision.options[Number(answer)] ?? { label: "" });
    case "modes": {
      const modes = numbers.map((mode) => mode + 1);
      const choices = [...modes.map((mode) => `mode ${mode}`), ...done(decision.max)];
      return { choices, key: { name: "modes", value: modes } };
    }
    case "entities": {
      const { candidates, purpose, max } = decision;
      const chosen = numbers.map((id, at) => {
        const left = candidates.filter((other) => !numbers.slice(0, at).includes(other));
        return nameAmong(game, names, id, left);
      });
      const choices = [...chosen, ...done(max)];
      return { choices, key: purpose === "target" ? { name: "targets", value: chosen } : undefined };
    }
    case "divide": {
      const { among } = decision;
      const shares = among.map((id, at) => [nameAmong(game, names, id, among), numbers[at] ?? 0]);
      return { choices: [{ divide: Object.fromEntries(shares) }] };
    }
    default:
      return { choices: [String(answer)] };
  }
}
