-- "has_stale_terms" is added as true, which marks every existing row without rewriting it.
CREATE TABLE "embeddings" (
	"extraction_id" uuid NOT NULL,
	"model" text NOT NULL,
	"section" integer NOT NULL,
	"start" integer NOT NULL,
	"end" integer NOT NULL,
	"embedding" real[] NOT NULL,
	"signs" "varbit" NOT NULL,
	CONSTRAINT "embeddings_pkey" PRIMARY KEY("extraction_id","model","section","start")
);
--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "has_stale_terms" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ALTER COLUMN "has_stale_terms" SET DEFAULT false;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "passages" jsonb;--> statement-breakpoint
ALTER TABLE "sections" ADD COLUMN "has_stale_terms" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "sections" ALTER COLUMN "has_stale_terms" SET DEFAULT false;--> statement-breakpoint
ALTER TABLE "embeddings" ADD CONSTRAINT "embeddings_extraction_id_extractions_id_fk" FOREIGN KEY ("extraction_id") REFERENCES "public"."extractions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "messages_with_stale_terms" ON "messages" USING btree ("id") WHERE "messages"."has_stale_terms";--> statement-breakpoint
CREATE INDEX "sections_with_stale_terms" ON "sections" USING btree ("extraction_id") WHERE "sections"."has_stale_terms";