// Moves a campaign with no GM on when a wait is over. All that it knows is in the database, so a restart loses nothing.

import { endOf, leadingOffer, stageOf, waitOf, wakeOf, withWait } from '../../campaign/autopilot.js';
import type { Campaign } from '../../campaign/company.js';
import { missionFault } from '../../campaign/contracts/balance.js';
import type { Wait } from '../../campaign/council.js';
import { playersOf } from '../../campaign/proposals.js';
import { loadCampaign } from '../../store/campaigns.js';
import { transaction } from '../../store/database.js';
import { calling, pausedWords, readyRow } from '../../views/campaign/autopilot.js';
import type { App } from '../app.js';
import { Refusal } from '../refusal.js';
import { resolveTurn } from '../resolver.js';
import { beforeStart } from './aftermath.js';
import { amend, denyIf, openCampaign } from './books.js';
import { missionGameOf, signOffer } from './contracts.js';
import { checkMission, setUpMission } from './missions.js';
import { count, drop } from './proposals.js';
import { callQuartermaster, channelOf, say, withOpenWait } from './waits.js';

/** What is left to do once a transaction has been committed. */
type Errand = () => Promise<unknown>;

const stopClock = (app: App, campaign: Campaign, wait: Wait) =>
  amend(app, campaign, withWait(campaign, { ...wait, dueAt: null }));

/** Nobody is pinged, as nobody is listening. */
function pause(app: App, campaign: Campaign, wait: Wait): undefined {
  const { stage } = stageOf(campaign);
  say(app, stopClock(app, campaign, wait), {
    content: pausedWords(stage),
    ...(stage !== 'offers' && { components: [readyRow(campaign, wait)] }),
  });
}

function startMission(app: App, campaign: Campaign, wait: Wait): Errand | undefined {
  const game = missionGameOf(app, campaign);
  if (game?.battle.phase !== 'setup' || game.faulted) return void stopClock(app, campaign, wait);
  if (wait.followsSilence && wait.ready.length === 0) return pause(app, campaign, wait);
  // It has its terms already if the bot stopped between this and the first step.
  const started = campaign.terms[game.id] ? game : beforeStart(app, game);
  return () => resolveTurn(app, started, null);
}

function actOn(app: App, campaign: Campaign, wait: Wait): Errand | undefined {
  const { stage } = stageOf(campaign);
  const channelId = channelOf(campaign);
  if (stage === 'mission') return startMission(app, campaign, wait);
  if (stage === 'offers') {
    const offer = leadingOffer(wait);
    return offer ? void signOffer(app, campaign, channelId, null, offer) : pause(app, campaign, wait);
  }
  const outfitted = callQuartermaster(app, campaign);
  return async () => {
    denyIf(missionFault(outfitted));
    checkMission(app, outfitted, channelId);
    await setUpMission(app, campaign.id, channelId, null);
  };
}

/** One thing that is due. */
function attend(app: App, id: number): Errand | undefined {
  const before = openCampaign(app, id);
  if (!before.autopilot) return undefined;
  const due = before.proposals.find(({ dueAt }) => dueAt !== null && dueAt <= app.now());
  if (due) return void count(app, before, due);
  const { campaign, wait } = withOpenWait(app, before);
  const ends = endOf(campaign, wait);
  return ends !== null && ends <= app.now() ? actOn(app, campaign, wait) : undefined;
}

/** What cannot go on is told to the players, and waits for them to try again. */
function giveUp(app: App, id: number, why: string): void {
  const campaign = openCampaign(app, id);
  const due = campaign.proposals.find(({ dueAt }) => dueAt !== null && dueAt <= app.now());
  if (due) return void drop(app, campaign, due, `lapses. ${why}`);
  const wait = waitOf(campaign);
  if (!wait) return;
  const stalled = { ...wait, ready: [], dueAt: null };
  amend(app, campaign, withWait(campaign, stalled));
  say(app, campaign, {
    ...calling(playersOf(campaign), `The campaign cannot go on yet. ${why} Press **Ready** to try again.`),
    components: [readyRow(campaign, stalled)],
  });
}

/** More steps than this in a row would be a fault of ours, and the clock comes back anyway. */
const MOST_STEPS = 24;

async function run(app: App, id: number): Promise<void> {
  for (let step = 0; step < MOST_STEPS; step++) {
    const campaign = loadCampaign(app.db, id);
    if (!campaign || (wakeOf(campaign) ?? Number.POSITIVE_INFINITY) > app.now()) return;
    const channelId = channelOf(campaign);
    const inTurn = <T>(work: () => T) => app.turnstile.pass(channelId, () => transaction(app.db, work));
    try {
      await (await inTurn(() => attend(app, id)))?.();
    } catch (error) {
      if (!(error instanceof Refusal)) app.log.error({ err: error, campaign: id }, 'a campaign could not go on');
      await inTurn(() =>
        giveUp(
          app,
          id,
          error instanceof Refusal ? error.message : 'There was a fault in the bot, which is in its log.',
        ),
      );
    } finally {
      for (const each of new Set([channelId, ...campaign.proposals.map((proposal) => proposal.channelId)]))
        app.flush(each);
    }
  }
}

const running = new WeakMap<App, Map<number, Promise<void>>>();

/** Does all that is due for a campaign. Calls for one campaign take turns, so that none is done twice. */
export function steer(app: App, id: number): Promise<void> {
  const queue = running.get(app) ?? new Map<number, Promise<void>>();
  running.set(app, queue);
  const next = () => run(app, id);
  const turn: Promise<void> = (queue.get(id)?.then(next, next) ?? next()).finally(
    () => queue.get(id) === turn && queue.delete(id),
  );
  queue.set(id, turn);
  return turn;
}
