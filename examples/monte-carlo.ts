/** A Monte Carlo search for the best answer. Run it with `npx tsx examples/monte-carlo.ts [playouts]`. */
import { type Choice, Game, starterCards } from "judgecall";

/** Each legal answer with the share of random games that the decider wins after it, the best first. */
function search(game: Game, playouts: number): (Choice & { rate: number })[] {
  const player = game.decider;
  if (player === null) return [];
  // Two Mountains in hand are one choice.
  const choices = new Map(game.legalAnswers().map((choice) => [choice.label, choice]));
  const rated = Array.from(choices.values(), (choice) => {
    let wins = 0;
    for (let seed = 0; seed < playouts; seed++) {
      // A plain fork would know the opponent's hand and the order of the libraries. This one guesses them.
      const guess = game.redeal(player, seed);
      guess.apply(choice.answer);
      guess.playBots("random", seed);
      if (guess.result?.winners.includes(player)) wins += 1;
    }
    return { ...choice, rate: wins / playouts };
  });
  return rated.sort((a, b) => b.rate - a.rate);
}

const deck = "9 Mountain\n8 Forest\n8 Lightning Bolt\n5 Grizzly Bears\n5 Hill Giant\n5 Colossal Dreadmaw";
const game = Game.start({
  cards: starterCards(),
  seed: 1,
  players: [
    { name: "Ann", deck },
    { name: "Bob", deck },
  ],
});

// The built-in bot plays both seats until somebody could attack.
while (game.question && game.question.kind !== "attackers") {
  game.apply(game.suggest());
  game.passUntilChoice();
}

console.log(game.question?.prompt);
const ranking = search(game, Number(process.argv[2] ?? 20));
for (const { label, rate } of ranking) console.log(`  ${label}: wins ${Math.round(rate * 100)}% of its playouts`);
if (ranking[0]) {
  game.apply(ranking[0].answer);
  console.log(`The search chose: ${ranking[0].label}`);
}
