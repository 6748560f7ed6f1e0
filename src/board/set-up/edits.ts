/** Changes to who has what before the first step. */
import { normalizeName } from "../../cards/names.ts";
import { isToken } from "../../scenario/prepare/card-list.ts";
import {
  customValue,
  isWritten,
  listIn,
  mapIn,
  readWritten,
  type Value,
  type Written,
} from "../../scenario/write/written.ts";
import { UserError } from "../../text/user-error.ts";
import type { PlayedScenario } from "../played-scenario.ts";
import type { PlayerSetUp, SetUpEdit } from "../scene.ts";
import { SetUpDraft } from "./draft.ts";
import { startOf, withStart } from "./start.ts";
import { tokenCard } from "./tokens.ts";
import { withWords } from "./words.ts";

function isNamedIn(value: Value, name: string): boolean {
  return JSON.stringify(renamed(value, name, "")) !== JSON.stringify(value);
}

function renamed(value: Value, from: string, to: string): Value {
  return withWords(value, (text) => {
    if (normalizeName(text) === normalizeName(from)) return to;
    return normalizeName(text).startsWith(`${normalizeName(from)}'s `) ? to + text.slice(from.length) : text;
  });
}

/** `stamps` are by origin, and undefined takes one away. */
export function withTimestamps(played: PlayedScenario, stamps: ReadonlyMap<number, number | undefined>): Written {
  const draft = new SetUpDraft(played, readWritten(played.text));
  // From the end, since an entry may become several.
  for (const [origin, { entry, copy }] of [...played.cardsOfSetUp].reverse()) {
    if (copy === 0 && stamps.has(origin))
      draft.changeCopies(entry, (each, at) => ({ ...each, timestamp: stamps.get(origin + at) }));
  }
  return draft.written;
}

function addCard({ prepared }: PlayedScenario, draft: SetUpDraft, edit: SetUpEdit & { kind: "addCard" }): void {
  const { player, list, name, count } = edit;
  const card = prepared.cards.find(name);
  const token = card && !(edit.token && isToken(card)) ? undefined : tokenCard(edit.token ?? name);
  if (token) {
    const own = listIn(draft.written, "cards");
    if (!prepared.scenario.cards.some((each) => each.name === token.name)) own.push(customValue(token));
  }
  // 400.4a: whoever types an instant's name means to cast it.
  const isSpell =
    card && (card.card_faces ?? [card]).every((face) => /\b(Instant|Sorcery)\b/.test(face.type_line ?? ""));
  draft.add(player, isSpell && list === "battlefield" ? "hand" : list, { card: token?.name ?? name }, count);
}

function setPlayer({ prepared }: PlayedScenario, draft: SetUpDraft, player: number, to: PlayerSetUp): void {
  const { life, counters, mana, emblems, castThisTurn } = to;
  const { format, players } = prepared.scenario;
  const own = draft.player(player);
  // 810.9: a team has one life total.
  const mate = format === "two-headed-giant" ? player ^ 1 : player;
  if (life !== undefined && players[mate]?.life !== undefined) draft.player(mate).life = undefined;
  if (life !== undefined) own.life = life;
  const held = Object.entries(counters ?? {}).filter(([, amount]) => amount > 0);
  if (counters) own.counters = held.length > 0 ? Object.fromEntries(held) : undefined;
  if (mana !== undefined) own.mana = mana || undefined;
  if (emblems) own.emblems = emblems.length > 0 ? [...emblems] : undefined;
  if (castThisTurn !== undefined) own.castThisTurn = castThisTurn || undefined;
}

/** `written` is the scenario of `played`, and is used up. */
export function withSetUpEdit(played: PlayedScenario, written: Written, edit: SetUpEdit): Written {
  const draft = new SetUpDraft(played, written);
  switch (edit.kind) {
    case "addCard":
      addCard(played, draft, edit);
      return written;
    case "setCard":
      draft.change(edit.origin, (entry) => ({ ...entry, ...draft.keysFor(edit.origin, edit.to) }));
      return written;
    case "moveCard":
      draft.move(edit.origin, edit.player, edit.list);
      return written;
    case "removeCard":
      draft.detachFrom(edit.origin);
      draft.change(edit.origin, () => undefined);
      return written;
    case "addPlayer": {
      const { players, format } = played.prepared.scenario;
      mapIn(written, "players")[draft.newName(edit.name)] = {};
      if (format === "duel") written.format = undefined;
      return withStart(played, written, startOf(played), { seats: players.length + 1, format });
    }
    case "renamePlayer": {
      const next = renamed(written, draft.nameOf(edit.player), draft.newName(edit.name, edit.player));
      return isWritten(next) ? next : written;
    }
    case "setPlayer":
      setPlayer(played, draft, edit.player, edit.to);
      return written;
    case "removePlayer": {
      const name = draft.nameOf(edit.player);
      const { players, format } = played.prepared.scenario;
      const { player, step } = startOf(played);
      delete mapIn(written, "players")[name];
      if (isNamedIn(readWritten(played.text).steps, name))
        throw new UserError(`A step names ${name}. Step back to before it, press "Play on from here", and try again.`);
      for (const key of ["monarch", "initiative"]) if (written[key] === name) written[key] = undefined;
      const seats = players.length - 1;
      const start = { player: (player > edit.player ? player - 1 : player) % seats, step };
      return withStart(played, written, start, { seats, format });
    }
    case "setGame": {
      const value = typeof edit.value === "string" ? edit.value.trim() : edit.value;
      const isEmpty = !value || (Array.isArray(value) && value.length === 0);
      written[edit.key] = isEmpty ? undefined : value;
      if (edit.key === "openingHands" && value) written.start = undefined;
      if (edit.key !== "format") return written;
      const seats = played.prepared.scenario.players.length;
      return withStart(played, written, startOf(played), { seats, format: `${value}` });
    }
    case "designate":
      return { ...written, [edit.key]: edit.player === undefined ? undefined : draft.nameOf(edit.player) };
    case "setStart": {
      const { players, format } = played.prepared.scenario;
      return withStart(played, written, edit.to, { seats: players.length, format });
    }
    case "assumeMana":
      for (const [player, { mana }] of played.prepared.scenario.players.entries())
        if (mana === "enough") draft.player(player).mana = undefined;
      return { ...written, mana: edit.isAssumed ? "enough" : undefined };
    case "addToStack":
      listIn(written, "stack").push({ cast: edit.name, by: draft.nameOf(edit.player) });
      return written;
    case "removeFromStack": {
      const stack = listIn(written, "stack").toSpliced(edit.index, 1);
      return { ...written, stack: stack.length > 0 ? stack : undefined };
    }
  }
}
