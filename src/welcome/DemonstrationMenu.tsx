import { CirclePlay, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { useIsPhone } from '../design/media.ts';
import { Menu, MenuItem } from '../design/Menu.tsx';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace } from '../workspace/context.ts';
import { demonstrate, DEMONSTRATION_IDS } from './demonstrations.ts';
import { messages } from './messages.ts';

export function DemonstrationMenu(): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const isPhone = useIsPhone();
  return (
    <Menu
      align="start"
      trigger={
        isPhone ? (
          <IconButton icon={CirclePlay} label={t.demonstrations} />
        ) : (
          <Button variant="quiet" icon={CirclePlay}>
            {t.menu}
          </Button>
        )
      }
    >
      {DEMONSTRATION_IDS.map((id) => (
        <MenuItem key={id} icon={Play} onSelect={() => void demonstrate(workspace, id)}>
          {t.cards[id].title}
        </MenuItem>
      ))}
    </Menu>
  );
}
