/** Has spells and abilities resolve before the story begins, which leaves their results and nothing else. */
import { compileCard } from "../../compile/compile.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import { contains } from "../../oracle/tree.ts";
import { resolvingAmong } from "../../scenario/play/earlier.ts";
import { openingWords } from "../../scenario/write/phrases.ts";
import type { Written } from "../../scenario/write/written.ts";
import type { Entity } from "../meaning.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { assuming, type Draft, type Placement, placementOf, unnamed, withEntry } from "./draft.ts";
import { place, placed } from "./provide.ts";
import type { Stage } from "./stage.ts";

export interface Recalled {
  readonly draft: Draft;
  /** What it does ends with the turn, so it resolved in this one. */
  readonly isOfThisTurn: boolean;
}

/** A draft for each of the card's spells and abilities. `keys` are those of an item of `earlier`. */
export function* recalling(draft: Draft, source: Placement, keys: Written = {}): Generator<Recalled> {
  const compiled = compileCard(source.printed);
  const faces = compiled.ok ? compiled.card.faces : [];
  const abilities = resolvingAmong((faces.find(({ name }) => name === source.name) ?? faces[0])?.abilities ?? []);
  const texts = abilities.map(({ text }) => text);
  for (const ability of abilities) {
    if (ability.kind === "activated" && isManaAbility(ability)) continue;
    const which = abilities.length > 1 ? { ability: openingWords(ability.text, texts) } : {};
    yield {
      draft: { ...draft, earlier: [...draft.earlier, { card: source.label, ...which, ...keys }] },
      isOfThisTurn: contains(ability.body, ({ lasts }) => lasts === "this turn"),
    };
  }
}

function addedAsGone(stage: Stage, draft: Draft, entity: Entity, player: string): [Draft, Placement | undefined] {
  const zone = entity.card && isPermanentCard(entity.card) ? "battlefield" : "outside";
  const next = withEntry(placed(stage, draft, entity, { zone, player }), entity, { gone: true });
  return [next, placementOf(next, entity)];
}

/**
 * The drafts that have the card by which something came about. A spell is gone since, and so is a permanent unless it
 * `stays`. A later mention of a card that is gone means another one.
 */
export function* withCause(
  stage: Stage,
  draft: Draft,
  cause: Entity,
  holders: readonly string[],
  stays = true,
): Generator<[Draft, Placement]> {
  const known = placementOf(draft, cause);
  if (known) return yield [draft, known];
  if (!cause.card) return;
  for (const player of cause.whose === undefined ? holders : [cause.whose]) {
    const told = cause.whose === undefined ? assuming(draft, `${cause.card.name} is ${player}'s.`) : draft;
    if (stays && isPermanentCard(cause.card)) {
      for (const next of place(stage, told, cause, { zone: "battlefield", player })) {
        const placement = placementOf(next, cause);
        if (placement) yield [next, placement];
      }
    } else {
      const [next, placement] = addedAsGone(stage, told, { ...unnamed(draft), card: cause.card }, player);
      if (placement) yield [next, placement];
    }
  }
}

/** Nothing is said to have done it, so a nameless spell with that text has. */
export function* byEarlierEffect(
  stage: Stage,
  draft: Draft,
  text: string,
  player: string,
  chose: readonly string[],
): Generator<Draft> {
  const printed = { name: `Earlier effect ${draft.earlier.length + 1}`, type_line: "Sorcery", oracle_text: text };
  const [next, source] = addedAsGone(
    stage,
    draft,
    { ...unnamed(draft), card: { name: printed.name, printed } },
    player,
  );
  const described = {
    ...next,
    placed: next.placed.map((each) => (each === source ? { ...each, isInvented: true } : each)),
  };
  const told = assuming(described, `An unnamed effect has said “${text}”`);
  for (const recalled of source ? recalling(told, source, chose.length > 0 ? { chose: [...chose] } : {}) : [])
    yield recalled.draft;
}
