import { buildUpload } from './uploads.ts';

const uploadKinds = ['document', 'table', 'container'];

/**
 * Creates a project for each user, with the next user as its editor. The returned records hold the
 * acknowledged writes of both.
 */
export const createSharedProjects = (callersByUser) =>
  Promise.all(
    callersByUser.map(async ([owner], number) => {
      const [member] = callersByUser[(number + 1) % callersByUser.length];
      const { id } = await owner.createProject();
      await owner.trpc.projects.setMember.mutate({
        projectId: id,
        email: member.email,
        role: 'editor',
      });
      return { id, number, memberId: member.id, isRevoked: false, files: [], uploadCount: 0 };
    }),
  );

/** Creates the actions of a user who owns `ownProject` and is an editor of `sharedProject`. */
export function createProjectActions(
  { ownProject, sharedProject },
  { random, tryUpload, retryUntilResponse },
) {
  async function uploadProjectFile(project, expectedReasons = []) {
    const marker = `project${project.number}mark${project.uploadCount++}`;
    const file = await tryUpload(
      ({ openProject }) => openProject(project.id),
      buildUpload(uploadKinds, marker, random),
      expectedReasons,
    );
    if (file) project.files.push({ ...file, state: 'sent' });
  }

  return {
    uploadToOwnProject: () => uploadProjectFile(ownProject),

    /** The owner may revoke access at any moment. */
    uploadToSharedProject: () => uploadProjectFile(sharedProject, ['not_found']),

    async removeProjectFile() {
      const file = ownProject.files.find(({ state }) => state === 'sent');
      if (!file) return;
      const input = { projectId: ownProject.id, attachmentId: file.id };
      await retryUntilResponse(({ trpc }) => trpc.projects.removeFile.mutate(input), ['not_found']);
      file.state = 'removed';
    },

    /** Access is never granted again, since a delayed retry could then revoke it a second time. */
    async revokeMember() {
      if (!ownProject.files.length) return;
      const input = { projectId: ownProject.id, userId: ownProject.memberId };
      await retryUntilResponse(
        ({ trpc }) => trpc.projects.removeMember.mutate(input),
        ['not_found'],
      );
      ownProject.isRevoked = true;
    },
  };
}
