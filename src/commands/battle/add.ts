import { randomUUID } from 'node:crypto';
import { leaderOf } from '../../battle/command/muster.js';
import { addUnit, type Recruit, roomFault } from '../../battle/edits/setup.js';
import { fieldMetBy } from '../../battle/state/reinforcements.js';
import { type Battle, type Commander, commanderOf } from '../../battle/state/state.js';
import { shortened } from '../../formats/fileText.js';
import { type Game, seatsOf } from '../../game/game.js';
import { button, customId, type Reply, row } from '../../game/message.js';
import { findUnit, unitOf } from '../../rules/field.js';
import { defined } from '../../rules/lists.js';
import { refuse } from '../../rules/result.js';
import { hasModule } from '../../rules/units/jamming.js';
import { type Machine, newMachine } from '../../rules/units/machine.js';
import type { Pilot, Unit, UnitId } from '../../rules/units/unit.js';
import { isUnfit } from '../../rules/units/wrecks.js';
import { post } from '../../services/record/post.js';
import { intervene } from '../../services/record/record.js';
import { deny, orDeny } from '../../services/refusal.js';
import { fullName, orderWords } from '../../views/names.js';
import { notPlayedLines } from '../../views/notPlayed.js';
import { lateWarning, whenAndWhere } from '../../views/reinforcements.js';
import { battleScene } from '../../views/scenes.js';
import { strandedWarning } from '../../views/stranded.js';
import { escapeText, joined, mention } from '../../views/text.js';
import { GM, openGameOf, sameGameOf } from '../access.js';
import { type Action, type Context, command } from '../define.js';
import { anyUnitNamed, designNamed, orderFromWords } from '../lookup.js';
import { checkSide } from '../player/join.js';
import { noteLines, readUpload, shortMemory } from '../unitUploads.js';
import { ADD_OPTIONS, type AddOptions, REINFORCE_OPTIONS } from './addOptions.js';

interface Arrivals {
  members: { machine: Machine; pilot?: Pilot }[];
  notes: string[];
  /** Why each other unit of a force list cannot be added. */
  leftOut: string[];
}

function arrivalsOf(context: Context, { unit, file: upload, count = 1, approximate }: AddOptions): Arrivals {
  if ((unit === undefined) === (upload === undefined))
    deny('Give either `unit`, a known model, or `file`, a `.mtf`, `.blk` or `.mul`.');
  const read = upload
    ? readUpload(context, upload, approximate)
    : ({ kind: 'unit', design: designNamed(context.app, unit ?? '', approximate), notes: [] } as const);
  if (read.kind === 'board') deny('That is a map. Begin a battle on it with `/battle new file:`.');
  if (read.kind === 'scenario') deny('That is a scenario. Begin a battle from it with `/battle new file:`.');
  if (read.kind === 'unit')
    return {
      members: Array.from({ length: count }, () => ({ machine: newMachine(read.design) })),
      notes: [...read.notes],
      leftOut: [],
    };
  if (count > 1) deny('`count` does not go with a force list.');
  const members = read.members.filter(({ machine, pilot }) => !isUnfit(machine, pilot.hits));
  if (members.length === 0) orDeny(refuse([...read.leftOut, 'No unit in that force list is fit to fight.']));
  return { ...read, members };
}

function roleOf(options: AddOptions, machine: Machine): Commander['role'] {
  const { side, role, boss, robot, player, leader, nature, discipline, morale, group } = options;
  if (boss) return role === 'player' || role === 'mercenary' ? deny(`A BOSS cannot be a ${role} too.`) : 'boss';
  if (role) return role === 'player' ? 'pc' : role === 'computer' ? 'npc' : role;
  if (robot || [leader, nature, discipline, morale, group].some((value) => value !== undefined)) return 'npc';
  return machine.kind === 'mech' && (side === 'players' || player !== undefined) ? 'pc' : 'npc';
}

function recruitFor(game: Game, options: AddOptions, member: Arrivals['members'][number], first: boolean): Recruit {
  const { side, player, gunnery, piloting, tactics, nature, discipline, morale, modules, count = 1 } = options;
  const { machine } = member;
  let role = roleOf(options, machine);
  const [playersMech] = player === undefined ? [] : seatsOf(game, player);
  // Whatever is given to a player who has a mech already joins their lance; to one who has none, it is theirs to play.
  if (player !== undefined && options.role === undefined && !options.boss)
    role = playersMech ? 'npc' : options.robot ? role : 'pc';
  if (player !== undefined && role !== 'pc' && !playersMech)
    deny(`${mention(player)} has no mech in this battle yet, so cannot lead a lance. Add theirs first.`);
  const leader =
    options.leader === undefined ? (role === 'pc' ? undefined : playersMech) : anyUnitNamed(game, options.leader).id;
  const together =
    count > 1 && role !== 'pc' && role !== 'boss' && (machine.kind === 'vehicle' || machine.kind === 'infantry');
  return {
    machine,
    side,
    pilot: { ...member.pilot, ...defined({ name: first ? options.pilot : undefined, gunnery, piloting, tactics }) },
    at: first ? options.at : undefined,
    near: first ? undefined : options.at,
    facing: options.facing,
    arrives: options.arrives,
    elevation: options.elevation,
    robot: options.robot,
    modules: modules === 'both' ? ['controller', 'jammer'] : modules && [modules],
    commander: defined({
      role,
      leader,
      nature,
      discipline,
      morale,
      group: options.group ?? (together ? groupName(game, machine) : undefined),
    }),
  };
}

function groupName({ battle }: Game, { design }: Machine): string {
  const taken = new Set(Object.values(battle.commanders).map(({ group }) => group));
  let number = 1;
  while (taken.has(`${design.chassis} ${number}`)) number++;
  return `${design.chassis} ${number}`;
}

function withOrders(battle: Battle, id: UnitId, { order, backup }: AddOptions): Battle {
  const met = fieldMetBy(battle, id);
  const unit = unitOf(met, id);
  if (backup !== undefined && !unit.robot) deny('Only a robot has a back-up order.');
  const read = (words: string | undefined) =>
    words === undefined ? undefined : orDeny(orderFromWords({ battle: met }, unit, words));
  const given = defined({ order: read(order), backup: read(backup) });
  const commander = { ...commanderOf(battle, id), ...given, ...(given.order && { ordered: true }) };
  return { ...battle, commanders: { ...battle.commanders, [id]: commander } };
}

function handWords({ battle, seats }: Game, unit: Unit): string {
  const { role } = commanderOf(battle, unit.id);
  const [player, leader] = [seats[unit.id], leaderOf(battle, unit)];
  if (role === 'pc') return player ? `played by ${mention(player)}` : 'free to `/join`';
  if (role === 'boss') return 'a BOSS';
  const what = unit.robot ? 'a robot' : role === 'mercenary' ? 'a mercenary' : 'computer-run';
  return leader ? `${what} under ${leader}` : what;
}

function controlWarning(battle: Battle, unit: Unit): string | false {
  const owner = findUnit(battle, leaderOf(battle, unit) ?? '');
  return (
    unit.robot &&
    !(owner && hasModule(owner, 'controller')) &&
    '⚠️ It has no Controller to hear, so it will follow its back-up order. Add a mech with `modules:controller` to its side, or name one as `leader`.'
  );
}

const leftOutLines = (leftOut: string[]) => shortened(leftOut).map((why) => `⚠️ Left out: ${escapeText(why)}`);

function bringIn(context: Context, options: AddOptions, { members, notes, leftOut }: Arrivals): Reply {
  const { app, caller } = context;
  const before = openGameOf(context);
  const { player, side } = options;
  if (player !== undefined) checkSide(before, player, { side });
  const full = roomFault(before.battle, members.length);
  if (full) deny(full);
  let game = before;
  const ids = members.map((member, index) => {
    // Group names are picked against the battle as it was, so that units added together share one.
    const recruit = recruitFor(
      { ...game, battle: { ...game.battle, commanders: before.battle.commanders } },
      options,
      member,
      index === 0,
    );
    const { battle, id } = orDeny(addUnit(game.battle, recruit));
    const seated = player !== undefined && recruit.commander?.role === 'pc';
    game = {
      ...game,
      battle: withOrders(battle, id, options),
      seats: seated ? { ...game.seats, [id]: player } : game.seats,
    };
    return id;
  });

  const { battle } = game;
  const [firstId = ''] = ids;
  const met = fieldMetBy(battle, firstId);
  const lines = ids.map((id) => {
    const unit = unitOf(met, id);
    const who = handWords({ ...game, battle: met }, unit);
    return `**${fullName(unit)}** joins ${side === 'enemy' ? 'the enemy' : 'the players'} ${whenAndWhere(battle, unit)}, ${who}.`;
  });
  lines.push(...notPlayedLines(members.map(({ machine }) => machine.design)));
  const saved = intervene(app, { ...game, battle: before.battle }, caller.userId, lines.join('\n'), battle);
  if (battle.phase === 'setup' && side === 'players') post(app, saved, { content: lines.join('\n') });
  const reading =
    options.order !== undefined && `Its order reads as: ${orderWords(met, commanderOf(battle, firstId).order)}.`;
  return {
    content: joined(
      '\n',
      ...lines,
      reading,
      controlWarning(met, unitOf(met, firstId)),
      lateWarning(battle, options.arrives),
      strandedWarning(battle.board, [unitOf(met, firstId)]),
      ...leftOutLines(leftOut),
      ...noteLines(notes),
    ),
    picture: { kind: 'preview', scene: battleScene(saved.battle) },
  };
}

const ADD_REST = 'add-rest';
/** A force list is too large for a button's id. */
const offers = shortMemory<{ options: AddOptions; arrivals: Arrivals }>(50);

function offerRest(context: Context, options: AddOptions, arrivals: Arrivals): never {
  const offer = randomUUID();
  offers(context.app).set(offer, { options: { ...options, file: undefined }, arrivals });
  const rest = arrivals.members.length === 1 ? 'Add the other unit' : `Add the other ${arrivals.members.length} units`;
  return deny(
    joined(
      '\n',
      'Nothing was added, since not all of that list can be played:',
      ...shortened(arrivals.leftOut).map(escapeText),
      `To go on without those, press the button${options.arrives ? '' : ', or send the list again with `partial:true`'}.`,
    ),
    [row(button(rest, customId(ADD_REST, openGameOf(context).id, offer), 'good'))],
  );
}

function addOrOffer(context: Context, options: AddOptions): Reply {
  openGameOf(context);
  const arrivals = arrivalsOf(context, options);
  if (arrivals.leftOut.length > 0 && !options.partial) offerRest(context, options, arrivals);
  return bringIn(context, options, arrivals);
}

export const add = command({
  name: 'battle add',
  description: 'Add a unit or a force list, before the battle or during it',
  example: '/battle add side:enemy unit:Hunchback HBK-4G',
  access: GM,
  options: ADD_OPTIONS,
  run: addOrOffer,
});

export const reinforce = command({
  name: 'battle reinforce',
  description: 'Add a unit or a force list that arrives in a later round',
  example: '/battle reinforce side:enemy arrives:4 unit:Marauder MAD-3R',
  access: GM,
  options: REINFORCE_OPTIONS,
  run: addOrOffer,
});

export const addRest: Action = {
  name: ADD_REST,
  access: GM,
  run(context, [gameId, offer = '']) {
    sameGameOf(context, gameId);
    const { options, arrivals } =
      offers(context.app).get(offer) ??
      deny(
        'That offer was taken already, or has lapsed. `/battle add partial:true` adds what can be played of a list.',
      );
    const reply = bringIn(context, options, arrivals);
    offers(context.app).delete(offer);
    return reply;
  },
};
