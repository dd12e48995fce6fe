import { natureSchema } from '../battle/state/state.js';
import { facesFor } from '../rules/dice.js';
import { sum } from '../rules/lists.js';
import { required } from '../rules/result.js';
import { freeName } from './company.js';
import type { Temper } from './temper.js';

/** One die. The same purpose always gives the same face, so asking again changes nothing. */
export type Die = (purpose: string, sides: number) => number;

export const dieFor =
  (seed: string, subject: string): Die =>
  (purpose, sides) =>
    sum(facesFor(seed, `campaign/${subject}/${purpose}`, 1, sides));

export const pick = <T>(die: Die, purpose: string, items: readonly T[]): T =>
  required(items[die(purpose, items.length) - 1], purpose);

export function shuffled<T>(die: Die, purpose: string, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap((_, place) => left.splice(die(`${purpose} ${place}`, left.length) - 1, 1));
}

export type Given<T> = { [K in keyof T]?: T[K] | undefined };

const DISCIPLINE_BONUS = { retainer: 5, mercenary: 2 };

export const rollTemper = (die: Die, kind: keyof typeof DISCIPLINE_BONUS, given: Given<Temper> = {}): Temper => ({
  nature: given.nature ?? pick(die, 'nature', natureSchema.options),
  discipline: given.discipline ?? die('discipline', 6) + DISCIPLINE_BONUS[kind],
  morale: given.morale ?? die('morale', 6) + 4,
});

const words = (text: string) => text.trim().split(/\s+/);

const SURNAMES = words(`
  Abara Achebe Aldana Baptiste Bergstrom Calloway Castellan Dacosta Delacroix Dragomir Eze Farouk Fujimori Galloway
  Halloran Hashemi Ibarra Iwasaki Jovanovic Kapoor Kowalczyk Lindqvist Machado Mbeki Nakamura Novak Obuya Okafor
  Petrakis Quiroga Rahimi Rourke Sandoval Sokolov Takeda Thackeray Umarov Valdez Varga Whitlock Xiang Yilmaz Zamora Zhou`);
const EPITHETS = words(`
  Ashen Black Brass Broken Cinder Crimson Dust Faithless Grey Hollow Iron Last Midnight Pale Ragged Rust Salt Silent
  Storm Thorn Tin Vagrant Winter Wayward`);
const CREATURES = words(`
  Adders Badgers Banners Corsairs Crows Drifters Dragoons Fusiliers Gauntlets Hounds Hussars Irregulars Jackals Kestrels
  Lancers Magpies Orphans Outriders Pilgrims Rangers Sabres Saints Tigers Wardens`);

export function rollName(die: Die, purpose: string, taken: readonly string[]): string {
  const free = SURNAMES.filter((name) => !taken.includes(name));
  return freeName(pick(die, purpose, free.length > 0 ? free : SURNAMES), taken);
}

export const rollBandName = (die: Die) => `${pick(die, 'epithet', EPITHETS)} ${pick(die, 'creature', CREATURES)}`;
