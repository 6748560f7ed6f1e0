import type { ObjectId } from "../../state/ids.ts";

/** The methods of `Map` that the layers use, so that an amended map can stand in for one. */
export interface ByObject<V> extends Iterable<[ObjectId, V]> {
  readonly size: number;
  get(id: ObjectId): V | undefined;
  has(id: ObjectId): boolean;
  keys(): Iterable<ObjectId>;
  set(id: ObjectId, value: V): unknown;
}

interface Amendment<V> {
  readonly version: number;
  /** Undefined takes the object out. */
  readonly value: V | undefined;
  readonly earlier: Amendment<V> | undefined;
}

/** Shared by a line of versions, each of which sees only the amendments up to its own. */
interface SharedVersions<V> {
  readonly base: ByObject<V>;
  readonly amendments: Map<ObjectId, Amendment<V>>;
  latest: number;
}

/** A map with some entries changed, made in constant time. The turn's history keeps every version, so none is copied. */
export class Amended<V> implements ByObject<V> {
  readonly size: number;
  readonly #line: SharedVersions<V>;
  readonly #version: number;

  private constructor(line: SharedVersions<V>, size: number) {
    this.size = size;
    this.#line = line;
    this.#version = line.latest;
  }

  static of<V>(map: ByObject<V>, id: ObjectId, value: V | undefined): ByObject<V> {
    const old = map.get(id);
    if (old === value) return map;
    const line: SharedVersions<V> =
      map instanceof Amended && map.#canBeExtended()
        ? map.#line
        : { base: map instanceof Amended ? new Map(map) : map, amendments: new Map(), latest: 0 };
    line.amendments.set(id, { version: ++line.latest, value, earlier: line.amendments.get(id) });
    return new Amended(line, map.size + Number(old === undefined) - Number(value === undefined));
  }

  /** Not if a fork of the game has gone on from this version already, or if most of what the line holds has left. */
  #canBeExtended(): boolean {
    const { latest, base, amendments } = this.#line;
    return this.#version === latest && Math.max(base.size, amendments.size) <= 2 * this.size + 16;
  }

  get(id: ObjectId): V | undefined {
    let amendment = this.#line.amendments.get(id);
    while (amendment && amendment.version > this.#version) amendment = amendment.earlier;
    return amendment ? amendment.value : this.#line.base.get(id);
  }

  has(id: ObjectId): boolean {
    return this.get(id) !== undefined;
  }

  *keys(): Generator<ObjectId> {
    const { base, amendments } = this.#line;
    for (const id of base.keys()) if (this.has(id)) yield id;
    for (const id of amendments.keys()) if (!base.has(id) && this.has(id)) yield id;
  }

  *[Symbol.iterator](): Generator<[ObjectId, V]> {
    for (const id of this.keys()) {
      const value = this.get(id);
      if (value !== undefined) yield [id, value];
    }
  }

  set(): never {
    throw new Error("The view that is kept can't be written to.");
  }
}
