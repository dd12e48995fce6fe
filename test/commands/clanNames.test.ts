import { describe, expect, it } from 'vitest';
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
