import type { Text } from '../../base/text.ts';

export const NO_CLUSTER: Text = {
  en: 'it is a single server, with cluster support disabled.',
  zh: '这里只有单台服务器，未启用集群模式。',
};
