import { type Asset, assetsOf, type Company } from '../../campaign/company.js';
import { listOf } from '../text.js';
import { controlWarnings, lanceWords, machineName, personName } from './lines.js';

/** Each of those who still serve and have lost a seat, to someone else or to nobody. */
function unseated(before: Company, after: Company): string[] {
  return after.people.flatMap((person) => {
    const held = assetsOf(after, person);
    const lost = assetsOf(before, person).filter(({ id }) => !held.some((kept) => kept.id === id));
    if (person.status !== 'serving' || lost.length === 0) return [];
    const names = listOf(lost.map(machineName));
    return held.length > 0
      ? `${personName(person)} no longer has ${names}.`
      : `${personName(person)} now has no machine, having lost ${names}.`;
  });
}

function machineNews(was: Asset, asset: Asset): string | false {
  if (!asset.robot) return was.crew !== null && asset.crew === null && `${machineName(asset)} now has no crew.`;
  const isHandedOver = was.robot && was.owner !== null && was.owner !== asset.owner;
  return isHandedOver && `${machineName(asset)} leaves ${lanceWords(was.owner)}.`;
}

/** What a change does to those whom it did not name, so that nobody finds out at the next deployment. */
export function consequences(before: Company, after: Company): string[] {
  const machines = after.assets.flatMap((asset) => {
    const was = before.assets.find(({ id }) => id === asset.id);
    return (was && machineNews(was, asset)) || [];
  });
  const known = controlWarnings(before);
  return [...unseated(before, after), ...machines, ...controlWarnings(after).filter((line) => !known.includes(line))];
}
