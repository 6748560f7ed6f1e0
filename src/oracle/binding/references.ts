import { isBranch, rewrite } from "../tree.ts";
import { type Antecedent, rolesOf } from "./antecedents.ts";
import { branchJoined, speaksOfArrival, speaksOfLaterArrival } from "./branches.ts";
import {
  boundVariable,
  comesFirst,
  distributedVerb,
  type Links,
  meansOnlyCreature,
  type Problem,
  roundOver,
  type Setting,
} from "./links.ts";
import {
  areAlternatives,
  childToward,
  counterpart,
  isOfOneRound,
  isRepeatable,
  isScope,
  isWithin,
  nearest,
  rivalBranch,
  type Site,
  scopeOf,
} from "./sites.ts";
import { meaningOf } from "./written.ts";

/** Works out what stands in the place of each pronoun and target, and notes what must be kept for that. */
export class References {
  /** The name under which each phrase or outcome that a pronoun needs is kept. */
  readonly names = new Map<string, string>();
  /** Selectors to bind before a scope's first instruction, for a trigger inside it to recall. */
  readonly carried = new Map<Site, Map<string, unknown>>();
  /** For an `if`, the last later instruction that speaks of what its branch introduced, and so belongs to it. */
  readonly absorbs = new Map<Site, Site>();
  /** Verbs that are carried out for each member of one of their nouns: "each creature deals damage equal to its power". */
  readonly spread = new Map<Site, Site>();

  constructor(
    private readonly sites: readonly Site[],
    private readonly links: Links,
    private readonly setting: Setting,
    private readonly problems: Problem[],
    /** The node at `site`, as it must be written to mean the same at `from`. */
    private readonly build: (site: Site, from: Site) => unknown,
  ) {}

  refuse(site: Site, reason: string): undefined {
    this.problems.push({ at: site.at, end: site.end, reason });
  }

  name(key: string): string {
    const name = this.names.get(key) ?? `it${this.names.size + 1}`;
    this.names.set(key, name);
    return name;
  }

  first(site: Site): Site {
    return this.sites.find(({ phrase }) => phrase === site.phrase) ?? site;
  }

  /** One site for each use of the word "target" in a scope, in the order written (601.2c). */
  slots(scope: Site): Site[] {
    const own = this.sites.filter((site) => site.facts.slot && scopeOf(this.first(site)) === scope);
    return own.filter((site) => this.first(site) === site).sort((a, b) => a.at - b.at);
  }

  carry(scope: Site, key: string, selector: unknown): unknown {
    const name = `carried ${this.name(`carried ${key}`)}`;
    this.carried.set(scope, (this.carried.get(scope) ?? new Map()).set(name, selector));
    return { kind: "recall", name };
  }

  target(site: Site, from: Site): unknown {
    const scope = scopeOf(this.first(site));
    if (!scope) return this.refuse(site, "only a spell or an ability that uses the stack can have a target (115.1)");
    const written = Array.isArray(scope.node.targets) ? scope.node.targets.length : 0;
    const selector = { kind: "target", slot: written + this.slots(scope).indexOf(this.first(site)) };
    if (scopeOf(from) === scope) return selector;
    if (!isWithin(from, scope)) return this.refuse(from, "it speaks of a target that is out of its reach");
    return this.carry(scope, site.phrase, selector);
  }

  #role({ site: holder, role = "", identity, known }: Antecedent, from: Site): unknown {
    if (identity === "self") return { kind: "self" };
    const selector = { kind: "recall", name: role };
    if (role === "amount") return { kind: "recalled", name: role };
    if (!known) return { kind: "count", of: { kind: "recall", name: role } };
    const refills = (site: Site): boolean =>
      site === holder ||
      (isBranch(site.node.event) &&
        childToward(site, from)?.key !== "event" &&
        role in rolesOf(site.node.event, this.setting.lexicon));
    if (nearest(from, refills) === holder) return selector;
    const scope = holder.children.find(isScope);
    return scope && isWithin(from, scope)
      ? this.carry(scope, identity, selector)
      : this.refuse(from, "two events have that role");
  }

  #kept(found: Antecedent, from: Site, kind: unknown): unknown {
    const { site } = found;
    const slot = nearest(from, ({ key }) => key === "said");
    const isActivationCost =
      nearest(site, ({ key, parent }) => key === "cost" && parent === scopeOf(slot ?? site)?.parent) !== undefined;
    if (slot && (scopeOf(slot) === scopeOf(site) || isActivationCost)) {
      return this.refuse(from, "a target is chosen before that is known (601.2c)");
    }
    if (site.parent?.node.kind === "forEach" && site.key === "of" && isWithin(from, site.parent)) {
      return { kind, name: this.name(`each ${site.parent.phrase}`) };
    }
    // Players who are named inside a description are not reached if nothing gets that far in being tested against it.
    const isInDescription = nearest(site.parent, ({ key }) => key === "filter") !== undefined;
    if (
      found.from === "noun" &&
      site.node.kind === "each" &&
      isInDescription &&
      !site.facts.distributive &&
      found.known?.kind === "opponent"
    )
      return this.build(site, from);
    if (comesFirst(this.first(site), from)) {
      return { kind, name: this.name(found.from === "noun" ? site.phrase : `outcome ${site.phrase}`) };
    }
    // "… unless that player has ~ deal that much damage to them": as much as would have been dealt.
    // So too "twice that many instead".
    const isWaived = (site.key === "effect" && site.parent?.node.kind === "unless") || areAlternatives(site, from);
    const amount =
      isWaived && kind === "recalled"
        ? site.children.find(({ key }) => key === "amount" || key === "count")
        : undefined;
    if (amount) return this.build(amount, from);
    const isFixed =
      found.from === "noun" && ["each", "topOfLibrary", "endOfGraveyard", "among"].includes(String(site.node.kind));
    if (isFixed && !(site.facts.distributive && from.facts.plural === false)) return this.build(site, from);
    return this.refuse(from, "it is needed before what it stands for is known");
  }

  /** After "instead" or "otherwise", a pronoun stands for its antecedent's counterpart if the other branch was taken. */
  #inEitherBranch(reference: unknown, found: Antecedent, from: Site): unknown {
    const branch = rivalBranch(found.site, from);
    const alternative = branch && counterpart(found.site, branch, this.sites);
    if (!alternative || alternative.facts.pronoun || alternative.phrase === found.site.phrase || !isBranch(reference))
      return reference;
    if (isRepeatable(alternative) && found.from === "noun")
      return { kind: "union", of: [reference, this.build(alternative, from)] };
    if (typeof reference.name !== "string") return this.refuse(from, "it could mean more than one thing");
    this.names.set(found.from === "noun" ? alternative.phrase : `outcome ${alternative.phrase}`, reference.name);
    return reference;
  }

  /** Notes the `if` whose branch a pronoun's sentence belongs to, if there is one. */
  #noteBranch(found: Antecedent, pronoun: Site): void {
    // What was chosen in a sentence that has joined a branch is known only in that branch.
    const [holder] =
      [...this.absorbs].find(([, last]) => found.done.includes("chosen") && isWithin(found.site, last)) ?? [];
    const later = holder?.parent && childToward(holder.parent, pronoun);
    const isInSentence = ({ at }: Site): boolean => !this.setting.text.slice(pronoun.at, at).includes(". ");
    if (holder && later && later.order > found.site.order)
      this.absorbs.set(holder, holder.parent?.children.findLast(isInSentence) ?? later);
    const joined = branchJoined(found, pronoun, this.links);
    if (typeof joined === "string") this.refuse(pronoun, joined);
    else if (joined && joined.later.order > (this.absorbs.get(joined.branching) ?? joined.branching).order) {
      // What is done with the cards that a search finds, and the shuffle, go with the search.
      const last =
        joined.later.node.kind === "search" ? joined.later.parent?.children.findLast(isInSentence) : undefined;
      this.absorbs.set(joined.branching, last ?? joined.later);
    }
  }

  #reference(found: Antecedent, from: Site, kind: unknown): unknown {
    if (found.written !== undefined) return this.#written(found.written, from);
    if (found.from === "role") return this.#role(found, from);
    return found.from === "noun" && isRepeatable(found.site) && !isOfOneRound(found.site, from)
      ? this.build(found.site, from)
      : this.#kept(found, from, kind);
  }

  /** Each member of a noun in turn, with the verb carried out for each. */
  #inTurn(verb: Site, found: Antecedent, pronoun: Site): unknown {
    const noun = found.site.parent === verb ? found.site : (found.asPronoun ?? found.site);
    if ((this.spread.get(verb) ?? noun) !== noun) return this.refuse(pronoun, "it is one of two sets at once");
    this.spread.set(verb, noun);
    return { kind: "recall", name: this.name(`each ${verb.phrase}`) };
  }

  #written(tree: unknown, from: Site): unknown {
    return rewrite(tree, (node) => {
      const meant = meaningOf(node);
      const verb = meant && distributedVerb(from, meant);
      if (meant && verb) return this.#inTurn(verb, meant, from);
      if (meant) return meant.fixed ?? this.#reference(meant, from, node.kind);
      if ("said" in node && !this.sites.some((each) => each.node === node)) {
        const { said: _notes, ...bare } = node;
        return this.#written(bare, from);
      }
      const site = this.sites.find((each) => each.node === node);
      return site && this.build(site, from);
    });
  }

  pronoun(site: Site, from: Site): unknown {
    const found = this.links.get(site);
    if (!found || !("identity" in found)) return found;
    const trigger = nearest(found.site, ({ key }) => key === "body");
    if (found.from !== "role" && trigger?.parent?.parent && !isWithin(from, trigger)) {
      return this.refuse(site, "it speaks of something inside an ability that triggers later");
    }
    const replacement = nearest(found.site, ({ key }) => key === "with");
    if (
      replacement?.parent?.parent?.node.kind === "continuous" &&
      !isWithin(from, replacement) &&
      !isRepeatable(found.site)
    )
      return this.refuse(site, "it speaks of something that happens later, in the place of an event");
    if (speaksOfLaterArrival(found, site)) return this.refuse(site, "it speaks of a permanent that enters later");

    if (found.fixed) return found.fixed;

    if (found.tested && "as" in found.tested && isWithin(from, found.tested.part)) return found.tested.as;
    const round = roundOver(found, from, this.links);
    if (round) return { kind: "recall", name: this.name(`each ${round.phrase}`) };
    const variable = site.node.kind === "recall" ? boundVariable(from, found, this.links) : undefined;
    if (variable) return variable;
    const verb = distributedVerb(site, found);
    if (verb) return this.#inTurn(verb, found, site);
    const wanted = site.facts.pronoun;
    if (found.plural && wanted && "severally" in wanted)
      return this.refuse(site, "several things have no one such number");
    const isPlayer = wanted?.wants === "player";
    if (isPlayer && found.plural && found.from === "noun" && site.facts.plural !== true) {
      if (found.site.parent?.node.kind !== "forEach") return this.refuse(site, "it could be any of several players");
    }
    if (site.node.kind !== "did") this.#noteBranch(found, site);
    const own = this.#reference(found, from, site.node.kind);
    const selector = found.from === "role" || found.written ? own : this.#inEitherBranch(own, found, from);
    if (found.via) return { kind: found.via, of: selector };
    if (speaksOfArrival(found, site))
      return { kind: "among", of: selector, filter: { kind: "in", zone: "battlefield" } };
    return meansOnlyCreature(site, found, this.links)
      ? { kind: "among", of: selector, filter: { kind: "type", type: "Creature" } }
      : selector;
  }
}
