import { leaderOf } from '../../battle/command/muster.js';
import type { LanceMode } from '../../battle/state/orders.js';
import { commanderOf } from '../../battle/state/state.js';
import type { Game } from '../../game/game.js';
import { button, customId, type Reply, row } from '../../game/message.js';
import type { Unit, UnitId } from '../../rules/units/unit.js';
import { deny } from '../../services/refusal.js';
import { unitName } from '../../views/names.js';
import { capitalised, joined } from '../../views/text.js';

export const modeName = (mode: LanceMode) => `${capitalised(mode)} Orders`;

export const MODE_HELP: Record<LanceMode, string> = {
  specific: 'you move and fire your lance mates like your own mech, with `/move` and `/fire` and their `unit`',
  general: 'you tell your lance mates what you want with `/order`, and they work out how',
};

/** A first order picks the mode. It is locked once its player confirms it, or the round is resolved. */
export function lanceModeOf(game: Game, pc: UnitId): { mode: LanceMode | undefined; locked: boolean } {
  const { lanceMode } = commanderOf(game.battle, pc);
  const mode = lanceMode ?? game.orders[pc]?.lanceMode;
  return { mode, locked: mode !== undefined && (lanceMode !== null || game.confirmedLances.includes(pc)) };
}

const modeButton = (game: Game, mode: LanceMode, verb: string) =>
  button(`${verb} ${modeName(mode)}`, customId('lance', game.id, mode), verb === 'Confirm' ? 'good' : 'plain');

/** The PC whose choice of Specific or General Orders governs this unit, if any does. */
export function governingPc(game: Game, unit: Unit): UnitId | undefined {
  const leader = leaderOf(game.battle, unit);
  const isLanceMate = commanderOf(game.battle, unit.id).role === 'npc' && unit.kind !== 'turret';
  return isLanceMate && leader !== null && game.seats[leader] ? leader : undefined;
}

/** Checks that a lance mate takes this kind of order. The first order makes the choice, and asks once to confirm it. */
export function underMode(game: Game, unit: Unit, wanted: LanceMode): { game: Game; askOnce(reply: Reply): Reply } {
  const unasked = { game, askOnce: (reply: Reply) => reply };
  if (wanted === 'specific' && commanderOf(game.battle, unit.id).role === 'mercenary' && unit.side === 'players') {
    deny(`${unitName(unit)} is a mercenary, and takes only General Orders. Use \`/order\`.`);
  }
  const pc = governingPc(game, unit);
  if (pc === undefined) return unasked;
  const { mode, locked } = lanceModeOf(game, pc);
  if (mode === wanted) return unasked;
  if (mode) {
    const wayOut = locked ? [] : [row(modeButton(game, wanted, 'Switch to'))];
    deny(
      `This lance is under ${modeName(mode)}${locked ? ' for the whole battle' : ', from your first order'}: ${MODE_HELP[mode]}.`,
      wayOut,
    );
  }
  const notice = `This first order picks **${modeName(wanted)}** for the whole battle: ${MODE_HELP[wanted]}. It is locked when you confirm it or the round is resolved; until then \`/lance\` can change it.`;
  return {
    game: { ...game, orders: { ...game.orders, [pc]: { ...game.orders[pc], lanceMode: wanted } } },
    askOnce: (reply) => ({
      ...reply,
      content: joined('\n', reply.content, notice),
      components: [row(modeButton(game, wanted, 'Confirm')), ...(reply.components ?? [])].slice(0, 5),
    }),
  };
}
