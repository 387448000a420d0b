import { serve } from './serve.ts';
import { UsageError } from './usage-error.ts';

try {
  await serve(process.argv.slice(3));
} catch (error) {
  const { code, port } = error as { code?: string; port?: number };
  if (code !== 'EADDRINUSE' && !(error instanceof UsageError)) throw error;
  console.error(
    error instanceof UsageError ? error.message : `Port ${port} is already in use; choose another with --port`,
  );
  process.exit(1);
}
