ALTER TABLE `campaigns` ADD `wake_at` integer;--> statement-breakpoint
CREATE INDEX `campaigns_by_wake` ON `campaigns` (`wake_at`);