import { onTestFinished } from 'vitest';
import type { Battle } from '../../src/battle/state/state.js';
import { openContractOf } from '../../src/campaign/contracts/contract.js';
import { offersOf } from '../../src/campaign/contracts/offers.js';
import type { RawOptions } from '../../src/commands/bot.js';
import { required } from '../../src/rules/result.js';
import { startClock } from '../../src/services/clock.js';
import { openCompany } from './company.js';

export const HOUR = 60 * 60 * 1000;

/** Rourke (P1, kai) in a Griffin, Vale (P2, mo) in a Wolverine, and Okafor (P3) in a Hunchback in kai's lance. */
export async function openContractors(options: RawOptions = {}, dbFile?: string) {
  const company = await openCompany(options, dbFile);
  const { club, gm, campaign, befall } = company;
  await gm.must('company enlist', { player: 'mo', name: 'Vale', unit: 'Wolverine WVR-6R' });
  await gm.must('company buy', { unit: 'Hunchback HBK-4G' });
  await gm.must('hire retainer', {
    role: 'pilot',
    name: 'Okafor',
    unit: 'U3',
    player: 'kai',
    discipline: 8,
    morale: 8,
  });
  const clock = startClock(club.app);
  onTestFinished(() => clock.stop());
  return {
    ...company,
    mo: club.member('mo'),
    contract: () => required(openContractOf(campaign()), 'contract'),
    /** Signs the offer that has so many missions. */
    signFor: (missions: number) =>
      gm.must('contract accept', { offer: offersOf(campaign()).findIndex((each) => each.missions === missions) + 1 }),
    async pass(hours = 0) {
      club.clock.now += hours * HOUR;
      await clock.tick();
      club.deliver();
    },
    /** Sets the next mission up, starts it and ends it. */
    async fight(winner: string, change: (battle: Battle) => void = () => {}) {
      await gm.must('contract next');
      await gm.must('battle start');
      befall(change);
      await gm.must('battle end', { winner });
    },
  };
}
