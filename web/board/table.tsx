import "./table.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { countersIn, pilesOf } from "../../src/board/objects.ts";
import type { ObjectView, PlayerView, View } from "../../src/game/seen.ts";
import { Icon } from "../parts/icon.tsx";
import { Symbols } from "../parts/mana.tsx";
import { type Mark, Tile } from "./tile.tsx";

export interface TableProps {
  readonly view: View;
  readonly markOf: (id: number) => Mark;
  /** A player or an object was clicked. */
  readonly onPick: (id: number) => void;
  /** Those of the view's `shown` cards that are outside the game. */
  readonly outside?: readonly number[];
  /** The names of the cards that are played with no abilities. */
  readonly blanks?: readonly string[];
  /** A whole game: the near seat's hand is shown elsewhere, and the others' lands are folded away. */
  readonly isGame?: boolean;
  /** Controls for a seat's heading, and what opens under it. */
  readonly tools?: (player: PlayerView) => ComponentChildren;
  readonly drawer?: (player: PlayerView) => ComponentChildren;
}

interface ZoneProps extends TableProps {
  readonly name: string;
  readonly objects: readonly ObjectView[];
  readonly isSlim?: boolean;
}

export function Tiles({ view, markOf, onPick, objects, isSlim, blanks }: Omit<ZoneProps, "name">): JSX.Element {
  return (
    <>
      {pilesOf(view, objects, markOf).map(
        ([object, ...alike]) =>
          object && (
            <Tile
              key={object.id}
              {...{ view, object, isSlim, blanks }}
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

/** What a board has unless it says otherwise, which is not worth a mention. */
const USUAL_LIBRARY = 40;
const MOST_LAID_OUT = 2;
/** What has died in a question is often its answer, so more of that is laid out. */
const MOST_ON_BOARD = 6;

interface FoldedProps extends Omit<ZoneProps, "name"> {
  readonly label: string;
  /** It is laid out however long it is. */
  readonly isWanted?: boolean;
  readonly children: ComponentChildren;
}

/** Many cards are folded away behind a button, unless one of them can be picked. */
function Folded({ view, markOf, objects, label, isWanted, children }: FoldedProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const isLong =
    !isWanted && pilesOf(view, objects, markOf).length > MOST_LAID_OUT && !objects.some(({ id }) => markOf(id));
  return (
    <>
      {isLong && (
        <button type="button" class="quiet unfold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {label}
          <Icon name={isOpen ? "up" : "down"} />
        </button>
      )}
      {(!isLong || isOpen) && children}
    </>
  );
}

function Seat({ player, ...table }: TableProps & { readonly player: PlayerView }): JSX.Element {
  const { view, markOf, onPick, tools, drawer, outside = [], isGame } = table;
  const { id, name, life, status, hand, handSize, graveyard, librarySize, mana } = player;
  const own = (objects: readonly ObjectView[]): ObjectView[] => objects.filter(({ controller }) => controller === id);
  const isLand = ({ types }: ObjectView): boolean => types.includes("Land") && !types.includes("Creature");
  const permanents = own(view.battlefield);
  const [lands, others] = [permanents.filter(isLand), permanents.filter((each) => !isLand(each))];
  const creaturesFirst = others.toSorted((a, b) => Number(b.power !== null) - Number(a.power !== null));
  const untapped = lands.filter(({ tapped }) => !tapped).length;
  const counts = [
    handSize > hand.length && `${handSize} in hand`,
    (isGame || librarySize !== USUAL_LIBRARY) && `${librarySize} in library`,
  ];
  return (
    <section
      class={`seat${view.active === id ? " active" : ""}${status === "lost" ? " out" : ""}`}
      aria-label={`${name}'s side`}
      data-seat={id}
    >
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
        <span class="seat-counts muted">{counts.filter(Boolean).join(" · ")}</span>
        {tools?.(player)}
      </div>
      {drawer?.(player)}
      <div class="seat-zones">
        {permanents.length > 0 && (
          <fieldset class="zone battlefield tiles" aria-label="Battlefield">
            <Tiles {...table} objects={creaturesFirst} />
            <Folded
              {...table}
              objects={lands}
              isWanted={!isGame || id === 0}
              label={`${lands.length} lands, ${untapped} untapped`}
            >
              <Tiles {...table} objects={lands} isSlim />
            </Folded>
          </fieldset>
        )}
        {!(isGame && id === 0) && <Zone {...table} name="Hand" objects={hand} />}
        <Zone {...table} name="Command zone" objects={own(view.command)} isSlim />
        <Zone {...table} name="Exile" objects={own(view.exile)} isSlim />
        <Zone {...table} name="Library" objects={own(view.shown).filter((card) => !outside.includes(card.id))} isSlim />
        <Zone
          {...table}
          name="Sideboard"
          objects={own(view.shown).filter((card) => outside.includes(card.id))}
          isSlim
        />
        <Folded
          {...table}
          objects={graveyard}
          isWanted={!isGame && graveyard.length <= MOST_ON_BOARD}
          label={`${graveyard.length} in graveyard`}
        >
          <Zone {...table} name="Graveyard" objects={graveyard} isSlim />
        </Folded>
      </div>
    </section>
  );
}

/** The first seat is the near side, and the stack lies between it and the others. */
export function Table(props: TableProps): JSX.Element {
  const [near, ...far] = props.view.players;
  const { view, markOf, onPick, blanks } = props;
  return (
    <div class={far.length > 1 ? "table crowded" : "table"}>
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
                {...{ view, object, blanks }}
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
