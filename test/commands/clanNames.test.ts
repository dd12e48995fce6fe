import { describe, expect, it } from 'vitest';
import { otherNameOf } from '../../src/rules/units/designNames.js';
import { DRAGON, openRange, SENTRY } from '../support/battles.js';

const MAD_CAT = { ...SENTRY, unit: 'Mad Cat Prime', at: '0408' };

describe.each(['Mad Cat', 'Timber Wolf'])('a Clan mech called the %s', (name) => {
  it('is shot at and closed with', async () => {
    const { club, kai } = await openRange({ units: [DRAGON, SENTRY, MAD_CAT] });
    await kai.must('turn', { text: `move toward the ${name}, shoot the ${name}` });
    expect(JSON.stringify(club.game().orders.A1?.fire)).toContain('"B2"');
    expect((await kai.must('move', { path: `to 0810 facing the ${name}` })).text).toContain('0810 facing NW');
  });
});

describe('a Clan name', () => {
  it('follows the other on a sheet and in a suggestion', async () => {
    const { gm } = await openRange({ units: [DRAGON, MAD_CAT] });
    expect((await gm.must('sheet', { unit: 'B1' })).embeds?.[0]?.title).toMatch(/Mad Cat Prime.* · .?Timber Wolf/);
    expect(await gm.suggest('battle add', 'unit', 'timber wolf prime')).toContainEqual({
      name: 'Mad Cat Prime (Timber Wolf)',
      value: 'Mad Cat Prime',
    });
  });

  it.each(['Mad Cat (Timber Wolf)', 'Timber Wolf'])('is not said again after %s', (chassis) => {
    expect(otherNameOf({ chassis, model: 'Prime', clanName: 'Timber Wolf' })).toBeUndefined();
  });
});
