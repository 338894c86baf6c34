import { describeAttachmentStorageContract } from './contract.ts';
import { createMemoryAttachmentStorage } from './memory.ts';

describeAttachmentStorageContract(createMemoryAttachmentStorage);
