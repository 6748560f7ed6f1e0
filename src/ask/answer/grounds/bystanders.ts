/** What the named cards' silent abilities come to, found by playing the story again without each of them. */

import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { likeness } from "../../../engine/characteristics/words/layer-words.ts";
import { objectOf, permanents } from "../../../engine/state/read.ts";
import { isAboutCastingIt } from "../../../engine/state/sorted-abilities.ts";
import type { Ability } from "../../../ir/ability.ts";
import { withoutQuotes } from "../../../scenario/force.ts";
import type { Trace } from "../../play/trace.ts";
import { type Placement, replacing } from "../../stage/draft.ts";
import type { Stage } from "../../stage/stage.ts";
import { castOf } from "../stretches.ts";
import { saysText } from "./card-text.ts";
import type { Ground } from "./ground.ts";

const MOST_TRIED = 3;
/** A longer ability is left out of the short answer. */
const LONGEST_SAID = 110;

/** All that happens, and what each permanent ends up as. What the card itself says is left out. */
function courseOf({ entries, final, isWhole, names }: Trace, { label }: Placement): string {
  const events = entries.filter(({ tone }) => tone === "happened").map(({ text }) => withoutQuotes(text));
  const board = permanents(final).map((id) => {
    const now = characteristicsOf(final, id);
    return likeness(names.labelOf(final, id) === label ? { ...now, abilities: [] } : now);
  });
  return JSON.stringify([isWhole, events, board]);
}

/** Undefined if the story can't be played without it. */
function makesDifference(stage: Stage, trace: Trace, placement: Placement, { text }: Ability): boolean | undefined {
  const lines = placement.printed.oracle_text?.split("\n") ?? [];
  const others = lines.filter((line) => !line.includes(text));
  if (others.length !== lines.length - 1) return undefined;
  const printed = { ...placement.printed, oracle_text: others.join("\n") || undefined };
  const draft = { ...trace.draft, departures: trace.departures };

  const without = stage.trace(
    replacing(draft, placement.entity, () => ({ printed, isInvented: true })),
    trace.horizon,
  );
  // If only an earlier part of the story needs it, that is all that it was named for.
  if (without && !without.isWhole && !without.before.has(draft.episode.from)) return undefined;
  return without && courseOf(without, placement) !== courseOf(trace, placement);
}

/** 109.2: the card that is asked about has a type of which the text speaks, but is never a permanent. */
function elsewhere({ final }: Trace, asked: ReadonlySet<number>, text: string): string | undefined {
  const isSpokenOf = (type: string): boolean => new RegExp(`\\b${type}s\\b`, "i").test(text);
  const id = [...asked].find((origin) => {
    const records = final.state.objects.filter((each) => each.origin === origin);
    return records.every(({ zone }) => zone !== "battlefield") && objectOf(final, origin).base.types.some(isSpokenOf);
  });
  return id === undefined ? undefined : objectOf(final, id).base.name;
}

/** That an ability changes no event is an answer only to a question that `isOfEvents`. */
export function bystanderGrounds(
  stage: Stage,
  trace: Trace,
  asked: ReadonlySet<number>,
  isOfEvents: boolean,
): Ground[] {
  const { final, names, draft, entries } = trace;
  const silent = [...castOf(trace).named]
    .filter((origin) => final.state.objects.some((each) => each.origin === origin && each.zone === "battlefield"))
    .sort((a, b) => Number(asked.has(a)) - Number(asked.has(b)))
    .flatMap((id) => {
      const placement = draft.placed.find(({ label }) => label === names.labelOf(final, id));
      const { abilities, name } = objectOf(final, id).base;
      const isSilent = (ability: Ability): boolean =>
        ability.kind === "static" &&
        !ability.effects.every(isAboutCastingIt) &&
        !new RegExp(`^(As |If )?([Tt]his|${name.replace(/\W.*/, "")})\\b.*\\benters\\b`).test(ability.text) &&
        !entries.some((each) => each.text.includes(`“${ability.text}”`));
      return placement ? abilities.filter(isSilent).map((ability) => ({ id, name, placement, ability })) : [];
    });
  const tried = [...new Map(silent.map((each) => [each.name + each.ability.text, each])).values()]
    .slice(0, trace.isWhole ? MOST_TRIED : 0)
    .map((each) => ({ ...each, matters: makesDifference(stage, trace, each.placement, each.ability) }));
  return tried.flatMap(({ id, name, ability: { text }, matters }): Ground[] => {
    const ground = { rules: ["604.1"], about: [id], isOfBystander: true };
    const source = `${name} (“${text}”)`;
    if (matters) {
      const words = text.length > LONGEST_SAID ? `That is because of ${source}.` : saysText(name, { text });
      const isTold = entries.some((entry) => entry.tone === "because" && entry.text.includes(name));
      return [{ ...ground, text: words, force: asked.has(id) || isTold ? "usual" : "deciding" }];
    }
    const hasPart =
      asked.has(id) ||
      tried.some((each) => each.id === id && each.matters !== false) ||
      entries.some((each) => each.text.includes(`${name} (“`));
    const hasLeft = !permanents(final).some((each) => objectOf(final, each).origin === id);
    if (matters === undefined || hasLeft || hasPart || !isOfEvents) return [];
    const away = elsewhere(trace, asked, text);
    const why = away ? `, because ${away} is not on the battlefield` : "";
    return [
      {
        ...ground,
        text: `${source} ${away ? "does not apply to this" : "makes no difference to this"}${why}.`,
        rules: [away ? "109.2" : "604.1"],
        force: away ? "deciding" : "particular",
      },
    ];
  });
}
