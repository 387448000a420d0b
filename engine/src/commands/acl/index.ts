import { lower } from '../../base/bytes.ts';
import { fail, wrongArity } from '../../base/errors.ts';
import { globOf } from '../../base/glob.ts';
import { OK, reply } from '../../protocol/reply.ts';
import {
  ACL_CAT,
  ACL_DELUSER,
  ACL_DRYRUN,
  ACL_GENPASS,
  ACL_GETUSER,
  ACL_LIST,
  ACL_LOAD,
  ACL_LOG,
  ACL_SAVE,
  ACL_SETUSER,
  ACL_USERS,
  ACL_WHOAMI,
} from '../../specs/acl/index.ts';
import { CATEGORIES, categoriesOf } from '../../specs/grammar/categories.ts';
import { tooManyWords } from '../../specs/grammar/container.ts';
import { acceptsWordCount } from '../../specs/grammar/spec.ts';
import { LISTED_SPECS, listedSpecFor } from '../../specs/listed.ts';
import { implement } from '../implement.ts';

const NO_ACL_FILE =
  'ERR This Redis instance is not configured to use an ACL file. You may want to specify users via the ACL SETUSER ' +
  'command and then issue a CONFIG REWRITE (assuming you have a Redis configuration file set) in order to store ' +
  'users in the Redis configuration.';

export const aclSetuser = implement(ACL_SETUSER, ({ server }, { username, rules = [] }) => {
  for (const rule of rules) if (/^[(~%&]/.test(rule)) globOf(rule);
  server.acl.setUser(username, rules);
  return OK;
});

export const aclGetuser = implement(ACL_GETUSER, ({ server }, { username }) => {
  const user = server.acl.users.get(username);
  if (!user) return null;
  const [root, ...others] = user.selectors.map((selector) => selector.fields());
  return reply.record({
    flags: reply.set(user.flags()),
    passwords: [...user.passwords],
    ...root,
    selectors: others.map(reply.record),
  });
});

export const aclDeluser = implement(ACL_DELUSER, ({ server }, { usernames }) => {
  if (usernames.some((name) => name === 'default')) fail("ERR The 'default' user cannot be removed");
  return usernames.filter((name) => server.acl.deleteUser(name)).length;
});

export const aclUsers = implement(ACL_USERS, ({ server }) => [...server.acl.users.keys()].sort());

export const aclList = implement(ACL_LIST, ({ server: { acl } }) =>
  [...acl.users.keys()].sort().map((name) => acl.users.get(name)!.describe()),
);

export const aclWhoami = implement(ACL_WHOAMI, ({ user }) => user.name);

export const aclCat = implement(ACL_CAT, (_, { category }) => {
  if (category === undefined) return [...CATEGORIES];
  if (!CATEGORIES.includes(lower(category))) fail(`ERR Unknown category '${category.slice(0, 128)}'`);
  return LISTED_SPECS.filter((spec) => categoriesOf(spec).includes(lower(category))).map((spec) => spec.name);
});

export const aclDryrun = implement(ACL_DRYRUN, ({ server: { acl } }, { username, command, args = [] }) => {
  const user = acl.users.get(username) ?? fail(`ERR User '${username}' not found`);
  const argv = [command, ...args];
  const spec = listedSpecFor(argv) ?? fail(`ERR Command '${command}' not found`);
  if (!acceptsWordCount(spec, argv.length)) fail(wrongArity(spec.name));
  return acl.objection(user, spec, argv) ?? OK;
});

export const aclLog = implement(ACL_LOG, ({ server: { acl, env }, argv }, { reset, count = 10 }) => {
  if (argv.length > 3) fail(tooManyWords(argv[3], argv));
  if (reset) {
    acl.log = [];
    return OK;
  }
  return acl.log.slice(0, Math.max(0, count)).map((entry) =>
    reply.record({
      count: entry.count,
      reason: entry.reason,
      context: entry.context,
      object: entry.object,
      username: entry.username,
      'age-seconds': reply.double((env.now - entry.updatedAt) / 1000),
      'client-info': entry.clientInfo,
      'entry-id': entry.id,
      'timestamp-created': entry.createdAt,
      'timestamp-last-updated': entry.updatedAt,
    }),
  );
});

export const aclGenpass = implement(ACL_GENPASS, ({ server }, { bits = 256 }) =>
  Array.from({ length: Math.ceil(bits / 4) }, () => server.env.random.data.below(16).toString(16)).join(''),
);

export const aclLoad = implement(ACL_LOAD, () => fail(NO_ACL_FILE));

export const aclSave = implement(ACL_SAVE, () => fail(NO_ACL_FILE));
