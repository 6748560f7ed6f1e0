/** A bot of your own, against the built-in random one. Run it with `npx tsx examples/custom-bot.ts [games]`. */
import { type Answer, Game, type Question, starterCards, type View } from "judgecall";

const cards = starterCards();
const deck = "12 Mountain\n6 Forest\n8 Lightning Bolt\n8 Grizzly Bears\n6 Hill Giant";

/** Plays a land, casts its costliest spell, aims at the opponent, and attacks with everything. */
function aggressive(question: Question, view: View): Answer {
  const me = question.player;
  switch (question.kind) {
    case "priority": {
      const hand = view.players[me]?.hand ?? [];
      const cost = (id?: number): number => hand.find((card) => card.id === id)?.manaValue ?? 0;
      const actions = question.actions.map(({ answer }) => answer);
      const spells = actions.filter(({ kind }) => kind === "cast").sort((a, b) => cost(b.object) - cost(a.object));
      const isMyMainPhase = view.active === me && view.step === "main1";
      return actions.find(({ kind }) => kind === "play") ?? (isMyMainPhase ? spells[0] : undefined) ?? question.assumed;
    }
    case "target": {
      // A player's id is their seat.
      const opponent = question.candidates.find(({ id }) => id === 1 - me);
      return opponent ? [opponent.id] : question.assumed;
    }
    case "attackers":
      return { attacks: question.creatures.map(({ id }) => ({ attacker: id, defender: 1 - me })), orLegalPart: true };
    default:
      // The assumed answer is always legal, so a bot need only know the questions that it cares about.
      return question.assumed;
  }
}

const games = Number(process.argv[2] ?? 10);
let wins = 0;
for (let seed = 1; seed <= games; seed++) {
  const game = Game.start({
    cards,
    seed,
    players: [
      { name: "Mine", deck },
      { name: "Random", deck },
    ],
  });
  game.playBots([aggressive, "random"]);
  if (game.result?.winners.includes(0)) wins += 1;
}
console.log(`The custom bot won ${wins} of ${games} games.`);
