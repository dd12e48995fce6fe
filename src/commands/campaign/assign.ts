import { assignCrew, assignLance, standDown } from '../../campaign/assignments.js';
import { changeBetween } from '../../campaign/changes.js';
import { assetsOf, type Campaign, type Company, crewOf, formationOf, playerOfAsset } from '../../campaign/company.js';
import { amend } from '../../services/campaign/books.js';
import { deny, orDeny } from '../../services/refusal.js';
import { consequences } from '../../views/campaign/consequences.js';
import { controlWarnings, lanceWords } from '../../views/campaign/lines.js';
import { bandCard, formationLines, personCard } from '../../views/campaign/roster.js';
import { mention, userText } from '../../views/text.js';
import type { Context } from '../define.js';
import { command } from '../define.js';
import { optional, text, user } from '../options.js';
import { campaignOption, SPENDERS } from './access.js';
import { assetsNamed, recordNamed, suggestAssets, suggestRecords } from './lookup.js';
import { spenderNamed } from './requests.js';

const isNone = (typed: string | undefined) => /^(none|nobody|nothing)$/i.test(typed ?? '');

const assignable = ({ people, bands }: Company) => [
  ...people.filter(({ status }) => status === 'serving'),
  ...bands.filter(({ hired }) => hired),
];

/** How things now stand with the person, band or machine that has this id. */
function cardOf(company: Company, id: string): string[] {
  const asset = company.assets.find((each) => each.id === id);
  const person = asset ? crewOf(company, asset) : company.people.find((each) => each.id === id);
  if (person) return personCard(company, person);
  if (!asset) return company.bands.flatMap((band) => (band.id === id ? bandCard(company, band) : []));
  const lines = formationLines(company, formationOf(company, asset));
  return asset.robot
    ? [...lines, `In ${lanceWords(asset.owner)}.`, ...controlWarnings(company)]
    : [...lines, 'No crew.'];
}

function assigned(campaign: Campaign, unit?: string, pilot?: string, player?: string): [Company, subject: string] {
  const asset = unit && !isNone(unit) ? assetsNamed(campaign, unit)[0] : undefined;
  const named = [...campaign.people, ...campaign.bands];
  const who =
    pilot && !isNone(pilot) ? recordNamed(campaign, pilot, named, 'pilot, commander or band called') : undefined;
  let company: Company = campaign;
  if (who && unit) {
    if ('force' in who) return deny(`${userText(who.name)} bring their own force, so give only \`player\`.`);
    company = orDeny(asset ? assignCrew(company, who, asset) : standDown(company, assetsOf(company, who)));
  } else if (asset && pilot) company = orDeny(standDown(company, formationOf(company, asset)));

  const subject = who ?? (asset && ((!pilot && crewOf(campaign, asset)) || asset));
  if (!subject || [unit, pilot, player].filter(Boolean).length < 2) {
    return deny('Give two of `unit`, `pilot` and `player`: a machine and its pilot, or either one and a lance.');
  }
  if (player && isNone(pilot)) deny('A machine with no crew is in no lance, so leave out `player`.');
  return [player ? orDeny(assignLance(company, subject, player)) : company, subject.id];
}

/** A player may move only what is theirs or nobody's, and only into their own lance. */
function checkIsOwnAffair({ caller }: Context, campaign: Campaign, company: Company): void {
  const { before, after } = changeBetween(campaign, company);
  const playersIn = (state: Company, { people, assets, bands }: typeof before) => [
    ...people.map(({ player }) => player),
    ...assets.map((asset) => playerOfAsset(state, asset)),
    ...bands.map(({ hired }) => hired?.player),
  ];
  const other = [...playersIn(campaign, before), ...playersIn(company, after)].find(
    (player) => player && player !== caller.userId,
  );
  if (other) deny(`That would change ${mention(other)}'s lance, which only they or the GM can do.`);
}

export const assign = command({
  name: 'company assign',
  description: "Put a pilot in a machine, or a retainer, robot or band in a player's lance",
  access: SPENDERS,
  example: '/company assign unit:U3 pilot:Okafor player:@member',
  options: {
    unit: optional(text('A machine or auxiliary unit, or none', { suggest: suggestAssets })),
    pilot: optional(text('A character, retainer or hired band, or none', { suggest: suggestRecords(assignable) })),
    player: optional(user('The player whose lance they join')),
    campaign: campaignOption,
  },
  run(context, { unit, pilot, player, campaign: which }) {
    const { campaign, isGm } = spenderNamed(context, which);
    const [company, subject] = assigned(campaign, unit, pilot, player);
    if (!isGm) checkIsOwnAffair(context, campaign, company);
    const after = amend(context.app, campaign, company);
    const lines = new Set(['Assigned.', ...cardOf(after, subject), ...consequences(campaign, after)]);
    return { content: [...lines].join('\n') };
  },
});
