import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayerView } from "../../../src/game/seen.ts";
import type { CardList } from "../../../src/scenario/read/player.ts";
import { TOKENS_PIECE, type TokensPiece } from "../../../src/site/pieces.ts";
import { tokensFor } from "../../../src/site/tokens.ts";
import { NameBox } from "../../parts/name-box.tsx";
import { piece, site } from "../../shell/fetching.ts";
import { useAsync } from "../../shell/use-async.ts";
import type { Board } from "../use-board.ts";
import { Select, ZONES } from "./controls.tsx";

const COUNTED = /^\s*(\d{1,4})\s*[x×]?\s+/i;
const PLACES = [...ZONES, ["stack", "The stack"] as const];

/** Without them a whole description still works. */
async function loadTokens(): Promise<TokensPiece> {
  return (await site()).tokens ? piece<TokensPiece>(TOKENS_PIECE) : [];
}

export interface AddCardsProps extends Pick<Board, "change"> {
  readonly player: PlayerView;
  readonly customNames: readonly string[];
}

export function AddCards({ player, customNames, change }: AddCardsProps): JSX.Element {
  const [value, setValue] = useState("");
  const [list, setList] = useState<CardList | "stack">("battlefield");
  const { value: tokens = [] } = useAsync(loadTokens, []);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const nameIn = (text: string): string => text.replace(COUNTED, "");
  const fitting = (name: string, all = tokens): string[] => (list === "battlefield" ? tokensFor(name, all) : []);
  const add = async (name: string): Promise<void> => {
    const count = Number(COUNTED.exec(value)?.[1] ?? 1);
    // The box is free for the next name at once, and gets this one back if it is refused.
    setValue("");
    // What is described with its abilities or its colours is taken at its word.
    const isExact = / with |\d\/\d+ (white|blue|black|red|green|colou?rless)/i.test(name);
    const [token] = isExact ? [] : fitting(name, await loadTokens().catch(() => []));
    const isAdded = await change(
      list === "stack"
        ? { kind: "addToStack", player: player.id, name }
        : { kind: "addCard", player: player.id, list, name, count, token },
    );
    if (!isAdded) setValue((now) => now || value);
  };
  return (
    <div class="add-cards">
      <NameBox
        label={`A card for ${player.name}`}
        placeholder="Card, or 2 Soldier"
        value={value}
        onInput={setValue}
        onPick={add}
        nameIn={nameIn}
        extraNames={[...fitting(nameIn(value)), ...customNames]}
        inputRef={input}
      />
      <Select label="Zone" value={list} options={PLACES} onChange={setList} />
    </div>
  );
}
