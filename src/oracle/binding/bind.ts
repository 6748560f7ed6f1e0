import type { Ability } from "../../ir/ability.ts";
import { relocate } from "../located.ts";
import { OWN_NAME } from "../terminals.ts";
import { type Branch, isBranch, rewrite } from "../tree.ts";
import { mayBeAbsent, subjectOfVacuous } from "./absent.ts";
import type { Antecedent } from "./antecedents.ts";
import { branchOfTarget, continuesItsTrigger } from "./branches.ts";
import { askedInFull, costBefore } from "./costs.ts";
import { NOTHING } from "./discourse.ts";
import { ANYTHING } from "./knowledge.ts";
import { type Links, linkPronouns, type Problem, type Setting } from "./links.ts";
import { describedBy, madeBefore } from "./nested-choices.ts";
import { faultOfQuantifier } from "./quantifiers.ts";
import { References } from "./references.ts";
import { isScope, isSeparate, isWithin, nearest, type Site, scopeOf, survey } from "./sites.ts";
import { isAnnounced } from "./x.ts";

function inSequence(effects: readonly unknown[]): unknown {
  const flat = effects.flatMap((each) => (isBranch(each) && each.kind === "sequence" ? each.effects : [each]));
  return flat.length === 1 ? flat[0] : { kind: "sequence", effects: flat };
}

/** Rebuilds the abilities of one scope with their targets numbered and their pronouns replaced. */
class Binder {
  readonly #links: Links;
  readonly #references: References;
  readonly #nestedChoices: readonly Site[];
  readonly #tested: readonly NonNullable<Antecedent["tested"]>[];

  constructor(
    private readonly sites: readonly Site[],
    private readonly setting: Setting,
    private readonly problems: Problem[],
  ) {
    this.#nestedChoices = sites.filter(describedBy);
    this.#links = linkPronouns(sites, setting, problems);
    this.#tested = [...this.#links.values()].flatMap((found) => ("identity" in found ? (found.tested ?? []) : []));
    this.#references = new References(sites, this.#links, setting, problems, (site, from) => this.#build(site, from));
    // Working out each reference once tells which phrases must be kept.
    for (const site of this.#links.keys()) this.#build(site, site);
    for (const site of this.#nestedChoices.filter((choice) => !madeBefore(choice)))
      this.#references.refuse(site, "nobody can make that choice there");
    for (const site of sites) {
      const fault = faultOfQuantifier(site);
      if (fault) this.#references.refuse(site, fault);
    }
    const chosen = sites.filter(({ node, facts }) => node.kind === "choose" && facts.at !== undefined);
    for (const site of chosen) if (this.#references.first(site) !== site) this.#references.name(site.phrase);
  }

  bound(): unknown[] {
    return this.sites.filter(({ parent }) => !parent).map((site) => this.#placed(site, site));
  }

  #fields(site: Site, from: Site): Record<string, unknown> {
    const children = [...site.children];
    const visit = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(visit);
      const child = isBranch(value) ? children.shift() : undefined;
      if (!child) return value === OWN_NAME && site.node.kind !== "self" ? this.setting.name : value;
      return from === site ? this.#placed(child, child) : this.#build(child, from);
    };
    const fields: Record<string, unknown> = {};
    for (const key in site.node)
      if (key !== "said" && site.node[key] !== undefined) fields[key] = visit(site.node[key]);
    return fields;
  }

  #sequence(site: Site): unknown {
    const effects: unknown[] = [];
    let open: { readonly test: Branch; readonly last: Site; readonly branch: unknown[] } | undefined;
    for (const child of site.children) {
      const own = this.#placed(child, child);
      const earlier = open?.branch ?? effects;
      const count = isBranch(own) && own.inFull === "or not at all" ? costBefore(child, this.setting.text) : 0;
      const built =
        count > 0 && isBranch(own) ? { ...own, effect: inSequence([...earlier.splice(-count), own.effect]) } : own;
      const last = this.#references.absorbs.get(child);
      if (open) open.branch.push(built);
      else if (last && isBranch(built) && built.kind === "if") open = { test: built, last, branch: [built.ifSo] };
      else effects.push(built);
      if (open?.last !== child) continue;
      effects.push({ ...open.test, ifSo: inSequence(open.branch) });
      open = undefined;
    }
    return inSequence(effects);
  }

  #slot(noun: Site, slot: Site): unknown {
    const built = this.#placed(slot, slot);
    const only = branchOfTarget(noun, this.sites, this.#links, this.setting.lexicon);
    if (typeof only === "string") return this.#references.refuse(noun, only);
    if (!only || !isBranch(built)) return built;
    const condition = this.#build(only.test, slot);
    return { ...built, onlyIf: only.holds ? condition : { kind: "not", of: condition } };
  }

  #scope(site: Site, fields: Record<string, unknown>): unknown {
    const slots = this.#references.slots(site).flatMap((noun) => noun.children.map((slot) => this.#slot(noun, slot)));
    const carried = [...(this.#references.carried.get(site) ?? [])].map(([name, of]) => ({
      kind: "select",
      of: { kind: "bind", name, of },
    }));
    return { ...fields, targets: [fields.targets, slots].flat(), effect: inSequence([...carried, fields.effect]) };
  }

  /** The node at `site`, as it must be written to mean the same at `from`. */
  #build(site: Site, from: Site): unknown {
    return relocate(this.#rebuilt(site, from), site.node);
  }

  #rebuilt(site: Site, from: Site): unknown {
    const { node, facts } = site;
    if (facts.pronoun) return this.#references.pronoun(site, from) ?? this.#references.refuse(site, NOTHING);
    if (facts.ownSlot)
      return this.#references.target(nearest(site, (outer) => outer.facts.slot !== undefined) ?? site, from);
    if (facts.slot) return this.#references.target(site, from);
    const scope = scopeOf(site);
    if (node.kind === "attached" && scope && scope !== scopeOf(from))
      return this.#references.carry(scope, "attached", { kind: "attached" });
    if (isSeparate(site)) return bindTrees([node], innerSetting(site, this.setting), this.problems)[0];
    if (node.kind === "x" && !isAnnounced(site, this.setting))
      this.#references.refuse(site, "nothing says what X is (107.3)");
    if (facts.needsFreeX && (!node.choosesX || isAnnounced(site, this.setting)))
      this.#references.refuse({ ...site, at: 0, end: 0 }, "something else says what X is");
    if (facts.continuesTrigger) return this.#continuation(site);
    if (node.kind === "sequence" && site === from) return this.#sequence(site);
    const fields = this.#fields(site, from);
    const subject = subjectOfVacuous(site);
    const meant = subject && this.#links.get(subject);
    if (meant && "identity" in meant && mayBeAbsent(meant, site))
      return { kind: "and", of: [{ kind: "fits", subject: this.#build(subject, from), filter: ANYTHING }, fields] };
    const later = this.#tested.flatMap((each) => ("pattern" in each && each.pattern === site ? [each] : []));
    if (later.length > 0) return this.#testedAfterwards(fields, later);
    if (node.kind === "forEach" && node.name === "")
      return { ...fields, name: this.#references.name(`each ${site.phrase}`) };
    const only =
      node.kind === "each" && isBranch(fields.filter) && fields.filter.kind === "is" ? fields.filter.of : undefined;
    if (isBranch(only) && only.kind === "you") return only;
    const isYou = node.kind === "by" && isBranch(node.players) && node.players.kind === "you";
    if (isYou && !nearest(site.parent, (outer) => outer.node.kind === "by")) return fields.effect;
    return isScope(site) ? this.#scope(site, fields) : fields;
  }

  /** What one party of an event must be, in terms of another, is asked once the event has filled its roles. */
  #testedAfterwards(pattern: unknown, parts: readonly { readonly part: Site; readonly role: string }[]): unknown {
    const of = parts.map(({ part, role }) => ({
      kind: "fits",
      subject: { kind: "recall", name: role },
      filter: this.#build(part, part),
    }));
    return { kind: "while", of: pattern, condition: of.length === 1 ? of[0] : { kind: "and", of } };
  }

  #continuation(wrapper: Site): unknown {
    if (!continuesItsTrigger(wrapper, this.#links))
      this.#references.refuse({ ...wrapper, at: 0, end: 0 }, "it is no part of what happens later");
    return inSequence(wrapper.children.map((child) => this.#placed(child, child)));
  }

  #spreadOut(verb: Site, effect: unknown): unknown {
    const noun = this.#references.spread.get(verb);
    if (!noun) return effect;
    const [of, kept] = [this.#build(noun, noun), this.#references.names.get(noun.phrase)];
    return {
      kind: "forEach",
      of: kept ? { kind: "bind", name: kept, of } : of,
      name: this.#references.name(`each ${verb.phrase}`),
      effect,
    };
  }

  /** 608.2d: a choice inside the description of another can only be one that leaves something to choose. */
  #chosenFirst(choice: Site): unknown {
    const name = this.#references.name(choice.phrase);
    const fields = this.#fields(choice, choice);
    const outer = describedBy(choice);
    const filter =
      outer?.node.kind === "choose" && outer.node.min !== 0 ? this.#fields(outer, outer).filter : undefined;
    const rest = rewrite(filter, (node) => (node.name === name ? { kind: "candidate" } : undefined));
    const leavesOne = { kind: "suchThat", condition: { kind: "exists", of: { kind: "each", filter: rest } } };
    const of = filter ? { ...fields, filter: { kind: "and", of: [fields.filter, leavesOne] } } : fields;
    return { kind: "select", of: { kind: "bind", name, of } };
  }

  /** The node at `site`, after the choices that its descriptions depend on. */
  #placed(site: Site, from: Site): unknown {
    if (this.#nestedChoices.includes(site)) return { kind: "recall", name: this.#references.name(site.phrase) };
    const tested = this.#tested.find(({ part }) => part === site);
    if (tested && "role" in tested) return ANYTHING;
    if (tested)
      return {
        kind: "suchThat",
        condition: { kind: "fits", subject: { kind: "candidate" }, filter: this.#build(site, from) },
      };
    const choices = this.#nestedChoices.filter((choice) => madeBefore(choice) === site).reverse();
    const kept = this.#kept(site, from);
    return choices.length > 0 ? inSequence([...choices.map((choice) => this.#chosenFirst(choice)), kept]) : kept;
  }

  /** The node at `site`, kept under a name if a pronoun needs it. */
  #kept(site: Site, from: Site): unknown {
    const name = this.#references.names.get(site.phrase);
    if (name && site.node.kind === "choose" && this.#references.first(site) !== site) return { kind: "recall", name };
    const [verb] =
      [...this.#references.spread].find(([each, noun]) => noun.phrase === site.phrase && isWithin(site, each)) ?? [];
    if (verb) return { kind: "recall", name: this.#references.name(`each ${verb.phrase}`) };
    const built = this.#spreadOut(site, this.#build(site, from));
    const outcome = this.#references.names.get(`outcome ${site.phrase}`);
    if (outcome) return { kind: "remember", name: outcome, effect: built, ...askedInFull(site, this.#links) };
    return name ? { kind: "bind", name, of: built } : built;
  }
}

function innerSetting(site: Site, outer: Setting): Setting {
  const isOwn = site.parent?.node.kind === "keyword";
  return isOwn
    ? outer
    : { ...outer, self: ANYTHING, subtypes: [], selfIsSpell: false, announcesX: false, does: () => false };
}

function bindTrees(trees: readonly unknown[], setting: Setting, problems: Problem[]): unknown[] {
  return new Binder(survey(trees), setting, problems).bound();
}

/** Binds abilities that share their pronouns, as a spell does with its additional cost. */
export function bind(abilities: readonly Ability[], setting: Setting, problems: Problem[]): Ability[] {
  // The binder replaces selectors, amounts, conditions and effects by others of the same family, and nothing else.
  return bindTrees(abilities, setting, problems) as Ability[];
}
