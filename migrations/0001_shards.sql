CREATE TABLE `shard_layout` (
	`data` text NOT NULL
);
