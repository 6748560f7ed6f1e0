import { edit } from "../../src/board/edit.ts";
import { inspect } from "../../src/board/inspect.ts";
import type { Edit, Place } from "../../src/board/scene.ts";
import { show } from "../../src/board/show.ts";
import { cardList } from "../../src/cards/names.ts";
import { starterCards } from "../../src/cards/starter.ts";

export const cards = cardList(starterCards);

/** Does what a person at the board does. */
export class Person {
  place: Place;

  constructor(text: string) {
    this.place = { text };
  }

  get scene() {
    const showing = show(this.place, cards);
    if ("problem" in showing) throw new Error(showing.problem.inText);
    return showing.scene;
  }

  get told() {
    const lines = this.scene.chapters.flatMap((chapter) => chapter.lines);
    return lines.map((line) => (line.kind === "event" ? line.event.text : line.kind === "choice" ? line.text : ""));
  }

  objects(name: string) {
    const { battlefield, stack, command, players } = this.scene.view;
    const all = [
      ...battlefield,
      ...stack,
      ...command,
      ...players.flatMap(({ hand, graveyard }) => [...hand, ...graveyard]),
    ];
    return all.filter((object) => object.name === name);
  }

  look(name: string, nth = 0) {
    const found = inspect(this.place, this.objects(name)[nth]?.id ?? -1, cards);
    if (!found) throw new Error(`No ${name}`);
    return found;
  }

  do(change: Edit) {
    this.place = edit(this.place, change, cards);
    return this;
  }

  use(name: string, label: string, nth = 0) {
    const offer = this.look(name, nth).offers.find((each) => each.label.startsWith(label));
    if (!offer?.edit) throw new Error(offer?.refused?.text ?? `No ${label}`);
    return this.do(offer.edit);
  }

  answer(answer: Extract<Edit, { kind: "answer" }>["answer"], number = this.place.asking ?? -1) {
    return this.do({ kind: "answer", number, answer });
  }

  add(player: number, list: "battlefield" | "hand" | "library", name: string, count = 1) {
    return this.do({ kind: "addCard", player, list, name, count });
  }
}

export const EMPTY = "players:\n  A: {}\n  B: {}\n";
