/** Says how a question was read: the game that was set up, what was done in it, and what was looked for. */

import { counted, listed, nameOf } from "../engine/characteristics/words/names.ts";
import { description, withArticle } from "../engine/characteristics/words/nouns.ts";
import { contextFor } from "../engine/context.ts";
import type { Game } from "../engine/game.ts";
import type { Filter } from "../ir/filter.ts";
import { isWritten, type Value, type Written } from "../scenario/write/written.ts";
import { askedRole, isNumberAsked, isYesOrNo } from "./answer/facts.ts";
import { sentence } from "./answer/say.ts";
import { type Clause, type Entity, entitiesOf, type Question, type Referent, type Story } from "./meaning.ts";
import type { Trace } from "./play/trace.ts";
import { type Draft, type Placement, placementOf } from "./stage/draft.ts";
import { zoneText } from "./verbs/zones.ts";

/** A value of the scenario in words, with cards' names for their ids. */
function named(draft: Draft, value: Value): string {
  if (Array.isArray(value)) return listed(value.map((each) => named(draft, each)));
  if (!isWritten(value)) return draft.placed.find(({ label }) => label === value)?.name ?? `${value}`;
  const against = value.defender ?? value.attacker;
  return `${named(draft, value.card)}${against ? ` (against ${named(draft, against)})` : ""}`;
}

function placedText(draft: Draft, { name, count, entry, zone }: Placement): string {
  const notes = [
    zone !== "battlefield" && `in ${zone}`,
    entry.tapped === true && "tapped",
    entry.new === true && "new this turn",
    entry.attachedTo !== undefined && `attached to ${named(draft, entry.attachedTo)}`,
  ].filter((note) => note !== false);
  return `${count > 1 ? `${count} × ` : ""}${name}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

function stepText(draft: Draft, step: Written): string[] {
  const words = (key: string, before: string): string => (key in step ? `${before}${named(draft, step[key])}` : "");
  const card = step.cast ?? step.play ?? step.activate;
  const who = step.by ?? draft.placed.find(({ label }) => label === card)?.player;
  const deed = [
    words("cast", "casts "),
    words("play", "plays "),
    words("activate", "activates an ability of "),
    words("attack", "attacks with "),
    words("block", "blocks with "),
    step.effect ? `has an effect do this: “${step.effect}”` : "",
  ].join("");
  const actor = who ?? (step.block ? "the defending player" : "the active player");
  const how = `${words("targets", ", targeting ")}${words("x", ", with X = ")}${words("using", ", using ")}`;
  return [
    words("at", "the game goes on to: "),
    deed && `${step.respond ? "in response, " : ""}${actor} ${deed}${how}`,
    step.concede ? `${step.concede} concedes` : "",
  ].filter((part) => part !== "");
}

class QuestionWords {
  constructor(
    private readonly draft: Draft,
    private readonly game: Game,
  ) {}

  #described(qualities: readonly Filter[]): string {
    const [{ id } = { id: 0 }] = this.game.state.objects;
    return description(contextFor(this.game, id, 0, null), { kind: "and", of: qualities }) ?? "object as described";
  }

  #entity(entity: Entity): string {
    return entity.card?.name ?? placementOf(this.draft, entity)?.name ?? withArticle(this.#described(entity.qualities));
  }

  #noun(referent: Referent | undefined): string | undefined {
    if (!referent) return undefined;
    if (referent.kind === "mixed") return listed(referent.of.flatMap((each) => this.#noun(each) ?? []));
    if (referent.kind === "ability") return referent.of ? `an ability of ${this.#noun(referent.of)}` : "the ability";
    if (referent.kind === "players") {
      const { wanted, holding, names, join } = referent;
      if (wanted) return "which player";
      return holding ? `the ${holding.as} of ${this.#noun(holding.of)}` : listed(names, join);
    }
    const entities = listed(
      referent.entities.map((entity) => this.#entity(entity)),
      referent.join,
    );
    if (!referent.wanted) return entities;
    return `${referent.wanted === "which" ? "which" : "how many"} (${entities.replace(/^an? /, "")})`;
  }

  #amount(clause: Clause<Referent>, noun: string | undefined): string {
    const { amount, word } = clause;
    const unit = noun === "counter" && word ? `${word} counter` : noun;
    if (typeof amount === "number") return unit ? counted(amount, unit) : `${amount}`;
    if (!isNumberAsked(clause)) return unit ? withArticle(unit) : "any";
    const bound = amount === "most" || amount === "least" ? `at ${amount} ` : "";
    return `${bound}${unit ? `how many ${unit}s` : "how much"}`;
  }

  #clause(clause: Clause<Referent>): string {
    const { verb, doer, object, other, means, word, wordIsAsked, qualities, negated } = clause;
    const fields: Readonly<Record<string, string>> = {
      player: this.#noun(doer) ?? "a player",
      source: this.#noun(means ?? (doer?.kind === "players" ? undefined : doer)) ?? "something",
      object: this.#noun(object) ?? "something",
      other: this.#noun(other) ?? "someone",
    };
    const filled = verb.says.replace(/\{(\w+)(?::(\w+))?\}/g, (_all, field: string, form: string | undefined) => {
      const isPlace = form === "in" || form === "into";
      if (field === "amount") return this.#amount(clause, form);
      if (field !== "word") return fields[field] ?? field;
      if (wordIsAsked || word === undefined) return isPlace ? "where" : "what";
      return isPlace ? zoneText(word, form) : word;
    });
    const isLand = entitiesOf(object).some((entity) =>
      placementOf(this.draft, entity)?.printed.type_line?.includes("Land"),
    );
    const text = filled
      .replace("an ability of an ability of", "an ability of")
      .replace(" under someone's control", "")
      .replace(" casts ", isLand ? " plays " : " casts ");
    const what = qualities && withArticle(this.#described(qualities)).replace(/^an? (.*) object$/, "$1");
    const qualified = what ? (text.endsWith(" is so") ? text.replace(/so$/, what) : `${text} (${what})`) : text;
    const role = askedRole(clause);
    const sought = role && !/\b(?:which|how)\b/.test(text) ? `, and ${this.#noun(clause[role])} is that` : "";
    const more = [...(clause.details ?? []), ...(clause.purposes ?? []), ...(clause.sequels ?? [])];
    const own = `${negated ? "it is not so that " : ""}${qualified}${sought}`;
    return [own, ...more.map((each) => this.#clause(each))].join(", and ");
  }

  question(question: Question<Referent>): string {
    if (question.kind === "outcome") return ` is what happens${question.of ? ` to ${this.#noun(question.of)}` : ""}`;
    if (question.kind === "aspects")
      return ` is about the ${listed(question.aspects.map(({ name }) => name))} of ${this.#noun(question.of)}`;
    if (question.kind === "either")
      return ` is whether ${question.clauses.map((each) => this.#clause(each)).join(", or ")}`;
    const { kind, clause } = question;
    const words = this.#clause(clause);
    if (typeof clause.repeats === "string") return ` is how often ${words}`;
    if (clause.timing) return ` is ${clause.timing === "when" ? "when" : "in what order"} ${words}`;
    if (!isYesOrNo(clause)) return ` is: ${words}${kind === "can" ? ", of all that is possible" : ""}?`;
    return ` is whether ${{ whether: "", can: "this is possible: ", must: "this has to happen: " }[kind]}${words}`;
  }
}

export function readingOf({ draft, before, final }: Trace, { asked }: Story): string[] {
  const holdings = draft.players.flatMap((player) => {
    const own = draft.placed.filter((each) => each.player === player).map((each) => placedText(draft, each));
    const life = draft.setUps[player]?.life;
    const all = [...own, ...(life === undefined ? [] : [`${life} life`])];
    return all.length > 0 ? `${player} has ${listed(all)}` : [];
  });
  const told = (lead: string, steps: readonly Written[]): string[] => {
    const deeds = steps.flatMap((step) => stepText(draft, step));
    return deeds.length > 0 ? [`${lead}${deeds.join("; then ")}`] : [];
  };
  const start = before.get(0) ?? final;
  const words = new QuestionWords(draft, final);
  return [
    ...holdings,
    ...told("earlier, ", draft.history),
    ...told(`in ${nameOf(start, start.state.turn.active)}'s turn, `, draft.steps),
    ...asked.map(({ question }) => `the question${words.question(question)}`),
  ].map(sentence);
}
