import { feeOf } from '../../campaign/bands.js';
import type { Campaign, Company } from '../../campaign/company.js';
import { type Boss, ODDS, type Offer } from '../../campaign/contracts/contract.js';
import { STANDING_PAYS, standingWith } from '../../campaign/contracts/employers.js';
import { likeliestHelp } from '../../campaign/contracts/help.js';
import { offersOf } from '../../campaign/contracts/offers.js';
import { mil } from '../../campaign/money.js';
import { button, COLOURS, customId, type Message, row } from '../../game/message.js';
import { capitalised, joined, plural, signed, userText } from '../text.js';
import { forceWords } from './lines.js';

export const ACCEPT_ACTION = 'accept-offer';

/** An estimate, so to the nearest 5 and never a certainty. */
export const roughly = (odds: number) => `about ${Math.min(95, Math.max(5, 5 * Math.round(odds * 20)))}%`;

export const contractTitle = ({ kind, world }: Offer) => `${capitalised(kind)} on ${world}`;

export function bossLine({ pilot, returns, grudge }: Boss): string {
  const who = `👑 ${pilot.name} (${pilot.gunnery}/${pilot.piloting})`;
  if (returns === 0) return who;
  return `${who}, back and better, ${grudge ? `with a score to settle with ${userText(grudge.name)}` : 'who got away from you before'}`;
}

export const termsLine = ({ pay, objectivePay, bonus, salvageShare, lossCover }: Offer) =>
  `**${mil(pay)}** a win, ${mil(objectivePay)} a side objective, ${mil(bonus)} for winning half the missions, and **${salvageShare}%** of the salvage. They cover **${lossCover}%** of any machine that you lose.`;

export function helpLine(company: Company, odds: number, strength: number): string | undefined {
  const help = likeliestHelp(company, odds, strength);
  return (
    help &&
    `Hiring ${userText(help.band.name)}, ${forceWords(help.band)}, would cost **${mil(feeOf(help.band, company))}** a mission and make it ${roughly(help.odds)}.`
  );
}

function offerLines(company: Company, offer: Offer): string[] {
  const { employer, foe, boss, difficulty, strength } = offer;
  const standing = standingWith(company.contracts, employer);
  const memory =
    standing !== 0 &&
    `(they ${standing > 0 ? 'think well' : 'think poorly'} of you: ${signed(standing * STANDING_PAYS)}% pay)`;
  return [
    `${joined(' ', `For ${employer}`, memory)}, against ${foe} under ${bossLine(boss)}.`,
    termsLine(offer),
    joined(
      ' ',
      `Your chance in each mission: ${roughly(ODDS[difficulty])}.`,
      helpLine(company, ODDS[difficulty], strength),
    ),
  ];
}

/** A button carries the round of offers and the strength that they were priced for, so nobody signs what they did not see. */
export function offersMessage(campaign: Campaign, advice: string): Message {
  const offers = offersOf(campaign);
  const verb = campaign.autopilot ? 'Vote for' : 'Accept';
  return {
    embeds: [
      {
        title: `Offers to ${userText(campaign.name)}`,
        description: advice,
        color: COLOURS.plain,
        fields: offers.map((offer, place) => ({
          name: `${place + 1}. ${contractTitle(offer)} · ${offer.difficulty} · ${plural(offer.missions, 'mission')}`,
          value: offerLines(campaign, offer).join('\n'),
        })),
      },
    ],
    components: [
      row(
        ...offers.map(({ strength }, place) =>
          button(
            `${verb} ${place + 1}`,
            customId(ACCEPT_ACTION, campaign.id, campaign.contracts.length, strength, place + 1),
            'primary',
          ),
        ),
      ),
    ],
  };
}
