import { z } from 'zod';
import { ok, type Result, refuse } from '../rules/result.js';

/** Whole thousandths of a Mil. */
export type Money = number;
export const MIL: Money = 1000;
const MOST_MIL = 1_000_000;

export const priceSchema = z.int().min(0);

/** No separators between thousands, so that any amount shown can be typed back. */
export const figure = (amount: Money) => String(amount / MIL);

export const mil = (amount: Money) => `${figure(amount).replace('-', '−')} Mil`;

/** To the nearest thousandth. */
export const share = (amount: Money, percent: number): Money => Math.round((amount * percent) / 100);

/** Negating nothing would give −0, which is not equal to what is stored. */
export const minus = (amount: Money): Money => 0 - amount;

/** Reads an amount as people type it. A refusal is worded to follow the name of what was asked for. */
export function readMoney(text: string): Result<Money> {
  const typed = text.trim().replace(/\s*(?:m|mils?|mill|millions?)\.?$/i, '');
  if (/^[-−–]\s*[\d.,]/.test(typed)) return refuse('cannot be negative');
  const digits = typed.replace(/^\+\s*/, '');
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    const [large, small] = [digits.replace(',', ''), Number(digits.replace(',', '.'))];
    return refuse(`is ambiguous: is ${digits} meant as ${small} Mil or ${large} Mil? Type ${small} or ${large}`);
  }
  const isGrouped = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(digits);
  const [, whole = '', fraction = ''] =
    /^(\d*)(?:[.,](\d*))?$/.exec(isGrouped ? digits.replaceAll(',', '') : digits) ?? [];
  if (whole === '' && fraction === '') return refuse('must be an amount in Mil, such as 2 or 2.5');
  if (/[1-9]/.test(fraction.slice(3))) return refuse('can have at most three decimal places');
  const amount = Number(whole) * MIL + Number(fraction.slice(0, 3).padEnd(3, '0'));
  return amount > MOST_MIL * MIL ? refuse(`can be at most ${MOST_MIL} Mil`) : ok(amount);
}
