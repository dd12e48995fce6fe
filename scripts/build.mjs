import { execSync } from 'node:child_process';
import { chmodSync, cpSync, statSync } from 'node:fs';

execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
// tsc leaves behind what is not TypeScript, such as the practice table's page.
cpSync('src', 'dist', { recursive: true, filter: (path) => statSync(path).isDirectory() || !path.endsWith('.ts') });
chmodSync('dist/cli/main.js', 0o755);
