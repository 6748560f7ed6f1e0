/** The address holds the whole scenario and the point in it, so reloading and the back button lose nothing. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Edit, Place, Scene } from "../../src/board/scene.ts";
import { UserError } from "../../src/text/user-error.ts";
import { messageOf } from "../shell/failure.ts";
import { currentRoute, href, navigate, type Route } from "../shell/router.ts";
import { recall, remember } from "../shell/stored.ts";
import { Engine } from "../worker/engine.ts";
import type { BoardApi, Opened, Source } from "./board.worker.ts";
import { EXAMPLES } from "./examples.ts";
import { ignoreSecondTap } from "./second-tap.ts";

export const engine: Engine<BoardApi> = new Engine<BoardApi>("board");
export const PATIENCE = { seconds: 30 } as const;

const EMPTY = "mana: enough\nplayers:\n  A: {}\n  B: {}\n";

export interface Board {
  readonly opened?: Opened;
  /** While the text has a problem, the last scene that it gave. */
  readonly scene?: Scene;
  /** Why the last thing that was asked for was not done. */
  readonly refusal?: string;
  readonly canUndo: boolean;
  /** Resolves to whether it was done. */
  change(edit: Edit): Promise<boolean>;
  go(point: Omit<Place, "text">): void;
  /** `isGoingOn` if it continues the last change to the text, and so shares its place in the history. */
  write(text: string, isGoingOn: boolean): Promise<boolean>;
  undo(): void;
  dismiss(): void;
}

function addressOf({ link, place: { at, asking } }: Opened): string {
  return href("board", "", { s: link, at: at?.toString(), ask: asking?.toString() });
}

function sourceOf(params: URLSearchParams): Source {
  const [link, card, custom, id] = ["s", "try", "custom", "example"].map((key) => params.get(key) ?? undefined);
  if (link !== undefined) return { link };
  if (card !== undefined) return { card };
  if (custom !== undefined) return { custom };
  if (id === undefined) return { text: EMPTY };
  const example = EXAMPLES.find((each) => each.id === id);
  if (!example) throw new UserError("The gallery has no such question. The link may be cut short.");
  return { text: example.text };
}

async function open(given: URLSearchParams): Promise<Opened> {
  const params = String(given) === "" ? new URLSearchParams(recall("board")?.split("?")[1]) : given;
  const number = (key: string): number | undefined =>
    /^\d+$/.test(params.get(key) ?? "") ? Number(params.get(key)) : undefined;
  const at = number("at") ?? (params.has("example") ? 0 : undefined);
  return engine.call("open", { source: sourceOf(params), at, asking: number("ask") }, PATIENCE);
}

/** The boards that Undo goes back to, and the latest. They outlast a visit to the gallery or to a card's page. */
const past: { readonly undoable: string[]; latest?: Opened } = { undoable: [] };

function record(opened: Opened, isUndoable: boolean): void {
  if (isUndoable && past.latest && past.latest.link !== opened.link) past.undoable.push(addressOf(past.latest));
  past.latest = opened;
}

/** These mean the same on the board that an earlier click leaves. Any other is for the board on which it was made. */
const CUMULATIVE: readonly Edit["kind"][] = [
  "addCard",
  "setCard",
  "setPlayer",
  "addPlayer",
  "renamePlayer",
  "setGame",
  "designate",
  "setStart",
  "assumeMana",
  "addToStack",
];

/** How a change is entered in the browser's history, and whether Undo takes it back. */
type Manner = "edit" | "amend" | "open" | "return";

export function useBoard(route: Route): Board {
  const [shown, setShown] = useState<Pick<Board, "opened" | "scene" | "refusal">>({});
  const now = useRef<{ opened?: Opened; queue: Promise<unknown> }>({ queue: Promise.resolve() }).current;

  /** One at a time, so that quick clicks each build on the one before. */
  const run = (work: (place?: Place) => Promise<Opened> | undefined, manner: Manner): Promise<boolean> => {
    const done = now.queue.then(async () => {
      const from = location.hash;
      try {
        const opened = await work(now.opened?.place);
        if (!opened) return false;
        // An edit that the user has left behind meanwhile is still there to go back to.
        record(opened, manner === "edit" || manner === "open");
        remember("board", addressOf(opened));
        if (location.hash !== from || currentRoute().page !== "board") return false;
        now.opened = opened;
        setShown(({ scene }) => ({ opened, scene: "scene" in opened.showing ? opened.showing.scene : scene }));
        navigate(addressOf(opened), { replace: manner !== "edit" });
        return true;
      } catch (error) {
        setShown((before) => ({ ...before, refusal: messageOf(error) }));
        return false;
      }
    });
    now.queue = done;
    return done;
  };

  useLayoutEffect(() => {
    if (now.opened && addressOf(now.opened) === location.hash) return;
    const isReturn = past.undoable.at(-1) === location.hash;
    if (isReturn) past.undoable.pop();
    const work = async (): Promise<Opened> => {
      // Another scenario must not stand in for one that can't be shown.
      const opened = await open(route.params).catch((error: unknown) => {
        now.opened = undefined;
        setShown({});
        throw error;
      });
      if ("problem" in opened.showing) setShown({});
      return opened;
    };
    void run(work, isReturn ? "return" : "open");
  }, [route]);

  const change = (edit: Edit): Promise<boolean> => {
    const isCumulative = CUMULATIVE.includes(edit.kind);
    if (!isCumulative) ignoreSecondTap();
    return run(
      (place = { text: EMPTY }) =>
        isCumulative || place.text === shown.opened?.place.text
          ? engine.call("edit", { place, change: edit }, PATIENCE)
          : undefined,
      "edit",
    );
  };
  const source = (place?: Place): Source => ({ text: place?.text ?? EMPTY });
  return {
    ...shown,
    canUndo: past.undoable.length > 0,
    change,
    go: (point) => void run((place) => engine.call("open", { source: source(place), ...point }, PATIENCE), "amend"),
    write: (text, isGoingOn) =>
      run(() => engine.call("open", { source: { text } }, PATIENCE), isGoingOn ? "amend" : "edit"),
    undo: () => navigate(past.undoable.at(-1) ?? location.hash),
    dismiss: () => setShown(({ refusal: _, ...rest }) => rest),
  };
}
