/** Answers "when?", "in what order?" and "which first?". */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { STEP_NAMES } from "../../scenario/report/answer.ts";
import { type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches, type Match } from "../play/match.ts";
import type { Scene, Trace } from "../play/trace.ts";
import { RESOLVE } from "../verbs/core.ts";
import { askedRole, findingFrom, isYesOrNo } from "./facts.ts";
import type { Finding } from "./finding.ts";
import { said, sentence } from "./say.ts";

type Bound = Clause<Referent>;

/** The rules by which cards that are put in one place together are arranged. */
const ARRANGED: Readonly<Record<string, string>> = { graveyard: "404.3", top: "401.4", bottom: "401.4" };

export function stepText({ game }: Scene, { paused }: Trace): string {
  const { active, step, number } = game.state.turn;
  return `in ${nameOf(game, active)}'s ${number > paused.state.turn.number ? "next " : ""}${STEP_NAMES[step]}`;
}

function momentOf(scene: Scene, trace: Trace): string {
  const { game, cause } = scene;
  const during = stepText(scene, trace);
  return cause === undefined ? during : `${during}, as ${nameOf(game, cause)} resolves`;
}

export function timingFinding(trace: Trace, clause: Bound, matches: readonly Match[]): Finding {
  const { timing } = clause;
  const scenes = [...new Set(matches.flatMap(({ scene }) => scene ?? []))];
  const [first] = scenes;
  if (!first) throw new NotUnderstood("That does not happen at all.");
  const within = (scene: Scene | undefined): Match[] => matches.filter((match) => match.scene === scene);
  const end = timing === "last" ? -1 : 0;
  const stated = (text: string): Finding => ({
    ...findingFrom(trace, clause, matches),
    verdict: undefined,
    key: text,
    text,
  });
  const deed = (scene: Scene | undefined): string => {
    const words = said(clause, within(scene)).replace(/\.$/, "");
    const [{ player } = { player: undefined }] = within(scene);
    const whose = clause.verb === RESOLVE && player !== undefined ? `${nameOf(trace.final, player)}'s ` : "";
    return words.startsWith(whose) ? words : whose + words;
  };
  if (timing === "when") return stated(sentence(`${deed(first)} ${momentOf(first, trace)}`));
  if (timing === "order" && matches.length < 2) throw new NotUnderstood("It is not clear what that is compared with.");
  // The spell that does it follows them there.
  const moved = matches.filter(({ from }) => from !== undefined && from !== "stack");
  const isAtOnce = moved.length > 1 && moved.every(({ scene }) => scene === first);
  const pile = isAtOnce ? ARRANGED[moved[0]?.words?.[0] ?? ""] : undefined;
  if (timing === "order" && pile) {
    const text = "In any order that their owner chooses, since they are put there at the same time.";
    return { ...stated(text), reasons: [{ text, rules: [pile] }] };
  }
  if (timing === "order") return stated(sentence(scenes.map(deed).join(", then ")));
  if (!isYesOrNo(clause) && askedRole(clause)) return findingFrom(trace, clause, within(scenes.at(end)));
  const { object } = clause;
  const isAmong =
    object?.kind === "mixed" || entitiesOf(object).length > 1 || (object?.kind === "ability" && !object.of);
  if (isAmong) return stated(`${deed(scenes.at(end))} ${timing}.`);
  // "Does its trigger resolve first?" compares it with all that waits beside it.
  const isWaiting = ({ scene }: Match): boolean =>
    matches.some(({ object: id }) => id !== undefined && scene?.game.state.zones.flat().includes(id));
  const rivals = eventMatches(trace, { verb: clause.verb }, { from: 0 }).filter(isWaiting);
  if (timing === "last" || rivals.length === 0) throw new NotUnderstood("It is not clear what that is compared with.");
  return findingFrom(trace, clause, within(rivals[0]?.scene));
}
