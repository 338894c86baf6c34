ALTER TABLE "messages" ADD COLUMN "omissions" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "original_size" bigint;