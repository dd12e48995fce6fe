import { z } from 'zod';
import type { Company } from './company.js';
import { figure, type Money, mil, minus } from './money.js';

export const entryKindSchema = z.enum([
  'funds',
  'enlistment',
  'retainer',
  'mercenaries',
  'purchase',
  'sale',
  'repair',
  'rearming',
  'conversion',
  'module',
  'dismissal',
  'contract',
  'upkeep',
  'payment',
  'reversal',
  'signing',
  'abandonment',
  'mission',
  'objective',
  'salvage',
  'cover',
  'training',
  'ransom',
  'assignment',
]);

export interface NewEntry {
  kind: z.infer<typeof entryKindSchema>;
  /** Money in is positive. */
  amount: Money;
  /** Plain words, which may hold users' text. */
  memo: string;
  /** The number of the entry that this one cancels. */
  reverses?: number | null;
}

export interface Entry extends NewEntry {
  /** From 1, in each campaign. */
  number: number;
  at: number;
  /** Null for a battle's settlement, and for what a campaign does on autopilot. */
  by: string | null;
  gameId: number | null;
  /** The sum of the ledger up to here. */
  balance: Money;
}

/** The company as a transaction leaves it, and the line that the transaction adds to the ledger. */
export interface Deal {
  company: Company;
  entry: NewEntry;
}

/** Only a battle's upkeep may put a company in debt. */
export const shortfall = (balance: Money, cost: Money): string | null =>
  cost > 0 && cost > balance
    ? `That costs ${mil(cost)}, and the company has ${mil(balance)}: ${mil(cost - balance)} too little. Sell something first, or have the GM pay funds in with /company pay direction:in.`
    : null;

export const reversalOf = ({ number, amount, memo }: Entry): NewEntry => ({
  kind: 'reversal',
  amount: minus(amount),
  memo: `Reverses entry ${number}: ${memo}`,
  reverses: number,
});

/** A spreadsheet runs a cell that begins like a formula, quoted or not, unless an apostrophe comes first. */
const textCell = (text: string) => `"${text.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;

export function ledgerCsv(entries: readonly Entry[]): string {
  const rows = entries.map(({ number, at, kind, memo, amount, balance, reverses }) =>
    [number, new Date(at).toISOString(), kind, textCell(memo), figure(amount), figure(balance), reverses ?? ''].join(
      ',',
    ),
  );
  // The byte order mark is how Excel knows UTF-8.
  return `\uFEFF${['entry,time,kind,memo,amount,balance,reverses', ...rows].join('\r\n')}\r\n`;
}
