import "./table.css";
import type { ComponentChildren, JSX } from "preact";
import { countersIn, pilesOf } from "../../src/board/objects.ts";
import type { ObjectView, PlayerView, View } from "../../src/game/seen.ts";
import { Symbols } from "../parts/mana.tsx";
import { type Mark, Tile } from "./tile.tsx";

export interface TableProps {
  readonly view: View;
  readonly markOf: (id: number) => Mark;
  /** A player or an object was clicked. */
  readonly onPick: (id: number) => void;
  /** Controls for a seat's heading, and what opens under it. */
  readonly tools?: (player: PlayerView) => ComponentChildren;
  readonly drawer?: (player: PlayerView) => ComponentChildren;
}

interface ZoneProps extends TableProps {
  readonly name: string;
  readonly objects: readonly ObjectView[];
  readonly isSlim?: boolean;
}

function Tiles({ view, markOf, onPick, objects, isSlim }: Omit<ZoneProps, "name">): JSX.Element {
  return (
    <>
      {pilesOf(view, objects, markOf).map(
        ([object, ...alike]) =>
          object && (
            <Tile
              key={object.id}
              {...{ view, object, isSlim }}
              count={alike.length + 1}
              mark={markOf(object.id)}
              onClick={() => onPick(object.id)}
            />
          ),
      )}
    </>
  );
}

function Zone(props: ZoneProps): JSX.Element | null {
  if (props.objects.length === 0) return null;
  return (
    <fieldset class="zone">
      <legend class="eyebrow">{props.name}</legend>
      <div class="tiles">
        <Tiles {...props} />
      </div>
    </fieldset>
  );
}

/** Past this many, a graveyard is folded away. */
const MOST_LAID_OUT = 6;

function Seat({ player, ...table }: TableProps & { readonly player: PlayerView }): JSX.Element {
  const { view, markOf, onPick, tools, drawer } = table;
  const { id, name, life, status, hand, handSize, graveyard, librarySize, mana } = player;
  const own = (objects: readonly ObjectView[]): ObjectView[] => objects.filter(({ controller }) => controller === id);
  const isLand = ({ types }: ObjectView): boolean => types.includes("Land") && !types.includes("Creature");
  const permanents = own(view.battlefield);
  const [lands, others] = [permanents.filter(isLand), permanents.filter((each) => !isLand(each))];
  const creaturesFirst = others.toSorted((a, b) => Number(b.power !== null) - Number(a.power !== null));
  const isFolded = graveyard.length > MOST_LAID_OUT && !graveyard.some((card) => markOf(card.id));
  const buried = <Zone {...table} name="Graveyard" objects={graveyard} isSlim />;
  return (
    <section class={`seat${view.active === id ? " active" : ""}`} aria-label={`${name}'s side`}>
      <div class="seat-head">
        <button type="button" class={`seat-player ${markOf(id) ?? ""}`} onClick={() => onPick(id)}>
          <span class="seat-name">{name}</span>
          <span class="seat-life">{life}</span>
          <span class="unseen">life</span>
        </button>
        {status !== "playing" && <span class={`chip ${status === "won" ? "good" : "bad"}`}>has {status}</span>}
        {[...countersIn(player.counters), ...player.designations].map((text) => (
          <span key={text} class="chip">
            {text}
          </span>
        ))}
        {mana && (
          <span class="chip">
            <Symbols text={mana} /> in pool
          </span>
        )}
        <span class="seat-counts muted">
          {handSize > hand.length && `${handSize} in hand · `}
          {librarySize} in library
        </span>
        {tools?.(player)}
      </div>
      {drawer?.(player)}
      <div class="seat-zones">
        <fieldset class="zone battlefield">
          <legend class="eyebrow">Battlefield</legend>
          <div class="mat">
            {permanents.length === 0 && <span class="muted">Empty</span>}
            {others.length > 0 && (
              <div class="tiles">
                <Tiles {...table} objects={creaturesFirst} />
              </div>
            )}
            {lands.length > 0 && (
              <div class="tiles">
                <Tiles {...table} objects={lands} isSlim />
              </div>
            )}
          </div>
        </fieldset>
        <Zone {...table} name="Hand" objects={hand} />
        <Zone {...table} name="Command zone" objects={own(view.command)} />
        {!isFolded && buried}
        <Zone {...table} name="Exile" objects={own(view.exile)} isSlim />
        <Zone {...table} name="Library" objects={own(view.shown)} isSlim />
        {isFolded && (
          <details class="zone folded">
            <summary class="eyebrow">{graveyard.length} in graveyard</summary>
            {buried}
          </details>
        )}
      </div>
    </section>
  );
}

/** The first seat is the near side, and the stack lies between it and the others. */
export function Table(props: TableProps): JSX.Element {
  const [near, ...far] = props.view.players;
  const { view, markOf, onPick } = props;
  return (
    <div class="table">
      <div class="far-seats">
        {far.map((player) => (
          <Seat key={player.id} {...props} player={player} />
        ))}
      </div>
      {view.stack.length > 0 && (
        <section class="the-stack" aria-label="The stack">
          <p class="eyebrow">The stack, top first</p>
          <div class="tiles">
            {view.stack.map((object) => (
              <Tile
                key={object.id}
                {...{ view, object }}
                count={1}
                mark={markOf(object.id)}
                onClick={() => onPick(object.id)}
              />
            ))}
          </div>
        </section>
      )}
      {near && <Seat {...props} player={near} />}
    </div>
  );
}
