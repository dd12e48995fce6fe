import {
  type Asset,
  type Campaign,
  crewOf,
  formationOf,
  type RosterRecord,
  recordName,
} from '../../campaign/company.js';
import { LIMITS } from '../../game/message.js';
import { findByName, suggestByName } from '../../language/names.js';
import type { Design } from '../../rules/units/design.js';
import { namesOfDesign } from '../../rules/units/designNames.js';
import { deny } from '../../services/refusal.js';
import { joined, userText } from '../../views/text.js';
import type { Context } from '../define.js';
import { designNamed, theOne } from '../lookup.js';
import type { Suggest, Uploaded } from '../options.js';
import { uploadedDesign } from '../unitUploads.js';
import { campaignOf } from './access.js';
import { partsOf } from './options.js';

const namesIn = (campaign: Campaign) => (record: RosterRecord) => {
  if (!('machine' in record)) return [record.id, recordName(record)];
  const { design } = record.machine;
  const crew = crewOf(campaign, record)?.pilot.name ?? '';
  return [record.id, ...namesOfDesign(design), record.group ?? '', crew];
};

/** "U3 Wasp WSP-1A", "P2 Okafor". */
const labelOf = (record: RosterRecord) =>
  'machine' in record ? recordName(record) : `${record.id} ${recordName(record)}`;

const offered = (record: RosterRecord) => userText(labelOf(record));

/** An id comes first, whatever anything else is called. */
function matchIn<T extends RosterRecord>(campaign: Campaign, typed: string, records: readonly T[]) {
  const found = records.find(({ id }) => id === typed.toUpperCase());
  return found ? { found } : findByName(typed, records, namesIn(campaign));
}

export const recordNamed = <T extends RosterRecord>(
  campaign: Campaign,
  typed: string,
  records: readonly T[],
  what: string,
): T => theOne(matchIn(campaign, typed, records), typed, what, offered, records);

const MACHINE = 'machine on the roster called';

/** By its roster number, its model or its pilot. */
export function assetNamed(campaign: Campaign, typed: string): Asset {
  if (campaign.assets.length === 0) deny(`${userText(campaign.name)} owns no machines. Buy one with \`/company buy\`.`);
  return recordNamed(campaign, typed, campaign.assets, MACHINE);
}

/** Like `assetNamed`, but a name that several members of one auxiliary unit share means all of those. */
export function assetsNamed(campaign: Campaign, typed: string): [Asset, ...Asset[]] {
  const match = matchIn(campaign, typed, campaign.assets);
  const [first, ...rest] = 'ambiguous' in match ? match.ambiguous : [];
  const isOneUnit = first && rest.every((asset) => formationOf(campaign, first).includes(asset));
  return isOneUnit ? [first, ...rest] : [assetNamed(campaign, typed)];
}

export const personNamed = (campaign: Campaign, typed: string) =>
  recordNamed(campaign, typed, campaign.people, 'person on the roster called');

export const isOnRoster = (campaign: Campaign, typed: string, records: readonly RosterRecord[]) =>
  !('unknown' in matchIn(campaign, typed, records));

/** With `many`, it completes the last part of a list. */
export const suggestRecords =
  (pick: (campaign: Campaign) => readonly RosterRecord[], { many = false } = {}): Suggest =>
  (context, typed, others) => {
    const campaign = campaignOf(context, others.campaign);
    const cut = many ? typed.lastIndexOf(',') + 1 : 0;
    const earlier = partsOf(typed.slice(0, cut));
    const records = pick(campaign).filter(({ id }) => !earlier.includes(id));
    return suggestByName(typed.slice(cut), records, namesIn(campaign), LIMITS.choices).map((record) => {
      const crew = 'machine' in record && (record.robot ? 'robot' : crewOf(campaign, record)?.pilot.name);
      return {
        name: [...earlier, joined(' ', labelOf(record), crew && `(${crew})`)].join(', '),
        value: [...earlier, record.id].join(', '),
      };
    });
  };

export const suggestAssets = suggestRecords(({ assets }) => assets);

/** A design from the library or from an uploaded unit file, if either was given, and what to say of the file. */
export function designFrom(
  context: Context,
  name: string | undefined,
  file: Uploaded | undefined,
  approximate: boolean | undefined,
): { design: Design | undefined; advice: string[] } {
  if (name && file) deny('Give `unit` or `file`, not both.');
  return file
    ? uploadedDesign(context, file, approximate)
    : { design: name ? designNamed(context.app, name, approximate) : undefined, advice: [] };
}
