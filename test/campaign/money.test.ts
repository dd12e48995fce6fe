import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ledgerCsv } from '../../src/campaign/ledger.js';
import { mil, readMoney } from '../../src/campaign/money.js';

describe('amounts', () => {
  it.each([
    ['2', 2000],
    ['2.5', 2500],
    ['2,5', 2500],
    ['2.5 Mil', 2500],
    ['2.5mil', 2500],
    [' 3 M ', 3000],
    ['2 million', 2000],
    ['12,75', 12_750],
    ['.5', 500],
    ['0,125', 125],
    ['1.005', 1005],
    ['1.500', 1500],
    ['+4', 4000],
    ['0', 0],
    ['1,500.25', 1_500_250],
    ['2.50000', 2500],
  ])('reads %s', (typed, amount) => expect(readMoney(typed)).toEqual({ ok: true, value: amount }));

  it.each([
    ['1,500', /ambiguous.*1\.5 Mil or 1500 Mil/],
    ['12,750 Mil', /ambiguous/],
    ['-2', /negative/],
    ['−2', /negative/],
    ['1.0005', /three decimal/],
    ['lots', /such as 2/],
    ['1e3', /such as 2/],
    ['1.2.3', /such as 2/],
    ['Mil', /such as 2/],
    ['.', /such as 2/],
    ['Infinity', /such as 2/],
    ['99999999999999999999', /at most/],
  ])('refuses %s', (typed, why) => expect(readMoney(typed)).toEqual({ ok: false, error: expect.stringMatching(why) }));

  it('reads back whatever it shows', () => {
    fc.assert(
      fc.property(fc.nat(1e9), (amount) => void expect(readMoney(mil(amount))).toEqual({ ok: true, value: amount })),
    );
  });
});

describe('the ledger as CSV', () => {
  const rowFor = (memo: string) =>
    ledgerCsv([{ number: 1, at: 0, by: null, gameId: null, kind: 'payment', amount: -2500, balance: 125, memo }]).split(
      '\r\n',
    )[1];

  it.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1+1', '\t=1'])('keeps %j as text', (memo) => {
    expect(rowFor(memo)).toBe(`1,1970-01-01T00:00:00.000Z,payment,"'${memo}",-2.5,0.125,`);
  });

  it('keeps quotes and commas inside their cell', () => expect(rowFor('a",=1')).toContain(',"a"",=1",'));
});
