// Members of two servers send random but plausible commands and buttons, and every answer and post is checked.
import { playOut, tally } from '../../../src/battle/forecast.js';
import type { RawOptions } from '../../../src/commands/bot.js';
import type { Caller, Command } from '../../../src/commands/define.js';
import { ACTIONS, COMMANDS } from '../../../src/commands/registry.js';
import { type Game, isRunning } from '../../../src/game/game.js';
import type { Button, Form, Message, Reply, Select } from '../../../src/game/message.js';
import { required } from '../../../src/rules/result.js';
import { startClock } from '../../../src/services/clock.js';
import { render } from '../../../src/services/pictures/render.js';
import { campaignsOf } from '../../../src/store/campaigns.js';
import { latestGame } from '../../../src/store/games.js';
import { type Club, controlsOf, openClub, type Said, upload } from '../club.js';
import { chanceFrom, seedSecrets } from './chance.js';
import { type Checked, checkChoices, checkFile, checkForm, checkMessage, checkRefusal, WalkFault } from './checks.js';
import { type Errand, FIRST_CONTRACT, FIRST_OUTING, FOUNDING, habitsAt } from './habits.js';
import { optionsFor, sampleUploads, type Wishes } from './typing.js';

type Place = Pick<Caller, 'guildId' | 'channelId'>;

const MAIN: Place = { guildId: 'club', channelId: 'hall' };
const PLACES = [MAIN, { guildId: 'club', channelId: 'annexe' }, { guildId: 'rivals', channelId: 'abroad' }];
const MEMBERS = ['gm', 'kai', 'mira', 'zed'];
const MANAGER = 'admin';
const HOUR = 60 * 60 * 1000;
/** A forecast plays whole battles, and the others sweep away a company with a past. */
const SELDOM = /^(battle forecast|campaign new|privacy)/;

export interface WalkOptions {
  seed: string;
  /** It goes on past this, to at most three times as many, while some command or button has not been sent. */
  steps: number;
  /** The share of replies' pictures that are drawn. */
  pictures?: number;
  /** For showing that the checks can fail. */
  sabotage?: (club: Club) => void;
}

export interface WalkReport {
  /** By `/command` or `[action]`. */
  counts: Map<string, { sent: number; accepted: number }>;
  unsent: string[];
  checked: Record<Checked, number>;
  /** The steps that were accepted, since a refusal changes nothing, and any that failed. */
  steps: string[];
  fault?: WalkFault;
}

interface Shown {
  control: Button | Select;
  place: Place;
  /** Who alone can see it. */
  reader: string | undefined;
}

const commandNamed = (name: string) =>
  required(
    COMMANDS.find((each) => each.name === name),
    name,
  );

const actionOf = ({ control }: Shown) => `[${control.custom_id.split(':')[0]}]`;

const typedOut = (options: RawOptions) =>
  Object.entries(options)
    .map(([key, value]) => ` ${key}:${JSON.stringify(typeof value === 'object' ? value.name : value)}`)
    .join('');

class Walker {
  private readonly chance;
  private readonly clock;
  private readonly uploads = sampleUploads();
  private readonly shown: Shown[] = [];
  private readonly audited = new Set<string>();
  private readonly firsts = COMMANDS.flatMap((command) => {
    const flags = Object.keys(command.options).filter((name) => command.options[name]?.type === 'boolean');
    return [[], ...flags.map((flag) => [`${flag}=true`])].map((wanted) => ({ command, wanted }));
  });
  private place = MAIN;
  /** The controls that the last step brought. */
  private fresh: Shown[] = [];
  private readonly errands: Errand[] = [['campaign new', ['name=Grey Lancers'], 'gm']];
  readonly counts = new Map(
    [...COMMANDS.map(({ name }) => `/${name}`), ...ACTIONS.map(({ name }) => `[${name}]`)].map((name) => [
      name,
      { sent: 0, accepted: 0 },
    ]),
  );
  readonly checked = { record: 0, scenario: 0, 'force list': 0 };
  readonly steps: string[] = [];

  constructor(
    private readonly club: Club,
    private readonly options: WalkOptions,
  ) {
    this.chance = chanceFrom(options.seed);
    this.clock = startClock(club.app);
  }

  private get game(): Game | undefined {
    return latestGame(this.club.app.db, this.place.channelId);
  }

  private countOf = (name: string) => required(this.counts.get(name), name);

  private member = (id: string) => this.club.member(id, { ...this.place, managesServer: id === MANAGER });

  unsent = () => [...this.counts].flatMap(([name, { sent }]) => (sent === 0 ? name : []));

  close = () => this.clock.stop();

  /** Usually someone who may use it. */
  private senderFor(who: string, isSure = false): string {
    const { chance, game } = this;
    const players = Object.values(game?.seats ?? {});
    const gms = who.startsWith('campaign') ? campaignsOf(this.club.app.db, this.place.guildId)[0]?.gms : game?.gms;
    const entitled = who === 'players' ? [...players, ...players, ...(gms ?? [])] : who.includes('GM') ? gms : [];
    if (/manage/i.test(who) && (isSure || chance.odds(0.8))) return MANAGER;
    return (
      ((isSure || chance.odds(0.92)) && chance.pick(entitled ?? [])) || (chance.pick([...MEMBERS, MANAGER]) ?? MANAGER)
    );
  }

  private see(message: Message, place: Place, reader?: string): void {
    checkMessage(message);
    for (const control of controlsOf(message)) {
      if (control.type === 2 && control.disabled) continue;
      for (const list of [this.shown, this.fresh]) list.push({ control, place, reader });
    }
  }

  private checkChannels(): void {
    const posts = this.club.posts();
    const [error] = this.club.errors;
    if (error) throw new WalkFault('internal error', error);
    for (const post of posts) this.see(post, PLACES.find(({ channelId }) => channelId === post.channelId) ?? MAIN);
  }

  private async send(name: string, by: string, words: string, answer: () => Promise<Said<Reply>>, isEarlier = false) {
    const count = this.countOf(name);
    count.sent++;
    this.steps.push(`#${this.place.channelId} ${by}: ${words}`);
    const reply = await answer();
    this.checkChannels();
    this.see(reply, this.place, by);
    for (const file of reply.files ?? []) {
      const kind = checkFile(this.club.app.library, file, !isEarlier && this.game?.battle.phase !== 'over');
      if (kind) this.checked[kind]++;
      if (kind && kind !== 'record') this.uploads.push(upload(file.name, file.data));
    }
    if (reply.picture && this.chance.odds(this.options.pictures ?? 0)) {
      checkMessage({ files: [await render(reply.picture)] });
    }
    if (reply.refused) {
      checkRefusal(reply.text);
      this.steps.pop();
      return;
    }
    count.accepted++;
    if (reply.form) await this.fillIn(by, reply.form);
    if (name === '/campaign new')
      this.errands.push(...FOUNDING, ...(count.accepted === 1 ? [...FIRST_OUTING, ...FIRST_CONTRACT] : []));
  }

  private fillIn(by: string, form: Form): Promise<void> {
    checkForm(form);
    const { customId, value, max } = form;
    const text =
      this.chance.pick(['Dawn.\r\n\r\n# @everyone', `${value}\nAnd then rain.`, '*\n'.repeat(max / 2), ' ']) ?? '';
    const words = `writes ${JSON.stringify(text.slice(0, 40))} in ${customId}`;
    return this.send(`[${customId.split(':')[0]}]`, by, words, () => this.member(by).press(customId, text));
  }

  private run(by: string, name: string, options: RawOptions) {
    const answer = () => this.member(by).run(name, options);
    return this.send(`/${name}`, by, `/${name}${typedOut(options)}`, answer, 'back' in options);
  }

  private type(command: Command, wishes: Wishes = { wanted: [] }, sender?: string) {
    const { chance, game, uploads } = this;
    const { name, access } = command;
    // A battle of a campaign can be set up only by that campaign's GM.
    const by =
      sender ?? this.senderFor(wishes.wanted.includes('campaign') ? 'campaign GM' : access.who, wishes.isExact);
    const suggest = (option: string, typed: string, others: Record<string, string>) => {
      this.steps.push(
        `#${this.place.channelId} ${by}: autocomplete of /${name}${typedOut({ ...others, [option]: typed })}`,
      );
      const choices = this.member(by).suggest(name, option, typed, others);
      this.checkChannels();
      checkChoices(choices);
      this.steps.pop();
      return choices;
    };
    return this.run(
      by,
      name,
      optionsFor(
        { chance, game, members: MEMBERS, uploads, suggest, isCareful: Boolean(wishes.isExact) },
        command,
        wishes,
      ),
    );
  }

  /** Seldom accepted kinds come first. */
  private press(shown: readonly Shown[]) {
    const { chance } = this;
    const among = shown.filter(({ place }) => place === this.place);
    const chosen = chance.weighted(among, (each) => 1 / (1 + this.countOf(actionOf(each)).accepted));
    if (!chosen) return this.anyCommand();
    const { control, reader } = chosen;
    const offered = control.type === 3 ? control.options.map(({ value }) => value) : [];
    const picks = control.type === 3 ? chance.between(1, control.max_values ?? 1) : 0;
    const values = [...new Set(Array.from({ length: picks }, () => chance.pick(offered) ?? ''))];
    const action = ACTIONS.find(({ name }) => `[${name}]` === actionOf(chosen));
    const by = reader ?? this.senderFor(action?.access.who ?? '');
    const words = `presses ${[control.custom_id, ...values].join(' ')}`;
    return this.send(actionOf(chosen), by, words, () => this.member(by).press(control.custom_id, ...values));
  }

  /** Each is sent once bare and once with each of its flags, which may bring other buttons; then the least accepted. */
  private anyCommand() {
    const [first] = this.firsts.splice(this.chance.between(0, this.firsts.length - 1), 1);
    if (first) return this.type(first.command, { wanted: first.wanted, isExact: true });
    const weightOf = ({ name }: Command) => 1 / (1 + this.countOf(`/${name}`).accepted * (SELDOM.test(name) ? 50 : 1));
    return this.type(required(this.chance.weighted(COMMANDS, weightOf), 'a command'));
  }

  private habit() {
    const hasCampaign = campaignsOf(this.club.app.db, this.place.guildId).length > 0;
    const habit = this.chance.weighted(habitsAt(this.game, hasCampaign), ([, weight]) => weight);
    const [name, , ...wanted] = required(habit, 'a habit');
    return this.type(commandNamed(name), { wanted });
  }

  private runErrand([name, wanted, by]: Errand) {
    const founder = campaignsOf(this.club.app.db, this.place.guildId)[0]?.gms[0];
    return this.type(commandNamed(name), { wanted, isExact: true }, by ?? founder);
  }

  private async wait(): Promise<void> {
    const hours = this.chance.pick([1, 12, 40, 100]) ?? 1;
    this.steps.push(`${hours} hours pass`);
    this.club.clock.now += hours * HOUR;
    await this.clock.tick();
    this.checkChannels();
  }

  /** Every set-up that is played is saved, and every ending exported. */
  private async audit(): Promise<void> {
    const { game } = this;
    if (!game || game.battle.revision === 0) return;
    const key = isRunning(game) ? `${game.id}` : `${game.id} ${game.battle.revision}`;
    if (this.audited.has(key)) return;
    this.audited.add(key);
    await this.run(MANAGER, isRunning(game) ? 'battle save' : 'battle export', {});
    if (!isRunning(game) && game.contract) await this.run(MANAGER, 'company export', {});
  }

  async step(): Promise<void> {
    const { chance } = this;
    const fresh = this.fresh.splice(0);
    const untried = this.shown.filter((each) => each.place === this.place && this.countOf(actionOf(each)).sent === 0);
    this.club.clock.now += 1000;
    const errand = untried.length === 0 && this.errands.shift();
    const lot = chance.between(1, 100);
    if (untried.length > 0) await this.press(untried);
    else if (errand) await this.runErrand(errand);
    else if (fresh.length > 0 && chance.odds(0.45)) await this.press(fresh);
    else if (lot <= 2) this.place = chance.pick([MAIN, ...PLACES]) ?? MAIN;
    else if (lot <= 5) await this.wait();
    else if (lot <= 13) await this.press(chance.odds(0.5) ? this.shown : this.shown.slice(-25));
    else if (lot <= (this.firsts.length > 0 ? 40 : 55)) await this.habit();
    else await this.anyCommand();
    await this.audit();
  }

  /** Ends the battles still under way, so that their records are verified too. */
  async finish(): Promise<void> {
    for (const place of PLACES) {
      this.place = place;
      if (this.game && isRunning(this.game)) await this.run(MANAGER, 'battle end', {});
      await this.audit();
    }
  }
}

/** The same seed gives the same walk. It stops at its first fault. */
export async function walk(options: WalkOptions): Promise<WalkReport> {
  const club = await openClub();
  club.expectsErrors = true;
  club.app.forecaster = {
    forecast: async (battle, { seed }) => tally([playOut(battle, seed)]),
    close: async () => {},
  };
  options.sabotage?.(club);
  const walker = new Walker(club, options);
  const { counts, checked, steps } = walker;
  const restoreSecrets = seedSecrets(options.seed);
  try {
    const goesOn = (done: number) => done < options.steps * (walker.unsent().length > 0 ? 3 : 1);
    for (let done = 0; goesOn(done); done++) await walker.step();
    await walker.finish();
    return { counts, checked, steps, unsent: walker.unsent() };
  } catch (error) {
    const thrown = error instanceof Error ? error.stack : error;
    const fault = error instanceof WalkFault ? error : new WalkFault('internal error', String(thrown));
    return { counts, checked, steps, unsent: walker.unsent(), fault };
  } finally {
    restoreSecrets();
    await walker.close();
    club.app.db.$client.close();
  }
}

export function totalsOf(reports: readonly WalkReport[]) {
  const counts = reports.flatMap((report) => [...report.counts]);
  const total = (what: 'sent' | 'accepted', only?: string) =>
    counts.reduce((sum, [name, count]) => sum + (name === (only ?? name) ? count[what] : 0), 0);
  const names = [...new Set(counts.map(([name]) => name))];
  return {
    sent: total('sent'),
    accepted: total('accepted'),
    battles: total('accepted', '/battle start'),
    campaigns: total('accepted', '/campaign new'),
    unsent: names.filter((name) => total('sent', name) === 0),
    neverAccepted: names.filter((name) => total('accepted', name) === 0),
  };
}
