/** Where no rule has a say, the reason is what a card says. */

import { KEYWORDS } from "../../../compile/keywords.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { listed, nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Game } from "../../../engine/game.ts";
import { objectOf, permanents } from "../../../engine/state/read.ts";
import type { Ability } from "../../../ir/ability.ts";
import { hasKind } from "../../../oracle/tree.ts";
import type { Reason } from "../../../scenario/result.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { scenesIn } from "../../play/trace.ts";
import { castOf } from "../stretches.ts";
import type { Ground } from "./ground.ts";

/** A longer text is no short reason. */
const LONGEST_SAID = 220;

const isShort = ({ text }: Ability): boolean => text.length <= LONGEST_SAID && !text.includes("\n");

export const saysText = (name: string, { text }: Pick<Ability, "text">): string => `${name} says “${text}”`;

/** A keyword with the reminder text that some card of the story prints for it. */
function reminderOf({ draft }: Trace, { rule, text }: Ability): string | undefined {
  const lines = rule ? draft.placed.flatMap(({ printed }) => printed.oracle_text?.split("\n") ?? []) : [];
  return lines.find((line) => line.startsWith(`${text} (`));
}

/** The scenes of the story's last part in which a triggered ability resolves. */
export function triggersResolving(trace: Trace): Scene[] {
  return scenesIn(trace, trace.draft.episode).filter(
    ({ notice, game }) =>
      notice.kind === "resolving" && objectOf(game, notice.object).stack?.ability?.kind === "triggered",
  );
}

/** The spells and abilities that did what was seen. */
export function doersOf(trace: Trace, scenes: readonly Scene[]): Ground[] {
  const { final } = trace;
  return scenes.flatMap(({ cause, said, game }): Ground[] => {
    if (cause === undefined) return [];
    const { stack, base } = objectOf(final, cause);
    const source = stack?.frame.source ?? cause;
    const own = stack?.ability ?? base.abilities.find(({ kind }) => kind === "spell");
    const ability = own && { ...own, text: reminderOf(trace, own) ?? own.text };
    if (!ability || !isShort(ability) || !/\.\)?$/.test(ability.text) || !objectOf(final, source).card) return [];
    const ofCost = hasKind(ability, "unless") ? ["118.12a"] : hasKind(ability, "did") ? ["118.12"] : [];
    const rules = [
      ...(ability.rule ? [ability.rule] : []),
      ...ofCost,
      ability.kind === "triggered" ? "603.2" : "608.2c",
    ];
    return [
      {
        text: saysText(nameOf(game, source), ability),
        rules,
        about: [source],
        at: said - 1,
        force: "story",
        isText: true,
      },
    ];
  });
}

/** The keywords of the named cards that the playing makes use of, with their reminder texts. */
export function keywordsAtWork(trace: Trace): Reason[] {
  const { final, entries, scenes } = trace;
  const sectionOf = (rule: string | undefined): string | undefined => rule?.replace(/[a-z]$/, "");
  const used = [
    ...entries.flatMap(({ rules, idle, routine }) => (idle || routine ? [] : rules)),
    ...scenes.flatMap(({ notice }) => (notice.kind === "triggered" ? (notice.triggered.ability.rule ?? []) : [])),
  ].map(sectionOf);
  return [...castOf(trace).named].flatMap((id) => {
    const { name, abilities } = objectOf(final, id).base;
    return abilities.flatMap((ability) => {
      const [rule] = ability.kind === "keyword" ? (KEYWORDS.get(ability.keyword)?.rules ?? []) : [];
      const text = rule && used.includes(sectionOf(rule)) ? reminderOf(trace, { ...ability, rule }) : undefined;
      return rule && text ? { text: saysText(name, { text }), rules: [rule] } : [];
    });
  });
}

/** The static abilities of the named cards that speak of what is asked. */
export function speakersOf(trace: Trace, topic: RegExp): Ground[] {
  return [...castOf(trace).named].flatMap((id) => {
    const { name, abilities } = objectOf(trace.final, id).base;
    return abilities
      .filter((ability) => ability.kind === "static" && isShort(ability) && topic.test(ability.text))
      .map(
        (ability): Ground => ({
          text: saysText(name, ability),
          rules: ["604.1"],
          about: [id],
          force: "story",
          isText: true,
          isOfBystander: true,
        }),
      );
  });
}

/** 613.11: the permanents that set or change something of a player's, such as a maximum hand size, the oldest first. */
export function settersOf(trace: Trace, game: Game, what: string): Ground[] {
  const setters = permanents(game)
    .filter((id) => castOf(trace).named.has(objectOf(game, id).origin))
    .sort((a, b) => objectOf(game, a).timestamp - objectOf(game, b).timestamp)
    .filter((id) =>
      characteristicsOf(game, id).abilities.some(
        ({ kind, text }) =>
          kind === "static" && new RegExp(`\\b(your|players'?|opponent's|no) ${what}`, "i").test(text),
      ),
    );
  if (setters.length < 2) return [];
  const text = `The effects of ${listed(setters.map((id) => nameOf(game, id)))} apply in that order, which is that of their timestamps.`;
  return [{ text, rules: ["613.11", "613.7"], about: setters, force: "deciding" }];
}
