CREATE TABLE "entry_lists" (
	"extraction_id" uuid PRIMARY KEY NOT NULL,
	"entries" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "extractions" ADD COLUMN "entry_count" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "extractions" ADD COLUMN "entry_starts" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "sections" ADD COLUMN "entry_path" text;--> statement-breakpoint
ALTER TABLE "sections" ADD COLUMN "entry_summary" jsonb;--> statement-breakpoint
ALTER TABLE "entry_lists" ADD CONSTRAINT "entry_lists_extraction_id_extractions_id_fk" FOREIGN KEY ("extraction_id") REFERENCES "public"."extractions"("id") ON DELETE cascade ON UPDATE no action;