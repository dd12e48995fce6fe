CREATE TABLE `table_files` (
	`id` text PRIMARY KEY NOT NULL,
	`message_id` integer NOT NULL,
	`name` text NOT NULL,
	`description` text NOT NULL,
	`data` blob NOT NULL,
	FOREIGN KEY (`message_id`) REFERENCES `table_messages`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `table_files_by_message` ON `table_files` (`message_id`);--> statement-breakpoint
CREATE TABLE `table_messages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`version` integer NOT NULL,
	`owner` text,
	`data` text NOT NULL
);
