import { switchesOf } from '../../battle/edits/criticalEdits.js';
import { edited, editTerrain } from '../../battle/edits/edits.js';
import { editUnit, UNIT_STATES } from '../../battle/edits/unitEdits.js';
import { asIfArrived, everyUnit } from '../../battle/state/reinforcements.js';
import { type Battle, type MoraleTrigger, moraleTriggerSchema, natureSchema } from '../../battle/state/state.js';
import { type Game, playerOf } from '../../game/game.js';
import { LIMITS } from '../../game/message.js';
import { readTerrain, TERRAIN_EXAMPLES, terrainWords } from '../../language/corrections/terrain.js';
import { componentName, corrected, itemsOf } from '../../language/corrections/unit.js';
import { findByName, suggestByName } from '../../language/names.js';
import { terrainAt } from '../../rules/board/board.js';
import { hexName } from '../../rules/board/hex.js';
import { unitOf } from '../../rules/field.js';
import { isActive, type Unit } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import { boldName } from '../../views/names.js';
import { strandedAmong, strandedWarning } from '../../views/stranded.js';
import { joined } from '../../views/text.js';
import { GM, gameOf, openGameOf } from '../access.js';
import { type Context, command } from '../define.js';
import { anyUnitNamed, suggestAnyUnit, theOne, unitNamed } from '../lookup.js';
import { choice, facing, hex, integer, type OptionValues, optional, type Suggest, text } from '../options.js';
import { changesTo } from './changes.js';
import { done, stepIn, thisBattleOnly } from './stepIn.js';

const EXTRA_TRIGGERS: MoraleTrigger[] = ['boss falls', 'objective lost'];
const PERSONAL = ['pilot', 'gunnery', 'piloting', 'tactics', 'nature', 'discipline', 'morale'] as const;
const TRIGGERS = moraleTriggerSchema.options.filter((trigger) => trigger !== 'gm call');

/** Completes the last item of a list. */
const suggestList =
  (words: (context: Context, others: Record<string, string>) => readonly string[]): Suggest =>
  (context, typed, others) => {
    const cut = typed.lastIndexOf(',') + 1;
    const head = cut ? `${typed.slice(0, cut)} ` : '';
    const found = suggestByName(
      typed.slice(cut),
      [...new Set(words(context, others))],
      (word) => [word],
      LIMITS.choices,
    );
    return found.map((word) => ({ name: head + word, value: head + word }));
  };

const suggestParts = (broken: boolean) =>
  suggestList((context, { unit: named = '' }) => {
    const unit = unitNamed(gameOf(context), named);
    const parts = switchesOf(unit).filter((part) => part.broken === broken);
    return [...(broken ? ['all'] : []), ...parts.map((part) => componentName(unit, part))];
  });

const list = (description: string, suggest?: Suggest) =>
  optional(text(description, { max: 300, ...(suggest && { suggest }) }));

const OPTIONS = {
  unit: optional(text('The unit to correct', { suggest: suggestAnyUnit })),
  at: optional(hex('Move it to this hex')),
  facing: optional(facing('Turn it this way')),
  elevation: optional(integer("A VTOL's levels above the ground", 1, 50)),
  state: optional(choice('Its posture, reactor, pilot, nerve or fate', UNIT_STATES)),
  armour: list('Armour left, as in "CT 12, left arm 0", "RT -5" or "full"'),
  structure: list('Structure left, as in "LA 0" or "full". At 0 a location is gone'),
  critical: list('Parts to break, as in "RA PPC, gyro" or "LT 3" for a slot', suggestParts(false)),
  repair: list('Critical hits, jams or Narc pods to take away, or "all"', suggestParts(true)),
  heat: optional(integer('Its heat', 0, 99)),
  ammo: list('Salvos left, as in "LRM 10: 4" or "full"'),
  strength: optional(integer("A platoon's troopers, or a turret's CF", 0, 9999)),
  pilot: optional(text("The pilot's name")),
  hits: optional(integer("The pilot's hits. 6 kills", 0, 6)),
  gunnery: optional(integer('Gunnery skill', 0, 8)),
  piloting: optional(integer('Piloting skill', 0, 8)),
  tactics: optional(integer('Tactics, for BOSS initiative', 0, 12)),
  nature: optional(choice('What it does when it disobeys', natureSchema.options)),
  discipline: optional(integer('Discipline score', 3, 11)),
  morale: optional(integer('Morale score', 3, 11)),
  immune: list(
    'The Morale triggers that it ignores, or "all" or "none"',
    suggestList(() => ['none', 'all', ...TRIGGERS]),
  ),
  triggers: list(
    'Its extra Morale triggers, or "none"',
    suggestList(() => ['none', ...EXTRA_TRIGGERS]),
  ),
  hex: optional(hex('The hex whose terrain to correct')),
  terrain: list(
    'All that is in that hex, as in "heavy woods", "water 1" or "building 2 cf 40"',
    suggestList(() => TERRAIN_EXAMPLES),
  ),
  level: optional(integer("That hex's level", -20, 20)),
};
type Values = OptionValues<typeof OPTIONS>;

function triggersIn(typed: string | undefined, known: MoraleTrigger[]): MoraleTrigger[] | undefined {
  if (typed === undefined) return undefined;
  if (/^(all|none)$/i.test(typed)) return /^all$/i.test(typed) ? known : [];
  const named = itemsOf(typed).map((item) =>
    theOne(
      findByName(item, known, (name) => [name]),
      item,
      'such trigger as',
      String,
      known,
    ),
  );
  return known.filter((trigger) => named.includes(trigger));
}

function correctUnit(battle: Battle, unit: Unit, values: Values): Battle {
  const { pilot: name, hits, gunnery, piloting, tactics, nature, discipline, morale } = values;
  const [immunities, customTriggers] = [
    triggersIn(values.immune, TRIGGERS),
    triggersIn(values.triggers, EXTRA_TRIGGERS),
  ];
  return orDeny(
    editUnit(battle, unit.id, {
      ...values,
      machine: orDeny(corrected(unit, values)),
      pilot: { name, hits, gunnery, piloting, tactics },
      commander: { nature, discipline, morale, immunities, customTriggers },
    }),
  );
}

function correctHex(battle: Battle, { hex: at, terrain, level }: Values): { battle: Battle; lines: string[] } {
  const changes = terrain !== undefined || level !== undefined;
  if (at === undefined) return changes ? deny('Say which `hex` to change.') : { battle, lines: [] };
  if (!changes) deny('`hex` goes with `terrain` or `level`. To move a unit, use `at`.');
  const change = { ...(terrain && orDeny(readTerrain(terrain))), ...(level !== undefined && { level }) };
  const after = orDeny(editTerrain(battle, at, change));
  const [was, now] = [battle, after].map(({ board }) => terrainWords(terrainAt(board, at)));
  return was === now
    ? { battle, lines: [] }
    : { battle: after, lines: [`Hex **${hexName(at)}**: ${was} → **${now}**`] };
}

/** A path from somewhere else would lead where nobody meant to go. */
function withoutStaleMove(game: Game, was: Unit, now: Unit): Game | undefined {
  const { move, ...rest } = game.orders[was.id] ?? {};
  const moved = (['at', 'facing', 'prone', 'elevation'] as const).some((key) => was[key] !== now[key]);
  if (!move || !moved || !isActive(now)) return undefined;
  const ready = game.ready.filter((user) => user !== playerOf(game, was));
  return { ...game, ready, orders: { ...game.orders, [was.id]: rest } };
}

/** Warns of the units that a move, a lost jump jet or a change of terrain has just stranded. */
function strandedBy(before: Battle, after: Battle): string | false {
  const already = strandedAmong(before.board, everyUnit(before));
  const isNews = (unit: Unit) => !already.some(({ id, at }) => id === unit.id && at === unit.at);
  return strandedWarning(after.board, everyUnit(after).filter(isNews));
}

export const setCommand = command({
  name: 'gm set',
  description: "Correct a unit, or a hex's terrain",
  access: GM,
  example: '/gm set unit:B1 armour:CT 12 heat:4',
  options: OPTIONS,
  run(context, values) {
    let game = openGameOf(context);
    const { unit: named, hex: _hex, terrain: _terrain, level: _level, ...forUnit } = values;
    const wanted = Object.entries(forUnit).find(([, value]) => value !== undefined)?.[0];
    if (wanted && !named)
      deny(`Say which \`unit\` to set \`${wanted}\` for.${wanted === 'at' ? ' For terrain, use `hex`.' : ''}`);
    if (!wanted && [values.hex, values.terrain, values.level].every((value) => value === undefined)) {
      deny('Say what to change, as in `/gm set unit:B1 heat:4` or `/gm set hex:0507 terrain:heavy woods`.');
    }

    let { battle, lines } = correctHex(game.battle, values);
    let caveat: string | false = false;
    let sealed: string | false = false;
    if (named && wanted) {
      const unit = unitOf(asIfArrived(battle), anyUnitNamed(game, named).id);
      battle = correctUnit(battle, unit, values);
      const changes = changesTo(asIfArrived(game.battle), asIfArrived(battle), unit.id);
      const cleared = withoutStaleMove(game, unit, unitOf(asIfArrived(battle), unit.id));
      if (cleared && unit.side === 'players')
        changes.push('Its planned move is cleared: give it a new one with `/move`.');
      // The channel is not told that an enemy had a move.
      sealed = cleared !== undefined && unit.side === 'enemy' && 'Its planned move is cleared.';
      if (changes.length > 0) lines = [...lines, `${boldName(unit)} is corrected.`, ...changes];
      game = cleared ?? game;
      if (PERSONAL.some((key) => values[key] !== undefined)) caveat = thisBattleOnly(game, unit, 'name or score');
    }
    if (lines.length === 0) return { content: 'That is how it is already, so nothing was changed.' };
    const note = lines.join('\n');
    const stranded = strandedBy(game.battle, battle);
    return done(stepIn(context, game, note, edited(battle)), joined('\n', note, sealed, stranded, caveat));
  },
});
