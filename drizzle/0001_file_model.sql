CREATE TABLE "blobs" (
	"key" text PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"file_id" uuid,
	"extraction_id" uuid,
	"size" bigint NOT NULL,
	"is_written" boolean DEFAULT false NOT NULL,
	"shared_volume_id" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "storage_claim" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"database_id" text NOT NULL,
	"volume_id" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "drafts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"chat_id" uuid NOT NULL,
	"text" text DEFAULT '' NOT NULL,
	"model" text,
	"files" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "extractions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"file_id" uuid NOT NULL,
	"owner_id" uuid NOT NULL,
	"plugin_id" text NOT NULL,
	"plugin_version" integer NOT NULL,
	"input_hash" text,
	"media_type" text NOT NULL,
	"status" text DEFAULT 'extracting' NOT NULL,
	"failure" text,
	"attempt_count" integer DEFAULT 0 NOT NULL,
	"retry_at" timestamp (3) with time zone,
	"last_turn_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"server_id" uuid,
	"unit" text NOT NULL,
	"is_viewable" boolean NOT NULL,
	"encoding" text,
	"requested_encoding" text,
	"notes" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"metadata" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"section_count" integer,
	"sections_read" integer DEFAULT 0 NOT NULL,
	"tokens" integer DEFAULT 0 NOT NULL,
	"leading_tokens" integer,
	"image_sections" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"unread_sections" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"deferred_sections" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "files" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"sha256" text,
	"storage_key" text NOT NULL,
	"name" text NOT NULL,
	"media_type" text NOT NULL,
	"size" bigint NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "files_ownerId_sha256_unique" UNIQUE("owner_id","sha256")
);
--> statement-breakpoint
-- Each attachment becomes a file and an extraction with its own id, so no blob moves.
INSERT INTO "files" ("id", "owner_id", "storage_key", "name", "media_type", "size", "created_at")
SELECT "id", "owner_id", "chat_id" || '/' || "id" || '.' || "store_tag", "name", "media_type", "size", "created_at"
FROM "attachments", "installation" WHERE "state" <> 'expired';
--> statement-breakpoint
-- An attempt count marks a failure as transient. The office and markup plugins had no view.
INSERT INTO "extractions" ("id", "file_id", "owner_id", "plugin_id", "plugin_version", "media_type", "status", "failure",
	"attempt_count", "last_turn_at", "server_id", "unit", "is_viewable", "notes", "metadata", "section_count", "sections_read",
	"tokens", "image_sections", "unread_sections")
SELECT "id", "id", "owner_id", "plugin_id", 1, "media_type",
	CASE WHEN "complete" AND "failure" IS NULL THEN 'done' ELSE 'extracting' END, "failure",
	CASE WHEN "failure" ~ 'no longer in the server''s storage|run out of space' THEN 1 ELSE 0 END, "read_at", "server_id", "unit",
	"plugin_id" NOT IN ('office', 'markup'), "notes", "metadata", "section_count", "sections_read",
	"tokens", "picture_sections", "unread_sections"
FROM "attachments" WHERE "state" <> 'expired';
--> statement-breakpoint
INSERT INTO "blobs" ("key", "owner_id", "file_id", "size", "is_written")
SELECT "storage_key", "owner_id", "id", "size", true FROM "files";
--> statement-breakpoint
INSERT INTO "blobs" ("key", "owner_id", "extraction_id", "size", "is_written")
SELECT "storage_key" || '.' || "number", "owner_id", "id", ("picture" ->> 'size')::bigint, true
FROM "sections" JOIN "files" ON "id" = "attachment_id" WHERE NOT ("picture" ->> 'isFile')::boolean;
--> statement-breakpoint
INSERT INTO "drafts" ("id", "chat_id", "text") SELECT "id", "id", "draft" FROM "chats" WHERE "draft" <> '';
--> statement-breakpoint
UPDATE "messages" SET "parts" = (
	SELECT jsonb_agg(
		CASE WHEN "part" ->> 'type' = 'attachment' THEN "part" || jsonb_build_object('extractionId', "part" -> 'id') ELSE "part" END
		ORDER BY "index")
	FROM jsonb_array_elements("parts") WITH ORDINALITY AS "items" ("part", "index")
) WHERE "parts" @> '[{"type": "attachment"}]';
--> statement-breakpoint
ALTER TABLE "chats" DROP COLUMN "draft";
--> statement-breakpoint
ALTER TABLE "attachments"
	ADD COLUMN "file_id" uuid, ADD COLUMN "extraction_id" uuid, ADD COLUMN "replaces_id" uuid,
	DROP COLUMN "plugin_id", DROP COLUMN "stored_bytes", DROP COLUMN "unit", DROP COLUMN "metadata",
	DROP COLUMN "section_count", DROP COLUMN "sections_read", DROP COLUMN "tokens", DROP COLUMN "picture_sections",
	DROP COLUMN "unread_sections", DROP COLUMN "complete", DROP COLUMN "failure", DROP COLUMN "server_id", DROP COLUMN "read_at";
--> statement-breakpoint
UPDATE "attachments" SET "file_id" = "id", "extraction_id" = "id", "notes" = '[]' WHERE "state" <> 'expired';
--> statement-breakpoint
ALTER TABLE "sections" DROP CONSTRAINT "sections_attachment_id_attachments_id_fk";
--> statement-breakpoint
DELETE FROM "sections" WHERE "attachment_id" IN (SELECT "id" FROM "attachments" WHERE "state" = 'expired');
--> statement-breakpoint
ALTER TABLE "sections" RENAME COLUMN "attachment_id" TO "extraction_id";
--> statement-breakpoint
ALTER TABLE "sections" RENAME COLUMN "picture" TO "image";
--> statement-breakpoint
ALTER TABLE "sections" RENAME CONSTRAINT "sections_attachment_id_number_pk" TO "sections_extraction_id_number_pk";
--> statement-breakpoint
ALTER TABLE "sections" ADD COLUMN "heading_path" jsonb DEFAULT '[]'::jsonb NOT NULL, ADD COLUMN "recognized_text" text, DROP COLUMN "tokens_before";
--> statement-breakpoint
ALTER TABLE "blobs" ADD CONSTRAINT "blobs_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE set null ON UPDATE no action;
--> statement-breakpoint
ALTER TABLE "blobs" ADD CONSTRAINT "blobs_extraction_id_extractions_id_fk" FOREIGN KEY ("extraction_id") REFERENCES "public"."extractions"("id") ON DELETE set null ON UPDATE no action;
--> statement-breakpoint
ALTER TABLE "drafts" ADD CONSTRAINT "drafts_chat_id_chats_id_fk" FOREIGN KEY ("chat_id") REFERENCES "public"."chats"("id") ON DELETE cascade ON UPDATE no action;
--> statement-breakpoint
ALTER TABLE "attachments" ADD CONSTRAINT "attachments_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;
--> statement-breakpoint
ALTER TABLE "attachments" ADD CONSTRAINT "attachments_extraction_id_extractions_id_fk" FOREIGN KEY ("extraction_id") REFERENCES "public"."extractions"("id") ON DELETE no action ON UPDATE no action;
--> statement-breakpoint
ALTER TABLE "extractions" ADD CONSTRAINT "extractions_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE cascade ON UPDATE no action;
--> statement-breakpoint
ALTER TABLE "extractions" ADD CONSTRAINT "extractions_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
--> statement-breakpoint
ALTER TABLE "sections" ADD CONSTRAINT "sections_extraction_id_extractions_id_fk" FOREIGN KEY ("extraction_id") REFERENCES "public"."extractions"("id") ON DELETE cascade ON UPDATE no action;
--> statement-breakpoint
CREATE INDEX "blobs_owner_id_index" ON "blobs" USING btree ("owner_id");
--> statement-breakpoint
CREATE INDEX "blobs_file_id_index" ON "blobs" USING btree ("file_id");
--> statement-breakpoint
CREATE INDEX "blobs_extraction_id_index" ON "blobs" USING btree ("extraction_id");
--> statement-breakpoint
CREATE INDEX "blobs_released" ON "blobs" USING btree ("key") WHERE "blobs"."file_id" is null and "blobs"."extraction_id" is null;
--> statement-breakpoint
CREATE INDEX "drafts_chat_id_index" ON "drafts" USING btree ("chat_id");
--> statement-breakpoint
CREATE INDEX "attachments_owner_id_state_index" ON "attachments" USING btree ("owner_id","state");
--> statement-breakpoint
CREATE INDEX "attachments_file_id_index" ON "attachments" USING btree ("file_id");
--> statement-breakpoint
CREATE INDEX "attachments_extraction_id_index" ON "attachments" USING btree ("extraction_id");
--> statement-breakpoint
CREATE INDEX "extractions_file_id_index" ON "extractions" USING btree ("file_id");
--> statement-breakpoint
CREATE INDEX "extractions_owner_id_index" ON "extractions" USING btree ("owner_id");
--> statement-breakpoint
CREATE INDEX "extractions_leased" ON "extractions" USING btree ("server_id") WHERE "extractions"."server_id" is not null;
--> statement-breakpoint
CREATE INDEX "extractions_unfinished" ON "extractions" USING btree ("owner_id") WHERE "extractions"."status" <> 'done';
