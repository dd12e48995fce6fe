// What the readers of `.mtf` and `.blk` files share: the account of what a unit has that is not played.

import { ok, type Result, refuse } from '../../rules/result.js';
import type { Design } from '../../rules/units/design.js';
import { cannotPlay, cited, type Fields, type Line, oneLine, shortened, wholeNumber } from '../fileText.js';
import { type Equipment, readEquipment, withoutRemarks } from './equipment.js';
import type { Tech } from './spellings.js';
import { standInFor } from './standIns.js';

export interface UnitFile<D extends Design = Design> {
  design: D;
  /** Remarks on the file. What is not played is in the design. */
  notes: string[];
  /** Why it is refused unless it may be approximated. Empty if it has only listed equipment. */
  unlisted: string[];
}

const OFFER = 'With approximate:true it plays, with such equipment as dead weight or as its nearest relative.';

/** The first few of a file's problems as one text, with the offer to approximate it if that would do. */
export function inBrief(problems: readonly string[], most: number): string {
  const faults = problems.filter((problem) => problem !== OFFER);
  const more = faults.length > most ? [`…and ${faults.length - most} more.`] : [];
  return [...faults.slice(0, most), ...more, ...(problems.includes(OFFER) ? [OFFER] : [])].join(' ');
}

const inLineOrder = new Intl.Collator('en', { numeric: true }).compare;
const MAX_NAME = 60;

export class Approximations {
  readonly #refusals = new Map<string, string>();
  readonly #notPlayed = new Map<string, string>();

  /** Something outside the catalogue. `what` is how a refusal names it. */
  add(line: Line, name: string, playsAs: string, what = name): void {
    if (!this.#refusals.has(name)) this.#refusals.set(name, cannotPlay(line, what));
    this.mention(name, playsAs);
  }

  /** Something that plays as another without anyone being asked. */
  mention(name: string, playsAs: string): void {
    const how = playsAs === 'dead weight' ? playsAs : `as ${playsAs}`;
    if (!this.#notPlayed.has(name)) this.#notPlayed.set(name, `${oneLine(name.slice(0, MAX_NAME))} (${how})`);
  }

  /** What a line says is fitted, or what stands in for that. */
  equipment(line: Line, usual: Tech): Equipment | null {
    const read = readEquipment(line.text, usual);
    if (read?.item === 'ammo' && read.special) this.mention(withoutRemarks(line.text), `standard ${read.feeds} ammo`);
    if (read) return read;
    const { name, playsAs, equipment } = standInFor(line.text.slice(0, 2 * MAX_NAME), usual);
    this.add(line, name, playsAs, cited(line.text));
    return equipment;
  }

  get refusals(): string[] {
    return [...this.#refusals.values()].sort(inLineOrder);
  }

  /** The file as read, unless it needs approximating and may not be. */
  settle<D extends Design>(design: D, notes: readonly string[], approximate: boolean): Result<UnitFile<D>, string[]> {
    const unlisted = this.refusals.length > 0 ? [...shortened(this.refusals), OFFER] : [];
    if (unlisted.length > 0 && !approximate) return refuse(unlisted);
    const notPlayed = shortened([...this.#notPlayed.values()]);
    return ok({ design: { ...design, ...(notPlayed.length > 0 && { notPlayed }) }, notes: shortened(notes), unlisted });
  }
}

/** Mixed designs go by their chassis. */
export const techIn = (line: Line | undefined): Tech => (/^(mixed\W*)?clan/i.test(line?.text ?? '') ? 'clan' : 'is');

/** The fields of a design that say who built it and when. Old files give an era's name in place of a year. */
export function originOf(fields: Fields, tech: Tech, yearField: string): Pick<Design, 'clan' | 'clanName' | 'year'> {
  const year = wholeNumber(fields.all(yearField)[0]?.text ?? '', 1000, 9999);
  const clanName = oneLine(fields.all('ClanName')[0]?.text.slice(0, MAX_NAME) ?? '');
  return { ...(tech === 'clan' && { clan: true }), ...(clanName && { clanName }), ...(year && { year }) };
}
