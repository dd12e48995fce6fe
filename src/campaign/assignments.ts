import { ok, type Result, refuse } from '../rules/result.js';
import {
  type Asset,
  assetName,
  assetsOf,
  type Band,
  type Company,
  engagedFault,
  formationName,
  formationOf,
  freeName,
  type Person,
  sameName,
  withAssets,
  withBands,
  withPeople,
} from './company.js';

const groupNames = ({ assets, bands }: Company) => [
  ...assets.map(({ group }) => group),
  ...bands.map(({ name }) => name),
];

/**
 * A pilot leaves their old mech for the new one, and whoever had that stands down.
 * A commander leads any number of machines, so a second one joins their auxiliary unit.
 */
export function assignCrew(company: Company, person: Person, asset: Asset): Result<Company> {
  const { name } = person.pilot;
  const [members, held] = [formationOf(company, asset), assetsOf(company, person)];
  const fault = engagedFault(company, person, ...members, ...held);
  if (fault) return refuse(fault);
  if (person.status !== 'serving') return refuse(`${name} is ${person.status}.`);
  if (asset.robot) return refuse(`${formationName(company, asset)} is remote-controlled, and takes no crew.`);
  if (asset.machine.kind === 'mech') {
    if (person.role === 'commander') return refuse(`${name} commands auxiliaries. A mech needs a pilot.`);
    const vacated = held.filter(({ id }) => id !== asset.id).map((old) => ({ ...old, crew: null }));
    return ok(withAssets(company, ...vacated, { ...asset, crew: person.id }));
  }
  if (person.role !== 'commander') return refuse(`${name} pilots mechs. ${assetName(asset)} needs a commander.`);
  const all = [...held.filter(({ id }) => !members.some((member) => member.id === id)), ...members];
  const group =
    all.find((each) => each.group !== null)?.group ??
    (all.length > 1 ? freeName(`${name}'s unit`, groupNames(company)) : null);
  return ok(withAssets(company, ...all.map((each) => ({ ...each, crew: person.id, group }))));
}

export function standDown(company: Company, assets: readonly Asset[]): Result<Company> {
  const fault = engagedFault(company, ...assets);
  return fault ? refuse(fault) : ok(withAssets(company, ...assets.map((asset) => ({ ...asset, crew: null }))));
}

/** Puts a retainer, a robot or a hired band under a player's orders. */
export function assignLance(company: Company, who: Person | Asset | Band, player: string): Result<Company> {
  const fault = engagedFault(company, ...('machine' in who ? formationOf(company, who) : [who]));
  if (fault) return refuse(fault);
  if ('force' in who) {
    if (!who.hired) return refuse(`${who.name} is not under contract.`);
    return ok(withBands(company, { ...who, hired: { ...who.hired, player } }));
  }
  if ('machine' in who) {
    if (!who.robot) return refuse(`${assetName(who)} has no crew. Name one with the pilot option.`);
    return ok(withAssets(company, ...formationOf(company, who).map((each) => ({ ...each, owner: player }))));
  }
  if (who.role !== 'pc') return ok(withPeople(company, { ...who, player }));
  if (who.player === player) return ok(company);
  return refuse(`${who.pilot.name} leads a lance, and joins none. To hand over the character, use /company edit.`);
}

/** Makes an auxiliary unit, or adds to the one of that name. It keeps the first commander that its members have. */
export function group(company: Company, chosen: readonly Asset[], name: string): Result<Company> {
  const standing = company.assets.filter((asset) => asset.group !== null && sameName(asset.group, name));
  const members = [...new Map([...standing, ...chosen].map((asset) => [asset.id, asset])).values()];
  const fault = engagedFault(company, ...members.flatMap((member) => formationOf(company, member)));
  if (fault) return refuse(fault);
  if (company.bands.some((band) => sameName(band.name, name))) return refuse(`${name} is a band's name. Pick another.`);
  const mech = members.find(({ machine }) => machine.kind === 'mech');
  if (mech) return refuse(`${assetName(mech)} is a mech. Only vehicles, VTOLs and platoons form an auxiliary unit.`);
  const crewed = members.find(({ robot }) => !robot);
  if (crewed && members.some(({ robot }) => robot)) {
    return refuse(`Robots and crews cannot share a unit. Convert ${assetName(crewed)} first, or leave it out.`);
  }
  // A commander who still has machines outside the new unit stays with those.
  const isFree = (crew: string | null) =>
    crew !== null && company.assets.every((asset) => asset.crew !== crew || members.some(({ id }) => id === asset.id));
  const shared = {
    group: standing[0]?.group ?? name,
    crew: members.find(({ crew }) => isFree(crew))?.crew ?? null,
    owner: members.find(({ owner }) => owner !== null)?.owner ?? null,
  };
  return ok(withAssets(company, ...members.map((member) => ({ ...member, ...shared }))));
}

/** Takes a machine out of its auxiliary unit. The commander stays with the rest, if there are any. */
export function detach(company: Company, asset: Asset): Result<Company> {
  const members = formationOf(company, asset);
  const fault = engagedFault(company, ...members);
  if (fault) return refuse(fault);
  if (asset.group === null) return refuse(`${assetName(asset)} is in no auxiliary unit.`);
  return ok(withAssets(company, { ...asset, group: null, crew: members.length > 1 ? null : asset.crew }));
}
