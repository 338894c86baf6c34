import { DeleteObjectsCommand, S3, type DeleteObjectsCommandInput } from '@aws-sdk/client-s3';
import { hash } from 'node:crypto';

export function createS3Client(endpoint: string | undefined) {
  const { AWS_REGION, AWS_DEFAULT_REGION } = process.env;
  const agent = {
    // With the default `maxSockets` of 50, slow downloads would exhaust the connection pool.
    maxSockets: Infinity,
    // Closes an idle pooled connection before a firewall or NAT can drop it silently.
    timeout: 5000,
  };
  return new S3({
    endpoint,
    region: AWS_REGION || AWS_DEFAULT_REGION || (endpoint && 'us-east-1'),
    forcePathStyle: Boolean(endpoint),
    // Many S3-compatible stores reject the trailing checksums that are otherwise sent.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { httpAgent: agent, httpsAgent: agent },
    // Otherwise the SDK prints to the console whenever a streamed upload fails.
    logger: { debug() {}, info() {}, warn() {}, error() {} },
  });
}

/** The SDK sends only a CRC32, but older MinIO and Dell ECS require `Content-MD5`. */
export function createDeleteObjectsCommand(input: DeleteObjectsCommandInput) {
  const command = new DeleteObjectsCommand(input);
  command.middlewareStack.add(
    (next) => (args) => {
      const { headers, body } = args.request as { headers: Record<string, string>; body: string };
      headers['content-md5'] = hash('md5', body, 'base64');
      return next(args);
    },
    { step: 'build' },
  );
  return command;
}
