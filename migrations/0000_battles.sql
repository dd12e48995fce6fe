CREATE TABLE `boards` (
	`hash` text PRIMARY KEY NOT NULL,
	`data` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`wake_at` integer,
	`data` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `games_by_channel` ON `games` (`channel_id`,`id`);--> statement-breakpoint
CREATE INDEX `games_by_wake` ON `games` (`wake_at`);--> statement-breakpoint
CREATE TABLE `interactions` (
	`id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `interactions_by_age` ON `interactions` (`at`);--> statement-breakpoint
CREATE TABLE `steps` (
	`game_id` integer NOT NULL,
	`revision` integer NOT NULL,
	`kind` text NOT NULL,
	`key` text NOT NULL,
	`hash` text NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`game_id`, `revision`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `steps_by_key` ON `steps` (`game_id`,`key`);--> statement-breakpoint
CREATE TABLE `posts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`game_id` integer,
	`kind` text NOT NULL,
	`nonce` text NOT NULL,
	`data` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `posts_by_channel` ON `posts` (`channel_id`,`id`);