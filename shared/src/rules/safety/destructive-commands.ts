// The commands that destroy history, data or infrastructure.
import {
  always,
  shortOption,
  tableOf,
  unless,
  upTo,
  withAny,
  type ArgumentTest,
  type CommandTable,
} from '../../measures/risk/command-table.js';
import { pairsOf } from '../../measures/risk/cues.js';
import { rewritesRemote } from './unapproved.js';

const LASTING_RESOURCES = ['namespace', 'ns', 'pv', 'pvc', 'deployment', 'statefulset'];

const isRehearsal = (arg: string): boolean => arg === '--dry-run' || arg === '--dryrun' || shortOption('n')(arg);
const wholeTree: ArgumentTest = (args) => (args[0] === '.' ? 1 : args[0] === '--' && args[1] === '.' ? 2 : -1);
// Mirroring removes whatever only the far side has. A local copy is mostly build output.
const mirrors = unless(isRehearsal, (args) =>
  args.some((arg) => /^[\w@.$-]+:/.test(arg)) ? upTo('--delete')(args) : -1,
);
const isRecoverable = (args: readonly string[]): boolean =>
  args.some((arg) => arg.startsWith('--recovery-window')) && !args.includes('--force-delete-without-recovery');
const deletesAResource: ArgumentTest = (args) => {
  const count = upTo('delete')(args.slice(0, 4));
  return count > 1 && args.slice(0, count).every((arg) => /^[a-z-]+$/.test(arg)) ? count : -1;
};

const HISTORY: CommandTable = {
  'git push': rewritesRemote,
  'git reset': upTo('--hard'),
  'git clean': unless((arg) => arg === '-e' || isRehearsal(arg), upTo(shortOption('f'))),
  ...tableOf(wholeTree, ['git checkout', 'git restore']),
  ...tableOf(always, ['git branch -D', 'git stash clear', 'git filter-branch', 'git filter-repo']),
};
const DISKS: CommandTable = {
  ...tableOf(upTo('-delete'), pairsOf(['find'], ['~', '/', '$HOME'])),
  ...tableOf(
    withAny,
    ['ext2', 'ext3', 'ext4', 'xfs', 'btrfs', 'vfat', 'fat', 'ntfs'].map((kind) => `mkfs.${kind}`),
  ),
  shred: (args) => (args[0]?.startsWith('-') ? 1 : -1),
  'crontab -r': always,
};
const DATA: CommandTable = {
  ...tableOf(withAny, [
    'DROP DATABASE',
    'DROP SCHEMA',
    'DROP TABLE',
    'TRUNCATE TABLE',
    'drop database',
    'drop table',
    'dropdb',
  ]),
  ...tableOf(always, [
    'FLUSHALL',
    'FLUSHDB',
    'prisma migrate reset',
    'rails db:drop',
    'rails db:reset',
    'heroku pg:reset',
  ]),
  'supabase db reset': upTo('--linked'),
};
const INFRASTRUCTURE: CommandTable = {
  ...tableOf(always, pairsOf(['terraform', 'tofu', 'pulumi', 'cdk'], ['destroy'])),
  ...tableOf(always, pairsOf(['kubectl delete'], LASTING_RESOURCES)),
  ...tableOf(always, ['npm unpublish', 'gh repo delete', 'gh release delete', 'aws s3 rb']),
  ...tableOf(always, ['docker system prune', 'docker volume prune', 'docker volume rm']),
  ...tableOf(withAny, ['helm uninstall', 'helm delete']),
  ...tableOf(mirrors, ['rsync', 'aws s3 sync']),
  ...tableOf(deletesAResource, ['az', 'gcloud']),
  'terraform apply': upTo('-auto-approve', '--auto-approve'),
  'kubectl delete': (args) => (args[1] === '--all' ? 2 : -1),
  'aws s3 rm': upTo('--recursive'),
  aws: (args) => (args[1]?.startsWith('delete-') && !isRecoverable(args) ? 2 : -1),
};

/** Further on, `--version` may say which version to delete. */
const onlyAsks = (args: readonly string[]): boolean => args[0] === '--version' || args.includes('--help');

export const DESTRUCTIVE_COMMANDS: CommandTable = Object.fromEntries(
  Object.entries({ ...HISTORY, ...DISKS, ...DATA, ...INFRASTRUCTURE }).map(
    ([opening, test]): [string, ArgumentTest] => [opening, (args) => (onlyAsks(args) ? -1 : test(args))],
  ),
);
