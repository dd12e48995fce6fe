import { RESTJSONErrorCodes as Codes, DiscordAPIError } from 'discord.js';
import { ChannelError, type ChannelFault } from '../services/channels.js';
import { causeOf } from '../store/hostError.js';
import type { Bar } from '../views/heldPosts.js';

const BY_CODE: Record<number | string, ChannelFault> = {
  10003: 'gone', // Unknown channel
  10004: 'gone', // Unknown server
  10015: 'gone', // Unknown webhook
  10062: 'gone', // Unknown interaction
  50027: 'gone', // An interaction's token is bad or has expired
  10008: 'no message',
  50001: 'forbidden', // Missing access
  50013: 'forbidden', // Missing permissions
  50083: 'forbidden', // An archived thread, which could not be reopened
  160005: 'forbidden', // A locked thread
  50007: 'forbidden', // Takes no direct messages
  50278: 'forbidden', // Shares no server with the bot
  40005: 'refused', // Too large
  40060: 'refused', // Already acknowledged
  50006: 'refused', // Empty
  50035: 'refused', // Invalid body
  200000: 'refused', // Blocked by AutoMod
  30046: 'outage', // Too many edits to old messages
};

const BARS: Record<number | string, Bar> = { 50001: 'unseen', 50083: 'locked', 160005: 'locked' };

const BY_STATUS: Record<number, ChannelFault> = { 400: 'refused', 403: 'forbidden', 413: 'refused' };

/** Whatever is not known to be permanent is an outage, so that no post is given up on a guess. */
export function faultOf(error: unknown): ChannelFault {
  return (error instanceof DiscordAPIError && (BY_CODE[error.code] ?? BY_STATUS[error.status])) || 'outage';
}

export function asChannelError(error: unknown): ChannelError {
  return error instanceof DiscordAPIError
    ? new ChannelError(faultOf(error), `${error.code}: ${error.message}`, BARS[error.code])
    : new ChannelError(faultOf(error), causeOf(error));
}

export const isArchived = (error: unknown) =>
  error instanceof DiscordAPIError && error.code === Codes.InvalidActionOnArchivedThread;

export const hasStatus = (error: unknown, ...statuses: number[]) =>
  error instanceof DiscordAPIError && statuses.includes(error.status);
