// The `key=value` lines of a scenario. They look like Java properties, but MegaMek splits each at its first `=` and
// reads no escapes, so `MapSet3\16x17 Hills` is a path.
import { atLine, cited, Fields, keyOf, type Line, linesOf } from '../../fileText.js';

export interface Setting extends Line {
  key: string;
}

/** A scenario's settings, which remembers those that nobody has asked for. */
export class Settings extends Fields {
  readonly notes: string[] = [];
  readonly #unread = new Map<string, Setting[]>();

  constructor(text: string) {
    super();
    for (const line of linesOf(text).filter((each) => each.text !== '')) {
      const split = line.text.indexOf('=');
      if (split < 1) {
        this.notes.push(atLine(line, `${cited(line.text)} is not written as key=value, and is passed over.`));
        continue;
      }
      const setting = {
        number: line.number,
        key: line.text.slice(0, split).trim(),
        text: line.text.slice(split + 1).trim(),
      };
      if (setting.text === '') continue;
      this.add(setting.key, setting);
      const alike = this.#unread.get(keyOf(setting.key));
      if (alike) alike.push(setting);
      else this.#unread.set(keyOf(setting.key), [setting]);
    }
  }

  override all(name: string): Line[] {
    this.#unread.delete(keyOf(name));
    return super.all(name);
  }

  /** A list may be spread over several lines of one key. */
  list(name: string): Line[] {
    return this.all(name).flatMap(itemsOf);
  }

  unread(): Setting[] {
    return [...this.#unread.values()].flat().sort((a, b) => a.number - b.number);
  }
}

export const itemsOf = ({ number, text }: Line): Line[] =>
  text.split(',').flatMap((item) => (item.trim() === '' ? [] : { number, text: item.trim() }));
