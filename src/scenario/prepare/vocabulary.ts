import { closest, normalizeName } from "../../cards/names.ts";
import type { CardSource, PrintedFace } from "../../cards/printed.ts";
import type { NewSubtype } from "../../ir/subtypes.ts";
import { NUMBERED } from "../play/names.ts";
import { didYouMean, listed as inWords, type Path, type Problem, quoted, suggestion } from "../problem.ts";
import type { Action } from "../read/action.ts";
import type { Check } from "../read/check.ts";
import type { Scenario } from "../read/scenario.ts";
import { type ScenarioStep, textOfEffects } from "../read/step.ts";
import { quoteName } from "../read/traps.ts";
import { type Listed, rejoined } from "./card-list.ts";
import { isKeyword, KEYWORD_NAMES, qualities, qualityKey } from "./qualities.ts";

let qualityKeys: ReadonlySet<string> | undefined;

/** Finds the names and words in the steps that can mean nothing in any game, before one is played. */
export function unknownWords(
  scenario: Scenario,
  listed: readonly Listed[],
  cards: CardSource,
  newSubtypes: readonly NewSubtype[],
): Problem[] {
  const problems: Problem[] = [];
  const players = scenario.players.map(({ name }) => name);
  const faces: PrintedFace[] = [...new Set(listed.map(({ printed }) => printed)), ...scenario.cards].flatMap((card) => [
    card,
    ...(card.card_faces ?? []),
  ]);
  const ids = [...listed.map(({ entry }) => entry), ...(scenario.earlier ?? [])].flatMap(({ id }) => id ?? []);
  const ownNames = [...players, ...ids, ...faces.map(({ name }) => name)];
  const known = new Set([...ownNames, "face-down"].map(normalizeName));
  const complain = (path: Path, message: string): void => void problems.push({ line: scenario.lineOf(path), message });

  function isQuality(word: string): boolean {
    qualityKeys ??= new Set(qualities().map(qualityKey));
    const key = qualityKey(word);
    return (
      qualityKeys.has(key) ||
      newSubtypes.some(({ name }) => qualityKey(name) === key) ||
      faces.some(({ type_line = "" }) => normalizeName(type_line).split(" ").includes(key))
    );
  }

  /** A token is named by its subtypes (111.4), or by the text that creates it. */
  function mayBeToken(key: string): boolean {
    const name = key.replace(/ (token|emblem)$/, "");
    if ((known.has(name) || cards.find(name)) && name !== key) return true;
    if (name.split(" ").every(isQuality)) return true;
    // The data lacks some tokens, so what is called one is believed unless it looks like a slip.
    if (key.endsWith(" token") && !name.includes("'s ") && closest(name, [...ownNames, ...qualities()]).length === 0)
      return true;
    const introduced = [`named ${name}`, `create ${name},`, `creates ${name},`, `${name} token`, `${name} role`];
    const texts = [...faces.map(({ oracle_text = "" }) => oracle_text), textOfEffects(scenario.steps)];
    return texts.some((text) => introduced.some((words) => normalizeName(text).includes(words)));
  }

  function isName(written: string): boolean {
    const key = normalizeName(written);
    if (NUMBERED.test(key) && isName(key.replace(NUMBERED, "$1"))) return true;
    if (known.has(key) || cards.find(key.replace(/ token$/, "")) || mayBeToken(key)) return true;
    const holder = players.find((player) => key.startsWith(`${normalizeName(player)}'s `));
    return holder !== undefined && isName(key.slice(normalizeName(holder).length + 3));
  }

  function noSuchName(written: readonly string[], index: number): string {
    const name = written[index] ?? "";
    const whole = rejoined(written, index).find(isName);
    if (whole) return quoteName(whole);
    const elsewhere = (): string => [suggestion(cards.suggest(name)), cards.howToGetMore].filter(Boolean).join(" ");
    const fix = didYouMean(name, ownNames) ?? (elsewhere() || "Check the spelling.");
    return `${quoted(name)} is not a player, an id, a card or a token. ${fix}`;
  }

  function names(written: readonly (string | undefined)[], path: Path): void {
    for (const [index, name] of written.entries()) {
      // Looking for a near name is slow, and only the first few problems are shown.
      if (name !== undefined && problems.length < 20 && !isName(name))
        complain([...path, index], noSuchName(written.map(String), index));
    }
  }

  function player(name: string | undefined, path: Path): void {
    if (name === undefined || players.some((other) => normalizeName(other) === normalizeName(name))) return;
    complain(path, `There is no player ${quoted(name)}. The players are ${inWords(players, "and")}.`);
  }

  function action({ verb, card, by, targets, using, manaFrom }: Action, path: Path): void {
    names([card], [...path, verb]);
    names(targets ?? [], [...path, "targets"]);
    names(manaFrom ?? [], [...path, "manaFrom"]);
    player(by, [...path, "by"]);
    const general = ["normal", "free", "alternative"];
    if (using === undefined || general.includes(using) || isKeyword(using)) return;
    const fix = didYouMean(using, [...general, ...KEYWORD_NAMES]) ?? `Use a keyword, ${inWords(general, "or")}.`;
    complain([...path, "using"], `${quoted(using)} is not a way to cast. ${fix}`);
  }

  function check(checked: Check, path: Path): void {
    const tried = [...path, "possible" in checked && checked.possible ? "can" : "cannot"];
    if (checked.about === "action") action(checked.action, tried);
    if (checked.about === "declaration") step(checked.step, tried);
    if (checked.about === "answer") player(checked.by, [...tried, "by"]);
    if (checked.about === "triggered") names([checked.source], [...path, "triggered"]);
    if (checked.about === "revealed") names([checked.card], [...path, "revealed"]);
    if (checked.about === "game")
      for (const key of ["active", "priority"] as const) player(checked[key], [...path, key]);
    if ("player" in checked) player(checked.player, [...path, "player"]);
    if (checked.about !== "objects") return;
    for (const key of ["card", "attachedTo"] as const) names([checked[key]], [...path, key]);
    for (const key of ["is", "isNot"] as const) {
      for (const word of checked[key]?.filter((word) => !isQuality(word)) ?? []) {
        const fix = isKeyword(word) ? 'Keywords go under "has" and "lacks".' : didYouMean(word, qualities());
        complain(
          [...path, key],
          `${quoted(word)} is not a type, a colour or a status. ${fix ?? "Check the spelling."}`,
        );
      }
    }
    for (const key of ["has", "lacks"] as const) {
      for (const word of checked[key]?.filter((word) => !isKeyword(word)) ?? []) {
        const fix = isQuality(word) ? 'It goes under "is" and "isNot".' : didYouMean(word, KEYWORD_NAMES);
        complain([...path, key], `${quoted(word)} is not a keyword ability. ${fix ?? "Check the spelling."}`);
      }
    }
  }

  function step(taken: ScenarioStep, path: Path): void {
    if ("by" in taken) player(taken.by, [...path, "by"]);
    switch (taken.kind) {
      case "act":
        action(taken.action, path);
        if (typeof taken.respond === "string") names([taken.respond], [...path, "respond"]);
        break;
      case "effect":
        names(taken.targets ?? [], [...path, "targets"]);
        if (typeof taken.respond === "string") names([taken.respond], [...path, "respond"]);
        break;
      case "attack":
        names(
          taken.attacks.map(({ card }) => card),
          [...path, "attack"],
        );
        names(
          taken.attacks.map(({ defender }) => defender),
          [...path, "attack"],
        );
        break;
      case "block":
        for (const [index, { card, attacker }] of taken.blocks.entries()) {
          names([card, ...attacker], [...path, "block", index]);
        }
        break;
      case "concede":
        player(taken.player, [...path, "concede"]);
        break;
      case "expect":
        for (const [index, each] of taken.checks.entries()) check(each, [...path, "expect", index]);
        break;
      case "repeat":
        for (const [index, each] of taken.steps.entries()) step(each, [...path, "steps", index]);
        break;
    }
  }

  for (const title of ["monarch", "initiative"] as const) player(scenario[title], [title]);
  for (const { entry, path } of listed) {
    names([entry.attachedTo], [...path, "attachedTo"]);
    player(entry.owner, [...path, "owner"]);
    for (const name of Object.keys(entry.damageDealt ?? {})) player(name, [...path, "damageDealt"]);
  }
  for (const [index, { by }] of scenario.earlier?.entries() ?? []) player(by, ["earlier", index, "by"]);
  for (const [index, each] of scenario.stack?.entries() ?? []) action(each, ["stack", index]);
  for (const [index, each] of scenario.steps.entries()) step(each, ["steps", index]);
  return problems;
}
