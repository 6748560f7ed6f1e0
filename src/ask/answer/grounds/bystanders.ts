/** What the named cards' silent abilities come to, found by playing the story again without each of them. */

import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { likeness } from "../../../engine/characteristics/words/layer-words.ts";
import { listed } from "../../../engine/characteristics/words/names.ts";
import { objectOf, permanents } from "../../../engine/state/read.ts";
import { functions, isAboutCastingIt } from "../../../engine/state/sorted-abilities.ts";
import type { Ability } from "../../../ir/ability.ts";
import { forceOf, withoutQuotes } from "../../../scenario/force.ts";
import type { Reason } from "../../../scenario/result.ts";
import { isOwnArrival } from "../../pairs/traits.ts";
import { eventMatches, totalOf, unmetIn } from "../../play/match.ts";
import type { Trace } from "../../play/trace.ts";
import { type Placement, replacing } from "../../stage/draft.ts";
import type { Stage } from "../../stage/stage.ts";
import { refusalIn } from "../../stage/stage.ts";
import type { Finding } from "../finding.ts";
import { bearingOf } from "../relevance/bearing.ts";
import { castOf, originsOf } from "../stretches.ts";
import { saysText } from "./card-text.ts";
import { earlierGrounds } from "./earlier.ts";
import type { Ground } from "./ground.ts";

const MOST_TRIED = 4;

/** All that happens, and what each permanent ends up as. What the card itself says is left out. */
function courseOf({ entries, final, isWhole, names }: Trace, { label }: Placement): string {
  const events = entries.filter(({ tone }) => tone === "happened").map(({ text }) => withoutQuotes(text));
  const board = permanents(final).map((id) => {
    const now = characteristicsOf(final, id);
    return likeness(names.labelOf(final, id) === label ? { ...now, abilities: [] } : now);
  });
  return JSON.stringify([isWhole, events, board]);
}

/** What a playing says to the question that the finding answers. */
function answerIn(trace: Trace, { clause, stateIn, verdict }: Finding, placement: Placement): string {
  if (!trace.isWhole) return "";
  if (stateIn) return stateIn(trace.resolved);
  if (!clause) return verdict ? `${unmetIn(trace) === undefined}` : courseOf(trace, placement);
  const matches = eventMatches(trace, clause, { from: 0 });
  return JSON.stringify([matches.map(({ player, words }) => [player, words]), totalOf(matches)]);
}

/** Whether the answer changes without it, or why the deed is then refused. Undefined if the story can't be played so. */
function makesDifference(
  stage: Stage,
  finding: Finding,
  placement: Placement,
  { text }: Ability,
): boolean | Reason | undefined {
  const { trace } = finding;
  const lines = placement.printed.oracle_text?.split("\n") ?? [];
  const others = lines.filter((line) => !line.includes(text));
  if (others.length !== lines.length - 1) return undefined;
  const printed = { ...placement.printed, oracle_text: others.join("\n") || undefined };
  const draft = { ...trace.draft, departures: trace.departures };
  const without = stage.trace(
    replacing(draft, placement.entity, () => ({ printed, isInvented: true })),
    trace.horizon,
  );
  if (!without) return undefined;
  // If only an earlier part of the story needs it, that is all that it was named for.

  if (!without.isWhole)
    return bearingOf(finding).isPermitted && without.before.has(draft.episode.from)
      ? (refusalIn(without) ?? true)
      : undefined;
  if (answerIn(without, finding, placement) !== answerIn(trace, finding, placement)) return true;
  return courseOf(without, placement) === courseOf(trace, placement) ? false : undefined;
}

function silentGrounds(stage: Stage, finding: Finding): Ground[] {
  const { trace } = finding;
  const { asked, isOfState, isOfOutcome, isPermitted } = bearingOf(finding);
  const { final, names, draft, entries } = trace;
  const silent = [...castOf(trace).named]
    .filter((origin) => final.state.objects.some((each) => each.origin === origin && each.zone === "battlefield"))
    .sort((a, b) => Number(asked.has(a)) - Number(asked.has(b)))
    .flatMap((id) => {
      const placement = draft.placed.find(({ label }) => label === names.labelOf(final, id));
      const { abilities, name } = objectOf(final, id).base;
      const isSilent = (ability: Ability): boolean =>
        ability.kind === "static" &&
        functions(ability, "battlefield") &&
        !ability.effects.every(isAboutCastingIt) &&
        !new RegExp(`^(As |If )?([Tt]his|${name.replace(/\W.*/, "")})\\b.*\\benters\\b`).test(ability.text) &&
        !entries.some((each) => each.text.includes(`“${ability.text}”`));
      return placement ? abilities.filter(isSilent).map((ability) => ({ id, name, placement, ability })) : [];
    });
  const tried = [...new Map(silent.map((each) => [each.name + each.ability.text, each])).values()]
    .slice(0, trace.isWhole ? MOST_TRIED : 0)
    .map((each) => ({ ...each, matters: makesDifference(stage, finding, each.placement, each.ability) }));
  return tried.flatMap(({ id, name, ability, matters }): Ground[] => {
    const ground = { rules: ["604.1"], about: [id], isOfBystander: true, ability };
    if (matters) {
      const isTold = entries.some((entry) => entry.tone === "because" && entry.text.includes(name));
      return [
        {
          ...ground,
          rules: [...ground.rules, ...(matters === true ? [] : matters.rules.slice(0, 2))],
          text: saysText(name, ability),
          force: isTold || isOfOutcome ? "usual" : "particular",
        },
      ];
    }
    const hasPart =
      asked.has(id) ||
      (isPermitted && objectOf(final, id).zone === "hand") ||
      tried.some((each) => each.id === id && each.matters !== false) ||
      entries.some(
        (each) =>
          each.text.includes(`${name} (“`) || (forceOf(each) !== "story" && originsOf(trace, each.about).has(id)),
      );
    const hasLeft = !permanents(final).some((each) => objectOf(final, each).origin === id);
    // That an ability changes no event is no answer to how things stand.
    if (matters === undefined || hasLeft || hasPart || isOfState) return [];
    const own = tried.filter((each) => each.id === id).map((each) => `“${each.ability.text.replace(/\.$/, "")}”`);
    const text = `${name} says only ${listed(own)}, which makes no difference to this.`;
    // An ability that waits for something in vain is the likelier reason for naming the card.
    const waits = abilitiesOf(final, id).triggered.some(({ event }) => !isOwnArrival(event));
    return [{ ...ground, text, force: waits ? "story" : "particular", isUnprovoked: true }];
  });
}

export function bystanderGrounds(stage: Stage, finding: Finding): Ground[] {
  return [...earlierGrounds(stage, finding), ...silentGrounds(stage, finding)];
}
