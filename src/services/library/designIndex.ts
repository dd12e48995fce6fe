import { designKey } from '../../formats/fileText.js';
import { designName } from '../../rules/units/design.js';
import { fullNamesOf, type Named } from '../../rules/units/designNames.js';

/** Things by the name of a design. Its own name comes before another's other name, and else the first is kept. */
export class DesignIndex<T extends Named> {
  readonly all: T[] = [];
  readonly #byOwnName = new Map<string, T>();
  readonly #byOtherName = new Map<string, T>();

  get(name: string): T | undefined {
    const key = designKey(name);
    return this.#byOwnName.get(key) ?? this.#byOtherName.get(key);
  }

  /** `Mad Cat (Timber Wolf)` is a `Mad Cat` whose Clan name is `Timber Wolf`, as older files write it. */
  has(item: Named): boolean {
    const key = designKey(designName(item));
    return this.#byOwnName.has(key) || (item.chassis.endsWith(')') && this.#byOtherName.has(key));
  }

  add(item: T): void {
    if (this.has(item)) return;
    this.all.push(item);
    this.#byOwnName.set(designKey(designName(item)), item);
    for (const key of fullNamesOf(item).map(designKey))
      if (!this.#byOtherName.has(key)) this.#byOtherName.set(key, item);
  }
}
