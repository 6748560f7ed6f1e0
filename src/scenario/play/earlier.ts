/** Sets up what spells, abilities and choices of the past have left behind. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { type Context, contextFor, contextOf, outcomeOf } from "../../engine/context.ts";
import { carryOut } from "../../engine/effects/carry-out.ts";
import { noticeChanges } from "../../engine/events/perform.ts";
import { attempt, refuse } from "../../engine/illegal.ts";
import { announce, whyNotAnnounceable } from "../../engine/stack/announce.ts";
import { type Id, isObject } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { updateObject } from "../../engine/state/write.ts";
import { holderOf } from "../../game/describe.ts";
import type { Ability, ActivatedAbility, SpellAbility, TriggeredAbility } from "../../ir/ability.ts";
import { contains } from "../../oracle/tree.ts";
import { quoted } from "../problem.ts";
import type { Earlier } from "../read/earlier.ts";
import { startsAbility } from "./ability-words.ts";
import { adviser } from "./agent.ts";
import type { Table } from "./table.ts";
import { inThePast } from "./under-way.ts";
import { whose } from "./whose.ts";

export type Resolving = SpellAbility | ActivatedAbility | TriggeredAbility;

/** The abilities that have instructions, those that keywords stand for too. */
export function resolvingAmong(abilities: readonly Ability[]): Resolving[] {
  return abilities.flatMap((each) =>
    each.kind === "keyword" ? resolvingAmong(each.abilities) : each.kind === "static" ? [] : each,
  );
}

/** Does the work in the past, with these answers to its questions. Returns what is wrong, if one was not taken. */
export function havingChosen(
  { game, names, agent }: Table,
  chosen: readonly string[],
  work: () => void,
): string | undefined {
  const left = [...chosen];
  const take = <T>(read: (word: string) => T | undefined): T | undefined => {
    const at = left.findIndex((word) => read(word) !== undefined);
    return at < 0 ? undefined : read(left.splice(at, 1)[0] ?? "");
  };
  const given = adviser({
    entities: (_game, { purpose, candidates, max }) => {
      const ids: Id[] = [];
      const fitting = (word: string): Id[] => names.among(game, word, candidates).filter((each) => !ids.includes(each));
      while (purpose !== "order" && ids.length < max) {
        const word = take((each) => (fitting(each).length > 0 ? each : undefined));
        const id = word === undefined ? undefined : whose(game, word, fitting(word));
        if (id === undefined) break;
        ids.push(id);
      }
      return ids.length > 0 ? ids : undefined;
    },
    option: (_game, { options }) =>
      take((word) => {
        const index = options.findIndex(({ label }) => names.key(label) === names.key(word));
        return index < 0 ? undefined : index;
      }),
    number: (_game, { min, max }) =>
      take((word) => (/^\d+$/.test(word) && Number(word) >= min && Number(word) <= max ? Number(word) : undefined)),
    cardName: (_game, { allows }) =>
      take((word) => {
        const card = names.cardName(word);
        return card !== undefined && allows(card) ? card : undefined;
      }),
    yesNo: (_game, { forced, purpose }) => (!forced && purpose === "may" && left.length > 0) || undefined,
  });
  agent.step = chosen.length > 0 ? { given } : undefined;
  inThePast(game, work);
  agent.step = undefined;
  return left[0] === undefined ? undefined : `${quoted(left[0])} could not have been chosen for it.`;
}

/** What the event of a triggered ability was about: its controller, and the first object of `chose` if it speaks of one. */
function eventOf(
  { game, names }: Table,
  ability: Resolving,
  player: Id,
  [first]: readonly string[],
): Context["memory"] {
  if (ability.kind !== "triggered") return {};
  const isSpokenOf = contains(ability.body, ({ kind, name }) => kind === "recall" && name === "object");
  const objects = isSpokenOf && first !== undefined ? names.everywhere(game, first, "source").filter(isObject) : [];
  return { player: outcomeOf([player]), ...(objects.length > 0 ? { object: outcomeOf(objects.slice(0, 1)) } : {}) };
}

/** Follows its instructions, and those of the reflexive abilities that they trigger (603.12). */
function resolveAtOnce(ctx: Context, { body }: Resolving): void {
  const { game } = ctx;
  const known = game.state.triggered.length;
  const obstacle = whyNotAnnounceable(ctx, body);
  if (obstacle) refuse(obstacle);
  carryOut(ctx, announce(ctx, [body]));
  noticeChanges(game);
  for (const { ability, frame } of game.state.triggered.slice(known))
    if (ability.rule === "603.12" && !whyNotAnnounceable(contextOf(game, frame), ability.body))
      resolveAtOnce(contextOf(game, frame), ability);
}

/** Carries out one item of `earlier`, with no cost and no stack. Returns what is wrong with it. */
export function recall(table: Table, { card, ability: words, by, chose = [], x = 0, id }: Earlier): string | undefined {
  const { game, names } = table;
  const player = names.player(game, by);
  const named = names.everywhere(game, card, "source").filter(isObject);
  const source = named.find((each) => holderOf(game, each) === player) ?? whose(game, card, named);
  if (source === undefined) return `${quoted(card)} is not in the set-up. List it, with "gone: true" if it has left.`;
  const name = nameOf(game, source);
  const ability = resolvingAmong(characteristicsOf(game, source).abilities).find(
    ({ text }) => words === undefined || startsAbility(words, [text], name),
  );
  if (!ability) return `${name} has no such spell or ability.`;
  const controller = player ?? holderOf(game, source);
  const memory = eventOf(table, ability, controller, chose);
  const ctx = { ...contextFor(game, source, controller, ability), x, memory };
  const known = game.state.objects.length;
  let reason: string | undefined;
  const unused = havingChosen(table, chose.slice(memory.object ? 1 : 0), () => {
    reason = attempt(game, () => resolveAtOnce(ctx, ability))?.reason;
  });
  const made = new Set(game.state.objects.slice(known).map((each) => each.id));
  for (const permanent of objectsIn(game, "battlefield").filter((each) => made.has(each))) {
    updateObject(game, permanent, { summoningSick: false });
    if (id !== undefined && objectOf(game, permanent).nature === "token") names.label(id, permanent);
  }
  return reason ?? unused;
}
