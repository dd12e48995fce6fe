// Opens a campaign's waits on autopilot, and takes the players' answers to them.

import { isSettled, stageOf, votersIn, waitOf, withWait } from '../../campaign/autopilot.js';
import type { Campaign } from '../../campaign/company.js';
import { offersFault, withQuote } from '../../campaign/contracts/offers.js';
import type { Wait } from '../../campaign/council.js';
import { playersOf } from '../../campaign/proposals.js';
import { Books, outfit } from '../../campaign/quartermaster.js';
import { isRunning } from '../../game/game.js';
import type { Message } from '../../game/message.js';
import { required } from '../../rules/result.js';
import { latestGame, saveGame } from '../../store/games.js';
import { balanceOf } from '../../store/ledger.js';
import { askWords, calling, idleWords, readyRow } from '../../views/campaign/autopilot.js';
import { entryLine, noticeMessage } from '../../views/campaign/ledger.js';
import { offersMessage } from '../../views/campaign/offers.js';
import type { App } from '../app.js';
import { post } from '../record/post.js';
import { amend, transact } from './books.js';
import { missionGameOf } from './contracts.js';

export const channelOf = ({ autopilot }: Campaign) => required(autopilot, 'autopilot').channelId;

export const say = (app: App, campaign: Campaign, message: Message) =>
  post(app, { guildId: campaign.guildId, channelId: channelOf(campaign) }, message);

/** Those whom it waits for: anyone who is away is left out, and so is anyone with no mech in a mission that is set up. */
export function awaitedIn(app: App, campaign: Campaign): string[] {
  const mission = missionGameOf(app, campaign);
  const away = (mission ?? latestGame(app.db, channelOf(campaign)))?.away ?? [];
  const seated = mission && Object.values(mission.seats);
  return playersOf(campaign).filter((player) => !away.includes(player) && (!seated?.length || seated.includes(player)));
}

/** Has the quartermaster do what the next mission needs, with a ledger entry for each thing. */
export function callQuartermaster(app: App, before: Campaign): Campaign {
  const { deals, balance } = outfit(new Books(before, balanceOf(app.db, before.id)));
  const after = deals.reduce((campaign, deal) => transact(app, campaign, null, deal), before);
  if (deals.length > 0)
    say(
      app,
      after,
      noticeMessage(after, ['The quartermaster reports:', ...deals.map(({ entry }) => entryLine(entry))], balance),
    );
  return after;
}

/** A mission's rounds resolve by the clock, whoever set it up. */
function windMission(app: App, campaign: Campaign): void {
  const game = missionGameOf(app, campaign);
  if (!game || game.clock.auto) return;
  const period = game.clock.period ?? campaign.period;
  const isOpen = isRunning(game) && game.status?.turn === game.turn;
  const dueAt = game.clock.dueAt ?? (isOpen ? app.now() + period : null);
  saveGame(app.db, { ...game, clock: { ...game.clock, auto: true, period, dueAt } });
}

function promptFor(app: App, campaign: Campaign, wait: Wait): Message {
  const { stage } = stageOf(campaign);
  const players = awaitedIn(app, campaign);
  if (stage !== 'offers') return { ...calling(players, askWords(stage, wait)), components: [readyRow(campaign, wait)] };
  if (offersFault(campaign)) return calling(players, idleWords(campaign));
  return { ...offersMessage(campaign, askWords(stage, wait)), ...calling(players, 'There is work to be had.') };
}

/** The campaign with a wait for the stage that it is at, which is announced if it is new. */
export function withOpenWait(app: App, before: Campaign): { campaign: Campaign; wait: Wait } {
  const known = waitOf(before);
  if (known) return { campaign: before, wait: known };
  const { stage } = stageOf(before);
  const isIdle = stage === 'offers' && offersFault(before) !== null;
  // A company that has lost every machine needs one before anyone will make it an offer.
  const outfitted = isIdle && before.battles.length > 0 ? callQuartermaster(app, before) : before;
  const quoted = stage === 'offers' ? withQuote(outfitted) : outfitted;
  const last = before.autopilot?.wait;
  const wasSilent = stage === 'mission' && last && last.ready.length + votersIn(last).length === 0;
  const isFought = missionGameOf(app, before)?.battle.phase !== 'setup' && stage === 'mission';
  const hasClock = !isFought && (stage !== 'offers' || offersFault(quoted) === null);
  const wait: Wait = {
    key: stageOf(quoted).key,
    serial: quoted.waits + 1,
    dueAt: hasClock ? app.now() + quoted.period : null,
    ready: [],
    votes: stage === 'offers' ? [{ ayes: [] }, { ayes: [] }, { ayes: [] }] : [],
    followsSilence: Boolean(wasSilent),
  };
  const campaign = amend(app, before, withWait({ ...quoted, waits: wait.serial }, wait));
  windMission(app, campaign);
  if (!isFought) say(app, campaign, promptFor(app, campaign, wait));
  return { campaign, wait };
}

/** Saves a player's answer. It wakes a paused campaign, and makes the wait due if there is nothing left to wait for. */
export function answered(app: App, campaign: Campaign, wait: Wait): { wait: Wait; isDone: boolean } {
  const isDone = isSettled(campaign, wait, awaitedIn(app, campaign));
  const dueAt = wait.dueAt ?? app.now() + campaign.period;
  const timed = { ...wait, dueAt: isDone ? Math.min(dueAt, app.now()) : dueAt };
  amend(app, campaign, withWait(campaign, timed));
  return { wait: timed, isDone };
}

/** Any sign of a player between battles keeps a campaign from pausing, or wakes it. */
export function stirred(app: App, campaign: Campaign): Campaign {
  const wait = waitOf(campaign);
  const isFought = (missionGameOf(app, campaign)?.battle.phase ?? 'setup') !== 'setup';
  if (!wait || isFought || stageOf(campaign).stage === 'offers') return campaign;
  const dueAt = wait.dueAt ?? app.now() + campaign.period;
  return amend(app, campaign, withWait(campaign, { ...wait, dueAt, followsSilence: false }));
}

/** Between battles, who is away is kept on the channel's last one, from which the next mission takes it. */
export function markAway(app: App, campaign: Campaign, player: string, isAway: boolean): void {
  const game = missionGameOf(app, campaign) ?? latestGame(app.db, channelOf(campaign));
  if (!game || game.away.includes(player) === isAway) return;
  saveGame(app.db, { ...game, away: isAway ? [...game.away, player] : game.away.filter((each) => each !== player) });
  const wait = waitOf(campaign);
  if (wait && isAway && isSettled(campaign, wait, awaitedIn(app, campaign))) answered(app, campaign, wait);
}
