CREATE TABLE "project_members" (
	"project_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"role" text NOT NULL,
	CONSTRAINT "project_members_project_id_user_id_pk" PRIMARY KEY("project_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "chats" ADD COLUMN "kind" text DEFAULT 'chat' NOT NULL;--> statement-breakpoint
ALTER TABLE "chats" ADD COLUMN "instructions" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "chats" ADD COLUMN "project_id" uuid;--> statement-breakpoint
ALTER TABLE "chats" ADD COLUMN "source_id" uuid;--> statement-breakpoint
ALTER TABLE "project_members" ADD CONSTRAINT "project_members_project_id_chats_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."chats"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "project_members" ADD CONSTRAINT "project_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "project_members_user_id_index" ON "project_members" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_project_id_chats_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."chats"("id") ON DELETE set null ON UPDATE no action DEFERRABLE;--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_source_id_chats_id_fk" FOREIGN KEY ("source_id") REFERENCES "public"."chats"("id") ON DELETE cascade ON UPDATE no action DEFERRABLE;--> statement-breakpoint
CREATE INDEX "chats_by_project" ON "chats" USING btree ("project_id") WHERE "chats"."project_id" is not null;--> statement-breakpoint
CREATE INDEX "chats_by_source" ON "chats" USING btree ("source_id") WHERE "chats"."source_id" is not null;--> statement-breakpoint
CREATE INDEX "chats_by_kind" ON "chats" USING btree ("kind","owner_id") WHERE "chats"."kind" <> 'chat';