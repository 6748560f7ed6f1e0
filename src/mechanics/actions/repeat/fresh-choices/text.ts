import { recalling } from "../../../../ir/build.ts";
import { inOrder } from "../../../../ir/effect.ts";
import { costPhrase, factsOf, objects, players, rule, sentences, type Text, t } from "../../../../oracle/index.ts";
import { destination } from "../../move/destinations.ts";
import { move } from "../../move/text.ts";
import "./ir.ts";
/** A choice that is made again and again, each time of something new. */
export const freshChoices: Text = [
  rule(
    sentences,
    t`${players} chooses ${objects}. you may ${costPhrase}. if you do, repeat this process except that opponent can't choose a card already chosen for ~. then put the last chosen card ${destination}`,
    (chooser, card, cost, where) =>
      card.kind === "choose" && card.max === 1 && factsOf(chooser).slot?.max === 1
        ? inOrder(
            { kind: "remember", name: "last", effect: { kind: "chooseAfresh", chooser, of: card.filter, cost } },
            move(recalling("last"), where),
          )
        : undefined,
  ),
];
