import type { BattleEvent, EventOf } from '../../battle/state/events.js';
import type { Battle } from '../../battle/state/state.js';
import { COLOURS, type Embed } from '../../game/message.js';
import { evasionOf } from '../../rules/attack/toHit.js';
import { distance, FACING_NAMES, hexName } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import { groupBy } from '../../rules/lists.js';
import type { Modifier } from '../../rules/modifiers.js';
import type { Reason } from '../../rules/reasons.js';
import type { Unit } from '../../rules/units/unit.js';
import { heatEffects } from '../faults.js';
import { choiceWords, loadWords, orderWords, targetName } from '../names.js';
import { MOVE_VERBS, reasons, reasonWords, whyWords } from '../reasons.js';
import { capitalised, joined, needed, plural, signed } from '../text.js';
import { type Effect, followsOn, isEffect } from './beats.js';
import { FATE_WORDS } from './causes.js';
import { effectWords } from './effects.js';
import { controlLine, disciplineLine, initiativeLine, moraleLine, saidLine } from './nerves.js';
import { counted } from './setbacks.js';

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
  const why = reason && check !== 'injury' ? ` (${reasonWords(reason)})` : '';
  const made = modifiers.length > 1 && (check === 'piloting' || check === 'unjam') ? ` *(${reasons(modifiers)})*` : '';
  return `${name}${why} ${roll === null ? 'needs no roll' : `${needed(number)}${made}, rolled ${roll}`}: ${passed ? pass : fail}`;
}

const VEHICLE_VERBS: Partial<Record<EventOf<'moved'>['mode'], string>> = {
  walk: 'cruised',
  run: 'went at flank speed',
};

export const moveVerb = (mode: EventOf<'moved'>['mode'], kind: Unit['kind'] | undefined) =>
  (kind === 'vehicle' && VEHICLE_VERBS[mode]) || MOVE_VERBS[mode];

function moveWords(event: EventOf<'moved'>, kind: Unit['kind'] | undefined): string {
  const { mode, path, facing, mp, hexes, posture, elevation } = event;
  const to = hexName(path.at(-1) ?? 0);
  const went =
    path.length > 1
      ? `${moveVerb(mode, kind)} to ${to}`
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

function lineOf(battle: Battle, event: Exclude<BattleEvent, Effect | EventOf<'attack' | 'held'>>): string | false {
  const name = (target: string | number) => targetName(battle, target);
  const who = 'unit' in event ? `**${name(event.unit)}**` : '';
  switch (event.type) {
    case 'said':
      return saidLine(battle, event.unit, event.text);
    case 'ghosted':
      return `👻 ${who} has no orders, and is ghosted: ${orderWords(battle, event.order)}.`;
    case 'arrived':
      return `${who} arrives in ${hexName(event.at)}.`;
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
      if (event.to === event.from)
        return `🔁 ${who} cannot hit ${name(event.from)} with the weapons ordered (${whyWords(event.whys)}), so fires others (${event.following}).`;
      const instead =
        event.to === null ? 'and has no other shot' : `so turns to ${name(event.to)} (${event.following})`;
      return `🔁 ${who} cannot hit ${name(event.from)} (${whyWords(event.whys)}), ${instead}.`;
    }
    case 'picked':
      return `${who} looks for ${choiceWords(battle, event.by)}, and finds ${name(event.target)}.`;
    case 'withdrawing':
      return `🏳️ ${who} ${event.because === 'limb' ? 'has lost a limb' : 'is crippled'}, and will withdraw as it was told.`;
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
    // These are a section's heading, a headline and a post of their own.
    case 'step':
    case 'objective':
    case 'ended':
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
  const line = `${attack.hit ? '✅' : '❌'} ${joined(' ', capitalised(attack.weapon), loadWords(attack), needs)}, rolled ${attack.roll}${attack.unfired ? ': no lock, so not fired' : ''}`;
  return attack === volley[0] ? [heading, line] : [line];
}

/** A kill is told after the rest of what the same blow did. */
function withKillsLast(events: readonly BattleEvent[]): BattleEvent[] {
  const told: BattleEvent[] = [];
  const kills: BattleEvent[] = [];
  for (const event of events) {
    if (event.type === 'out') kills.push(event);
    else told.push(...(followsOn(event) ? [] : kills.splice(0)), event);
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

export function heldPhrases(held: readonly EventOf<'held'>[], { holds = 'holds', cannot = 'cannot' } = {}): string[] {
  const weapons = held.filter(({ weapon }) => !DEEDS[weapon]);
  return [
    ...(weapons.length > 0 ? [`${holds} ${heldWords(weapons)}`] : []),
    ...held.flatMap(({ weapon, why }) => (DEEDS[weapon] ? `${cannot} ${DEEDS[weapon]} (${reasonWords(why)})` : [])),
  ];
}

/** Each attack's volley: the unbroken run of attacks by one unit on one target. A TAG's lands apart from the rest. */
function volleysOf(events: readonly BattleEvent[]) {
  const volleys = new Map<BattleEvent, EventOf<'attack'>[]>();
  let volley: EventOf<'attack'>[] = [];
  for (const attack of events.filter((event) => event.type === 'attack')) {
    if (volley[0]?.unit !== attack.unit || volley[0].target !== attack.target) volley = [];
    volley.push(attack);
    volleys.set(attack, volley);
  }
  return volleys;
}

/** Everything that happened in one step of the round, in order, with its dice. */
export function detailLines(battle: Battle, events: readonly BattleEvent[]): string[] {
  const volleys = volleysOf(events);
  const held = events.filter((event) => event.type === 'held');
  const lines: string[] = [];
  let subject: string | number | undefined;
  let effects = 0;
  const down = new Set<string | number>();
  for (const event of withKillsLast(events)) {
    if (isEffect(event) || (event.type === 'check' && followsOn(event))) {
      const effect = isEffect(event) ? effectWords(battle, event, subject) : checkWords(event);
      lines.push(`${lines.pop() ?? ''}${effects++ === 0 ? ' → ' : ', '}${effect}`);
      continue;
    }
    const before = lines.length;
    if (event.type === 'attack') {
      lines.push(...attackLines(battle, event, volleys.get(event) ?? [event]));
      if (event.hit && down.has(event.target)) lines.push(`${lines.pop()}, on the wreck`);
    } else if (event.type === 'held') {
      const all = held.filter(({ unit }) => unit === event.unit);
      if (event === all[0])
        lines.push(...heldPhrases(all).map((words) => `**${targetName(battle, event.unit)}** ${words}.`));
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
    .map(([why, weapons]) => `${counted(weapons.map(({ weapon }) => weapon)).join(', ')} (${reasonWords(why)})`)
    .join('; ');

const SECTIONS: Record<EventOf<'step'>['step'], Pick<Embed, 'title' | 'color'>> = {
  movement: { title: 'Movement', color: COLOURS.players },
  fire: { title: 'Fire', color: COLOURS.plain },
  melee: { title: 'Melee', color: COLOURS.plain },
  heat: { title: 'Heat', color: COLOURS.plain },
  'enemy move': { title: 'Enemies move', color: COLOURS.enemy },
  status: { title: 'Status rolls', color: COLOURS.plain },
};

/** What comes before the first step, such as what pilots say, is told with that step. */
function sectionsOf(events: readonly BattleEvent[]) {
  const sections: { step?: EventOf<'step'>; events: BattleEvent[] }[] = [{ events: [] }];
  for (const event of events) {
    const last = sections.at(-1);
    if (event.type !== 'step') last?.events.push(event);
    else if (last && !last.step) last.step = event;
    else sections.push({ step: event, events: [] });
  }
  return sections;
}

/** Every roll, under the step of the round that it belongs to. */
export const rollSections = (battle: Battle, events: readonly BattleEvent[]): Embed[] =>
  sectionsOf(events).flatMap(({ step, events: own }) => {
    const lines = detailLines(battle, own);
    return lines.length > 0 ? [{ ...(step && SECTIONS[step.step]), description: lines.join('\n') }] : [];
  });
