/** Answers the questions of one cast or activation from the step's own keys. */

import { activate } from "../../engine/casting/activate.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { activatedAbilitiesOf } from "../../engine/costs/activation.ts";
import { askOption, type Decision } from "../../engine/decisions/ask.ts";
import { sayAssumed } from "../../engine/decisions/other-answers.ts";
import type { Game } from "../../engine/game.ts";
import { type Refusal, refusal, refuse } from "../../engine/illegal.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import type { Id, PlayerId } from "../../engine/state/ids.ts";
import { isObject } from "../../engine/state/ids.ts";
import type { ManaType } from "../../ir/terms.ts";
import { isKeyword } from "../prepare/qualities.ts";
import { listed } from "../problem.ts";
import type { Action } from "../read/action.ts";
import { type Adviser, adviser } from "./agent.ts";
import { isWay } from "./choices.ts";
import { manaIn, without } from "./mana-words.ts";
import { type Names, Picker } from "./names.ts";
import type { Try } from "./search.ts";

const WAYS: Readonly<Record<string, string>> = {
  normal: "for its mana cost",
  free: "without paying its mana cost",
  alternative: "for an alternative cost",
};

const wayWords = (way: string): string => WAYS[way] ?? `with ${way}`;

export class Announcement {
  /** How many ways to cast there were, if the step and the choices left that open. */
  ways = 0;
  /** Whether the ability asked which mana to make, and could be told what the step says. */
  choseMana = false;
  readonly advise: Adviser;
  readonly #action: Action;
  readonly #name: string;
  readonly #actor: PlayerId;
  readonly #picker: Picker;
  readonly #try: Try;
  readonly #asked = new Set<"x" | "modes" | "using">();
  #targets: readonly string[];
  #mana: readonly ManaType[];
  #manaFrom: readonly string[];
  readonly #names: Names;
  /** The action is complete, and the questions are now about the abilities that it triggered. */
  #isOver = false;

  constructor(game: Game, names: Names, action: Action, actor: PlayerId, attempt: Try, name: string) {
    this.#name = name;
    this.#action = action;
    this.#actor = actor;
    this.#picker = new Picker(game, names);
    this.#try = attempt;
    this.#targets = action.targets ?? [];
    this.#mana = action.mana ?? [];
    this.#manaFrom = action.manaFrom ?? [];
    this.#names = names;
    const advise = adviser({
      number: (_game, { purpose }) => (purpose === "x" ? this.#once("x", action.x) : undefined),
      modes: () => this.#once("modes", action.modes)?.map((mode) => mode - 1),
      option: (now, decision) => this.#option(now, decision),
      entities: (now, decision) => (decision.purpose === "target" ? this.#target(now, decision) : undefined),
    });
    this.advise = (now, decision) => (this.#isOver ? undefined : advise(now, decision));
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** Takes the way to cast at this index, when nothing says which. */
  assumeWay(index: number): Adviser {
    return adviser({
      option: (game, decision) => {
        if (decision.purpose !== "way" || this.ways > 0) return undefined;
        this.ways = decision.options.length;
        return decision.forced ? 0 : sayAssumed<"option">(game, decision, index);
      },
    });
  }

  /** 601.2g */
  activateManaAbilities(game: Game, player: PlayerId): boolean {
    if (player !== this.#actor) return false;
    const sources = this.#manaFrom;
    this.#manaFrom = [];
    for (const name of sources) {
      const abilities = this.#names
        .everywhere(game, name, "source")
        .filter(isObject)
        .flatMap((id) => activatedAbilitiesOf(game, id, player))
        .filter(({ ability }) => isManaAbility(ability));
      if (abilities.length === 0)
        refuse(refusal(`${name} has no mana ability to activate while a cost is paid.`, "605.3a", "601.2g"));
      const options = abilities.map((each) => ({ ...each, label: each.ability.text, source: each.ctx.source }));
      const about = (): string => "which mana ability to activate";
      const chosen = askOption(game, { purpose: "word", player, about, options, rule: "601.2g" });
      if (chosen.ability.timing === "instant")
        refuse(
          refusal(
            `${nameOf(game, chosen.ctx.source)}'s ability can be activated only with priority, and not while a cost is paid.`,
            "602.5e",
          ),
        );
      activate(chosen);
    }
    return sources.length > 0;
  }

  /** Why the action was not the one that the step describes, if some of its keys found no question. */
  leftOver(): Refusal | undefined {
    const name = this.#name;
    const { x, modes, using, verb } = this.#action;
    const rule = verb === "activate" ? "602.2b" : undefined;
    if (this.#targets.length > 0) {
      return refusal(`${name} has no further target that ${listed(this.#targets, "and")} could be.`, "601.2c", rule);
    }
    if (this.#manaFrom.length > 0)
      return refusal(`${name} costs no mana, so no mana ability is activated to pay for it.`, "601.2g");
    if (x && !this.#asked.has("x") && using === "free")
      return refusal(`${name} is cast without paying its mana cost, so no X but 0 can be chosen.`, "107.3b");
    if (x && !this.#asked.has("x")) return refusal(`${name} has no X to choose.`, "601.2b", rule);
    if (modes?.length && !this.#asked.has("modes")) return refusal(`${name} has no modes to choose.`, "700.2");
    const isOtherWay = using !== undefined && using !== "normal" && !this.#asked.has("using");
    return isOtherWay ? refusal(`${name} can't be cast using ${using}.`, "601.2b") : undefined;
  }

  #once<T>(key: "x" | "modes" | "using", value: T | undefined): T | undefined {
    if (this.#asked.has(key)) return undefined;
    this.#asked.add(key);
    return value;
  }

  #option(game: Game, decision: Decision<"option">): number | undefined {
    const { purpose, options } = decision;
    if (purpose === "trigger") this.#isOver = true;
    if (purpose === "word") return this.#manaOption(decision);
    const using = purpose === "way" ? this.#once("using", this.#action.using) : undefined;
    if (using === undefined) return undefined;
    const called = (word: string): number[] => options.flatMap((option, index) => (isWay(option, word) ? index : []));
    // 118.9: to pay nothing in the place of the mana cost is an alternative cost too.
    const fitting = using === "alternative" && called(using).length === 0 ? called("free") : called(using);

    if (fitting.length > 0) return this.#try.oneOf(fitting);
    const ways = [...new Set(options.map(({ label, words }) => words?.[0] ?? label))];
    const reason = `${nameOf(game, decision.player)} can't cast ${this.#name} ${wayWords(using)} now, only ${listed(ways.map(wayWords), "or")}.`;
    // The only way open is a keyword's alternative cost, and the way that was asked for is another.
    if (ways.every(isKeyword) && using !== "normal")
      return refuse(refusal(`${reason} Only one alternative cost can apply to a spell.`, "118.9a", "601.2b"));
    return refuse(refusal(reason, "601.2b", "601.3"));
  }

  #manaOption({ options }: Decision<"option">): number | undefined {
    const left = options.map(({ label }) => {
      const types = manaIn(label);
      return types && without(this.#mana, types);
    });
    const index = left.findIndex((rest) => rest !== undefined);
    if (index < 0) return undefined;
    // One symbol may stand for all of an ability's mana.
    if (left[index]?.length) this.#mana = left[index];
    this.choseMana = true;
    return index;
  }

  #target(game: Game, decision: Decision<"entities">): readonly Id[] | undefined {
    const { candidates, min, max, player } = decision;
    if (!this.#action.targets || (player !== this.#actor && this.#targets.length === 0)) return undefined;
    const chosen: Id[] = [];
    const written = this.#targets.slice(0, max);
    for (const [at, name] of written.entries()) {
      const left = candidates.filter((id) => !chosen.includes(id));
      const legal = this.#picker.legal(name, left);
      // An optional target may be meant for a later "target". If it fits none, it is tried here for the reason.
      if (chosen.length >= min && this.#try.oneOf([legal === undefined, legal !== undefined])) break;
      const times = written.slice(at).filter((other) => other === name).length;
      const id = this.#picker.meant(name, left, times) ?? this.#picker.illegal(name);
      chosen.push(this.#picker.take(id ?? refuse(refusal(`There is no ${name} to target.`, "601.2c"))));
    }
    this.#targets = this.#targets.slice(chosen.length);
    if (chosen.length >= min) return chosen;
    if (chosen.length === 0) return undefined;
    const others = candidates.filter((id) => !chosen.includes(id));
    const wanted = { min: min - chosen.length, max: min - chosen.length };
    const assumed = others.slice(0, wanted.min);
    const rest = { ...decision, ...wanted, candidates: others, assumed, forced: others.length <= wanted.min };
    const answer = game.agent.decide<"entities">(game, rest);
    return [...chosen, ...(answer ?? (rest.forced ? assumed : sayAssumed<"entities">(game, rest, assumed)))];
  }
}
