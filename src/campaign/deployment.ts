import { nearestFree } from '../battle/edits/placement.js';
import { addUnit, type Recruit, roomFault } from '../battle/edits/setup.js';
import { type Battle, commanderOf } from '../battle/state/state.js';
import type { Facing, Hex } from '../rules/board/hex.js';
import { ok, type Result, refuse } from '../rules/result.js';
import { designName } from '../rules/units/design.js';
import { type Machine, newMachine } from '../rules/units/machine.js';
import type { UnitId } from '../rules/units/unit.js';
import { isWreck } from '../rules/units/wrecks.js';
import {
  type Asset,
  assetName,
  type Band,
  type Company,
  crewOf,
  formationOf,
  freeName,
  type Posting,
  playerOfAsset,
} from './company.js';

/** One machine that is to take the field. */
export interface Marcher extends Pick<Posting, 'source' | 'place' | 'crew'> {
  /** For messages. */
  name: string;
  /** Who plays it, or gives it orders. */
  player: string | null;
  recruit: Omit<Recruit, 'side'>;
}

const likenessOf = ({ design }: Machine, pilotName = '') => `${designName(design)}/${pilotName}`;

export function marcherOf(company: Company, asset: Asset): Result<Marcher> {
  const { id, machine, robot, group, owner } = asset;
  const name = assetName(asset);
  const crew = crewOf(company, asset);
  if (isWreck(machine)) return refuse(`${name} is a wreck, and needs repairs first.`);
  const from = { source: id, place: 0, crew: asset.crew, name };
  if (robot) {
    const recruit = { machine, robot, pilot: { name: `Robot ${id}` }, commander: { group } };
    return ok({ ...from, player: owner, recruit });
  }
  if (!crew) return refuse(`${name} has no ${machine.kind === 'mech' ? 'pilot' : 'commander'}.`);
  // Each crew needs a name of its own for players to call it by.
  const rank = formationOf(company, asset).findIndex((member) => member.id === id) + 1;
  const pilot = rank > 1 ? { ...crew.pilot, name: `${crew.pilot.name} ${rank}` } : crew.pilot;
  const commander = { role: crew.role === 'pc' ? ('pc' as const) : ('npc' as const), group, ...crew.temper };
  return ok({ ...from, player: crew.player, recruit: { machine, pilot, commander } });
}

/** A band's vehicles and platoons fight as one auxiliary unit. */
export function marchersOf({ id, name, force, temper, hired }: Band): Marcher[] {
  const isGrouped = force.filter(({ design }) => design.kind !== 'mech').length > 1;
  return force.map(({ design, pilot }, place) => ({
    source: id,
    place,
    crew: null,
    name: `${designName(design)} of ${name}`,
    player: hired?.player ?? null,
    recruit: {
      machine: newMachine(design),
      pilot,
      commander: { role: 'mercenary', group: isGrouped && design.kind !== 'mech' ? name : null, ...temper },
    },
  }));
}

export interface Field {
  id: number;
  channelId: string;
  battle: Battle;
  seats: Record<UnitId, string>;
  practice: boolean;
}

const isFor = (marcher: Pick<Posting, 'source' | 'place'>) => (posting: Posting) =>
  posting.source === marcher.source && posting.place === marcher.place;

/** Why it cannot join this battle. A practice battle takes copies, so only a second copy is turned away. */
export function absenceOf(company: Company, field: Field, marcher: Marcher): { why: string; isHere: boolean } | null {
  const { machine, pilot } = marcher.recruit;
  const hereAs = (label: UnitId) => ({ why: `${marcher.name} is here already, as ${label}.`, isHere: true });
  if (field.practice) {
    const copy = field.battle.units.find(
      (unit) => likenessOf(unit, unit.pilot.name) === likenessOf(machine, pilot?.name),
    );
    return copy ? hereAs(copy.id) : null;
  }
  const elsewhere = company.postings.some(
    ({ gameId, source, crew }) =>
      gameId !== field.id && (source === marcher.source || (crew !== null && crew === marcher.crew)),
  );
  if (elsewhere) return { why: `${marcher.name} is tied to another battle.`, isHere: false };
  const here = company.postings.find(isFor(marcher));
  return here ? hereAs(here.label) : null;
}

/** The PC whose lance a player's units join: their own character, or else any mech that they have taken. */
function leaderFor(postings: readonly Posting[], field: Field, player: string | null): UnitId | null {
  const seats = field.battle.units.filter(({ id, side }) => side === 'players' && field.seats[id] === player);
  const own = seats.find(({ id }) => postings.some(({ gameId, label }) => gameId === field.id && label === id));
  return (own ?? seats[0])?.id ?? null;
}

/** Its comrades' name for their unit if they are here, or else one that no other unit on the map has. */
function groupFor(company: Company, field: Field, group: string): string {
  const { battle } = field;
  const sources = [
    ...company.assets.filter((asset) => asset.group === group),
    ...company.bands.filter(({ name }) => name === group),
  ].map(({ id }) => id);
  const comrades = company.postings.filter(({ gameId, source }) => gameId === field.id && sources.includes(source));
  const used = comrades.map(({ label }) => commanderOf(battle, label).group).find((name) => name !== null);
  return (
    used ??
    freeName(
      group,
      Object.values(battle.commanders).map((commander) => commander.group),
    )
  );
}

export interface Deployment {
  company: Company;
  field: Field;
  arrivals: { label: UnitId; marcher: Marcher }[];
}

/** Puts them on the map, PCs first: at and around `at`, or on the home edge. */
export function deploy(
  before: Company,
  start: Field,
  marchers: readonly Marcher[],
  { at, facing }: { at?: Hex | undefined; facing?: Facing | undefined } = {},
): Result<Deployment> {
  const full = roomFault(start.battle, marchers.length);
  if (full) return refuse(`They cannot all deploy. ${full}`);
  let [company, field] = [before, start];
  const arrivals: Deployment['arrivals'] = [];
  const isPc = ({ recruit }: Marcher) => recruit.commander?.role === 'pc';
  for (const marcher of marchers.toSorted((a, b) => Number(isPc(b)) - Number(isPc(a)))) {
    const { recruit, source, place, crew, player } = marcher;
    const group = recruit.commander?.group ?? null;
    const added = addUnit(field.battle, {
      ...recruit,
      side: 'players',
      at: at === undefined || arrivals.length === 0 ? at : nearestFree(field.battle, recruit.machine, at),
      facing,
      commander: {
        ...recruit.commander,
        group: group && groupFor(company, field, group),
        leader: isPc(marcher) ? null : leaderFor(company.postings, field, player),
      },
    });
    if (!added.ok) return refuse(`${marcher.name} cannot deploy. ${added.error}`);
    const { battle, id: label } = added.value;
    const { seats } = field;
    field = { ...field, battle, seats: isPc(marcher) && player !== null ? { ...seats, [label]: player } : seats };
    const posting: Posting = { gameId: field.id, channelId: field.channelId, label, source, place, crew };
    company = { ...company, postings: [...company.postings, posting] };
    arrivals.push({ label, marcher });
  }
  return ok({ company: field.practice ? before : company, field, arrivals });
}

/** Lance mates that deployed ahead of their player's mech join its lance. */
export function withLancesJoined(company: Company, field: Field): Battle {
  const commanders = { ...field.battle.commanders };
  for (const { gameId, label, source } of company.postings) {
    const commander = gameId === field.id ? commanders[label] : undefined;
    if (!commander || commander.role === 'pc' || commander.leader !== null) continue;
    const asset = company.assets.find(({ id }) => id === source);
    const player = asset
      ? playerOfAsset(company, asset)
      : (company.bands.find(({ id }) => id === source)?.hired?.player ?? null);
    commanders[label] = { ...commander, leader: leaderFor(company.postings, field, player) };
  }
  return { ...field.battle, commanders };
}
