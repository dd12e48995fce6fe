CREATE TABLE `aliases` (
	`game_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`salt` text NOT NULL,
	PRIMARY KEY(`game_id`, `user_id`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `board_uses` (
	`game_id` integer NOT NULL,
	`hash` text NOT NULL,
	PRIMARY KEY(`game_id`, `hash`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `departures` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`since` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `members` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	PRIMARY KEY(`guild_id`, `user_id`)
);
--> statement-breakpoint
ALTER TABLE `steps` ADD `former_hash` text;--> statement-breakpoint
CREATE INDEX `games_by_guild` ON `games` (`guild_id`);--> statement-breakpoint
INSERT OR IGNORE INTO `board_uses` SELECT `id`, json_extract(`data`, '$.battle.board') FROM `games` WHERE json_valid(`data`);--> statement-breakpoint
INSERT OR IGNORE INTO `board_uses` SELECT `game_id`, json_extract(`data`, '$.battle.board') FROM `steps` WHERE json_valid(`data`);--> statement-breakpoint
CREATE TRIGGER `board_of_new_game` AFTER INSERT ON `games` WHEN json_valid(NEW.`data`) BEGIN INSERT OR IGNORE INTO `board_uses` VALUES (NEW.`id`, json_extract(NEW.`data`, '$.battle.board')); END;--> statement-breakpoint
CREATE TRIGGER `board_of_game` AFTER UPDATE OF `data` ON `games` WHEN json_valid(NEW.`data`) BEGIN INSERT OR IGNORE INTO `board_uses` VALUES (NEW.`id`, json_extract(NEW.`data`, '$.battle.board')); END;--> statement-breakpoint
CREATE TRIGGER `board_of_step` AFTER INSERT ON `steps` WHEN json_valid(NEW.`data`) BEGIN INSERT OR IGNORE INTO `board_uses` VALUES (NEW.`game_id`, json_extract(NEW.`data`, '$.battle.board')); END;--> statement-breakpoint
DROP TRIGGER `ledger_no_update`;--> statement-breakpoint
DROP TRIGGER `ledger_no_delete`;--> statement-breakpoint
CREATE TRIGGER `ledger_no_update` BEFORE UPDATE OF `campaign_id`, `number`, `at`, `kind`, `amount`, `game_id`, `reverses` ON `ledger` BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;--> statement-breakpoint
CREATE TRIGGER `ledger_no_delete` BEFORE DELETE ON `ledger` WHEN EXISTS (SELECT 1 FROM `campaigns` WHERE `id` = OLD.`campaign_id`) BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;
