/** What came of some stretches of a playing, in a few clauses: the sentences of the explanation that tell a result. */

import { baseOf, characteristicsOf } from "../../engine/characteristics/view.ts";
import { typeLine } from "../../engine/characteristics/words/layer-words.ts";
import { listed, nameOf, plainNameOf } from "../../engine/characteristics/words/names.ts";
import type { Sentence } from "../../engine/explanation.ts";
import type { Game } from "../../engine/game.ts";
import { isObject, type ObjectId } from "../../engine/state/ids.ts";
import type { GameObject } from "../../engine/state/object.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { sizeOf } from "../../game/describe.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { PROCEDURE, withoutQuotes } from "../../scenario/force.ts";
import { askersName, inAskersNames } from "../play/askers-name.ts";
import type { Scene, Trace } from "../play/trace.ts";
import { article, timesText } from "./say.ts";
import { castOf, eventsIn, originsOf, type Stretch } from "./stretches.ts";

export interface Happening {
  readonly text: string;
  /** The cards and tokens that it concerns, by their origins. */
  readonly about: ReadonlySet<ObjectId>;
  /** It is told only where little else is. */
  readonly isMinor: boolean;
}

/** Sentences that say how a result comes about, which the reasons tell. */
const EXPLAINS =
  /, so (?!nothing)|^Only |^The choice at random|^The rest of|loses its damage, is tapped| has protection from |left at the same time| is to enter |^That part of|ceases to exist because it is a copy/;
const EXPLAINING_RULES = /^(614\.1[acd]|616\.1|601\.2[b-h]|101\.4|107\.3|510\.1|605\.3a|117\.|702\.20b|603\.3b)/;
const MINOR =
  /triggers$|^An effect of |creates a (delayed|replacement|prevention)|^The effect of .* ends|wears off|searches their|does not pay|chooses not|does not trigger on that/;

const hasEntered = (scenes: readonly Scene[], { about }: Sentence): GameObject | undefined =>
  scenes
    .flatMap((scene) => eventsIn(scene, "move").map(({ arriving }) => objectOf(scene.game, arriving)))
    .find(({ id, zone }) => zone === "battlefield" && about.includes(id));

/** Something that might have been expected, and did not happen. */
function omissionIn(game: Game, entry: Sentence, { scenes }: Stretch): string | undefined {
  const { idle, point, text } = entry;
  if (idle?.ability?.kind === "static") {
    const entered = /\benters?\b.*\btapped\b/.test(idle.ability.text) ? hasEntered(scenes, entry) : undefined;
    if (entered && !entered.tapped) return `${nameOf(game, entered.id)} enters untapped`;
  }
  if (idle && / not apply/.test(text)) return undefined;
  if (point?.endsWith(" plain")) return undefined;
  return withoutQuotes(text)
    .replace(/(, because |\. ).*$/, "")
    .replace(" is removed from the stack", "'s ability is removed from the stack");
}

function resultOf({ final, entries }: Trace, entry: Sentence, stretch: Stretch): string | undefined {
  const {
    tone,
    rules: [rule = ""],
    routine,
    about,
    sort,
  } = entry;
  const text = withoutQuotes(entry.text);
  if (rule === "400.7" && entries[entries.indexOf(entry) + 1]?.rules[0] === "610.3b") return undefined;
  if (routine || tone === "assumed" || EXPLAINING_RULES.test(rule)) return undefined;
  if (sort === "illegal target" || sort === "no choice" || sort === "unnamed effect") return undefined;
  if (tone === "did-not" || sort === "lost object")
    return text.startsWith("That part of") ? undefined : omissionIn(final, entry, stretch);
  const isAction = stretch.resolving === undefined && stretch.scenes.some(({ notice }) => notice.kind === "paying");
  const isOfEffect = stretch.resolving !== undefined && (rule === "601.2" || / adds /.test(text));
  if (rule === "614.8")
    return text.replace(/ would be destroyed, .*/, " is regenerated, which taps it and removes its damage");
  if (rule === "305.1") return text.replace(/^.*? plays (.*?)(?:,( tapped))?\.$/, "$1 enters$2");
  if (tone === "because" || (PROCEDURE.has(rule) && !isOfEffect) || EXPLAINS.test(text) || / resolves\.$/.test(text))
    return undefined;
  // The costs of an action are part of the story that was told.
  if (isAction && (/^701\.(9|13|21|26)/.test(rule) || / will pay | takes the special action/.test(text)))
    return undefined;
  const objects = about.filter(isObject).map((id) => objectOf(final, id));
  if (
    rule === "" &&
    / graveyard\.$/.test(text) &&
    objects.every(({ zone, base }) => zone === "stack" && !base.types.includes("Creature"))
  )
    return undefined;
  return text
    .replace(/ under (.*?)'s control/, (all, name: string) =>
      objects.every(({ owner }) => nameOf(final, owner) === name) ? "" : all,
    )
    .replace(/, and has -?\d+\.$/, "")
    .replace(/ because of lethal damage/, "")
    .replace(/ enters the battlefield\b/, " enters");
}

function merged(all: readonly Happening[]): Happening[] {
  const runs: { first: Happening; count: number }[] = [];
  for (const each of all) {
    const same = runs.slice(/\d/.test(each.text) ? -3 : -5).find(({ first }) => first.text === each.text);
    if (same) same.count++;
    else runs.push({ first: each, count: 1 });
  }
  return runs.map(({ first, count }) => {
    if (count === 1 || /\b(not|no|can't|nothing|but|untapped|attached)\b|(gains|loses) (?!\d)/.test(first.text))
      return first;
    const isOfCards = / a card$/.test(first.text);
    return {
      ...first,
      text: isOfCards ? first.text.replace(/a card$/, `${count} cards`) : `${first.text} ${timesText(count)}`,
    };
  });
}

export function happeningsIn(trace: Trace, stretches: readonly Stretch[]): Happening[] {
  const { entries, final } = trace;
  const { filler } = castOf(trace);
  // That an ability does not trigger on one thing misleads where it does on another.
  const triggering = stretches.flatMap(({ scenes }) =>
    scenes.flatMap(({ notice }): (string | undefined)[] =>
      notice.kind === "triggered" ? [notice.triggered.ability.text] : [],
    ),
  );
  const all = stretches.flatMap((stretch) =>
    entries.slice(stretch.from, stretch.to).flatMap((entry): Happening[] => {
      const result = resultOf(trace, entry, stretch);
      if (result === undefined) return [];
      const about = originsOf(trace, entry.about);
      const text = [...about]
        .filter((id) => filler.has(id) && objectOf(final, id).zone !== "battlefield")
        .map((id) => plainNameOf(final, id))
        .reduce(
          (sofar, name) => sofar.replaceAll(` × ${name}`, " cards").replaceAll(name, "a card"),
          inAskersNames(final, result, entry.about).replace(/\.$/, ""),
        );
      return [
        {
          text: text.replace("a card and a card", "2 cards"),
          about,
          isMinor:
            MINOR.test(text) ||
            (entry.sort === "replacement" && !entry.rules.includes("614.11")) ||
            (text.endsWith(" not trigger") && triggering.includes(entry.idle?.ability?.text)) ||
            entry.basisOf !== undefined ||
            entry.rules[0] === "701.3d",
        },
      ];
    }),
  );
  const isRetold = ({ text, about }: Happening): boolean =>
    / now controls /.test(text) &&
    all.some((other) => / comes under /.test(other.text) && [...about].every((id) => other.about.has(id)));
  return merged(
    all
      .filter((each) => !isRetold(each))
      .filter(
        ({ text }) =>
          !all.some(
            (other) =>
              other.text === `${text} untapped` ||
              (other.text.startsWith(text.replace(/becomes tapped$/, "is regenerated,")) &&
                other.text !== text &&
                text.endsWith("tapped")),
          ),
      ),
  );
}

/** What continuous effects have made of the permanents meanwhile, of which no event tells. */
export function changesBetween(trace: Trace, before: Game, after: Game): Happening[] {
  const changes = objectsIn(after, "battlefield").flatMap((id): Happening[] => {
    const object = objectOf(after, id);
    if (!castOf(trace).spoken.has(object.origin)) return [];
    const wasThere = objectsIn(before, "battlefield").includes(id);
    const [old, now] = [wasThere ? characteristicsOf(before, id) : baseOf(object), characteristicsOf(after, id)];
    const size = sizeOf(after, id);
    const isResized = size !== undefined && size !== (wasThere ? sizeOf(before, id) : `${old.power}/${old.toughness}`);
    const isRetyped = typeLine(old) !== typeLine(now);
    const colors = now.colors.join() === old.colors.join() ? [] : [listed(now.colors.map((each) => COLOR_NAMES[each]))];
    const kind = [size, ...colors.map((each) => (now.colors.length > 0 ? each : "colorless")), typeLine(now)]
      .filter(Boolean)
      .join(" ");
    const isBlank = now.abilities.length === 0 && old.abilities.length > 0;
    const parts = [
      ...(isRetyped ? [`is ${article(kind)}`] : isResized ? [`is ${size}`] : []),
      ...(isBlank ? ["has no abilities"] : []),
    ];
    const text = `${askersName(after, id)} ${listed(parts)
      .replace(/^(is|has) /, "$1 now ")
      .replace("has now", "now has")}`;
    return parts.length > 0 ? [{ text, about: new Set([object.origin]), isMinor: !wasThere && !isResized }] : [];
  });
  return [...new Map(changes.map((each) => [each.text, each])).values()];
}
