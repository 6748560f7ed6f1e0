/** The lists of cards of a set-up, while they are being changed. */
import { normalizeName } from "../../cards/names.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import type { SetUpEntry } from "../../scenario/prepare/prepare.ts";
import type { CardList } from "../../scenario/read/player.ts";
import { nameAmong } from "../../scenario/write/naming.ts";
import { isWritten, listIn, mapIn, type Value, type Written } from "../../scenario/write/written.ts";
import { UserError } from "../../text/user-error.ts";
import type { PlayedScenario, SetUpCard } from "../played-scenario.ts";
import type { CardSetUp } from "../scene.ts";

/** What a card loses as it changes zones. */
const OF_ITS_ZONE = [
  "tapped",
  "damage",
  "attachedTo",
  "new",
  "owner",
  "faceDown",
  "bestowed",
  "counters",
  "timestamp",
  "chose",
  "under",
  "setAside",
  "stickers",
];

/** "Forest", "3 Forest", or a map where there is more to say. */
function entryValue(entry: Written, count: number): Value[] {
  const { card, count: _, ...more } = entry;
  const rest = Object.fromEntries(Object.entries(more).filter(([, value]) => value !== undefined));
  if (count <= 0) return [];
  if (Object.keys(rest).length > 0) return [{ card, ...(count > 1 && { count }), ...rest }];
  return [count > 1 ? `${count} ${card}` : card];
}

export class SetUpDraft {
  readonly written: Written;
  readonly #played: PlayedScenario;

  constructor(played: PlayedScenario, written: Written) {
    this.#played = played;
    this.written = written;
  }

  nameOf(player: number): string {
    const name = this.#played.prepared.scenario.players[player]?.name;
    if (name === undefined) throw new UserError("That player is no longer in the game.");
    return name;
  }

  player(player: number): Written {
    return mapIn(mapIn(this.written, "players"), this.nameOf(player));
  }

  add(player: number, list: CardList, entry: Written, count: number): void {
    const setUp = this.player(player);
    // The library that is there when none is written stays below the new card.
    if (list === "library" && setUp.library === undefined) setUp.library = ["40 Wastes"];
    const values = listIn(setUp, list);
    if (list === "library") return void values.unshift(...entryValue(entry, count));
    const [plain] = entryValue(entry, 1);
    const [, digits = "1", name] = /^(?:(\d+) )?(.+)$/.exec(String(values.at(-1))) ?? [];
    if (typeof values.at(-1) === "string" && name === plain)
      values.splice(-1, 1, ...entryValue(entry, Number(digits) + count));
    else values.push(...entryValue(entry, count));
  }

  cardOf(origin: number): SetUpCard {
    const found = this.#played.entryOf(origin);
    if (!found || !this.#played.isWritten(origin)) throw new UserError("That is not a card of the set-up.");
    return found;
  }

  /** Puts what `change` makes of each copy in the entry's place. Neighbours that are still alike stay one entry. */
  changeCopies(
    { player, list, path, count, entry }: SetUpEntry,
    change: (copy: Written, at: number) => Written | undefined,
  ): void {
    const values = listIn(this.player(player), list);
    const index = Number(path.at(-1));
    const old = values[index];
    const card = this.#played.prepared.cards.find(entry.card) ? entry.card : entry.card.replace(/^\d+ ?[x×]? +/i, "");
    const runs: { readonly copy: Written; count: number }[] = [];
    for (let at = 0; at < count; at++) {
      const [copy, last] = [change({ ...(isWritten(old) ? old : {}), card }, at), runs.at(-1)];
      if (last && JSON.stringify(last.copy) === JSON.stringify(copy)) last.count++;
      else if (copy) runs.push({ copy, count: 1 });
    }
    values.splice(index, 1, ...runs.flatMap((run) => entryValue(run.copy, run.count)));
    if (values.length === 0 && list !== "library") this.player(player)[list] = undefined;
  }

  change(origin: number, change: (entry: Written) => Written | undefined): void {
    const { entry, copy } = this.cardOf(origin);
    this.changeCopies(entry, (each, at) => (at === copy ? change(each) : each));
  }

  /** A card keeps its owner (108.3) and stays a commander (903.3), unless it is given to another player off the battlefield. */
  move(origin: number, player: number, list: CardList): void {
    const from = this.cardOf(origin).entry;
    const { owner } = objectOf(this.#played.start.game, origin);
    const isCommander = from.entry.commander ?? from.list === "command";
    const stays = list === "battlefield" && from.list === list;
    // 400.3
    const seat = list !== "battlefield" && player === from.player ? owner : player;
    let moved: Written = {};
    if (!stays) this.detachFrom(origin);
    this.change(origin, (entry) => {
      moved = Object.fromEntries(Object.entries(entry).filter(([key]) => stays || !OF_ITS_ZONE.includes(key)));
      return undefined;
    });
    if (isCommander) moved.commander = list === "command" ? undefined : true;
    if (list === "battlefield") moved.owner = owner === seat ? undefined : this.nameOf(owner);
    this.add(seat, list, moved, 1);
  }

  /** Frees what is attached to a card that leaves the battlefield. */
  detachFrom(host: number): void {
    const { game } = this.#played.start;
    for (const id of objectsIn(game, "battlefield").filter((each) => objectOf(game, each).attachedTo === host)) {
      const entry = this.#played.entryOf(id)?.entry;
      const value = entry && listIn(this.player(entry.player), entry.list)[Number(entry.path.at(-1))];
      if (isWritten(value)) Object.assign(value, { attachedTo: undefined, bestowed: undefined });
    }
  }

  keysFor(origin: number, { attachedTo, counters, owner, damageDealt, ...flags }: CardSetUp): Written {
    const { player, list } = this.cardOf(origin).entry;
    const keys: Written = Object.fromEntries(Object.entries(flags).map(([key, value]) => [key, value || undefined]));
    if (list === "command" && flags.commander === false) keys.commander = false;
    if (flags.commander === false) Object.assign(keys, { timesCast: undefined, damageDealt: undefined });
    if (attachedTo === null) keys.bestowed = undefined;
    const dealt = damageDealt?.flatMap((amount, seat) => (amount > 0 ? [[this.nameOf(seat), amount]] : []));
    if (dealt) keys.damageDealt = dealt.length > 0 ? Object.fromEntries(dealt) : undefined;
    if (owner !== undefined) keys.owner = owner === player ? undefined : this.nameOf(owner);
    if (counters) keys.counters = { ...counters };
    if (attachedTo === undefined) return keys;
    const { game, names } = this.#played.start;
    const hosts = [...game.state.players.map(({ id }) => id), ...objectsIn(game, "battlefield")];
    return { ...keys, attachedTo: attachedTo === null ? undefined : nameAmong(game, names, attachedTo, hosts) };
  }

  newName(written: string, player?: number): string {
    const name = written.replace(/\s+/g, " ").trim();
    if (!/\p{L}/u.test(name) || name === "__proto__")
      throw new UserError("Give the player a name with a letter in it.");
    const taken = this.#played.prepared.scenario.players.find(
      (other, seat) => seat !== player && normalizeName(other.name) === normalizeName(name),
    );
    if (taken) throw new UserError(`A player is called ${taken.name} already.`);
    return name;
  }
}
