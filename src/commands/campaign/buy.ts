import { buy } from '../../campaign/hardware.js';
import { splitFileName } from '../../formats/files.js';
import { deny, orDeny } from '../../services/refusal.js';
import { notPlayedLines } from '../../views/notPlayed.js';
import { command } from '../define.js';
import { suggestDesigns } from '../lookup.js';
import { file, optional, text } from '../options.js';
import { approximateOption, readUpload } from '../unitUploads.js';
import { campaignOption, SPENDERS } from './access.js';
import { strike } from './announce.js';
import { buyForce } from './buyForce.js';
import { designFrom } from './lookup.js';
import { money } from './options.js';
import { checkNotGiven, request, spenderNamed } from './requests.js';

export const buyUnit = command({
  name: 'company buy',
  description: 'Buy a mech, vehicle or platoon',
  access: SPENDERS,
  example: '/company buy unit:Wasp WSP-1A',
  options: {
    unit: optional(text('What to buy', { suggest: suggestDesigns })),
    file: optional(file('A .mtf or .blk file of what to buy, or a .mul of used machines')),
    price: optional(money('A price in Mil, in place of the usual one')),
    campaign: campaignOption,
    approximate: approximateOption,
  },
  run(context, { unit, file: upload, approximate, price, campaign: which }) {
    const { campaign, isGm } = spenderNamed(context, which);
    if (!isGm) checkNotGiven({ file: upload, price });
    const listed =
      upload && !unit && splitFileName(upload.name).format === 'mul' && readUpload(context, upload, approximate);
    if (listed && listed.kind === 'force') return buyForce(context, campaign, listed, price);
    const { design, advice: notes } = designFrom(context, unit, upload, approximate);
    if (!design) deny('Say what to buy, with `unit` or `file`.');
    if (!isGm) return request(context, campaign, { kind: 'buy', design }, () => notPlayedLines([design]));
    const deal = orDeny(buy(campaign, design, price));
    const advice = [
      `Crew it with \`/company assign unit:${deal.asset.id}\`, or make it a robot with \`/company convert\`.`,
      ...notes,
    ];
    return strike(context, campaign, deal, { advice });
  },
});
