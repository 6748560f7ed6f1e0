/** The tools that play a game. Between calls it is kept by the server, as a saved game, since a thread may be replaced. */
import type { ObjectView, View } from "../game/seen.ts";
import type { BotName } from "../library/bots.ts";
import { Game } from "../library/game.ts";
import { UserError } from "../text/user-error.ts";
import { currentData } from "./data.ts";
import { readDecks } from "./decks.ts";
import { type Reply, shortened } from "./reply.ts";
import type { Arguments } from "./tools.ts";

export interface KeptGame {
  readonly id: string;
  readonly saved: string;
  /** The caller's. */
  readonly seat: number;
  readonly bot: BotName;
  /** How many events came before the caller's last move. */
  readonly told: number;
}

function objectText({
  id,
  name,
  power,
  toughness,
  tapped,
  attacking,
  damage,
  counters,
  attachedTo,
  targets,
}: ObjectView): string {
  const details = [
    power !== null && `${power}/${toughness}`,
    tapped && "tapped",
    attacking && "attacking",
    damage > 0 && `${damage} damage`,
    ...Object.entries(counters).map(([kind, count]) => `${count} ${kind}`),
    attachedTo !== null && `on #${attachedTo}`,
    targets.length > 0 && `targets #${targets.join(" #")}`,
  ].filter(Boolean);
  return `#${id} ${name}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
}

function boardLines({ turn, step, active, players, battlefield, stack, exile, command }: View, seat: number): string[] {
  const zone = (title: string, objects: readonly ObjectView[]): string[] =>
    objects.length > 0 ? [`${title}: ${objects.map(objectText).join("; ")}`] : [];
  return [
    `Turn ${turn}, ${players[active]?.name}'s ${step} step.`,
    ...players.flatMap(({ id, name, life, handSize, librarySize, hand, graveyard }) => [
      `#${id} ${name}${id === seat ? " (you)" : ""}: ${life} life, ${handSize} in hand, ${librarySize} in library`,
      ...zone("  Hand", hand),
      ...zone(
        "  Battlefield",
        battlefield.filter(({ controller }) => controller === id),
      ),
      ...zone("  Graveyard", graveyard),
    ]),
    ...zone("Stack, the top first", stack),
    ...zone("Exile", exile),
    ...zone("Command zone", command),
  ];
}

function replyFor(game: Game, kept: Omit<KeptGame, "saved">, withView = false): Reply {
  const { question, result } = game;
  const view = game.view(kept.seat);
  const events = game
    .events(kept.seat)
    .slice(kept.told)
    .filter(({ routine }) => !routine);
  const choices = game.legalAnswers().map(({ label }) => label);
  const winners = result?.winners.map((seat) => view.players[seat]?.name).join(" and ");
  const lines = [
    `Game ${kept.id}.`,
    ...events.map(({ text }) => text),
    "",
    ...boardLines(view, kept.seat),
    "",
    question?.prompt ??
      result?.stop?.message ??
      (winners ? `The game is over: ${winners} won.` : "The game is a draw."),
    ...choices.map((label, at) => `${at}: ${label}`),
    ...(question && question.kind !== "priority"
      ? [`Or give any "answer" to this: ${JSON.stringify({ ...question, prompt: undefined })}`]
      : []),
  ];
  const data = { game: kept.id, seat: kept.seat, question, choices, result, events, ...(withView && { view }) };
  return { text: shortened(lines.join("\n"), "", 8000), data, kept: { ...kept, saved: game.save() } };
}

/** The bots play, and the caller passes where that is all it can do, or all that it wants to. */
function playOn(game: Game, { seat, bot }: Pick<KeptGame, "seat" | "bot">, skips = false): void {
  const bots = game.view(seat).players.map(({ id }) => (id === seat ? null : bot));
  for (game.playBots(bots); game.question?.kind === "priority"; game.playBots(bots)) {
    const { active, step, stack } = game.view(seat);
    const isWaitedFor =
      stack.some(({ controller }) => controller !== seat) ||
      (stack.length === 0 && active === seat && step.startsWith("main"));
    if (game.question.actions.length > 1 && (!skips || isWaitedFor)) return;
    game.apply(game.question.assumed);
  }
}

export function startGame({
  decks,
  scenario,
  seat,
  bot,
  seed,
  format,
  blanks,
  id,
}: Arguments<"start_game"> & { id: string }): Reply {
  const { cards } = currentData();
  if ((decks === undefined) === (scenario === undefined)) throw new UserError('Give either "decks" or "scenario".');
  const players = readDecks(decks ?? [], cards).map((deck) => ({ deck }));
  const game =
    scenario === undefined
      ? Game.start({ cards, players, seed, format, blanks })
      : Game.fromScenario(scenario, cards, seed);
  playOn(game, { seat, bot }, true);
  return replyFor(game, { id, seat, bot, told: 0 });
}

export function seeGame({ kept }: { kept: KeptGame }): Reply {
  return replyFor(Game.load(kept.saved, currentData().cards), kept, true);
}

export function playGame({ choice, answer, concede, skip, kept }: Arguments<"play_game"> & { kept: KeptGame }): Reply {
  if ([choice, answer, concede || undefined].filter((given) => given !== undefined).length !== 1)
    throw new UserError('Give one of "choice", "answer" and "concede".');
  const game = Game.load(kept.saved, currentData().cards);
  if (game.result) throw new UserError("The game is over. Start another with start_game.");
  const told = game.events(kept.seat).length;
  const given = choice === undefined ? answer : game.legalAnswers()[choice]?.answer;
  if (concede) game.concede(kept.seat);
  else if (given === undefined)
    throw new UserError(`There is no choice ${choice}. They are 0 to ${game.legalAnswers().length - 1}.`);
  else game.apply(given);
  playOn(game, kept, skip);
  return replyFor(game, { ...kept, told });
}
