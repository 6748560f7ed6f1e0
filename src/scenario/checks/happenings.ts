/** The checks about what has happened since the set-up. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { counted, plainNameOf } from "../../engine/characteristics/words/names.ts";
import { flatMap } from "../../engine/lists.ts";
import { type Id, isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { TriggeredAbility } from "../../ir/ability.ts";
import { isKind, walk } from "../../ir/node.ts";
import { cardsKeptRevealed } from "../../mechanics/actions/libraries/rules.ts";
import { revealedIn } from "../../mechanics/actions/reveal/rules.ts";
import { startsAbility } from "../play/ability-words.ts";
import type { Table } from "../play/table.ts";
import { quoted } from "../problem.ts";
import type { RevealedCheck, TriggeredCheck } from "../read/check.ts";
import type { Verdict } from "./objects.ts";

function howOften(subject: string, verb: string, wanted: number | undefined, found: number): Verdict {
  const words = (count: number | undefined): string =>
    `${subject} has ${count === 0 ? "not " : ""}${verb}${count ? ` ${count === 1 ? "once" : counted(count, "time")}` : ""}`;
  const held = wanted === undefined ? found > 0 : found === wanted;
  return { held, expected: words(wanted), actual: held ? undefined : words(found) };
}

/** Whether anything of that name has, or has had, such an ability. Else a slip would pass for one that never triggered. */
function hasHadAbility({ game, names }: Table, source: string, words: string): boolean {
  let found = false;
  for (const { id, card } of game.state.objects.filter((object) => names.fits(game, source, object.id))) {
    walk([characteristicsOf(game, id).abilities, card?.faces], (node) => {
      if (isKind<TriggeredAbility>(node, "triggered"))
        found ||= startsAbility(words, [node.text], plainNameOf(game, id));
    });
  }
  return found;
}

export function checkTriggered(table: Table, { source, ability, player, count }: TriggeredCheck): Verdict {
  const { game, names, agent } = table;
  const controller = names.player(game, player);
  const found = flatMap(agent.witness.notices, (notice) =>
    notice.kind === "triggered" ? [notice.triggered] : [],
  ).filter(
    ({ frame, ability: { text } }) =>
      (controller ?? frame.controller) === frame.controller &&
      names.fits(game, source, frame.source) &&
      (ability === undefined || startsAbility(ability, [text], plainNameOf(game, frame.source))),
  ).length;
  const subject = `${player ? `${player}'s ` : ""}${source}${ability ? ` (${quoted(ability)})` : ""}`;
  const verdict = howOften(subject, "triggered", count, found);
  if (found > 0 || ability === undefined || hasHadAbility(table, source, ability)) return verdict;
  return { ...verdict, held: false, actual: `no triggered ability of ${source} starts with ${quoted(ability)}` };
}

export function checkRevealed({ game, names, agent }: Table, { card, player, count }: RevealedCheck): Verdict {
  const owner = names.player(game, player);
  const shown = flatMap(agent.witness.notices, (notice): readonly Id[] =>
    notice.kind === "events" ? flatMap(notice.moment.events, (event) => revealedIn(game, event)?.object ?? []) : [],
  );
  const found = [...shown, ...cardsKeptRevealed(game).filter((id) => !shown.includes(id))]
    .filter(isObject)
    .filter((id) => names.fits(game, card, id) && (owner === undefined || objectOf(game, id).owner === owner));
  return howOften(`${player ? `${player}'s ` : ""}${card}`, "been revealed", count, found.length);
}
