import { desc, eq, lte } from 'drizzle-orm';
import { z } from 'zod';
import { wakeOf } from '../campaign/autopilot.js';
import { type Campaign, type Company, companySchema, postingSchema } from '../campaign/company.js';
import { pricesSchema } from '../campaign/prices.js';
import { messageSchema } from '../game/message.js';
import type { Db } from './database.js';
import { packWithDesigns, unpackWithDesigns } from './designs.js';
import { guildOfGame } from './games.js';
import { cachedReader } from './rowCache.js';
import { campaigns, settlements } from './schema/campaigns.js';
import { storedChangeSchema, storedCompanySchema } from './shapes.js';

const parsedCompany = cachedReader(storedCompanySchema);

const fromRow = (db: Db, { id, guildId, data }: typeof campaigns.$inferSelect): Campaign => ({
  ...parsedCompany(db, id, data),
  id,
  guildId,
});

export function loadCampaign(db: Db, id: number): Campaign | undefined {
  const row = db.select().from(campaigns).where(eq(campaigns.id, id)).get();
  return row && fromRow(db, row);
}

const headingSchema = companySchema
  .pick({ name: true, gms: true, home: true, spending: true, autopilot: true })
  .extend({ people: z.array(z.object({ player: z.string().nullable() })) });
const parsedHeading = cachedReader(headingSchema);

/** Enough of a server's campaigns to choose between them, newest first. */
export const campaignsOf = (db: Db, guildId: string) =>
  db
    .select()
    .from(campaigns)
    .where(eq(campaigns.guildId, guildId))
    .orderBy(desc(campaigns.id))
    .all()
    .map(({ id, data }) => ({ ...parsedHeading(db, id, data), id }));

export function insertCampaign(db: Db, guildId: string, company: Company): Campaign {
  const { lastInsertRowid } = db
    .insert(campaigns)
    .values({ guildId, wakeAt: wakeOf(company), data: packWithDesigns(db, guildId, company) })
    .run();
  return { ...company, id: Number(lastInsertRowid), guildId };
}

export function saveCampaign(db: Db, campaign: Campaign): Campaign {
  const { id, guildId, ...company } = campaign;
  db.update(campaigns)
    .set({ wakeAt: wakeOf(company), data: packWithDesigns(db, guildId, company) })
    .where(eq(campaigns.id, id))
    .run();
  return campaign;
}

/** Campaigns on autopilot that have something to do. */
export const dueCampaigns = (db: Db, now: number) =>
  db.select({ id: campaigns.id }).from(campaigns).where(lte(campaigns.wakeAt, now)).all();

/** What it takes to reverse a battle's settlement. */
const settlementSchema = z.object({
  change: storedChangeSchema,
  postings: z.array(postingSchema),
  terms: pricesSchema.nullable(),
  /** Its entries' numbers, and the balance before them. */
  entries: z.array(z.int()),
  balance: z.int(),
  /** Where the ledger ended after it, which a battle that was called off has no entry to show. 0.1.0 did not keep it. */
  lastEntry: z.int().optional(),
  /** The after-action post, for `/gm repost`. Null if the battle never began. */
  post: messageSchema.nullable(),
});
export type StoredSettlement = z.infer<typeof settlementSchema>;

export function loadSettlement(db: Db, gameId: number): StoredSettlement | undefined {
  const row = db.select().from(settlements).where(eq(settlements.gameId, gameId)).get();
  return row && unpackWithDesigns(db, settlementSchema, row.data);
}

export function insertSettlement(db: Db, gameId: number, settlement: StoredSettlement): void {
  db.insert(settlements)
    .values({ gameId, data: packWithDesigns(db, guildOfGame(db, gameId), settlement) })
    .run();
}

export function deleteSettlement(db: Db, gameId: number): void {
  db.delete(settlements).where(eq(settlements.gameId, gameId)).run();
}
