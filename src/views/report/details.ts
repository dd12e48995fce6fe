import type { BattleEvent, EventOf } from '../../battle/state/events.js';
import type { Battle } from '../../battle/state/state.js';
import { evasionOf } from '../../rules/attack/toHit.js';
import { distance, FACING_NAMES, hexName } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import { groupBy } from '../../rules/lists.js';
import type { Modifier } from '../../rules/modifiers.js';
import type { Reason } from '../../rules/reasons.js';
import { LOCATION_NAMES } from '../../rules/units/anatomy.js';
import type { Unit } from '../../rules/units/unit.js';
import { heatEffects } from '../faults.js';
import { loadWords, orderWords, targetName } from '../names.js';
import { MOVE_VERBS, reasons, reasonWords, whyWords } from '../reasons.js';
import { capitalised, joined, needed, plural, signed, userText } from '../text.js';
import { FATE_WORDS } from './headlines.js';
import { character, controlLine, disciplineLine, initiativeLine, moraleLine } from './story.js';

/** What a check is called, and what passing and failing it mean. */
const CHECK_WORDS: Record<EventOf<'check'>['check'], readonly [string, string, string]> = {
  piloting: ['piloting', 'stays up', '**falls**'],
  injury: ['pilot safety', 'unhurt', 'hurt'],
  consciousness: ['consciousness', 'awake', '**blacks out**'],
  wake: ['waking', '**wakes**', 'still out'],
  shutdown: ['shutdown', 'overridden', '**shuts down**'],
  restart: ['restart', '**restarts**', 'still down'],
  ammo: ['ammo heat', 'safe', '**explodes**'],
  boost: ['booster', 'works', '**fails**'],
  unjam: ['clearing a jam', '**cleared**', 'still jammed'],
  ejection: ['ejection', 'lands safely', 'lands badly'],
};

function checkWords({ check, reason, modifiers, number, roll, passed }: EventOf<'check'>): string {
  const [name, stays, fail] = CHECK_WORDS[check];
  const pass = reason === 'standing-up' ? '**gets up**' : stays;
  const why = check === 'piloting' && reason ? ` (${reasonWords(reason)})` : '';
  const made = modifiers.length > 1 && check === 'piloting' ? ` *(${reasons(modifiers)})*` : '';
  return `${name}${why} ${roll === null ? 'needs no roll' : `${needed(number)}${made}, rolled ${roll}`}: ${passed ? pass : fail}`;
}

const VEHICLE_VERBS: Partial<Record<EventOf<'moved'>['mode'], string>> = {
  walk: 'cruised',
  run: 'went at flank speed',
};

function moveWords(event: EventOf<'moved'>, kind: Unit['kind'] | undefined): string {
  const { mode, path, facing, mp, hexes, posture, elevation } = event;
  const to = hexName(path.at(-1) ?? 0);
  const went =
    path.length > 1
      ? `${(kind === 'vehicle' && VEHICLE_VERBS[mode]) || MOVE_VERBS[mode]} to ${to}`
      : mode === 'jump'
        ? 'jumped in place'
        : !posture && `stayed in ${to}`;
  const earned = evasionOf(hexes, mode === 'jump', Boolean(elevation));
  const what = joined(
    ' and ',
    posture === 'stood up' && (path.length > 1 ? 'got up' : 'tried to get up'),
    went,
    posture === 'dropped prone' && posture,
  );
  const end = joined(
    ', ',
    what,
    kind !== 'infantry' && `facing ${FACING_NAMES[facing]}`,
    elevation !== undefined && `elevation ${elevation}`,
  );
  const figures = joined(', ', mp > 0 && `${mp} MP`, earned > 0 && `${signed(earned)} to be hit`);
  return figures ? `${end} (${figures})` : end;
}

/** Words that continue the line before, whose subject is `subject`. */
function effectWords(event: BattleEvent, subject: string | number | undefined): string | undefined {
  const whose = 'unit' in event && event.unit !== subject ? `${event.unit} ` : '';
  switch (event.type) {
    case 'cluster':
      return joined(' ', `${event.hits} of ${event.of} hit`, ownReasons(event.modifiers ?? [], []));
    case 'damage':
      if (event.location === 'body') return `${whose}${plural(event.points, 'trooper')}`;
      return `${whose}**${event.points}** ${event.location}${event.structure ? ` (${event.structure} internal)` : ''}`;
    case 'covered':
      return `${event.points} stopped by cover`;
    case 'building-hit':
      return `**${event.points}**, ${event.left ? `CF ${event.left} left` : '**it falls**'}`;
    case 'location-lost':
      return `${whose}**${LOCATION_NAMES[event.location]} lost**`;
    case 'critical-check':
      return `critical roll ${event.roll}`;
    case 'critical':
      return `💥 ${whose}**${reasonWords(event.effect)}**`;
    case 'explosion':
      return `🔥 ${whose}**ammo explodes for ${event.points}**`;
    case 'motive':
      return `motive roll ${event.roll}${event.modifier ? ` ${signed(event.modifier)}` : ''}: ${event.effect ? `**${reasonWords(event.effect)}**` : 'no effect'}`;
    case 'wounded':
      return `${whose}**pilot wounded** (${plural(event.hits, 'hit')})`;
    case 'check':
      return event.check === 'injury' || event.check === 'consciousness' ? checkWords(event) : undefined;
    default:
      return undefined;
  }
}

function lineOf(battle: Battle, event: BattleEvent): string | false {
  const name = (target: string | number) => targetName(battle, target);
  const who = 'unit' in event ? `**${name(event.unit)}**` : '';
  switch (event.type) {
    case 'said':
      return `💬 ${character(battle, event.unit)}: “${userText(event.text)}”`;
    case 'ghosted':
      return `👻 ${who} has no orders, and is ghosted: ${orderWords(battle, event.order)}.`;
    case 'moved':
      return `${who} ${moveWords(event, findUnit(battle, event.unit)?.kind)}`;
    case 'stopped-short':
      return `${who} stops short of ${hexName(event.wanted)}, which ${name(event.by)} takes.`;
    case 'move-cut':
      return `${who} cannot make all of its move now, and goes as far as it can.`;
    case 'displaced':
      return `${who} ends up in ${hexName(event.to)}.`;
    case 'twisted':
      return `${who} ${event.twist === 'flip' ? 'flips its arms' : `twists ${event.twist}`}.`;
    case 'spotted':
      return `${who} spots ${name(event.target)}.`;
    case 'switched': {
      const instead =
        event.to === null ? 'and has no other shot' : `so turns to ${name(event.to)} (${event.following})`;
      return `🔁 ${who} cannot hit ${name(event.from)} (${whyWords(event.whys)}), ${instead}.`;
    }
    case 'no-shot':
      return event.target === null
        ? `${who} has no shots ordered, and takes none (${whyWords(event.whys)}).`
        : `${who} fires nothing at ${name(event.target)} (${whyWords(event.whys)}).`;
    case 'unjammed':
      return `${who} clears its jammed ${reasonWords(event.what)}.`;
    case 'check':
      return `${who} ${checkWords(event)}`;
    case 'fell':
      return `${who} hits the ground${event.levels ? ` from ${plural(event.levels, 'level')}` : ''} for ${event.points}, facing ${FACING_NAMES[event.facing]}`;
    case 'heat':
      return (
        event.heat > 0 &&
        joined(
          ' ',
          who,
          `heat **${event.heat}**`,
          `*(${reasons(event.modifiers)})*`,
          heatEffects(event.heat).join(', '),
        )
      );
    case 'out':
      return `${event.fate === 'destroyed' ? '💀' : '🏳️'} ${who} ${FATE_WORDS[event.fate]}`;
    case 'discipline':
      return disciplineLine(battle, event);
    case 'morale':
      return moraleLine(battle, event);
    case 'initiative':
      return initiativeLine(battle, event);
    case 'control-lost':
      return controlLine(battle, event);
    default:
      return false;
  }
}

const includes = (modifiers: readonly Modifier[], { reason, value }: Modifier) =>
  modifiers.some((other) => other.reason === reason && other.value === value);

/** The reasons that all of a volley's shots share, to be given once above them. */
export const sharedReasons = (volley: readonly { modifiers: Modifier[] }[]) =>
  (volley[0]?.modifiers ?? []).filter((reason) => volley.every(({ modifiers }) => includes(modifiers, reason)));

export function ownReasons(modifiers: readonly Modifier[], shared: readonly Modifier[]): string {
  const own = modifiers.filter((reason) => !includes(shared, reason));
  return own.length > 0
    ? `*(${own.map(({ reason, value }) => `${reasonWords(reason)} ${signed(value)}`).join(', ')})*`
    : '';
}

function attackLines(battle: Battle, attack: EventOf<'attack'>, volley: EventOf<'attack'>[]): string[] {
  const shared = sharedReasons(volley);
  const range = attack.kind === 'melee' ? '' : `, range ${distance(attack.from, attack.to)}`;
  const heading = `**${targetName(battle, attack.unit)}** → **${targetName(battle, attack.target)}**${range}\n*${reasons(shared)}*`;
  const needs = joined(' ', needed(attack.number), ownReasons(attack.modifiers, shared));
  const line = `${attack.hit ? '✅' : '❌'} ${joined(' ', capitalised(attack.weapon), loadWords(attack), needs)}, rolled ${attack.roll}`;
  return attack === volley[0] ? [heading, line] : [line];
}

/** A kill is told after the rest of what the same blow did. */
function withKillsLast(events: readonly BattleEvent[]): BattleEvent[] {
  const told: BattleEvent[] = [];
  const kills: BattleEvent[] = [];
  for (const event of events) {
    if (event.type === 'out') kills.push(event);
    else told.push(...(effectWords(event, undefined) ? [] : kills.splice(0)), event);
  }
  return [...told, ...kills];
}

const DEEDS: Record<string, string> = {
  spotting: 'spot',
  ejecting: 'eject',
  kick: 'kick',
  punch: 'punch',
  push: 'push',
  hatchet: 'swing its hatchet',
};

function heldLines(name: string, held: readonly EventOf<'held'>[]): string[] {
  const weapons = held.filter(({ weapon }) => !DEEDS[weapon]);
  return [
    ...(weapons.length > 0 ? [`**${name}** holds ${heldWords(weapons)}.`] : []),
    ...held.flatMap(({ weapon, why }) =>
      DEEDS[weapon] ? `**${name}** cannot ${DEEDS[weapon]} (${reasonWords(why)}).` : [],
    ),
  ];
}

/** Everything that happened in one step of the round, in order, with its dice. */
export function detailLines(battle: Battle, events: readonly BattleEvent[]): string[] {
  const attacks = events.filter((event) => event.type === 'attack');
  const held = events.filter((event) => event.type === 'held');
  const lines: string[] = [];
  let subject: string | number | undefined;
  let effects = 0;
  const down = new Set<string | number>();
  for (const event of withKillsLast(events)) {
    const effect = effectWords(event, subject);
    if (effect) {
      lines.push(`${lines.pop() ?? ''}${effects++ === 0 ? ' → ' : ', '}${effect}`);
      continue;
    }
    const before = lines.length;
    if (event.type === 'attack') {
      lines.push(
        ...attackLines(
          battle,
          event,
          attacks.filter(({ unit, target }) => unit === event.unit && target === event.target),
        ),
      );
      if (event.hit && down.has(event.target)) lines.push(`${lines.pop()}, on the wreck`);
    } else if (event.type === 'held') {
      const all = held.filter(({ unit }) => unit === event.unit);
      if (event === all[0]) lines.push(...heldLines(targetName(battle, event.unit), all));
    } else {
      const line = lineOf(battle, event);
      if (line) lines.push(line);
    }
    if (event.type === 'out') down.add(event.unit);
    if (lines.length === before) continue;
    subject = event.type === 'attack' ? event.target : 'unit' in event ? event.unit : undefined;
    effects = 0;
  }
  return lines;
}

/** "PPC and LRM 10 (out of arc); Medium Laser (out of range)". */
export const heldWords = (held: readonly { weapon: string; why: Reason }[]) =>
  [...groupBy(held, ({ why }) => why)]
    .map(([why, weapons]) => {
      const names = [...groupBy(weapons, ({ weapon }) => weapon)].map(([name, { length }]) =>
        length > 1 ? `${name} ×${length}` : name,
      );
      return `${names.join(', ')} (${reasonWords(why)})`;
    })
    .join('; ');
