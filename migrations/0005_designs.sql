CREATE TABLE `design_uses` (
	`guild_id` text NOT NULL,
	`hash` text NOT NULL,
	PRIMARY KEY(`guild_id`, `hash`)
);
--> statement-breakpoint
CREATE TABLE `designs` (
	`hash` text PRIMARY KEY NOT NULL,
	`data` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `steps` ADD `state_at` integer;--> statement-breakpoint
ALTER TABLE `steps` ADD `take` text;--> statement-breakpoint
-- Steps are now deflated. Every map that one names was saved with its game too, whose triggers note it.
DROP TRIGGER `board_of_step`;
