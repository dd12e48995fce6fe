import { FORGIVES_ON, feeOf, grudgeRoll, hallOf, isBurned, willSign } from '../../campaign/bands.js';
import type { Band, Campaign } from '../../campaign/company.js';
import { forcesOf } from '../../campaign/eras.js';
import { type Money, mil } from '../../campaign/money.js';
import type { Era } from '../../content/eras.js';
import { button, COLOURS, customId, type Message, row } from '../../game/message.js';
import { capitalised, joined, userText } from '../text.js';
import { forceWords, fundsLine, memoryWords, temperWords } from './lines.js';

export const HIRE_ACTION = 'hire';
/** Any others can still be hired by name. */
const OLD_HANDS_SHOWN = 6;

/** The buttons carry the fee shown and the hall that showed it, so that nobody pays for what they did not see. */
export function hallMessage(
  campaign: Campaign,
  balance: Money,
  player?: string,
  era: Era = forcesOf(campaign.era)[0],
): Message {
  const { id, battles, bands } = campaign;
  const offers = [...hallOf(campaign, [era]), ...bands.filter(({ hired }) => !hired).slice(-OLD_HANDS_SHOWN)];
  const answer = (band: Band) =>
    `${willSign(campaign, band) ? 'They will sign this once' : 'They refuse for now'} (${grudgeRoll(campaign, band)} on 1d12, needing ${FORGIVES_ON} or less).`;
  const fields = offers.map((band) => ({
    name: `${userText(band.name)}: ${mil(feeOf(band, campaign))}`,
    value: joined('\n', forceWords(band), temperWords(band.temper), memoryWords(band), isBurned(band) && answer(band)),
  }));
  const buttons = offers
    .filter((band) => willSign(campaign, band))
    .map((band) => {
      const fee = feeOf(band, campaign);
      return button(
        `Hire ${band.name}`,
        customId(HIRE_ACTION, id, battles.length, band.id, fee, player ?? ''),
        'primary',
      );
    });
  const rows = Array.from({ length: Math.ceil(buttons.length / 2) }, (_, index) =>
    row(...buttons.slice(2 * index, 2 * index + 2)),
  );
  const description = `${fundsLine(balance)}\nA band is paid now, and fights in the next battle of ${userText(campaign.name)}. New faces come after each battle. For a list of your own, give \`units\`; for other machines, \`era\`.`;
  return {
    embeds: [
      {
        title: era === '3025' ? 'The hiring hall' : `The hiring hall: ${capitalised(era)}`,
        description,
        color: COLOURS.plain,
        fields,
      },
    ],
    components: rows,
  };
}
