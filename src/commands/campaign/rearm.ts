import { type Asset, type Campaign, engagedFault, playerOfAsset } from '../../campaign/company.js';
import { rearm } from '../../campaign/hardware.js';
import { readLoads } from '../../language/munitions.js';
import { binsOf } from '../../rules/units/layout.js';
import { denyIf } from '../../services/campaign/books.js';
import { deny, orDeny } from '../../services/refusal.js';
import { binLines, loadLines } from '../../views/bins.js';
import { machineName } from '../../views/campaign/lines.js';
import { mention } from '../../views/text.js';
import { type Context, command } from '../define.js';
import { munitionOption } from '../munitionOption.js';
import { text } from '../options.js';
import { campaignOf, campaignOption, isCampaignGm } from './access.js';
import { strike } from './announce.js';
import { assetNamed, suggestRecords } from './lookup.js';

function checkOwner(context: Context, campaign: Campaign, asset: Asset): void {
  const player = playerOfAsset(campaign, asset);
  if (isCampaignGm(context, campaign) || player === context.caller.userId) return;
  deny(`Only the GM${player ? ` or ${mention(player)}` : ''} can rearm ${machineName(asset)}.`);
}

export const rearmUnit = command({
  name: 'company rearm',
  description: "See or choose the munitions in a machine's ammo bins, between battles",
  access: { who: "machine's player, or the campaign's GM", check() {} },
  example: '/company rearm unit:U1 munition:bin 1 inferno',
  options: {
    unit: text('Which machine', {
      suggest: suggestRecords(({ assets }) => assets.filter(({ machine }) => binsOf(machine.design).length > 0)),
    }),
    munition: munitionOption(
      (context, { unit = '', campaign }) => assetNamed(campaignOf(context, campaign), unit).machine,
    ),
    campaign: campaignOption,
  },
  run(context, { unit, munition, campaign: which }) {
    const campaign = campaignOf(context, which);
    const asset = assetNamed(campaign, unit);
    const listing = (remark = '') => ({
      content: [`**${machineName(asset)}**${remark}`, ...binLines(asset.machine)].join('\n'),
    });
    if (!munition) return listing();
    checkOwner(context, campaign, asset);
    denyIf(engagedFault(campaign, asset));
    const loads = orDeny(readLoads(asset.machine, munition));
    if (loads.length === 0) return listing(' holds that already, so nothing was changed.');
    const deal = orDeny(rearm(campaign, asset, loads));
    return strike(context, campaign, deal, { advice: loadLines(deal.asset.machine, loads) });
  },
});
